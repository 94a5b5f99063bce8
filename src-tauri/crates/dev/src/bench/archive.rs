//! Times importing, listing and searching an archive of 20,000 games.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use dipan_session::{Host, InitialGame};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::measure::{send_request, start_host, timed};

const ARCHIVE_GAME_COUNT: usize = 20_000;

/// The file at `path` holds one SGF game a line.
pub(super) fn run(path: &Path) -> Result<Value> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let (folder, runtime) = (tempfile::tempdir()?, Runtime::new()?);
    let (club, data) = (folder.path().join("club"), folder.path().join("data"));
    fs::create_dir(&club)?;
    for (number, game) in text.lines().take(ARCHIVE_GAME_COUNT).enumerate() {
        fs::write(club.join(format!("{number}.sgf")), game)?;
    }
    let start = || start_host(&data, InitialGame::Demo, &runtime).0;
    let list = |host: &Host, search: &str| {
        let request =
            json!({"type": "list", "list": "games", "query": {"search": search, "skip": 0}});
        timed(|| send_request(host, request, None)).1
    };

    let files = time_import(&club, &data, &runtime)?;
    let again = time_import(&club, &data, &runtime)?;
    let index = data.join("library.json");
    let (host, written) = (start(), index.metadata()?.modified()?);
    let (first_list, search) = (list(&host, ""), list(&host, "müller 19x19"));
    send_request(
        &host,
        json!({"type": "command", "command": {"type": "act", "action": "pass"}}),
        None,
    )?;
    let after_move = list(&host, "");
    let is_rewritten = index.metadata()?.modified()? != written;
    let all = folder.path().join("all.sgf");
    send_request(
        &host,
        json!({"type": "export", "export": {"kind": "all_saved"}, "title": ""}),
        Some(&all),
    )?;
    host.suspend();
    drop(host);

    fs::remove_file(index)?;
    let host = start();
    let without_index = json!({"first_list_ms": list(&host, ""), "search_ms": list(&host, "x")});
    Ok(json!({
        "import_of_files": files,
        "import_again": again,
        "import_of_export": time_import(&all, &folder.path().join("other"), &runtime)?,
        "first_list_ms": first_list,
        "search_ms": search,
        "list_after_a_move_ms": after_move,
        "a_move_rewrites_the_index": is_rewritten,
        "without_index": without_index,
    }))
}

fn time_import(source: &Path, data: &Path, runtime: &Runtime) -> Result<Value> {
    let (host, tasks) = start_host(data, InitialGame::Demo, runtime);
    let mut reports = tasks.iter().map(|mut tasks| tasks["import"].take());
    let (last, milliseconds) = timed(|| {
        send_request(&host, json!({"type": "import_files", "title": ""}), Some(source))?;
        reports.find(|report| report["is_running"] == false).context("the import never ended")
    });
    host.suspend();
    let last = last?;
    Ok(json!({"ms": milliseconds, "added": last["done"], "skipped": last["skipped"]}))
}
