//! What the root says about the game.

use dipan_rules::{Color, Komi, Outcome, Rulebook, Rules, Ruleset};

use crate::problem::{Warnings, excerpt};
use crate::{Record, Warning};

impl Record {
    /// Komi and handicap are 0 where the record gives none. Without `RU`, a komi of 7.5 means
    /// Chinese rules and any other Japanese.
    pub fn rules(&self) -> Rules {
        let handicap = self.info("HA").and_then(|text| self.parse_handicap(&text));
        let ruleset = self.rulebook().counting();
        Rules { ruleset, komi: self.komi(), handicap: handicap.unwrap_or(0) }
    }

    /// For an unknown name, the nearest.
    pub fn rulebook(&self) -> Rulebook {
        let named = self.info("RU").and_then(|name| Rulebook::nearest(&name));
        named.unwrap_or_else(|| Ruleset::by_komi(self.komi()).into())
    }

    /// The rulebook that `RU` names beyond doubt.
    pub fn named_rulebook(&self) -> Option<Rulebook> {
        self.info("RU")?.parse().ok()
    }

    /// Another name for the same rules stays as it was written.
    pub fn set_rulebook(&mut self, rulebook: Rulebook) {
        if self.named_rulebook() != Some(rulebook) {
            self[Record::ROOT].set_text("RU", &rulebook.title());
        }
    }

    /// The rulebook stays, unless the way of counting changes.
    pub fn set_rules(&mut self, rules: Rules) {
        let kept = Some(self.rulebook()).filter(|it| it.counting() == rules.ruleset);
        self.set_rulebook(kept.unwrap_or(rules.ruleset.into()));
        let root = &mut self[Record::ROOT];
        root.set_text("KM", &rules.komi.to_string());
        match rules.handicap {
            0 => root.remove("HA"),
            stones => root.set_text("HA", &stones.to_string()),
        }
    }

    pub fn player(&self, color: Color) -> Option<String> {
        self.info(player_property(color))
    }

    pub fn set_player(&mut self, color: Color, name: Option<&str>) {
        self.set_info(player_property(color), name);
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::parse(&self.info("RE")?)
    }

    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.set_info("RE", outcome.map(|outcome| outcome.to_string()).as_deref());
    }

    pub(crate) fn check_info(&self, warnings: &mut Warnings) {
        if let Some(text) = self.info("KM").filter(|text| parse_komi(text).is_none()) {
            warnings.add(|| Warning::bad_value("KM", &text));
        }
        if let Some(text) = self.info("HA").filter(|text| self.parse_handicap(text).is_none()) {
            warnings.add(|| Warning::bad_value("HA", &text));
        }
        if let Some(name) = self.info("RU").filter(|name| name.parse::<Rulebook>().is_err()) {
            warnings.add(|| Warning::NearestRules { rules: excerpt(&name) });
        }
    }

    /// A root property as one trimmed line, unless it is blank.
    pub(crate) fn info(&self, name: &str) -> Option<String> {
        let text = self[Record::ROOT].text(name)?;
        let line = text.trim().replace("\r\n", " ").replace(char::is_control, " ");
        Some(line).filter(|line| !line.is_empty())
    }

    pub(crate) fn set_info(&mut self, name: &'static str, text: Option<&str>) {
        match text {
            Some(text) => self[Record::ROOT].set_text(name, text),
            None => self[Record::ROOT].remove(name),
        }
    }

    fn komi(&self) -> Komi {
        self.info("KM").and_then(|text| parse_komi(&text)).unwrap_or_default()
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
