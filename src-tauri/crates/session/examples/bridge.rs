//! A [`Host`] on standard input and output, one JSON value a line, which lets tests put the front
//! end into any browser. It is no part of the app.

use std::io::{self, Write};
use std::path::PathBuf;

use dipan_session::{Environment, Host, InitialGame, Request, Startup, UserFile};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    /// `paths` answer the dialog that the window would open. Without any, the user has cancelled.
    Handle {
        request: Box<Request>,
        #[serde(default)]
        paths: Vec<PathBuf>,
    },
    /// Answers once all is on disk, as when a phone puts the app to sleep.
    Suspend,
    Wake,
}

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or(io::Error::other("name a data folder"))?;
    let runtime = tokio::runtime::Runtime::new()?;
    let environment =
        Environment { networks: &dipan_testdata::FIXED_NETWORKS, ..Environment::real() };
    let startup = Startup {
        has_window: true,
        is_phone: true,
        ..Startup::new(folder.into(), InitialGame::LastGame, environment)
    };
    let emit = |event| print(&json!({ "event": event }));
    let host = Host::start(startup, runtime.handle().clone(), emit);
    host.log_panics();
    for line in io::stdin().lines() {
        print(&match serde_json::from_str(&line?) {
            Ok(Call::Handle { request, paths }) => {
                let mut files: Vec<_> = paths.into_iter().map(UserFile::Path).collect();
                json!(host.handle(*request, &mut files))
            }
            Ok(Call::Suspend) => {
                host.suspend();
                json!({ "Ok": host.folder().fault() })
            }
            Ok(Call::Wake) => {
                host.wake();
                json!({ "Ok": null })
            }
            Err(error) => json!({ "Err": error.to_string() }),
        });
    }
    Ok(())
}

fn print(message: &Value) {
    // If nobody reads the output any more, the input ends too.
    _ = writeln!(io::stdout().lock(), "{message}");
}
