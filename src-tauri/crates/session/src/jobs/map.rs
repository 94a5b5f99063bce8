//! Has the network judge the position on the board, and the one before its last move.

use std::hash::Hash;

use dipan_engine::{Cancel, Ownership};
use dipan_rules::Position;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::map_key;

pub(super) struct EvaluateOwnership(Vec<Position>);

impl JobSpec for EvaluateOwnership {
    const NAME: &str = "map";
    const IS_NEEDED_AT_LAUNCH: bool = true;
    type Output = Vec<(Position, Ownership)>;

    fn key(table: &Table) -> Option<impl Hash> {
        let keys: Vec<_> =
            table.maps.positions_without_ownership(table.game()).map(map_key).collect();
        (!keys.is_empty()).then_some(keys)
    }

    fn new(table: &Table) -> Option<EvaluateOwnership> {
        Some(EvaluateOwnership(
            table.maps.positions_without_ownership(table.game()).cloned().collect(),
        ))
    }

    fn run(self, opponents: &Opponents, _: &Cancel) -> Result<Self::Output, StopReason> {
        let network = opponents.built_in_network();
        Ok(self
            .0
            .into_iter()
            .map(|position| (position.clone(), Ownership::of(&*network, &position)))
            .collect())
    }

    fn receive(ownerships: Self::Output, table: &mut Table, _: &mut Profile) {
        table.maps.add_ownerships(ownerships);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.maps.note_failure();
        Notice::Failed { problem }
    }
}
