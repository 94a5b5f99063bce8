//! Times opening a large book of problems, the way that the app does it.

use std::fs::{self};

use anyhow::Result;
use dipan_learn::Problem;
use dipan_session::Start;
use serde_json::{Value, json};

use super::measure::{ask, start_host, timed};

const PROBLEMS: usize = 10_000;

/// The book repeats the built-in problems, whose trees are larger than most authors'.
pub(super) fn run() -> Result<Value> {
    let (folder, runtime) = (tempfile::tempdir()?, tokio::runtime::Runtime::new()?);
    let path = folder.path().join("book.sgf");
    let texts: Vec<_> =
        Problem::all().iter().map(|problem| problem.exercise().record().to_sgf()).collect();
    fs::write(&path, texts.into_iter().cycle().take(PROBLEMS).collect::<String>())?;
    let (host, _) = start_host(&folder.path().join("data"), Start::LastGame, &runtime);

    let (first, first_ms) =
        timed(|| ask(&host, json!({"type": "open_problems", "title": ""}), Some(&path)));
    let (syllabus, list_ms) = timed(|| ask(&host, json!({"type": "syllabus"}), None));
    let command = json!({"type": "open_book", "id": syllabus?["books"][0]["id"]});
    let (again, again_ms) =
        timed(|| ask(&host, json!({"type": "file_command", "command": command}), None));
    let view = first.and(again)?;
    Ok(json!({
        "problems": view["practice"]["total"],
        "bytes": fs::metadata(&path)?.len(),
        "open_and_keep_ms": first_ms,
        "list_ms": list_ms,
        "open_again_ms": again_ms,
    }))
}
