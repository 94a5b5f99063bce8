//! Whether two chains can be cut apart, and where.

use dipan_rules::{Board, Point, PointSet};

use crate::fate::Fate;
use crate::fight::Width;
use crate::proofs::Proofs;
use crate::rooms::links;
use crate::stake::{Aim, Stake};

/// A link that takes longer to read is none that a player could be shown.
const MOST_POSITIONS: u64 = 1500;

/// What is proved about two chains of one colour, without a ko.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// They cannot be cut apart, even if the opponent plays first.
    Secure,
    /// Whoever plays first decides.
    Cuttable { linking_points: PointSet, cutting_points: PointSet },
    /// They cannot be joined, even if their side plays first.
    Cut,
}

impl Link {
    /// Returns `None` if the stones differ in colour, if a ko decides, or if nothing is proved.
    pub fn between(board: &Board, one: Point, other: Point) -> Option<Link> {
        let stake = Stake::of_chains(board, &[one, other], Aim::Link)?;
        let mut proofs =
            Proofs::new(board, !stake.defender, &stake, Width::Narrow, MOST_POSITIONS)?;
        let (cutting, linking) = (proofs.start(), proofs.start().after_pass());
        if proofs.fate(&cutting)? == Fate::Lives {
            return Some(Link::Secure);
        }
        if proofs.fate(&linking)? == Fate::Dies {
            return Some(Link::Cut);
        }
        let mut points = |start, fate| {
            let moves = proofs.moves(start).into_iter();
            let right = moves.filter(|(_, next)| proofs.fate(next) == Some(fate));
            Some(right.flat_map(|(played, _)| played.point()).collect::<PointSet>())
                .filter(|points| !points.is_empty())
        };
        Some(Link::Cuttable {
            linking_points: points(&linking, Fate::Lives)?,
            cutting_points: points(&cutting, Fate::Dies)?,
        })
    }
}

/// The stones that are joined to this one by their shape: solidly, diagonally, by a bamboo joint
/// or by a tiger's mouth. There are none for an empty point.
pub fn linked_stones(board: &Board, stone: Point) -> PointSet {
    let Some(color) = board.stone(stone) else { return PointSet::new() };
    let (links, is_own) = (links(board, color), |point| board.stone(point) == Some(color));
    PointSet::flood(stone, |point| is_own(point) || links.contains(point)).filter(is_own)
}
