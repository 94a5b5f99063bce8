//! The ranks that a game's moves look like: both sides' for a review, and the user's when it ends.

use dipan_learn::{MoveTraits, RankRange};
use dipan_record::NodeId;
use dipan_rules::{ByColor, Color};

use super::Table;

#[derive(Default)]
pub(super) struct PlayedLike {
    /// With the last move of the line that they are for.
    reviewed: Option<(NodeId, ByColor<Option<RankRange>>)>,
    /// The game ended on this table, and the user's moves have not been judged since.
    has_just_ended: bool,
}

impl PlayedLike {
    pub(super) fn forget_review(&mut self) {
        self.reviewed = None;
    }
}

impl Table {
    /// The last move of the review that is being studied.
    fn reviewed_end(&self) -> Option<NodeId> {
        self.game.is_studied().then(|| self.game.review())??.1.last().copied()
    }

    pub(crate) fn reviewed_ranks(&self) -> Option<ByColor<Option<RankRange>>> {
        let (end, ranks) = self.played_like.reviewed?;
        (self.reviewed_end() == Some(end)).then_some(ranks)
    }

    /// The last move of a review that still lacks them.
    pub(crate) fn review_without_ranks(&self) -> Option<NodeId> {
        self.reviewed_end().filter(|&end| self.played_like.reviewed.is_none_or(|it| it.0 != end))
    }

    pub(crate) fn set_reviewed_ranks(&mut self, ranks: ByColor<Option<RankRange>>) {
        self.played_like.reviewed = self.reviewed_end().map(|end| (end, ranks));
    }

    /// The user's colour and the last node of a game of theirs that waits to be judged.
    pub(crate) fn unjudged_game(&self) -> Option<(Color, NodeId)> {
        self.game.own_finished_side().filter(|_| self.played_like.has_just_ended)
    }

    pub(crate) fn note_judged(&mut self) {
        self.played_like.has_just_ended = false;
    }

    pub(super) fn note_ending(&mut self) {
        let position = self.game.position();
        self.played_like.has_just_ended = MoveTraits::suit(position.size())
            && position.move_number() + 1 >= 2 * MoveTraits::FEWEST_MOVES;
    }
}
