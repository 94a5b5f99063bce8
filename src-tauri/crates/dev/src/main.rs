//! The developers' program: benchmarks, training data for the networks, and measurements of quality.
//!
//! Commands that need real games read them from the folder that `DIPAN_TEST_DATA` names.

mod bench;
mod load;
mod people;
mod shard;
mod training;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Measure speed and memory
    Bench(bench::Args),
    #[command(flatten)]
    Training(training::Command),
    /// Prepare training data for the model of human play, and measure what uses it
    #[command(subcommand)]
    People(people::Command),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(args) => bench::run(&args),
        Command::Training(command) => training::run(command),
        Command::People(command) => people::run(command),
    }
}
