//! The one timer, which runs only while a clock does.

use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::Host;
use crate::session::Input;

/// On Windows the monotonic clock runs on while the lid is shut. An alarm that is this late has
/// been slept through.
const OVERSLEPT_FROM: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Alarm(Option<(Instant, JoinHandle<()>)>);

impl Alarm {
    /// One that is set for sooner stays, so that nothing can put it off for ever.
    pub(super) fn set(&mut self, wait: Option<Duration>, host: &Host) {
        let due = wait.map(|wait| Instant::now() + wait);
        if let Some((_, timer)) = self.0.take_if(|(old, _)| due.is_none_or(|due| due < *old)) {
            timer.abort();
        }
        let Some(due) = due.filter(|_| self.0.is_none()) else { return };
        let weak = host.downgrade();
        let timer = host.0.runtime.spawn(async move {
            tokio::time::sleep_until(due.into()).await;
            weak.with(Host::ring);
        });
        self.0 = Some((due, timer));
    }

    /// It stays set, so that it still rings and the screen is told.
    pub(super) fn take_overslept(&mut self, now: Instant) -> bool {
        let late = self.0.as_mut().filter(|(due, _)| now > *due + OVERSLEPT_FROM);
        late.map(|(due, _)| *due = now).is_some()
    }

    pub(super) fn clear(&mut self) {
        self.0 = None;
    }
}

impl Host {
    fn ring(&self) {
        self.emit_after(|| {
            self.locked(|inner| {
                inner.alarm.clear();
                self.feed(inner, Input::Alarm)
            })
        });
    }
}
