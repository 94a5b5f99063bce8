use std::sync::Arc;

use chrono::{DateTime, FixedOffset, Local};
use dipan_net::{Networks, Transformer};

/// What a session takes from the world around it. Tests hand in fixed values.
#[derive(Clone)]
pub struct Environment {
    /// Tells the date and the time of day, in the user's time zone.
    pub wall_clock: Arc<dyn Fn() -> DateTime<FixedOffset> + Send + Sync>,
    /// All of the session's random choices follow from this number.
    pub seed: u64,
    /// These draw every map and play the kyu ranks.
    pub networks: &'static Networks,
    /// Where it is present, it judges moves and plays the dan ranks.
    pub transformer: Arc<Transformer>,
}

impl Environment {
    /// Uses the system's clock, a random seed and the built-in networks.
    pub fn real() -> Environment {
        Environment {
            wall_clock: Arc::new(|| Local::now().fixed_offset()),
            seed: rand::random(),
            networks: Networks::built_in(),
            transformer: Arc::new(Transformer::find()),
        }
    }
}
