use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use dipan_session::Start;
use serde::Serialize;

#[derive(Default, Parser)]
#[command(name = "dipan", version, about)]
pub(crate) struct Args {
    /// An SGF, GIB or NGF record to open. Dipan plays on a copy
    #[arg(conflicts_with = "demo")]
    pub(crate) file: Option<PathBuf>,
    /// Open the demonstration game
    #[arg(long)]
    demo: bool,
    /// Look at the board this way, without changing the saved settings
    #[arg(long, value_enum, value_name = "NAME")]
    pub(crate) view: Option<Look>,
}

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Look {
    Beginner,
    Dark,
    Heat,
}

impl Args {
    pub(crate) fn start(&self) -> Start {
        match &self.file {
            Some(file) => Start::File(file.clone()),
            None if self.demo => Start::Demo,
            None => Start::LastGame,
        }
    }
}
