//! Games by people of known rank. Whole players are kept out of training, by their name.

use std::path::Path;

use anyhow::Context;
use dipan_engine::Rank;
use dipan_record::Record;
use dipan_rules::{Color, Move, Position};

use crate::corpus::read_archive;

/// One player in so many is kept for tuning, and another for reporting.
const KEPT_BACK: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Set {
    Training,
    Tuning,
    Reporting,
}

/// One player's part in a game.
pub(super) struct Side<'a> {
    pub(super) game: &'a Record,
    pub(super) color: Color,
    pub(super) rank: Rank,
    pub(super) player: u64,
}

pub(super) fn read(data: &Path, side: usize) -> anyhow::Result<Vec<Record>> {
    let path = data.join(format!("ranked/{side}.sgfs.xz"));
    read_archive(&path).with_context(|| path.display().to_string())
}

/// A game of a player who is kept back is not trained on from either side.
pub(super) fn sides(games: &[Record], set: Set) -> Vec<Side<'_>> {
    let mut sides = Vec::new();
    for game in games {
        let players = [(Color::Black, "BR"), (Color::White, "WR")]
            .map(|(color, property)| (color, property, player(game, color)));
        let is_open = players.iter().all(|&(_, _, player)| set_of(player) == Set::Training);
        for (color, property, player) in players {
            if set_of(player) == set
                && (is_open || set != Set::Training)
                && let Some(rank) =
                    game[Record::ROOT].text(property).and_then(|text| text.parse().ok())
            {
                sides.push(Side { game, color, rank, player });
            }
        }
    }
    sides
}

/// The names are hashes already.
fn player(game: &Record, color: Color) -> u64 {
    let hash = game.player(color).and_then(|name| u64::from_str_radix(&name, 16).ok());
    hash.unwrap_or(u64::MAX)
}

fn set_of(player: u64) -> Set {
    match player % KEPT_BACK {
        0 => Set::Tuning,
        1 => Set::Reporting,
        _ => Set::Training,
    }
}

impl Side<'_> {
    /// Each of the player's moves, with the position before it.
    pub(super) fn for_each_move(&self, mut visit: impl FnMut(&Position, Move)) {
        let mut position = self.game.start();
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
