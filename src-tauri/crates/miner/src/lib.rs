//! Mines the built-in problems and quizzes in `learn/data` from the games in `DIPAN_TEST_DATA`.
//! `docs/internals/problems.md` describes the method.

mod border;
mod candidates;
mod difficulty;
mod disputed;
mod evaluation;
mod fight;
mod final_check;
mod games;
mod journal;
mod quiz;
mod selection;
mod strip;
mod topic;

use clap::Subcommand;
use dipan_learn::Topic;

use crate::games::{Games, OutputFiles};
use crate::selection::Selection;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    target: MiningTarget,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most games to search. The run stops sooner if every topic is full.
    #[arg(long, default_value_t = 23_440)]
    games: usize,
}

#[derive(Subcommand)]
enum MiningTarget {
    Problems(OutputFiles),
    Quizzes(OutputFiles),
}

pub fn run(Args { target, seed, games }: Args) -> anyhow::Result<()> {
    match target {
        MiningTarget::Problems(files) => {
            Games::new(seed, games).mine(&files, Selection::of_problems(), |game, wanted| {
                let borders = wanted
                    .wants(Topic::Border)
                    .then(|| border::find(game, Topic::Border))
                    .flatten();
                fight::find_all(game, wanted).into_iter().chain(borders).collect()
            })?
        }
        MiningTarget::Quizzes(files) => {
            let finder = quiz::QuizFinder::load()?;
            Games::new(seed + 1, games).mine(&files, Selection::of_quizzes(), |game, wanted| {
                finder.find_at_most_one(game, wanted)
            })?;
        }
    }
    Ok(())
}
