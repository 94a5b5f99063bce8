//! Copies of a record's trees: one problem out of a file, and a problem turned round.

use dipan_record::{Node, NodeId, Record};
use dipan_rules::{Board, Color, Move, Point, Position, Size};

use super::{ANSWERS, ENDING, LAST_ASKED, RIGHT_ANSWER, TASK};

const SETUP: [&str; 3] = ["AB", "AW", "AE"];
/// What a node says beside its move and its marks.
const WORDS: [&str; 13] =
    ["C", "N", "GN", "GB", "GW", "WV", "TE", "BM", TASK, ENDING, LAST_ASKED, ANSWERS, RIGHT_ANSWER];

/// One of the sixteen ways to turn and mirror a board, and to swap its colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(u8);

impl Turn {
    pub const COUNT: u8 = 16;

    /// Any number will do. Those below 8 keep the colours.
    pub fn new(number: u64) -> Turn {
        Turn((number % u64::from(Turn::COUNT)) as u8)
    }

    pub(crate) fn keeping_colors(self) -> Turn {
        Turn(self.0 & 7)
    }

    fn size(self, size: Size) -> Size {
        Size::new(size.rows(), size.columns()).ok().filter(|_| self.0 & 4 != 0).unwrap_or(size)
    }

    pub fn point(self, size: Size, at: Point) -> Point {
        let x = if self.0 & 1 != 0 { size.columns() - 1 - at.x() } else { at.x() };
        let y = if self.0 & 2 != 0 { size.rows() - 1 - at.y() } else { at.y() };
        let (x, y) = if self.0 & 4 != 0 { (y, x) } else { (x, y) };
        self.size(size).point(x, y).unwrap_or(at)
    }

    fn color(self, color: Color) -> Color {
        if self.0 & 8 != 0 { !color } else { color }
    }

    pub fn board(self, board: &Board) -> Board {
        let mut stones = dipan_rules::Grid::filled(None);
        for (at, color) in board.stones() {
            stones[self.point(board.size(), at)] = Some(self.color(color));
        }
        Board::from_fn(self.size(board.size()), |at| stones[at])
    }

    /// Adds what `from` says to `to`.
    fn carry(self, size: Size, from: &Node, to: &mut Node) {
        if let Some((color, played)) = from.played() {
            let point = played.point().map(|at| self.point(size, at));
            to.set_played(self.color(color), Move::from(point));
        }
        for (at, mark) in from.marks(size) {
            to.set_mark(self.size(size), self.point(size, at), Some(&mark));
        }
        for name in WORDS {
            let Some(text) = from.text(name) else { continue };
            let earlier = to.text(name).filter(|it| name == "C" && !it.is_empty());
            let name = match (name, self.0 & 8 != 0) {
                ("GB", true) => "GW",
                ("GW", true) => "GB",
                _ => name,
            };
            to.set_text(name, &earlier.map_or(text.clone(), |it| format!("{it}\n{text}")));
        }
    }
}

pub(super) fn has_setup(record: &Record, id: NodeId) -> bool {
    SETUP.iter().any(|name| record[id].text(name).is_some())
}

/// Where the problem begins that a node is part of.
pub(super) fn start_of(record: &Record, node: NodeId) -> NodeId {
    let path = record.path_to(node);
    let set_up = path.iter().rfind(|&&id| has_setup(record, id) && record[id].played().is_none());
    let is_handicap = |id: &&NodeId| **id == Record::ROOT && record.rules().handicap > 0;
    let first_fork = || path.iter().find(|&&id| record.children(id).len() > 1);
    *set_up.filter(|it| !is_handicap(it)).or_else(first_fork).unwrap_or(&Record::ROOT)
}

/// The first move after `id`, unless stones are set up before it.
pub(super) fn first_move(record: &Record, id: NodeId) -> Option<(Color, Move)> {
    let mut waiting = vec![id];
    while let Some(id) = waiting.pop() {
        let children = record.children(id).iter().rev().filter(|&&it| !has_setup(record, it));
        if let Some(played) = children.clone().rev().find_map(|&it| record[it].played()) {
            return Some(played);
        }
        waiting.extend(children);
    }
    None
}

/// The position at `start` as a root, and the moves that follow it. What a node without a move says
/// goes to the next move, or at the end of a line to the last.
pub(super) fn branch(record: &Record, start: NodeId, turn: Turn) -> Record {
    let (size, position) = (record.size(), record.position_at(start));
    let to_move = first_move(record, start).map_or(position.to_move(), |(color, _)| color);
    let position =
        Position::from_board(turn.board(position.board()), position.rules(), turn.color(to_move));
    let mut copy = Record::of_position(&position);

    turn.carry(size, &without_move(size, &record[start]), &mut copy[Record::ROOT]);
    let mut waiting = vec![(start, Record::ROOT, Node::default())];
    while let Some((from, to, said)) = waiting.pop() {
        let is_end = record.children(from).is_empty();
        if is_end && to != Record::ROOT {
            Turn::default().carry(turn.size(size), &said, &mut copy[to]);
        }
        let mut next = Vec::new();
        for &child in record.children(from).iter().filter(|&&it| !has_setup(record, it)) {
            let mut node = said.clone();
            turn.carry(size, &record[child], &mut node);
            next.push(match node.played() {
                Some(_) => (child, copy.add(to, node), Node::default()),
                None => (child, to, node),
            });
        }
        waiting.extend(next.into_iter().rev());
    }
    copy
}

/// A problem's first node may hold the move that led to it.
fn without_move(size: Size, node: &Node) -> Node {
    let mut bare = Node::default();
    node.marks(size).into_iter().for_each(|(at, mark)| bare.set_mark(size, at, Some(&mark)));
    for name in WORDS {
        node.text(name).into_iter().for_each(|text| bare.set_text(name, &text));
    }
    bare
}
