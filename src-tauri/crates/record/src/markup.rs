//! What an author says of a position beside its comment and its marks.

use dipan_rules::{Board, ByColor, Color, Point, PointSet};
use serde::Serialize;
use ts_rs::TS;

use crate::{NodeId, Record, value};

const TERRITORY: ByColor<&str> = ByColor { black: "TB", white: "TW" };

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Markup {
    /// The node's. Empty if it has none.
    pub name: String,
    pub annotations: Vec<Annotation>,
    /// Black's lead as the author puts it.
    pub value: Option<f32>,
    /// From the first point to the second.
    pub arrows: Vec<[Point; 2]>,
    pub lines: Vec<[Point; 2]>,
    pub selected: Vec<Point>,
    pub dimmed: Vec<Point>,
    /// The only points to show. Empty is all of them.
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

/// With what each means plain, and with emphasis.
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
        // These hold until a later node gives them anew, or empty.
        let inherited = |name| {
            let mut back = std::iter::successors(Some(id), |&id| self.parent(id));
            back.find(|&id| self[id].has(name)).map(|id| points(id, name)).unwrap_or_default()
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
            value: node.text("V").and_then(|text| value::parse_real(&text)).map(|it| it as f32),
            arrows: pairs("AR"),
            lines: pairs("LN"),
            selected: points(id, "SL").iter().collect(),
            dimmed: inherited("DD").iter().collect(),
            visible: inherited("VW").iter().collect(),
            territory: ByColor::from_fn(|color| points(id, TERRITORY[color]).iter().collect()),
        }
    }

    /// What is said of the game as a whole. Empty if nothing is.
    pub fn game_comment(&self) -> String {
        self[Record::ROOT].prose("GC")
    }

    /// The chains that stand in the other side's territory, if the node marks any. `board` is its own.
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
