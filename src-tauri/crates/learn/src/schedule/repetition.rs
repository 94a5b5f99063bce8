//! What counts as solved, and when a missed problem comes back.

use dipan_store::{Attempt, ExerciseKind, Key, Progress, Repetition};

use super::pupil::Day;
use super::{daily, rating};

/// A kept mistake waits at most about this many days before it comes back.
const MAX_WAIT_DAYS: u16 = 365;
/// A missed problem stops coming back once it is solved after a wait of this many days.
const LEARNT_AFTER_WAIT_DAYS: u16 = 31;
/// A sequence has to be remembered, so a drill comes back even if its first answer was right.
const FIRST_WAIT_OF_A_DRILL_DAYS: u16 = 3;

/// Brings a player's progress up to date with an attempt that they made on that day.
pub fn apply_attempt(attempt: &Attempt, day: Day, progress: &mut Progress) {
    let wait = |days: u16| Repetition { due: day + Day::from(days), days };
    progress.counting_errors.extend(attempt.counting_error.filter(|_| !attempt.is_repeat));
    match attempt.kind {
        ExerciseKind::Lesson if attempt.is_right => {
            _ = progress.solved_steps.insert(attempt.key.clone())
        }
        _ if attempt.is_repeat => {}
        ExerciseKind::Lesson | ExerciseKind::Retry => {}
        ExerciseKind::KeptMistake => {
            let mistake = Key::parse(&attempt.key).and_then(|key| progress.mistakes.get_mut(&key));
            if let Some(mistake) = mistake.filter(|mistake| mistake.next.due <= day) {
                let longer = mistake.next.days.saturating_mul(2).clamp(1, MAX_WAIT_DAYS) + 1;
                mistake.next = wait(if attempt.is_right { longer } else { 1 });
            }
        }
        ExerciseKind::Problem | ExerciseKind::Opening => {
            if attempt.is_daily {
                progress.daily = Some(daily::practice_after_attempt(progress, attempt, day));
            }
            if let Some(ranks) = attempt.ranks {
                progress.solver =
                    Some(rating::after_answer(progress.solver, ranks, attempt.is_right));
            }
            if !attempt.is_right {
                progress.missed.insert(attempt.key.clone(), wait(1));
                return;
            }
            if was_missed_today(&attempt.key, progress, day) {
                return;
            }
            match progress.missed.get(&attempt.key).copied() {
                Some(Repetition { due, .. }) if due > day => {}
                Some(Repetition { days, .. }) if days < LEARNT_AFTER_WAIT_DAYS => {
                    progress.missed.insert(attempt.key.clone(), wait(2 * days + 1));
                }
                None if attempt.kind == ExerciseKind::Opening
                    && !progress.solved.contains(&attempt.key) =>
                {
                    progress.missed.insert(attempt.key.clone(), wait(FIRST_WAIT_OF_A_DRILL_DAYS));
                }
                _ => _ = progress.missed.remove(&attempt.key),
            }
            progress.solved.insert(attempt.key.clone());
        }
    }
}

/// Whether the attempt does not count as solving the exercise, which will thus be asked again.
pub(super) fn comes_back(attempt: &Attempt, progress: &Progress, today: Day) -> bool {
    match attempt.kind {
        ExerciseKind::Lesson | ExerciseKind::Retry => false,
        ExerciseKind::KeptMistake => !attempt.is_right,
        ExerciseKind::Problem | ExerciseKind::Opening => {
            !attempt.is_right || was_missed_today(&attempt.key, progress, today)
        }
    }
}

/// A problem does not count as solved on the day on which it was missed.
pub(super) fn was_missed_today(problem: &str, progress: &Progress, today: Day) -> bool {
    progress.missed.get(problem).is_some_and(|next| next.days == 1 && next.due > today)
}
