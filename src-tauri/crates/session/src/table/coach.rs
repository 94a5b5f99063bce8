//! Help that comes when asked for: hints, and the verdict on a move that has just been played.

use dipan_learn::{Diagnosis, MoveEvaluation};

use super::preview::Hint;
use super::{Table, turn_key};

#[derive(Default)]
pub(crate) struct Coach {
    /// With the key of the turn that they are for, and `None` until they have been found.
    hints: Option<(u64, Option<Advice>)>,
    check: Option<Check>,
    attempt: Option<Attempt>,
}

pub(crate) struct Advice {
    /// The best first.
    pub(crate) hints: Vec<Hint>,
    /// What would go wrong without the best.
    pub(crate) purpose: Option<Diagnosis>,
}

/// Where the teaching mode stands with the person's last move. The game waits for both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Check {
    Pending,
    Objected { loss: f32 },
}

/// An answer to an exercise, which only a search can judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attempt {
    Pending,
    Judged(MoveEvaluation),
}

impl Coach {
    pub(crate) fn hide_hints(&mut self) {
        self.hints = None;
    }

    pub(crate) fn check(&self) -> Option<Check> {
        self.check
    }

    pub(crate) fn set_check(&mut self, check: Option<Check>) {
        self.check = check;
    }

    pub(crate) fn attempt(&self) -> Option<Attempt> {
        self.attempt
    }

    pub(crate) fn set_attempt(&mut self, attempt: Option<Attempt>) {
        self.attempt = attempt;
    }
}

impl Table {
    /// `Some(None)` while they are being looked for.
    pub(crate) fn hints(&self) -> Option<Option<&Advice>> {
        let (key, hints) = self.coach.hints.as_ref()?;
        (*key == turn_key(self.game.position())).then_some(hints.as_ref())
    }

    /// For this turn. `None` asks for them.
    pub(crate) fn set_hints(&mut self, hints: Option<Advice>) {
        self.coach.hints = Some((turn_key(self.game.position()), hints));
    }
}
