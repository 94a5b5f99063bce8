//! What the user is doing. A session is in exactly one [`Mode`], which says what is allowed and
//! carries it out.

mod at_table;
mod common;
mod explorer;
mod mode;
mod playing;
mod practice;
mod recording;
mod room;
mod study;

pub(crate) use self::explorer::Explorer;
pub(crate) use self::mode::{Context, Mode};
pub(crate) use self::practice::Practice;
pub(crate) use self::room::RoomMode;
use crate::profile::Profile;
use crate::table::Table;

/// Chooses the mode that suits the table's game.
pub(crate) fn for_table(table: &Table, profile: &mut Profile) -> Box<dyn Mode> {
    match table.game().attended_room() {
        Some(room) => Box::new(RoomMode::new(room.clone(), profile)),
        None => Box::new(at_table::LocalGameMode),
    }
}
