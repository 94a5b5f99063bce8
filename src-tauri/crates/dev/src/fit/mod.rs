//! Fits all the numbers that depend on the built-in weights. `docs/internals/training.md` says what
//! each is fitted to.

mod map;
mod styles;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use dipan_net::{Fit, Networks};

use crate::training::corpus::Corpus;
use crate::{load, people};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write
    out: PathBuf,
    /// The games that are played to fit each rank's style
    #[arg(long, default_value_t = 300)]
    games: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (networks, strong) = (Networks::built_in(), load::strongest_network()?);
    ensure!(!strong.is_own(), "the dan ranks need the transformer: name it in DIPAN_TRANSFORMER");
    let fit = Fit {
        weights: networks.checksum(),
        map: map::fit(&networks.main_network(), &Corpus::read()?),
        rank_on_9x9: people::ranks::fit(9, 20)?,
        rank_on_19x19: people::ranks::fit(19, 7)?,
        ..styles::fit(networks.fit().clone(), &strong, args.games)?
    };
    Ok(std::fs::write(&args.out, serde_json::to_string_pretty(&fit)? + "\n")?)
}
