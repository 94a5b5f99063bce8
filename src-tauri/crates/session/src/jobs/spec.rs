//! What all jobs have in common.

use std::hash::Hash;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use dipan_engine::{Cancel, Cancelled};

use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::hash;

/// One kind of job. A value holds the job's input: it is made from a table and run on a worker, and
/// its output goes back to that table.
pub(super) trait JobSpec: Sized + Send + Sync + 'static {
    const NAME: &str;
    /// Background jobs run one at a time, and none is stopped for a more urgent one.
    const IS_BACKGROUND: bool = false;
    /// The window's first picture would be wrong without it. Other jobs wait until that is drawn.
    const IS_NEEDED_AT_LAUNCH: bool = false;
    /// Only jobs that may load a network or start an engine report that it has been replaced, since
    /// other jobs are often cancelled and would lose the report.
    const REPORTS_REPLACEMENTS: bool = Self::IS_BACKGROUND;
    type Output: Send + Sync;

    /// Gives `None` if the table does not need this job. An answer is accepted only if the key has
    /// not changed since the job began.
    fn key(table: &Table) -> Option<impl Hash>;

    fn new(table: &Table) -> Option<Self>;

    /// The longest that the answer may be held back, so that a move does not come unnaturally soon.
    fn longest_answer_delay(&self) -> Duration {
        Duration::ZERO
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason>;

    fn receive(output: Self::Output, table: &mut Table, profile: &mut Profile);

    /// Lets the table go on without the answer, and says what to tell the user.
    fn on_failure(table: &mut Table, problem: SessionError) -> Notice;
}

/// Stands for one type of job, so that a mode can list those that it wants.
pub(crate) struct JobKind {
    ticket: fn(&Table) -> Option<JobTicket>,
}

/// Tells one piece of work from another, so that an answer fits only the question it was for.
#[derive(Clone, Copy)]
pub(crate) struct JobTicket {
    name: &'static str,
    table: u32,
    key: u64,
    is_background: bool,
    is_needed_at_launch: bool,
    job: fn(JobTicket, &Table) -> Job,
    on_failure: fn(&mut Table, SessionError) -> Notice,
}

type Work =
    Box<dyn FnOnce(&Opponents, &Cancel) -> Result<ApplyJobOutput, StopReason> + Send + Sync>;
type ApplyJobOutput = Box<dyn FnOnce(&mut Table, &mut Profile) + Send + Sync>;

pub struct Job {
    ticket: JobTicket,
    longest_answer_delay: Duration,
    reports_replacements: bool,
    work: Work,
}

pub struct Answer {
    ticket: JobTicket,
    delivery: Result<ApplyJobOutput, SessionError>,
    notices: Vec<Notice>,
}

impl JobKind {
    pub(super) const fn of<T: JobSpec>() -> JobKind {
        JobKind { ticket: JobTicket::of::<T> }
    }

    pub(crate) fn ticket(&self, table: &Table) -> Option<JobTicket> {
        (self.ticket)(table)
    }
}

impl JobTicket {
    fn of<T: JobSpec>(table: &Table) -> Option<JobTicket> {
        Some(JobTicket {
            name: T::NAME,
            table: table.number(),
            key: hash(T::key(table)?),
            is_background: T::IS_BACKGROUND,
            is_needed_at_launch: T::IS_NEEDED_AT_LAUNCH,
            job: Job::of::<T>,
            on_failure: T::on_failure,
        })
    }

    pub(crate) fn is_background(self) -> bool {
        self.is_background
    }

    pub(crate) fn is_needed_at_launch(self) -> bool {
        self.is_needed_at_launch
    }

    pub(crate) fn job(self, table: &Table) -> Job {
        (self.job)(self, table)
    }
}

impl PartialEq for JobTicket {
    fn eq(&self, other: &JobTicket) -> bool {
        (self.name, self.table, self.key) == (other.name, other.table, other.key)
    }
}

impl Job {
    fn of<T: JobSpec>(ticket: JobTicket, table: &Table) -> Job {
        let spec = T::new(table);
        let longest_answer_delay = spec.as_ref().map_or(Duration::ZERO, T::longest_answer_delay);
        let work: Work = Box::new(|opponents, cancel| {
            let output = spec.ok_or(SessionError::internal(T::NAME))?.run(opponents, cancel)?;
            Ok(Box::new(|table, profile| T::receive(output, table, profile)))
        });
        Job { ticket, longest_answer_delay, reports_replacements: T::REPORTS_REPLACEMENTS, work }
    }

    /// This may take long, so it must not run on the window's thread or under a lock. A failure or
    /// a panic becomes the job's answer.
    pub fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Answer, Cancelled> {
        let Job { ticket, reports_replacements, work, .. } = self;
        let delivery = match catch_unwind(AssertUnwindSafe(|| work(opponents, cancel))) {
            Ok(Ok(delivery)) => Ok(delivery),
            Ok(Err(StopReason::Cancelled)) => return Err(Cancelled),
            Ok(Err(StopReason::Failed(error))) => Err(error),
            Err(_) => Err(SessionError::internal(ticket.name)),
        };
        let notices = if reports_replacements { opponents.take_notices() } else { Vec::new() };
        Ok(Answer { ticket, delivery, notices })
    }

    pub(crate) fn longest_answer_delay(&self) -> Duration {
        self.longest_answer_delay
    }

    #[cfg(test)]
    pub(crate) fn with_panic(self) -> Job {
        Job { work: Box::new(|_, _| std::panic::resume_unwind(Box::new("for a test"))), ..self }
    }
}

impl Answer {
    pub(crate) fn ticket(&self) -> JobTicket {
        self.ticket
    }

    /// Takes the notices that the user must see even if the answer itself comes too late.
    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Hands the answer to the table. The caller must have checked that the table still wants it.
    pub(crate) fn deliver(self, table: &mut Table, profile: &mut Profile) {
        let failure = self.delivery.and_then(|delivery| {
            let taken = catch_unwind(AssertUnwindSafe(|| delivery(table, profile)));
            taken.map_err(|_| SessionError::internal(self.ticket.name))
        });
        if let Err(problem) = failure {
            profile.notify((self.ticket.on_failure)(table, problem));
        }
    }
}
