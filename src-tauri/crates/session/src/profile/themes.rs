//! What reviews leave with the player: problems of their own, and what each theme has cost them.

use dipan_learn::{Lesson, MistakeTheme, Reviewer, Topic};
use dipan_record::NodeId;
use dipan_store::FactKind;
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
        match game.color_of_user(&self.identity.player).zip(rank) {
            Some((color, rank)) => reviewer.with_rank(color, rank),
            None => reviewer,
        }
    }

    /// Keeps the large mistakes of a newly reviewed game as problems, and notes what each theme
    /// cost.
    pub(crate) fn record_review_findings(&mut self, game: &Game) {
        let Some((review, nodes)) = game.review() else { return };
        let Some(color) = game.color_of_user(&self.identity.player) else { return };
        for mistake in review.mistakes.iter().filter(|mistake| mistake.color == color) {
            if game.persons_color_against_computer().is_some()
                && mistake.loss >= LEAST_POINTS_LOST_TO_KEEP_MISTAKE
            {
                self.keep_mistake(game.mistake_as_problem_sgf(mistake, nodes[mistake.number - 1]));
            }
        }
        if let Some(findings) = game.review_findings(color) {
            self.add_fact(FactKind::Reviewed(findings));
        }
    }
}
