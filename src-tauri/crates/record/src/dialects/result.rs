//! Results that are written in words, in stones or as a server's code.

use dipan_rules::{Color, Margin, Outcome};

use crate::error::Warnings;
use crate::{Record, Warning, standard_result, words};

/// No count gives a smaller margin. Fox marks games that were not counted with a few hundredths.
const LEAST_MARGIN: f32 = 0.1;

impl Record {
    /// The winner and the margin of a game that was counted.
    pub(super) fn winner_and_margin(&self) -> Option<(Color, f32)> {
        match self.outcome()? {
            Outcome::Win { winner, margin: Margin::Points(points) } => Some((winner, points)),
            _ => None,
        }
    }

    pub(super) fn translate_result(&mut self, warnings: &mut Warnings) {
        let Some(text) = self.root_text("RE") else { return };
        let won_by = |winner| Outcome::Win { winner, margin: Margin::Unknown };
        if self.outcome().is_none() {
            let winner = Color::from_name(&text).or_else(|| words::color(&text));
            let typed = || Outcome::parse(&standard_result(&text)?);
            if let Some(outcome) =
                winner.map(won_by).or_else(|| words::outcome(&text)).or_else(typed)
            {
                self.replace_outcome(outcome, warnings);
            }
        }
        if let Some((winner, _)) =
            self.winner_and_margin().filter(|&(_, points)| points < LEAST_MARGIN)
        {
            self.replace_outcome(won_by(winner), warnings);
        }
    }

    /// Converts a margin in stones to points. A quarter that the komi lacks shows that it is one.
    pub(super) fn convert_margin_from_stones(
        &mut self,
        is_in_stones: bool,
        warnings: &mut Warnings,
    ) {
        let Some((winner, margin)) = self.winner_and_margin() else { return };
        let has_own_quarter = margin % 0.5 == 0.25 && self.rules().komi.points() % 0.5 == 0.0;
        if has_own_quarter || (is_in_stones && margin % 0.25 == 0.0) {
            let margin = Margin::Points(2.0 * margin);
            self.replace_outcome(Outcome::Win { winner, margin }, warnings);
        }
    }

    fn replace_outcome(&mut self, outcome: Outcome, warnings: &mut Warnings) {
        let text = self.root_text("RE").unwrap_or_default();
        warnings.add(|| Warning::interpreted("RE", &text, format!("RE[{outcome}]")));
        self.set_outcome(Some(outcome));
    }
}
