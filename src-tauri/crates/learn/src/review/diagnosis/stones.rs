//! Checks for the themes in which stones are captured, die, are cut or grow weak.

use dipan_rules::{Board, Color, LadderReader, Move, Point, Position};

use super::comparison::{Comparison, NEAR_STEPS, ThemeLocation, is_near_any};
use crate::review::continuation::{Continuation, position_after};

/// Stones explain a loss only if it is at most this many points for each of them.
const MOST_LOSS_EXPLAINED_PER_STONE: f32 = 6.0;
/// A chase counts as a ladder from this many moves: two runs from atari, and the capture.
const FEWEST_LADDER_MOVES: usize = 6;
/// A chain is weakened if its ownership, from −1 to 1, drops by at least this much.
const WEAKENING_OWNERSHIP_DROP: f32 = 0.25;
/// A chain is in no danger if its own side's ownership of it is at least this.
const SAFE_OWNERSHIP: f32 = 0.7;

impl Comparison<'_> {
    pub(super) fn ladder_misread(&self) -> Option<ThemeLocation> {
        let played = self.played()?;
        let is_shown =
            ladder_chase(self.before, played).is_some_and(|chase| chase == self.worse.moves);
        let stones = self.board_after_mistake().chain(played).collect();
        (is_shown && self.worse.captures_stone_of(self.mover(), played))
            .then_some(ThemeLocation { stones, point: self.reply()? })
    }

    pub(super) fn self_atari(&self) -> Option<ThemeLocation> {
        let (played, before) = (self.played()?, self.before.board());
        let stones: Vec<_> = self.board_after_mistake().chain(played).collect();
        let was_free = |&at: &Point| at == played || before.liberty_count(at) > 1;
        let holds = self.board_after_mistake().liberty_count(played) == 1
            && before.chains_captured_by(self.mover(), played).next().is_none()
            && stones.iter().all(was_free)
            && self.worse.captures_stone_of(self.mover(), played)
            && stones
                .iter()
                .all(|&at| at == played || !self.better.kills_stone_of(self.mover(), at));
        holds.then_some(ThemeLocation {
            stones,
            point: self.board_after_mistake().liberties(played).iter().next()?,
        })
    }

    pub(super) fn atari_ignored(&self) -> Option<ThemeLocation> {
        let mover = self.mover();
        let stones = self.largest_group_where(mover, |at| {
            [self.before.board(), self.board_after_mistake()]
                .iter()
                .all(|board| board.liberty_count(at) == 1)
                && self.worse.captures_stone_of(mover, at)
                && self.better.leaves_chance_to_live(mover, at)
        });
        let point = self.board_after_mistake().liberties(*stones.first()?).iter().next()?;
        (self.reply() == Some(point) || self.are_enough_to_explain_loss(&stones))
            .then_some(ThemeLocation { stones, point })
    }

    pub(super) fn capture_missed(&self) -> Option<ThemeLocation> {
        let (other, best) = (!self.mover(), self.best()?);
        let stones = self.largest_group_where(other, |at| {
            self.better.captures_stone_of(other, at) && self.worse.leaves_chance_to_live(other, at)
        });
        let is_at_stake = self.are_enough_to_explain_loss(&stones) || self.reply() == Some(best);
        (is_at_stake && is_near_any(&stones, best)).then_some(ThemeLocation { stones, point: best })
    }

    pub(super) fn group_left_to_die(&self) -> Option<ThemeLocation> {
        let (mover, best) = (self.mover(), self.best()?);
        let stones = self.largest_group_where(mover, |at| {
            self.worse.kills_stone_of(mover, at) && self.better.keeps_alive(mover, at)
        });
        (stones.len() > 1
            && self.are_enough_to_explain_loss(&stones)
            && stones.len() >= self.stones_of_missed_kill().len())
        .then_some(ThemeLocation { stones, point: best })
    }

    pub(super) fn kill_missed(&self) -> Option<ThemeLocation> {
        let (stones, best) = (self.stones_of_missed_kill(), self.best()?);
        // Stones that die after a move far away were dead anyway.
        (stones.len() > 1 && self.are_enough_to_explain_loss(&stones) && is_near_any(&stones, best))
            .then_some(ThemeLocation { stones, point: best })
    }

    /// Holds if the opponent cuts with their reply, or with their next move after a push.
    pub(super) fn cut_overlooked(&self) -> Option<ThemeLocation> {
        let (best, reply) = (self.best()?, self.reply()?);
        [1, 3].into_iter().find_map(|index| {
            let point = self.worse.point(index)?;
            let stones = self.weaker_chain_cut_off(self.mover(), self.worse, index)?;
            (point.manhattan_distance(best) <= NEAR_STEPS
                && point.manhattan_distance(reply) <= NEAR_STEPS)
                .then_some(ThemeLocation { stones, point })
        })
    }

    pub(super) fn cut_missed(&self) -> Option<ThemeLocation> {
        let stones = self.weaker_chain_cut_off(!self.mover(), self.better, 0)?;
        Some(ThemeLocation { stones, point: self.best()? })
    }

    pub(super) fn stone_added_to_dead_group(&self) -> Option<ThemeLocation> {
        let (mover, played) = (self.mover(), self.played()?);
        let is_dead =
            |at| self.better.kills_stone_of(mover, at) && self.worse.kills_stone_of(mover, at);
        let touching = || played.neighbors().into_iter().chain(played.diagonals());
        let stones = self.largest_group_where(mover, |at| {
            is_dead(at)
                && self.before.board().chain(at).any(|stone| touching().any(|next| next == stone))
        });
        (!stones.is_empty()
            && self.worse.kills_stone_of(mover, played)
            && self.is_far_from_best(NEAR_STEPS))
        .then_some(ThemeLocation { stones, point: played })
    }

    /// Holds if the move takes a liberty from dead stones. They must stay on the board, to be marked.
    pub(super) fn needless_capture(&self) -> Option<ThemeLocation> {
        let (other, played) = (!self.mover(), self.played()?);
        let stones = self.largest_group_where(other, |at| {
            self.better.least_ownership(!other, at) >= SAFE_OWNERSHIP
                && self.before.board().liberties(at).contains(played)
        });
        let is_inside = self.better.least_ownership(!other, played) >= SAFE_OWNERSHIP;
        (!stones.is_empty() && is_inside && self.is_far_from_best(2 * NEAR_STEPS))
            .then_some(ThemeLocation { stones, point: played })
    }

    pub(super) fn useless_atari(&self) -> Option<ThemeLocation> {
        let (other, played, reply) = (!self.mover(), self.played()?, self.reply()?);
        let stones = self.largest_group_where(other, |at| {
            self.board_after_mistake().liberty_count(at) == 1
                && self.before.board().liberties(at).contains(played)
                && self.board_after_mistake().liberties(at).contains(reply)
                && self.worse.keeps_alive(other, at)
        });
        (!stones.is_empty()).then_some(ThemeLocation { stones, point: reply })
    }

    pub(super) fn weak_group_left(&self) -> Option<ThemeLocation> {
        let (mover, best, reply) = (self.mover(), self.best()?, self.reply()?);
        let stones = self.largest_group_where(mover, |at| {
            self.ownership_lost(at) >= WEAKENING_OWNERSHIP_DROP
                && self.better.leaves_chance_to_live(mover, at)
                && self.worse.ownership_at_start(mover, at) < SAFE_OWNERSHIP
        });
        let is_contested = is_near_any(&stones, best) && is_near_any(&stones, reply);
        (stones.len() > 1 && is_contested && self.lost_more_ownership_than(&stones, !mover))
            .then_some(ThemeLocation { stones, point: reply })
    }

    pub(super) fn attack_missed(&self) -> Option<ThemeLocation> {
        let (other, best) = (!self.mover(), self.best()?);
        let stones = self.largest_group_where(other, |at| {
            self.ownership_lost(at) >= WEAKENING_OWNERSHIP_DROP
                && self.better.ownership_at_start(other, at) < SAFE_OWNERSHIP
        });
        (stones.len() > 1 && is_near_any(&stones, best))
            .then_some(ThemeLocation { stones, point: best })
    }

    /// Finds the opponent's stones that the better move would have killed, and that now live.
    fn stones_of_missed_kill(&self) -> Vec<Point> {
        let other = !self.mover();
        self.largest_group_where(other, |at| {
            self.better.kills_stone_of(other, at) && self.worse.keeps_alive(other, at)
        })
    }

    /// If the move at `index` cuts two of `owner`'s chains apart for good, gives the weaker one.
    fn weaker_chain_cut_off(
        &self,
        owner: Color,
        continuation: &Continuation,
        index: usize,
    ) -> Option<Vec<Point>> {
        let (point, end) = (continuation.point(index)?, continuation.last_board());
        let board = index.checked_sub(1).map_or(self.before.board(), |at| &continuation.boards[at]);
        let is_owners_stone = |at: &Point| {
            [board, self.before.board(), self.board_after_mistake()]
                .iter()
                .all(|board| board.stone(*at) == Some(owner))
        };
        let neighbors: Vec<_> = point.neighbors().into_iter().filter(is_owners_stone).collect();
        let weaker = *neighbors
            .iter()
            .max_by(|a, b| self.ownership_lost(**a).total_cmp(&self.ownership_lost(**b)))?;
        let is_parted = |&neighbor: &Point| {
            let is_unshared = |at| at == point || !board.liberties(neighbor).contains(at);
            let are_joined = [neighbor, weaker].iter().all(|&at| end.stone(at) == Some(owner))
                && end.head(neighbor) == end.head(weaker);
            board.liberties(weaker).iter().all(is_unshared)
                && board.head(neighbor) != board.head(weaker)
                && !are_joined
        };
        let holds = end.stone(point) == Some(!owner)
            && continuation.least_ownership(!owner, point) > 0.0
            && board.chains_captured_by(!owner, point).next().is_none();
        (holds
            && neighbors.iter().any(is_parted)
            && self.ownership_lost(weaker) >= WEAKENING_OWNERSHIP_DROP)
            .then(|| self.board_after_mistake().chain(weaker).collect())
    }

    /// Finds the largest group of `color`'s nearby chains whose stones all pass the test. Only chains
    /// that stand on the board both before the mistake and after it count.
    fn largest_group_where(&self, color: Color, passes: impl Fn(Point) -> bool) -> Vec<Point> {
        let board = self.before.board();
        let mut groups: Vec<Vec<Point>> = Vec::new();
        for (head, owner) in board.chains() {
            let mut group: Vec<_> = board.chain(head).collect();
            let stays = owner == color && self.board_after_mistake().stone(head) == Some(color);
            if stays && group.iter().all(|&at| passes(at)) {
                let own = group.clone();
                let is_near = |other: &mut Vec<_>| own.iter().any(|&at| is_near_any(other, at));
                group.extend(groups.extract_if(.., is_near).flatten());
                groups.push(group);
            }
        }
        groups.into_iter().max_by_key(Vec::len).unwrap_or_default()
    }

    /// Whether there are enough of these stones to account for the points that were lost.
    fn are_enough_to_explain_loss(&self, stones: &[Point]) -> bool {
        !stones.is_empty() && stones.len() as f32 * MOST_LOSS_EXPLAINED_PER_STONE >= self.loss
    }

    /// Whether the mistake cost more ownership of these stones than of all of `other`'s stones.
    fn lost_more_ownership_than(&self, stones: &[Point], other: Color) -> bool {
        let others = self.before.board().stones().filter(|&(_, color)| color == other);
        let swings = others.map(|(at, _)| self.ownership_lost(at));
        let others: f32 = swings.filter(|&swing| swing >= WEAKENING_OWNERSHIP_DROP).sum();
        stones.iter().map(|&at| self.ownership_lost(at)).sum::<f32>() >= others
    }
}

