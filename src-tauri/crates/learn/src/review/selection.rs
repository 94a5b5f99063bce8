//! Chooses which of the examined mistakes a review shows.

use dipan_rules::{Color, Move, Size};

use crate::explanation::{Examination, ExplainedMove};

/// A review shows at most this many lessons to each side.
pub(super) const MOST_LESSONS: usize = 5;
/// A side with fewer lessons than this also gets those that would otherwise be left out.
pub(super) const FEWEST_LESSONS: usize = 3;
/// A mistake must lose at least this many points.
const LEAST_MISTAKE_POINTS: f32 = 3.0;
/// A mistake that loses less than this only makes up the fewest lessons.
pub(super) const LEAST_FIRST_CHOICE_POINTS: f32 = 4.0;
/// A mistake must still have lost this many points at the end of its line.
const LEAST_LOSS_AT_LINE_END: f32 = 2.0;
/// A player who ends this far behind always gets a lesson.
const POINTS_OF_A_HEAVY_LOSS: f32 = 20.0;
/// Two mistakes can be the same missed point if their better moves are at most this many steps apart.
const SAME_POINT_DISTANCE: usize = 2;
/// Two nearby better moves are the same missed point only within this many moves of the game.
const SAME_POINT_WITHIN_MOVES: usize = 40;
/// A lead of this many points for each line of the board decides a game, and halves a mistake's weight.
const DECISIVE_LEAD_PER_BOARD_LINE: f32 = 1.3;
/// A mistake in a game that was long decided still gets this weight.
const DECIDED_GAME_WEIGHT: f32 = 0.1;

/// A mistake that an examination has confirmed, and that the review may show.
#[derive(Clone)]
pub(super) struct ConfirmedMistake {
    pub(super) mistake: ExplainedMove,
    /// The loss, weighted by how much its player can learn from it.
    pub(super) teaching_value: f32,
    /// The game was still open when it was made.
    pub(super) is_open: bool,
    /// It was made by the loser, at about the time when they fell behind for good.
    pub(super) is_near_turn: bool,
    /// It loses too little to be shown beside any other.
    pub(super) is_slight: bool,
}

/// Whether the loss is large enough to show, and lasts to the end of the line.
pub(super) fn is_mistake(examination: &Examination) -> bool {
    examination.loss >= LEAST_MISTAKE_POINTS && examination.loss_at_end >= LEAST_LOSS_AT_LINE_END
}

/// Whether a smaller loss is shown, to a player who lost heavily and would have no lesson otherwise.
pub(super) fn is_last_resort(examination: &Examination, final_lead: f32) -> bool {
    !examination.is_good() && examination.loss_at_end > 0.0 && final_lead <= -POINTS_OF_A_HEAVY_LOSS
}

impl ConfirmedMistake {
    /// Whether it deserves a place for its own sake: it is plain, and it still mattered.
    pub(super) fn is_first_choice(&self) -> bool {
        let mistake = &self.mistake;
        self.is_open
            && !self.is_slight
            && mistake.explanation.is_concrete()
            && mistake.loss >= LEAST_FIRST_CHOICE_POINTS
    }

