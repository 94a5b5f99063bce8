//! What practising leaves in the player's progress. The schedules themselves are in `dipan-learn`.

use dipan_learn::{Day, ExerciseQueue, Pupil};
use dipan_rules::Size;
use dipan_store::{KeptMistake, Progress};

use super::Profile;
use super::ranks::rank_on;

/// Describes the owner of that progress for the schedules.
pub(crate) fn pupil(progress: &Progress, today: Day) -> Pupil<'_> {
    Pupil { progress, kyu: rank_on(progress, Size::SMALL).map(|rank| rank.kyu()), today }
}

impl Profile {
    pub(crate) fn pupil(&self) -> Pupil<'_> {
        pupil(self.progress(), self.today())
    }

    /// Records the first answer to the queue's current exercise.
    pub(crate) fn record_answer(&mut self, queue: &mut ExerciseQueue, is_right: bool) {
        let Pupil { kyu, today, .. } = self.pupil();
        queue.record_answer(is_right, self.progress_mut(), kyu, today);
    }

    /// Keeps one of the player's own mistakes as a problem, which is due at once.
    pub(crate) fn keep_mistake(&mut self, sgf: String) {
        if !self.has_kept(&sgf) {
            let due = self.today();
            self.progress_mut().mistakes.push(KeptMistake { sgf, due, days: 0 });
        }
    }

    /// Whether that problem is among the player's kept mistakes.
    pub(crate) fn has_kept(&self, sgf: &str) -> bool {
        self.progress().mistakes.iter().any(|card| card.sgf == sgf)
    }
}
