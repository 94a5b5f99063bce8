//! Keeps those jobs running that the session is waiting for, and no others.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use dipan_engine::Cancel;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tokio::time::{Instant, sleep_until};

use crate::jobs::{Answer, Job, JobTicket};
use crate::opponents::Opponents;
use crate::session::Session;

/// An instant reply would be on the board before the user has seen their own stone.
const COMPUTER_MOVE_DELAY_MS: Range<u64> = 450..900;

pub(super) struct Workers {
    running: Vec<(JobTicket, Cancel)>,
    random: Pcg64Mcg,
    /// The window has yet to draw its first picture, and needs the cores for that.
    pub(super) is_launching: bool,
}

/// A job that is to be started now.
pub(super) struct JobToStart {
    job: Job,
    cancel: Cancel,
    /// The answer is held back until this much time has passed.
    pause: Duration,
}

impl Workers {
    pub(super) fn new(seed: u64, is_launching: bool) -> Workers {
        Workers { running: Vec::new(), random: Pcg64Mcg::seed_from_u64(seed), is_launching }
    }

    /// Cancels the jobs that are no longer wanted, and returns those to start.
    ///
    /// A background job starts only as the most pressing one, since a search on every core would
    /// hold the map up. Once started it finishes its question: stopping an engine means killing it.
    pub(super) fn sync_jobs(&mut self, session: &Session) -> Vec<JobToStart> {
        let mut wanted = session.tickets();
        wanted.retain(|ticket| !self.is_launching || ticket.is_needed_at_launch());
        for (_, cancel) in self.running.extract_if(.., |(ticket, _)| !wanted.contains(ticket)) {
            cancel.cancel();
        }
        let mut due = Vec::new();
        for (place, &ticket) in wanted.iter().enumerate() {
            let is_in_the_way = |(running, _): &(JobTicket, Cancel)| {
                *running == ticket || (running.is_background() && ticket.is_background())
            };
            if (place == 0 || !ticket.is_background()) && !self.running.iter().any(is_in_the_way) {
                let job = session.job_for(ticket);
                let cancel = Cancel::default();
                let pause = Duration::from_millis(self.random.random_range(COMPUTER_MOVE_DELAY_MS));
                self.running.push((ticket, cancel.clone()));
                due.push(JobToStart { pause: pause.min(job.longest_answer_delay()), job, cancel });
            }
        }
        due
    }

    /// The same ticket may then be wanted again, as for the graph's next moves.
    pub(super) fn note_finished(&mut self, finished: JobTicket) {
        self.running.retain(|(ticket, _)| *ticket != finished);
    }
}

impl JobToStart {
    /// Gives `None` if the job is cancelled.
    pub(super) async fn run(self, opponents: Arc<Opponents>) -> Option<Answer> {
        let JobToStart { job, cancel, pause } = self;
        let not_before = Instant::now() + pause;
        let signal = cancel.clone();
        let answer = tokio::task::spawn_blocking(move || job.run(&opponents, &signal)).await;
        let answer = answer.ok()?.ok()?;
        if Instant::now() < not_before {
            sleep_until(not_before).await;
        }
        cancel.check().is_ok().then_some(answer)
    }
}
