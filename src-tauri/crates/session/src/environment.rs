use std::sync::Arc;

use chrono::{DateTime, FixedOffset, Local};

/// What a session takes from the world around it. Tests hand in fixed values.
#[derive(Clone)]
pub struct Environment {
    /// Tells the date and the time of day, in the user's time zone.
    pub wall_clock: Arc<dyn Fn() -> DateTime<FixedOffset> + Send + Sync>,
    /// All of the session's random choices follow from this number.
    pub seed: u64,
}

impl Environment {
    /// Uses the system's clock and a random seed.
    pub fn real() -> Environment {
        Environment { wall_clock: Arc::new(|| Local::now().fixed_offset()), seed: rand::random() }
    }
}
