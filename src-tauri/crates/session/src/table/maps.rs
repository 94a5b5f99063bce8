//! The map and the lead graph. The network takes milliseconds to judge a position, so that is a
//! job, and the last map stays in view until it is done.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use dipan_engine::Ownership;
use dipan_net::Network;
use dipan_record::NodeId;
use dipan_rules::Position;

use super::keys::map_key;
use crate::drawn_map::DrawnMap;
use crate::game::Game;

/// This many positions take about 1.5 MB, and are enough for stepping back and forth in a game.
const MOST_CACHED_OWNERSHIPS: usize = 256;
/// The graph of an opened record fills in by so many moves at a time.
const GRAPH_MOVES_PER_JOB: usize = 24;

#[derive(Default)]
pub(crate) struct MapCache {
    prefers_distance: bool,
    /// After one failed job the map falls back on distances, and after two there is no graph.
    failures: u8,
    ownerships: HashMap<u64, Arc<Ownership>>,
    /// The keys of the ownerships with groups that the solver has yet to read.
    doubtful: HashSet<u64>,
    shown: Option<ShownMap>,
    black_leads: HashMap<NodeId, f32>,
    /// This grows whenever the leads are forgotten, so that an outdated job's answer is dropped.
    generation: u32,
}

/// The network's map that was shown last, and its position.
pub(crate) struct ShownMap {
    pub(crate) position: Position,
    pub(crate) ownership: Arc<Ownership>,
    pub(crate) map: DrawnMap,
}

impl ShownMap {
    fn is_for_position(&self, position: &Position) -> bool {
        let terms =
            |position: &Position| (map_key(position), position.rules(), position.prisoners());
        terms(&self.position) == terms(position)
    }
}

impl MapCache {
    pub(crate) fn uses_network(&self, position: &Position) -> bool {
        !self.prefers_distance && self.failures == 0 && Network::can_play_on(position.size())
    }

    pub(crate) fn ownership(&self, position: &Position) -> Option<&Arc<Ownership>> {
        self.ownerships.get(&map_key(position))
    }

    pub(crate) fn shown(&self) -> Option<&ShownMap> {
        self.shown.as_ref()
    }

    /// Lists which of the cursor's position and the one before it the network has yet to judge.
    pub(crate) fn positions_without_ownership<'a>(
        &self,
        game: &'a Game,
    ) -> impl Iterator<Item = &'a Position> {
        let positions = std::iter::once(game.position()).chain(&game.state().before_move);
        positions
            .filter(|position| self.uses_network(position) && self.ownership(position).is_none())
    }

    pub(crate) fn add_ownerships(&mut self, ownerships: Vec<(Position, Ownership)>) {
        if self.ownerships.len() >= MOST_CACHED_OWNERSHIPS {
            self.ownerships.clear();
            self.doubtful.clear();
        }
        for (position, ownership) in ownerships {
            let key = map_key(&position);
            self.doubtful.extend(ownership.has_doubts(position.board()).then_some(key));
            self.ownerships.insert(key, Arc::new(ownership));
        }
    }

    /// Lists which of the cursor's position and the one before it have groups in doubt.
    pub(crate) fn doubtful_maps<'a>(
        &'a self,
        game: &'a Game,
    ) -> impl Iterator<Item = (&'a Position, &'a Arc<Ownership>)> {
        let positions = std::iter::once(game.position()).chain(&game.state().before_move);
        let doubtful = positions.filter(|position| {
            self.uses_network(position) && self.doubtful.contains(&map_key(position))
        });
        doubtful.filter_map(|position| Some((position, self.ownership(position)?)))
    }

    pub(crate) fn add_read_ownerships(&mut self, ownerships: Vec<(u64, Ownership)>) {
        for (key, ownership) in ownerships {
            self.doubtful.remove(&key);
            self.ownerships.insert(key, Arc::new(ownership));
        }
    }

    pub(crate) fn forget_doubts(&mut self) {
        self.doubtful.clear();
    }

    /// Updates the shown map. This must be called after every change to the game.
    pub(crate) fn update_shown_map(&mut self, game: &Game, prefers_distance: bool) {
        let position = game.position();
        if std::mem::replace(&mut self.prefers_distance, prefers_distance) != prefers_distance {
            self.forget_leads();
        }
        if let Some(ownership) =
            self.ownership(position).filter(|_| self.uses_network(position)).cloned()
        {
            let shown = self
                .shown
                .take()
                .filter(|shown| {
                    shown.is_for_position(position) && Arc::ptr_eq(&shown.ownership, &ownership)
                })
                .unwrap_or_else(|| {
                    let map = DrawnMap::new(position, ownership.territory(position));
                    ShownMap { position: position.clone(), ownership, map }
                });
            self.black_leads.insert(game.cursor(), shown.map.territory.estimate().black_lead);
            self.shown = Some(shown);
        }
    }

    pub(crate) fn note_failure(&mut self) {
        self.failures = self.failures.saturating_add(1);
        self.forget_leads();
    }

    pub(super) fn forget_leads(&mut self) {
        self.black_leads.clear();
        self.generation = self.generation.wrapping_add(1);
    }

    pub(crate) fn generation(&self) -> u32 {
        self.generation
    }

    pub(crate) fn black_lead(&self, id: NodeId) -> Option<f32> {
        self.black_leads.get(&id).copied()
    }

    /// Lists the next few moves that the graph lacks, in the order of play.
    pub(crate) fn next_nodes_without_lead(&self, game: &Game) -> Vec<NodeId> {
        let missing =
            game.start_and_move_nodes().into_iter().filter(|id| !self.black_leads.contains_key(id));
        missing.take(if self.failures < 2 { GRAPH_MOVES_PER_JOB } else { 0 }).collect()
    }

    pub(crate) fn add_leads(&mut self, black_leads: Vec<(NodeId, f32)>) {
        self.black_leads.extend(black_leads);
    }
}
