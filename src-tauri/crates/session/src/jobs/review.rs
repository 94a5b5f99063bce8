//! The job that advances a game's review for a short time.

use std::hash::Hash;
use std::time::{Duration, Instant};

use dipan_engine::Cancel;
use dipan_learn::{Review, Reviewer};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;

/// A review works for this long at a time. Between rounds, urgent jobs run and the progress bar
/// moves.
const REVIEW_ROUND_DURATION: Duration = Duration::from_millis(200);

pub(super) struct ReviewRound(Reviewer);

pub(crate) enum ReviewProgress {
    Partly(Box<Reviewer>),
    Wholly(Box<Review>),
}

impl JobSpec for ReviewRound {
    const NAME: &str = "review";
    const IS_BACKGROUND: bool = true;
    type Output = ReviewProgress;

    fn key(table: &Table) -> Option<impl Hash> {
        table.review_round_key()
    }

    fn new(table: &Table) -> Option<ReviewRound> {
        table.reviewer().cloned().map(ReviewRound)
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<ReviewProgress, StopReason> {
        run_review_round(self.0, opponents, cancel)
    }

    fn receive(reviewed: ReviewProgress, table: &mut Table, profile: &mut Profile) {
        match reviewed {
            ReviewProgress::Partly(reviewer) => table.continue_review(*reviewer),
            ReviewProgress::Wholly(review) => {
                table.finish_review(*review, profile);
                table.cancel_review();
            }
        }
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.cancel_review();
        Notice::Failed { problem }
    }
}

pub(crate) fn run_review_round(
    mut reviewer: Reviewer,
    opponents: &Opponents,
    cancel: &Cancel,
) -> Result<ReviewProgress, StopReason> {
    let started = Instant::now();
    while !reviewer.is_done() {
        if started.elapsed() >= REVIEW_ROUND_DURATION {
            return Ok(ReviewProgress::Partly(Box::new(reviewer)));
        }
        opponents.analyse(|analyst| reviewer.advance(analyst, cancel))?;
    }
    Ok(ReviewProgress::Wholly(Box::new(reviewer.finish())))
}
