//! Who owns what: the distance map, the reading map, and the estimate drawn from either.
//!
//! [`Territory::by_distance`] runs the whole chain: `distance` measures each side's reach, `map`
//! gives each point an owner, `region` joins owners into regions, `model` weighs the points, and
//! `estimate` adds the weights up. [`Territory::by_forecast`] starts from a network instead. Of either,
//! a [`Land`] is the picture and a [`Ledger`] the numbers. `docs/internals/map.md` explains the methods.

mod distance;
mod estimate;
#[cfg(test)]
mod fit;
mod land;
mod ledger;
mod map;
mod model;
mod reading;
mod region;
mod zone;

pub use estimate::{Estimate, Territory};
pub use land::{Land, Line, Stroke};
pub use ledger::{Account, Holding, Ledger};
pub use map::{DistanceMap, Owner};
pub use reading::Forecast;
pub use region::Region;
pub use zone::Zone;
