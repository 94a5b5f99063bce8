//! Converts the nonstandard root values of servers and publishers, with a warning for each.

use dipan_rules::{Color, Margin, Outcome, Rules, Scoring};

use crate::error::{Warnings, excerpt};
use crate::{Record, Warning, words};

/// The Fox server adds this as a second `AP` value to its files.
pub(crate) const FOX: &str = "foxwq";

/// A node with one of these holds the game's information.
const MAIN_INFO: [&str; 7] = ["PB", "PW", "RE", "KM", "RU", "HA", "DT"];
const OTHER_INFO: [&str; 16] = [
    "AN", "BR", "BT", "CP", "EV", "GC", "GN", "ON", "OT", "PC", "RO", "SO", "TM", "US", "WR", "WT",
];

impl Record {
    pub(crate) fn translate_dialects(&mut self, warnings: &mut Warnings) {
        self.gather_info();
        // Dipan's own files are taken literally, even with a komi of 3.75.
        if self.info("AP").is_some_and(|program| program.starts_with("Dipan:")) {
            return;
        }
        let is_from_fox = self.move_fox_to_source();
        self.translate_komi(is_from_fox, warnings);
        self.translate_result(is_from_fox, warnings);
        self.add_implied_handicap(warnings);
    }

    /// Moves game information from the main line to the root, since FF[4] allows it in any node.
    fn gather_info(&mut self) {
        let has_main_info = |id: &_| MAIN_INFO.iter().any(|name| self[*id].has(name));
        for id in self.main_line().skip(1).filter(has_main_info).collect::<Vec<_>>() {
            for name in MAIN_INFO.into_iter().chain(OTHER_INFO) {
                if let (None, Some(text)) = (self.info(name), self[id].text(name)) {
                    self[Record::ROOT].set_text(name, &text);
                    self[id].remove(name);
                }
            }
        }
    }

    /// Moves Fox's name from `AP` to `SO`, so that the next reading does not convert the values
    /// again. Returns whether the file is from Fox.
    fn move_fox_to_source(&mut self) -> bool {
        let root = &self[Record::ROOT];
        if !root.values("AP").any(|program| program == FOX) {
            return false;
        }
        let program = root.values("AP").find(|&program| program != FOX).map(str::to_owned);
        let source = self.info("SO").map_or(FOX.to_owned(), |source| format!("{source}, {FOX}"));
        self[Record::ROOT].set_values("AP", program);
        self[Record::ROOT].set_text("SO", &source);
        true
    }

    fn translate_komi(&mut self, is_from_fox: bool, warnings: &mut Warnings) {
        let written = ["KM", "KO"].into_iter().find_map(|name| Some((name, self.info(name)?)));
        let Some((property, text)) = written else { return };
        let fox_points = self.fox_komi(&text).filter(|_| is_from_fox);
        let Some(points) = fox_points.or_else(|| nonstandard_komi(property, &text)) else { return };
        self[Record::ROOT].set_text("KM", &points.to_string());
        warnings.add(|| interpreted_warning(property, &text, format!("KM[{points}]")));
        // Marking the file as Dipan's keeps the next reading from converting the komi again.
        if nonstandard_komi("KM", &points.to_string()).is_some() {
            self[Record::ROOT].set_text("AP", concat!("Dipan:", env!("CARGO_PKG_VERSION")));
        }
    }

    /// Converts Fox's komi to points. Fox writes hundredths of a point, or of a stone under Chinese
    /// rules, and 0 for an even Japanese game.
    fn fox_komi(&self, text: &str) -> Option<f32> {
        let hundredths = text.parse::<i16>().ok().filter(|value| value % 25 == 0)?;
        let (amount, scoring) = (f32::from(hundredths) / 100.0, self.named_rules()?.scoring);
        let is_even = self.info("HA").is_none_or(|stones| stones == "0");
        match scoring {
            Scoring::Territory if hundredths == 0 && is_even => Some(Rules::JAPANESE.komi.points()),
            Scoring::Area if (2.0..=4.0).contains(&amount) => Some(2.0 * amount),
            _ => (hundredths != 0 && amount.abs() < 2.0).then_some(amount),
        }
    }

    fn translate_result(&mut self, is_from_fox: bool, warnings: &mut Warnings) {
        let Some(text) = self.info("RE") else { return };
        let is_in_stones = is_from_fox && self.rules().scoring == Scoring::Area;
        let outcome = match Outcome::parse(&text) {
            Some(Outcome::Win { winner, margin: Margin::Points(stones) }) if is_in_stones => {
                Some(Outcome::Win { winner, margin: Margin::Points(2.0 * stones) })
            }
            Some(_) => None,
            None => words::outcome(&text),
        };
        if let Some(outcome) = outcome {
            self.set_outcome(Some(outcome));
            warnings.add(|| interpreted_warning("RE", &text, format!("RE[{outcome}]")));
        }
    }

    /// Adds the handicap stones if `HA` is given, the board is empty and White moves first.
    fn add_implied_handicap(&mut self, warnings: &mut Warnings) {
        let stones = self.rules().handicap;
        let Some(points) = self.size().handicap_points(stones) else { return };
        let start = self.position_after(0);
        if start.to_move() == Color::White && start.board().stones().next().is_none() {
            self[Record::ROOT].set_points("AB", points);
            warnings.add(|| Warning::ImpliedHandicap { stones });
        }
    }
}

/// A nonstandard komi in points, or `None` if the value is standard or not understood.
fn nonstandard_komi(property: &str, text: &str) -> Option<f32> {
    let Ok(number) = text.replace(',', ".").parse::<f32>() else {
        // Parsing words would lose a minus sign or "reverse", so such a komi only gets a warning.
        return words::points(text).filter(|_| !text.contains(['-', '逆', '역']));
    };
    // A komi of 200 or more is in hundredths. A Chinese one is often in stones of two points.
    let is_hundredths = (200.0..1000.0).contains(&number) && number % 25.0 == 0.0;
    let amount = if is_hundredths { number / 100.0 } else { number };
    let is_stones = (2.0..4.0).contains(&amount) && amount % 0.5 == 0.25;
    let points = if is_stones { 2.0 * amount } else { amount };
    (points != number || property != "KM").then_some(points)
}

fn interpreted_warning(property: &str, value: &str, meaning: String) -> Warning {
    Warning::Interpreted { property: property.to_owned(), value: excerpt(value), meaning }
}
