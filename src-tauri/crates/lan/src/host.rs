//! The host's side of a room, which orders the acts and runs the clocks.

use std::future::pending;
use std::time::Duration;

use dipan_engine::DeadStones;
use dipan_rules::Color;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinSet, block_in_place};
use tokio::time::{Instant, sleep};

use crate::admission::{Admission, AdmittedGuest, Secret};
use crate::channel::{Command, Commands, Reporter};
use crate::connection::Connection;
use crate::discovery::{Announcement, own_addresses};
use crate::message::{FromGuest, FromHost, SecretKind};
use crate::room::sanitize_name;
use crate::{Act, ActError, Match, Refusal, Room, Stage, Status};

/// A running clock is reported and saved this often, so a crash loses at most this much of it.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(5);
/// A gap this long between two updates of a running clock means that the device was asleep.
const DEVICE_SLEEP_THRESHOLD: Duration = Duration::from_secs(10);
/// A room that waits for its guest looks this often whether the device has changed networks.
const ADDRESS_CHECK_INTERVAL: Duration = Duration::from_secs(2);

struct Host {
    room: Room,
    game: Match,
    reporter: Reporter,
    connection: Option<Connection>,
    clock_updated_at: Instant,
    /// Tells the admission task whom to admit.
    secret: watch::Sender<Option<Secret>>,
}

pub(crate) async fn run(
    room: Room,
    listener: TcpListener,
    mut commands: Commands,
    reporter: Reporter,
) {
    let Some(game) = room.game.clone() else { return };
    let (secret, secret_receiver) = watch::channel(None);
    let mut host =
        Host { room, game, reporter, connection: None, clock_updated_at: Instant::now(), secret };
    let mut addresses = host.room.listening_address().map(own_addresses);
    host.store_and_update_admission();
    let mut announcement =
        host.room.token.is_none().then(|| Announcement::announce(&host.room)).flatten();
    // Dropping the `JoinSet` ends the admission task, which closes the listener.
    let (mut admission, (admitted_sender, mut admitted)) = (JoinSet::new(), mpsc::channel(1));
    admission.spawn(Admission::new(secret_receiver).accept_guests(listener, admitted_sender));
    loop {
        host.apply_automatic_acts().await;
        while !host.reporter.is_stored {
            host.reporter.retry_until_stored(&host.room).await;
            host.store_and_update_admission();
        }
        let wake_after = host.time_left_in_period().map(|left| left.min(CLOCK_SAVE_INTERVAL));
        let is_waiting = host.room.token.is_none();
        let received = async {
            match &mut host.connection {
                Some(connection) => connection.receive().await,
                None => pending().await,
            }
        };
        tokio::select! {
            message = received => {
                if host.on_message(message).await.is_none() {
                    host.disconnect();
                }
            }
            Some(guest) = admitted.recv() => {
                host.seat_guest(guest).await;
                announcement.take_if(|_| host.room.has_connected_before());
            }
            Some(command) = commands.recv() => match command {
                // An act fails only if the guest's came first, which the user has seen by now.
                Command::Act(_, act) => _ = host.apply_and_announce(host.game.hosts_color, act).await,
                Command::Leave(departure) => return host.send(FromHost::Left { departure }).await,
            },
            () = sleep(wake_after.unwrap_or_default()), if wake_after.is_some() => {
                host.update_clock();
                host.store_and_update_admission();
            }
            () = sleep(ADDRESS_CHECK_INTERVAL), if is_waiting => {
                let current = host.room.listening_address().map(own_addresses);
                if current != addresses {
                    addresses = current;
                    announcement = Announcement::announce(&host.room);
                    host.store_and_update_admission();
                }
            }
        }
    }
}

impl Host {
    /// Ends the game if time has run out, and proposes dead stones when a count begins.
    async fn apply_automatic_acts(&mut self) {
        let color = self.game.hosts_color;
        // `Act::Flag` is rejected while there is time left.
        _ = self.apply_and_announce(color, Act::Flag).await;
        if let (Stage::Counting { dead: None, .. }, Some(position)) =
            (&self.game.stage, self.game.position())
        {
            let dead = block_in_place(|| DeadStones::with_built_in_network(&position))
                .dead()
                .iter()
                .collect();
            _ = self.apply_and_announce(color, Act::Mark { dead }).await;
        }
    }

