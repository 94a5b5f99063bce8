//! Checks a move's loss against how the game went on.
//!
//! Where the players read better than the network, about half of what it calls a blunder is its own
//! misreading. The lead then comes back within a few moves, or had only just jumped.

use dipan_rules::Color;

/// The lead before a move is the lowest of this many positions.
const POSITIONS_BEFORE: usize = 3;
/// The lead after a move is the highest of this many positions.
const POSITIONS_AFTER: usize = 15;
/// Only this share of a drop in the lead counts if the game ends too soon to confirm it.
const UNCONFIRMED_LOSS_WEIGHT: f32 = 0.5;

/// Tells by how many points the mover's lead stays lower than it was before the move.
/// `black_leads[index]` is the lead just before the move.
pub(super) fn lasting_loss(black_leads: &[f32], index: usize, mover: Color) -> f32 {
    let (before, after) = black_leads.split_at(index + 1);
    let lead = |black_lead: &f32| mover.sign() * black_lead;
    let lowest = before.iter().rev().take(POSITIONS_BEFORE).map(lead).fold(f32::INFINITY, f32::min);
    let drop =
        lowest - after.iter().take(POSITIONS_AFTER).map(lead).fold(f32::NEG_INFINITY, f32::max);
    if after.len() < POSITIONS_AFTER { UNCONFIRMED_LOSS_WEIGHT * drop } else { drop }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_drop_that_lasts_counts() {
        let loss = |leads: [f32; 6]| {
            lasting_loss(&[&leads[..], &[leads[5]; POSITIONS_AFTER]].concat(), 2, Color::White)
        };
        assert_eq!(loss([0.0, 1.0, 0.0, 9.0, 8.0, 9.0]), 7.0);
        assert_eq!(loss([0.0, 0.0, 0.0, 9.0, 9.0, 0.0]), 0.0, "it came back");
        assert_eq!(loss([0.0, 0.0, -9.0, 0.0, 0.0, 0.0]), 0.0, "it had only just jumped");
        assert_eq!(lasting_loss(&[0.0, 8.0], 0, Color::White), 4.0, "the game ended");
    }
}
