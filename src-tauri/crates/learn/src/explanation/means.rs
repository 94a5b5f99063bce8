//! Tells how each side's key move works on the stones of a contest. It goes by the board alone.

use dipan_fight::{EyeSpace, Link, linked_stones};
use dipan_rules::{LadderReader, Point, PointSet, Position, Size};

use super::claim::{Claim, Statement};
use super::contest::{Branch, Contest};
use super::geometry::{
    NEAR_STEPS, chains_beside, empty_points_around, height, pairs_across, squares_at, steps_to,
    takes_ko,
};
use super::line::Line;
use super::peril::Peril;

/// A base is made or taken on this line or below.
const HIGHEST_LINE_OF_A_BASE: usize = 3;
/// Eye space along the edge is widened or narrowed on this line or below.
const HIGHEST_LINE_OF_EYE_SPACE: usize = 2;
/// Stones that fare this well, from −1 to 1, are worth reaching.
const SURVIVAL_OF_A_SAFE_FRIEND: f32 = 0.6;
/// Of the 25 points around a move, so many must be empty for it to make a base, or to lead out.
const FEWEST_EMPTY_POINTS_OF_A_BASE: usize = 14;
const FEWEST_EMPTY_POINTS_OF_A_WAY_OUT: usize = 16;
/// A smaller space has no vital point, since it can hold only one eye.
const FEWEST_POINTS_OF_AN_EYE_SPACE: usize = 3;

