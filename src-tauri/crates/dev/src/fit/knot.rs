//! The ranks whose trust in a network is fitted. Those between them are interpolated.

use std::sync::Arc;

use dipan_engine::{Level, Player, UnknownLevel};
use dipan_net::{Fit, Network, Networks, Trust};

const RANKS: [&str; 6] = ["9k", "5k", "1k", "1d", "3d", "5d"];
const KYU_RANKS: usize = 3;
/// A rank that trusts its network more than this no longer plays like a person.
const MOST_TRUST: f32 = 12.0;
const LEAST_TRUST: f32 = 0.1;

pub(super) struct Knot {
    /// Its place among the ranks, weakest first.
    pub(super) index: usize,
    pub(super) network: Arc<Network>,
}

impl Knot {
    /// Lists all the ranks with Dipan's own network, and then the dan ranks with the `strong` one.
    pub(super) fn all(strong: &Arc<Network>) -> impl Iterator<Item = Knot> {
        let own = (0..RANKS.len())
            .map(|index| Knot { index, network: Networks::built_in().main_network() });
        own.chain((KYU_RANKS..RANKS.len()).map(|index| Knot { index, network: Arc::clone(strong) }))
    }

    pub(super) fn level(&self) -> Result<Level, UnknownLevel> {
        RANKS[self.index].parse()
    }

    pub(super) fn trust<'a>(&self, fit: &'a mut Fit) -> &'a mut Trust {
        match self.network.is_own() {
            true => &mut fit.trust_in_own_network[self.index],
            false => &mut fit.trust_in_strong_network[self.index - KYU_RANKS],
        }
    }
}

/// Also rounds to three decimals, so that the file stays readable.
pub(super) fn within_limits(trust: f32) -> f32 {
    (trust.clamp(LEAST_TRUST, MOST_TRUST) * 1000.0).round() / 1000.0
}

pub(super) fn player(level: Level, fit: &Fit, strong: &Arc<Network>, seed: u32) -> Box<dyn Player> {
    let networks = Networks::built_in();
    let network = level.network(networks, || Arc::clone(strong));
    // The measurements that report on the ranks start at seed 0, so these are other games.
    level.new_player_with_fit(network, &networks.human, fit, u64::MAX - u64::from(seed))
}
