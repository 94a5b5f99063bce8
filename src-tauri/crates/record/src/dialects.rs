//! Rewrites what servers and publishers put in the root into standard SGF, and says so each time.

use dipan_rules::{Color, Outcome};

use crate::problem::{Warnings, excerpt};
use crate::{Record, Warning, words};

impl Record {
    pub(crate) fn translate_dialects(&mut self, warnings: &mut Warnings) {
        // What Dipan wrote means what it says, even a komi of 3.75.
        if self.info("AP").is_some_and(|program| program.starts_with("Dipan:")) {
            return;
        }
        let komi =
            self.info("KM").map(|text| ("KM", text)).or(self.info("KO").map(|it| ("KO", it)));
        if let Some((property, text)) = komi
            && let Some(points) = Record::meant_komi(property, &text)
        {
            self[Record::ROOT].set_text("KM", &points.to_string());
            warnings.add(|| interpreted(property, &text, format!("KM[{points}]")));
            // Or the next reading would translate it once more.
            if Record::meant_komi("KM", &points.to_string()).is_some() {
                self[Record::ROOT].set_text("AP", concat!("Dipan:", env!("CARGO_PKG_VERSION")));
            }
        }
        if let Some(text) = self.info("RE").filter(|text| Outcome::parse(text).is_none())
            && let Some(outcome) = words::outcome(&text)
        {
            self.set_outcome(Some(outcome));
            warnings.add(|| interpreted("RE", &text, format!("RE[{outcome}]")));
        }
        self.add_implied_handicap(warnings);
    }

    /// `None` where the text is a plain komi, or none at all.
    fn meant_komi(property: &str, text: &str) -> Option<f32> {
        let Ok(number) = text.replace(',', ".").parse::<f32>() else {
            // A sign or "reverse" in the words would be lost, so those are left to the warning.
            return words::points(text).filter(|_| !text.contains(['-', '逆', '역']));
        };
        // Fox writes hundredths, and a Chinese komi is often in stones, which are two points.
        let is_hundredths = (200.0..1000.0).contains(&number) && number % 25.0 == 0.0;
        let amount = if is_hundredths { number / 100.0 } else { number };
        let is_stones = (2.0..4.0).contains(&amount) && amount % 0.5 == 0.25;
        let points = if is_stones { 2.0 * amount } else { amount };
        (points != number || property != "KM").then_some(points)
    }

    /// `HA` without stones, and White moving first, means stones on the star points.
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

fn interpreted(property: &str, value: &str, meaning: String) -> Warning {
    Warning::Interpreted { property: property.to_owned(), value: excerpt(value), meaning }
}
