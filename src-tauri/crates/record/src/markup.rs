//! SGF's annotations and markup, other than comments and marks on points.

use dipan_rules::{Board, ByColor, Color, Point, PointSet};
use serde::Serialize;
use ts_rs::TS;

use crate::{NodeId, Record, value};

const TERRITORY: ByColor<&str> = ByColor { black: "TB", white: "TW" };

/// The annotations, arrows and highlighted points of one node.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Markup {
    pub name: String,
    pub annotations: Vec<Annotation>,
    /// Black's lead in the author's estimate (`V`).
    pub value: Option<f32>,
    /// Each arrow points from its first point to its second.
    pub arrows: Vec<[Point; 2]>,
    pub lines: Vec<[Point; 2]>,
    pub selected: Vec<Point>,
    pub dimmed: Vec<Point>,
    /// The part of the board to show. An empty list means the whole board.
    pub visible: Vec<Point>,
    pub territory: ByColor<Vec<Point>>,
}

/// A verdict on the move or on the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Annotation {
    GoodMove,
    VeryGoodMove,
    BadMove,
    VeryBadMove,
    DoubtfulMove,
    InterestingMove,
    GoodForBlack,
    VeryGoodForBlack,
    GoodForWhite,
    VeryGoodForWhite,
    Even,
    Unclear,
    Hotspot,
}

/// Each annotation property, with its normal and its emphasized meaning.
const ANNOTATIONS: [(&str, [Annotation; 2]); 9] = [
    ("TE", [Annotation::GoodMove, Annotation::VeryGoodMove]),
    ("BM", [Annotation::BadMove, Annotation::VeryBadMove]),
    ("DO", [Annotation::DoubtfulMove; 2]),
    ("IT", [Annotation::InterestingMove; 2]),
    ("GB", [Annotation::GoodForBlack, Annotation::VeryGoodForBlack]),
    ("GW", [Annotation::GoodForWhite, Annotation::VeryGoodForWhite]),
    ("DM", [Annotation::Even; 2]),
    ("UC", [Annotation::Unclear; 2]),
    ("HO", [Annotation::Hotspot; 2]),
];

impl Record {
    pub fn markup(&self, id: NodeId) -> Markup {
        let (node, size) = (&self[id], self.size());
        let points = |id: NodeId, name| self[id].points(name, size).collect::<PointSet>();
        // `DD` and `VW` stay in force until a later node sets or clears them.
        let inherited = |name| {
            let mut ancestors = std::iter::successors(Some(id), |&id| self.parent(id));
            ancestors.find(|&id| self[id].has(name)).map(|id| points(id, name)).unwrap_or_default()
        };
        let ends = |pair: &str| {
            let (from, to) = pair.split_once(':')?;
            Some([value::parse_point(from, size)?, value::parse_point(to, size)?])
                .filter(|[from, to]| from != to)
        };
        let pairs = |name| node.values(name).filter_map(ends).take(size.area()).collect();
        let annotation = |(name, kinds): (&str, [Annotation; 2])| {
            Some(kinds[usize::from(node.text(name)?.trim() == "2")])
        };
        Markup {
            name: node.name(),
            annotations: ANNOTATIONS.into_iter().filter_map(annotation).collect(),
            value: node.text("V").and_then(|text| value::parse_real(&text)).map(|lead| lead as f32),
            arrows: pairs("AR"),
            lines: pairs("LN"),
            selected: points(id, "SL").iter().collect(),
            dimmed: inherited("DD").iter().collect(),
            visible: inherited("VW").iter().collect(),
            territory: ByColor::from_fn(|color| points(id, TERRITORY[color]).iter().collect()),
        }
    }

    /// The comment on the whole game (`GC`), or an empty string.
    pub fn game_comment(&self) -> String {
        self[Record::ROOT].multiline_text("GC")
    }

    /// The chains inside the opponent's marked territory, or `None` if the node marks no territory.
    /// `board` is the board at that node.
    pub fn recorded_dead(&self, id: NodeId, board: &Board) -> Option<PointSet> {
        let node = &self[id];
        Color::BOTH.into_iter().find(|&color| node.has(TERRITORY[color]))?;
        let mut dead = PointSet::new();
        for color in Color::BOTH {
            for point in node.points(TERRITORY[color], self.size()) {
                if board.stone(point) == Some(!color) && !dead.contains(point) {
                    dead.extend(board.chain(point));
                }
            }
        }
        Some(dead)
    }
}
