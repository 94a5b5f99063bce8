//! What is drawn on the board beside an explanation.

use dipan_fight::{Eye, EyeSpace};
use dipan_rules::{Board, Point, PointSet};
use serde::Serialize;
use ts_rs::TS;

use super::claim::Claim;
use super::parts::Explanation;

/// The stones that an explanation is about, with their eyes, liberties or cutting point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Drawing {
    pub stones: Vec<Point>,
    pub others: Vec<Point>,
    pub eyes: Vec<Eye>,
    pub liberties: Vec<Point>,
    /// The liberties of the other side in a race.
    pub rivals_liberties: Vec<Point>,
    pub cut: Option<Point>,
}

impl Explanation {
    /// Draws the explanation on `board`, which is the one `before` the move or any after it.
    pub fn drawing(&self, before: &Board, board: &Board) -> Drawing {
        let left = |stones: &[Point]| -> PointSet {
            let is_left = |&stone: &Point| {
                board.stone(stone).is_some() && board.stone(stone) == before.stone(stone)
            };
            stones.iter().copied().filter(is_left).collect()
        };
        let (stones, others) = (left(&self.stones), left(&self.others));
        let says_any = |claims: &[Claim]| claims.iter().any(|&claim| self.says(claim));
        let liberties = |stones: &PointSet, claims: &[Claim]| match stones.iter().next() {
            Some(stone) if says_any(claims) => board.liberties(stone).iter().collect(),
            _ => Vec::new(),
        };
        let owner = stones.iter().next().and_then(|stone| board.stone(stone));
        let space = (owner
            .filter(|_| says_any(&[Claim::OneEye, Claim::NeedsEyes, Claim::Dies, Claim::Lives])))
        .map(|owner| EyeSpace::of(board, owner, &stones));
        let cut = self
            .statements()
            .find(|statement| matches!(statement.claim, Claim::Cuts | Claim::LeavesCut));
        Drawing {
            eyes: space.map(|space| space.eyes).unwrap_or_default(),
            liberties: liberties(
                &stones,
                &[Claim::InAtari, Claim::ShortOfLiberties, Claim::RaceLiberties],
            ),
            rivals_liberties: liberties(&others, &[Claim::RaceLiberties]),
            cut: cut.and_then(|cut| cut.point).filter(|&point| board.is_empty(point)),
            stones: stones.iter().collect(),
            others: others.iter().collect(),
        }
    }
}
