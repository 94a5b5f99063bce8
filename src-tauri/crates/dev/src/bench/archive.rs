//! Times importing, listing and searching an archive of 20,000 games.

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use anyhow::{Context, Result, anyhow};
use dipan_session::{Action, Command, Export, Host, List, SessionError, Source, Start};
use dipan_store::Query;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::measure::timed;

const GAMES: usize = 20_000;

/// The file at `path` holds one SGF game a line.
pub(super) fn run(path: &Path) -> Result<Value> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let (folder, runtime) = (tempfile::tempdir()?, Runtime::new()?);
    let (club, data) = (folder.path().join("club"), folder.path().join("data"));
    fs::create_dir(&club)?;
    for (number, game) in text.lines().take(GAMES).enumerate() {
        fs::write(club.join(format!("{number}.sgf")), game)?;
    }
    let start = || Host::start(data.clone(), Start::Demo, runtime.handle().clone(), drop);
    let list = |host: &Host, search: &str| {
        timed(|| host.list(List::Games, &Query { search: search.into(), skip: 0 })).1
    };

    let files = import(&club, &data, &runtime)?;
    let again = import(&club, &data, &runtime)?;
    let index = data.join("library.json");
    let (host, written) = (start(), index.metadata()?.modified()?);
    let (first_list, search) = (list(&host, ""), list(&host, "müller 19x19"));
    host.command(Command::Act { action: Action::Pass }).map_err(to_anyhow)?;
    let after_move = list(&host, "");
    let is_rewritten = index.metadata()?.modified()? != written;
    let all = folder.path().join("all.sgf");
    host.export(Export::AllSaved).and_then(|export| export.write(&all)).map_err(to_anyhow)?;
    host.suspend();
    drop(host);

    fs::remove_file(index)?;
    let host = start();
    let without_index = json!({"first_list_ms": list(&host, ""), "search_ms": list(&host, "x")});
    Ok(json!({
        "import_of_files": files,
        "import_again": again,
        "import_of_export": import(&all, &folder.path().join("other"), &runtime)?,
        "first_list_ms": first_list,
        "search_ms": search,
        "list_after_a_move_ms": after_move,
        "a_move_rewrites_the_index": is_rewritten,
        "without_index": without_index,
    }))
}

fn import(source: &Path, data: &Path, runtime: &Runtime) -> Result<Value> {
    let (sender, views) = mpsc::channel();
    let emit = move |view| _ = sender.send(json!(view)["import"].take());
    let host = Host::start(data.into(), Start::Demo, runtime.handle().clone(), emit);
    let (last, milliseconds) = timed(|| {
        host.import(vec![Source::path(source.into())]).map_err(to_anyhow)?;
        views.iter().find(|view| view["is_running"] == false).context("the import never ended")
    });
    host.suspend();
    let last = last?;
    Ok(json!({"ms": milliseconds, "added": last["added"], "skipped": last["skipped"]}))
}

fn to_anyhow(error: SessionError) -> anyhow::Error {
    anyhow!("{error:?}")
}
