//! The side that puts the acts in order, and keeps the time.

use std::future::pending;
use std::time::Duration;

use dipan_engine::DeadStones;
use dipan_rules::Color;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::task::{JoinSet, block_in_place};
use tokio::time::{Instant, sleep};

use crate::discovery::Announcement;
use crate::door::{Arrival, Door};
use crate::link::{Order, Orders, Reporter};
use crate::message::{FromGuest, FromHost};
use crate::room::tidy_name;
use crate::wire::Wire;
use crate::{Act, Match, Objection, Room, Stage, Status};

/// A running clock is reported this often, which is the most that a crash gives back.
const REPORT_EVERY: Duration = Duration::from_secs(5);
/// So long a time between two looks at a running clock means that the device has slept.
const SLEEP_FROM: Duration = Duration::from_secs(10);

struct Host {
    room: Room,
    game: Match,
    reporter: Reporter,
    wire: Option<Wire>,
    /// When `game.spent` was last brought up to date.
    timed_at: Instant,
}

pub(crate) async fn run(room: Room, listener: TcpListener, mut orders: Orders, reporter: Reporter) {
    let Some(game) = room.game.clone() else { return };
    let mut host = Host { room, game, reporter, wire: None, timed_at: Instant::now() };
    host.report();
    let mut announcement =
        host.room.token.is_none().then(|| Announcement::of(&host.room)).flatten();
    // The set ends the door's task, and with it the listening, when this one ends.
    let (mut door, (arrivals, mut arrived)) = (JoinSet::new(), mpsc::channel(1));
    let (code, token) = (host.room.code.clone(), host.room.token.clone());
    door.spawn(Door::new(code, token, host.game.terms.rules).keep(listener, arrivals));
    loop {
        host.do_duties().await;
        let stretch = host.time_in_stretch().map(|left| left.min(REPORT_EVERY));
        let heard = async {
            match &mut host.wire {
                Some(wire) => wire.receive().await,
                None => pending().await,
            }
        };
        tokio::select! {
            message = heard => {
                if host.hear(message).await.is_none() {
                    host.hang_up();
                }
            }
            Some(arrival) = arrived.recv() => {
                drop(announcement.take());
                host.welcome(arrival).await;
            }
            Some(order) = orders.recv() => match order {
                // One that fails has been overtaken by the guest's, as the user sees by now.
                Order::Act(_, act) => _ = host.apply(host.game.hosts_color, act).await,
                Order::Leave(departure) => return host.send(FromHost::Left { departure }).await,
            },
            () = sleep(stretch.unwrap_or_default()), if stretch.is_some() => {
                host.keep_time();
                host.report();
            }
        }
    }
}

impl Host {
    async fn do_duties(&mut self) {
        let color = self.game.hosts_color;
        // It is refused for as long as there is time left.
        _ = self.apply(color, Act::Flag).await;
        if let (Stage::Counting { dead: None, .. }, Some(position)) =
            (&self.game.stage, self.game.position())
        {
            let dead = block_in_place(|| DeadStones::blocking(&position)).dead().iter().collect();
            _ = self.apply(color, Act::Mark { dead }).await;
        }
    }

    async fn welcome(&mut self, Arrival { wire, name, token }: Arrival) {
        if self.room.token.replace(token).is_none() {
            self.game.names[!self.game.hosts_color] = tidy_name(&name);
        }
        self.keep_time();
        self.wire = Some(wire);
        self.report();
        self.send_state().await;
    }

    /// `None` ends the connection.
    async fn hear(&mut self, message: Option<FromGuest>) -> Option<()> {
        match message? {
            FromGuest::Act { act: Act::Flag, .. } | FromGuest::Hello { .. } => return None,
            FromGuest::Act { serial, act } => {
                // An act may cross one of the host's on the way, or the fall of the flag.
                _ = self.apply(self.game.hosts_color, Act::Flag).await;
                let (is_late, is_move) =
                    (serial < self.game.serial, matches!(act, Act::Move { .. }));
                match self.apply(!self.game.hosts_color, act).await {
                    Ok(()) if is_move => self.wire.as_mut()?.forgive_message(),
                    Ok(()) => {}
                    Err(_) if is_late => {}
                    Err(Objection::Mismatch) => self.send_state().await,
                    Err(_) => return None,
                }
            }
            FromGuest::Sync => self.send_state().await,
            FromGuest::Stored { serial }
                if serial == self.game.serial && self.game.outcome().is_some() =>
            {
                // Said first, since a host may exit as soon as it has reported this.
                self.send(FromHost::Settled).await;
                self.room.is_settled = true;
                self.report();
            }
            FromGuest::Stored { .. } => {}
            FromGuest::Left { departure } => {
                self.reporter.departure = Some(departure);
                return None;
            }
        }
        Some(())
    }

    async fn apply(&mut self, by: Color, act: Act) -> Result<(), Objection> {
        self.keep_time();
        let spent = self.game.spent;
        self.game = self.game.after(by, &act, spent)?;
        self.room.is_settled &= self.game.outcome().is_some();
        self.report();
        self.send(FromHost::Event { serial: self.game.serial, by, act, spent }).await;
        Ok(())
    }

    async fn send_state(&mut self) {
        self.keep_time();
        self.send(FromHost::State { game: Box::new(self.game.clone()) }).await;
    }

    async fn send(&mut self, message: FromHost) {
        if let Some(wire) = &mut self.wire
            && wire.send(&message).await.is_none()
        {
            self.hang_up();
        }
    }

    fn hang_up(&mut self) {
        self.keep_time();
        self.wire = None;
        self.report();
    }

    fn report(&mut self) {
        let status = match (&self.wire, &self.room.token) {
            (Some(_), _) => Status::Connected,
            (None, Some(_)) => Status::Lost,
            (None, None) => Status::Waiting,
        };
        self.room.game = Some(self.game.clone());
        self.reporter.tell(&self.room, status, None);
    }

    fn is_clock_running(&self) -> bool {
        self.wire.is_some() && self.game.stage == Stage::Playing && self.game.terms.clock.is_some()
    }

    fn keep_time(&mut self) {
        let millis = u32::try_from(self.timed_at.elapsed().as_millis()).unwrap_or(u32::MAX);
        self.timed_at += Duration::from_millis(millis.into());
        if self.is_clock_running() && Duration::from_millis(millis.into()) < SLEEP_FROM {
            self.game.spent = self.game.spent.saturating_add(millis);
        }
    }

    /// Until the running clock's main time or period ends.
    fn time_in_stretch(&self) -> Option<Duration> {
        let clock = self.game.clocks().filter(|_| self.is_clock_running())?
            [self.game.position()?.to_move()];
        let left =
            self.game.terms.clock?.after(clock, Duration::from_millis(self.game.spent.into()))?;
        Some(Duration::from_millis(left.millis.into()))
    }
}
