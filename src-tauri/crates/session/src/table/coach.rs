//! Help that comes when asked for: a review, hints, and the offer to take a bad move back.

use std::sync::Arc;

use dipan_engine::Opinion;
use dipan_learn::{Review, Reviewer};
use dipan_record::NodeId;
use dipan_rules::Point;
use dipan_territory::Land;
use serde::Serialize;
use ts_rs::TS;

use super::{Table, turn_key};
use crate::game::Game;

#[derive(Default)]
pub(crate) struct Coach {
    reviewing: Option<Box<Reviewing>>,
    /// With the key of the turn that they are for, and `None` until they have been found.
    hints: Option<(u64, Option<Arc<[Hint]>>)>,
    check: Option<Check>,
}

struct Reviewing {
    reviewer: Reviewer,
    answers: usize,
    /// The line's last move and the key of its position, which tell whether it has been edited.
    end: (NodeId, u64),
}

/// Where the teaching mode stands with the person's last move. The game waits for both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Check {
    Pending,
    Objected { loss: f32 },
}

/// A point that is `None` is a pass.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Hint {
    /// Starts with the move itself.
    pub(crate) variation: Vec<Option<Point>>,
    /// The lead that it gives the side to move.
    pub(crate) movers_lead: f32,
    /// The map at the end of the variation.
    pub(crate) shades: String,
    pub(crate) land: Land,
    /// The stones now on the board that are captured or dead by then.
    pub(crate) lost: Vec<Point>,
}

impl Coach {
    pub(crate) fn reviewer(&self) -> Option<&Reviewer> {
        self.reviewing.as_ref().map(|reviewing| &reviewing.reviewer)
    }

    /// What tells the reviewer's question from any other.
    pub(crate) fn review_question(&self) -> Option<((NodeId, u64), usize)> {
        self.reviewing.as_ref().map(|reviewing| (reviewing.end, reviewing.answers))
    }

    pub(crate) fn begin_review(&mut self, game: &Game, end: NodeId) {
        let reviewer = Reviewer::new(game.record(), end);
        let end = (end, turn_key(&game.record().position_at(end)));
        self.reviewing = Some(Box::new(Reviewing { reviewer, answers: 0, end }));
    }

    /// Gives the review once that was the last question.
    pub(crate) fn answer_reviewer(&mut self, opinion: Opinion) -> Option<Review> {
        let reviewing = self.reviewing.as_mut()?;
        reviewing.reviewer.answer(opinion);
        reviewing.answers += 1;
        let done = self.reviewing.take_if(|reviewing| reviewing.reviewer.question().is_none())?;
        Some(done.reviewer.finish())
    }

    pub(crate) fn cancel_review(&mut self) {
        self.reviewing = None;
    }

    pub(super) fn drop_outdated_review(&mut self, game: &Game, have_positions_changed: bool) {
        self.reviewing.take_if(|reviewing| {
            let ((end, key), record) = (reviewing.end, game.record());
            !record.contains(end)
                || (have_positions_changed && turn_key(&record.position_at(end)) != key)
        });
    }

    pub(crate) fn hide_hints(&mut self) {
        self.hints = None;
    }

    pub(crate) fn check(&self) -> Option<Check> {
        self.check
    }

    pub(crate) fn set_check(&mut self, check: Option<Check>) {
        self.check = check;
    }
}

impl Table {
    /// `Some(None)` while they are being looked for.
    pub(crate) fn hints(&self) -> Option<Option<&[Hint]>> {
        let (key, hints) = self.coach.hints.as_ref()?;
        (*key == turn_key(self.game.position())).then_some(hints.as_deref())
    }

    /// For this turn. `None` asks for them.
    pub(crate) fn set_hints(&mut self, hints: Option<Arc<[Hint]>>) {
        self.coach.hints = Some((turn_key(self.game.position()), hints));
    }

    /// The number of the move at the cursor, if the review calls it a mistake.
    pub(crate) fn mistake_at_cursor(&self) -> Option<usize> {
        let (review, nodes) = self.game.review()?;
        let mut numbers = review.mistakes.iter().map(|mistake| mistake.number);
        numbers.find(|number| nodes[number - 1] == self.game.cursor())
    }

    /// The review's mistake at that move, as a problem.
    pub(crate) fn mistake_as_sgf(&self, number: usize) -> Option<String> {
        let ((review, nodes), record) = (self.game.review()?, self.game.record());
        let mistake = review.mistakes.iter().find(|mistake| mistake.number == number)?;
        let before = record.position_at(record.parent(nodes[number - 1])?);
        Some(mistake.exercise(&before).record().to_sgf())
    }
}
