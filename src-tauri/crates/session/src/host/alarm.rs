//! The one timer, which runs only while a game's clock does.

use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::task::JoinHandle;

/// On Windows the monotonic clock runs on while the lid is shut. An alarm that is this late has
/// been slept through.
const LATENESS_THAT_IMPLIES_SLEEP: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Alarm(Option<(Instant, JoinHandle<()>)>);

impl Alarm {
    /// An alarm that is already set for sooner stays, so that nothing can put it off for ever.
    pub(super) fn set(
        &mut self,
        wait: Option<Duration>,
        runtime: &Handle,
        ring: impl FnOnce() + Send + 'static,
    ) {
        let due = wait.map(|wait| Instant::now() + wait);
        if let Some((_, timer)) = self.0.take_if(|(old, _)| due.is_none_or(|due| due < *old)) {
            timer.abort();
        }
        let Some(due) = due.filter(|_| self.0.is_none()) else { return };
        let timer = runtime.spawn(async move {
            tokio::time::sleep_until(due.into()).await;
            ring();
        });
        self.0 = Some((due, timer));
    }

    /// Returns true once after a sleep. The alarm stays set, so that the screen is still told.
    pub(super) fn take_overslept(&mut self, now: Instant) -> bool {
        let late = self.0.as_mut().filter(|(due, _)| now > *due + LATENESS_THAT_IMPLIES_SLEEP);
        late.map(|(due, _)| *due = now).is_some()
    }

    pub(super) fn clear(&mut self) {
        self.0 = None;
    }
}
