//! Thinking, which a session asks for and never does itself.

use dipan_engine::{Cancel, Cancelled, Decision, Survey};
use dipan_rules::Position;

use crate::{Opponents, Problem, Seat};

/// Tells one piece of work from another, so that an answer fits only the question it was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    /// The session's count of changes to the game.
    pub(crate) turn: u64,
    pub(crate) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move(Seat),
    Survey,
}

pub struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) position: Position,
}

pub struct Answer {
    pub(crate) ticket: Ticket,
    pub(crate) finding: Finding,
}

pub(crate) enum Finding {
    Decision(Result<Decision, Problem>),
    Survey(Box<Survey>),
}

impl Job {
    /// May take long: not for the UI thread, nor to be run under a lock.
    pub fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Answer, Cancelled> {
        let finding = match self.ticket.task {
            Task::Move(seat) => {
                Finding::Decision(opponents.decide(seat, &self.position, cancel)?)
            }
            Task::Survey => Finding::Survey(Box::new(Survey::of(&self.position, cancel)?)),
        };
        Ok(Answer { ticket: self.ticket, finding })
    }
}
