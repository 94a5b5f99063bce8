//! Arguments that several commands share.

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use dipan_engine::{GtpClient, GtpProgram, Level, Player};
use dipan_net::{Arithmetic, Network, Networks, Transformer};
use dipan_record::{Collection, NodeId, Record, TextEncoding};
use dipan_rules::{Position, Rules};

/// Parses `--rules`. Help lists the presets, but anything that a record's `RU` may hold is
/// accepted.
#[derive(Clone)]
pub(crate) struct RulesParser;

impl TypedValueParser for RulesParser {
    type Value = Rules;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Rules, clap::Error> {
        Rules::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Rules::PRESETS.into_iter().filter_map(Rules::id).map(PossibleValue::new)))
    }
}

#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    /// An SGF, GIB, NGF or UGF file
    file: PathBuf,
    /// The position after N moves of the first game's main line [default: its end]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
}

impl PositionArgs {
    pub(crate) fn position(&self) -> Result<Position> {
        let (record, moves) = self.record_and_move_number()?;
        Ok(record.position_after(moves))
    }

    pub(crate) fn record_and_node(&self) -> Result<(Record, NodeId)> {
        let (record, moves) = self.record_and_move_number()?;
        let node = record.node_at_move_number(moves);
        Ok((record, node))
    }

    pub(crate) fn record_and_move_number(&self) -> Result<(Record, usize)> {
        let record = read_and_print_warnings(&self.file)?.first;
        let length = record.move_count();
        let moves = self.moves.unwrap_or(length);
        ensure!(moves <= length, "--move {moves} is past the end: the game has {length} moves");
        Ok((record, moves))
    }
}

/// Reads a record, and prints its warnings to standard error.
pub(crate) fn read_and_print_warnings(path: &Path) -> Result<Collection> {
    read_as_and_print_warnings(path, None)
}

pub(crate) fn read_as_and_print_warnings(
    path: &Path,
    encoding: Option<TextEncoding>,
) -> Result<Collection> {
    let collection = dipan_record::read_bytes(File::open(path))
        .and_then(|bytes| dipan_record::read_as(&bytes, encoding))
        .with_context(|| path.display().to_string())?;
    collection.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(collection)
}

pub(crate) fn load_network(path: &Path, arithmetic: Arithmetic) -> Result<Arc<Network>> {
    Ok(Arc::new(Network::load_for(path, arithmetic).with_context(|| path.display().to_string())?))
}

/// Gives the transformer, or else Dipan's own network.
pub(crate) fn strongest_network() -> Arc<Network> {
    let loaded = Transformer::find().network().unwrap_or_else(|fault| {
        eprintln!("warning: {fault}, so Dipan's own weaker network takes its place");
        None
    });
    loaded.unwrap_or_else(|| Networks::built_in().main_network())
}

pub(crate) fn new_player(level: Level, seed: u64) -> Box<dyn Player> {
    let networks = Networks::built_in();
    level.new_player_with_networks(level.network(networks, strongest_network), networks, seed)
}

pub(crate) fn parse_gtp_program(command: &str, seconds: u32) -> Result<GtpProgram> {
    let mut args = split_command_line(command, cfg!(windows))
        .with_context(|| format!("open quote in {command}"))?;
    ensure!(!args.is_empty(), "an empty command names no program");
    Ok(GtpProgram { path: args.remove(0), args, timeout: Duration::from_secs(seconds.into()) })
}

/// Splits as a shell does, except that in Windows' paths a backslash escapes nothing.
fn split_command_line(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so NULs stand in for the backslashes while splitting.
    let hidden = if keeps_backslashes { "\0" } else { "\\" };
    let words = shlex::split(&command.replace('\\', hidden))?;
    Some(words.iter().map(|word| word.replace(hidden, "\\")).collect())
}

/// A running GTP program, with the command line that started it.
pub(crate) struct ExternalEngine {
    pub(crate) command: String,
    client: GtpClient,
}

impl ExternalEngine {
    pub(crate) fn start(command: &str, seconds: u32) -> Result<ExternalEngine> {
        let client = GtpClient::start_in(&parse_gtp_program(command, seconds)?, Path::new("."))?;
        Ok(ExternalEngine { command: command.to_owned(), client })
    }

    pub(crate) fn ask(&mut self, question: &str) -> Result<String> {
        self.client.ask(question).with_context(|| self.command.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::split_command_line;

    #[test]
    fn a_backslash_is_part_of_a_path_on_windows_and_an_escape_elsewhere() {
        let command = r#"C:\go\katago.exe gtp -model "C:\My nets\" '\\club\a b'"#;
        let expected = [r"C:\go\katago.exe", "gtp", "-model", r"C:\My nets\", r"\\club\a b"];
        assert_eq!(split_command_line(command, true).unwrap(), expected);
        assert_eq!(split_command_line(r"my\ engine 'a\b'", false).unwrap(), ["my engine", r"a\b"]);
    }
}
