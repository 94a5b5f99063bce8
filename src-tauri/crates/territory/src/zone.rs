use dipan_rules::{Point, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A ninth of the board, for saying where something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    UpperLeft,
    Top,
    UpperRight,
    Left,
    Center,
    Right,
    LowerLeft,
    Bottom,
    LowerRight,
}

impl Zone {
    /// All zones, row by row from the top.
    pub const ALL: [Zone; 9] = [
        Zone::UpperLeft,
        Zone::Top,
        Zone::UpperRight,
        Zone::Left,
        Zone::Center,
        Zone::Right,
        Zone::LowerLeft,
        Zone::Bottom,
        Zone::LowerRight,
    ];

    pub fn of(size: Size, point: Point) -> Zone {
        let third = |line: usize, lines: usize| (3 * (2 * line + 1) / (2 * lines)).min(2);
        Zone::ALL[3 * third(point.y(), size.rows()) + third(point.x(), size.columns())]
    }
}
