//! Sums up how a game went: who led, and where points slipped away.

use std::ops::RangeInclusive;

use dipan_rules::{ByColor, Color, Point, Size};
use serde::{Deserialize, Serialize};

use super::reviewed_move::ReviewedMove;
use crate::explanation::{ExplainedMove, round_to_tenths};

/// With a lead of fewer points than this, the game counts as even.
const CLEAR_LEAD: f32 = 3.0;
/// A move's lead is smoothed to the median of its own and of this many moves before and after it.
const SMOOTHING_RADIUS_MOVES: usize = 2;
/// A slide, which is a gradual loss, must add up to at least this many points.
const LEAST_GRADUAL_LOSS_POINTS: f32 = 10.0;
/// A gradual loss may last at most this many moves.
const LONGEST_GRADUAL_LOSS_MOVES: usize = 80;
/// No single move may account for more than this share of a gradual loss.
const MOST_GRADUAL_LOSS_SHARE_PER_MOVE: f32 = 0.3;
/// Nor may any move lose more points than this.
const LARGEST_SMALL_STEP_POINTS: f32 = 6.0;
/// The mistake that turned a game is looked for this many moves around the change of the lead.
const TURN_RADIUS_MOVES: usize = 12;
/// The opening and the middle game end after this many moves for each point of the board.
const PHASE_ENDS_IN_MOVES_PER_POINT: [f32; 2] = [0.14, 0.42];

/// One statement about how a game went. `number` and `last` count the moves from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StoryEvent {
    /// Nobody leads at the end.
    Close,
    /// `color` leads from move `number` to the end, and was never behind.
    Led { color: Color, number: usize },
    /// `color` leads from move `number` to the end, after being behind by up to `points`.
    Turned { color: Color, number: usize, points: f32 },
    /// `color` lost `points` in small steps, from move `number` to move `last`.
    Slide { color: Color, number: usize, last: usize, points: f32 },
    /// Move `number` left the opening book, and was `points` worse than the commonest move, `usual`.
    LeftBook { color: Color, number: usize, usual: Point, points: f32 },
    /// Move `number` was `points` better than `usual`, which others of that rank would play.
    /// Only reviews of format 1 have it.
    GoodMove { color: Color, number: usize, usual: Point, points: f32 },
}

impl StoryEvent {
    /// Gives the point that the event names, if it names one.
    pub(super) fn point(self) -> Option<Point> {
        match self {
            StoryEvent::LeftBook { usual, .. } | StoryEvent::GoodMove { usual, .. } => Some(usual),
            _ => None,
        }
    }

    /// Gives the number of the move that the event starts at, if it has one.
    pub fn move_number(self) -> Option<usize> {
        match self {
            StoryEvent::Close => None,
            StoryEvent::Led { number, .. }
            | StoryEvent::Turned { number, .. }
            | StoryEvent::Slide { number, .. }
            | StoryEvent::LeftBook { number, .. }
            | StoryEvent::GoodMove { number, .. } => Some(number),
        }
    }
}

/// The `mistakes` are those that the review shows, and none of them is part of a slide.
pub(super) fn story_of(moves: &[ReviewedMove], mistakes: &[ExplainedMove]) -> Vec<StoryEvent> {
    let leads = smoothed(&moves.iter().map(|played| played.black_lead).collect::<Vec<_>>());
    let is_shown = |index: usize| mistakes.iter().any(|mistake| mistake.number == index + 1);
    final_leader(&leads).into_iter().chain(largest_gradual_loss(moves, &leads, is_shown)).collect()
}

/// Gives the side that is behind at the end, and the indices of the moves around which it fell
/// behind for good. `black_leads` are those after each move.
pub(super) fn turn_of(black_leads: &[f32]) -> Option<(Color, RangeInclusive<usize>)> {
    let leads = smoothed(black_leads);
    let (StoryEvent::Led { color, number } | StoryEvent::Turned { color, number, .. }) =
        final_leader(&leads)?
    else {
        return None;
    };
    let last_even = leads[..number].iter().rposition(|lead| color.sign() * lead < CLEAR_LEAD)?;
    Some((!color, last_even.saturating_sub(TURN_RADIUS_MOVES)..=number + TURN_RADIUS_MOVES))
}

pub(super) fn smoothed(leads: &[f32]) -> Vec<f32> {
    let median = |index: usize| {
        let end = leads.len().min(index + SMOOTHING_RADIUS_MOVES + 1);
        let mut around = leads[index.saturating_sub(SMOOTHING_RADIUS_MOVES)..end].to_vec();
        around.sort_by(f32::total_cmp);
        around[around.len() / 2]
    };
    (0..leads.len()).map(median).collect()
}

/// Tells who leads at the end, and since when.
fn final_leader(black_leads: &[f32]) -> Option<StoryEvent> {
    let &last = black_leads.last()?;
    if last.abs() < CLEAR_LEAD {
        return Some(StoryEvent::Close);
    }
    let color = if last > 0.0 { Color::Black } else { Color::White };
    let leads = || black_leads.iter().map(|lead| color.sign() * lead);
    let since = leads().rposition(|lead| lead <= 0.0).map_or(0, |index| index + 1);
    let number = since + leads().skip(since).position(|lead| lead >= CLEAR_LEAD)? + 1;
    Some(match leads().fold(0.0, f32::min) {
        worst if worst <= -CLEAR_LEAD => StoryEvent::Turned { color, number, points: -worst },
        _ => StoryEvent::Led { color, number },
    })
}

