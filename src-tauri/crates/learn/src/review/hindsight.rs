//! What the game itself says of a move.
//!
//! Where the players read better than the network, about half of what it calls a blunder is its own
//! misreading. The lead then comes back within a few moves, or had only just jumped.

use dipan_rules::Color;

/// The positions that are looked at before a move, and after it.
const BEFORE: usize = 3;
const AFTER: usize = 15;
/// The share of a drop that counts if the game ends before it can be borne out.
const UNPROVEN: f32 = 0.5;

/// By how much the mover's lead stays lower than it was. `black_leads[index]` is just before the move.
pub(super) fn lasting_loss(black_leads: &[f32], index: usize, mover: Color) -> f32 {
    let (before, after) = black_leads.split_at(index + 1);
    let lead = |black_lead: &f32| mover.sign() * black_lead;
    let lowest = before.iter().rev().take(BEFORE).map(lead).fold(f32::INFINITY, f32::min);
    let drop = lowest - after.iter().take(AFTER).map(lead).fold(f32::NEG_INFINITY, f32::max);
    if after.len() < AFTER { UNPROVEN * drop } else { drop }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_drop_that_lasts_counts() {
        let loss = |leads: [f32; 6]| {
            lasting_loss(&[&leads[..], &[leads[5]; AFTER]].concat(), 2, Color::White)
        };
        assert_eq!(loss([0.0, 1.0, 0.0, 9.0, 8.0, 9.0]), 7.0);
        assert_eq!(loss([0.0, 0.0, 0.0, 9.0, 9.0, 0.0]), 0.0, "it came back");
        assert_eq!(loss([0.0, 0.0, -9.0, 0.0, 0.0, 0.0]), 0.0, "it had only just jumped");
        assert_eq!(lasting_loss(&[0.0, 8.0], 0, Color::White), 4.0, "the game ended");
    }
}
