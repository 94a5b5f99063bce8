//! Prepares training samples for the model of human play, and measures the opponents and the rank
//! estimate that use it.

pub(crate) mod duel;
pub(crate) mod games;
pub(crate) mod ranks;
mod samples;
pub(crate) mod similarity;

use std::path::PathBuf;

use dipan_engine::Level;

use self::games::DataSplit;
use self::similarity::Similarity;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Write people's moves for the trainer, unless the folder has them already
    Samples {
        out: PathBuf,
        /// Another seed gives other moves
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Compare the levels' moves with those of people of the same rank, as the teacher rates them
    Similarity {
        #[arg(required = true)]
        levels: Vec<Level>,
        #[command(flatten)]
        teacher: crate::load::TeacherArgs,
        #[arg(long, default_value_t = 19)]
        size: usize,
        #[arg(long, default_value_t = 400)]
        positions: usize,
        #[arg(long, value_enum, default_value_t = DataSplit::Reporting)]
        set: DataSplit,
    },
    /// Play levels against each other, with alternating colours
    Duel(duel::Args),
    /// Measure the rank estimate on the players who are held out for reporting
    Ranks(RankArgs),
}

#[derive(clap::Args)]
pub(crate) struct RankArgs {
    #[arg(long, default_value_t = 19)]
    size: usize,
    /// The largest number of games to use of each rank
    #[arg(long, default_value_t = 10)]
    games: usize,
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Samples { out, seed } => {
            let folder = out.join(seed.to_string());
            if !folder.exists() {
                samples::write(&folder, seed)?;
            }
        }
        Command::Similarity { levels, teacher, size, positions, set } => {
            let (teacher, games) = (teacher.load()?, games::read_ranked_games(size)?);
            let player_games = games::player_games(&games, set);
            println!("{}", Similarity::HEADING);
            for level in levels {
                println!("{}", Similarity::measure(&teacher, &player_games, level, positions)?);
            }
        }
        Command::Duel(args) => duel::run(&args)?,
        Command::Ranks(RankArgs { size, games }) => {
            ranks::print_estimate_accuracy(
                &games::player_games(&games::read_ranked_games(size)?, DataSplit::Reporting),
                games,
            );
        }
    }
    Ok(())
}
