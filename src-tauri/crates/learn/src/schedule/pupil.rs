//! What the schedules need to know about a player.

use dipan_store::{Key, Progress};

/// A day of the local calendar, counted from 1 January 1970.
pub type Day = i64;

/// A player on a given day.
#[derive(Clone, Copy, Debug)]
pub struct Pupil<'a> {
    pub progress: &'a Progress,
    /// The player's rank on 9×9, if it is known. It sets where their daily problems begin.
    pub kyu: Option<f32>,
    pub today: Day,
}

impl Pupil<'_> {
    /// Returns the keys of the player's own mistakes that are due for practice, the oldest first.
    pub fn due_mistakes(&self) -> impl Iterator<Item = Key> {
        let mistakes = self.progress.mistakes_in_order().into_iter();
        mistakes.filter(|(_, mistake)| mistake.next.due <= self.today).map(|(key, _)| key)
    }
}
