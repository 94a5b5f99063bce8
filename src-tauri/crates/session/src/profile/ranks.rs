//! A player's rank on each board: that of the level which "Match my level" would give them.

use dipan_engine::{Level, Rank};
use dipan_rules::Size;
use dipan_store::save_format::RatingState;
use dipan_store::{Progress, day_as_text};
use serde::Serialize;
use ts_rs::TS;

use super::matching::level_for_even_game;
use super::rating::{history, is_provisional, standing};
use crate::game::Game;

/// What a game did to the rank.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct RankChange {
    before: Rank,
    after: Rank,
    /// How many levels up, or down if it is negative.
    steps: i32,
    /// The rank is not yet known to within about three ranks.
    is_provisional: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct BoardRank {
    /// The number of lines on each side of the board.
    size: usize,
    rank: Rank,
    is_provisional: bool,
    /// The number of games that have counted for the rank.
    games: u32,
    /// The rank before the first game and after each, ending in today's.
    history: Vec<RankPoint>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct RankPoint {
    /// The day is written as `YYYY-MM-DD`.
    day: String,
    rank: Rank,
    /// The place on the ladder of levels, from 0 for the weakest.
    steps: i32,
}

/// A rating's place on the ladder.
#[derive(Clone, Copy)]
struct LadderPosition {
    rank: Rank,
    steps: i32,
}

impl LadderPosition {
    fn of(elo: f32, size: Size) -> LadderPosition {
        let level = level_for_even_game(elo, size);
        let steps =
            Level::matchable_by_strength().take_while(|&lower| lower != level).count() as i32;
        LadderPosition { rank: level.rank(), steps }
    }

    fn on_day(self, day: i32) -> RankPoint {
        RankPoint { day: day_as_text(day), rank: self.rank, steps: self.steps }
    }
}

impl RankChange {
    /// Gives `None` until the game has counted for the rank.
    pub(crate) fn of(game: &Game, progress: &Progress) -> Option<RankChange> {
        let size = game.record().size();
        game.rating_state()
            .filter(|&state| state == RatingState::Counted && !game.is_in_side_line())?;
        let (steps, games) = (history(progress, size), standing(progress, size).games);
        let (elos, later_games) = match game.rating_id() {
            Some(id) => {
                let index = steps.iter().rposition(|step| step.game == Some(id))?;
                ([steps[index].elo_before, steps[index].elo_after], steps.len() - 1 - index)
            }
            None => (game.format_1_rating_change().map(|old| [old.elo_before, old.elo_after])?, 0),
        };
        let [before, after] = elos.map(|elo| LadderPosition::of(elo, size));
        Some(RankChange {
            before: before.rank,
            after: after.rank,
            steps: after.steps - before.steps,
            is_provisional: is_provisional(
                games.saturating_sub(later_games as u32),
                &steps[..steps.len() - later_games],
            ),
        })
    }
}

impl BoardRank {
    /// Lists the rank on each square board where a game has counted, the smallest board first.
    pub(crate) fn all(progress: &Progress, today: i32) -> Vec<BoardRank> {
        let squares = (Size::MIN_SIDE..=Size::MAX_SIDE).flat_map(Size::square);
        squares.filter_map(|size| BoardRank::of(progress, size, today)).collect()
    }

    fn of(progress: &Progress, size: Size, today: i32) -> Option<BoardRank> {
        let (standing, games) = (standing(progress, size), history(progress, size));
        if standing.games == 0 && games.is_empty() {
            return None;
        }
        let start =
            games.first().map(|game| LadderPosition::of(game.elo_before, size).on_day(game.day));
        let later =
            games.iter().map(|game| LadderPosition::of(game.elo_after, size).on_day(game.day));
        let mut history: Vec<_> = start.into_iter().chain(later).collect();
        let place = LadderPosition::of(standing.elo, size);
        if history.last().is_none_or(|last| last.steps != place.steps) {
            history.push(place.on_day(today));
        }
        Some(BoardRank {
            size: size.columns(),
            rank: place.rank,
            is_provisional: is_provisional(standing.games, games),
            games: standing.games,
            history,
        })
    }
}

/// Gives `None` until the player has declared their experience or finished a rated game.
pub(crate) fn rank_for_board_size(progress: &Progress, size: Size) -> Option<Rank> {
    let standing = standing(progress, size);
    let is_known = standing.games > 0 || progress.first_guess.is_some();
    is_known.then(|| LadderPosition::of(standing.elo, size).rank)
}

/// Gives the rank that the player starts at on a new board size, once they have declared their
/// experience.
pub(crate) fn first_rank(progress: &Progress) -> Option<Rank> {
    Some(LadderPosition::of(progress.first_guess?, Size::NINE_BY_NINE).rank)
}
