use std::sync::Arc;

use chrono::{DateTime, FixedOffset, Local};
use dipan_net::Networks;

/// What a session takes from the world around it. Tests hand in fixed values.
#[derive(Clone)]
pub struct Environment {
    /// Tells the date and the time of day, in the user's time zone.
    pub wall_clock: Arc<dyn Fn() -> DateTime<FixedOffset> + Send + Sync>,
    /// All of the session's random choices follow from this number.
    pub seed: u64,
    /// These evaluate every position, unless the user has set up an engine of their own.
    pub networks: &'static Networks,
}

impl Environment {
    /// Uses the system's clock, a random seed and the built-in networks.
    pub fn real() -> Environment {
        Environment {
            wall_clock: Arc::new(|| Local::now().fixed_offset()),
            seed: rand::random(),
            networks: Networks::built_in(),
        }
    }
}
