//! Reading records, browsing large ones, and listing saved games.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use dipan_store::{DataFolder, Query, Shelf};
use serde_json::{Value, json};

use crate::report::rounded;

const SAVED_GAMES: usize = 5000;

/// `path` holds one game a line.
pub(super) fn run(path: &Path) -> Result<Value> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let replay = |game: &str| {
        dipan_record::read(game.as_bytes())
            .map(|it| black_box(it.first.final_position()).move_number())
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
                None,
            )
        })
        .1
    };
    let (without_index, with_index) = (list(), list());

    let nested = |depth| {
        let text = format!("(;{}{})", "(;C[deep]".repeat(depth), ")".repeat(depth));
        let (read, milliseconds) =
            timed(|| dipan_record::read(text.as_bytes()).map(|it| it.to_sgf()));
        read.map(|_| milliseconds)
    };
    Ok(json!({
        "games": text.lines().count(),
        "moves": moves?,
        "read_and_replay_ms": all_ms,
        "list_5000_games_ms": {"without_index": without_index, "with_index": with_index},
        "read_and_write_nested_ms": {"50000": nested(50_000)?, "500000": nested(500_000)?},
        "peak_megabytes": super::megabytes("VmHWM").map(rounded),
    }))
}

/// With the milliseconds that it took.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), rounded(start.elapsed().as_secs_f64() * 1e3))
}
