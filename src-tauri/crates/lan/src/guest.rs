//! The guest's side of a room, which follows the host and checks all that it sends.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::channel::{Command, Commands, Reporter};
use crate::connection::Connection;
use crate::key::{KeyExchange, Side};
use crate::message::{FromGuest, FromHost, Greeting, SecretKind, VERSION};
use crate::room::sanitize_name;
use crate::socket::HandshakeSocket;
use crate::{Act, Match, Refusal, Room, Status};

const MIN_RETRY_DELAY: Duration = Duration::from_millis(50);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(2);
/// After this many tries (five seconds), an address that never answered counts as unreachable.
const MOST_FIRST_CONNECTION_RETRIES: u32 = 7;
/// Behind a firewall that drops packets each try runs into its timeout, so the time is limited too.
const FIRST_CONNECTION_TIMEOUT: Duration = Duration::from_secs(20);
/// The host may hold its answer back for over 5 seconds while others guess. A guest that gave up
/// then would try again, and so use up a second guess.
const CHALLENGE_TIMEOUT: Duration = Duration::from_secs(15);
/// A guest with a seat gives up only after this many refusals in a row, since a damaged greeting
/// looks like one. A guest without a seat gives up at the first, or a false host could go on
/// guessing its code.
const MOST_REFUSALS_WHILE_SEATED: u32 = 3;

struct Guest {
    room: Room,
    reporter: Reporter,
    is_connected: bool,
    /// The last act sent, with its serial. It is sent again after a reconnection, unless the host
    /// has received it.
    unanswered: Option<(u64, Act)>,
    /// Whether an event failed its check and the host's copy of the match has not come yet.
    is_awaiting_sync: bool,
    has_left: bool,
}

pub(crate) async fn run(room: Room, address: String, mut commands: Commands, reporter: Reporter) {
    let mut guest = Guest {
        room,
        reporter,
        is_connected: false,
        unanswered: None,
        is_awaiting_sync: false,
        has_left: false,
    };
    guest.report_and_store(None);
    let (mut failures, mut refusals) = (0, 0);
    let started = Instant::now();
    let reason = loop {
        while !guest.reporter.is_stored {
            guest.reporter.retry_until_stored(&guest.room).await;
            guest.report_and_store(None);
        }
        let refusal = match handshake(&address, &guest.room).await {
            Some(Ok(connection)) => guest.run_connection(connection, &mut commands).await,
            Some(Err(reason)) => Some(reason),
            None => None,
        };
        refusals = if refusal.is_some() { refusals + 1 } else { 0 };
        if let Some(reason) = refusal
            && (guest.room.game.is_none() || refusals >= MOST_REFUSALS_WHILE_SEATED)
        {
            break reason;
        }
        if guest.has_left {
            return;
        }
        if std::mem::take(&mut guest.is_connected) {
            failures = 0;
            guest.report_and_store(None);
        }
        let has_tried_enough = failures >= MOST_FIRST_CONNECTION_RETRIES
            || started.elapsed() >= FIRST_CONNECTION_TIMEOUT;
        if guest.room.game.is_none() && has_tried_enough {
            break Refusal::Unreachable;
        }
        sleep(MAX_RETRY_DELAY.min(MIN_RETRY_DELAY * 2_u32.pow(failures.min(8)))).await;
        failures += 1;
    };
    guest.reporter.emit(&guest.room, Status::Refused { reason }, None);
}

/// Agrees on a key with the host, and joins once the host has proved that it has the same. Returns
/// `None` if the connection was lost.
async fn handshake(address: &str, room: &Room) -> Option<Result<Connection, Refusal>> {
    let mut socket = HandshakeSocket::connect(address).await?;
    let token = room.token.clone()?;
    // A reconnecting guest offers no code, so that it cannot take the seat in another room at the
    // same address.
    let (by_code, code_share) =
        room.game.is_none().then(|| KeyExchange::start(Side::Guest, &room.code)).unzip();
    let (by_token, token_share) = KeyExchange::start(Side::Guest, &token);
    let hello = Greeting::Hello { version: VERSION, code_share, token_share: Some(token_share) };
    socket.send(&hello).await?;

    let (secret, share, proof) = match socket.receive(CHALLENGE_TIMEOUT).await? {
        Greeting::Challenge { secret, share, proof } => (secret, share, proof),
        Greeting::Refused { reason } => return Some(Err(reason)),
        Greeting::Hello { .. } => return None,
    };
    let (exchange, refusal) = match secret {
        SecretKind::Code => (by_code?, Refusal::WrongCode),
        SecretKind::Token => (by_token, Refusal::SeatTaken),
    };
    let mut cipher = exchange.finish(&share)?;
    if !cipher.verify(&proof) {
        return Some(Err(refusal));
    }
    let mut connection = Connection::new(socket, cipher);
    connection.send(&FromGuest::Join { name: room.name.clone(), token }).await?;
    Some(Ok(connection))
}

