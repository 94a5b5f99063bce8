//! The options in which rules differ, and the presets that combine them.

use std::hash::{Hash, Hasher};

use serde::Serialize;
use ts_rs::TS;

use crate::Komi;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// A side scores its living stones and the points that they surround.
    Area,
    /// A side scores the points that it surrounds and its prisoners.
    Territory,
}

/// Which repetitions are illegal, besides retaking a ko at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KoRule {
    Simple,
    /// No board position may repeat.
    Positional,
    /// No board position may repeat with the same side to move.
    Situational,
}

/// The points that White gets for Black's handicap stones, which add to Black's area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Compensation {
    None,
    EachStone,
    AllButOne,
}

/// The rules of a game, with its komi and handicap.
///
/// As text and in JSON the rules are only their name, such as `aga`. A name stands for an even game
/// with the usual komi, so komi and handicap must be stored separately.
#[derive(Clone, Copy, Debug, PartialEq, TS)]
#[ts(as = "String")]
pub struct Rules {
    /// The name that SGF's `RU` gives a preset. Other combinations have none.
    pub sgf_name: Option<&'static str>,
    pub scoring: Scoring,
    pub ko: KoRule,
    /// A chain of two or more stones may fill its own last liberty. A lone stone never may.
    pub allows_suicide: bool,
    /// A pass hands the other side a prisoner.
    pub has_pass_stones: bool,
    pub compensation: Compensation,
    pub black_wins_ties: bool,
    pub komi: Komi,
    /// Black's handicap stones: none, or at least two.
    pub handicap: usize,
}

impl Rules {
    pub const CHINESE: Rules = Rules {
        sgf_name: Some("Chinese"),
        scoring: Scoring::Area,
        ko: KoRule::Positional,
        allows_suicide: false,
        has_pass_stones: false,
        compensation: Compensation::EachStone,
        black_wins_ties: false,
        komi: Komi::from_halves(15),
        handicap: 0,
    };
    pub const JAPANESE: Rules = Rules {
        sgf_name: Some("Japanese"),
        scoring: Scoring::Territory,
        ko: KoRule::Simple,
        compensation: Compensation::None,
        komi: Komi::from_halves(13),
        ..Rules::CHINESE
    };
    pub const KOREAN: Rules = Rules { sgf_name: Some("Korean"), ..Rules::JAPANESE };
    /// The American rules, which Britain and France use too.
    pub const AGA: Rules = Rules {
        sgf_name: Some("AGA"),
        ko: KoRule::Situational,
        has_pass_stones: true,
        compensation: Compensation::AllButOne,
        ..Rules::CHINESE
    };
    pub const TROMP_TAYLOR: Rules = Rules {
        sgf_name: Some("Tromp-Taylor"),
        allows_suicide: true,
        compensation: Compensation::None,
        ..Rules::CHINESE
    };
    pub const NEW_ZEALAND: Rules = Rules {
        sgf_name: Some("NZ"),
        ko: KoRule::Situational,
        komi: Komi::from_halves(14),
        ..Rules::TROMP_TAYLOR
    };
    pub const ING: Rules = Rules {
        sgf_name: Some("GOE"),
        black_wins_ties: true,
        komi: Komi::from_halves(16),
        ..Rules::TROMP_TAYLOR
    };
    pub const PRESETS: [Rules; 7] = [
        Rules::CHINESE,
        Rules::JAPANESE,
        Rules::KOREAN,
        Rules::AGA,
        Rules::NEW_ZEALAND,
        Rules::ING,
        Rules::TROMP_TAYLOR,
    ];

    pub fn guess_from_komi(komi: Komi) -> Rules {
        let preset = if komi == Rules::CHINESE.komi { Rules::CHINESE } else { Rules::JAPANESE };
        Rules { komi, ..preset }
    }

    /// These rules, for an even game with their usual komi.
    pub fn for_even_game(self) -> Rules {
        let preset = Rules::PRESETS.into_iter().find(|preset| preset.sgf_name == self.sgf_name);
        Rules { komi: preset.unwrap_or(self.scoring.usual_rules()).komi, handicap: 0, ..self }
    }

    /// These rules, with the komi and the handicap of another game.
    pub fn with_komi_and_handicap_of(self, game: Rules) -> Rules {
        Rules { komi: game.komi, handicap: game.handicap, ..self }
    }

    /// The customary komi. In a handicap game, even one without stones, it is 0.5.
    pub fn usual_komi(self, with_handicap: bool) -> Komi {
        if with_handicap { Komi::from_halves(1) } else { self.for_even_game().komi }
    }

    /// The points that White gets for the handicap stones.
    pub fn handicap_compensation(self) -> usize {
        match self.compensation {
            Compensation::None => 0,
            Compensation::EachStone => self.handicap,
            Compensation::AllButOne => self.handicap.saturating_sub(1),
        }
    }

    /// Whether these rules differ from Chinese or Japanese rules only in name, komi or handicap.
    pub fn are_chinese_or_japanese(self) -> bool {
        let usual = self.scoring.usual_rules().with_komi_and_handicap_of(self);
        Rules { sgf_name: usual.sgf_name, ..self } == usual
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.scoring, self.ko, self.allows_suicide, self.has_pass_stones).hash(hasher);
        (self.compensation, self.black_wins_ties).hash(hasher);
        (self.komi.points().to_bits(), self.handicap).hash(hasher);
    }
}

impl Scoring {
    /// The best-known rules that score this way.
    pub fn usual_rules(self) -> Rules {
        match self {
            Scoring::Area => Rules::CHINESE,
            Scoring::Territory => Rules::JAPANESE,
        }
    }
}
