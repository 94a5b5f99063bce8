//! The Rust half of training the built-in network: see `docs/internals/training.md`.
//!
//! `corpus` reads the real games and keeps some back, `round` decides which positions are worth a
//! label, `shard` stores them for the trainer, and the games kept back mark the pupil: by its
//! `distance` from the teacher, and by the `map` that it draws. The model of `people` has its own tasks.

mod corpus;
mod distance;
mod map;
mod people;
mod round;
mod shard;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Parser, Subcommand};
use dipan_net::Network;

use crate::corpus::Corpus;
use crate::distance::Standard;

#[derive(Parser)]
#[command(about)]
struct Args {
    /// The folder that holds games/, ranked/ and scoring/
    #[arg(long)]
    data: PathBuf,
    /// The network whose opinions are the labels
    #[arg(long)]
    teacher: Option<PathBuf>,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    #[command(flatten)]
    Taught(Taught),
    /// Feeds and measures the model of people
    #[command(subcommand)]
    People(people::Task),
}

/// These need a teacher.
#[derive(Subcommand)]
enum Taught {
    /// Writes those rounds of labelled positions that the folder lacks
    Label {
        out: PathBuf,
        #[arg(long)]
        rounds: u64,
        /// Another seed gives other positions
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Compares a network with the teacher on the games kept out of training
    Measure {
        pupil: PathBuf,
        #[arg(long, default_value_t = 1_000)]
        positions: usize,
    },
    /// Compares several networks with the teacher, on the amateur 19×19 games kept out of training
    Compare {
        #[arg(required = true)]
        networks: Vec<PathBuf>,
        #[arg(long, default_value_t = 150)]
        positions: usize,
        /// Use the kyu players' games, to choose between networks without touching the others
        #[arg(long)]
        kyu: bool,
        /// Also measure the map that each draws
        #[arg(long)]
        with_map: bool,
    },
}

fn main() -> anyhow::Result<()> {
    let Args { data, teacher, task } = Args::parse();
    let teacher = || load(&teacher.context("this task needs --teacher")?);
    match task {
        Task::Taught(task) => run(teacher()?, Corpus::read(&data)?, task),
        Task::People(task) => people::run(&data, teacher, task),
    }
}

fn load(path: &Path) -> anyhow::Result<Network> {
    Network::load(path).with_context(|| path.display().to_string())
}

fn run(teacher: Network, corpus: Corpus, task: Taught) -> anyhow::Result<()> {
    match task {
        Taught::Label { out, rounds, seed } => {
            for number in 0..rounds {
                let folder = out.join(format!("{seed}-{number:04}"));
                if !folder.exists() {
                    round::label(&teacher, &corpus, seed << 32 | number).write(&folder)?;
                    eprintln!("Labelled round {} of {rounds}", number + 1);
                }
            }
        }
        Taught::Measure { pupil, positions } => {
            let pupil = load(&pupil)?;
            distance::print_table(&pupil, &teacher, &corpus, positions);
            println!();
            map::print_trend(&pupil, &corpus);
            println!();
            map::print_chains_and_swings(&pupil, &corpus);
        }
        Taught::Compare { networks, positions, kyu, with_map } => {
            let games = if kyu { &corpus.ranked } else { &corpus.amateur };
            let standard = Standard::new(&teacher, &games.kept_back, positions);
            distance::print_heading("Network");
            for path in &networks {
                standard.print_row(&path.display().to_string(), &load(path)?);
            }
            for path in networks.iter().filter(|_| with_map) {
                println!("\n{}", path.display());
                map::print_chains_and_swings(&load(path)?, &corpus);
            }
        }
    }
    Ok(())
}
