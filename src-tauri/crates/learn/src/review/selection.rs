//! Which of the examined mistakes a review shows.

use dipan_rules::{Move, Position};

use super::Mistake;
use super::examination::Verdict;
use super::line::distance;

/// For each side.
pub(super) const SHOWN: usize = 3;
/// A mistake must lose so much, and still be behind by so much at the end of its line.
const NOTABLE_LOSS: f32 = 4.0;
const LASTING_LOSS: f32 = 2.0;
/// The weight of a mistake that has no theme, since it teaches less.
const UNEXPLAINED: f32 = 0.6;
/// Better moves this close, within so many moves of the game, are one missed point.
const SAME_PLACE: usize = 2;
const SAME_SPELL: usize = 40;

#[derive(Clone)]
pub(super) struct Case {
    pub(super) mistake: Mistake,
    pub(super) appeal: f32,
}

impl Case {
    /// `None` if the verdict is too slight or too shaky to show.
    pub(super) fn new(
        number: usize,
        before: &Position,
        verdict: &Verdict,
        weight: f32,
    ) -> Option<Case> {
        if verdict.loss < NOTABLE_LOSS || verdict.loss_at_end < LASTING_LOSS {
            return None;
        }
        let mistake = Mistake::new(number, before, verdict);
        let clarity = if mistake.finding.is_some() { 1.0 } else { UNEXPLAINED };
        Some(Case { appeal: verdict.loss * weight * clarity, mistake })
    }

    /// Whether missing `best` at that move would be this mistake over again.
    pub(super) fn is_about(&self, number: usize, best: Move) -> bool {
        let Some((own, other)) = self.mistake.best().zip(best.point()) else {
            return self.mistake.best() == best.point();
        };
        own == other
            || (distance(own, other) <= SAME_PLACE
                && self.mistake.number.abs_diff(number) <= SAME_SPELL)
    }

    fn is_repeated_by(&self, other: &Mistake) -> bool {
        self.is_about(other.number, other.best().into())
            || self.mistake.stones().iter().any(|stone| other.stones().contains(stone))
    }
}

/// The first case, which the user may be reading already, and then the most appealing.
pub(super) fn selected(cases: &[Case]) -> Vec<&Case> {
    let mut ranked: Vec<_> = cases.iter().collect();
    if let Some((_, rest)) = ranked.split_first_mut() {
        rest.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
    }
    let mut shown: Vec<&Case> = Vec::new();
    for case in ranked {
        let same_side = || shown.iter().filter(|it| it.mistake.color == case.mistake.color);
        if same_side().count() < SHOWN && !same_side().any(|it| it.is_repeated_by(&case.mistake)) {
            shown.push(case);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Odd numbers are Black's.
    fn case(number: usize, (x, y): (usize, usize), appeal: f32) -> Case {
        let mistake = json!({
            "number": number, "color": if number % 2 == 1 { "black" } else { "white" },
            "point": null, "loss": appeal, "variation": [{"x": x, "y": y}], "also_good": [],
            "swing": "", "reason": "bigger_area", "zone": "top",
        });
        Case { mistake: serde_json::from_value(mistake).unwrap(), appeal }
    }

    fn numbers(cases: &[Case]) -> Vec<usize> {
        selected(cases).iter().map(|it| it.mistake.number).collect()
    }

    #[test]
    fn a_point_that_is_missed_again_and_again_is_shown_once_for_each_side() {
        let mut cases = vec![case(91, (15, 15), 5.0)];
        cases.extend((11..21).map(|number| case(number, (3, number % 3), number as f32)));
        assert_eq!(numbers(&cases), [91, 20, 19]);
    }

    #[test]
    fn a_side_keeps_the_first_that_was_found_and_its_best_others() {
        let cases = [1, 3, 5, 7, 9].map(|number| case(number, (2 * number, 0), number as f32));
        assert_eq!(numbers(&cases), [1, 9, 7]);
    }
}
