//! Has the solver read the groups that the map is in doubt about.

use std::hash::Hash;
use std::sync::Arc;

use dipan_engine::{Cancel, Ownership};
use dipan_rules::Position;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::map_key;

pub(super) struct ReadDoubtfulGroups(Vec<(Position, Arc<Ownership>)>);

impl JobSpec for ReadDoubtfulGroups {
    const NAME: &str = "doubts";
    type Output = Vec<(u64, Ownership)>;

    fn key(table: &Table) -> Option<impl Hash> {
        let keys: Vec<_> =
            table.maps.doubtful_maps(table.game()).map(|(position, _)| map_key(position)).collect();
        (!keys.is_empty()).then_some(keys)
    }

    fn new(table: &Table) -> Option<ReadDoubtfulGroups> {
        let maps = table.maps.doubtful_maps(table.game());
        Some(ReadDoubtfulGroups(
            maps.map(|(position, map)| (position.clone(), Arc::clone(map))).collect(),
        ))
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        let network = opponents.built_in_network();
        let read = |(position, map): &(Position, Arc<Ownership>)| {
            Ok((map_key(position), map.after_reading(&network, position.board(), cancel)?))
        };
        self.0.iter().map(read).collect()
    }

    fn receive(ownerships: Self::Output, table: &mut Table, _: &mut Profile) {
        table.maps.add_read_ownerships(ownerships);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.maps.forget_doubts();
        Notice::Failed { problem }
    }
}
