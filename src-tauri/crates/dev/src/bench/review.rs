//! Times the app's review of a game while the user steps through the moves, and then its answers
//! to Why? and Show why.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use dipan_session::{Action, Command, Host, InitialGame, Place};
use serde_json::{Value, json};

use super::measure::{mean_and_worst, rounded, timed};

const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(250);
const MOVES_BETWEEN_QUESTIONS: usize = 10;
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
            let [why, show_why] = time_questions(&host, moves.as_u64().unwrap_or(0) as usize)?;
            return Ok(json!({
            "why_ms": mean_and_worst(&why),
            "show_why_ms": mean_and_worst(&show_why),
                "move_count": moves,
                "first_mistake_seconds": first_seconds,
                "review_seconds": seconds,
                "step_with_map_ms": mean_and_worst(&steps),
            }));
        }
        sleep(PAUSE_BETWEEN_STEPS);
    }
}

/// Asks about moves from all through the game, and gives the milliseconds of each answer and replay.
fn time_questions(host: &Host, move_count: usize) -> Result<[Vec<f64>; 2]> {
    let send = |command| host.command(command).map_err(|problem| anyhow!("{problem:?}"));
    let mut times = [Vec::new(), Vec::new()];
    for number in (1..=move_count).step_by(MOVES_BETWEEN_QUESTIONS) {
        send(Command::Browse { to: Place::Move { number } })?;
        let questions = [
            (Action::AskWhy, "/studying/explanation"),
            (Action::ShowWhy, "/studying/explanation/replay"),
        ];
        for ((action, answer), times) in questions.into_iter().zip(&mut times) {
            let (asked, ms) = timed(|| {
                send(Command::Act { action })?;
                while !json!(host.view()).pointer(answer).is_some_and(Value::is_object) {
                    sleep(POLL_INTERVAL);
                }
                anyhow::Ok(())
            });
            asked?;
            times.push(ms);
        }
    }
    Ok(times)
}
