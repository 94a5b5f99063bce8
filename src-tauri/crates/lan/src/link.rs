//! One side of a room at work.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use serde::Serialize;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::{JoinHandle, block_in_place};
use tokio::time::timeout;
use ts_rs::TS;

use crate::room::Role;
use crate::{Act, Departure, Match, Refusal, Room, guest, host};

const TIME_TO_SAY_GOODBYE: Duration = Duration::from_millis(500);

/// Dropping it closes the room on this side.
pub struct Link {
    orders: mpsc::UnboundedSender<Order>,
    task: JoinHandle<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Status {
    /// The two sides have not met yet.
    Waiting,
    Connected,
    /// The clocks stand still, and the guest keeps trying.
    Lost,
    /// The guest has stopped trying.
    Refused {
        reason: Refusal,
    },
}

#[derive(Clone, Debug)]
pub struct Update {
    pub room: Room,
    pub status: Status,
    /// The guest's own copy, which the host's has just replaced.
    pub differing: Option<Match>,
    /// What the other side said as it left, until it is back.
    pub departure: Option<Departure>,
}

impl Update {
    /// For a stand-in for a link.
    pub fn new(room: Room, status: Status) -> Update {
        Update { room, status, differing: None, departure: None }
    }
}

/// What the user wants of a link.
pub(crate) enum Order {
    /// With the serial of the match that it was meant for.
    Act(u64, Act),
    Leave(Departure),
}

pub(crate) type Orders = mpsc::UnboundedReceiver<Order>;

pub(crate) struct Reporter {
    report: Box<dyn Fn(Update) + Send + Sync>,
    pub(crate) departure: Option<Departure>,
}

impl Reporter {
    pub(crate) fn tell(&mut self, room: &Room, status: Status, differing: Option<Match>) {
        self.departure.take_if(|_| status == Status::Connected);
        let update = Update { room: room.clone(), status, differing, departure: self.departure };
        block_in_place(|| (self.report)(update));
    }
}

impl Link {
    /// `report` must have stored the room when it returns: only then is the other side told, so
    /// nothing that both have seen can be lost. Fails if a host cannot listen.
    pub fn start(
        mut room: Room,
        runtime: &Handle,
        report: impl Fn(Update) + Send + Sync + 'static,
    ) -> io::Result<Link> {
        let (orders, received) = mpsc::unbounded_channel();
        let reporter = Reporter { report: Box::new(report), departure: None };
        let task = match room.role.clone() {
            Role::Guest { address } => runtime.spawn(guest::run(room, address, received, reporter)),
            Role::Host { bind } => {
                let listener = TcpListener::bind(bind)?;
                listener.set_nonblocking(true)?;
                room.role = Role::Host { bind: listener.local_addr()? };
                let _context = runtime.enter();
                runtime.spawn(host::run(
                    room,
                    tokio::net::TcpListener::from_std(listener)?,
                    received,
                    reporter,
                ))
            }
        };
        Ok(Link { orders, task })
    }

    /// Returns once the last report is over. A runtime must not be shut down before that.
    pub async fn close(&mut self) {
        self.task.abort();
        _ = (&mut self.task).await;
    }

    /// An act that the game has overtaken is dropped.
    pub fn act(&self, game: &Match, act: Act) {
        // A guest that was refused has nobody to tell.
        _ = self.orders.send(Order::Act(game.serial, act));
    }

    /// Closes the room on this side, and tells the other if it can be reached.
    pub async fn leave(mut self, departure: Departure) {
        _ = self.orders.send(Order::Leave(departure));
        _ = timeout(TIME_TO_SAY_GOODBYE, &mut self.task).await;
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.task.abort();
    }
}
