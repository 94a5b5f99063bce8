//! Checks for the themes in which a move takes too little land, or gives some away.

use dipan_rules::Point;

use super::comparison::{Comparison, NEAR_STEPS, ThemeLocation, is_near_any};

/// A point belongs to a side whose ownership of it, from −1 to 1, is at least this.
const SURE_OWNERSHIP: f32 = 0.75;
/// A point is nobody's yet while neither side's ownership of it reaches this.
const UNDECIDED_OWNERSHIP: f32 = 0.5;
/// The game is still early while at least this share of the board is nobody's.
const EARLY_GAME_UNDECIDED_SHARE: f32 = 0.3;
/// A border is open if at least this many points behind it are invaded.
const FEWEST_INVADED_POINTS: usize = 3;
/// A point is invaded if the mistake costs at least this much of its ownership.
const INVADED_OWNERSHIP_DROP: f32 = 0.3;
/// If more than this share of a loss lies in stones, it is about their lives and not a border.
const MOST_SHARE_OF_LOSS_IN_STONES: f32 = 0.3;

impl Comparison<'_> {
    pub(super) fn pass_too_soon(&self) -> Option<ThemeLocation> {
        self.played().is_none().then_some(ThemeLocation::at(self.best()?))
    }

    pub(super) fn inside_own_land(&self) -> Option<ThemeLocation> {
        let (mover, played, board) = (self.mover(), self.played()?, self.before.board());
        let mut around = board.size().points().filter(|&at| at.manhattan_distance(played) <= 1);
        let is_inside = around.all(|at| self.better.least_ownership(mover, at) >= SURE_OWNERSHIP);
        let is_quiet = board.chains_captured_by(mover, played).next().is_none();
        (is_inside && is_quiet && self.is_far_from_best(2 * NEAR_STEPS))
            .then_some(ThemeLocation::at(played))
    }

    pub(super) fn first_line_early(&self) -> Option<ThemeLocation> {
        let (mover, played, board) = (self.mover(), self.played()?, self.before.board());
        let size = board.size();
        let is_open =
            |&at: &Point| self.better.ownership_at_start(mover, at).abs() < UNDECIDED_OWNERSHIP;
        let holds = size.is_edge(played)
            && !size.is_edge(self.best()?)
            && size.points().filter(is_open).count() as f32
                >= EARLY_GAME_UNDECIDED_SHARE * size.area() as f32
            && board.chains_captured_by(mover, played).next().is_none()
            && self.is_far_from_best(NEAR_STEPS);
        holds.then_some(ThemeLocation::at(played))
    }

    /// Holds if the better move extends a wall, and the opponent's reply comes in beside it.
    pub(super) fn border_left_open(&self) -> Option<ThemeLocation> {
        let (mover, best, reply) = (self.mover(), self.best()?, self.reply()?);
        let board = self.before.board();
        let mut touching = best.neighbors().into_iter().chain(best.diagonals());
        let is_wall = |at| board.stone(at) == Some(mover) && self.better.keeps_alive(mover, at);
        let enemies: Vec<_> =
            board.stones().filter_map(|(at, color)| (color != mover).then_some(at)).collect();
        let is_invaded = |&at: &Point| {
            board.is_empty(at)
                && at != best
                && at.manhattan_distance(reply) <= 2 * NEAR_STEPS
                && self.better.least_ownership(mover, at) >= UNDECIDED_OWNERSHIP
                && self.ownership_lost(at) >= INVADED_OWNERSHIP_DROP
        };
        let loss_in_stones: f32 =
            board.stones().map(|(at, _)| self.ownership_lost(at).max(0.0)).sum();
        let holds = touching.any(is_wall)
            && is_near_any(&enemies, best)
            && best.manhattan_distance(reply) <= NEAR_STEPS
            && self.is_far_from_best(1)
            && loss_in_stones < MOST_SHARE_OF_LOSS_IN_STONES * self.loss
            && board.size().points().filter(is_invaded).count() >= FEWEST_INVADED_POINTS;
        holds.then_some(ThemeLocation::at(reply))
    }

    /// Holds if the opponent ignores the move, and plays where the better move would have been.
    pub(super) fn small_move(&self) -> Option<ThemeLocation> {
        let (best, reply) = (self.best()?, self.reply()?);
        let is_ignored =
            self.played().is_none_or(|played| played.manhattan_distance(reply) > NEAR_STEPS + 1);
        (is_ignored
            && self.is_far_from_best(NEAR_STEPS + 1)
            && best.manhattan_distance(reply) <= NEAR_STEPS + 1)
            .then_some(ThemeLocation::at(reply))
    }
}
