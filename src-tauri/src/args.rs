use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use dipan_session::InitialGame;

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
    pub(crate) view: Option<ViewPreset>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ViewPreset {
    Beginner,
    Dark,
    Heat,
}

impl ViewPreset {
    pub(crate) fn name(self) -> &'static str {
        match self {
            ViewPreset::Beginner => "beginner",
            ViewPreset::Dark => "dark",
            ViewPreset::Heat => "heat",
        }
    }
}

impl Args {
    pub(crate) fn start(&self) -> InitialGame {
        match &self.file {
            Some(file) => InitialGame::File(file.clone()),
            None if self.demo => InitialGame::Demo,
            None => InitialGame::LastGame,
        }
    }
}