impl Contest<'_> {
    pub(super) fn attacking_means(&self, peril: &Peril, stones: &PointSet) -> Vec<Statement> {
        let Some(key) = self.attack.key else { return Vec::new() };
        let after = self.attack.position.board();
        let does = |claim: Claim| claim.at(!self.owner, key).with_count(stones.len());
        let tactic = tactic(&self.attack).filter(|tactic| match tactic.claim {
            Claim::Atari => {
                tactic.count > 1 || stones.iter().any(|stone| after.liberty_count(stone) == 1)
            }
            _ => true,
        });
        let is_cut = matches!(peril, Peril::Cut(cut) if cut.parted.is_some());
        if is_cut || (!says_it_all(tactic) && self.is_about_links(peril, stones, key)) {
            return with_atari(does(if is_cut { Claim::Cuts } else { Claim::Separates }), tactic);
        }
        let is_on_board = self.attack.has_stone(self.owner, self.main);
        let is_liberty =
            is_on_board && chains_beside(after, self.owner, key).any(|head| stones.contains(head));
        vec![match (peril, tactic) {
            (Peril::Chase, _) if self.starts_ladder() => does(Claim::Ladder),
            (Peril::Life, _) if self.is_vital_point(stones) => does(Claim::VitalPoint),
            (_, Some(tactic)) if tactic.claim != Claim::Blocks => tactic,
            (Peril::Atari | Peril::Chase | Peril::Race { .. }, _) if is_liberty => {
                does(Claim::TakesLiberty)
            }
            (Peril::Chase, _) if steps_to(stones, key) <= NEAR_STEPS => does(Claim::Surrounds),

            (Peril::Life, _) if self.is_eye_space(stones, key) => does(Claim::NarrowsEyeSpace),
            (Peril::Weakness, _) if self.is_base(stones, key) => does(Claim::TakesBase),

            (Peril::Life | Peril::Weakness, _) if self.is_way_out(stones, key) => {
                does(Claim::BlocksWayOut)
            }
            _ => technique(self.attack.position)
                .or(self.key_point(&self.attack))
                .unwrap_or(does(Claim::Attacks)),
        }]
    }

    pub(super) fn defending_means(&self, peril: &Peril, stones: &PointSet) -> Vec<Statement> {
        let Some(key) = self.defence.key else { return Vec::new() };
        let (board, after) = (self.board(), self.defence.position.board());
        let does = |claim: Claim| claim.at(self.owner, key).with_count(stones.len());
        if let Peril::Cut(cut) = peril
            && let Some(certainty) = cut.joined
        {
            let is_joined =
                cut.stones.iter().any(|stone| linked_stones(after, stone).intersects(&cut.friends));
            return vec![
                does(if is_joined { Claim::Links } else { Claim::GuardsCut })
                    .with_certainty(certainty),
            ];
        }
        let tactic = tactic(&self.defence);
        let stands = self.defence.line.keeps_stone(self.owner, key);
        let links_up = || {
            pairs_across(board, self.owner, key)
                .into_iter()
                .any(|pair| ends_linked(self.defence.line, pair))
        };
        if !says_it_all(tactic) && self.is_about_links(peril, stones, key) && links_up() {
            return with_atari(does(Claim::HelpsToLink), tactic);
        }
        let is_on_board = self.defence.has_stone(self.owner, self.main);
        let liberties = if is_on_board { after.liberty_count(self.main) } else { 0 };
        let gains_liberties = is_on_board
            && after.head(key) == after.head(self.main)
            && liberties > board.liberty_count(self.main);
        let eyes = |board| EyeSpace::of(board, self.owner, stones).whole_eyes();
        let touches = |rival: &PointSet| steps_to(rival, key) == 1;
        vec![match (peril, tactic) {
            (Peril::Life, _) if self.is_vital_point(stones) => does(Claim::VitalPoint),
            (Peril::Life, _) if eyes(after) > eyes(board) => does(Claim::MakesEye),
            (_, Some(tactic)) if tactic.claim != Claim::Blocks => tactic,
            (Peril::Race { rival, .. }, _) if touches(rival) => does(Claim::TakesLiberty),
            (Peril::Atari | Peril::Chase | Peril::Race { .. }, _) if gains_liberties => {
                does(Claim::GainsLiberties).with_figure(liberties)
            }

            _ if !stands => technique(self.defence.position).unwrap_or(does(Claim::Defends)),
            (Peril::Life, _) if self.is_eye_space(stones, key) => does(Claim::WidensEyeSpace),
            _ if !pairs_across(board, !self.owner, key).is_empty() => does(Claim::Separates),
            (Peril::Weakness, _) if self.is_base(stones, key) => does(Claim::MakesBase),
            (Peril::Life | Peril::Weakness | Peril::Chase, _) if self.is_way_out(stones, key) => {
                does(Claim::RunsOut)
            }
            (_, Some(block)) => block,
            _ => technique(self.defence.position)
                .or(self.key_point(&self.defence))
                .unwrap_or(does(Claim::Defends)),
        }]
    }

    /// Says of the better move that it is where the opponent would play too.
    fn key_point(&self, branch: &Branch) -> Option<Statement> {
        let is_shared = self.attack.key == self.defence.key && std::ptr::eq(branch, self.better());
        is_shared.then(|| Claim::KeyPoint.at(self.before.to_move(), branch.key))
    }

    /// A point that both sides want in a shut-in group's eye space is about eyes, even in a gap.
    fn is_about_links(&self, peril: &Peril, stones: &PointSet, point: Point) -> bool {
        let is_about_eyes = matches!(peril, Peril::Life) && self.is_vital_point(stones);
        !is_about_eyes
            && !matches!(peril, Peril::Race { .. } | Peril::Atari)
            && self.is_in_gap(stones, point)
    }

    /// Whether the point lies in a gap between two parts of the stones, or between them and safe friends.
    fn is_in_gap(&self, stones: &PointSet, point: Point) -> bool {
        let is_friend = |stone| {
            stones.contains(stone)
                || self.defence.line.ownership(self.owner, stone) >= SURVIVAL_OF_A_SAFE_FRIEND
        };
        let is_open = |[one, other]: [Point; 2]| {
            stones.contains(one)
                && is_friend(other)
                && Link::between(self.board(), one, other) != Some(Link::Secure)
        };
        pairs_across(self.board(), self.owner, point).into_iter().any(is_open)
    }

    /// Whether the attack is an atari from which the stones can run, but only into a ladder.
    fn starts_ladder(&self) -> bool {
        let board = self.attack.position.board();
        if board.stone(self.main) != Some(self.owner) || board.liberty_count(self.main) != 1 {
            return false;
        }
        let mut ran = board.clone();
        let exit = board.liberties(self.main).iter().next();
        let runs = exit
            .is_some_and(|exit| !board.size().is_edge(exit) && ran.play(self.owner, exit).is_ok());
        runs && ran.liberty_count(self.main) == 2
            && LadderReader::default().is_caught(board, self.main)
    }

    /// Whether both sides would play the same point, in the group's eye space.
    fn is_vital_point(&self, stones: &PointSet) -> bool {
        let board = self.board();
        self.attack.key.filter(|&key| self.defence.key == Some(key)).is_some_and(|key| {
            let space = EyeSpace::of(board, self.owner, stones);
            let captures = |color| board.chains_captured_by(color, key).next().is_some();
            let is_eye_point = space
                .eyes
                .iter()
                .any(|eye| eye.points.contains(&key) || eye.vital_point == Some(key));
            let leads_out = |[_, other]: [Point; 2]| !stones.contains(other);
            let is_inside = space.is_shut_in
                && space.free_points.len() >= FEWEST_POINTS_OF_AN_EYE_SPACE
                && self.is_eye_space(stones, key)
                && !pairs_across(board, self.owner, key).into_iter().any(leads_out);
            let is_short = |head| board.liberty_count(head) <= 2 && board.chain_len(head) >= 3;
            let is_about_liberties = chains_beside(board, self.owner, key).any(is_short);
            (is_eye_point || (is_inside && !is_about_liberties)) && !captures(!self.owner)
        })
    }

    /// Whether the point lies between the stones and the edge, or among them.
    fn is_eye_space(&self, stones: &PointSet, point: Point) -> bool {
        let around = point.neighbors().into_iter().chain(point.diagonals());
        let is_among = around.filter(|&at| stones.contains(at)).count() >= 4;
        let is_low = height(self.board().size(), point) <= HIGHEST_LINE_OF_EYE_SPACE;
        is_among || (is_low && steps_to(stones, point) <= NEAR_STEPS)
    }

    /// Whether the point is low on a side along which the stones stand.
    fn is_base(&self, stones: &PointSet, point: Point) -> bool {
        let size = self.board().size();
        let is_along_same_edge = |stone: Point| {
            let ((side, top), (points_side, points_top)) = (size.lines(stone), size.lines(point));
            let line = if points_side < points_top { side } else { top };
            (height(size, point)..=HIGHEST_LINE_OF_A_BASE).contains(&line)
                && stone.manhattan_distance(point) <= NEAR_STEPS + 1
        };
        empty_points_around(self.board(), point) >= FEWEST_EMPTY_POINTS_OF_A_BASE
            && (2..=HIGHEST_LINE_OF_A_BASE).contains(&height(size, point))
            && size.area() > Size::NINE_BY_NINE.area()
            && stones.iter().any(is_along_same_edge)
    }

    /// Whether the point lies from the stones toward the open centre.
    fn is_way_out(&self, stones: &PointSet, point: Point) -> bool {
        let board = self.board();
        let is_open = empty_points_around(board, point) >= FEWEST_EMPTY_POINTS_OF_A_WAY_OUT;
        let line = height(board.size(), point);
        let is_quiet =
            chains_beside(board, !self.owner, point).all(|head| board.chain_len(head) == 1);
        is_open
            && is_quiet
            && line > HIGHEST_LINE_OF_A_BASE
            && line > self.height_of_nearest(stones, point)
    }

    fn height_of_nearest(&self, stones: &PointSet, point: Point) -> usize {
        let steps = steps_to(stones, point);
        let nearest = stones.iter().filter(|stone| stone.manhattan_distance(point) == steps);
        nearest.map(|stone| height(self.board().size(), stone)).max().unwrap_or(0)
    }
}