impl Guest {
    /// Runs one connection. Returns the host's refusal, or `None` if the connection was lost.
    async fn run_connection(
        &mut self,
        mut connection: Connection,
        commands: &mut Commands,
    ) -> Option<Refusal> {
        loop {
            tokio::select! {
                message = connection.receive() => match message? {
                    FromHost::Refused { reason } => return Some(reason),
                    message => self.on_message(&mut connection, message).await?,
                },
                Some(command) = commands.recv(), if self.is_connected => match command {
                    Command::Act(serial, act) => self.send_act(&mut connection, serial, act).await?,
                    Command::Leave(departure) => {
                        self.has_left = true;
                        return connection.send(&FromGuest::Left { departure }).await.and(None);
                    }
                },
            }
        }
    }

    async fn send_act(&mut self, connection: &mut Connection, serial: u64, act: Act) -> Option<()> {
        self.unanswered = Some((serial, act.clone()));
        connection.send(&FromGuest::Act { serial, act }).await
    }

    async fn on_message(&mut self, connection: &mut Connection, message: FromHost) -> Option<()> {
        match message {
            FromHost::State { mut game } => {
                game.position()?;
                game.names.black = sanitize_name(&game.names.black);
                game.names.white = sanitize_name(&game.names.white);
                let unanswered = self
                    .unanswered
                    .take()
                    .filter(|(serial, _)| !self.is_connected && *serial == game.serial);
                let own = self.room.game.replace(*game);
                let differing = own
                    .zip(self.room.game.as_ref())
                    .filter(|(own, hosts)| self.conflicts(own, hosts));
                let differing = differing.map(|(own, _)| own);
                self.is_connected = true;
                self.is_awaiting_sync = false;
                self.report_and_store(differing)?;
                if let Some((serial, act)) = unanswered {
                    self.send_act(connection, serial, act).await?;
                }
            }
            FromHost::Event { .. } if self.is_awaiting_sync => return Some(()),
            FromHost::Event { serial, by, act, spent } => {
                let next = self.room.game.as_ref()?.after_act(by, &act, spent);
                let Some(next) = next.ok().filter(|game| game.serial == serial) else {
                    self.is_awaiting_sync = true;
                    return connection.send(&FromGuest::Sync).await;
                };
                if let Act::Move { .. } = act {
                    connection.exempt_from_rate_limit();
                }
                self.room.game = Some(next);
                self.report_and_store(None)?;
            }
            FromHost::Settled => {
                self.room.is_settled = true;
                return self.report_and_store(None);
            }
            FromHost::Left { departure } => {
                self.reporter.departure = Some(departure);
                return None;
            }
            FromHost::Refused { .. } => return None,
        }
        match self.room.game.as_ref().filter(|game| game.outcome().is_some()) {
            Some(game) => connection.send(&FromGuest::Stored { serial: game.serial }).await,
            None => Some(()),
        }
    }

    /// Whether the guest's copy conflicts with the host's. One that is only behind does not, even
    /// after an undo.
    fn conflicts(&self, own: &Match, hosts: &Match) -> bool {
        let is_same_game = own.round == hosts.round
            && own.terms == hosts.terms
            && hosts.entries.starts_with(&own.entries);
        !is_same_game
            && (self.is_awaiting_sync || own.serial >= hosts.serial || own.request.is_none())
    }

    /// Returns `None` if the room is not stored, which must end the connection.
    fn report_and_store(&mut self, differing: Option<Match>) -> Option<()> {
        self.room.is_settled &=
            self.room.game.as_ref().is_some_and(|game| game.outcome().is_some());
        let status = match (self.is_connected, &self.room.game) {
            (true, _) => Status::Connected,
            (false, Some(_)) => Status::Lost,
            (false, None) => Status::Waiting,
        };
        self.reporter.emit(&self.room, status, differing);
        self.reporter.is_stored.then_some(())
    }
}
