//! Labels positions for the built-in network, and measures the trained result.
//! `docs/internals/training.md` has the method.

mod agreement;
pub(crate) mod corpus;
pub(crate) mod map;
mod round;
mod teachers;

use std::path::PathBuf;

use self::agreement::TeacherAnswers;
use self::corpus::Corpus;
use self::teachers::Teachers;
use crate::load;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Write the rounds of labelled positions that the folder does not have yet
    Label {
        out: PathBuf,
        #[command(flatten)]
        teacher: load::TeacherArgs,
        /// The labels are the mean of this network's answers and the teacher's
        #[arg(long, value_name = "FILE")]
        second_teacher: PathBuf,
        #[arg(long)]
        rounds: u64,
        /// Another seed gives other positions
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Compare a network with the teacher on the games kept out of training
    Measure {
        pupil: PathBuf,
        #[command(flatten)]
        teacher: load::TeacherArgs,
        #[arg(long, default_value_t = 1_000)]
        positions: usize,
    },
    /// Compare networks with the teacher, on the amateur 19×19 games kept out of training
    Compare {
        #[arg(required = true)]
        networks: Vec<PathBuf>,
        #[command(flatten)]
        teacher: load::TeacherArgs,
        #[arg(long, default_value_t = 150)]
        positions: usize,
        /// Use the kyu players' games, so that choosing a network does not use up the test games
        #[arg(long)]
        kyu: bool,
        /// Also measure the territory map that each network draws
        #[arg(long)]
        with_map: bool,
    },
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    let corpus = Corpus::read()?;
    match command {
        Command::Label { out, teacher, second_teacher, rounds, seed } => {
            let teachers =
                Teachers { first: teacher.load()?, second: load::network(&second_teacher)? };
            for number in 0..rounds {
                let folder = out.join(format!("{seed}-{number:04}"));
                if !folder.exists() {
                    round::label_round(&teachers, &corpus, seed << 32 | number).write(&folder)?;
                    eprintln!("Labelled round {} of {rounds}", number + 1);
                }
            }
        }
        Command::Measure { pupil, teacher, positions } => {
            let pupil = load::network(&pupil)?;
            agreement::print_table(&pupil, &teacher.load()?, &corpus, positions);
            println!();
            map::print_win_calibration(&pupil, &corpus);
            println!();
            map::print_chains_and_swings(&pupil, &corpus);
        }
        Command::Compare { networks, teacher, positions, kyu, with_map } => {
            let games = if kyu { &corpus.ranked } else { &corpus.amateur };
            let answers = TeacherAnswers::new(&teacher.load()?, &games.held_out, positions);
            agreement::print_heading("Network");
            for path in &networks {
                answers.print_row(&path.display().to_string(), &load::network(path)?);
            }
            for path in networks.iter().filter(|_| with_map) {
                println!("\n{}", path.display());
                map::print_chains_and_swings(&load::network(path)?, &corpus);
            }
        }
    }
    Ok(())
}
