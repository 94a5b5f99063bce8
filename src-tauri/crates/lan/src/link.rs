//! Starts and stops the task that runs one side of a room.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::channel::{Command, Reporter, Update};
use crate::room::Role;
use crate::{Act, Departure, Match, Room, guest, host};

const LEAVE_TIMEOUT: Duration = Duration::from_millis(500);

/// A handle to the task that runs this side of a room. Dropping it closes the room on this side.
pub struct Link {
    commands: mpsc::UnboundedSender<Command>,
    task: JoinHandle<()>,
}

impl Link {
    /// Starts the task, or fails if a host cannot listen. `report` must store the room before it
    /// returns: only then is the other side told, so nothing that both have seen can be lost. If
    /// it returns `false`, the room is not stored, and play stops until a later report succeeds.
    pub fn start(
        mut room: Room,
        runtime: &Handle,
        report: impl Fn(Update) -> bool + Send + Sync + 'static,
    ) -> io::Result<Link> {
        let (commands, received) = mpsc::unbounded_channel();
        let reporter = Reporter::new(report);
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
        Ok(Link { commands, task })
    }

    /// Stops the task and waits for its last report. The runtime must not be shut down before that.
    pub async fn close(&mut self) {
        self.task.abort();
        _ = (&mut self.task).await;
    }

    /// Submits the user's act, which is dropped if it no longer applies to the match.
    pub fn act(&self, game: &Match, act: Act) {
        // Sending fails only if the task has ended, as it does when a guest is refused.
        _ = self.commands.send(Command::Act(game.serial, act));
    }

    /// Closes the room on this side, and tells the other if it can be reached.
    pub async fn leave(mut self, departure: Departure) {
        _ = self.commands.send(Command::Leave(departure));
        _ = timeout(LEAVE_TIMEOUT, &mut self.task).await;
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.task.abort();
    }
}
