//! A game, reduced to what a search needs.

use dipan_record::Record;
use dipan_rules::{Board, ByColor, Color, Point, Size};
use serde::{Deserialize, Serialize};

/// A point's slot is its row times this, plus its column.
pub(crate) const ROW_STRIDE: usize = 32;
pub(crate) const SLOTS: usize = ROW_STRIDE * ROW_STRIDE;

/// Every change of the board along a game's main line.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    sides: [u8; 2],
    pub(crate) winner: Option<Color>,
    /// For each colour and row, a bit for each point on which it has ever had a stone.
    pub(crate) ever_held: ByColor<[u32; Size::MAX_SIDE]>,
    pub(crate) changes: Box<[Change]>,
}

/// What one point holds from some step of a game on.
///
/// The first byte has the column and above it the [`content`], the second the row and the [`Role`].
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Change([u8; 2]);

/// A step is a move with its captures, or the stones that one node sets up.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    WithinStep,
    BeginsSetup,
    BeginsMove,
}

impl Trace {
    pub fn of(record: &Record) -> Trace {
        let (mut position, mut changes) = (record.empty_position(), Vec::new());
        let mut ever_held = ByColor::<[u32; Size::MAX_SIDE]>::default();
        let mut held = ever_held;
        for id in record.main_line() {
            let before = position.board().hash();
            record.apply_setup(id, &mut position);
            if position.board().hash() != before {
                note_differences(position.board(), Role::BeginsSetup, &mut held, &mut changes);
            }
            let Some((color, played)) = record[id].played() else { continue };
            let point = played.point().filter(|&at| position.board().is_empty(at));
            let prisoners = position.prisoners();
            position.play_as_recorded(color, played);
            changes.push(Change::new(point, Some(color), Role::BeginsMove));
            if let Some(at) = point {
                held[color][at.y()] |= 1 << at.x();
            }
            if position.prisoners() != prisoners {
                note_differences(position.board(), Role::WithinStep, &mut held, &mut changes);
            }
        }
        for change in &changes {
            let (x, y) = (change.slot() % ROW_STRIDE, change.slot() / ROW_STRIDE);
            if let Some(row) = change.stone().and_then(|color| ever_held[color].get_mut(y)) {
                *row |= 1 << x;
            }
        }
        let winner = record.outcome().and_then(|outcome| outcome.winner());
        Trace { sides: sides_of(record.size()), winner, ever_held, changes: changes.into() }
    }

    pub(crate) fn is_on(&self, size: Size) -> bool {
        self.sides == sides_of(size)
    }
}

fn sides_of(size: Size) -> [u8; 2] {
    [size.columns() as u8, size.rows() as u8]
}

/// Adds a change for each point where the board differs from the stones that were `held`, and
/// brings those up to date. The first change gets the role.
fn note_differences(
    board: &Board,
    mut role: Role,
    held: &mut ByColor<[u32; Size::MAX_SIDE]>,
    changes: &mut Vec<Change>,
) {
    for at in board.size().points() {
        let (bit, now) = (1 << at.x(), board.stone(at));
        let before = Color::BOTH.into_iter().find(|&color| held[color][at.y()] & bit != 0);
        if before != now {
            for color in before.into_iter().chain(now) {
                held[color][at.y()] ^= bit;
            }
            changes.push(Change::new(
                Some(at),
                now,
                std::mem::replace(&mut role, Role::WithinStep),
            ));
        }
    }
}

/// Codes an empty point as 0, a black stone as 1 and a white one as 2.
pub(crate) fn content(stone: Option<Color>) -> u8 {
    stone.map_or(0, |color| 1 + color as u8)
}

impl Change {
    const LINE_BITS: u32 = ROW_STRIDE.ilog2();
    const LINE_MASK: u8 = ROW_STRIDE as u8 - 1;

    /// A pass has no point, and changes a slot that lies outside every board.
    fn new(point: Option<Point>, stone: Option<Color>, role: Role) -> Change {
        let [x, y] = point.map_or([Change::LINE_MASK; 2], |at| [at.x() as u8, at.y() as u8]);
        Change([x | content(stone) << Change::LINE_BITS, y | (role as u8) << Change::LINE_BITS])
    }

    pub(crate) fn slot(self) -> usize {
        let [x, y] = self.0.map(|byte| usize::from(byte & Change::LINE_MASK));
        y * ROW_STRIDE + x
    }

    pub(crate) fn content(self) -> u8 {
        self.0[0] >> Change::LINE_BITS
    }

    pub(crate) fn stone(self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| content(Some(color)) == self.content())
    }

    pub(crate) fn begins_step(self) -> bool {
        self.0[1] >> Change::LINE_BITS != Role::WithinStep as u8
    }

    pub(crate) fn is_move(self) -> bool {
        self.0[1] >> Change::LINE_BITS == Role::BeginsMove as u8
    }
}
