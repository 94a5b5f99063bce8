//! Each set of rules, as the few facts in which they differ. `docs/rules.md` has the sources.

mod katago;
mod names;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::names::UnknownRules;
use crate::{Komi, Ruleset};

/// Which repetitions are barred, beside retaking a ko at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KoRule {
    Simple,
    /// No board may come twice.
    Positional,
    /// No board may come twice with the same side to move.
    Situational,
}

/// What White gets for Black's handicap stones, which are area too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Compensation {
    None,
    EachStone,
    AllButOne,
}

/// A whole set of rules. As text it is an id such as `aga`, or KataGo's string if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String")]
pub struct Rulebook {
    /// As `RU` has it. Skipped, or serde would want to borrow it from the input.
    #[serde(skip)]
    title: Option<&'static str>,
    counting: Ruleset,
    ko: KoRule,
    /// Of two stones or more. That of one stone would be a pass by another name.
    allows_suicide: bool,
    has_pass_stones: bool,
    compensation: Compensation,
    komi_in_halves: u8,
    black_wins_ties: bool,
}

impl Rulebook {
    pub const CHINESE: Rulebook = Rulebook {
        title: Some("Chinese"),
        counting: Ruleset::Chinese,
        ko: KoRule::Positional,
        allows_suicide: false,
        has_pass_stones: false,
        compensation: Compensation::EachStone,
        komi_in_halves: 15,
        black_wins_ties: false,
    };
    pub const JAPANESE: Rulebook = Rulebook {
        title: Some("Japanese"),
        counting: Ruleset::Japanese,
        ko: KoRule::Simple,
        compensation: Compensation::None,
        komi_in_halves: 13,
        ..Rulebook::CHINESE
    };
    pub const KOREAN: Rulebook = Rulebook { title: Some("Korean"), ..Rulebook::JAPANESE };
    /// Also the British and the French rules.
    pub const AGA: Rulebook = Rulebook {
        title: Some("AGA"),
        ko: KoRule::Situational,
        has_pass_stones: true,
        compensation: Compensation::AllButOne,
        ..Rulebook::CHINESE
    };
    pub const TROMP_TAYLOR: Rulebook = Rulebook {
        title: Some("Tromp-Taylor"),
        allows_suicide: true,
        compensation: Compensation::None,
        ..Rulebook::CHINESE
    };
    pub const NEW_ZEALAND: Rulebook = Rulebook {
        title: Some("NZ"),
        ko: KoRule::Situational,
        komi_in_halves: 14,
        ..Rulebook::TROMP_TAYLOR
    };
    pub const ING: Rulebook = Rulebook {
        title: Some("GOE"),
        komi_in_halves: 16,
        black_wins_ties: true,
        ..Rulebook::TROMP_TAYLOR
    };

    /// Those that have a name.
    pub fn all() -> impl Iterator<Item = Rulebook> {
        names::NAMED.iter().map(|named| named.book)
    }

    /// [`Ruleset::Chinese`] for counting by area, and [`Ruleset::Japanese`] by territory.
    pub fn counting(self) -> Ruleset {
        self.counting
    }

    pub fn ko(self) -> KoRule {
        self.ko
    }

    pub fn allows_suicide(self) -> bool {
        self.allows_suicide
    }

    /// Whether a pass hands the other side a prisoner.
    pub fn has_pass_stones(self) -> bool {
        self.has_pass_stones
    }

    /// With a handicap, even one of no stones, it only breaks ties.
    pub fn usual_komi(self, with_handicap: bool) -> Komi {
        Komi::of_halves(if with_handicap { 1 } else { self.komi_in_halves })
    }

    /// What White gets for so many handicap stones.
    pub fn handicap_points(self, stones: usize) -> usize {
        match self.compensation {
            Compensation::None => 0,
            Compensation::EachStone => stones,
            Compensation::AllButOne => stones.saturating_sub(1),
        }
    }

    /// Whether it differs from Chinese or Japanese rules in no more than its name.
    pub fn is_basic(self) -> bool {
        let basic = Rulebook::from(self.counting);
        Rulebook { title: basic.title, ..self } == basic
    }

    pub(crate) fn black_wins_ties(self) -> bool {
        self.black_wins_ties
    }
}

impl From<Ruleset> for Rulebook {
    fn from(ruleset: Ruleset) -> Rulebook {
        match ruleset {
            Ruleset::Chinese => Rulebook::CHINESE,
            Ruleset::Japanese => Rulebook::JAPANESE,
        }
    }
}
