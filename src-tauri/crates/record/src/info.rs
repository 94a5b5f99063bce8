//! The rules, players and result in a record's root.

use dipan_rules::{Color, Komi, Outcome, Rules};

use crate::error::{Warnings, excerpt};
use crate::{Record, Warning};

impl Record {
    /// The game's rules. A missing komi or handicap is 0. An unknown `RU` gives the nearest rules,
    /// and without `RU` they are guessed from the komi.
    pub fn rules(&self) -> Rules {
        let komi = self.root_text("KM").and_then(|text| parse_komi(&text)).unwrap_or_default();
        let handicap =
            self.root_text("HA").and_then(|text| self.parse_handicap(&text)).unwrap_or(0);
        let named = self.root_text("RU").and_then(|name| Rules::nearest(&name));
        Rules { komi, handicap, ..named.unwrap_or(Rules::guess_from_komi(komi)) }
    }

    /// The rules that `RU` names exactly, with their usual komi and no handicap.
    pub fn named_rules(&self) -> Option<Rules> {
        self.root_text("RU")?.parse().ok()
    }

    /// Sets `RU`, `KM` and `HA`. An `RU` that already names these rules is left as written.
    pub fn set_rules(&mut self, rules: Rules) {
        if self.named_rules() != Some(rules.for_even_game()) {
            self[Record::ROOT].set_text("RU", &rules.to_sgf());
        }
        let root = &mut self[Record::ROOT];
        root.set_text("KM", &rules.komi.to_string());
        match rules.handicap {
            0 => root.remove("HA"),
            stones => root.set_text("HA", &stones.to_string()),
        }
    }

    pub fn player(&self, color: Color) -> Option<String> {
        self.root_text(player_property(color))
    }

    pub fn set_player(&mut self, color: Color, name: Option<&str>) {
        self.set_root_text(player_property(color), name);
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::parse(&self.root_text("RE")?)
    }

    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.set_root_text("RE", outcome.map(|outcome| outcome.to_string()).as_deref());
    }

    pub(crate) fn warn_of_bad_rule_properties(&self, warnings: &mut Warnings) {
        if let Some(text) = self.root_text("KM").filter(|text| parse_komi(text).is_none()) {
            warnings.add(|| Warning::bad_value("KM", &text));
        }
        if let Some(text) = self.root_text("HA").filter(|text| self.parse_handicap(text).is_none())
        {
            warnings.add(|| Warning::bad_value("HA", &text));
        }
        if let Some(name) = self.root_text("RU").filter(|name| name.parse::<Rules>().is_err()) {
            warnings.add(|| Warning::NearestRules { rules: excerpt(&name) });
        }
    }

    /// A root property as one trimmed line, unless it is blank.
    pub(crate) fn root_text(&self, name: &str) -> Option<String> {
        let text = self[Record::ROOT].text(name)?;
        let line = text.trim().replace("\r\n", " ").replace(char::is_control, " ");
        Some(line).filter(|line| !line.is_empty())
    }

    pub(crate) fn set_root_text(&mut self, name: &'static str, text: Option<&str>) {
        match text {
            Some(text) => self[Record::ROOT].set_text(name, text),
            None => self[Record::ROOT].remove(name),
        }
    }

    /// `HA[1]` means "no komi", which puts no stone on the board.
    fn parse_handicap(&self, text: &str) -> Option<usize> {
        let stones = text.parse().ok().filter(|&stones| stones < self.size().area())?;
        Some(if stones == 1 { 0 } else { stones })
    }
}

fn player_property(color: Color) -> &'static str {
    match color {
        Color::Black => "PB",
        Color::White => "PW",
    }
}

fn parse_komi(text: &str) -> Option<Komi> {
    Komi::new(text.replace(',', ".").parse().ok()?).ok()
}
