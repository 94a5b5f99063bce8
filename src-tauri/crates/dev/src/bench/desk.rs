//! Times the teacher's desk for a large class with a year's work, through the window's requests.

use anyhow::{Context, Result, ensure};
use dipan_session::{Host, InitialGame};
use dipan_store::{Attempt, DataFolder, ExerciseKind, Fact, FactKind, HomeworkPart, Key, Players};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::measure::{mean_and_worst, process_memory_megabytes, send_request, start_host, timed};

const PUPILS: usize = 200;
/// A school year has so many sets, each of so many problems.
const WEEKS: usize = 40;
const PROBLEMS_A_WEEK: usize = 12;
const RUNS: usize = 5;

pub(super) fn run() -> Result<Value> {
    let (root, runtime) = (tempfile::tempdir()?, Runtime::new()?);
    let (host, _) = start_host(root.path(), InitialGame::Demo, &runtime);
    let names: Vec<_> = (1..=PUPILS).map(|number| format!("Pupil {number}")).collect();
    ask(&host, json!({"type": "add_pupils", "names": names}))?;
    let sets = (0..WEEKS).map(|week| set_homework(&host, week)).collect::<Result<Vec<_>>>()?;
    host.suspend();
    drop(host);

    let folder = DataFolder::open(root.path().into(), || {});
    let players = Players::read(&root.path().join("players.json")).ok().flatten();
    let (players, mut fact_count) = (players.context("the pupils were not saved")?, 0);
    for (number, pupil) in players.all().iter().enumerate().skip(1) {
        let facts = years_work(&sets, number);
        fact_count += facts.len();
        folder.add_facts(&folder.home_of(pupil), facts);
    }
    folder.flush_or_fault()?;
    drop(folder);

    let table = json!({"type": "table", "set": sets[WEEKS - 1].to_string()});
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..RUNS {
        let (host, _) = start_host(root.path(), InitialGame::Demo, &runtime);
        let requests = [json!({"type": "overview"}), table.clone(), json!({"type": "overview"})];
        for (request, times) in requests.into_iter().zip(&mut times) {
            let (response, milliseconds) = timed(|| ask(&host, request));
            let response = response?;
            let rows = response["rows"].as_array().or(response["pupils"].as_array());
            ensure!(rows.map(Vec::len) == Some(PUPILS), "some pupils are missing");
            times.push(milliseconds);
        }
        host.suspend();
    }
    Ok(json!({
        "facts": fact_count,
        "desk_after_launch_ms": mean_and_worst(&times[0]),
        "table_ms": mean_and_worst(&times[1]),
        "desk_again_ms": mean_and_worst(&times[2]),
        "peak_memory_mb": process_memory_megabytes("VmHWM"),
    }))
}

fn ask(host: &Host, request: Value) -> Result<Value> {
    Ok(send_request(host, json!({"type": "desk", "request": request}), None)?["value"].take())
}

fn set_homework(host: &Host, week: usize) -> Result<Key> {
    let rank = json!({"grade": "kyu", "number": 15});
    let pick = json!({"kind": "problems", "topic": "kill", "rank": rank, "count": PROBLEMS_A_WEEK});
    let picked = ask(host, json!({"type": "pick", "pick": pick, "taken": []}))?;
    let items: Vec<_> = picked.as_array().into_iter().flatten().map(|one| &one["item"]).collect();
    let homework =
        json!({"name": format!("Week {week}"), "due": null, "items": items, "pupils": []});
    let id = ask(host, json!({"type": "set_homework", "homework": homework}))?;
    id.as_str().and_then(Key::parse).context("the set has no id")
}

/// The pupil does every set, gets one problem in four wrong at first, and solves as many besides.
fn years_work(sets: &[Key], pupil: usize) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (week, &set) in sets.iter().enumerate() {
        let mut add = |what| facts.push(Fact::new(facts.len() as i64, 7 * week as i32, what));
        add(FactKind::HomeworkGiven(set));
        for item in 0..PROBLEMS_A_WEEK {
            let attempt = |is_right: bool, is_homework: bool| {
                let moves = if is_right { Vec::new() } else { vec!["B2".to_owned()] };
                FactKind::Attempt(Attempt {
                    kind: ExerciseKind::Problem,
                    key: Key::of(format!("{week} {item} {is_homework}")).to_string(),
                    is_right,
                    first_move: Some("B2".to_owned()),
                    is_repeat: false,
                    is_daily: !is_homework,
                    ranks: None,
                    counting_error: None,
                    homework: is_homework.then(|| Box::new(HomeworkPart { set, item, moves })),
                })
            };
            if (pupil + item).is_multiple_of(4) {
                add(attempt(false, true));
            }
            add(attempt(true, true));
            add(attempt(true, false));
        }
    }
    facts
}
