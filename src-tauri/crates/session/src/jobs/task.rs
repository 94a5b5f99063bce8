//! What all jobs have in common.

use std::hash::Hash;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use dipan_engine::{Cancel, Cancelled};

use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::hash;

/// A job's input. It is made from a table, worked on elsewhere, and its output goes to that table.
pub(super) trait Task: Sized + Send + Sync + 'static {
    const NAME: &str;
    /// Such jobs take turns, and none is stopped for a more pressing one.
    const IS_BACKGROUND: bool = false;
    /// Only such a job tells of the analyst's failure. Another may be cancelled with the news untold.
    const ASKS_ANALYST: bool = Self::IS_BACKGROUND;
    type Output: Send + Sync;

    /// `None` if the table does not need this job. An answer is taken only while the key is the same.
    fn key(table: &Table) -> Option<impl Hash>;

    fn new(table: &Table) -> Option<Self>;

    /// The longest that the answer may be held back, so that a move does not come unnaturally soon.
    fn longest_pause(&self) -> Duration {
        Duration::ZERO
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, Stop>;

    fn receive(output: Self::Output, table: &mut Table, profile: &mut Profile);

    /// Lets the table go on without the answer, and says what to tell the user.
    fn give_up(table: &mut Table, problem: SessionError) -> Notice;
}

/// A [`Task`]'s type, as a value.
pub(crate) struct Kind {
    ticket: fn(&Table) -> Option<Ticket>,
}

/// Tells one piece of work from another, so that an answer fits only the question it was for.
#[derive(Clone, Copy)]
pub(crate) struct Ticket {
    name: &'static str,
    table: u32,
    key: u64,
    is_background: bool,
    job: fn(Ticket, &Table) -> Job,
    give_up: fn(&mut Table, SessionError) -> Notice,
}

type Work = Box<dyn FnOnce(&Opponents, &Cancel) -> Result<Finding, Stop> + Send + Sync>;
type Finding = Box<dyn FnOnce(&mut Table, &mut Profile) + Send + Sync>;

pub struct Job {
    ticket: Ticket,
    longest_pause: Duration,
    asks_analyst: bool,
    work: Work,
}

pub struct Answer {
    ticket: Ticket,
    finding: Result<Finding, SessionError>,
    analysts_failure: Option<SessionError>,
}

impl Kind {
    pub(super) const fn of<T: Task>() -> Kind {
        Kind { ticket: Ticket::of::<T> }
    }

    pub(crate) fn ticket(&self, table: &Table) -> Option<Ticket> {
        (self.ticket)(table)
    }
}

impl Ticket {
    fn of<T: Task>(table: &Table) -> Option<Ticket> {
        Some(Ticket {
            name: T::NAME,
            table: table.number(),
            key: hash(T::key(table)?),
            is_background: T::IS_BACKGROUND,
            job: Job::of::<T>,
            give_up: T::give_up,
        })
    }

    pub(crate) fn is_background(self) -> bool {
        self.is_background
    }

    pub(crate) fn job(self, table: &Table) -> Job {
        (self.job)(self, table)
    }
}

impl PartialEq for Ticket {
    fn eq(&self, other: &Ticket) -> bool {
        (self.name, self.table, self.key) == (other.name, other.table, other.key)
    }
}

impl Job {
    fn of<T: Task>(ticket: Ticket, table: &Table) -> Job {
        let task = T::new(table);
        let longest_pause = task.as_ref().map_or(Duration::ZERO, T::longest_pause);
        let work: Work = Box::new(|opponents, cancel| {
            let output = task.ok_or(SessionError::internal(T::NAME))?.run(opponents, cancel)?;
            Ok(Box::new(|table, profile| T::receive(output, table, profile)))
        });
        Job { ticket, longest_pause, asks_analyst: T::ASKS_ANALYST, work }
    }

    /// May take long: not for the UI thread, nor to be run under a lock. If it fails or panics,
    /// that is its answer.
    pub fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Answer, Cancelled> {
        let Job { ticket, asks_analyst, work, .. } = self;
        let finding = match catch_unwind(AssertUnwindSafe(|| work(opponents, cancel))) {
            Ok(Ok(finding)) => Ok(finding),
            Ok(Err(Stop::Cancelled)) => return Err(Cancelled),
            Ok(Err(Stop::Failed(error))) => Err(error),
            Err(_) => Err(SessionError::internal(ticket.name)),
        };
        let analysts_failure = asks_analyst.then(|| opponents.take_analysts_failure()).flatten();
        Ok(Answer { ticket, finding, analysts_failure })
    }

    pub(crate) fn longest_pause(&self) -> Duration {
        self.longest_pause
    }

    #[cfg(test)]
    pub(crate) fn with_panic(self) -> Job {
        Job { work: Box::new(|_, _| std::panic::resume_unwind(Box::new("for a test"))), ..self }
    }
}

impl Answer {
    pub(crate) fn ticket(&self) -> Ticket {
        self.ticket
    }

    /// What the user is to hear even if the answer comes too late.
    pub(crate) fn take_notice(&mut self) -> Option<Notice> {
        self.analysts_failure.take().map(|problem| Notice::AnalystReplaced { problem })
    }

    /// The table must still want it.
    pub(crate) fn deliver(self, table: &mut Table, profile: &mut Profile) {
        let failure = self.finding.and_then(|finding| {
            let taken = catch_unwind(AssertUnwindSafe(|| finding(table, profile)));
            taken.map_err(|_| SessionError::internal(self.ticket.name))
        });
        if let Err(problem) = failure {
            profile.notify((self.ticket.give_up)(table, problem));
        }
    }
}
