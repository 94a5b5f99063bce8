//! Comparing two copies of a game, either of which may have been played on.

use dipan_record::{NodeId, Record};
use dipan_store::save_format::includes_node;

use super::Game;

/// Variations are compared pair by pair, so a fork with more than this many counts as different.
const MOST_VARIATIONS: usize = 1000;

impl Game {
    /// Whether nothing is lost if this takes the other's place: its played line goes at least as
    /// far, and it has all the other's variations, comments and marks.
    pub(crate) fn includes(&self, other: &Game) -> bool {
        let (own, others) = (&self.record, &other.record);
        let is_match = |id: NodeId, other_id: NodeId| includes_node(&own[id], &others[other_id]);
        let (line, other_line) = (own.path_to(self.played.head), others.path_to(other.played.head));
        let goes_as_far = line.len() >= other_line.len()
            && line.iter().zip(&other_line).all(|(&id, &other_id)| is_match(id, other_id));
        if own.size() != others.size() || !goes_as_far {
            return false;
        }
        let mut pairs = vec![(Record::ROOT, Record::ROOT)];
        while let Some((id, other_id)) = pairs.pop() {
            let mut unmatched = own.children(id).to_vec();
            for &child in others.children(other_id) {
                let mut tried = unmatched.iter().take(MOST_VARIATIONS);
                let Some(place) = tried.position(|&own| is_match(own, child)) else { return false };
                pairs.push((unmatched.remove(place), child));
            }
        }
        true
    }
}
