//! Measures the memory that importing a file of 1 GiB takes, in UTF-8 and in GBK.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dipan_session::Start;
use encoding_rs::{Encoding, GBK, UTF_8};
use serde_json::{Map, Value, json};
use tokio::runtime::Runtime;

use super::measure::{ask, megabytes, start_host, timed};

const FILE_BYTES: usize = 1 << 30;
/// The file repeats this many games, so that the import reads all of it but saves little.
const DIFFERENT_GAMES: usize = 100;
const COMMENT: &str = "这手棋很好，白棋只能做活。黑棋得到先手，可以抢占最后的大场。";

pub(super) fn run() -> Result<Value> {
    let mut report = Map::new();
    for encoding in [UTF_8, GBK] {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("large.sgf");
        let games = write_archive(&path, encoding)?;
        let (imported, milliseconds) =
            timed(|| import(&path, encoding, &folder.path().join("data")));
        let imported = imported?;
        let is_whole =
            imported["done"] == DIFFERENT_GAMES && imported["skipped"] == games - DIFFERENT_GAMES;
        ensure!(is_whole, "not all of the {games} games were read: {imported}");
        let peak = megabytes("VmHWM").map(f64::round);
        let figures = json!({"games": games, "ms": milliseconds, "peak_megabytes_so_far": peak});
        report.insert(encoding.name().to_owned(), figures);
    }
    Ok(report.into())
}

/// Returns the number of games.
fn write_archive(path: &Path, encoding: &'static Encoding) -> Result<usize> {
    let games: Vec<_> = (0..DIFFERENT_GAMES)
        .map(|number| encoding.encode(&commented_game(number)).0.into_owned())
        .collect();
    let mut file = BufWriter::new(File::create(path)?);
    let count = FILE_BYTES / games[0].len();
    for game in games.iter().cycle().take(count) {
        file.write_all(game)?;
    }
    file.flush()?;
    Ok(count)
}

/// Makes a game of 190 moves, each with a comment. All have the same length.
fn commented_game(number: usize) -> String {
    let comment = COMMENT.repeat(3);
    let moves: String = ('a'..='s')
        .flat_map(|x| ('a'..='e').zip('o'..='s').map(move |(black, white)| (x, black, white)))
        .map(|(x, black, white)| format!(";B[{x}{black}]C[{comment}];W[{x}{white}]C[{comment}]"))
        .collect();
    format!("(;GN[{number:03}]PB[古力]PW[常昊]{moves})\n")
}

/// Gives the import's last report.
fn import(path: &Path, encoding: &'static Encoding, data: &Path) -> Result<Value> {
    let runtime = Runtime::new()?;
    let (host, tasks) = start_host(data, Start::Demo, &runtime);
    let mut reports = tasks.iter().map(|mut tasks| tasks["import"].take());
    let mut wait =
        || reports.find(|report| report["is_running"] == false).context("the import never ended");
    ask(&host, json!({"type": "import_files", "title": ""}), Some(path))?;
    let mut report = wait()?;
    if report["undecided"]["count"] != 0 {
        let command = json!({"type": "import_undecided", "encodings": [encoding.name()]});
        ask(&host, json!({"type": "file_command", "command": command}), None)?;
        report = wait()?;
    }
    host.suspend();
    Ok(report)
}
