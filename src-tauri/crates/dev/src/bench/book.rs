//! Times opening large books of problems and refusing too large ones, the way that the app does it.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use dipan_learn::Problem;
use dipan_session::{Host, InitialGame};
use serde_json::{Value, json};

use super::measure::{process_memory_megabytes, send_request, start_host, timed};

const BOOK_PROBLEM_COUNT: usize = 10_000;
const OVERSIZED_BOOK_PROBLEM_COUNT: usize = 300_000;
/// Each depth is four times the one before, and so should its time be.
const NESTING_DEPTHS: [usize; 3] = [1000, 4000, 16_000];
const PROBLEM_SETUP_SGF: &str = "AB[da][ab][bb][cb][db]AW[ea][eb][ac][bc][cc][dc][ec]";
const PROBLEM_VARIATIONS_SGF: &str =
    "(;B[aa];W[ba]C[White takes the key point.])(;B[ba]C[Correct])";

/// The book repeats the built-in problems, whose trees are larger than most authors'.
pub(super) fn run() -> Result<Value> {
    let (folder, runtime) = (tempfile::tempdir()?, tokio::runtime::Runtime::new()?);
    let path = folder.path().join("book.sgf");
    let (host, _) = start_host(&folder.path().join("data"), InitialGame::LastGame, &runtime);
    let games = || {
        format!("(;SZ[9]{PROBLEM_SETUP_SGF}{PROBLEM_VARIATIONS_SGF})\n")
            .repeat(OVERSIZED_BOOK_PROBLEM_COUNT)
    };
    let refused_games = time_refusal(&host, &path, games())?;
    let refused_variations = time_refusal(&host, &path, format!("(;SZ[9]{})", games()))?;

    let texts: Vec<_> = Problem::all_without_quizzes()
        .iter()
        .map(|problem| problem.exercise().record().to_sgf())
        .collect();
    fs::write(&path, texts.into_iter().cycle().take(BOOK_PROBLEM_COUNT).collect::<String>())?;
    let bytes = fs::metadata(&path)?.len();
    let (first, first_ms) = timed(|| open_problem_file(&host, &path));
    let (syllabus, list_ms) = timed(|| send_request(&host, json!({"type": "syllabus"}), None));
    let command = json!({"type": "open_book", "id": syllabus?["books"][0]["id"]});
    let (again, again_ms) =
        timed(|| send_request(&host, json!({"type": "file_command", "command": command}), None));
    let view = first.and(again)?;
    let nested = NESTING_DEPTHS.iter().map(|&depth| time_nested_problems(&host, &path, depth));
    Ok(json!({
        "problems": view["practice"]["total"],
        "bytes": bytes,
        "open_and_keep_ms": first_ms,
        "list_ms": list_ms,
        "open_again_ms": again_ms,
        "refused_games": refused_games,
        "refused_variations": refused_variations,
        "nested": nested.collect::<Result<Vec<_>>>()?,
    }))
}

fn open_problem_file(host: &Host, path: &Path) -> Result<Value> {
    send_request(host, json!({"type": "open_problems", "title": ""}), Some(path))
}

/// Times the refusal of a file with too many problems. It runs first, so that the peak is its own.
fn time_refusal(host: &Host, path: &Path, text: String) -> Result<Value> {
    let bytes = text.len();
    fs::write(path, text)?;
    let (opened, milliseconds) = timed(|| open_problem_file(host, path));
    ensure!(opened.is_err_and(|error| error.to_string().contains("BookTooLarge")), "not refused");
    Ok(
        json!({"problems": OVERSIZED_BOOK_PROBLEM_COUNT, "bytes": bytes, "ms": milliseconds, "peak_mb": process_memory_megabytes("VmHWM")}),
    )
}

/// Times a file in which each problem is a variation of the one before.
fn time_nested_problems(host: &Host, path: &Path, depth: usize) -> Result<Value> {
    fs::write(
        path,
        format!("(;{PROBLEM_SETUP_SGF}{PROBLEM_VARIATIONS_SGF}").repeat(depth) + &")".repeat(depth),
    )?;
    let (view, milliseconds) = timed(|| open_problem_file(host, path));
    Ok(json!({"problems": view?["practice"]["total"], "ms": milliseconds}))
}
