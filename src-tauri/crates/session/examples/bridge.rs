//! A [`Host`] on standard input and output, one JSON value a line, which lets tests put the front
//! end into any browser. It answers to the names of the window's commands, and is no part of the app.

use std::io::{self, Write};
use std::path::PathBuf;

use dipan_session::{
    Command, FileCommand, Host, LevelInfo, List, RoomCommand, Setup, Start, TreeWindow,
};
use dipan_store::{Query, Settings, StoredSettings};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
enum Call {
    Launch,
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
    /// Answers once all is on disk, as when a phone puts the app to sleep.
    Suspend,
    Wake,
}

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or(io::Error::other("name a data folder"))?;
    let runtime = tokio::runtime::Runtime::new()?;
    let emit = |view| say(&json!({ "view": view }));
    let host = Host::start(PathBuf::from(folder), Start::LastGame, runtime.handle().clone(), emit);
    let mut settings = Settings::default().entries();
    for line in io::stdin().lines() {
        match serde_json::from_str(&line?) {
            Ok(call) => say(&answer(&host, &mut settings, call)),
            Err(error) => say(&json!({ "Err": error.to_string() })),
        }
    }
    Ok(())
}

fn answer(host: &Host, settings: &mut Map<String, Value>, call: Call) -> Value {
    match call {
        Call::Launch => json!({ "Ok": {
            "view": host.view(),
            "settings": settings,
            "look": null,
            "games_folder": host.folder().games_path(),
            "levels": LevelInfo::all(),
            "is_phone": true,
        }}),
        Call::Command { command } => json!(host.command(command)),
        Call::FileCommand { command } => json!(host.file_command(command)),
        Call::SetupHints { setup } => json!(host.setup_hints(&setup)),
        Call::Tree { window } => json!({ "Ok": host.tree(window) }),
        Call::List { list, query } => json!(host.list(list, &query)),
        Call::Syllabus => json!({ "Ok": host.syllabus() }),
        Call::RoomCommand { command } => json!(host.room_command(command)),
        Call::FindRooms => json!({ "Ok": host.find_rooms() }),
        Call::GameText => json!({ "Ok": host.game_text() }),
        Call::ChangeSettings { changes } => {
            settings.extend(changes);
            host.configure(&StoredSettings(settings.clone()).settings());
            json!({ "Ok": settings })
        }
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

fn say(message: &Value) {
    // With nobody left to hear, the input ends too.
    _ = writeln!(io::stdout().lock(), "{message}");
}
