//! Writes the files in `learn/data` from the games in `DIPAN_TEST_DATA`. `docs/problems.md` has the method.

mod border;
mod candidates;
mod difficulty;
mod disputed;
mod fates;
mod fight;
mod games;
mod journal;
mod opinion;
mod quiz;
mod selection;
mod strip;
mod topic;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use dipan_learn::{Exercise, Problem, Tactics, Task, Topic};
use dipan_rules::Rules;

use crate::games::{Files, Games};
use crate::selection::Selection;

#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    what: What,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// It stops sooner if every topic is full.
    #[arg(long, default_value_t = 23_440)]
    games: usize,
}

#[derive(Subcommand)]
enum What {
    Problems(Files),
    Quizzes(Files),
    /// Proves the positions of a file of fights again, and gives them new trees.
    Again {
        file: PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    let Args { what, seed, games } = Args::parse();
    match what {
        What::Problems(files) => {
            Games::new(seed, games).mine(&files, Selection::of_problems(), |game, wanted| {
                let borders = wanted
                    .wants(Topic::Border)
                    .then(|| border::find(game, Topic::Border))
                    .flatten();
                fight::find_all(game, wanted).into_iter().chain(borders).collect()
            })?
        }
        What::Quizzes(files) => {
            let judge = quiz::Judge::load()?;
            Games::new(seed + 1, games).mine(&files, Selection::of_quizzes(), |game, wanted| {
                judge.find_all(game, wanted)
            })?;
        }
        What::Again { file } => prove_again(&dipan_record::read_file(&file)?)?,
    }
    Ok(())
}

fn prove_again(file: &dipan_record::Collection) -> anyhow::Result<()> {
    for (old, number) in file.records().flat_map(Exercise::all_in).zip(1..) {
        let (mut position, marked) = (old.position(), old.marked());
        // The solver knows no superko, and some of these lines repeat a position.
        position.set_rules(Rules::JAPANESE);
        let is_own = marked
            .first()
            .is_some_and(|&it| position.board().stone(it) == Some(position.to_move()));
        let (task, topic) =
            if is_own { (Task::Save, Topic::Escape) } else { (Task::Capture, Topic::Capture) };
        let tactics = Tactics::chase(&position, &marked, Tactics::REACH, 20_000_000);
        match tactics.and_then(|mut it| it.exercise(task)) {
            Some(new) => print!("{}", Problem::to_sgf(&new, topic, "Dipan's own play")),
            None => eprintln!("Problem {number} is left out, since it could not be proved."),
        }
    }
    Ok(())
}