/// Tells what a key move does by the rules, such as a capture or an atari.
fn tactic(branch: &Branch) -> Option<Statement> {
    let remark = Statement::about_last_move(branch.position)?;
    // A stone that is soon captured cuts nothing.
    if remark.claim == Claim::Cuts && !branch.line.keeps_stone(remark.color, branch.key?) {
        return None;
    }
    let is_ko = takes_ko(&branch.position.board_before(1), remark.color, branch.key?);
    Some(if is_ko { Claim::TakesKo.at(remark.color, branch.key) } else { remark })
}

/// Names the way in which a position's last move takes a liberty from several stones, if it does.
pub(super) fn technique(position: &Position) -> Option<Statement> {
    let (board, (color, played)) = (position.board(), position.last_move()?);
    let point = played.point()?;
    let victims = chains_beside(board, !color, point).filter(|&head| board.chain_len(head) > 1);
    let victim = victims.min_by_key(|&head| board.liberty_count(head))?;
    let goes_round = |([one, other], corner): ([Point; 2], Point)| {
        let is_victim =
            |at| board.stone(at) == Some(!color) && board.head(at) == board.head(victim);
        let is_bend = |[arm, gap]: [Point; 2]| is_victim(arm) && board.is_empty(gap);
        board.stone(corner) == Some(color) && (is_bend([one, other]) || is_bend([other, one]))
    };
    let is_alone = board.chain_len(point) == 1;
    let claim = match board.liberty_count(victim) {
        _ if board.chain_len(point) <= 2 && board.liberty_count(point) == 1 => Claim::Sacrifices,
        2 => Claim::Presses,
        3 | 4 if is_alone && squares_at(board, point).any(goes_round) => Claim::Bends,
        _ => return None,
    };
    Some(claim.at(color, point).with_count(board.chain_len(victim)))
}

/// Whether the tactic says enough by itself. An atari or a block needs a purpose beside it.
fn says_it_all(tactic: Option<Statement>) -> bool {
    tactic.is_some_and(|tactic| !matches!(tactic.claim, Claim::Atari | Claim::Blocks))
}

fn with_atari(purpose: Statement, tactic: Option<Statement>) -> Vec<Statement> {
    let atari = tactic.filter(|tactic| tactic.claim == Claim::Atari);
    std::iter::once(purpose)
        .chain(atari.map(|atari| Statement { claim: Claim::AlsoAtari, ..atari }))
        .collect()
}

/// Whether two stones that had a gap between them are linked at the end of a line, or cannot be cut.
pub(super) fn ends_linked(line: &Line, [one, other]: [Point; 2]) -> bool {
    let end = line.end().board();
    linked_stones(end, one).contains(other) || Link::between(end, one, other) == Some(Link::Secure)
}
