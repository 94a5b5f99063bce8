//! Making a review, and finding the mistake that is being looked at.

use dipan_learn::{Mistake, Review, Reviewer};
use dipan_record::NodeId;

use super::keys::{advice_key, hash};
use super::slot::JobSlot;
use super::{ReviewDraft, Table};
use crate::profile::Profile;

impl Table {
    /// Gives the reviewer while a review is being made.
    pub(crate) fn reviewer(&self) -> Option<&Reviewer> {
        self.review_draft.as_ref().map(|draft| &draft.reviewer)
    }

    /// Gives a key that tells the reviewer's next round of questions from any other.
    pub(crate) fn review_round_key(&self) -> Option<u64> {
        self.review_draft.as_ref().map(|draft| hash((draft.end, draft.end_key, draft.rounds)))
    }

    pub(crate) fn begin_review(&mut self, end: NodeId, profile: &Profile) {
        let record = self.game.record();
        let line = record.path_to(end).into_iter();
        self.review_draft = Some(Box::new(ReviewDraft {
            reviewer: profile.reviewer(&self.game, end),
            rounds: 0,
            nodes: line.filter(|&id| record[id].played().is_some()).collect(),
            end,
            end_key: advice_key(&record.position_at(end)),
        }));
    }

    pub(crate) fn continue_review(&mut self, reviewer: Reviewer) {
        if let Some(draft) = &mut self.review_draft {
            draft.reviewer = reviewer;
            draft.rounds += 1;
        }
    }

    pub(crate) fn cancel_review(&mut self) {
        self.review_draft = None;
    }

    /// The review is dropped if its moves have been edited since it was begun.
    pub(crate) fn finish_review(&mut self, review: Review, profile: &mut Profile) {
        if self.change(|game| game.set_review(review)) {
            self.played_like = JobSlot::Idle;
            profile.record_review_findings(&self.game);
        }
    }

    pub(super) fn drop_outdated_review_draft(&mut self, have_positions_changed: bool) {
        let record = self.game.record();
        self.review_draft.take_if(|draft| {
            let is_edited = || advice_key(&record.position_at(draft.end)) != draft.end_key;
            !record.contains(draft.end) || (have_positions_changed && is_edited())
        });
    }

    /// Gives the last reviewed move, if a reviewed game is being studied.
    pub(crate) fn last_reviewed_node(&self) -> Option<NodeId> {
        let (_, nodes) = self.game.is_browsing().then(|| self.game.review())??;
        nodes.last().copied()
    }

    /// The first mistake that the review in the making has found, with its node.
    pub(crate) fn first_mistake_of_running_review(&self) -> Option<(&Mistake, NodeId)> {
        let draft = self.review_draft.as_ref()?;
        let mistake = draft.reviewer.first_mistake()?;
        Some((mistake, *draft.nodes.get(mistake.number - 1)?))
    }

    pub(crate) fn mistake_at_cursor(&self) -> Option<&Mistake> {
        let cursor = self.game.cursor();
        let first = self.first_mistake_of_running_review().filter(|&(_, node)| node == cursor);
        first.map(|(mistake, _)| mistake).or_else(|| {
            let (review, nodes) = self.game.review()?;
            review.mistakes.iter().find(|mistake| nodes[mistake.number - 1] == cursor)
        })
    }

    /// Gives the mistake at the cursor as a problem.
    pub(crate) fn mistake_as_sgf(&self) -> Option<String> {
        Some(self.game.mistake_as_problem_sgf(self.mistake_at_cursor()?, self.game.cursor()))
    }
}
