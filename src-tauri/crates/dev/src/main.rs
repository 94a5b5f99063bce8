//! The developers' program: benchmarks, training data for the networks, and measurements of quality.
//!
//! Commands that need real games read them from the folder that `DIPAN_TEST_DATA` names.

mod bench;
mod explanations;
mod fights;
mod find_level;
mod fit;
mod load;
mod people;
mod pictures;
mod review_accuracy;
mod shard;
mod training;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Measure speed and memory
    Bench(bench::Args),
    /// Find the built-in problems and quizzes in real games
    Mine(dipan_miner::Args),
    #[command(flatten)]
    Training(training::Command),
    /// Fit the numbers that depend on the built-in weights
    Fit(fit::Args),
    /// Prepare training data for the model of human play, and measure what uses it
    #[command(subcommand)]
    People(people::Command),
    /// Draw pictures of boards, to train the scanner on and to try it with
    #[command(subcommand)]
    Pictures(pictures::Command),
    /// Measure how often KataGo confirms what a review says
    #[command(subcommand)]
    ReviewAccuracy(review_accuracy::Command),
    /// Measure explanations and hints
    #[command(subcommand)]
    Explanations(explanations::Command),
    /// Train the solver's guide, and measure the solver
    #[command(subcommand)]
    Fights(fights::Command),
    /// Measure how well "Match my level" finds a new user's rank
    FindLevel(find_level::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(args) => bench::run(&args),
        Command::Mine(args) => dipan_miner::run(args),
        Command::Training(command) => training::run(command),
        Command::Fit(args) => fit::run(&args),
        Command::People(command) => people::run(command),
        Command::Pictures(command) => pictures::run(command),
        Command::ReviewAccuracy(command) => review_accuracy::run(command),
        Command::Explanations(command) => explanations::run(command),
        Command::Fights(command) => fights::run(command),
        Command::FindLevel(args) => find_level::run(&args),
    }
}
