use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use dipan_session::Start;

#[derive(Default, Parser)]
#[command(name = "dipan", version, about)]
pub(crate) struct Args {
    /// An SGF, GIB, NGF or UGF record to open. Dipan plays on a copy
    #[arg(conflicts_with = "demo")]
    pub(crate) file: Option<PathBuf>,
    /// Open the demonstration game
    #[arg(long)]
    demo: bool,
    /// Look at the board this way, without changing the saved settings
    #[arg(long, value_enum, value_name = "NAME")]
    pub(crate) view: Option<Look>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Look {
    Beginner,
    Dark,
    Heat,
}

impl Look {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Look::Beginner => "beginner",
            Look::Dark => "dark",
            Look::Heat => "heat",
        }
    }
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
