//! A position in a search, with the ko threats that are left.

use dipan_rules::ByColor;
use dipan_rules::Color;

use super::bits::Bits;

/// How often the side with the ko threats may retake at once. Without a limit, a stone beside a
/// false eye could be taken back for ever, and would pass for a ko.
pub(crate) const KO_THREATS: i8 = 2;
/// A line of this many moves counts as endless. The longest ladder is shorter.
pub(crate) const MAX_DEPTH: usize = 120;

/// A point of the window, or `None` for a pass.
pub(crate) type Play = Option<u16>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State<const WORDS: usize> {
    pub(crate) stones: ByColor<Bits<WORDS>>,
    /// The stones at stake that have not been captured.
    pub(crate) targets: Bits<WORDS>,
    pub(crate) to_move: Color,
    /// The side to move needs a ko threat to play here.
    pub(crate) ko: Option<u16>,
    /// How often the defender may still retake a ko at once. If negative, the attacker may.
    pub(crate) defender_threats: i8,
    /// Whoever first retakes a ko at once gets the ko threats. Only the estimator plays so.
    pub(crate) is_ko_unclaimed: bool,
    /// The attacker has just passed, to ask whether the defender has anything left to do.
    pub(crate) attacker_waits: bool,
    /// A seki counts as the attacker's win.
    pub(crate) needs_eyes: bool,
}

impl<const WORDS: usize> State<WORDS> {
    /// Whether a pass would leave a seki, which loses for a defender that needs eyes.
    pub(crate) fn ends_by_pass(&self) -> bool {
        self.attacker_waits && self.needs_eyes
    }

    /// A hash of everything but the ko threats.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product as u64 ^ (product >> 64) as u64).wrapping_add(0x6a09_e667_f3bc_c908)
        };
        let flags = u64::from(self.ko.map_or(0, |ko| ko + 1)) << 4
            | u64::from(self.is_ko_unclaimed) << 3
            | (self.to_move as u64) << 2
            | u64::from(self.attacker_waits) << 1
            | u64::from(self.needs_eyes);
        // The sets are hashed apart, so that the processor can work on all three at once.
        let sets = [self.stones.black, self.stones.white, self.targets];
        let hashes = sets.map(|set| set.0.into_iter().fold(0xbb67_ae85_84ca_a73b, mix));
        hashes.into_iter().fold(mix(0x3c6e_f372_fe94_f82b, flags), mix)
    }
}

/// The stones near a fight, by the liberties of their chains.
#[derive(Clone, Copy, Default)]
pub(crate) struct Liberties<const WORDS: usize> {
    pub(crate) one: Bits<WORDS>,
    pub(crate) two: Bits<WORDS>,
    pub(crate) three: Bits<WORDS>,
}
