//! What counts as solved, and when a missed problem comes back.

use dipan_store::{Progress, Repetition};

use super::origin::Origin;
use super::pupil::Day;

/// A kept mistake waits at most about this many days before it comes back.
const MAX_WAIT: u16 = 365;
/// A missed problem stops coming back once it is solved after a wait of this many days.
const LEARNT_AFTER: u16 = 31;

/// Records the first answer to an exercise, and returns whether it did not count and will be asked
/// again. A look at the solution is a wrong answer.
pub(super) fn record(origin: &Origin, is_right: bool, progress: &mut Progress, today: Day) -> bool {
    if let Origin::KeptMistake(index) = *origin {
        if let Some(card) = progress.mistakes.get_mut(index).filter(|card| card.due <= today) {
            card.days =
                if is_right { card.days.saturating_mul(2).clamp(1, MAX_WAIT) + 1 } else { 1 };
            card.due = today + Day::from(card.days);
        }
        return !is_right;
    }
    let Some(identity) = origin.identity() else { return false };
    let wait = |days: u16| Repetition { due: today + Day::from(days), days };
    if !is_right {
        progress.missed.insert(identity, wait(1));
        return true;
    }
    match progress.missed.get(&identity).copied() {
        // A problem does not count as solved on the day on which it was missed.
        Some(Repetition { due, days: 1 }) if due > today => return true,
        Some(Repetition { due, .. }) if due > today => {}
        Some(Repetition { days, .. }) if days < LEARNT_AFTER => {
            progress.missed.insert(identity.clone(), wait(2 * days + 1));
        }
        _ => _ = progress.missed.remove(&identity),
    }
    progress.solved.insert(identity);
    false
}
