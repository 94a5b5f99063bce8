//! Real games for tests, read from the folder that `DIPAN_TEST_DATA` names.
//!
//! The games are not part of the project, so each test that calls this crate is marked
//! `#[ignore = "needs DIPAN_TEST_DATA"]`, and `scripts/test` includes it when the folder is there.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::PathBuf;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("DIPAN_TEST_DATA").expect("DIPAN_TEST_DATA is set")).join(name)
}

/// The SGF texts in `games/NAME.sgfs.xz`.
pub fn games(name: &str) -> Vec<String> {
    let file = File::open(path(&format!("games/{name}.sgfs.xz"))).expect("the archive exists");
    let mut text = Vec::new();
    lzma_rs::xz_decompress(&mut BufReader::new(file), &mut text).expect("the archive is whole");
    String::from_utf8(text).expect("the games are UTF-8").lines().map(str::to_owned).collect()
}

pub fn json_lines<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let text = fs::read_to_string(path(name)).expect("the list exists");
    text.lines().map(|line| serde_json::from_str(line).expect("each line is JSON")).collect()
}

/// A game that was played to two passes and counted.
#[derive(Debug, Deserialize)]
pub struct FinishedGame {
    pub id: String,
    pub size: usize,
    pub sgf: String,
    /// The dead stones that the players agreed on, where the source tells them.
    pub dead: Option<Vec<String>>,
    pub result: String,
    /// False where eyes in seki or false eyes make a flood fill count wrongly.
    pub plain_count: Option<bool>,
    /// True where the players seem to have left dead stones unmarked.
    pub doubtful: Option<bool>,
}

pub fn finished_games() -> Vec<FinishedGame> {
    json_lines("scoring/finished.jsonl")
}
