//! Chooses which of the examined mistakes a review shows.

use dipan_rules::{Move, Position, Size};

use super::examination::ExaminationResult;
use super::mistake::Mistake;

/// A review shows at most this many mistakes of each side.
pub(super) const MOST_MISTAKES_SHOWN_PER_SIDE: usize = 3;
/// A mistake must lose at least this many points.
const LEAST_MISTAKE_POINTS: f32 = 4.0;
/// A mistake must still have lost this many points at the end of its continuation.
const LEAST_LOSS_AFTER_CONTINUATION: f32 = 2.0;
/// A mistake that has no diagnosis gets this weight, since it teaches less.
const UNDIAGNOSED_WEIGHT: f32 = 0.6;
/// Two mistakes can be the same missed point if their better moves are at most this many steps apart.
const SAME_POINT_DISTANCE: usize = 2;
/// Two nearby better moves are the same missed point only within this many moves of the game.
const SAME_POINT_WITHIN_MOVES: usize = 40;
/// A lead of this many points for each line of the board halves a mistake's weight.
const DECISIVE_LEAD_PER_BOARD_LINE: f32 = 1.3;
/// A mistake in a game that was long decided still gets this weight.
const DECIDED_GAME_WEIGHT: f32 = 0.25;

/// A mistake that an examination has confirmed, and that the review may show.
#[derive(Clone)]
pub(super) struct ConfirmedMistake {
    pub(super) mistake: Mistake,
    /// The loss, weighted by how much its player can learn from it.
    pub(super) teaching_value: f32,
}

impl ConfirmedMistake {
    /// Gives `None` if the loss is too small, or does not last to the end of the continuation.
    pub(super) fn new(
        number: usize,
        before: &Position,
        verdict: &ExaminationResult,
        weight: f32,
    ) -> Option<ConfirmedMistake> {
        if verdict.loss < LEAST_MISTAKE_POINTS
            || verdict.loss_at_end < LEAST_LOSS_AFTER_CONTINUATION
        {
            return None;
        }
        let mistake = Mistake::new(number, before, verdict);
        let clarity = if mistake.diagnosis.is_some() { 1.0 } else { UNDIAGNOSED_WEIGHT };
        Some(ConfirmedMistake { teaching_value: verdict.loss * weight * clarity, mistake })
    }

    /// Whether missing `best` at move `number` would be this same mistake again.
    pub(super) fn misses_same_point(&self, number: usize, best: Move) -> bool {
        let Some((own, other)) = self.mistake.best().zip(best.point()) else {
            return self.mistake.best() == best.point();
        };
        own == other
            || (own.manhattan_distance(other) <= SAME_POINT_DISTANCE
                && self.mistake.number.abs_diff(number) <= SAME_POINT_WITHIN_MOVES)
    }

    fn is_repeated_by(&self, other: &Mistake) -> bool {
        self.misses_same_point(other.number, other.best().into())
            || self.mistake.stones().iter().any(|stone| other.stones().contains(stone))
    }
}

/// Keeps the first mistake found, which the user may be reading already, and then the most
/// instructive others that repeat none of those kept.
pub(super) fn mistakes_to_show(confirmed: &[ConfirmedMistake]) -> Vec<&ConfirmedMistake> {
    let mut ranked: Vec<_> = confirmed.iter().collect();
    if let Some((_, rest)) = ranked.split_first_mut() {
        rest.sort_by(|a, b| b.teaching_value.total_cmp(&a.teaching_value));
    }
    let mut shown: Vec<&ConfirmedMistake> = Vec::new();
    for next in ranked {
        let same_side = || shown.iter().filter(|kept| kept.mistake.color == next.mistake.color);
        let is_repeat = same_side().any(|kept| kept.is_repeated_by(&next.mistake));
        if same_side().count() < MOST_MISTAKES_SHOWN_PER_SIDE && !is_repeat {
            shown.push(next);
        }
    }
    shown
}

/// Weighs a mistake by how close the game was: 1 if it gave away the lead, and less the more
/// one side led both before and after it.
pub(super) fn close_game_weight(size: Size, mover_lead: f32, loss: f32) -> f32 {
    let from_even = (mover_lead - loss).max(-mover_lead).max(0.0);
    let decisive = DECISIVE_LEAD_PER_BOARD_LINE * (size.area() as f32).sqrt();
    (1.0 + (from_even / decisive).powi(2)).recip().max(DECIDED_GAME_WEIGHT)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Makes a mistake whose better move is at `(x, y)`. Black plays the odd numbers.
    fn confirmed(number: usize, (x, y): (usize, usize), teaching_value: f32) -> ConfirmedMistake {
        let mistake = json!({
            "number": number, "color": if number % 2 == 1 { "black" } else { "white" },
            "point": null, "loss": teaching_value, "variation": [{"x": x, "y": y}],
            "also_good": [], "swing": "",
        });
        ConfirmedMistake { mistake: serde_json::from_value(mistake).unwrap(), teaching_value }
    }

    fn shown_numbers(mistakes: &[ConfirmedMistake]) -> Vec<usize> {
        mistakes_to_show(mistakes).iter().map(|shown| shown.mistake.number).collect()
    }

    #[test]
    fn a_point_that_is_missed_again_and_again_is_shown_once_for_each_side() {
        let mut mistakes = vec![confirmed(91, (15, 15), 5.0)];
        mistakes.extend((11..21).map(|number| confirmed(number, (3, number % 3), number as f32)));
        assert_eq!(shown_numbers(&mistakes), [91, 20, 19]);
    }

    #[test]
    fn a_side_keeps_the_first_that_was_found_and_its_best_others() {
        let mistakes =
            [1, 3, 5, 7, 9].map(|number| confirmed(number, (2 * number, 0), number as f32));
        assert_eq!(shown_numbers(&mistakes), [1, 9, 7]);
    }

    #[test]
    fn a_mistake_weighs_most_while_the_game_is_close() {
        let weight = |lead, loss| close_game_weight(Size::STANDARD, lead, loss);
        assert_eq!([weight(0.0, 5.0), weight(30.0, 40.0)], [1.0, 1.0]);
        assert_eq!(weight(30.0, 5.0), weight(-25.0, 5.0));
        assert!(weight(80.0, 5.0) < weight(30.0, 5.0) && weight(30.0, 5.0) < 0.6);
    }
}
