//! Times the search by pattern, through the requests that the window sends.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use dipan_rules::{Point, Size};
use dipan_session::{Host, InitialGame};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::measure::{mean_and_worst, process_memory_megabytes, send_request, start_host, timed};
use crate::load;

const PATTERNS_OF_A_KIND: usize = 40;

/// The file at `path` holds one 19×19 SGF game a line.
pub(super) fn run(path: &Path) -> Result<Value> {
    let (folder, runtime) = (tempfile::tempdir()?, Runtime::new()?);
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    fs::create_dir(folder.path().join("games"))?;
    for (number, game) in text.lines().enumerate() {
        fs::write(folder.path().join(format!("games/{number:06}.sgf")), game)?;
    }
    let samples: Vec<_> = text.lines().step_by(97).map(str::to_owned).collect();
    drop(text);
    // Writing 5 to this file makes Linux forget the peak of memory so far.
    _ = fs::write("/proc/self/clear_refs", "5");

    let index = |host: &Host, tasks: &std::sync::mpsc::Receiver<Value>| {
        let (ended, milliseconds) = timed(|| {
            send_request(
                host,
                json!({"type": "file_command", "command": {"type": "index_games"}}),
                None,
            )?;
            tasks
                .iter()
                .find(|tasks| tasks["index"]["is_complete"] == true)
                .context("the index was never complete")
        });
        ended.map(|_| milliseconds)
    };
    let (host, tasks) = start_host(folder.path(), InitialGame::Demo, &runtime);
    let mut report = json!({"build_ms": index(&host, &tasks)?});
    host.suspend();
    drop(host);
    let (host, tasks) = start_host(folder.path(), InitialGame::Demo, &runtime);
    report["load_ms"] = index(&host, &tasks)?.into();
    report["check_again_ms"] = index(&host, &tasks)?.into();

    let mut random = Pcg64Mcg::seed_from_u64(1);
    for (kind, edges, reach) in [
        ("corner_ms", 2, "in_place"),
        ("side_ms", 1, "in_place"),
        ("center_ms", 0, "in_place"),
        ("side_anywhere_ms", 1, "anywhere"),
        ("center_anywhere_ms", 0, "anywhere"),
    ] {
        let mut times = Vec::new();
        while times.len() < PATTERNS_OF_A_KIND {
            let game = load::record(&samples[random.random_range(0..samples.len())])?;
            let position = game.position_after(random.random_range(4..150));
            let query = json!({"rows": position.board().diagram_rows(), "frame": random_frame(edges, &mut random), "reach": reach, "skip": 0});
            let (results, milliseconds) = timed(|| {
                send_request(&host, json!({"type": "search_pattern", "query": query}), None)
            });
            // A frame without stones is refused.
            if let Ok(results) = results {
                report["games"] = results["searched"].clone();
                times.push(milliseconds);
            }
        }
        report[kind] = mean_and_worst(&times);
    }
    report["peak_memory_mb"] = process_memory_megabytes("VmHWM").into();
    report["index_bytes"] = folder.path().join("patterns.index").metadata()?.len().into();
    Ok(report)
}

/// Gives a frame of 2 to 10 lines a side that touches so many edges.
fn random_frame(edges: usize, random: &mut Pcg64Mcg) -> [Option<Point>; 2] {
    let [(left, right), (top, bottom)] = [edges >= 2, edges >= 1].map(|is_at_edge| {
        let length = random.random_range(2..=10);
        let first =
            if is_at_edge { 0 } else { random.random_range(1..Size::STANDARD.rows() - length) };
        (first, first + length - 1)
    });
    [Size::STANDARD.point(left, top), Size::STANDARD.point(right, bottom)]
}
