//! One side of a room at work.

use std::io;
use std::net::TcpListener;

use serde::Serialize;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::{JoinHandle, block_in_place};
use ts_rs::TS;

use crate::room::Role;
use crate::{Act, Match, Refusal, Room, guest, host};

/// Dropping it closes the room on this side.
pub struct Link {
    acts: mpsc::UnboundedSender<(u64, Act)>,
    task: JoinHandle<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Update {
    pub room: Room,
    pub status: Status,
    /// The guest's own copy, which the host's has just replaced.
    pub differing: Option<Match>,
}

/// The user's acts, each with the serial of the match that it was meant for.
pub(crate) type Acts = mpsc::UnboundedReceiver<(u64, Act)>;

pub(crate) struct Reporter(Box<dyn Fn(Update) + Send + Sync>);

impl Reporter {
    pub(crate) fn tell(&self, room: &Room, status: Status, differing: Option<Match>) {
        block_in_place(|| self.0(Update { room: room.clone(), status, differing }));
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
        let ((acts, received), reporter) = (mpsc::unbounded_channel(), Reporter(Box::new(report)));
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
        Ok(Link { acts, task })
    }

    /// Returns once the last report is over. A runtime must not be shut down before that.
    pub async fn close(&mut self) {
        self.task.abort();
        _ = (&mut self.task).await;
    }

    /// An act that the game has overtaken is dropped.
    pub fn act(&self, game: &Match, act: Act) {
        // A guest that was refused has nobody to tell.
        _ = self.acts.send((game.serial, act));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.task.abort();
    }
}
