//! Komi that is written in hundredths, in stones or in words, or that is left out.

use dipan_rules::Scoring;

use crate::error::Warnings;
use crate::{Record, Warning, value, words};

/// Chinese records count in stones (子), each of which is two points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Points,
    Stones,
}

impl Record {
    /// Puts the komi into `KM` in points, and returns the unit that the file had it in.
    pub(super) fn translate_komi(&mut self, is_from_fox: bool, warnings: &mut Warnings) -> Unit {
        let Some((property, text, (amount, unit))) = self.nonstandard_komi(is_from_fox) else {
            return Unit::Points;
        };
        let points = if unit == Unit::Stones { 2.0 * amount } else { amount };
        self[Record::ROOT].set_text("KM", &points.to_string());
        warnings.add(|| Warning::interpreted(property, &text, format!("KM[{points}]")));
        // Marking the file as Dipan's keeps the next reading from converting the komi again.
        if self.nonstandard_komi(is_from_fox).is_some() {
            self[Record::ROOT].set_text("AP", concat!("Dipan:", env!("CARGO_PKG_VERSION")));
        }
        unit
    }

    /// The property that gives the komi, its text and its meaning, unless that is a standard `KM`.
    fn nonstandard_komi(&self, is_from_fox: bool) -> Option<(&'static str, String, (f32, Unit))> {
        let written = ["KM", "KO"].into_iter().find_map(|name| Some((name, self.root_text(name)?)));
        let Some((property, text)) = written else {
            return ["EV", "GN"].into_iter().find_map(|name| {
                let title = self.root_text(name)?;
                let points = words::komi_in_title(&title)?;
                Some((name, title, (points, Unit::Points)))
            });
        };
        let Some(number) = value::parse_real(&text).map(|number| number as f32) else {
            // Parsing words would lose a minus sign or "reverse", so such a komi only gets a warning.
            let points =
                words::parse_points(&text).filter(|_| !text.contains(['-', '逆', '역']))?;
            return Some((property, text, (points, Unit::Points)));
        };
        // An editor replaces `AP`, but keeps the two properties of Fox's clock.
        let is_from_fox =
            is_from_fox || ["TC", "TT"].iter().all(|name| self.root_text(name).is_some());
        let meaning = if number == 0.0 {
            (self.komi_implied_despite_zero(is_from_fox).unwrap_or(0.0), Unit::Points)
        } else {
            self.komi_amount_and_unit(number, is_from_fox)
        };
        (meaning != (number, Unit::Points) || property != "KM").then_some((property, text, meaning))
    }

    /// Fox writes `KM[0]` for the usual komi of Japanese rules. A margin shows whether there was a
    /// komi, since only a komi brings in a half point.
    fn komi_implied_despite_zero(&self, is_from_fox: bool) -> Option<f32> {
        let rules = self.rules();
        let has_handicap = self.root_text("HA").is_some_and(|stones| stones != "0");
        let has_komi = match self.winner_and_margin() {
            Some((_, points)) => points.fract() == 0.5,
            None => is_from_fox && !has_handicap && self.named_rules().is_some(),
        };
        (has_komi && rules.scoring == Scoring::Territory)
            .then(|| rules.usual_komi(has_handicap).points())
    }

    /// A komi of 200 or more is in hundredths, and so is any of Fox's. It is in stones if it has a
    /// quarter, or if it is in hundredths under Chinese rules.
    fn komi_amount_and_unit(&self, number: f32, is_from_fox: bool) -> (f32, Unit) {
        let least_hundredths = if is_from_fox { -175.0 } else { 200.0 };
        let is_hundredths = (least_hundredths..1000.0).contains(&number) && number % 25.0 == 0.0;
        let amount = if is_hundredths { number / 100.0 } else { number };
        let is_by_area = self.named_rules().is_some_and(|rules| rules.scoring == Scoring::Area);
        let is_stones = (2.0..=4.0).contains(&amount)
            && (amount % 0.5 == 0.25 || (is_hundredths && is_by_area));
        (amount, if is_stones { Unit::Stones } else { Unit::Points })
    }
}
