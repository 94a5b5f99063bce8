//! A review while it is being made, and the mistake of it that is being looked at.

use dipan_learn::{Mistake, Review, Reviewer};
use dipan_record::NodeId;

use super::preview::Why;
use super::{Table, turn_key};
use crate::game::Game;
use crate::profile::Profile;

#[derive(Default)]
pub(super) struct Reviewing {
    draft: Option<Box<Draft>>,
    /// With the node and the key of the position that it is for, and `None` until it is worked out.
    why: Option<((NodeId, u64), Option<Why>)>,
}

struct Draft {
    reviewer: Reviewer,
    /// How often the reviewer has been handed back.
    rounds: usize,
    /// Of the line's moves.
    nodes: Vec<NodeId>,
    /// The line's last move and the key of its position, which tell whether it has been edited.
    end: (NodeId, u64),
}

impl Reviewing {
    pub(super) fn drop_outdated(&mut self, game: &Game, have_positions_changed: bool) {
        self.draft.take_if(|draft| {
            let ((end, key), record) = (draft.end, game.record());
            !record.contains(end)
                || (have_positions_changed && turn_key(&record.position_at(end)) != key)
        });
    }
}

impl Table {
    pub(crate) fn reviewer(&self) -> Option<&Reviewer> {
        self.reviewing.draft.as_ref().map(|draft| &draft.reviewer)
    }

    /// What tells the reviewer's next round of questions from any other.
    pub(crate) fn review_round(&self) -> Option<((NodeId, u64), usize)> {
        self.reviewing.draft.as_ref().map(|draft| (draft.end, draft.rounds))
    }

    pub(crate) fn begin_review(&mut self, end: NodeId, profile: &Profile) {
        let (reviewer, record) = (profile.reviewer(&self.game, end), self.game.record());
        let line = record.path_to(end).into_iter();
        let nodes = line.filter(|&id| record[id].played().is_some()).collect();
        let end = (end, turn_key(&record.position_at(end)));
        self.reviewing.draft = Some(Box::new(Draft { reviewer, rounds: 0, nodes, end }));
    }

    pub(crate) fn continue_review(&mut self, reviewer: Reviewer) {
        if let Some(draft) = &mut self.reviewing.draft {
            (draft.reviewer, draft.rounds) = (reviewer, draft.rounds + 1);
        }
    }

    pub(crate) fn cancel_review(&mut self) {
        self.reviewing.draft = None;
    }

    /// It is dropped if the game has been edited since.
    pub(crate) fn finish_review(&mut self, review: Review, profile: &mut Profile) {
        if review.nodes_in(self.game.record()).is_some() {
            self.change(|game| game.set_review(review));
            profile.learn_from(&self.game);
        }
    }

    /// Of the review that is being made, with its node.
    pub(crate) fn first_mistake(&self) -> Option<(&Mistake, NodeId)> {
        let draft = self.reviewing.draft.as_ref()?;
        let mistake = draft.reviewer.first_mistake()?;
        Some((mistake, *draft.nodes.get(mistake.number - 1)?))
    }

    pub(crate) fn mistake_at_cursor(&self) -> Option<&Mistake> {
        let cursor = self.game.cursor();
        let first = self.first_mistake().filter(|&(_, node)| node == cursor);
        first.map(|(mistake, _)| mistake).or_else(|| {
            let (review, nodes) = self.game.review()?;
            review.mistakes.iter().find(|mistake| nodes[mistake.number - 1] == cursor)
        })
    }

    /// The mistake at the cursor, as a problem.
    pub(crate) fn mistake_as_sgf(&self) -> Option<String> {
        Some(self.game.problem_of(self.mistake_at_cursor()?, self.game.cursor()))
    }

    /// `Some(None)` while it is being worked out.
    pub(crate) fn why(&self) -> Option<Option<&Why>> {
        self.reviewing.why.as_ref().map(|(_, why)| why.as_ref())
    }

    /// For the mistake at the cursor. `None` asks for it.
    pub(crate) fn set_why(&mut self, why: Option<Why>) {
        self.reviewing.why = Some((self.place(), why));
    }

    pub(crate) fn hide_why(&mut self) {
        self.reviewing.why = None;
    }

    pub(super) fn hide_why_if_left(&mut self) {
        let Some((place, _)) = self.reviewing.why else { return };
        if place != self.place() || !self.game.is_studied() || self.mistake_at_cursor().is_none() {
            self.hide_why();
        }
    }

    fn place(&self) -> (NodeId, u64) {
        (self.game.cursor(), turn_key(self.game.position()))
    }
}
