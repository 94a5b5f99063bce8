//! What practising leaves in the player's progress. The schedules themselves are in `dipan-learn`.

use dipan_engine::Rank;
use dipan_learn::{Day, ExerciseQueue, FirstAnswer, Pupil};
use dipan_openings::Sequence;
use dipan_rules::{Position, Size};
use dipan_store::{FactKind, Key, Progress};

use super::Profile;
use super::ranks::{first_rank, rank_for_board_size};

/// Describes the owner of that progress for the schedules.
pub(crate) fn pupil(progress: &Progress, today: Day) -> Pupil<'_> {
    Pupil {
        progress,
        kyu: known_kyu(progress),
        declared_kyu: first_rank(progress).map(Rank::kyu),
        today,
    }
}

/// Gives the player's best rank against the computer, if they have one.
pub(crate) fn known_kyu(progress: &Progress) -> Option<f32> {
    let ranks =
        [Size::NINE_BY_NINE, Size::STANDARD].map(|size| rank_for_board_size(progress, size));
    ranks.into_iter().flatten().map(Rank::kyu).reduce(f32::min)
}

impl Profile {
    pub(crate) fn pupil(&self) -> Pupil<'_> {
        pupil(self.progress(), self.today())
    }

    pub(crate) fn record_attempt(
        &mut self,
        queue: &mut ExerciseQueue,
        is_right: bool,
        first_move: Option<FirstAnswer>,
        end: &Position,
    ) {
        for fact in queue.record_attempt(is_right, first_move, end, self.pupil()) {
            self.add_fact(fact);
        }
    }

    /// Keeps one of the player's own mistakes as a problem, which is due at once.
    pub(crate) fn keep_mistake(&mut self, sgf: String) {
        if !self.has_kept_mistake(&sgf) {
            self.add_fact(FactKind::MistakeKept(sgf));
        }
    }

    pub(crate) fn erase_mistake(&mut self, mistake: Key) {
        self.add_fact(FactKind::MistakeErased(mistake));
    }

    pub(crate) fn keep_opening(&mut self, sequence: &Sequence) {
        if !self.has_kept_opening(sequence) {
            self.add_fact(FactKind::OpeningKept(sequence.to_string()));
        }
    }

    pub(crate) fn drop_opening(&mut self, sequence: String) {
        if self.progress().kept_openings.contains(&sequence) {
            self.add_fact(FactKind::OpeningDropped(sequence));
        }
    }

    pub(crate) fn has_kept_opening(&self, sequence: &Sequence) -> bool {
        self.progress().kept_openings.contains(&sequence.to_string())
    }

    /// Whether that problem is among the player's kept mistakes.
    pub(crate) fn has_kept_mistake(&self, sgf: &str) -> bool {
        self.progress().mistakes.contains_key(&Key::of(sgf))
    }
}
