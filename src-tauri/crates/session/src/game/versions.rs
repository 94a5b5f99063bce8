//! Merges two copies of a game, either of which may have been played on, edited or reviewed.

use dipan_record::NodeId;
use dipan_store::save_format::STEP_PROPERTIES;

use super::Game;

pub(crate) enum MergeOutcome {
    /// The other copy has nothing that this one lacks.
    Unchanged,
    Changed(Box<Game>),
    /// The two were played on in different ways, so both must be kept.
    Diverged,
}

impl Game {
    /// The copy that was played further takes in the other's variations, comments and review.
    pub(crate) fn merge(&self, other: &Game) -> MergeOutcome {
        let [line, other_line] = [self, other].map(|game| game.record.path_to(game.played.head));
        let is_same_step = |(&id, &other_id): (&NodeId, &NodeId)| {
            self.record[id].merge_key(&STEP_PROPERTIES)
                == other.record[other_id].merge_key(&STEP_PROPERTIES)
        };
        let is_other_further = other_line.len() > line.len();
        // A seat in a room holds only for the moves that the room knows.
        if self.record.size() != other.record.size()
            || !line.iter().zip(&other_line).all(is_same_step)
            || (is_other_further && self.room.is_some())
        {
            return MergeOutcome::Diverged;
        }

        let (further, rest) = if is_other_further { (other, self) } else { (self, other) };
        let mut game = further.clone();
        let mut is_changed =
            game.record.absorb(&rest.record, &STEP_PROPERTIES, further.edits.cmp(&rest.edits));
        let reviewed_moves = |game: &Game| game.review().map(|(_, nodes)| nodes.len());
        if let Some((review, _)) =
            rest.review().filter(|_| reviewed_moves(rest) > reviewed_moves(&game))
        {
            is_changed |= game.set_review(review.clone());
        }
        game.edits = self.edits.max(other.edits);
        game.recompute_state();
        if is_changed || is_other_further {
            MergeOutcome::Changed(Box::new(game))
        } else {
            MergeOutcome::Unchanged
        }
    }
}
