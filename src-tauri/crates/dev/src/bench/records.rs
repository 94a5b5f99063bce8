//! Times reading and writing records, and listing saved games.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use anyhow::{Context, Result};
use dipan_store::{DataFolder, Query, Shelf};
use serde_json::{Value, json};

use super::measure::{rounded, timed};

const SAVED_GAMES: usize = 5000;

/// The file at `path` holds one SGF game a line.
pub(super) fn run(path: &Path) -> Result<Value> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let replay = |game: &str| {
        dipan_record::read(game.as_bytes())
            .map(|collection| black_box(collection.first.final_position()).move_number())
    };
    let (moves, all_ms) = timed(|| text.lines().map(replay).sum::<Result<usize, _>>());

    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("games"))?;
    for (number, game) in text.lines().cycle().take(SAVED_GAMES).enumerate() {
        fs::write(folder.path().join(format!("games/{number}.sgf")), game)?;
    }
    let list = || {
        timed(|| {
            DataFolder::open(folder.path().into(), || {}).list(
                Shelf::Games,
                &Query::default(),
                Default::default(),
                None,
            )
        })
        .1
    };
    let (without_index, with_index) = (list(), list());

    let nested = |depth| {
        let text = format!("(;{}{})", "(;C[deep]".repeat(depth), ")".repeat(depth));
        let (read, milliseconds) =
            timed(|| dipan_record::read(text.as_bytes()).map(|collection| collection.to_sgf()));
        read.map(|_| milliseconds)
    };
    Ok(json!({
        "games": text.lines().count(),
        "moves": moves?,
        "read_and_replay_ms": all_ms,
        "list_5000_games_ms": {"without_index": without_index, "with_index": with_index},
        "read_and_write_nested_ms": {"50000": nested(50_000)?, "500000": nested(500_000)?},
        "peak_megabytes": super::measure::process_memory_megabytes("VmHWM").map(rounded),
    }))
}
