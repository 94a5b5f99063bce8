//! Territory maps, which say who owns each point, and the score estimated from them. Start with
//! [`Territory`].
//!
//! [`Territory::by_distance`] works from the stones alone: `distance` measures each side's reach,
//! `map` gives each point an owner, `region` joins them into regions, `model` weighs the points,
//! and `sum` adds the weights up. [`Territory::by_forecast`] starts from a network's output
//! instead. [`MapShapes`] draws either map, and [`ScoreBreakdown`] itemizes its score. `docs/internals/map.md`
//! explains the methods.

mod breakdown;
mod distance;
mod estimate;
#[cfg(test)]
mod fit;
mod map;
mod model;
mod owner;
mod reading;
mod region;
mod shapes;
mod sum;
mod zone;

pub use breakdown::{RegionScore, ScoreBreakdown, SideScore};
pub use estimate::{Estimate, Territory};
pub use map::DistanceMap;
pub use owner::Owner;
pub use reading::{Forecast, MIN_SURE_OWNERSHIP, Reading};
pub use region::Region;
pub use shapes::{Line, MapShapes, Stroke};
pub use zone::Zone;
