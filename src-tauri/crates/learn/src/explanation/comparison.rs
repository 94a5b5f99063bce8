//! Two moves side by side, and what hangs on the choice between them.

use dipan_rules::{Board, Color, Point, PointSet, Position};
use dipan_territory::Zone;

use super::claim::Statement;
use super::geometry::FAR_STEPS;
use super::line::Line;
use super::theme::MistakeTheme;

/// A position, and what follows there from a worse move and from a better one. To learn what a
/// good move is for, it is compared with a pass.
#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub(super) before: &'a Position,
    pub(super) better: &'a Line,
    pub(super) worse: &'a Line,
    /// The points that the worse move loses.
    pub(super) loss: f32,
}

/// What hangs on the choice between two moves.
pub(super) struct Issue {
    /// The kind of mistake that the worse move is.
    pub(super) theme: MistakeTheme,
    pub(super) stake: Vec<Statement>,
    /// What the opponent does after the worse move.
    pub(super) punishment: Vec<Statement>,
    /// What the better move does.
    pub(super) remedy: Vec<Statement>,
    pub(super) stones: PointSet,
    pub(super) others: PointSet,
}

impl<'a> Comparison<'a> {
    pub(super) fn mover(&self) -> Color {
        self.before.to_move()
    }

    pub(super) fn board(&self) -> &'a Board {
        self.before.board()
    }

    pub(super) fn best(&self) -> Option<Point> {
        self.better.point(0)
    }

    pub(super) fn played(&self) -> Option<Point> {
        self.worse.point(0)
    }

    /// Gives the opponent's expected reply to the worse move.
    pub(super) fn reply(&self) -> Option<Point> {
        self.worse.point(1)
    }

    /// Whether the two moves are more than `steps` apart, or one of them is a pass.
    pub(super) fn are_apart(&self, steps: usize) -> bool {
        let both = self.played().zip(self.best());
        both.is_none_or(|(played, best)| played.manhattan_distance(best) > steps)
    }

    /// Whether the two moves are far apart, and a sentence would name their places differently.
    pub(super) fn are_in_different_parts(&self) -> bool {
        let zone = |point: Option<Point>| point.map(|point| Zone::of(self.before.size(), point));
        self.are_apart(FAR_STEPS + 1) && zone(self.played()) != zone(self.best())
    }

    /// Tells how much ownership of the point the worse move costs the mover, from −2 to 2.
    pub(super) fn swing(&self, point: Point) -> f32 {
        self.better.ownership(self.mover(), point) - self.worse.ownership(self.mover(), point)
    }
}

impl Issue {
    /// Whether stones, a ko or a cut are at stake, and not just land.
    pub(super) fn is_fight(&self) -> bool {
        use MistakeTheme::*;
        !self.stones.is_empty() || matches!(self.theme, KoMisplayed | CutMissed | CutOverlooked)
    }

    pub(super) fn is_about_weakness(&self) -> bool {
        matches!(self.theme, MistakeTheme::WeakGroupLeft | MistakeTheme::AttackMissed)
    }

    /// Makes an issue that marks no stones.
    pub(super) fn unmarked(
        theme: MistakeTheme,
        stake: Statement,
        punishment: Option<Statement>,
        remedy: Option<Statement>,
    ) -> Issue {
        Issue {
            theme,
            stake: vec![stake],
            punishment: Vec::from_iter(punishment),
            remedy: Vec::from_iter(remedy),
            stones: PointSet::new(),
            others: PointSet::new(),
        }
    }
}
