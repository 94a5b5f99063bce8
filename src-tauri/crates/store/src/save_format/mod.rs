//! The format of a saved game, which `docs/reference` describes: SGF with private properties.
//!
//! Every name and every serde type in this module is stored on users' disks, and must not change.

mod header;
mod nodes;
mod rating;
mod seats;
mod setup;

pub(crate) use self::header::source_file;
pub use self::header::{
    MarkedNodes, SaveHeader, has_review, is_save, remove_room, room, set_room, strip_header,
};
pub use self::nodes::{
    Event, STEP_PROPERTIES, capture_goal, dead_marks, has_user_content, set_capture_goal,
    set_dead_marks,
};
pub use self::rating::{Format1RatedGame, Format1RatingChange, Rating, RatingState, VoidReason};
pub use self::seats::{Pairing, Seating, StoredSeat};
pub use self::setup::StoredSetup;
