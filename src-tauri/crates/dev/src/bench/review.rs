//! Times the app's review of a game while the user steps through the moves.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use dipan_session::{Action, Command, InitialGame, Place};
use serde_json::{Value, json};

use super::measure::{mean_and_worst, rounded, timed};

const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(250);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

pub(super) fn run(path: &Path) -> Result<Value> {
    let (folder, runtime) = (tempfile::tempdir()?, tokio::runtime::Runtime::new()?);
    let start = InitialGame::File(path.to_owned());
    let (host, _) = super::measure::start_host(folder.path(), start, &runtime);
    let send = |command| host.command(command).map_err(|problem| anyhow!("{problem:?}"));
    let started = Instant::now();
    let moves = json!(send(Command::Act { action: Action::Review })?)["move_number"].take();
    let (mut first_seconds, mut steps) = (None, Vec::new());
    loop {
        let step = || {
            send(Command::Browse { to: Place::Back })?;
            while json!(host.view())["map"]["is_current"] == false {
                sleep(POLL_INTERVAL);
            }
            anyhow::Ok(json!(host.view()))
        };
        let (view, step_ms) = timed(step);
        let (view, seconds) = (view?, rounded(started.elapsed().as_secs_f64()));
        steps.push(step_ms);
        first_seconds =
            first_seconds.or(view["studying"]["first_mistake"].is_object().then_some(seconds));
        if view["studying"]["review_progress"].is_null() {
            return Ok(json!({
                "move_count": moves,
                "first_mistake_seconds": first_seconds,
                "review_seconds": seconds,
                "step_with_map_ms": mean_and_worst(&steps),
            }));
        }
        sleep(PAUSE_BETWEEN_STEPS);
    }
}
