//! The ideas by which stones are captured or get away.

use dipan_rules::Point;

use super::{Idea, Solved};

/// A chase is a ladder once the stones have run so many times away from the edge.
const FEWEST_STEPS_OF_A_LADDER: usize = 2;

impl Solved {
    pub(super) fn way_to_capture(&self) -> Option<Idea> {
        let (before, after, target) = (self.before(), self.after(), self.target());
        if self.marked.iter().any(|&stone| after.is_empty(stone)) {
            return Some(Idea::LastLiberty);
        }
        let is_one_chain = self.marked.iter().all(|&at| before.head(at) == before.head(target));
        let is_atari = self.marked.iter().all(|&at| after.liberty_count(at) == 1);
        if !is_one_chain {
            return is_atari.then_some(Idea::DoubleAtari);
        }
        let is_liberty = before.liberties(target).contains(self.key);
        let is_on_edge = |point| before.size().is_edge(point);
        Some(if self.gives_key_away() {
            Idea::SacrificeToCapture
        } else if let Some(idea) = self.rival().and_then(|rival| self.way_to_win_race(rival)) {
            idea
        } else if self.is_ladder() {
            Idea::Ladder
        } else if self.is_opponents_point() && self.would_join_target() {
            Idea::CutsOff
        } else if is_atari
            && !is_on_edge(self.key)
            && after.liberties(target).iter().all(is_on_edge)
        {
            Idea::DrivesToEdge
        } else if is_atari {
            Idea::AtariFromRightSide
        } else if is_liberty {
            Idea::RightLiberty
        } else {
            Idea::QuietMove
        })
    }

    pub(super) fn way_to_escape(&self) -> Option<Idea> {
        let (before, after, target) = (self.before(), self.after(), self.target());
        let gains_liberties = after.head(self.key) == after.head(target)
            && after.liberty_count(target) > before.liberty_count(target);
        if self.gives_key_away() {
            return Some(Idea::SacrificeToEscape);
        }
        (self.defending_tactic())
            .or(gains_liberties.then_some(Idea::Extends))
            .or(self.is_opponents_point().then_some(Idea::TakesAttackersPoint))
    }

    /// Finds the pupil's chain beside the marked stones that is lost after a pass.
    pub(super) fn rival(&self) -> Option<Point> {
        let (before, end) = (self.before(), self.refutation.end());
        let is_rival = |&at: &Point| {
            before.stone(at) == Some(self.pupil)
                && end.stone(at) != Some(self.pupil)
                && before.chain_len(at) >= 2
                && before.liberty_count(at) >= 2
        };
        let is_opponents = before.stone(self.target()) == Some(!self.pupil);
        before
            .chain(self.target())
            .flat_map(Point::neighbors)
            .find(is_rival)
            .filter(|_| is_opponents)
    }

    fn way_to_win_race(&self, rival: Point) -> Option<Idea> {
        let (own, theirs) =
            (self.before().liberties(rival), self.before().liberties(self.target()));
        if self.after().liberty_count(rival) > own.len() {
            return Some(Idea::GainsLibertiesInRace);
        }
        let is_outside = theirs.contains(self.key) && !own.contains(self.key);
        (is_outside && own.intersects(&theirs)).then_some(Idea::OutsideLibertiesFirst)
    }

    fn is_ladder(&self) -> bool {
        let (line, target) = (&self.solution, self.target());
        let replies = || (1..line.len()).step_by(2);
        let runs = replies().filter_map(|index| line.point(index));
        let is_in_atari = |index| {
            let board = line.board(index);
            !board.is_empty(target) && board.liberty_count(target) == 1
        };
        replies().all(is_in_atari)
            && runs.filter(|&at| !self.before().size().is_edge(at)).count()
                >= FEWEST_STEPS_OF_A_LADDER
    }

    /// Whether the opponent's stone on the key point would join the marked stones to others.
    fn would_join_target(&self) -> bool {
        let board = self.before();
        let theirs = board.chains_around(self.key).filter(|&(_, owner)| owner != self.pupil);
        board.liberties(self.target()).contains(self.key) && theirs.count() >= 2
    }
}
