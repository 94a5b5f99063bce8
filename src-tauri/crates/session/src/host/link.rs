//! The connection to the other side of a room, and the addresses that rooms use.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use dipan_lan::{Act, DEFAULT_PORT, Departure, Found, Link, Match};
use tokio::runtime::Handle;

const ROOM_DISCOVERY_TIME: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub(super) struct RoomLink {
    /// The number that the session gave its room.
    pub(super) number: Option<u32>,
    /// It is `None` in a room whose port is busy, and while the link is paused.
    pub(super) link: Option<Link>,
    /// Whether the link was dropped until the app wakes.
    pub(super) is_paused: bool,
}

impl RoomLink {
    pub(super) fn send(&self, game: &Match, act: Act) {
        if let Some(link) = &self.link {
            link.act(game, act);
        }
    }

    pub(super) fn close(&mut self, departure: Departure, runtime: &Handle) {
        if let Some(link) = std::mem::take(self).link {
            runtime.spawn(link.leave(departure));
        }
    }
}

pub(super) fn find_rooms() -> Vec<Found> {
    if bind_ip().is_loopback() { Vec::new() } else { dipan_lan::find_rooms(ROOM_DISCOVERY_TIME) }
}

/// Gives the usual port, or any if that is taken.
pub(super) fn free_address() -> SocketAddr {
    let usual = SocketAddr::new(bind_ip(), DEFAULT_PORT);
    if TcpListener::bind(usual).is_ok() { usual } else { SocketAddr::new(usual.ip(), 0) }
}

/// `DIPAN_LAN_BIND` keeps rooms to one address. On loopback, nothing is announced or looked for.
fn bind_ip() -> IpAddr {
    let chosen = std::env::var("DIPAN_LAN_BIND").ok().and_then(|address| address.parse().ok());
    chosen.unwrap_or(Ipv4Addr::UNSPECIFIED.into())
}
