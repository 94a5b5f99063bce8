//! One of a reviewer's questions.

use std::hash::Hash;

use dipan_engine::{Cancel, Opinion};
use dipan_learn::{Mistake, Question};

use super::task::Task;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::setup::Seat;
use crate::table::Table;

/// The user's mistake of this many points becomes a problem unasked.
const LARGE_LOSS: f32 = 5.0;

pub(super) struct ReviewQuestion(Question);

impl Task for ReviewQuestion {
    const NAME: &str = "review";
    const IS_BACKGROUND: bool = true;
    type Output = Opinion;

    fn key(table: &Table) -> Option<impl Hash> {
        table.coach().review_question()
    }

    fn new(table: &Table) -> Option<ReviewQuestion> {
        table.coach().reviewer()?.question().map(ReviewQuestion)
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Opinion, Stop> {
        opponents.analyse(|analyst| self.0.ask(analyst, cancel))
    }

    fn receive(opinion: Opinion, table: &mut Table, profile: &mut Profile) {
        let Some(review) = table.coach_mut().answer_reviewer(opinion) else { return };
        let seats = table.game().seats();
        let is_kept = |it: &&Mistake| seats[!it.color] != Seat::Person && it.loss >= LARGE_LOSS;
        let numbers: Vec<_> = review.mistakes.iter().filter(is_kept).map(|it| it.number).collect();
        table.change(|game| game.set_review(review));
        for sgf in numbers.into_iter().filter_map(|number| table.mistake_as_sgf(number)) {
            profile.keep_mistake(sgf);
        }
    }

    fn give_up(table: &mut Table, problem: SessionError) -> Notice {
        table.coach_mut().cancel_review();
        Notice::Failed { problem }
    }
}
