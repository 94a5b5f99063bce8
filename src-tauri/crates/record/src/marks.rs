//! A node's comment, name and marks on points.

use dipan_rules::{Grid, Point, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Node, value};

const COMMENT: &str = "C";
const GOOD_MOVE: &str = "TE";
const BAD_MOVE: &str = "BM";
const LABEL: &str = "LB";
const SHAPES: [(&str, Mark); 4] =
    [("CR", Mark::Circle), ("SQ", Mark::Square), ("TR", Mark::Triangle), ("MA", Mark::Cross)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "text", rename_all = "snake_case")]
pub enum Mark {
    Circle,
    Square,
    Triangle,
    Cross,
    Label(String),
}

impl Node {
    /// The comment with `\n` line ends, or an empty string.
    pub fn comment(&self) -> String {
        self.multiline_text(COMMENT)
    }

    /// The node's name on one line, or an empty string.
    pub fn name(&self) -> String {
        self.multiline_text("N").trim().replace('\n', " ")
    }

    pub fn is_commented(&self) -> bool {
        [COMMENT, "N"].iter().flat_map(|name| self.values(name)).any(|text| !text.trim().is_empty())
    }

    pub(crate) fn multiline_text(&self, name: &str) -> String {
        self.text(name).unwrap_or_default().replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn set_comment(&mut self, text: &str) {
        if text.is_empty() { self.remove(COMMENT) } else { self.set_text(COMMENT, text) }
    }

    /// `Some(true)` if the move is marked as good, `Some(false)` if as bad, and otherwise `None`.
    pub fn is_good_move(&self) -> Option<bool> {
        [(BAD_MOVE, false), (GOOD_MOVE, true)]
            .into_iter()
            .find_map(|(name, is_good)| self.text(name).map(|_| is_good))
    }

    /// Marks the move as good, bad or neither. SGF allows one annotation a move, so "doubtful" and
    /// "interesting" are removed.
    pub fn set_good_move(&mut self, is_good: Option<bool>) {
        for name in [GOOD_MOVE, BAD_MOVE, "DO", "IT"] {
            self.remove(name);
        }
        if let Some(is_good) = is_good {
            self.set_text(if is_good { GOOD_MOVE } else { BAD_MOVE }, "1");
        }
    }

    /// The node's marks row by row, at most one for each point.
    pub fn marks(&self, size: Size) -> Vec<(Point, Mark)> {
        if self.properties.is_empty() {
            return Vec::new();
        }
        let mut marks = Grid::filled(None);
        for (index, (name, _)) in SHAPES.iter().enumerate() {
            self.points(name, size).for_each(|point| marks[point] = Some(Ok(index)));
        }
        for (point, text) in self.values(LABEL).filter_map(|label| parse_label(label, size)) {
            marks[point] = Some(Err(text));
        }
        let mark = |found: Result<usize, &str>| {
            found.map_or_else(
                |text| Mark::Label(value::unescape(text)),
                |shape| SHAPES[shape].1.clone(),
            )
        };
        size.points().filter_map(|point| Some((point, mark(marks[point]?)))).collect()
    }

    /// Replaces whatever mark the point has.
    pub fn set_mark(&mut self, size: Size, point: Point, mark: Option<&Mark>) {
        for (name, shape) in &SHAPES {
            self.set_point(name, size, point, mark == Some(shape));
        }
        let is_elsewhere =
            |label: &&str| parse_label(label, size).is_none_or(|(at, _)| at != point);
        let mut labels: Vec<_> =
            self.values(LABEL).filter(is_elsewhere).map(str::to_owned).collect();
        if let Some(Mark::Label(text)) = mark {
            let text = value::escape(text).replace(':', "\\:");
            labels.push(format!("{}:{text}", value::format_point(point)));
        }
        self.set_values(LABEL, labels);
    }
}

fn parse_label(label: &str, size: Size) -> Option<(Point, &str)> {
    let (point, text) = label.split_once(':')?;
    Some((value::parse_point(point, size)?, text))
}
