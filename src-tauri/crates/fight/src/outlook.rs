//! Checks what a search expects of some stones against the solver's reading.

use dipan_net::Network;
use dipan_rules::{Point, PointSet, Position};

use crate::answer::{inquiry_if_readable, judged_fate};
use crate::budget::Budget;
use crate::fate::{Certainty, Fate};
use crate::inquiry::Inquiry;
use crate::intuition::Intuition;
use crate::rooms::Rooms;
use crate::stake::Stake;

/// What becomes of some stones if the side to move plays first.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// A seki counts as life.
    pub fate: Fate,
    pub certainty: Certainty,
    /// The chain that was asked about, and the stones that share its fate.
    pub stones: PointSet,
}

impl Outlook {
    /// `expected` is how a search thinks that the stone fares, from −1 for dead to 1 for alive.
    /// Returns `None` for an empty point, or if the fate is in doubt.
    pub fn of(
        network: &Network,
        position: &Position,
        stone: Point,
        expected: f32,
        mut budget: Budget,
    ) -> Option<Outlook> {
        let (board, first) = (position.board(), position.to_move());
        let rooms = Rooms::of(board, &Intuition::of(network, board));
        let stake = Stake::of_stone(&rooms, stone)?;
        let mut inquiry = inquiry_if_readable(&rooms, &stake, stone, first);
        if let Some(inquiry) = &mut inquiry {
            inquiry.readings[!first].weight = 0.0;
        }
        Inquiry::pursue(inquiry.as_mut_slice(), &mut budget, 1.0, |_| 1.0);
        let (fate, certainty) = judged_fate(inquiry.as_ref(), first, Some(expected))?;
        Some(Outlook { fate, certainty, stones: stake.stones })
    }
}
