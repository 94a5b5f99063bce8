//! Loads the networks and games that the commands work on.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use dipan_engine::{Level, Player};
use dipan_net::{Network, Networks, Transformer};
use dipan_record::Record;

#[derive(clap::Args)]
pub(crate) struct TeacherArgs {
    /// The stronger network, whose answers count as right
    #[arg(long, value_name = "FILE")]
    teacher: PathBuf,
}

impl TeacherArgs {
    pub(crate) fn load(&self) -> Result<Network> {
        network(&self.teacher)
    }
}

pub(crate) fn network(path: &Path) -> Result<Network> {
    Network::load(path).with_context(|| path.display().to_string())
}

/// Gives the transformer that `DIPAN_TRANSFORMER` names, or else the built-in network.
pub(crate) fn strongest_network() -> Result<Arc<Network>> {
    static TRANSFORMER: LazyLock<Transformer> = LazyLock::new(Transformer::find);
    Ok(TRANSFORMER.network()?.unwrap_or_else(|| Networks::built_in().main_network()))
}

/// Creates the level's player as the app would.
pub(crate) fn player(level: Level, seed: u64) -> Result<Box<dyn Player>> {
    let (networks, strong) = (Networks::built_in(), strongest_network()?);
    Ok(level.new_player_with_networks(level.network(networks, || strong), networks, seed))
}

pub(crate) fn record(sgf: &str) -> Result<Record> {
    Ok(dipan_record::read(sgf.as_bytes())?.first)
}

pub(crate) fn records(texts: Vec<String>) -> Result<Vec<Record>> {
    texts.iter().map(|sgf| record(sgf)).collect()
}
