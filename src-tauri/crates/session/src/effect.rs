use dipan_lan::{Act, Match};
use dipan_store::Fact;

use crate::error::Notice;
use crate::game::Game;
use crate::table::Table;

/// Something that the session wants the host to do. A game in here is a copy, which can be written
/// after the lock is released.
pub(crate) enum Effect {
    /// A new game has begun, so the next save needs a new file.
    NewFile,
    Save(Box<Game>),
    /// An edit has deleted all of the game, so this earlier copy goes in the trash.
    Trash(Box<Game>),
    SaveFacts(Vec<Fact>),
    /// Sends an act to the other side of the room. The match is the state that the act was meant
    /// for.
    Send(Box<Match>, Act),
    /// Tells the other side of the room that the user will not be back.
    GiveUpSeat,
    Log(Notice),
    /// Freeing a large record takes too long to do under a lock.
    Free(Box<Table>),
}
