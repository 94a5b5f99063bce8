//! Real games for tests, read from the folder that `DIPAN_TEST_DATA` names.
//!
//! The games are not part of the project, so each test that reads them is marked
//! `#[ignore = "needs DIPAN_TEST_DATA"]`, and `scripts/test --full` includes it when the folder is there.

use std::fs;
use std::path::PathBuf;

use dipan_net::Networks;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A frozen copy of Dipan's own weights. Tests of logic use it, so that newly trained weights
/// can break only the tests of quality.
pub static FIXED_NETWORKS: Networks = Networks::new(
    include_bytes!("../weights/dipan.bin.gz"),
    include_bytes!("../weights/people.bin.gz"),
    include_str!("../weights/fit.json"),
);

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("DIPAN_TEST_DATA").expect("DIPAN_TEST_DATA is set")).join(name)
}

/// The SGF texts in `games/NAME.sgfs.xz`.
pub fn games(name: &str) -> Vec<String> {
    text(&format!("games/{name}.sgfs.xz")).lines().map(str::to_owned).collect()
}

/// Whether this line of `games/named-pro-19`, counted from 0, is kept out of the opening book so
/// that the book can be measured on it.
pub fn is_kept_out_of_book(line: usize, year: Option<u32>) -> bool {
    year >= Some(2020) && line.is_multiple_of(10)
}

/// Finds the year in the text of a game's date, wherever it stands there.
pub fn year_of(sgf: &str) -> Option<u32> {
    let date = sgf.split_once("DT[")?.1.split(']').next()?;
    date.split(|sign: char| !sign.is_ascii_digit()).find(|digits| digits.len() == 4)?.parse().ok()
}

/// The SGF texts in `ranked/SIDE.sgfs.xz`.
pub fn ranked_games(side: usize) -> Vec<String> {
    text(&format!("ranked/{side}.sgfs.xz")).lines().map(str::to_owned).collect()
}

pub fn json_lines<T: DeserializeOwned>(name: &str) -> Vec<T> {
    text(name).lines().map(|line| serde_json::from_str(line).expect("each line is JSON")).collect()
}

/// Unpacked, if the name ends in `.xz`.
fn text(name: &str) -> String {
    let mut bytes = fs::read(path(name)).expect("the file exists");
    if name.ends_with(".xz") {
        let packed = std::mem::take(&mut bytes);
        lzma_rs::xz_decompress(&mut packed.as_slice(), &mut bytes).expect("the archive is whole");
    }
    String::from_utf8(bytes).expect("the file is UTF-8")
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
