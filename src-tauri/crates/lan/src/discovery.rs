//! Announces and finds waiting rooms by mDNS. Anyone can read an announcement, so it names nobody.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use mdns_sd::{IfKind, ServiceDaemon, ServiceEvent, ServiceInfo};
use serde::Serialize;
use ts_rs::TS;

use crate::Room;
use crate::room::sanitize_name;

const MDNS_SERVICE_TYPE: &str = "_dipan._tcp.local.";
const MAX_DISCOVERED_ROOMS: usize = 50;
/// How the names of the interfaces for mobile data begin, on Android and iOS.
const MOBILE_DATA_INTERFACES: [&str; 5] = ["rmnet", "ccmni", "seth", "v4-", "pdp_ip"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Found {
    /// The board's size, such as `9×9`.
    pub size: String,
    /// The address to join, as `HOST:PORT`.
    pub address: String,
}

/// An mDNS announcement of a room, which is withdrawn when dropped.
pub(crate) struct Announcement {
    daemon: Daemon,
    name: String,
}

struct Daemon(ServiceDaemon);

impl Announcement {
    /// Announces the room. Returns `None` on loopback or without multicast, where a guest must type
    /// the address.
    pub(crate) fn announce(room: &Room) -> Option<Announcement> {
        let (bind, terms) = (
            room.listening_address().filter(|address| !address.ip().is_loopback())?,
            &room.game()?.terms,
        );
        let daemon = Daemon(ServiceDaemon::new().ok()?);
        if !bind.ip().is_unspecified() {
            daemon
                .0
                .disable_interface(IfKind::All)
                .and_then(|()| daemon.0.enable_interface(bind.ip()))
                .ok()?;
        }
        let label = format!("dipan-{:08x}", rand::random::<u32>());
        let properties = [("size", format!("{}×{}", terms.size.columns(), terms.size.rows()))];
        let addresses: Vec<_> = own_addresses(bind).iter().map(SocketAddr::ip).collect();
        let info = ServiceInfo::new(
            MDNS_SERVICE_TYPE,
            &label,
            &format!("{label}.local."),
            &addresses[..],
            bind.port(),
            &properties[..],
        )
        .ok()?;
        let name = info.get_fullname().to_owned();
        daemon.0.register(info).ok()?;
        Some(Announcement { daemon, name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // If this fails, the room only stays a little longer in other devices' lists.
        _ = self.daemon.0.unregister(&self.name);
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// Listens for rooms for that long. Without mDNS it finds none.
pub fn find_rooms(time: Duration) -> Vec<Found> {
    let (deadline, mut found) = (Instant::now() + time, BTreeMap::new());
    let Ok(daemon) = ServiceDaemon::new().map(Daemon) else { return Vec::new() };
    let Ok(events) = daemon.0.browse(MDNS_SERVICE_TYPE) else { return Vec::new() };
    while let Some(event) =
        events.recv_deadline(deadline).ok().filter(|_| found.len() < MAX_DISCOVERED_ROOMS)
    {
        let ServiceEvent::ServiceResolved(room) = event else { continue };
        let Some(ip) = room.get_addresses_v4().into_iter().min_by_key(|ip| (ip.is_loopback(), *ip))
        else {
            continue;
        };
        let size = sanitize_name(room.get_property_val_str("size").unwrap_or_default());
        let address = format!("{ip}:{}", room.get_port());
        found.insert(room.get_fullname().to_owned(), Found { size, address });
    }
    found.into_values().collect()
}

/// The addresses at which a guest can reach a host that listens on `bind`.
pub fn own_addresses(bind: SocketAddr) -> Vec<SocketAddr> {
    if !bind.ip().is_unspecified() {
        return vec![bind];
    }
    if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(|interface| reaches_neighbours(&interface.name, interface.is_p2p()))
        .map(|interface| interface.ip())
        .filter(|ip| ip.is_ipv4() && !ip.is_loopback())
        .map(|ip| SocketAddr::new(ip, bind.port()))
        .collect()
}

/// A friend nearby is behind neither mobile data nor a VPN's tunnel.
fn reaches_neighbours(interface: &str, is_point_to_point: bool) -> bool {
    !is_point_to_point && !MOBILE_DATA_INTERFACES.iter().any(|start| interface.starts_with(*start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_and_hotspots_are_offered_but_not_mobile_data_or_tunnels() {
        for name in ["wlan0", "swlan0", "en0", "bridge100", "Ethernet 2"] {
            assert!(reaches_neighbours(name, false), "{name}");
        }
        for name in ["rmnet_data1", "v4-rmnet_data1", "ccmni0", "pdp_ip0"] {
            assert!(!reaches_neighbours(name, false), "{name}");
        }
        assert!(!reaches_neighbours("utun3", true));
    }
}
