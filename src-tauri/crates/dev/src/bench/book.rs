//! Times opening a large book of problems, the way that the app does it.

use std::fs::{self, File};

use anyhow::{Result, anyhow};
use dipan_learn::Problem;
use dipan_session::{FileCommand, Host, Start};
use serde_json::{Value, json};

use super::measure::timed;

const PROBLEMS: usize = 10_000;

/// The book repeats the built-in problems, whose trees are larger than most authors'.
pub(super) fn run() -> Result<Value> {
    let (folder, runtime) = (tempfile::tempdir()?, tokio::runtime::Runtime::new()?);
    let path = folder.path().join("book.sgf");
    let texts: Vec<_> =
        Problem::all().iter().map(|problem| problem.exercise().record().to_sgf()).collect();
    fs::write(&path, texts.into_iter().cycle().take(PROBLEMS).collect::<String>())?;
    let host =
        Host::start(folder.path().join("data"), Start::LastGame, runtime.handle().clone(), drop);

    let (first, first_ms) = timed(|| host.open_problems("book.sgf".into(), File::open(&path)));
    let (syllabus, list_ms) = timed(|| json!(host.syllabus()));
    let id = syllabus["books"][0]["id"].as_str().unwrap_or_default().to_owned();
    let (again, again_ms) = timed(|| host.file_command(FileCommand::OpenBook { id }));
    let view = first.and(again).map_err(|problem| anyhow!("{problem:?}"))?;
    Ok(json!({
        "problems": json!(view)["practice"]["total"],
        "bytes": fs::metadata(&path)?.len(),
        "open_and_keep_ms": first_ms,
        "list_ms": list_ms,
        "open_again_ms": again_ms,
    }))
}
