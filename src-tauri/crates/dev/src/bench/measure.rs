//! Measures time and memory, and rounds the figures for a report.

use std::hint::black_box;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::{Result, anyhow};
use dipan_session::{Environment, Event, Host, InitialGame, Startup, UserFile};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

/// Returns the result of `work`, and the milliseconds that it took.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), rounded(start.elapsed().as_secs_f64() * 1e3))
}

/// Reads a field of this process's memory use, such as `VmRSS`. It works only on Linux.
pub(crate) fn process_memory_megabytes(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: f64 = status.split_once(field)?.1.split_whitespace().nth(1)?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

pub(super) fn mean_and_worst(values: &[f64]) -> Value {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    json!({"mean": rounded(mean), "worst": rounded(values.iter().copied().fold(0.0, f64::max))})
}

pub(super) fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// Starts a host as the app does, and gives the reports of its tasks as they come.
pub(super) fn start_host(
    folder: &Path,
    start: InitialGame,
    runtime: &Runtime,
) -> (Host, Receiver<Value>) {
    let (sender, events) = mpsc::channel();
    let emit = move |event| {
        if let Event::Tasks(tasks) = event {
            _ = sender.send(json!(tasks));
        }
    };
    let startup = Startup::new(folder.to_owned(), start, Environment::real());
    (Host::start(startup, runtime.handle().clone(), emit), events)
}

/// Sends a request as the window would. `path` answers the request's dialog, if it has one.
pub(super) fn send_request(host: &Host, request: Value, path: Option<&Path>) -> Result<Value> {
    let mut files = Vec::from_iter(path.map(|path| UserFile::Path(path.to_owned())));
    let response = host.handle(serde_json::from_value(request)?, &mut files);
    Ok(json!(response.map_err(|error| anyhow!("{error:?}"))?)["value"].take())
}
