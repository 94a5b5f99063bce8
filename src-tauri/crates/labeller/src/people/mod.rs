//! The model of people. Its `samples` come from the `games` of ranked players, and the players kept
//! back measure the opponents' `likeness` to them and the estimate of `ranks`. A `duel` measures strength.

mod duel;
mod games;
mod likeness;
mod ranks;
mod samples;

use std::path::{Path, PathBuf};

use dipan_engine::Level;
use dipan_net::Network;

use self::games::Set;
use self::likeness::Likeness;

#[derive(clap::Subcommand)]
pub(crate) enum Task {
    /// Writes people's moves for the trainer, unless the folder has them
    Samples {
        out: PathBuf,
        /// Another seed gives other moves
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Compares levels' moves with those of people of their rank, in the teacher's eyes
    Likeness {
        #[arg(required = true)]
        levels: Vec<Level>,
        #[arg(long, default_value_t = 19)]
        size: usize,
        #[arg(long, default_value_t = 400)]
        positions: usize,
        #[arg(long, value_enum, default_value_t = Set::Reporting)]
        set: Set,
    },
    /// Plays levels against each other, with alternating colours
    Duel(duel::Args),
    /// Fits the estimate of a rank to the players kept for tuning
    Fit(RankArgs),
    /// Measures that estimate on the players kept for reporting
    Ranks(RankArgs),
}

#[derive(clap::Args)]
pub(crate) struct RankArgs {
    #[arg(long, default_value_t = 19)]
    size: usize,
    /// The most games of each rank
    #[arg(long, default_value_t = 10)]
    games: usize,
}

pub(crate) fn run(
    data: &Path,
    teacher: impl FnOnce() -> anyhow::Result<Network>,
    task: Task,
) -> anyhow::Result<()> {
    match task {
        Task::Samples { out, seed } => {
            let folder = out.join(seed.to_string());
            if !folder.exists() {
                samples::write(data, &folder, seed)?;
            }
        }
        Task::Likeness { levels, size, positions, set } => {
            let (teacher, games) = (teacher()?, games::read(data, size)?);
            let sides = games::sides(&games, set);
            println!("{}", Likeness::HEADING);
            for level in levels {
                println!("{}", Likeness::measure(&teacher, &sides, level, positions)?);
            }
        }
        Task::Duel(args) => duel::run(&args)?,
        Task::Fit(RankArgs { size, games }) => {
            ranks::print_fit(&games::sides(&games::read(data, size)?, Set::Tuning), games);
        }
        Task::Ranks(RankArgs { size, games }) => {
            ranks::print_errors(&games::sides(&games::read(data, size)?, Set::Reporting), games);
        }
    }
    Ok(())
}
