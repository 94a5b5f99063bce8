//! A [`Host`] on standard input and output, one JSON value a line, which lets tests put the front
//! end into any browser. It answers to the names of the window's commands, and is no part of the app.
//! Where the window opens a dialog it takes a `path`, and without one the user has cancelled.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use dipan_session::{
    Command, Export, FileCommand, Host, List, PlayerCommand, RoomCommand, Setup, Source, Start,
    TreeWindow,
};
use dipan_store::{Filter, Query};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
enum Call {
    Launch,
    Words {
        #[serde(rename = "systemTags")]
        system_tags: Vec<String>,
    },
    Command {
        command: Command,
    },
    FileCommand {
        command: FileCommand,
    },
    SetupHints {
        setup: Setup,
    },
    Tree {
        window: TreeWindow,
    },
    List {
        list: List,
        query: Query,
        filter: Option<Filter>,
    },
    Thumbnail {
        list: List,
        id: String,
    },
    PlayerCommand {
        command: PlayerCommand,
    },
    Roster,
    RestoreBackup {
        path: Option<PathBuf>,
    },
    GameText,
    Syllabus,
    RoomCommand {
        command: RoomCommand,
    },
    FindRooms,
    ChangeSettings {
        changes: Map<String, Value>,
    },
    ResetSettings,
    OpenRecord {
        path: Option<PathBuf>,
        #[serde(default, alias = "asProblems")]
        as_problems: bool,
    },
    OpenProblemFolder {
        path: Option<PathBuf>,
    },
    /// Several files are `paths`.
    ImportRecords {
        path: Option<PathBuf>,
        #[serde(default)]
        paths: Vec<PathBuf>,
    },
    Export {
        export: Export,
        path: Option<PathBuf>,
    },
    ChooseNetwork {
        path: Option<PathBuf>,
    },
    ChooseFile {
        path: Option<PathBuf>,
    },
    TestEngine,
    /// Answers once all is on disk, as when a phone puts the app to sleep.
    Suspend,
    Wake,
}

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or(io::Error::other("name a data folder"))?;
    let runtime = tokio::runtime::Runtime::new()?;
    let emit = |view| say(&json!({ "view": view }));
    let host = Host::start(PathBuf::from(folder), Start::LastGame, runtime.handle().clone(), emit);
    host.log_panics();
    for line in io::stdin().lines() {
        match serde_json::from_str(&line?) {
            Ok(call) => say(&answer(&host, call)),
            Err(error) => say(&json!({ "Err": error.to_string() })),
        }
    }
    Ok(())
}

fn answer(host: &Host, call: Call) -> Value {
    match call {
        Call::Launch => json!({ "Ok": host.launch(None, true) }),
        Call::Words { system_tags } => json!({ "Ok": host.words(&system_tags) }),
        Call::Command { command } => json!(host.command(command)),
        Call::FileCommand { command } => json!(host.file_command(command)),
        Call::SetupHints { setup } => json!(host.setup_hints(&setup)),
        Call::Tree { window } => json!({ "Ok": host.tree(window) }),
        Call::List { list, query, filter } => {
            json!(host.list_filtered(list, &query, filter.unwrap_or_default()))
        }
        Call::Thumbnail { list, id } => json!(host.thumbnail(list, &id)),
        Call::PlayerCommand { command } => json!(host.player_command(command)),
        Call::Roster => json!(host.roster()),
        Call::RestoreBackup { path } => {
            json!(path.map(|path| host.restore_backup(name(&path), File::open(&path))).transpose())
        }
        Call::Syllabus => json!({ "Ok": host.syllabus() }),
        Call::RoomCommand { command } => json!(host.room_command(command)),
        Call::FindRooms => json!({ "Ok": host.find_rooms() }),
        Call::GameText => json!({ "Ok": host.game_text() }),
        Call::ChangeSettings { changes } => json!(host.change_settings(changes)),
        Call::ResetSettings => json!(host.reset_settings()),
        Call::OpenRecord { path, as_problems } => {
            let open = if as_problems { Host::open_problems } else { Host::open_file };
            json!(path.map(|path| open(host, name(&path), File::open(&path))).transpose())
        }
        Call::OpenProblemFolder { path } => {
            json!(path.map(|path| host.open_problem_folder(&path)).transpose())
        }
        Call::ImportRecords { path, paths } => {
            let sources: Vec<_> = path.into_iter().chain(paths).map(Source::path).collect();
            json!((!sources.is_empty()).then(|| host.import(sources)).transpose())
        }
        Call::Export { export, path } => json!(host.export(export).and_then(|document| {
            path.map(|path| document.write(&path).map(|()| path)).transpose()
        })),
        Call::ChooseNetwork { path } => {
            json!(path.map(|path| host.opponents().try_network(&path).map(|()| path)).transpose())
        }
        Call::ChooseFile { path } => json!({ "Ok": path }),
        Call::TestEngine => json!(host.test_engine()),
        Call::Suspend => {
            host.suspend();
            json!({ "Ok": host.folder().fault() })
        }
        Call::Wake => {
            host.wake();
            json!({ "Ok": null })
        }
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn say(message: &Value) {
    // With nobody left to hear, the input ends too.
    _ = writeln!(io::stdout().lock(), "{message}");
}
