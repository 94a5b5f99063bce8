/// Holds something that a job works out for a table. The table empties it when it goes stale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum JobSlot<T> {
    /// Nobody has asked for it.
    #[default]
    Idle,
    Wanted,
    Ready(T),
    /// The job failed, and is not tried again.
    Failed,
}

impl<T> JobSlot<T> {
    pub(crate) fn is_idle(&self) -> bool {
        matches!(self, JobSlot::Idle)
    }

    pub(crate) fn is_wanted(&self) -> bool {
        matches!(self, JobSlot::Wanted)
    }

    pub(crate) fn ready(&self) -> Option<&T> {
        let JobSlot::Ready(value) = self else { return None };
        Some(value)
    }
}
