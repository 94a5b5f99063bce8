//! Runs the program in a folder.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

pub(crate) fn run(folder: &Path, line: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dipan-cli"))
        .current_dir(folder)
        .args(line.split(' '))
        .output()
        .unwrap()
}

pub(crate) fn report(folder: &Path, line: &str) -> Value {
    serde_json::from_slice(&run(folder, &format!("{line} --json")).stdout).unwrap()
}
