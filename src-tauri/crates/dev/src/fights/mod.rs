//! Trains the solver's guide, and measures the solver. `docs/internals/reading.md` has the results.

mod guide;
mod problems;
mod questions;

use anyhow::Result;
use dipan_rules::Position;
use rand::prelude::*;

use crate::load;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Train the guide on the fights of real games
    Train(guide::Args),
    /// Solve classic problems, and compare the first moves with their authors'
    Problems(problems::Args),
    /// Ask whether groups of real kyu games are alive, and time the answers
    Questions(questions::Args),
}

pub(crate) fn run(command: Command) -> Result<()> {
    match command {
        Command::Train(args) => guide::run(&args),
        Command::Problems(args) => problems::run(&args),
        Command::Questions(args) => questions::run(&args),
    }
}

/// Picks a game, and in it a position after the opening.
fn random_position(games: &[String], random: &mut impl Rng) -> Result<Position> {
    let game = load::record(&games[random.random_range(0..games.len())])?;
    Ok(game.position_after(random.random_range(game.move_count() / 4..=game.move_count())))
}
