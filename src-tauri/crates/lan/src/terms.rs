//! What the host of a room decides before the game, and how the protocol writes it.

use dipan_rules::{Komi, Rules, Size, TimeControl};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "TermsFields", try_from = "TermsFields")]
pub struct Terms {
    pub size: Size,
    /// The rules, komi and handicap. Handicap stones go on the star points.
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    /// How many moves each side may ask to take back.
    pub undos: u8,
    pub shows_map: bool,
}

/// The terms as messages and saved games hold them.
#[derive(Serialize, Deserialize)]
struct TermsFields {
    columns: usize,
    rows: usize,
    rules: Rules,
    komi: f32,
    handicap: usize,
    clock: Option<TimeControl>,
    undos: u8,
    shows_map: bool,
}

impl From<Terms> for TermsFields {
    fn from(Terms { size, rules, clock, undos, shows_map }: Terms) -> TermsFields {
        TermsFields {
            columns: size.columns(),
            rows: size.rows(),
            rules,
            komi: rules.komi.points(),
            handicap: rules.handicap,
            clock,
            undos,
            shows_map,
        }
    }
}

impl TryFrom<TermsFields> for Terms {
    type Error = Box<dyn std::error::Error>;

    fn try_from(fields: TermsFields) -> Result<Terms, Self::Error> {
        let TermsFields { columns, rows, rules, komi, handicap, clock, undos, shows_map } = fields;
        let rules = Rules { komi: Komi::new(komi)?, handicap, ..rules };
        Ok(Terms { size: Size::new(columns, rows)?, rules, clock, undos, shows_map })
    }
}

/// Brings a match that Dipan 0.1.0 stored up to date. Its rules are in `rulebook`, or failing that
/// in the terms' `ruleset`. Returns `None` for any other match.
pub(crate) fn migrate_rules(game: &mut Value) -> Option<()> {
    let rulebook = game.as_object_mut()?.remove("rulebook");
    let terms = game.get_mut("terms")?.as_object_mut()?;
    let ruleset = terms.remove("ruleset")?;
    terms.insert("rules".to_owned(), rulebook.unwrap_or(ruleset));
    Some(())
}
