//! How a game went, in a few statements.

use dipan_rules::{ByColor, Color, Point, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ReviewedMove;
use super::examination::tenths;

/// A smaller lead is nobody's.
const CLEAR_LEAD: f32 = 3.0;
/// The leads on either side of a move that its own is steadied by.
const NEIGHBORS: usize = 2;
/// A slide loses so many points within so many moves, and none of them a large share of it.
const LEAST_SLIDE: f32 = 10.0;
const LONGEST_SLIDE: usize = 80;
const LARGEST_STEP: f32 = 0.3;
/// Where the opening and the middle game end, in moves for each point of the board.
const PHASE_ENDS: [f32; 2] = [0.14, 0.42];

/// Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Beat {
    /// Nobody leads at the end.
    Close,
    /// `color` leads from that move to the end, and was never behind.
    Led { color: Color, number: usize },
    /// The same, after being behind by up to `points`.
    Turned { color: Color, number: usize, points: f32 },
    /// `color` lost `points` in small steps, from that move to move `last`.
    Slide { color: Color, number: usize, last: usize, points: f32 },
    /// That move was `points` better than the one that others of the rank would play.
    GoodMove { color: Color, number: usize, usual: Point, points: f32 },
}

pub(super) fn story(moves: &[ReviewedMove]) -> Vec<Beat> {
    let steadied = |index: usize| {
        let around =
            &moves[index.saturating_sub(NEIGHBORS)..moves.len().min(index + NEIGHBORS + 1)];
        let mut leads: Vec<_> = around.iter().map(|it| it.black_lead).collect();
        leads.sort_by(f32::total_cmp);
        leads[leads.len() / 2]
    };
    let leads: Vec<_> = (0..moves.len()).map(steadied).collect();
    course(&leads).into_iter().chain(slide(moves, &leads)).collect()
}

fn course(black_leads: &[f32]) -> Option<Beat> {
    let &last = black_leads.last()?;
    if last.abs() < CLEAR_LEAD {
        return Some(Beat::Close);
    }
    let color = if last > 0.0 { Color::Black } else { Color::White };
    let leads = || black_leads.iter().map(|lead| color.sign() * lead);
    let since = leads().rposition(|lead| lead <= 0.0).map_or(0, |index| index + 1);
    let number = since + leads().skip(since).position(|lead| lead >= CLEAR_LEAD)? + 1;
    Some(match leads().fold(0.0, f32::min) {
        worst if worst <= -CLEAR_LEAD => Beat::Turned { color, number, points: -worst },
        _ => Beat::Led { color, number },
    })
}

fn slide(moves: &[ReviewedMove], black_leads: &[f32]) -> Option<Beat> {
    let mut steepest = (LEAST_SLIDE, None);
    for color in Color::BOTH {
        for start in 0..moves.len() {
            let mut largest_step = 0.0;
            for end in start + 1..moves.len().min(start + LONGEST_SLIDE) {
                let step = color.sign() * (black_leads[end - 1] - black_leads[end]);
                let loss = if moves[end].color == color { moves[end].loss } else { 0.0 };
                largest_step = step.max(loss).max(largest_step);
                let points = tenths(color.sign() * (black_leads[start] - black_leads[end]));
                // Of equal slides the shortest is told: the first to end, and the last to start.
                let is_told = match steepest.1 {
                    Some(Beat::Slide { last, .. }) if last != end + 1 => points > steepest.0,
                    _ => points >= steepest.0,
                };
                if is_told && largest_step <= LARGEST_STEP * points {
                    let slide = Beat::Slide { color, number: start + 2, last: end + 1, points };
                    steepest = (points, Some(slide));
                }
            }
        }
    }
    steepest.1
}

/// In the opening, the middle game and the endgame. A phase without moves has none.
pub(super) fn mean_losses(moves: &[ReviewedMove], size: Size) -> ByColor<[Option<f32>; 3]> {
    let [opening, middle] =
        PHASE_ENDS.map(|share| moves.len().min((share * size.area() as f32) as usize));
    ByColor::from_fn(|color| {
        [&moves[..opening], &moves[opening..middle], &moves[middle..]].map(|phase| {
            let losses = || phase.iter().filter(|it| it.color == color).map(|it| it.loss);
            (losses().count() > 0).then(|| tenths(losses().sum::<f32>() / losses().count() as f32))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Black's lead after each move.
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
        let slide = Beat::Slide { color: Color::Black, number: 21, last: 81, points: 31.0 };
        let turn = Beat::Turned { color: Color::White, number: 45, points: 10.0 };
        assert_eq!(story(&game((0..120).map(lead))), [turn, slide]);
    }

    #[test]
    fn one_blunder_is_no_slide_and_one_stray_lead_is_no_turn() {
        let lead = |index| match index {
            10 => 9.0,
            ..40 => 0.0,
            _ => -31.0,
        };
        assert_eq!(
            story(&game((0..80).map(lead))),
            [Beat::Led { color: Color::White, number: 41 }]
        );
    }

    #[test]
    fn a_close_game_has_no_leader_and_an_empty_one_no_story() {
        assert_eq!(story(&game([1.0, -2.0, 2.0])), [Beat::Close]);
        assert_eq!(story(&[]), []);
    }

    #[test]
    fn losses_are_averaged_by_side_and_phase() {
        let moves = game((0..20).map(|index| if index < 12 { 0.0 } else { -8.0 }));
        let means = mean_losses(&moves, Size::SMALL);
        assert_eq!(means.black, [Some(0.0), Some(2.0), None]);
        assert_eq!(means.white, [Some(0.0), Some(0.0), None]);
    }
}
