//! Who owns what: the distance map, the reading map, and the estimate drawn from either.
//!
//! [`Territory::by_distance`] runs the whole chain: `distance` measures each side's reach, `map`
//! gives each point an owner, `region` joins owners into regions, `model` weighs the points, and
//! `estimate` adds the weights up. `docs/map.md` explains the method.

mod distance;
mod estimate;
#[cfg(test)]
mod fit;
mod map;
mod model;
mod reading;
mod region;
mod zone;

pub use estimate::{Estimate, Territory};
pub use map::{DistanceMap, Owner};
pub use region::Region;
pub use zone::Zone;
