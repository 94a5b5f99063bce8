//! The teaching marks: liberties, eyes and ladders.

use dipan_engine::is_eye;
use dipan_rules::{Board, LadderReader, Life, Point};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Teaching {
    /// The number of the chain on each point, counted from 1. An empty point has 0.
    chains: Vec<u16>,
    /// The number of liberties of each chain.
    liberties: Vec<usize>,
    /// The eyes of the stones that are not dead.
    eyes: Vec<EyeMark>,
    ladders: Vec<Ladder>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
struct EyeMark {
    point: Point,
    is_real: bool,
}

/// A chain that could be chased in a ladder, named by one of its stones.
#[derive(Clone, Copy, Debug, Serialize, TS)]
struct Ladder {
    stone: Point,
    is_caught: bool,
}

impl Teaching {
    pub(super) fn of(board: &Board, is_dead: impl Fn(Point) -> bool) -> Teaching {
        let mut heads = Vec::new();
        let number = |at| {
            let Some(head) = board.stone(at).map(|_| board.head(at)) else { return 0 };
            let known = heads.iter().position(|&other| other == head);
            heads.extend(known.is_none().then_some(head));
            known.map_or(heads.len(), |index| index + 1) as u16
        };
        let chains = board.size().points().map(number).collect();
        let eye = |at: Point| {
            let mut walls = at
                .neighbors()
                .into_iter()
                .filter(|&by| board.contains(by))
                .map(|by| board.stone(by));
            let color = walls
                .next()?
                .filter(|&first| board.is_empty(at) && walls.all(|wall| wall == Some(first)))?;
            let is_dead = at.neighbors().into_iter().any(|by| board.contains(by) && is_dead(by));
            (!is_dead).then(|| EyeMark { point: at, is_real: is_eye(board, color, at) })
        };
        let (mut ladders, life) = (LadderReader::default(), Life::of(board));
        let ladder = |&head: &Point| match board.liberty_count(head) {
            _ if life.owner(head) == board.stone(head) => None,
            1 => Some(Ladder { stone: head, is_caught: ladders.is_caught(board, head) }),
            2 => Some(Ladder {
                stone: head,
                is_caught: !ladders.catching_moves(board, head).is_empty(),
            }),
            _ => None,
        };
        Teaching {
            chains,
            liberties: heads.iter().map(|&head| board.liberty_count(head)).collect(),
            eyes: board.size().points().filter_map(eye).collect(),
            ladders: heads.iter().filter_map(ladder).collect(),
        }
    }
}
