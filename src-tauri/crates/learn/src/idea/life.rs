//! The ideas by which a group lives or is killed.

use dipan_engine::is_eye;
use dipan_rules::{Board, Color, Point};

use super::{Idea, Solved};

impl Solved {
    pub(super) fn way_to_kill(&self) -> Option<Idea> {
        let (before, after, defender) = (self.before(), self.after(), !self.pupil);
        let is_falsified =
            |&eye: &Point| is_eye(before, defender, eye) && !is_eye(after, defender, eye);
        let is_thrown_in = self.gives_key_away() && after.liberty_count(self.key) == 1;
        let leaves_few_liberties = before.liberties(self.target()).contains(self.key)
            && after.stone(self.target()) == Some(defender)
            && after.liberty_count(self.target()) <= 2;
        Some(if self.eye_points_near_key().iter().any(is_falsified) {
            Idea::FalseEye
        } else if is_thrown_in {
            Idea::SacrificeToKill
        } else if self.is_beside_wall(self.pupil) {
            if leaves_few_liberties { Idea::ShortageOfLiberties } else { Idea::NarrowsEyeSpace }
        } else if self.is_opponents_point() {
            Idea::TakesVitalPoint
        } else {
            Idea::Placement
        })
    }

    pub(super) fn way_to_live(&self) -> Option<Idea> {
        let (before, after) = (self.before(), self.after());
        let is_made = |&eye: &Point| {
            !is_eye(before, self.pupil, eye)
                && [after, self.solution.end()].iter().all(|board| is_eye(board, self.pupil, eye))
        };
        if self.gives_key_away() {
            Some(Idea::SacrificeToLive)
        } else if self.eye_points_near_key().iter().any(is_made) {
            Some(Idea::MakesEye)
        } else if let Some(tactic) = self.defending_tactic() {
            Some(tactic)
        } else if self.is_beside_wall(!self.pupil) {
            Some(Idea::WidensEyeSpace)
        } else {
            self.is_opponents_point().then_some(Idea::KeepsVitalPoint)
        }
    }

    fn eye_points_near_key(&self) -> Vec<Point> {
        points_around(self.key).filter(|&at| self.before().is_empty(at)).collect()
    }

    /// Whether the key move is at the rim of the eye space, and not inside it.
    fn is_beside_wall(&self, attacker: Color) -> bool {
        let board = self.before();
        let is_wall = |at| board.stone(at) == Some(attacker) && faces_outside(board, at, !attacker);
        let is_reached = |corner: Point| {
            let mut arms = self.key.neighbors().into_iter();
            arms.any(|arm| corner.neighbors().contains(&arm) && board.is_empty(arm))
        };
        self.key.neighbors().into_iter().any(is_wall)
            || self.key.diagonals().into_iter().any(|corner| is_wall(corner) && is_reached(corner))
    }
}

/// Whether the stone's chain has a liberty that is away from the edge and from the defender.
fn faces_outside(board: &Board, stone: Point, defender: Color) -> bool {
    board.liberties(stone).iter().any(|liberty| {
        !board.size().is_edge(liberty)
            && points_around(liberty).all(|at| board.stone(at) != Some(defender))
    })
}

fn points_around(point: Point) -> impl Iterator<Item = Point> {
    point.neighbors().into_iter().chain(point.diagonals())
}
