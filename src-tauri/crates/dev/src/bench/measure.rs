//! Measures time and memory, and rounds the figures for a report.

use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};

/// Returns the result of `work`, and the milliseconds that it took.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), rounded(start.elapsed().as_secs_f64() * 1e3))
}

/// Reads a field of this process's memory use, such as `VmRSS`. It works only on Linux.
pub(super) fn megabytes(field: &str) -> Option<f64> {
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
