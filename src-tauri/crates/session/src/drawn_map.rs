//! A map with all that is derived from it, worked out once for as long as it is shown.

use dipan_rules::{Color, Point, Position};
use dipan_territory::{MapShapes, Owner, ScoreBreakdown, SideScore, Territory};

#[derive(Clone, Debug)]
pub(crate) struct DrawnMap {
    pub(crate) territory: Territory,
    pub(crate) shapes: MapShapes,
    pub(crate) breakdown: ScoreBreakdown,
    /// At least one point has an owner.
    pub(crate) has_land: bool,
}

impl DrawnMap {
    pub(crate) fn new(position: &Position, territory: Territory) -> DrawnMap {
        DrawnMap {
            shapes: MapShapes::of(position.board(), &territory),
            breakdown: ScoreBreakdown::of(position, &territory),
            has_land: has_land(position, &territory),
            territory,
        }
    }

    pub(crate) fn owner(&self, point: Point) -> Option<Color> {
        let Owner::Side(color) = self.territory.owner(point) else { return None };
        Some(color)
    }

    /// While the picture shows no land, the score must not claim any, so it is only the komi.
    pub(crate) fn side_score(&self, color: Color) -> SideScore {
        let score = self.breakdown.sides[color];
        let only_komi =
            SideScore { sure: 0, loose: 0, captures: 0, expected: 0, total: score.komi, ..score };
        if self.has_land { score } else { only_komi }
    }
}

pub(crate) fn has_land(position: &Position, territory: &Territory) -> bool {
    position.size().points().any(|point| territory.owner(point) != Owner::Contested)
}
