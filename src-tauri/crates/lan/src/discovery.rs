//! Rooms that wait for a guest make themselves known by mDNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use mdns_sd::{IfKind, ServiceDaemon, ServiceEvent, ServiceInfo};
use serde::Serialize;
use ts_rs::TS;

use crate::Room;
use crate::room::tidy_name;

const SERVICE: &str = "_dipan._tcp.local.";
const MOST_FOUND: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Found {
    /// The host's name and the board's size, as the room tells them.
    pub name: String,
    pub size: String,
    /// `HOST:PORT`
    pub address: String,
}

/// Lasts until it is dropped.
pub(crate) struct Announcement {
    daemon: Daemon,
    name: String,
}

struct Daemon(ServiceDaemon);

impl Announcement {
    /// `None` on loopback, and where there is no multicast: the address can still be typed.
    pub(crate) fn of(room: &Room) -> Option<Announcement> {
        let (bind, terms) = (room.bind().filter(|it| !it.ip().is_loopback())?, &room.game()?.terms);
        let daemon = Daemon(ServiceDaemon::new().ok()?);
        if !bind.ip().is_unspecified() {
            daemon
                .0
                .disable_interface(IfKind::All)
                .and_then(|()| daemon.0.enable_interface(bind.ip()))
                .ok()?;
        }
        let label = format!("dipan-{:08x}", rand::random::<u32>());
        let facts = [
            ("name", room.name.clone()),
            ("size", format!("{}×{}", terms.size.columns(), terms.size.rows())),
        ];
        let addresses: Vec<_> = own_addresses(bind).iter().map(SocketAddr::ip).collect();
        let info = ServiceInfo::new(
            SERVICE,
            &label,
            &format!("{label}.local."),
            &addresses[..],
            bind.port(),
            &facts[..],
        )
        .ok()?;
        let name = info.get_fullname().to_owned();
        daemon.0.register(info).ok()?;
        Some(Announcement { daemon, name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // If this fails, the room merely lingers in others' lists.
        _ = self.daemon.0.unregister(&self.name);
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// Asks the network, and listens for that long. Where it cannot, it finds nothing.
pub fn find_rooms(time: Duration) -> Vec<Found> {
    let (deadline, mut found) = (Instant::now() + time, BTreeMap::new());
    let Ok(daemon) = ServiceDaemon::new().map(Daemon) else { return Vec::new() };
    let Ok(events) = daemon.0.browse(SERVICE) else { return Vec::new() };
    while let Some(event) = events.recv_deadline(deadline).ok().filter(|_| found.len() < MOST_FOUND)
    {
        let ServiceEvent::ServiceResolved(room) = event else { continue };
        let Some(ip) = room.get_addresses_v4().into_iter().min_by_key(|ip| (ip.is_loopback(), *ip))
        else {
            continue;
        };
        let fact = |key| tidy_name(room.get_property_val_str(key).unwrap_or_default());
        let address = format!("{ip}:{}", room.get_port());
        found.insert(
            room.get_fullname().to_owned(),
            Found { name: fact("name"), size: fact("size"), address },
        );
    }
    found.into_values().collect()
}

/// What a guest could type to reach a host that listens there.
pub fn own_addresses(bind: SocketAddr) -> Vec<SocketAddr> {
    if !bind.ip().is_unspecified() {
        return vec![bind];
    }
    let ips = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|it| it.ip());
    ips.filter(|ip: &IpAddr| ip.is_ipv4() && !ip.is_loopback())
        .map(|ip| SocketAddr::new(ip, bind.port()))
        .collect()
}
