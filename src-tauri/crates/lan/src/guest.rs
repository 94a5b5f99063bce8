//! The side that follows the host, and checks all that it is told.

use std::time::Duration;

use tokio::time::sleep;

use crate::link::{Order, Orders, Reporter};
use crate::message::{FromGuest, FromHost, VERSION};
use crate::room::tidy_name;
use crate::wire::Wire;
use crate::{Act, Match, Refusal, Room, Status};

const FIRST_RETRY: Duration = Duration::from_millis(50);
const LAST_RETRY: Duration = Duration::from_secs(2);
/// After so many tries, about five seconds, an address that has never answered is taken for wrong.
const TRIES_FOR_A_NEW_ROOM: u32 = 7;

struct Guest {
    room: Room,
    reporter: Reporter,
    is_connected: bool,
    /// Sent again after a reconnection, unless the host turns out to have had it.
    unanswered: Option<(u64, Act)>,
    /// From a failed check until the host's record has come.
    is_in_doubt: bool,
    has_left: bool,
}

pub(crate) async fn run(room: Room, address: String, mut orders: Orders, reporter: Reporter) {
    let mut guest = Guest {
        room,
        reporter,
        is_connected: false,
        unanswered: None,
        is_in_doubt: false,
        has_left: false,
    };
    guest.report(None);
    let mut failures = 0;
    let reason = loop {
        if let Some(wire) = Wire::connect(&address).await
            && let Some(reason) = guest.visit(wire, &mut orders).await
        {
            break reason;
        }
        if guest.has_left {
            return;
        }
        if std::mem::take(&mut guest.is_connected) {
            failures = 0;
            guest.report(None);
        }
        if guest.room.game.is_none() && failures >= TRIES_FOR_A_NEW_ROOM {
            break Refusal::Unreachable;
        }
        sleep(LAST_RETRY.min(FIRST_RETRY * 2_u32.pow(failures.min(8)))).await;
        failures += 1;
    };
    guest.reporter.tell(&guest.room, Status::Refused { reason }, None);
}

impl Guest {
    /// Lasts as long as the connection. `None` if that was merely lost.
    async fn visit(&mut self, mut wire: Wire, orders: &mut Orders) -> Option<Refusal> {
        let Room { name, code, token, .. } = self.room.clone();
        // A code is for one game: at another room on the same address, it must not take the seat.
        let code = if self.room.game.is_some() { String::new() } else { code };
        let (version, token, knows_rulebooks) = (VERSION, token?, true);
        wire.send(&FromGuest::Hello { version, name, code, token, knows_rulebooks }).await?;
        loop {
            tokio::select! {
                message = wire.receive() => match message? {
                    FromHost::Refused { reason } => return Some(reason),
                    message => self.hear(&mut wire, message).await?,
                },
                Some(order) = orders.recv(), if self.is_connected => match order {
                    Order::Act(serial, act) => self.send(&mut wire, serial, act).await?,
                    Order::Leave(departure) => {
                        self.has_left = true;
                        return wire.send(&FromGuest::Left { departure }).await.and(None);
                    }
                },
            }
        }
    }

    async fn send(&mut self, wire: &mut Wire, serial: u64, act: Act) -> Option<()> {
        self.unanswered = Some((serial, act.clone()));
        wire.send(&FromGuest::Act { serial, act }).await
    }

    async fn hear(&mut self, wire: &mut Wire, message: FromHost) -> Option<()> {
        match message {
            FromHost::State { mut game } => {
                game.position()?;
                game.names.black = tidy_name(&game.names.black);
                game.names.white = tidy_name(&game.names.white);
                let unanswered = self
                    .unanswered
                    .take()
                    .filter(|(serial, _)| !self.is_connected && *serial == game.serial);
                let own = self.room.game.replace(*game);
                let differing = own
                    .zip(self.room.game.as_ref())
                    .filter(|(own, hosts)| self.has_differed(own, hosts));
                let differing = differing.map(|(own, _)| own);
                (self.is_connected, self.is_in_doubt) = (true, false);
                self.report(differing);
                if let Some((serial, act)) = unanswered {
                    self.send(wire, serial, act).await?;
                }
            }
            FromHost::Event { .. } if self.is_in_doubt => return Some(()),
            FromHost::Event { serial, by, act, spent } => {
                let next = self.room.game.as_ref()?.after(by, &act, spent);
                let Some(next) = next.ok().filter(|it| it.serial == serial) else {
                    self.is_in_doubt = true;
                    return wire.send(&FromGuest::Sync).await;
                };
                if let Act::Move { .. } = act {
                    wire.forgive_message();
                }
                self.room.game = Some(next);
                self.report(None);
            }
            FromHost::Settled => {
                self.room.is_settled = true;
                self.report(None);
                return Some(());
            }
            FromHost::Left { departure } => {
                self.reporter.departure = Some(departure);
                return None;
            }
            FromHost::Refused { .. } => return None,
        }
        match self.room.game.as_ref().filter(|game| game.outcome().is_some()) {
            Some(game) => wire.send(&FromGuest::Stored { serial: game.serial }).await,
            None => Some(()),
        }
    }

    /// A copy that is merely behind has not, even if an undo has shortened the game since.
    fn has_differed(&self, own: &Match, hosts: &Match) -> bool {
        let is_same_game = own.round == hosts.round
            && own.terms == hosts.terms
            && hosts.entries.starts_with(&own.entries);
        !is_same_game && (self.is_in_doubt || own.serial >= hosts.serial || own.request.is_none())
    }

    fn report(&mut self, differing: Option<Match>) {
        self.room.is_settled &=
            self.room.game.as_ref().is_some_and(|game| game.outcome().is_some());
        let status = match (self.is_connected, &self.room.game) {
            (true, _) => Status::Connected,
            (false, Some(_)) => Status::Lost,
            (false, None) => Status::Waiting,
        };
        self.reporter.tell(&self.room, status, differing);
    }
}
