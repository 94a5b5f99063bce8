//! What reviews leave with the player: problems of their own, and what each theme has cost them.

use std::collections::BTreeMap;

use dipan_learn::{Lesson, MistakeTheme, Reviewer, Topic};
use dipan_record::NodeId;
use dipan_store::{FactKind, ReviewedGame};
use serde::Serialize;
use ts_rs::TS;

use super::Profile;
use super::ranks::rank_for_board_size;
use crate::game::Game;

/// A mistake against the computer that loses this many points is kept as a problem automatically.
const LEAST_POINTS_LOST_TO_KEEP_MISTAKE: f32 = 5.0;

/// Where a theme can be learnt.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(super) struct ThemeCourse {
    theme: MistakeTheme,
    lesson: Option<usize>,
    topic: Topic,
}

impl ThemeCourse {
    pub(super) fn of(theme: MistakeTheme) -> ThemeCourse {
        let (lesson, topic) = theme.lesson_and_topic();
        ThemeCourse { theme, lesson: Lesson::index_of(lesson), topic }
    }
}

impl Profile {
    /// Starts a review of the line that ends at `end`. If the user played in the game, it uses
    /// their rank.
    pub(crate) fn reviewer(&self, game: &Game, end: NodeId) -> Reviewer {
        let reviewer = Reviewer::new(self.environment.networks, game.record(), end);
        let rank = rank_for_board_size(&self.progress, game.record().size());
        match game.color_of_user_named(&self.identity.name).zip(rank) {
            Some((color, rank)) => reviewer.with_rank(color, rank),
            None => reviewer,
        }
    }

    /// Keeps the large mistakes of a newly reviewed game as problems, and notes what each theme
    /// cost.
    pub(crate) fn record_review_findings(&mut self, game: &Game) {
        let Some((review, nodes)) = game.review() else { return };
        let Some(color) = game.color_of_user_named(&self.identity.name) else { return };
        let mut losses = BTreeMap::new();
        for mistake in review.mistakes.iter().filter(|mistake| mistake.color == color) {
            if let Some(theme) = mistake.explanation.theme {
                *losses.entry(theme.name()).or_default() += mistake.loss;
            }
            if game.persons_color_against_computer().is_some()
                && mistake.loss >= LEAST_POINTS_LOST_TO_KEEP_MISTAKE
            {
                self.keep_mistake(game.mistake_as_problem_sgf(mistake, nodes[mistake.number - 1]));
            }
        }
        self.add_fact(FactKind::Reviewed(ReviewedGame { id: game.progress_log_id(), losses }));
    }
}
