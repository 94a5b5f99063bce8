//! Reads games by people of known rank. Some players are held out of training with all their games.

use dipan_engine::Rank;
use dipan_record::Record;
use dipan_rules::{Color, Move, Point, Position};
use rand::Rng;
use rand::seq::IteratorRandom;

/// One player in this many is held out for tuning, and another for reporting.
const HELD_OUT_ONE_IN: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum DataSplit {
    Training,
    Tuning,
    Reporting,
}

/// One player's part in a game.
pub(crate) struct PlayerGame<'a> {
    pub(super) game: &'a Record,
    pub(super) color: Color,
    pub(crate) rank: Rank,
    pub(super) player: u64,
}

pub(crate) fn read_ranked_games(side: usize) -> anyhow::Result<Vec<Record>> {
    crate::load::records(dipan_testdata::ranked_games(side))
}

/// Lists the games of the players in `set`. A game is trained on only if neither player is held
/// out.
pub(crate) fn player_games(games: &[Record], set: DataSplit) -> Vec<PlayerGame<'_>> {
    let mut player_games = Vec::new();
    for game in games {
        let players = [(Color::Black, "BR"), (Color::White, "WR")]
            .map(|(color, property)| (color, property, player_id(game, color)));
        let are_both_for_training =
            players.iter().all(|&(_, _, player)| split_of_player(player) == DataSplit::Training);
        for (color, property, player) in players {
            if split_of_player(player) == set
                && (are_both_for_training || set != DataSplit::Training)
                && let Some(rank) =
                    game[Record::ROOT].text(property).and_then(|text| text.parse().ok())
            {
                player_games.push(PlayerGame { game, color, rank, player });
            }
        }
    }
    player_games
}

/// Returns the player's id. The names in these records are already hexadecimal hashes.
pub(crate) fn player_id(game: &Record, color: Color) -> u64 {
    let hash = game.player(color).and_then(|name| u64::from_str_radix(&name, 16).ok());
    hash.unwrap_or(u64::MAX)
}

pub(crate) fn split_of_player(player: u64) -> DataSplit {
    match player % HELD_OUT_ONE_IN {
        0 => DataSplit::Tuning,
        1 => DataSplit::Reporting,
        _ => DataSplit::Training,
    }
}

impl PlayerGame<'_> {
    /// Draws one of the player's stones that follows a stone: the position, that stone, and the move.
    pub(crate) fn random_turn(&self, random: &mut impl Rng) -> Option<(Position, Point, Move)> {
        let mut turns = Vec::new();
        self.for_each_move(|position, played| {
            let last = position.last_move().and_then(|(_, last)| last.point());
            if let (Some(last), Move::Place(_)) = (last, played) {
                turns.push((position.clone(), last, played));
            }
        });
        turns.into_iter().choose(random)
    }

    /// Visits each of the player's moves, with the position before it.
    pub(super) fn for_each_move(&self, mut visit: impl FnMut(&Position, Move)) {
        let mut position = self.game.empty_position();
        for id in self.game.main_line() {
            self.game.apply_setup(id, &mut position);
            if let Some((color, played)) = self.game[id].played() {
                let is_legal = played.point().is_none_or(|at| position.check(color, at).is_ok());
                if color == self.color && color == position.to_move() && is_legal {
                    visit(&position, played);
                }
                position.play_as_recorded(color, played);
            }
        }
    }
}
