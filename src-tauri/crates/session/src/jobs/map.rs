//! The network's reading of the position on the board, and of the one before its move.

use std::hash::Hash;

use dipan_engine::{Cancel, Ownership};
use dipan_net::Network;
use dipan_rules::Position;

use super::task::Task;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::table::{Table, reading_key};

pub(super) struct Map(Vec<Position>);

impl Task for Map {
    const NAME: &str = "map";
    type Output = Vec<(u64, Ownership)>;

    fn key(table: &Table) -> Option<impl Hash> {
        let keys: Vec<_> = table.maps().unread(table.game()).map(reading_key).collect();
        (!keys.is_empty()).then_some(keys)
    }

    fn new(table: &Table) -> Option<Map> {
        Some(Map(table.maps().unread(table.game()).cloned().collect()))
    }

    fn run(self, _: &Opponents, _: &Cancel) -> Result<Self::Output, Stop> {
        let read =
            |position| (reading_key(position), Ownership::of(&*Network::built_in(), position));
        Ok(self.0.iter().map(read).collect())
    }

    fn receive(readings: Self::Output, table: &mut Table, _: &mut Profile) {
        table.maps_mut().add_readings(readings);
    }

    fn give_up(table: &mut Table, problem: SessionError) -> Notice {
        table.maps_mut().note_failure();
        Notice::Failed { problem }
    }
}
