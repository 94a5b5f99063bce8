//! Measures the memory that importing a file of 1 GiB takes, in UTF-8 and in GBK.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dipan_session::InitialGame;
use encoding_rs::{Encoding, GBK, UTF_8};
use serde_json::{Map, Value, json};
use tokio::runtime::Runtime;

use super::measure::{process_memory_megabytes, send_request, start_host, timed};

const FILE_BYTES: usize = 1 << 30;
const COMMENT: &str = "这手棋很好，白棋只能做活。黑棋得到先手，可以抢占最后的大场。";

pub(super) fn run() -> Result<Value> {
    let mut report = Map::new();
    // Long comments try the reader of text, and many short games try the list of games.
    for (encoding, comment) in [(GBK, COMMENT.repeat(3)), (UTF_8, String::new())] {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("large.sgf");
        let games = write_archive(&path, encoding, &comment)?;
        let (imported, milliseconds) =
            timed(|| import_and_wait(&path, encoding, &folder.path().join("data")));
        let imported = imported?;
        ensure!(imported["done"] == games, "not all of the {games} games were saved: {imported}");
        let peak = process_memory_megabytes("VmHWM").map(f64::round);
        let figures = json!({"games": games, "ms": milliseconds, "peak_megabytes_so_far": peak});
        report.insert(encoding.name().to_owned(), figures);
    }
    Ok(report.into())
}

/// Writes different games of 190 moves, and returns their number.
fn write_archive(path: &Path, encoding: &'static Encoding, comment: &str) -> Result<usize> {
    let comment = if comment.is_empty() { String::new() } else { format!("C[{comment}]") };
    let moves: String = ('a'..='s')
        .flat_map(|x| ('a'..='e').zip('o'..='s').map(move |(black, white)| (x, black, white)))
        .map(|(x, black, white)| format!(";B[{x}{black}]{comment};W[{x}{white}]{comment}"))
        .collect();
    let game = |number: usize| format!("(;GN[{number:07}]PB[古力]PW[常昊]{moves})\n");
    let count = FILE_BYTES / encoding.encode(&game(0)).0.len();
    let mut file = BufWriter::new(File::create(path)?);
    for number in 0..count {
        file.write_all(&encoding.encode(&game(number)).0)?;
    }
    file.flush()?;
    Ok(count)
}

/// Gives the import's last report.
fn import_and_wait(path: &Path, encoding: &'static Encoding, data: &Path) -> Result<Value> {
    let runtime = Runtime::new()?;
    let (host, tasks) = start_host(data, InitialGame::Demo, &runtime);
    let mut reports = tasks.iter().map(|mut tasks| tasks["import"].take());
    let mut wait =
        || reports.find(|report| report["is_running"] == false).context("the import never ended");
    send_request(&host, json!({"type": "import_files", "title": ""}), Some(path))?;
    let mut report = wait()?;
    if report["undecided"]["count"] != 0 {
        let command = json!({"type": "import_undecided", "encodings": [encoding.name()]});
        send_request(&host, json!({"type": "file_command", "command": command}), None)?;
        report = wait()?;
    }
    host.suspend();
    Ok(report)
}
