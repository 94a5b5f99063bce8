//! How each rank turns the human model's probabilities into a move: see
//! `docs/internals/opponents.md`.
//!
//! Sampling alone plays below the rank, and more so at strong ranks, since the model blurs what a
//! strong player sees clearly. So the stronger ranks keep closer to its first choice, and consult
//! the network.

use dipan_net::{Fit, Trust};
use dipan_rules::Size;

use crate::HumanLikeRank;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// The rank that is given to the human model.
    pub(super) kyu: f32,
    /// The power to which the human model's probabilities are raised.
    pub(super) human_exponent: f32,
    /// The power to which the network's probabilities are raised, before the two are multiplied.
    pub(super) network_exponent: f32,
    /// This is added to the log weight of a move far from the last stone. Such moves share their
    /// probability among many points, so sharpening alone would leave too few of them.
    pub(super) tenuki_bonus: f32,
    /// What each point of lead after a move adds to that move's log weight.
    pub(super) lead_weight: f32,
    /// This is subtracted from `lead_weight` on 9×9, and a part of it on larger boards. The model
    /// learnt small boards from a server whose kyu ranks are stronger than the others'.
    small_board_discount: f32,
}

/// The styles of a few ranks, weakest first. The ranks between them are interpolated. From 9 kyu
/// up, the network's say is multiplied by a trust that is fitted to its weights.
#[rustfmt::skip]
const REFERENCE_STYLES: [Style; 10] = [
    Style { kyu: 25.0, human_exponent: 0.78, network_exponent: 0.0,  tenuki_bonus: 0.0, lead_weight: 0.0,  small_board_discount: 0.125 },
    Style { kyu: 21.0, human_exponent: 0.87, network_exponent: 0.0,  tenuki_bonus: 0.0, lead_weight: 0.0,  small_board_discount: 0.097 },
    Style { kyu: 17.0, human_exponent: 0.97, network_exponent: 0.0,  tenuki_bonus: 0.1, lead_weight: 0.0,  small_board_discount: 0.067 },
    Style { kyu: 13.0, human_exponent: 1.15, network_exponent: 0.0,  tenuki_bonus: 0.3, lead_weight: 0.0,  small_board_discount: 0.04 },
    Style { kyu: 9.0,  human_exponent: 1.15, network_exponent: 0.12, tenuki_bonus: 0.5, lead_weight: 0.0,  small_board_discount: 0.0 },
    Style { kyu: 5.0,  human_exponent: 0.95, network_exponent: 0.18, tenuki_bonus: 0.2, lead_weight: 0.22, small_board_discount: 0.0 },
    Style { kyu: 1.0,  human_exponent: 0.8,  network_exponent: 0.8,  tenuki_bonus: 0.6, lead_weight: 0.6,  small_board_discount: 0.0 },
    Style { kyu: 0.0,  human_exponent: 0.8,  network_exponent: 0.8,  tenuki_bonus: 0.6, lead_weight: 0.6,  small_board_discount: 0.0 },
    Style { kyu: -2.0, human_exponent: 0.8,  network_exponent: 0.8,  tenuki_bonus: 0.6, lead_weight: 0.6,  small_board_discount: 0.0 },
    Style { kyu: -4.0, human_exponent: 0.8,  network_exponent: 0.8,  tenuki_bonus: 0.6, lead_weight: 0.6,  small_board_discount: 0.0 },
];

impl Style {
    /// The weakest style, which prefers the worse of a beginner's likely moves.
    pub(crate) const FIRST_DAY: Style = Style {
        kyu: 30.0,
        human_exponent: 0.7,
        network_exponent: 0.0,
        tenuki_bonus: 0.0,
        lead_weight: -0.1,
        small_board_discount: 0.12,
    };

    /// Returns the style of a rank on a board of that size.
    pub(crate) fn of(level: HumanLikeRank, trusts: [Trust; 6], size: Size) -> Style {
        let mut knots = REFERENCE_STYLES;
        for (knot, trust) in knots.iter_mut().rev().zip(trusts.into_iter().rev()) {
            let trust = trust.on_19x19 * (trust.on_9x9 / trust.on_19x19).powf(smallness(size));
            knot.network_exponent *= trust;
            knot.lead_weight *= trust;
        }
        let kyu = level.rank().kyu();
        let next = knots.iter().position(|knot| knot.kyu < kyu).unwrap_or(knots.len() - 1).max(1);
        let (weaker, stronger) = (knots[next - 1], knots[next]);
        let share = (weaker.kyu - kyu) / (weaker.kyu - stronger.kyu);
        let between = |from: f32, to: f32| from + share * (to - from);
        Style {
            kyu,
            human_exponent: between(weaker.human_exponent, stronger.human_exponent),
            network_exponent: between(weaker.network_exponent, stronger.network_exponent),
            tenuki_bonus: between(weaker.tenuki_bonus, stronger.tenuki_bonus),
            lead_weight: between(weaker.lead_weight, stronger.lead_weight),
            small_board_discount: between(
                weaker.small_board_discount,
                stronger.small_board_discount,
            ),
        }
    }

    pub(super) fn lead_weight_on(self, size: Size) -> f32 {
        self.lead_weight - self.small_board_discount * smallness(size)
    }
}

/// Returns the trusts of the ranks from 9 kyu up, for a player that has the given kind of network.
pub(crate) fn trusts(fit: &Fit, has_own_network: bool) -> [Trust; 6] {
    let mut trusts = fit.trust_in_own_network;
    if !has_own_network {
        let [_, _, _, of_dan_ranks @ ..] = &mut trusts;
        *of_dan_ranks = fit.trust_in_strong_network;
    }
    trusts
}

/// Says how small a board is, from 0 for 19×19 to 1 for 9×9 and below.
fn smallness(size: Size) -> f32 {
    ((19.0 - (size.area() as f32).sqrt()) / 10.0).clamp(0.0, 1.0)
}
