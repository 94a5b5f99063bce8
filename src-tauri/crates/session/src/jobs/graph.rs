//! The lead after the next few moves that the graph lacks.

use std::hash::Hash;

use dipan_engine::{Cancel, Ownership};
use dipan_net::Network;
use dipan_record::NodeId;
use dipan_rules::Position;
use dipan_territory::{DistanceMap, Territory};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;

pub(super) struct FillLeadGraph {
    game: Game,
    nodes: Vec<NodeId>,
    uses_network: bool,
}

impl JobSpec for FillLeadGraph {
    const NAME: &str = "graph";
    const IS_BACKGROUND: bool = true;
    type Output = Vec<(NodeId, f32)>;

    /// The key leaves out the cursor, since browsing does not change the leads.
    fn key(table: &Table) -> Option<impl Hash> {
        (!table.maps.next_nodes_without_lead(table.game()).is_empty())
            .then(|| table.maps.generation())
    }

    fn new(table: &Table) -> Option<FillLeadGraph> {
        let (game, maps) = (table.game(), &table.maps);
        let (nodes, uses_network) =
            (maps.next_nodes_without_lead(game), maps.uses_network(game.position()));
        Some(FillLeadGraph { game: game.clone(), nodes, uses_network })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        let network = self.uses_network.then(|| opponents.built_in_network());
        let lead = |(id, position): (NodeId, Position)| {
            cancel.check()?;
            Ok((id, territory(network.as_deref(), &position).estimate().black_lead))
        };
        self.game.positions(&self.nodes).into_iter().map(lead).collect()
    }

    fn receive(black_leads: Self::Output, table: &mut Table, _: &mut Profile) {
        table.maps.add_leads(black_leads);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.maps.note_failure();
        Notice::Failed { problem }
    }
}

/// Without a network, or on a board that is too large for one, this is the distance map.
pub(crate) fn territory(network: Option<&Network>, position: &Position) -> Territory {
    match network.filter(|_| Network::can_play_on(position.size())) {
        Some(network) => Ownership::of(network, position).territory(position),
        None => Territory::by_distance(position, &DistanceMap::new(position.board())),
    }
}
