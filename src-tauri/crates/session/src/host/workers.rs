//! Keeps those jobs running that the session is waiting for, and no others.

use std::sync::Arc;
use std::time::Duration;

use dipan_engine::Cancel;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tokio::time::{Instant, sleep_until};

use super::Host;
use crate::jobs::{Answer, Job, Ticket};
use crate::session::{Input, Session};

/// An instant reply would be on the board before the user has seen their own stone.
const NATURAL_PAUSE_MS: std::ops::Range<u64> = 450..900;

pub(super) struct Workers {
    random: Pcg64Mcg,
    running: Vec<(Ticket, Cancel)>,
}

impl Workers {
    pub(super) fn new(seed: u64) -> Workers {
        Workers { random: Pcg64Mcg::seed_from_u64(seed), running: Vec::new() }
    }

    /// Returns the jobs to start.
    ///
    /// A background job starts only as the most pressing one, since a search on every core would
    /// hold the map up. Once started it finishes its question: stopping an engine means killing it.
    pub(super) fn follow(
        &mut self,
        session: &Session,
        host: &Host,
    ) -> Vec<(Job, Cancel, Duration)> {
        let (wanted, mut due) = (session.tickets(), Vec::new());
        for (_, cancel) in self.running.extract_if(.., |(ticket, _)| !wanted.contains(ticket)) {
            cancel.cancel();
        }
        for (rank, &ticket) in wanted.iter().enumerate() {
            let is_in_the_way = |(running, _): &(Ticket, Cancel)| {
                *running == ticket || (running.is_background() && ticket.is_background())
            };
            if (rank == 0 || !ticket.is_background()) && !self.running.iter().any(is_in_the_way) {
                let (job, cancel) = (session.job_for(ticket), Cancel::default());
                self.running.push((ticket, cancel.clone()));
                let pause = Duration::from_millis(self.random.random_range(NATURAL_PAUSE_MS));
                let pause = pause.min(job.longest_pause());
                due.push((job, cancel, pause));
            }
        }
        let seats = session.table().game().seats();
        host.opponents().dismiss_unless_seated([seats.black, seats.white]);
        due
    }
}

impl Host {
    pub(super) fn spawn(&self, job: Job, signal: Cancel, pause: Duration) {
        let (host, opponents) = (self.downgrade(), Arc::clone(&self.0.opponents));
        self.0.runtime.spawn(async move {
            let not_before = Instant::now() + pause;
            let worker_signal = signal.clone();
            let work = tokio::task::spawn_blocking(move || job.run(&opponents, &worker_signal));
            let Ok(Ok(answer)) = work.await else { return };
            if Instant::now() < not_before {
                sleep_until(not_before).await;
            }
            if signal.check().is_ok() {
                host.with(|host| host.deliver(answer));
            }
        });
    }

    fn deliver(&self, answer: Answer) {
        self.emit_after(|| {
            self.locked(|inner| {
                // The same ticket may be wanted again, as for the graph's next moves.
                inner.workers.running.retain(|(ticket, _)| *ticket != answer.ticket());
                self.feed(inner, Input::Answer(Box::new(answer)))
            })
        });
    }
}
