//! Derives a player's progress from their facts.

use std::sync::Arc;

use dipan_learn::apply_attempt;
use dipan_store::{
    Attempt, ClubEvent, Fact, FactKind, HomeworkAnswer, HomeworkPart, KeptMistake, Key, Progress,
    RatingStep, Repetition, Standing,
};

use super::rating::apply_result;

// Players improve, so only this many of their latest games say how they play.
const MOST_RANK_ESTIMATES_KEPT: usize = 10;
const MOST_REVIEWED_GAMES_KEPT: usize = 20;

/// The facts must be in the order of their times.
pub(crate) fn progress_from(facts: &[Arc<Fact>]) -> Progress {
    let mut progress = Progress::default();
    for fact in facts {
        apply(fact, &mut progress);
    }
    progress
}

pub(super) fn apply(fact: &Fact, progress: &mut Progress) {
    let Fact { at, day, .. } = *fact;
    progress.latest_at = at;
    if fact.what.is_activity() {
        progress.last_active = Some(day);
    }
    match &fact.what {
        &FactKind::Experience { elo, is_reset, is_correction } => {
            if is_reset {
                progress.standings.clear();
                progress.history.clear();
            }
            // A new device asks for the experience before a backup can be restored. That answer
            // must not outrank the one in the backup.
            if progress.first_guess.is_none()
                || is_reset
                || (is_correction && progress.standings.is_empty())
            {
                progress.first_guess = Some(elo);
            }
        }
        FactKind::Result(result) => apply_result(result, day, progress),
        FactKind::Attempt(attempt) => {
            apply_attempt(attempt, day.into(), progress);
            if let Some(HomeworkPart { set, item, moves }) = attempt.homework.as_deref().cloned() {
                let Attempt { key, is_right, first_move, .. } = attempt;
                let answer = HomeworkAnswer {
                    item,
                    key: key.clone(),
                    day,
                    is_right: *is_right,
                    first_move: first_move.clone(),
                    moves,
                };
                progress.homework.entry(set).or_default().add(answer);
            }
        }
        FactKind::HomeworkGiven(set) => progress.homework.entry(*set).or_default().is_shown = true,
        FactKind::HomeworkPutAway(set) => {
            progress.homework.entry(*set).or_default().is_shown = false
        }
        &FactKind::ClubRank { kyu } => progress.club.push(ClubEvent::RankSet { kyu }),
        &FactKind::ClubResult(result) => {
            let is_same_game = |event: &&mut ClubEvent| matches!(event, ClubEvent::Result(known) if known.game == result.game);
            match progress.club.iter_mut().find(is_same_game) {
                Some(earlier) => *earlier = ClubEvent::Result(result),
                None => progress.club.push(ClubEvent::Result(result)),
            }
        }
        FactKind::Done(key) => _ = progress.solved.insert(key.clone()),
        FactKind::MistakeKept(sgf) => {
            let next = Repetition { due: day.into(), days: 0 };
            let kept = || KeptMistake { sgf: sgf.as_str().into(), kept_at: at, next };
            progress.mistakes.entry(Key::of(sgf)).or_insert_with(kept);
        }
        FactKind::MistakeErased(mistake) => _ = progress.mistakes.remove(mistake),
        FactKind::OpeningKept(sequence) => {
            keep_recent(&mut progress.kept_openings, sequence, usize::MAX, |sequence| sequence)
        }
        FactKind::OpeningDropped(sequence) => {
            progress.kept_openings.retain(|kept| kept != sequence)
        }
        FactKind::PlayedLike(game) => {
            keep_recent(&mut progress.played_like, game, MOST_RANK_ESTIMATES_KEPT, |game| &game.id);
        }
        FactKind::Reviewed(game) => {
            keep_recent(&mut progress.reviewed, game, MOST_REVIEWED_GAMES_KEPT, |game| &game.id);
        }
        FactKind::Setup(setup) => progress.last_setup.clone_from(setup),
        FactKind::MapSeen => progress.has_seen_map = true,

        &FactKind::OldResult { ref size, elo_before, elo_after } => {
            let step = RatingStep { game: None, day, elo_before, elo_after };
            progress.history.entry(size.clone()).or_default().push(step);
        }
        FactKind::OldStanding { size, standing } => {
            let known = progress.standings.entry(size.clone()).or_insert(*standing);
            *known = Standing { games: known.games.max(standing.games), ..*standing };
        }
        FactKind::OldProblemDue { problem, next } => {
            _ = progress.missed.insert(problem.clone(), *next)
        }
        FactKind::OldMistakeDue { mistake, next } => {
            if let Some(kept) = progress.mistakes.get_mut(mistake) {
                kept.next = *next;
            }
        }
        FactKind::OldDaily(daily) => {
            progress.daily = Some(daily.done);
            progress.old_daily_level = Some(daily.level);
        }
        FactKind::OldUnknownKeys(_) => {}
    }
}

/// Adds the latest entry, in place of any earlier one with the same id.
fn keep_recent<T: Clone>(entries: &mut Vec<T>, latest: &T, most: usize, id: fn(&T) -> &String) {
    entries.retain(|entry| id(entry) != id(latest));
    entries.push(latest.clone());
    entries.drain(..entries.len().saturating_sub(most));
}