/// Finds the largest loss that either side made in small steps.
fn largest_gradual_loss(
    moves: &[ReviewedMove],
    black_leads: &[f32],
    is_shown: impl Fn(usize) -> bool,
) -> Option<StoryEvent> {
    let mut largest = None;
    let mut largest_points = LEAST_GRADUAL_LOSS_POINTS;
    for color in Color::BOTH {
        for start in 0..moves.len() {
            let mut largest_step = 0.0;
            for end in start + 1..moves.len().min(start + LONGEST_GRADUAL_LOSS_MOVES) {
                let step = color.sign() * (black_leads[end - 1] - black_leads[end]);
                let loss = if moves[end].color == color { moves[end].loss } else { 0.0 };
                largest_step = step.max(loss).max(largest_step);
                if largest_step > LARGEST_SMALL_STEP_POINTS
                    || (moves[end].color == color && is_shown(end))
                {
                    break;
                }
                let points =
                    round_to_tenths(color.sign() * (black_leads[start] - black_leads[end]));
                // Among equal losses the shortest wins: the first to end, and the last to start.
                let is_larger = match largest {
                    Some(StoryEvent::Slide { last, .. }) if last != end + 1 => {
                        points > largest_points
                    }
                    _ => points >= largest_points,
                };
                if is_larger && largest_step <= MOST_GRADUAL_LOSS_SHARE_PER_MOVE * points {
                    let slide =
                        StoryEvent::Slide { color, number: start + 2, last: end + 1, points };
                    largest = Some(slide);
                    largest_points = points;
                }
            }
        }
    }
    largest
}

/// Gives each side's mean loss in the opening, the middle game and the endgame, if it moved there.
pub(super) fn mean_losses(moves: &[ReviewedMove], size: Size) -> ByColor<[Option<f32>; 3]> {
    let [opening, middle] = PHASE_ENDS_IN_MOVES_PER_POINT
        .map(|share| moves.len().min((share * size.area() as f32) as usize));
    ByColor::from_fn(|color| {
        [&moves[..opening], &moves[opening..middle], &moves[middle..]].map(|phase| {
            let losses =
                || phase.iter().filter(|played| played.color == color).map(|played| played.loss);
            (losses().count() > 0)
                .then(|| round_to_tenths(losses().sum::<f32>() / losses().count() as f32))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes a game's moves from Black's lead after each one.
    fn game(leads: impl IntoIterator<Item = f32>) -> Vec<ReviewedMove> {
        let mut before = 0.0;
        let turn = |(black_lead, color): (f32, Color)| {
            let loss = color.sign() * (std::mem::replace(&mut before, black_lead) - black_lead);
            ReviewedMove { color, point: None, black_lead, loss: loss.max(0.0), best: None }
        };
        leads.into_iter().zip(Color::BOTH.into_iter().cycle()).map(turn).collect()
    }

    #[test]
    fn a_slide_in_small_steps_is_told() {
        let lead = |index: usize| 10.0 - (index.clamp(19, 81) - 18).div_euclid(2) as f32;
        let slide = StoryEvent::Slide { color: Color::Black, number: 21, last: 81, points: 31.0 };
        let turn = StoryEvent::Turned { color: Color::White, number: 45, points: 10.0 };
        assert_eq!(story_of(&game((0..120).map(lead)), &[]), [turn, slide]);
    }

    #[test]
    fn one_blunder_is_no_slide_and_one_stray_lead_is_no_turn() {
        let lead = |index| match index {
            10 => 9.0,
            ..40 => 0.0,
            _ => -31.0,
        };
        assert_eq!(
            story_of(&game((0..80).map(lead)), &[]),
            [StoryEvent::Led { color: Color::White, number: 41 }]
        );
    }

    #[test]
    fn large_mistakes_are_no_small_steps_however_many_there_are() {
        let story = story_of(&game((0..80).map(|index| -11.0 * (index / 10) as f32)), &[]);
        assert_eq!(story, [StoryEvent::Led { color: Color::White, number: 11 }]);
    }

    #[test]
    fn a_game_turns_where_the_loser_was_last_level() {
        let leads: Vec<_> = (0..80).map(|index| if index < 40 { 5.0 } else { -20.0 }).collect();
        assert_eq!(turn_of(&leads), Some((Color::Black, 27..=53)));
        assert_eq!(turn_of(&[30.0; 80]), None, "White never had a chance");
    }

    #[test]
    fn a_close_game_has_no_leader_and_an_empty_one_no_story() {
        assert_eq!(story_of(&game([1.0, -2.0, 2.0]), &[]), [StoryEvent::Close]);
        assert_eq!(story_of(&[], &[]), []);
    }

    #[test]
    fn losses_are_averaged_by_side_and_phase() {
        let moves = game((0..20).map(|index| if index < 12 { 0.0 } else { -8.0 }));
        let means = mean_losses(&moves, Size::NINE_BY_NINE);
        assert_eq!(means.black, [Some(0.0), Some(2.0), None]);
        assert_eq!(means.white, [Some(0.0), Some(0.0), None]);
    }
}
