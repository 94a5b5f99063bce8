//! A mistake beside the better move, with the measures that the checks of all themes share.

use dipan_rules::{Board, Color, Point, Position};

use crate::review::continuation::Continuation;

/// Two moves that are at most this many steps apart belong to the same local fight.
pub(super) const NEAR_STEPS: usize = 2;

/// A position, and what follows there from a mistake and from the better move.
pub(in crate::review) struct Comparison<'a> {
    pub(in crate::review) before: &'a Position,
    pub(in crate::review) better: &'a Continuation,
    /// The move that was played, and its punishment.
    pub(in crate::review) worse: &'a Continuation,
    /// The points that the mover lost.
    pub(in crate::review) loss: f32,
}

/// Where on the board a theme shows: the stones that it is about, and its key point.
pub(super) struct ThemeLocation {
    pub(super) stones: Vec<Point>,
    pub(super) point: Point,
}

impl ThemeLocation {
    /// Makes the evidence for a theme that is about no stones.
    pub(super) fn at(point: Point) -> ThemeLocation {
        ThemeLocation { stones: Vec::new(), point }
    }
}

impl Comparison<'_> {
    pub(super) fn mover(&self) -> Color {
        self.before.to_move()
    }

    /// Gives the board right after the mistake.
    pub(super) fn board_after_mistake(&self) -> &Board {
        &self.worse.boards[0]
    }

    pub(super) fn played(&self) -> Option<Point> {
        self.worse.point(0)
    }

    /// Gives the opponent's expected reply to the mistake.
    pub(super) fn reply(&self) -> Option<Point> {
        self.worse.point(1)
    }

    pub(super) fn best(&self) -> Option<Point> {
        self.better.point(0)
    }

    /// Whether the two moves are more than `steps` apart, or one of them is a pass.
    pub(super) fn is_far_from_best(&self, steps: usize) -> bool {
        self.played()
            .zip(self.best())
            .is_none_or(|(played, best)| played.manhattan_distance(best) > steps)
    }

    /// Gives a low estimate, from −2 to 2, of how much ownership of the point the mistake cost.
    pub(super) fn ownership_lost(&self, point: Point) -> f32 {
        self.better.least_ownership(self.mover(), point)
            + self.worse.least_ownership(!self.mover(), point)
    }
}

pub(super) fn is_near_any(stones: &[Point], point: Point) -> bool {
    stones.iter().any(|&stone| stone.manhattan_distance(point) <= NEAR_STEPS)
}
