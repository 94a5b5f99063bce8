//! What the host of a room decides before the game, and how the protocol writes it.

use dipan_rules::{Komi, Rules, Size, TimeControl};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "MatchFields", try_from = "MatchFields")]
pub struct Terms {
    pub size: Size,
    /// The rules, komi and handicap. Handicap stones go on the star points.
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    /// How many moves each side may ask to take back.
    pub undos: u8,
    pub shows_map: bool,
}

/// The two fields of a match that hold its terms, in messages and in saved games.
#[derive(Serialize, Deserialize)]
struct MatchFields {
    terms: TermsField,
    /// The rules' name, unless it is the one in `terms`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rulebook: Option<Rules>,
}

#[derive(Serialize, Deserialize)]
struct TermsField {
    columns: usize,
    rows: usize,
    /// Chinese rules stand for any that score by area, and Japanese rules for the others.
    ruleset: Rules,
    komi: f32,
    handicap: usize,
    clock: Option<TimeControl>,
    undos: u8,
    shows_map: bool,
}

impl From<Terms> for MatchFields {
    fn from(Terms { size, rules, clock, undos, shows_map }: Terms) -> MatchFields {
        let terms = TermsField {
            columns: size.columns(),
            rows: size.rows(),
            ruleset: rules.scoring.usual_rules(),
            komi: rules.komi.points(),
            handicap: rules.handicap,
            clock,
            undos,
            shows_map,
        };
        MatchFields { rulebook: (rules.even() != terms.ruleset).then_some(rules), terms }
    }
}

impl TryFrom<MatchFields> for Terms {
    type Error = Box<dyn std::error::Error>;

    fn try_from(MatchFields { terms, rulebook }: MatchFields) -> Result<Terms, Self::Error> {
        let TermsField { columns, rows, ruleset, komi, handicap, clock, undos, shows_map } = terms;
        let rules = Rules { komi: Komi::new(komi)?, handicap, ..rulebook.unwrap_or(ruleset) };
        Ok(Terms { size: Size::new(columns, rows)?, rules, clock, undos, shows_map })
    }
}
