use std::time::{Duration, Instant};

/// How much reading a question may take. With a number of positions, the same question always gets
/// the same answer, on any number of threads.
#[derive(Clone)]
pub struct Budget<'a> {
    limit: Limit,
    spent: u64,
    pub(crate) threads: usize,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy)]
enum Limit {
    Positions(u64),
    Time { start: Instant, length: Duration },
}

impl<'a> Budget<'a> {
    /// One core reads about 200,000 positions a second.
    pub fn of_positions(positions: u64) -> Budget<'a> {
        Budget { limit: Limit::Positions(positions), spent: 0, threads: 1, is_cancelled: &|| false }
    }

    /// The time runs from now.
    pub fn of_time(length: Duration) -> Budget<'a> {
        Budget { limit: Limit::Time { start: Instant::now(), length }, ..Budget::of_positions(0) }
    }

    pub fn with_threads(self, threads: usize) -> Budget<'a> {
        Budget { threads: threads.max(1), ..self }
    }

    /// A cancelled question ends within milliseconds, with what has been found so far.
    pub fn cancelled_by(self, is_cancelled: &'a (dyn Fn() -> bool + Sync)) -> Budget<'a> {
        Budget { is_cancelled, ..self }
    }

    /// A fight keeps two threads busy. Further threads read other fights, unless the answer must not
    /// depend on their number.
    pub(crate) fn fights_at_once(&self) -> usize {
        match self.limit {
            Limit::Positions(_) => 1,
            Limit::Time { .. } => (self.threads / 2).max(1),
        }
    }

    pub(crate) fn spend(&mut self, positions: u64) {
        self.spent += positions;
    }

    /// Whether less than this share of the budget has been spent.
    pub(crate) fn is_within(&self, share: f64) -> bool {
        let is_within = match self.limit {
            Limit::Positions(positions) => (self.spent as f64) < share * positions as f64,
            Limit::Time { start, length } => start.elapsed() < length.mul_f64(share),
        };
        is_within && !(self.is_cancelled)()
    }
}
