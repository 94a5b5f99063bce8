//! The themes in which a move takes too little land, or gives some away.

use dipan_rules::Point;

use super::{Comparison, NEAR, Subject, is_beside};
use crate::review::line::distance;

/// Ownership, from −1 to 1, from which land is somebody's, and below which it is nobody's yet.
const SURE: f32 = 0.75;
const UNDECIDED: f32 = 0.5;
/// It is early while this share of the board is nobody's.
const EARLY: f32 = 0.3;
/// A border is open if so many points behind it change hands by this much.
const FEWEST_BEHIND: usize = 3;
const INVADED: f32 = 0.3;
/// The share of such a loss that may lie in stones. With more, it is about their lives.
const MOST_IN_STONES: f32 = 0.3;

impl Comparison<'_> {
    pub(super) fn pass_too_soon(&self) -> Subject {
        self.played().is_none().then_some((Vec::new(), self.best()?))
    }

    pub(super) fn inside_own_land(&self) -> Subject {
        let (mover, played, board) = (self.mover(), self.played()?, self.before.board());
        let mut around = board.size().points().filter(|&at| distance(at, played) <= 1);
        let is_inside = around.all(|at| self.better.least_share(mover, at) >= SURE);
        let is_quiet = board.captures(mover, played).next().is_none();
        (is_inside && is_quiet && self.is_elsewhere(2 * NEAR)).then_some((Vec::new(), played))
    }

    pub(super) fn first_line_early(&self) -> Subject {
        let (mover, played, board) = (self.mover(), self.played()?, self.before.board());
        let size = board.size();
        let is_open = |&at: &Point| self.better.share_at_start(mover, at).abs() < UNDECIDED;
        let holds = size.is_edge(played)
            && !size.is_edge(self.best()?)
            && size.points().filter(is_open).count() as f32 >= EARLY * size.area() as f32
            && board.captures(mover, played).next().is_none()
            && self.is_elsewhere(NEAR);
        holds.then_some((Vec::new(), played))
    }

    /// The better move joins a wall, and the reply comes in beside it.
    pub(super) fn border_left_open(&self) -> Subject {
        let (mover, best, reply) = (self.mover(), self.best()?, self.reply()?);
        let board = self.before.board();
        let mut touching = best.neighbors().into_iter().chain(best.diagonals());
        let is_wall = |at| board.stone(at) == Some(mover) && self.better.keeps(mover, at);
        let outside: Vec<_> = board.stones().filter(|it| it.1 != mover).map(|it| it.0).collect();
        let is_invaded = |&at: &Point| {
            board.is_empty(at)
                && at != best
                && distance(at, reply) <= 2 * NEAR
                && self.better.least_share(mover, at) >= UNDECIDED
                && self.swing(at) >= INVADED
        };
        let at_stake: f32 = board.stones().map(|(at, _)| self.swing(at).max(0.0)).sum();
        let holds = touching.any(is_wall)
            && is_beside(&outside, best)
            && distance(best, reply) <= NEAR
            && self.is_elsewhere(1)
            && at_stake < MOST_IN_STONES * self.loss
            && board.size().points().filter(is_invaded).count() >= FEWEST_BEHIND;
        holds.then_some((Vec::new(), reply))
    }

    /// The other side does not answer, and takes the point that the better move would have.
    pub(super) fn small_move(&self) -> Subject {
        let (best, reply) = (self.best()?, self.reply()?);
        let is_ignored = self.played().is_none_or(|played| distance(played, reply) > NEAR + 1);
        (is_ignored && self.is_elsewhere(NEAR + 1) && distance(best, reply) <= NEAR + 1)
            .then_some((Vec::new(), reply))
    }
}