    /// Ranks the kinds of lesson. Within a kind, the teaching value decides.
    fn kind_rank(&self) -> [bool; 5] {
        let explanation = &self.mistake.explanation;
        [
            self.is_first_choice(),
            !self.is_slight,
            explanation.theme.is_some(),
            self.is_open,
            explanation.is_concrete(),
        ]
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

    fn is_repeated_by(&self, other: &ExplainedMove) -> bool {
        let (stones, others) = (&self.mistake.explanation.stones, &other.explanation.stones);
        let shared = stones.iter().filter(|stone| others.contains(stone)).count();
        self.mistake.color == other.color
            && (self.misses_same_point(other.number, other.best().into())
                || 2 * shared > stones.len().max(others.len()))
    }
}

/// Finds the costliest of the plainest mistakes near the turn of the game.
pub(super) fn turning_point(confirmed: &[ConfirmedMistake]) -> Option<&ConfirmedMistake> {
    let near = confirmed.iter().filter(|confirmed| confirmed.is_near_turn && !confirmed.is_slight);
    near.max_by(|a, b| {
        a.kind_rank().cmp(&b.kind_rank()).then(a.mistake.loss.total_cmp(&b.mistake.loss))
    })
}

/// Finds the mistake that is shown while the review is still running.
pub(super) fn first_to_show(confirmed: &[ConfirmedMistake]) -> Option<&ConfirmedMistake> {
    confirmed.iter().find(|confirmed| confirmed.is_first_choice())
}

/// Lists a side's lessons. They are the turning point, whoever made it, the first mistake found,
/// which the user may be reading already, and the most instructive others that repeat none of those.
pub(super) fn lessons_for(color: Color, confirmed: &[ConfirmedMistake]) -> Vec<&ConfirmedMistake> {
    let is_own = |confirmed: &&ConfirmedMistake| confirmed.mistake.color == color;
    let mut lessons = Vec::from_iter(
        turning_point(confirmed).into_iter().chain(first_to_show(confirmed).filter(is_own)),
    );
    lessons.dedup_by_key(|lesson| lesson.mistake.number);
    let mut ranked: Vec<_> = confirmed.iter().filter(is_own).collect();
    ranked.sort_by(|a, b| {
        b.kind_rank().cmp(&a.kind_rank()).then(b.teaching_value.total_cmp(&a.teaching_value))
    });
    for next in ranked {
        let own = lessons.iter().filter(|kept| kept.mistake.color == color).count();
        let has_place = match next.is_first_choice() {
            true => lessons.len() < MOST_LESSONS,
            false if next.is_slight || next.mistake.explanation.theme.is_none() => own == 0,
            false => own < FEWEST_LESSONS,
        };
        if has_place && !lessons.iter().any(|kept| kept.is_repeated_by(&next.mistake)) {
            lessons.push(next);
        }
    }
    lessons
}

/// Whether neither side had a decisive lead both before and after a move.
pub(super) fn is_game_open(size: Size, mover_lead: f32, loss: f32) -> bool {
    close_game_weight(size, mover_lead, loss) >= 0.5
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
    use crate::explanation::{Claim, Explanation, MistakeTheme};

    /// Makes a mistake whose better move is at `(x, y)`. Black plays the odd numbers.
    fn confirmed(number: usize, (x, y): (usize, usize), teaching_value: f32) -> ConfirmedMistake {
        let explanation = Explanation {
            theme: Some(MistakeTheme::PassTooSoon),
            played: vec![Claim::PassesTooSoon.at(Color::Black, None)],
            ..Explanation::default()
        };
        let mistake = json!({
            "number": number, "color": if number % 2 == 1 { "black" } else { "white" },
            "point": null, "loss": 5.0, "variation": [{"x": x, "y": y}],
            "also_good": [], "swing": "", "explanation": explanation,
        });
        let mistake = serde_json::from_value(mistake).unwrap();
        ConfirmedMistake {
            mistake,
            teaching_value,
            is_open: true,
            is_near_turn: false,
            is_slight: false,
        }
    }

    /// Makes mistakes of Black's at different points, of which the later ones teach more.
    fn blacks(count: usize) -> Vec<ConfirmedMistake> {
        (0..count)
            .map(|index| confirmed(2 * index + 1, (3 * (index % 6), 3 * (index / 6)), index as f32))
            .collect()
    }

    fn numbers(color: Color, mistakes: &[ConfirmedMistake]) -> Vec<usize> {
        lessons_for(color, mistakes).iter().map(|shown| shown.mistake.number).collect()
    }

    #[test]
    fn a_point_that_is_missed_again_and_again_is_shown_once_for_each_side() {
        let mut mistakes = vec![confirmed(91, (15, 15), 5.0)];
        mistakes.extend((11..21).map(|number| confirmed(number, (3, number % 3), number as f32)));
        assert_eq!(numbers(Color::Black, &mistakes), [91, 19]);
        assert_eq!(numbers(Color::White, &mistakes), [20]);
    }

    #[test]
    fn a_side_keeps_the_turning_point_the_first_that_was_found_and_its_best_others() {
        let mut mistakes = blacks(8);
        mistakes[1].is_near_turn = true;
        assert_eq!(numbers(Color::Black, &mistakes), [3, 1, 15, 13, 11]);
        assert_eq!(numbers(Color::White, &mistakes), [3]);
    }

    #[test]
    fn mistakes_in_a_decided_game_only_make_up_three_lessons() {
        let mut mistakes = blacks(8);
        for (open, expected) in [(4, &[1, 7, 5, 3][..]), (1, &[1, 15, 13]), (0, &[15, 13, 11])] {
            mistakes[open..].iter_mut().for_each(|late| late.is_open = false);
            assert_eq!(numbers(Color::Black, &mistakes), expected);
        }
    }

    #[test]
    fn a_mistake_weighs_most_while_the_game_is_close() {
        let weight = |lead, loss| close_game_weight(Size::STANDARD, lead, loss);
        assert_eq!([weight(0.0, 5.0), weight(30.0, 40.0)], [1.0, 1.0]);
        assert_eq!(weight(30.0, 5.0), weight(-25.0, 5.0));
        assert!(weight(80.0, 5.0) < weight(30.0, 5.0) && weight(30.0, 5.0) < 0.6);
    }
}
