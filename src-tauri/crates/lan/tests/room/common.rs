//! A side of a room as a test drives it, and small games.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use dipan_lan::{Act, Link, Match, Refusal, Room, Status, Terms, Update};
use dipan_rules::{Color, Rules, TimeControl};
use tokio::runtime::Runtime;

pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) struct Side {
    pub(crate) link: Link,
    /// The room of the last update that was waited for.
    pub(crate) room: Room,
    updates: Receiver<Update>,
    can_store: Arc<AtomicBool>,
    runtime: Runtime,
}

impl Side {
    pub(crate) fn start(room: Room) -> Side {
        let (runtime, (sender, updates)) = (Runtime::new().unwrap(), mpsc::channel());
        let can_store = Arc::new(AtomicBool::new(true));
        let switch = Arc::clone(&can_store);
        let report = move |update| {
            let is_stored = switch.load(Ordering::SeqCst);
            _ = sender.send(update);
            is_stored
        };
        let link = Link::start(room, runtime.handle(), report).unwrap();
        Side { link, room: updates.recv().unwrap().room, updates, can_store, runtime }
    }

    /// Starts a host that plays White.
    pub(crate) fn host(clock: Option<TimeControl>) -> Side {
        Side::start(Room::new_as_host(game(clock), "Hostess", "127.0.0.1:0".parse().unwrap()))
    }

    pub(crate) fn address(&self) -> String {
        self.room.listening_address().unwrap().to_string()
    }

    pub(crate) fn join(&self, code: &str) -> Side {
        Side::start(Room::new_as_guest(&self.address(), code, " <b>\u{7}Guest "))
    }

    pub(crate) fn game(&self) -> &Match {
        self.room.game().unwrap()
    }

    pub(crate) fn set_can_store(&self, can_store: bool) {
        self.can_store.store(can_store, Ordering::SeqCst);
    }

    pub(crate) fn send_move(&self, vertex: &str) {
        self.link.act(self.game(), move_act(self.game(), vertex));
    }

    pub(crate) fn wait_for(&mut self, is_reached: impl Fn(&Update) -> bool) -> Update {
        let mut updates = std::iter::repeat_with(|| self.updates.recv_timeout(TIMEOUT).unwrap());
        let update = updates.find(is_reached).unwrap();
        self.room = update.room.clone();
        update
    }

    pub(crate) fn wait_for_status(&mut self, status: Status) -> Update {
        self.wait_for(|update| update.status == status)
    }

    /// Waits until the side is connected, and its game has this many entries.
    pub(crate) fn wait_for_moves(&mut self, count: usize) -> Update {
        self.wait_for(|update| {
            update.status == Status::Connected && update.room.game().unwrap().entries.len() == count
        })
    }

    pub(crate) fn wait_for_admission(&mut self) -> Status {
        self.wait_for(|update| !matches!(update.status, Status::Waiting | Status::Lost)).status
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        self.runtime.block_on(self.link.close());
    }
}

pub(crate) fn refused(reason: Refusal) -> Status {
    Status::Refused { reason }
}

/// Waits until both sides are connected and have no move yet.
pub(crate) fn meet(host: &mut Side, guest: &mut Side) {
    host.wait_for_moves(0);
    guest.wait_for_moves(0);
}

pub(crate) fn game(clock: Option<TimeControl>) -> Match {
    let terms = Terms {
        size: dipan_rules::Size::square(5).unwrap(),
        rules: Rules { komi: Rules::CHINESE.usual_komi(true), ..Rules::CHINESE },
        clock,
        undos: 1,
        shows_map: true,
    };
    Match::new(terms, Color::White, "2026-01-01".into()).unwrap()
}

pub(crate) fn move_act(game: &Match, vertex: &str) -> Act {
    game.move_act(game.position().unwrap().size().parse_move(vertex).unwrap()).unwrap()
}

pub(crate) fn play(mut game: Match, vertices: &str) -> Match {
    for vertex in vertices.split(' ') {
        game = game
            .after_act(game.position().unwrap().to_move(), &move_act(&game, vertex), 0)
            .unwrap();
    }
    game
}
