//! Making a review, and finding the mistake that is being looked at.

use dipan_learn::{ExplainedMove, Review, Reviewer};
use dipan_record::NodeId;
use dipan_rules::Color;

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
            pupil: self.pupil(profile),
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
    pub(crate) fn finish_review(&mut self, mut review: Review, profile: &mut Profile) {
        review.pupil = self.pupil(profile);
        if self.change(|game| game.set_review(review)) {
            self.played_like = JobSlot::Idle;
            profile.record_review_findings(&self.game);
        }
    }

    /// Gives the side that the review is for: the one that the user has chosen, or else their own.
    pub(crate) fn pupil(&self, profile: &Profile) -> Option<Color> {
        let chosen = self.review_draft.as_ref().and_then(|draft| draft.pupil);
        (chosen.or_else(|| self.game.chosen_pupil()))
            .or_else(|| self.game.color_of_user(&profile.identity().player))
            .or_else(|| self.game.only_person())
    }

    pub(crate) fn choose_pupil(&mut self, color: Color) {
        if let Some(draft) = &mut self.review_draft {
            draft.pupil = Some(color);
        }
        self.change(|game| game.set_pupil(color));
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
    pub(crate) fn first_mistake_of_running_review(&self) -> Option<(&ExplainedMove, NodeId)> {
        let draft = self.review_draft.as_ref()?;
        let mistake = draft.reviewer.first_mistake()?;
        Some((mistake, *draft.nodes.get(mistake.number - 1)?))
    }

    /// Gives the move at the cursor, if the review has explained it.
    pub(crate) fn lesson_at_cursor(&self) -> Option<&ExplainedMove> {
        let cursor = self.game.cursor();
        let first = self.first_mistake_of_running_review().filter(|&(_, node)| node == cursor);
        first.map(|(mistake, _)| mistake).or_else(|| {
            let (review, nodes) = self.game.review()?;
            let mut explained = review.mistakes.iter().chain(&review.well_played);
            explained.find(|lesson| nodes[lesson.number - 1] == cursor)
        })
    }

    /// Gives the move at the cursor, if the review or the answer to a question calls it a mistake.
    pub(crate) fn mistake_at_cursor(&self) -> Option<&ExplainedMove> {
        let explained = match &self.move_question {
            Some(question) => question.answer.as_ref().filter(|_| question.is_about_cursor),
            None => self.lesson_at_cursor(),
        };
        explained.filter(|explained| !explained.is_good())
    }

    /// Gives the mistake at the cursor as a problem.
    pub(crate) fn mistake_as_sgf(&self) -> Option<String> {
        Some(self.game.mistake_as_problem_sgf(self.mistake_at_cursor()?, self.game.cursor()))
    }
}
