//! Loads the networks and games that the commands work on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use dipan_net::Network;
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

pub(crate) fn record(sgf: &str) -> Result<Record> {
    Ok(dipan_record::read(sgf.as_bytes())?.first)
}

pub(crate) fn records(texts: Vec<String>) -> Result<Vec<Record>> {
    texts.iter().map(|sgf| record(sgf)).collect()
}
