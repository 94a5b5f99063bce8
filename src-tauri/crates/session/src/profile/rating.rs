//! How a result moves a rating. The first games on a board move it far, to find the level soon.

use dipan_engine::{Level, Rank};
use dipan_rules::Size;
use dipan_store::{GameResult, Progress, RatingStep, Standing};

/// A rating may go a little past the weakest and the strongest level: enough to earn a handicap,
/// and little enough to come back soon. Ratings are worked out anew from the stored results, so
/// these limits must not follow the levels.
const LOWEST_ELO: f32 = -1450.0;
const HIGHEST_ELO: f32 = 1570.0;
/// After this many games, three players in four are within three ranks of their own.
pub(super) const GAMES_UNTIL_RANK_IS_KNOWN: u32 = 8;
/// Each of a player's first games moves the rating by this many ranks. Every later game moves it by
/// one.
const RANKS_AT_STAKE_IN_FIRST_GAMES: [f32; 5] = [4.5, 2.5, 2.0, 1.5, 1.2];
/// The usual margin of a win, in points for each line of the board.
const USUAL_WIN_POINTS_PER_BOARD_LINE: f32 = 2.2;
/// A first game's step is multiplied by its margin over the usual one, but by no less than this.
const LEAST_WIN_MARGIN_FACTOR: f32 = 0.3;
const MOST_WIN_MARGIN_FACTOR: f32 = 3.0;

/// A game that has counted already, on this device or another, is left out.
pub(super) fn apply_result(result: &GameResult, day: i32, progress: &mut Progress) {
    let Ok(size) = Size::new(result.columns, result.rows) else { return };
    if progress.scores.contains_key(&result.game) {
        return;
    }
    progress.scores.insert(result.game, result.score);
    let Standing { elo, games } = standing(progress, size);
    let expected = 1.0 / (1.0 + 10_f32.powf((result.opponent_elo - elo) / 400.0));
    let history = progress.history.entry(size_key(size)).or_default();
    let ranks = ranks_at_stake(games, history, result.score > expected, result.margin, size);
    let elo_after = clamp_elo(elo + 2.0 * Rank::ELO_PER_RANK * ranks * (result.score - expected));
    history.push(RatingStep { game: Some(result.game), day, elo_before: elo, elo_after });
    let standing = Standing { elo: elo_after, games: games.saturating_add(1) };
    progress.standings.insert(size_key(size), standing);
}

/// Gives the ranks that an even game's result moves the rating by. `games` have counted before it,
/// and they are the last of `history`.
fn ranks_at_stake(
    games: u32,
    history: &[RatingStep],
    is_gain: bool,
    margin: Option<f32>,
    size: Size,
) -> f32 {
    let Some(&ranks) = RANKS_AT_STAKE_IN_FIRST_GAMES.get(games as usize) else { return 1.0 };
    // Keep the step large until the player has both won and lost.
    let run = history.iter().rev().take_while(|game| (game.elo_after > game.elo_before) == is_gain);
    let ranks =
        if run.count() >= games as usize { RANKS_AT_STAKE_IN_FIRST_GAMES[0] } else { ranks };
    let usual = USUAL_WIN_POINTS_PER_BOARD_LINE * (size.area() as f32).sqrt();
    ranks
        * margin.map_or(1.0, |points| {
            (points / usual).clamp(LEAST_WIN_MARGIN_FACTOR, MOST_WIN_MARGIN_FACTOR)
        })
}

/// A rank is provisional until it rests on enough games, among them a gain and a loss. Until then
/// the player may be anywhere above or below it. `steps` are the games so far.
pub(super) fn is_provisional(games: u32, steps: &[RatingStep]) -> bool {
    let gains = steps.iter().filter(|step| step.elo_after > step.elo_before).count();
    games < GAMES_UNTIL_RANK_IS_KNOWN || (!steps.is_empty() && [0, steps.len()].contains(&gains))
}

pub(super) fn standing(progress: &Progress, size: Size) -> Standing {
    let first = Standing { elo: progress.first_guess.unwrap_or(Level::FirstDay.elo()), games: 0 };
    progress.standings.get(&size_key(size)).copied().unwrap_or(first)
}

pub(super) fn history(progress: &Progress, size: Size) -> &[RatingStep] {
    progress.history.get(&size_key(size)).map_or(&[], Vec::as_slice)
}

pub(super) fn clamp_elo(elo: f32) -> f32 {
    elo.clamp(LOWEST_ELO, HIGHEST_ELO)
}

fn size_key(size: Size) -> String {
    format!("{}x{}", size.columns(), size.rows())
}
