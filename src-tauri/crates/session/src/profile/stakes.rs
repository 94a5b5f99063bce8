//! How far a result moves a rating. The first games on a board move it far, to find the level soon.

use dipan_rules::{Margin, Outcome, Size};
use dipan_store::RatedGame;

/// Each of a player's first games moves the rating by this many ranks. Every later game moves it by
/// one.
const FIRST_RANKS: [f32; 5] = [4.5, 2.5, 2.0, 1.5, 1.2];
/// The usual margin of a win, in points for each line of the board.
const USUAL_MARGIN: f32 = 2.2;
/// A first game's step is multiplied by its margin over the usual one, within these.
const NARROWEST: f32 = 0.3;
const WIDEST: f32 = 3.0;

/// Gives the ranks that an even game's result moves the rating by. `games` have counted before it,
/// and they are the last of `history`.
pub(super) fn ranks_at_stake(
    games: u32,
    history: &[RatedGame],
    is_gain: bool,
    outcome: Outcome,
    size: Size,
) -> f32 {
    let Some(&ranks) = FIRST_RANKS.get(games as usize) else { return 1.0 };
    // Keep the step large until the player has both won and lost.
    let run = history.iter().rev().take_while(|game| (game.elo_after > game.elo_before) == is_gain);
    let ranks = if run.count() >= games as usize { FIRST_RANKS[0] } else { ranks };
    match outcome {
        Outcome::Win { margin: Margin::Points(points), .. } => {
            let usual = USUAL_MARGIN * (size.area() as f32).sqrt();
            ranks * (points / usual).clamp(NARROWEST, WIDEST)
        }
        _ => ranks,
    }
}
