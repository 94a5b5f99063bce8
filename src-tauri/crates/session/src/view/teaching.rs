//! The teaching marks: liberties, eyes and ladders.

use dipan_engine::is_eye;
use dipan_rules::{Board, Ladders, Life, Point};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Teaching {
    /// For each point the number of its chain, from 1, or 0.
    chains: Vec<u16>,
    /// For each chain.
    liberties: Vec<usize>,
    /// Each eye of stones that are not dead, and whether it is a real one.
    eyes: Vec<(Point, bool)>,
    /// A stone of each chain that a ladder could chase, and whether it would be caught.
    ladders: Vec<(Point, bool)>,
}

impl Teaching {
    pub(super) fn of(board: &Board, is_dead: impl Fn(Point) -> bool) -> Teaching {
        let mut heads = Vec::new();
        let number = |at| {
            let Some(head) = board.stone(at).map(|_| board.head(at)) else { return 0 };
            let known = heads.iter().position(|&it| it == head);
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
                .filter(|&first| board.is_empty(at) && walls.all(|it| it == Some(first)))?;
            let is_dead = at.neighbors().into_iter().any(|by| board.contains(by) && is_dead(by));
            (!is_dead).then(|| (at, is_eye(board, color, at)))
        };
        let (mut ladders, life) = (Ladders::default(), Life::of(board));
        let ladder = |&head: &Point| match board.liberty_count(head) {
            _ if life.owner(head) == board.stone(head) => None,
            1 => Some((head, ladders.is_caught(board, head))),
            2 => Some((head, !ladders.catching_moves(board, head).is_empty())),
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
