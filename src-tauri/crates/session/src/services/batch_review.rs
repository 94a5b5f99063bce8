//! Reviews many saved games. Each review is kept as soon as it is made, so a batch that is stopped
//! loses only the game that it was working on.

use std::path::{Path, PathBuf};

use dipan_learn::{Review, Reviewer};
use dipan_record::NodeId;

use super::task::Task;
use crate::game::Game;
use crate::jobs::{ReviewProgress, run_review_round};
use crate::opponents::{Opponents, StopReason};

/// `keep` returns whether the game has taken its review, since it may have changed meanwhile.
pub(crate) fn review_games(
    task: &mut Task,
    paths: &[PathBuf],
    read: impl Fn(&Path) -> Option<Game>,
    opponents: &Opponents,
    reviewer_for: impl Fn(&Game, NodeId) -> Result<Reviewer, StopReason>,
    keep: impl Fn(&Path, Review) -> Result<bool, StopReason>,
) -> Result<(), StopReason> {
    for (index, path) in paths.iter().enumerate() {
        let progress = |within_game: f32| (index as f32 + within_game) / paths.len() as f32;
        task.advance(progress(0.0))?;
        let game = read(path);
        let Some((game, end)) =
            game.and_then(|game| game.last_move_if_unreviewed().map(|end| (game, end)))
        else {
            task.count_done_or_skipped(false);
            continue;
        };
        let mut reviewer = reviewer_for(&game, end)?;
        let review = loop {
            reviewer = match run_review_round(reviewer, opponents, &task.cancel)? {
                ReviewProgress::Partly(reviewer) => *reviewer,
                ReviewProgress::Wholly(review) => break *review,
            };
            task.advance(progress(reviewer.progress()))?;
        };
        task.count_done_or_skipped(keep(path, review)?);
    }
    Ok(())
}
