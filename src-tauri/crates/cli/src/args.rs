//! Arguments that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use dipan_record::Collection;
use dipan_rules::{Position, Ruleset};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum RulesArg {
    Chinese,
    Japanese,
}

impl From<RulesArg> for Ruleset {
    fn from(rules: RulesArg) -> Ruleset {
        match rules {
            RulesArg::Chinese => Ruleset::Chinese,
            RulesArg::Japanese => Ruleset::Japanese,
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    /// An SGF file
    file: PathBuf,
    /// The position after N moves of the first game's main line [default: its end]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
}

impl PositionArgs {
    pub(crate) fn position(&self) -> Result<Position> {
        let record = read(&self.file)?.first;
        let length = record.move_count();
        let moves = self.moves.unwrap_or(length);
        ensure!(moves <= length, "--move {moves} is past the end: the game has {length} moves");
        Ok(record.position_after(moves))
    }
}

/// Reads a record, with its warnings on standard error.
pub(crate) fn read(path: &Path) -> Result<Collection> {
    let collection = dipan_record::read_file(path).with_context(|| path.display().to_string())?;
    collection.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(collection)
}
