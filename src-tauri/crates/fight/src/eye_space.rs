//! What some stones have to live with, judged by their shape alone.

use dipan_rules::{Board, Color, PointSet};

use crate::eye::{Eye, EyeKind};
use crate::intuition::Intuition;
use crate::rooms::Rooms;

/// The eyes of some stones, and their room for more.
#[derive(Clone, Debug, PartialEq)]
pub struct EyeSpace {
    pub eyes: Vec<Eye>,
    /// The empty points that the stones can reach without touching the opponent.
    pub free_points: PointSet,
    pub is_shut_in: bool,
}

impl EyeSpace {
    /// Those of the `stones` that are no longer on the board are left out.
    pub fn of(board: &Board, color: Color, stones: &PointSet) -> EyeSpace {
        let rooms = Rooms::of(board, &Intuition::NONE);
        let stones = rooms.chains(&stones.filter(|stone| board.stone(stone) == Some(color)));
        let room = stones.iter().fold(PointSet::new(), |all, stone| &all | rooms.room(stone));
        EyeSpace {
            eyes: Eye::all_beside(board, &stones, &room, color),
            free_points: room.filter(|point| board.is_empty(point)),
            is_shut_in: stones.iter().all(|stone| rooms.is_shut_in(stone)),
        }
    }

    pub fn count(&self, kind: EyeKind) -> usize {
        self.eyes.iter().filter(|eye| eye.kind == kind).count()
    }

    /// The number of eyes that cannot be made false. A big eye counts as one.
    pub fn whole_eyes(&self) -> usize {
        self.count(EyeKind::Real) + self.count(EyeKind::Big)
    }
}
