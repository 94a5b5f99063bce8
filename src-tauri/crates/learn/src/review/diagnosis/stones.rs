//! The themes in which stones are captured, die, are cut or grow weak.

use dipan_rules::{Board, Color, Ladders, Move, Point, Position};

use super::{Comparison, NEAR, POINTS_PER_STONE, Subject, is_beside};
use crate::review::line::{Line, after, distance};

/// Two ataris that are run from, and the capture.
const SHORTEST_LADDER: usize = 6;
/// The least change in a chain's ownership, from −1 to 1, that counts as weakening it.
const WEAKENED: f32 = 0.25;
/// A chain that is this much its owner's is in no danger.
const SAFE: f32 = 0.7;

impl Comparison<'_> {
    pub(super) fn ladder_misread(&self) -> Subject {
        let played = self.played()?;
        let is_shown = ladder(self.before, played).is_some_and(|it| it == self.worse.moves);
        let stones = self.after().chain(played).collect();
        (is_shown && self.worse.captures(self.mover(), played)).then_some((stones, self.reply()?))
    }

    pub(super) fn self_atari(&self) -> Subject {
        let (played, before) = (self.played()?, self.before.board());
        let stones: Vec<_> = self.after().chain(played).collect();
        let was_free = |&at: &Point| at == played || before.liberty_count(at) > 1;
        let holds = self.after().liberty_count(played) == 1
            && before.captures(self.mover(), played).next().is_none()
            && stones.iter().all(was_free)
            && self.worse.captures(self.mover(), played)
            && stones.iter().all(|&at| at == played || !self.better.kills(self.mover(), at));
        holds.then_some((stones, self.after().liberties(played).iter().next()?))
    }

    pub(super) fn atari_ignored(&self) -> Subject {
        let mover = self.mover();
        let stones = self.group(mover, |at| {
            [self.before.board(), self.after()].iter().all(|board| board.liberty_count(at) == 1)
                && self.worse.captures(mover, at)
                && self.better.spares(mover, at)
        });
        let point = self.after().liberties(*stones.first()?).iter().next()?;
        (self.reply() == Some(point) || self.explains(&stones)).then_some((stones, point))
    }

    pub(super) fn capture_missed(&self) -> Subject {
        let (other, best) = (!self.mover(), self.best()?);
        let stones =
            self.group(other, |at| self.better.captures(other, at) && self.worse.spares(other, at));
        let is_at_stake = self.explains(&stones) || self.reply() == Some(best);
        (is_at_stake && is_beside(&stones, best)).then_some((stones, best))
    }

    pub(super) fn group_left_to_die(&self) -> Subject {
        let (mover, best) = (self.mover(), self.best()?);
        let stones =
            self.group(mover, |at| self.worse.kills(mover, at) && self.better.keeps(mover, at));
        (stones.len() > 1 && self.explains(&stones) && stones.len() >= self.spared().len())
            .then_some((stones, best))
    }

    pub(super) fn kill_missed(&self) -> Subject {
        let (stones, best) = (self.spared(), self.best()?);
        // Stones that die after a move far away were dead anyway.
        (stones.len() > 1 && self.explains(&stones) && is_beside(&stones, best))
            .then_some((stones, best))
    }

    /// The cut may follow a push.
    pub(super) fn cut_overlooked(&self) -> Subject {
        let (best, reply) = (self.best()?, self.reply()?);
        [1, 3].into_iter().find_map(|index| {
            let point = self.worse.point(index)?;
            let stones = self.cut_off(self.mover(), self.worse, index)?;
            (distance(point, best) <= NEAR && distance(point, reply) <= NEAR)
                .then_some((stones, point))
        })
    }

    pub(super) fn cut_missed(&self) -> Subject {
        Some((self.cut_off(!self.mover(), self.better, 0)?, self.best()?))
    }

    pub(super) fn dead_group_fed(&self) -> Subject {
        let (mover, played) = (self.mover(), self.played()?);
        let is_dead = |at| self.better.kills(mover, at) && self.worse.kills(mover, at);
        let touching = || played.neighbors().into_iter().chain(played.diagonals());
        let stones = self.group(mover, |at| {
            is_dead(at) && self.before.board().chain(at).any(|it| touching().any(|by| by == it))
        });
        (!stones.is_empty() && self.worse.kills(mover, played) && self.is_elsewhere(NEAR))
            .then_some((stones, played))
    }

    /// The stones must still be on the board, to be marked.
    pub(super) fn needless_capture(&self) -> Subject {
        let (other, played) = (!self.mover(), self.played()?);
        let stones = self.group(other, |at| {
            self.better.least_share(!other, at) >= SAFE
                && self.before.board().liberties(at).contains(played)
        });
        let is_inside = self.better.least_share(!other, played) >= SAFE;
        (!stones.is_empty() && is_inside && self.is_elsewhere(2 * NEAR)).then_some((stones, played))
    }

    pub(super) fn empty_atari(&self) -> Subject {
        let (other, played, reply) = (!self.mover(), self.played()?, self.reply()?);
        let stones = self.group(other, |at| {
            self.after().liberty_count(at) == 1
                && self.before.board().liberties(at).contains(played)
                && self.after().liberties(at).contains(reply)
                && self.worse.keeps(other, at)
        });
        (!stones.is_empty()).then_some((stones, reply))
    }

    pub(super) fn weak_group_left(&self) -> Subject {
        let (mover, best, reply) = (self.mover(), self.best()?, self.reply()?);
        let stones = self.group(mover, |at| {
            self.swing(at) >= WEAKENED
                && self.better.spares(mover, at)
                && self.worse.share_at_start(mover, at) < SAFE
        });
        let is_contested = is_beside(&stones, best) && is_beside(&stones, reply);
        (stones.len() > 1 && is_contested && self.outweighs(&stones, !mover))
            .then_some((stones, reply))
    }

    pub(super) fn attack_missed(&self) -> Subject {
        let (other, best) = (!self.mover(), self.best()?);
        let stones = self.group(other, |at| {
            self.swing(at) >= WEAKENED && self.better.share_at_start(other, at) < SAFE
        });
        (stones.len() > 1 && is_beside(&stones, best)).then_some((stones, best))
    }

    /// The other side's stones that the better move would have killed.
    fn spared(&self) -> Vec<Point> {
        let other = !self.mover();
        self.group(other, |at| self.better.kills(other, at) && self.worse.keeps(other, at))
    }

    /// The weaker of two chains of `owner` that the line's move at `index` parts for good.
    fn cut_off(&self, owner: Color, line: &Line, index: usize) -> Option<Vec<Point>> {
        let (point, end) = (line.point(index)?, line.end());
        let board = index.checked_sub(1).map_or(self.before.board(), |at| &line.boards[at]);
        let is_arm = |at: &Point| {
            [board, self.before.board(), self.after()].iter().all(|it| it.stone(*at) == Some(owner))
        };
        let arms: Vec<_> = point.neighbors().into_iter().filter(is_arm).collect();
        let weaker = *arms.iter().max_by(|a, b| self.swing(**a).total_cmp(&self.swing(**b)))?;
        let is_parted = |&arm: &Point| {
            let has_no_way = |at| at == point || !board.liberties(arm).contains(at);
            let are_joined = [arm, weaker].iter().all(|&at| end.stone(at) == Some(owner))
                && end.head(arm) == end.head(weaker);
            board.liberties(weaker).iter().all(has_no_way)
                && board.head(arm) != board.head(weaker)
                && !are_joined
        };
        let holds = end.stone(point) == Some(!owner)
            && line.least_share(!owner, point) > 0.0
            && board.captures(!owner, point).next().is_none();
        (holds && arms.iter().any(is_parted) && self.swing(weaker) >= WEAKENED)
            .then(|| self.after().chain(weaker).collect())
    }

    /// The largest group of `color`'s chains, near each other, all of whose stones pass the test.
    /// Only those count that stood on the board both before the move and after it.
    fn group(&self, color: Color, passes: impl Fn(Point) -> bool) -> Vec<Point> {
        let board = self.before.board();
        let mut groups: Vec<Vec<Point>> = Vec::new();
        for (head, owner) in board.chains() {
            let mut group: Vec<_> = board.chain(head).collect();
            let stays = owner == color && self.after().stone(head) == Some(color);
            if stays && group.iter().all(|&at| passes(at)) {
                let own = group.clone();
                let is_near = |other: &mut Vec<_>| own.iter().any(|&at| is_beside(other, at));
                group.extend(groups.extract_if(.., is_near).flatten());
                groups.push(group);
            }
        }
        groups.into_iter().max_by_key(Vec::len).unwrap_or_default()
    }

    fn explains(&self, stones: &[Point]) -> bool {
        !stones.is_empty() && stones.len() as f32 * POINTS_PER_STONE >= self.loss
    }

    /// Whether these stones change hands by more than all of `other`'s do.
    fn outweighs(&self, stones: &[Point], other: Color) -> bool {
        let others = self.before.board().stones().filter(|it| it.1 == other);
        let others: f32 = others.map(|it| self.swing(it.0)).filter(|&it| it >= WEAKENED).sum();
        stones.iter().map(|&at| self.swing(at)).sum::<f32>() >= others
    }
}

/// If the move runs from an atari into a ladder: that move, and the chase up to the capture.
pub(in crate::review) fn ladder(before: &Position, played: Point) -> Option<Vec<Move>> {
    let (mover, mut ladders) = (before.to_move(), Ladders::default());
    let is_in_atari = |at| before.board().stone(at) == Some(mover) && is_atari(before.board(), at);
    played.neighbors().into_iter().find(|&at| is_in_atari(at))?;
    let mut moves = vec![Move::Place(played)];
    let mut position = after(before, &moves);
    while position.board().stone(played) == Some(mover) {
        let board = position.board();
        let point = match is_atari(board, played) {
            true => board.liberties(played).iter().next()?,
            false if position.to_move() == mover => return None,
            false => ladders.catching_moves(board, played).iter().next()?,
        };
        // The last liberty is one that the chain cannot run to, so its owner lets it go.
        let is_stuck = position.to_move() == mover && position.check(mover, point).is_err();
        let step = if is_stuck { Move::Pass } else { Move::Place(point) };
        position.play(step).ok()?;
        moves.push(step);
    }
    (moves.len() >= SHORTEST_LADDER).then_some(moves)
}

fn is_atari(board: &Board, stone: Point) -> bool {
    board.liberty_count(stone) == 1
}