    async fn seat_guest(&mut self, AdmittedGuest { mut connection, name, token }: AdmittedGuest) {
        // Two guests who know the code can both be admitted before either has the seat.
        if self.room.token.as_ref().is_some_and(|seated| *seated != token) {
            connection.send(&FromHost::Refused { reason: Refusal::SeatTaken }).await;
            return;
        }
        let is_new = self.room.token.replace(token).is_none();
        if is_new {
            self.game.names[!self.game.hosts_color] = sanitize_name(&name);
        }
        self.update_clock();
        self.connection = Some(connection);
        self.store_and_update_admission();
        if is_new && !self.reporter.is_stored {
            // The guest has not been told of its seat and may give up, so the seat stays free.
            self.room.token = None;
            self.game.names[!self.game.hosts_color].clear();
            self.room.game = Some(self.game.clone());
        }
        self.send_state().await;
    }

    /// Handles a message from the guest. Returns `None` to close the connection.
    async fn on_message(&mut self, message: Option<FromGuest>) -> Option<()> {
        match message? {
            FromGuest::Act { act: Act::Flag, .. } | FromGuest::Join { .. } => return None,
            FromGuest::Act { serial, act } => {
                // The act may arrive after one of the host's, or after time has run out.
                _ = self.apply_and_announce(self.game.hosts_color, Act::Flag).await;
                let (is_late, is_move) =
                    (serial < self.game.serial, matches!(act, Act::Move { .. }));
                match self.apply_and_announce(!self.game.hosts_color, act).await {
                    Ok(()) if is_move => self.connection.as_mut()?.exempt_from_rate_limit(),
                    Ok(()) => {}
                    Err(_) if is_late => {}
                    Err(ActError::Mismatch) => self.send_state().await,
                    Err(_) => return None,
                }
            }
            FromGuest::Sync => self.send_state().await,
            FromGuest::Stored { serial }
                if serial == self.game.serial && self.game.outcome().is_some() =>
            {
                // This is sent first, since the host may exit as soon as it has reported.
                self.send(FromHost::Settled).await;
                self.room.is_settled = true;
                self.store_and_update_admission();
            }
            FromGuest::Stored { .. } => {}
            FromGuest::Left { departure } => {
                self.reporter.departure = Some(departure);
                return None;
            }
        }
        Some(())
    }

    async fn apply_and_announce(&mut self, by: Color, act: Act) -> Result<(), ActError> {
        self.update_clock();
        let spent = self.game.spent;
        self.game = self.game.after_act(by, &act, spent)?;
        self.room.is_settled &= self.game.outcome().is_some();
        self.store_and_update_admission();
        self.send(FromHost::Event { serial: self.game.serial, by, act, spent }).await;
        Ok(())
    }

    async fn send_state(&mut self) {
        self.update_clock();
        self.send(FromHost::State { game: Box::new(self.game.clone()) }).await;
    }

    async fn send(&mut self, message: FromHost) {
        if let Some(connection) = &mut self.connection
            && connection.send(&message).await.is_none()
        {
            self.disconnect();
        }
    }

    fn disconnect(&mut self) {
        self.update_clock();
        self.connection = None;
        self.store_and_update_admission();
    }

    /// If the room cannot be stored, the connection is dropped before the guest hears any more.
    fn store_and_update_admission(&mut self) {
        let status = match (&self.connection, &self.room.token) {
            (Some(_), _) => Status::Connected,
            (None, Some(_)) => Status::Lost,
            (None, None) => Status::Waiting,
        };
        self.room.game = Some(self.game.clone());
        self.reporter.emit(&self.room, status, None);
        if !self.reporter.is_stored {
            self.connection = None;
        }
        let secret = match self.room.token.clone() {
            Some(text) => Secret { kind: SecretKind::Token, text },
            None => Secret { kind: SecretKind::Code, text: self.room.code.clone() },
        };
        self.secret.send_replace(self.reporter.is_stored.then_some(secret));
    }

    fn is_clock_running(&self) -> bool {
        self.connection.is_some()
            && self.game.stage == Stage::Playing
            && self.game.terms.clock.is_some()
    }

    fn update_clock(&mut self) {
        let millis = u32::try_from(self.clock_updated_at.elapsed().as_millis()).unwrap_or(u32::MAX);
        self.clock_updated_at += Duration::from_millis(millis.into());
        if self.is_clock_running() && Duration::from_millis(millis.into()) < DEVICE_SLEEP_THRESHOLD
        {
            self.game.spent = self.game.spent.saturating_add(millis);
        }
    }

    /// The time until the running clock's main time or current period ends.
    fn time_left_in_period(&self) -> Option<Duration> {
        let clock = self.game.clocks().filter(|_| self.is_clock_running())?
            [self.game.position()?.to_move()];
        let left = self
            .game
            .terms
            .clock?
            .after_thinking(clock, Duration::from_millis(self.game.spent.into()))?;
        Some(Duration::from_millis(left.millis.into()))
    }
}
