//! Reads `progress.json` of format 1, which held running totals, as facts.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::derived::{PlayedLike, Repetition, ReviewedGame, Standing};
use super::fact::{Fact, FactKind, Format1Daily};
use crate::Key;
use crate::day::local_day;
use crate::json::{self, FileFault};
use crate::save_format::Format1RatedGame;

const FORMAT: u64 = 1;
const MILLIS_PER_DAY: i64 = 24 * 60 * 60 * 1000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Totals {
    first_guess: Option<f32>,
    standings: BTreeMap<String, Standing>,
    history: BTreeMap<String, Vec<Format1RatedGame>>,
    played_like: Vec<Timed<PlayedLike>>,
    reviewed: Vec<Timed<ReviewedGame>>,
    solved: Vec<String>,
    missed: BTreeMap<String, Repetition>,
    daily: Option<Format1Daily>,
    mistakes: Vec<Format1Mistake>,
    last_setup: Value,
    has_seen_map: bool,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Deserialize)]
struct Timed<T> {
    at: i64,
    #[serde(flatten)]
    value: T,
}

#[derive(Deserialize)]
struct Format1Mistake {
    sgf: String,
    #[serde(flatten)]
    next: Repetition,
}

/// The same totals always give the same facts, so reading them twice doubles nothing.
pub(crate) fn facts_from_format_1_progress(bytes: &[u8]) -> Result<Vec<Fact>, FileFault> {
    let totals: Totals = json::from_entries(json::parse_and_check_format(bytes, FORMAT)?)?;
    let mut facts = Vec::new();
    // The day follows the time zone, and must not change the id.
    let mut add = |at, what| facts.push(Fact { day: local_day(at), ..Fact::new(at, 0, what) });

    let untimed = [
        totals.first_guess.map(|elo| FactKind::Experience {
            elo,
            is_reset: false,
            is_correction: false,
        }),
        (!totals.last_setup.is_null()).then_some(FactKind::Setup(totals.last_setup)),
        totals.has_seen_map.then_some(FactKind::MapSeen),
        (!totals.unknown.is_empty()).then_some(FactKind::OldUnknownKeys(totals.unknown)),
    ];
    for what in untimed.into_iter().flatten().chain(totals.solved.into_iter().map(FactKind::Done)) {
        add(0, what);
    }
    for (size, standing) in totals.standings {
        // Of two standings the later one holds, or without any history the one with more games.
        let last_game = totals.history.get(&size).and_then(|games| games.last());
        let at = last_game.map_or(i64::from(standing.games), |game| game.at).saturating_add(1);
        add(at, FactKind::OldStanding { size, standing });
    }
    for (size, games) in totals.history {
        for Format1RatedGame { at, elo_before, elo_after } in games {
            add(at, FactKind::OldResult { size: size.clone(), elo_before, elo_after });
        }
    }
    for Timed { at, value } in totals.played_like {
        add(at, FactKind::PlayedLike(value));
    }
    for Timed { at, value } in totals.reviewed {
        add(at, FactKind::Reviewed(value));
    }
    for (problem, next) in totals.missed {
        add(last_practice_millis(next), FactKind::OldProblemDue { problem, next });
    }
    for (place, Format1Mistake { sgf, next }) in (0..).zip(totals.mistakes) {
        let mistake = Key::of(&sgf);
        add(place, FactKind::MistakeKept(sgf));
        add(last_practice_millis(next).max(place + 1), FactKind::OldMistakeDue { mistake, next });
    }
    if let Some(daily) = totals.daily {
        add(daily.done.day.saturating_mul(MILLIS_PER_DAY), FactKind::OldDaily(daily));
    }
    facts.iter().all(Fact::survives_json_round_trip).then_some(facts).ok_or(FileFault::Damaged)
}

/// Gives a time on the day of the last practice. On the same day, the longer wait is the later.
fn last_practice_millis(next: Repetition) -> i64 {
    let days = i64::from(next.days);
    next.due.saturating_sub(days).saturating_mul(MILLIS_PER_DAY).saturating_add(days)
}
