use dipan_lan::{Act, Match};
use dipan_store::Progress;

use crate::error::Notice;
use crate::game::Game;
use crate::table::Table;

/// What a session wants done outside itself. A game in here is a copy, to be written at leisure.
pub(crate) enum Effect {
    /// The saves that follow are another game's.
    NewFile,
    Save(Box<Game>),
    /// The game as it was before an edit left nothing of it.
    Trash(Box<Game>),
    SaveProgress(Box<Progress>),
    /// To the other side of the room, with the match that it was meant for.
    Send(Box<Match>, Act),
    /// The other side is to hear that the user will not be back.
    GiveUpSeat,
    Log(Notice),
    /// Freeing a large record takes too long to do under a lock.
    Free(Box<Table>),
}
