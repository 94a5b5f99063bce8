//! Makes the built-in problems and quizzes in `learn/data`, and the opening book in `openings/data`,
//! from the games in `DIPAN_TEST_DATA`. `problems.md` and `openings.md` in `docs/internals` describe
//! the methods.

mod choices;
mod cores;
mod evaluation;
mod games;
mod journal;
mod motifs;
mod openings;
mod problems;
mod quizzes;
mod run;
mod scale;
mod selection;
mod teacher;

use clap::Subcommand;
use dipan_testdata::ranked_games;

use crate::games::Games;
use crate::quizzes::land::QuizFinder;
use crate::quizzes::{counting, endgame, land};
use crate::run::{Run, RunArgs};
use crate::selection::Selection;
use crate::teacher::Teacher;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    target: Target,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most games to search. The run stops sooner if every topic is full.
    #[arg(long, default_value_t = 23_440)]
    games: usize,
}

#[derive(Subcommand)]
enum Target {
    /// Life and death, tesuji and capturing races
    Problems {
        #[command(flatten)]
        args: RunArgs,
        /// Steps back from the hardest groups until so many problems are of 3 kyu or stronger
        #[arg(long, default_value_t = 90)]
        hard: usize,
    },
    /// Questions about land
    Quizzes(RunArgs),
    /// Finished positions to count
    Counting(RunArgs),
    /// Questions on the endgame, and small endgames to play out
    Endgames(RunArgs),
    /// Print boards for a lesson that offers a choice between letters
    Choices(choices::Args),
    /// The opening book and its drills
    Openings(openings::Args),
    /// Fit the measure of difficulty to problems whose grades are known
    Scale,
}

pub fn run(Args { target, seed, games }: Args) -> anyhow::Result<()> {
    let shuffled = |sgfs| Games::shuffled(sgfs, seed, games);
    match target {
        Target::Problems { args, hard } => {
            let mut run = Run::new(args, Selection::new(problems::QUOTAS))?;
            run.check_again(&problems::built_in(), problems::prove_again)?;
            run.step_back(hard, |group| problems::harder_than(group, seed))?;
            run.mine(&shuffled(ranked_games(19)), |game, wanted| {
                problems::find_in(game, seed, wanted)
            })?;
            run.write()
        }
        Target::Quizzes(args) => {
            let (finder, mut run) =
                (QuizFinder(&Teacher::load()?), Run::new(args, Selection::new(land::quotas()))?);
            run.check_again(&land::built_in(), |quiz| finder.work_out_again(quiz))?;
            run.mine(&shuffled(ranked_games(9)), |game, wanted| {
                finder.find_at_most_one(game, wanted)
            })?;
            run.write()
        }
        Target::Counting(args) => {
            let (teacher, mut run) =
                (Teacher::load()?, Run::new(args, Selection::new(counting::QUOTAS))?);
            run.mine(&shuffled(counting::games_of_all_sizes()), |game, wanted| {
                counting::find(&teacher, game, wanted)
            })?;
            run.write()
        }
        Target::Endgames(args) => {
            let (teacher, mut run) =
                (Teacher::load()?, Run::new(args, Selection::new(endgame::QUOTAS))?);
            run.mine(&shuffled(endgame::games_of_both_sizes()), |game, wanted| {
                endgame::find(&teacher, game, wanted)
            })?;
            run.write()
        }
        Target::Choices(args) => {
            choices::print(&args, &shuffled(ranked_games(args.size)), &Teacher::load()?);
            Ok(())
        }
        Target::Openings(args) => openings::run(&args),
        Target::Scale => scale::fit_and_print(),
    }
}
