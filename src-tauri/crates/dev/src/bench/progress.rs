//! Measures how long the app takes to start for a player with ten years of daily play.

use anyhow::Result;
use dipan_learn::Problem;
use dipan_session::InitialGame;
use dipan_store::{Attempt, DataFolder, ExerciseKind, Fact, FactKind, GameResult, Key, PlayedLike};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::measure::{mean_and_worst, rounded, start_host, timed};

const DAYS_OF_HISTORY: i32 = 3653;
const GAMES_A_DAY: u64 = 2;
const ATTEMPTS_A_DAY: usize = 13;
const RUNS: usize = 7;

pub(super) fn run() -> Result<Value> {
    let (root, runtime) = (tempfile::tempdir()?, Runtime::new()?);
    let open_ms = || -> Vec<f64> {
        let open = |_| {
            let ((host, _), millis) =
                timed(|| start_host(root.path(), InitialGame::LastGame, &runtime));
            host.suspend();
            millis
        };
        (0..RUNS).map(open).collect()
    };
    let empty = open_ms();

    let folder = DataFolder::open(root.path().into(), || {});
    let all = (0..DAYS_OF_HISTORY)
        .flat_map(|day| facts_of_day(day).into_iter().map(move |what| (day, what)));
    let facts: Vec<_> = (0..).zip(all).map(|(at, (day, what))| Fact::new(at, day, what)).collect();
    let (count, path) = (facts.len(), folder.home().progress_path());
    folder.add_facts(&folder.home(), facts);
    folder.flush_or_fault()?;
    drop(folder);
    Ok(json!({
        "facts": count,
        "megabytes": rounded(path.metadata()?.len() as f64 / 1e6),
        "empty_open_ms": mean_and_worst(&empty),
        "open_ms": mean_and_worst(&open_ms()),
    }))
}

/// Each day has two rated games, one kept mistake, and a full set of daily problems.
fn facts_of_day(day: i32) -> Vec<FactKind> {
    let mut facts = vec![FactKind::MistakeKept(format!("(;C[{day}]AB{})", "[aa]".repeat(80)))];
    for number in 0..GAMES_A_DAY {
        let game = Key(day as u64 * GAMES_A_DAY + number);
        let score = number as f32;
        facts.push(FactKind::Result(GameResult {
            game,
            columns: 19,
            rows: 19,
            opponent_elo: 0.0,
            score,
            margin: Some(5.5),
        }));
        facts.push(FactKind::PlayedLike(PlayedLike {
            id: game.to_string(),
            kyu: 9.5,
            weight: 0.3,
        }));
    }
    let problems = Problem::all_without_quizzes()
        .iter()
        .cycle()
        .skip(day as usize * ATTEMPTS_A_DAY % Problem::all_without_quizzes().len());
    facts.extend(problems.take(ATTEMPTS_A_DAY).enumerate().map(|(place, problem)| {
        FactKind::Attempt(Attempt {
            kind: ExerciseKind::Problem,
            key: problem.identity.clone(),
            is_right: place % 4 != 0,
            first_move: Some("C3".to_owned()),
            is_repeat: false,
            is_daily: true,
            ranks: Some(dipan_store::AttemptRanks { player_kyu: 12.0, problem_kyu: 12.0 }),
            counting_error: None,
            homework: None,
        })
    }));
    facts
}
