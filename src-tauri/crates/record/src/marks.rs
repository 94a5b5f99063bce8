//! What a node says about its position: a comment, and marks on points.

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
    /// With `\n` at the ends of its lines. Empty if there is none.
    pub fn comment(&self) -> String {
        self.prose(COMMENT)
    }

    /// On one line. Empty if it has none.
    pub fn name(&self) -> String {
        self.prose("N").trim().replace('\n', " ")
    }

    /// Whether its author has anything to say there in words.
    pub fn is_commented(&self) -> bool {
        [COMMENT, "N"].iter().flat_map(|name| self.values(name)).any(|it| !it.trim().is_empty())
    }

    pub(crate) fn prose(&self, name: &str) -> String {
        self.text(name).unwrap_or_default().replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn set_comment(&mut self, text: &str) {
        if text.is_empty() { self.remove(COMMENT) } else { self.set_text(COMMENT, text) }
    }

    /// Whether the move is marked as good, or as bad.
    pub fn is_good_move(&self) -> Option<bool> {
        [(BAD_MOVE, false), (GOOD_MOVE, true)]
            .into_iter()
            .find_map(|(name, it)| self.text(name).map(|_| it))
    }

    /// SGF allows a move only one annotation, so a doubtful or an interesting one loses that.
    pub fn set_good_move(&mut self, is_good: Option<bool>) {
        [GOOD_MOVE, BAD_MOVE, "DO", "IT"].into_iter().for_each(|name| self.remove(name));
        is_good
            .into_iter()
            .for_each(|it| self.set_text(if it { GOOD_MOVE } else { BAD_MOVE }, "1"));
    }

    /// At most one for each point, row by row.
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
            found.map_or_else(|text| Mark::Label(value::unescape(text)), |it| SHAPES[it].1.clone())
        };
        size.points().filter_map(|point| Some((point, mark(marks[point]?)))).collect()
    }

    /// Replaces whatever mark the point has.
    pub fn set_mark(&mut self, size: Size, point: Point, mark: Option<&Mark>) {
        for (name, shape) in &SHAPES {
            self.set_point(name, size, point, mark == Some(shape));
        }
        let is_elsewhere = |label: &&str| parse_label(label, size).is_none_or(|it| it.0 != point);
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
