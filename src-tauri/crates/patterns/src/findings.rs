//! The result of a search, and its sums. All colours are the pattern's own.

use std::collections::BTreeMap;
use std::path::Path;

use dipan_rules::{ByColor, Color, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::Hit;

pub struct Findings<'a> {
    /// The number of games on the pattern's board size.
    pub searched: usize,
    /// These are in the order of their files' names.
    pub games: Vec<FoundGame<'a>>,
}

pub struct FoundGame<'a> {
    /// The path from the folder that was searched.
    pub file: &'a Path,
    /// The game's place in its file, from 0.
    pub index: usize,
    pub hit: Hit,
}

/// A point on which the next stone within the pattern was played.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "PatternMove")]
pub struct NextMove {
    pub point: Point,
    pub games: usize,
    /// In how many of those games each side played it, and how many each side won.
    pub by: ByColor<usize>,
    pub wins: ByColor<usize>,
}

impl Findings<'_> {
    pub fn wins(&self) -> ByColor<usize> {
        let wins =
            |color: Color| self.games.iter().filter(|game| game.hit.winner == Some(color)).count();
        ByColor::from_fn(wins)
    }

    /// Lists what was played next, the commonest first.
    pub fn next_moves(&self) -> Vec<NextMove> {
        let mut by_point = BTreeMap::new();
        for (hit, (color, point)) in
            self.games.iter().filter_map(|game| Some((game.hit, game.hit.next?)))
        {
            let none =
                NextMove { point, games: 0, by: ByColor::default(), wins: ByColor::default() };
            let next = by_point.entry(point).or_insert(none);
            next.games += 1;
            next.by[color] += 1;
            if let Some(winner) = hit.winner {
                next.wins[winner] += 1;
            }
        }
        let mut moves: Vec<_> = by_point.into_values().collect();
        moves.sort_by_key(|next| std::cmp::Reverse(next.games));
        moves
    }
}
