//! Chooses which of people's moves are trained on.

use std::path::Path;

use dipan_rules::Size;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::games::{self, DataSplit};
use crate::shard::SamplesByBoardSize;

/// In this share of the samples the model is not told the rank, and has to guess it.
const HIDDEN_RANK_SHARE: f64 = 0.25;

pub(super) fn write(folder: &Path, seed: u64) -> anyhow::Result<()> {
    let (mut random, mut shards) = (Pcg64Mcg::seed_from_u64(seed), SamplesByBoardSize::default());
    for side in [9, 13, 19] {
        let games = games::read_ranked_games(side)?;
        for side in games::player_games(&games, DataSplit::Training) {
            let kyu = side.rank.kyu();
            let share = share_of_moves_kept(side.game.size(), kyu);
            side.for_each_move(|position, played| {
                if random.random_bool(share) {
                    shards.add_human_move(
                        position,
                        played,
                        kyu,
                        !random.random_bool(HIDDEN_RANK_SHARE),
                    );
                }
            });
        }
    }
    Ok(shards.write(folder)?)
}

/// Returns the share of a player's moves to keep. It is higher for the ranks that have few games.
fn share_of_moves_kept(size: Size, kyu: f32) -> f64 {
    match (size.columns(), kyu) {
        (9, 16.0..) | (13, _) => 1.0,
        (9, 11.0..) => 0.25,
        (9, 1.0..) => 0.13,
        (9, _) => 0.35,
        (_, 16.0..) => 0.6,
        (_, 11.0..) => 0.4,
        (_, -4.0..) => 0.3,
        _ => 0.05,
    }
}
