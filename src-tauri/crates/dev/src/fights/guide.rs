//! Trains the guide in rounds. Each round plays out fights with the latest weights, and then learns
//! from those and from earlier ones.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use dipan_fight::{Guide, Sample, play_out_a_fight};
use dipan_testdata::ranked_games;
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

/// Only the first games of each size are used, so that the last ones can serve for measuring.
const GAMES_PER_SIZE: usize = 12_000;
const SAMPLES_PER_ROUND: usize = 150_000;
const STEPS_PER_ROUND: usize = 500_000;
const SAMPLES_KEPT: usize = 4_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The weights, which are written after each round. Training goes on from them if they exist
    file: PathBuf,
    #[arg(long, default_value_t = 160)]
    rounds: u32,
    /// The learning rate of the first round, which falls evenly to a twentieth of that
    #[arg(long, default_value_t = 0.0015)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut random = Pcg64Mcg::seed_from_u64(args.seed);
    let mut guide = match args.file.exists() {
        true => Guide::from_bytes(&fs::read(&args.file)?),
        false => Guide::from_fn(|| random.random_range(-0.1..0.1)),
    };
    let games: Vec<_> = [9, 13, 19]
        .into_iter()
        .flat_map(|side| ranked_games(side).into_iter().take(GAMES_PER_SIZE))
        .collect();
    let mut samples = Vec::<Sample>::new();
    for round in 0..args.rounds {
        samples.shuffle(&mut random);
        samples.truncate(SAMPLES_KEPT);
        let (wanted, player) = (samples.len() + SAMPLES_PER_ROUND, Arc::new(guide.clone()));
        while samples.len() < wanted {
            let position = super::random_position(&games, &mut random)?;
            samples.extend(
                play_out_a_fight(position.board(), &player, &mut random).unwrap_or_default(),
            );
        }
        let rate = args.rate * (1.0 - 0.95 * round as f32 / args.rounds as f32);
        let (mut value, mut policy) = (0.0, 0.0);
        for _ in 0..STEPS_PER_ROUND {
            let sample = samples[random.random_range(0..samples.len())].turned(random.random());
            let loss = guide.learn(&sample, rate);
            value += loss.value / STEPS_PER_ROUND as f32;
            policy += loss.policy / STEPS_PER_ROUND as f32;
        }
        println!("round {round}: value loss {value:.4}, policy loss {policy:.3}");
        fs::write(&args.file, guide.to_bytes())?;
    }
    Ok(())
}
