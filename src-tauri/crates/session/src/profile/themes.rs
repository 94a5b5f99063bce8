//! What reviews leave with the player: problems of their own, and the themes that cost them most.

use std::collections::BTreeMap;

use dipan_learn::{Lesson, MistakeTheme, MoveTraits, Reviewer, Topic};
use dipan_record::NodeId;
use dipan_store::{Progress, ReviewedGame};
use serde::Serialize;
use ts_rs::TS;

use super::Profile;
use super::ranks::rank_on;
use crate::game::Game;

/// The user's mistake of this many points against the computer becomes a problem unasked.
const LARGE_LOSS: f32 = 5.0;
const COSTLIEST: usize = 3;

/// Over the player's latest reviewed games.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct ThemeCost {
    theme: MistakeTheme,
    points: f32,
    /// Those in which it came up.
    games: usize,
}

/// Where a theme can be learnt.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(super) struct ThemeCourse {
    theme: MistakeTheme,
    lesson: Option<usize>,
    topic: Topic,
}

impl ThemeCost {
    pub(crate) fn costliest(progress: &Progress) -> Vec<ThemeCost> {
        let cost = |theme: MistakeTheme| {
            let name = theme.name();
            let losses = || progress.reviewed.iter().filter_map(|game| game.losses.get(&name));
            ThemeCost { theme, points: losses().sum(), games: losses().count() }
        };
        let mut costs: Vec<_> =
            MistakeTheme::ALL.map(cost).into_iter().filter(|it| it.games > 0).collect();
        costs.sort_by(|a, b| b.points.total_cmp(&a.points));
        costs.truncate(COSTLIEST);
        costs
    }
}

impl ThemeCourse {
    pub(super) fn of(theme: MistakeTheme) -> ThemeCourse {
        let (lesson, topic) = theme.course();
        ThemeCourse { theme, lesson: Lesson::all().iter().position(|it| it.id == lesson), topic }
    }
}

impl Profile {
    /// For the line that ends there, with what is known of the user's rank if they played it.
    pub(crate) fn reviewer(&self, game: &Game, end: NodeId) -> Reviewer {
        let reviewer = Reviewer::new(self.environment.networks, game.record(), end);
        let rank = rank_on(&self.progress, game.record().size());
        match game.side_of(&self.identity.name).zip(rank) {
            Some((color, rank)) => reviewer.with_rank(color, rank),
            None => reviewer,
        }
    }

    /// For a game whose review has just been made.
    pub(crate) fn learn_from(&mut self, game: &Game) {
        let Some((review, nodes)) = game.review() else { return };
        let Some(color) = game.side_of(&self.identity.name) else { return };
        let mut losses = BTreeMap::new();
        for mistake in review.mistakes.iter().filter(|it| it.color == color) {
            if let Some(theme) = mistake.theme() {
                *losses.entry(theme.name()).or_default() += mistake.loss;
            }
            if game.lone_side().is_some() && mistake.loss >= LARGE_LOSS {
                self.keep_mistake(game.problem_of(mistake, nodes[mistake.number - 1]));
            }
        }
        // By its opening, so that a game which is reviewed twice counts once.
        let opening = game.record().position_after(MoveTraits::FEWEST_MOVES).board().hash();
        let earliest = self.progress.reviewed.last().map_or(0, |last| last.at.saturating_add(1));
        let at = self.now().timestamp_millis().max(earliest);
        self.progress_mut().add_reviewed(ReviewedGame { id: format!("{opening:x}"), at, losses });
    }
}
