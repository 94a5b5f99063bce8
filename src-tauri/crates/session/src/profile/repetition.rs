//! What counts as solved, and when what was missed comes back.

use chrono::{Local, NaiveDate};
use dipan_learn::Chapter;
use dipan_store::{Card, Repetition};

use super::Profile;
use super::run::Source;

const LONGEST_WAIT: u16 = 365;
/// A missed problem that has been solved again after so many days is known.
const KNOWN_AFTER: u16 = 31;

impl Profile {
    /// After a wrong answer or a look at the right one. It comes back tomorrow.
    pub(crate) fn note_missed(&mut self, source: &Source) {
        if let Source::Mistake(index) = *source {
            self.put_off(index, |_| 1);
        }
        if let Some(identity) = source.identity() {
            self.progress_mut().missed.insert(identity, Repetition { due: today() + 1, days: 1 });
        }
    }

    /// For one that was solved unaided. Returns whether it counts, which it does not on the day of a miss.
    pub(crate) fn note_solved(&mut self, source: &Source) -> bool {
        match *source {
            Source::WholeLesson(lesson) => self.note_done(lesson.id.clone()),
            Source::Mistake(index) => {
                self.put_off(index, |days| days.saturating_mul(2).clamp(1, LONGEST_WAIT) + 1);
            }
            _ => {}
        }
        let Some(identity) = source.identity() else { return true };
        match self.progress.missed.get(&identity).copied() {
            Some(Repetition { due, days: 1 }) if due > today() => return false,
            Some(Repetition { due, .. }) if due > today() => {}
            Some(Repetition { days, .. }) if days < KNOWN_AFTER => {
                let days = 2 * days + 1;
                let next = Repetition { due: today() + i64::from(days), days };
                self.progress_mut().missed.insert(identity.clone(), next);
            }
            _ => _ = self.progress_mut().missed.remove(&identity),
        }
        self.note_done(identity);
        true
    }

    /// A lesson by its id, a problem by its identity, or a chapter's [test](tested) or [skip](skipped).
    pub(crate) fn note_done(&mut self, name: String) {
        self.progress_mut().solved.insert(name);
    }

    /// Only a card that is due is put off, by a number of days that follows from the last.
    fn put_off(&mut self, index: usize, days: impl FnOnce(u16) -> u16) {
        if self.progress.mistakes.get(index).is_some_and(|card| card.due <= today()) {
            let card = &mut self.progress_mut().mistakes[index];
            card.days = days(card.days);
            card.due = today() + i64::from(card.days);
        }
    }

    /// Makes a problem of one of the user's own mistakes.
    pub(crate) fn keep_mistake(&mut self, sgf: String) {
        if !self.has_kept(&sgf) {
            let due = self.today();
            self.progress_mut().mistakes.push(Card { sgf, due, days: 0 });
        }
    }

    pub(crate) fn has_kept(&self, sgf: &str) -> bool {
        self.progress.mistakes.iter().any(|card| card.sgf == sgf)
    }
}

pub(crate) fn tested(chapter: &Chapter) -> String {
    format!("test:{}", chapter.id)
}

pub(crate) fn skipped(chapter: &Chapter) -> String {
    format!("skip:{}", chapter.id)
}

pub(super) fn today() -> i64 {
    (Local::now().date_naive() - NaiveDate::default()).num_days()
}