/// If the move runs from an atari into a ladder, lists that move and the chase up to the capture.
pub(in crate::review) fn ladder_chase(before: &Position, played: Point) -> Option<Vec<Move>> {
    let mover = before.to_move();
    let mut ladders = LadderReader::default();
    let is_in_atari =
        |at| before.board().stone(at) == Some(mover) && has_one_liberty(before.board(), at);
    played.neighbors().into_iter().find(|&at| is_in_atari(at))?;
    let mut moves = vec![Move::Place(played)];
    let mut position = position_after(before, &moves);
    while position.board().stone(played) == Some(mover) {
        let board = position.board();
        let point = match has_one_liberty(board, played) {
            true => board.liberties(played).iter().next()?,
            false if position.to_move() == mover => return None,
            false => ladders.catching_moves(board, played).iter().next()?,
        };
        // If the chain may not run to its last liberty, its owner passes and lets it be captured.
        let is_stuck = position.to_move() == mover && position.check(mover, point).is_err();
        let step = if is_stuck { Move::Pass } else { Move::Place(point) };
        position.play(step).ok()?;
        moves.push(step);
    }
    (moves.len() >= FEWEST_LADDER_MOVES).then_some(moves)
}

fn has_one_liberty(board: &Board, stone: Point) -> bool {
    board.liberty_count(stone) == 1
}
