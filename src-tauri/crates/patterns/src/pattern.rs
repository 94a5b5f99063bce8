//! What is searched for.

use std::str::FromStr;

use dipan_record::Record;
use dipan_rules::{Board, Color, Point, PointSet, Size};
use serde::Deserialize;
use ts_rs::TS;

/// A marked part of a board. Each of its points must have its stone, or be empty.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(crate) size: Size,
    pub(crate) cells: Vec<(Point, Option<Color>)>,
}

/// Where on the board a pattern may be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    /// It is found where it was marked, and wherever the board's symmetries take that place.
    InPlace,
    /// It may also be shifted, as long as it touches the same edges and no others.
    Anywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPattern {
    #[error("the pattern has no stone, so every game begins with it")]
    NoStones,
    #[error(
        "a pattern is a game record, or a whole board of 2 to 25 equal rows of `X`, `O`, `.` and `?`"
    )]
    NotADiagram,
}

impl Pattern {
    pub fn new(board: &Board, is_marked: impl Fn(Point) -> bool) -> Result<Pattern, BadPattern> {
        let marked = board.size().points().filter(|&at| is_marked(at));
        let cells: Vec<_> = marked.map(|at| (at, board.stone(at))).collect();
        let has_stone = cells.iter().any(|(_, stone)| stone.is_some());
        has_stone.then_some(Pattern { size: board.size(), cells }).ok_or(BadPattern::NoStones)
    }

    /// Takes the last position of the main line. SGF's `VW` marks the part that counts, and without
    /// it the whole board does.
    pub fn of_record(record: &Record) -> Result<Pattern, BadPattern> {
        let last_view = record.main_line().filter(|&id| record[id].text("VW").is_some()).last();
        let marked: PointSet =
            last_view.iter().flat_map(|&id| record[id].points("VW", record.size())).collect();
        Pattern::new(record.final_position().board(), |at| marked.is_empty() || marked.contains(at))
    }

    pub fn size(&self) -> Size {
        self.size
    }
}

impl FromStr for Pattern {
    type Err = BadPattern;

    /// Reads a diagram of the whole board, in either case, with `?` on the points that do not count.
    fn from_str(diagram: &str) -> Result<Pattern, BadPattern> {
        let diagram = diagram.to_ascii_uppercase().replace('\r', "\n");
        let read = |unmarked: &str| {
            diagram.replace('?', unmarked).parse::<Board>().map_err(|_| BadPattern::NotADiagram)
        };
        let (board, filled) = (read(".")?, read("X")?);
        Pattern::new(&board, |at| board.stone(at) == filled.stone(at))
    }
}
