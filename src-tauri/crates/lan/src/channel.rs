//! What passes between a link's task and its owner: commands go in, and updates come out.

use std::time::Duration;

use serde::Serialize;
use tokio::sync::mpsc;
use tokio::task::block_in_place;
use tokio::time::sleep;
use ts_rs::TS;

use crate::{Act, Departure, Match, Refusal, Room};

const STORE_RETRY_DELAY: Duration = Duration::from_secs(1);

/// The state of the connection between host and guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Status {
    /// The two sides have not connected yet.
    Waiting,
    Connected,
    /// The connection was lost. The clocks are stopped, and the guest keeps trying to reconnect.
    Lost,
    /// This side cannot store the room, and stays disconnected until it can.
    Unsaved,
    /// The guest was not let in, and has stopped trying.
    Refused {
        reason: Refusal,
    },
}

/// What a link reports after each change.
#[derive(Clone, Debug)]
pub struct Update {
    pub room: Room,
    pub status: Status,
    /// The guest's copy of the match, if it conflicted with the host's and has just been replaced.
    pub differing: Option<Match>,
    /// How the other side said that it was leaving. It is cleared when that side reconnects.
    pub departure: Option<Departure>,
}

impl Update {
    /// A plain update, for tests that fake a link.
    pub fn new(room: Room, status: Status) -> Update {
        Update { room, status, differing: None, departure: None }
    }
}

pub(crate) enum Command {
    /// An act, with the serial of the match that it was meant for.
    Act(u64, Act),
    Leave(Departure),
}

pub(crate) type Commands = mpsc::UnboundedReceiver<Command>;

pub(crate) struct Reporter {
    report: Box<dyn Fn(Update) -> bool + Send + Sync>,
    pub(crate) departure: Option<Departure>,
    /// Whether the owner has stored the last update.
    pub(crate) is_stored: bool,
}

impl Reporter {
    pub(crate) fn new(report: impl Fn(Update) -> bool + Send + Sync + 'static) -> Reporter {
        Reporter { report: Box::new(report), departure: None, is_stored: true }
    }

    pub(crate) fn emit(&mut self, room: &Room, status: Status, differing: Option<Match>) {
        self.departure.take_if(|_| status == Status::Connected);
        let update = Update { room: room.clone(), status, differing, departure: self.departure };
        self.is_stored = block_in_place(|| (self.report)(update));
    }

    /// Reports the room again and again, until the owner has stored it.
    pub(crate) async fn retry_until_stored(&mut self, room: &Room) {
        while !self.is_stored {
            self.emit(room, Status::Unsaved, None);
            sleep(STORE_RETRY_DELAY).await;
        }
    }
}
