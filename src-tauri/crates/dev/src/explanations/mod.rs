//! Measures explanations and hints. `docs/internals/explanations.md` has the results.

mod fact_check;
mod hints;
mod sheet;
mod topics;

use anyhow::Result;
use dipan_engine::{Cancel, SearchAnalyst};
use dipan_learn::Explainer;
use dipan_net::Networks;

use crate::load;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print the mistakes of the reviews on standard input beside their boards, to be judged
    Sheet(sheet::Args),
    /// Compare the topics of explanations with those that human teachers named
    Topics(topics::Args),
    /// Follow every hint through whole games, and check each move and sentence
    Hints(hints::Args),
}

pub(crate) fn run(command: Command) -> Result<()> {
    let mut analyst = SearchAnalyst::new(load::strongest_network()?, 1);
    let (network, cancel) = (Networks::built_in().main_network(), Cancel::default());
    let explainer = &mut Explainer { analyst: &mut analyst, network: &network, cancel: &cancel };
    match command {
        Command::Sheet(args) => sheet::run(&args, explainer),
        Command::Topics(args) => topics::run(&args, explainer),
        Command::Hints(args) => hints::run(&args, explainer),
    }
}
