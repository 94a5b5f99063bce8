//! The review of the game that is being studied.

use dipan_learn::{Diagnosis, Mistake, RankRange, Reviewer, StoryEvent};
use dipan_record::NodeId;
use dipan_rules::{ByColor, Color, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::profile::Profile;
use crate::sentences::{MistakeSentences, story_sentence};
use crate::table::Table;
use crate::table::preview::Why;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ReviewView {
    /// How far the running review has come, from 0 to 1.
    review_progress: Option<f32>,
    /// The first mistake that the running review has found.
    first_mistake: Option<MistakeView>,
    /// All the mistakes, once the review is complete.
    mistakes: Option<Vec<MistakeView>>,
    story: Vec<StorySentence>,
    /// Whether Dipan's own network was the judge, if that is known.
    by_own_network: Option<bool>,
    /// Each side's mean loss per move in the opening, the middle game and the endgame.
    mean_losses: Option<ByColor<[Option<f32>; 3]>>,
    /// The rank that each side played like. It comes a moment after `mistakes`, and a side whose moves
    /// say too little has none.
    played_like: Option<ByColor<Option<RankRange>>>,
    /// One digit for each point, which tells how far the mistake at the cursor changed its owner.
    swing: String,
    /// The lines that explain the mistake at the cursor, once the user has asked for them.
    why: Option<Why>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct MistakeView {
    node: NodeId,
    number: usize,
    color: Color,
    loss: f32,
    /// The better move, where `None` means a pass.
    best: Option<Point>,
    diagnosis: Option<Diagnosis>,
    sentences: MistakeSentences,
    /// The mistake is among the user's kept problems. This is worked out only at the cursor.
    is_kept: bool,
}

/// One statement about how the game went.
#[derive(Clone, Debug, Serialize, TS)]
struct StorySentence {
    text: String,
    /// The number of the move that the sentence is about, if it is about one.
    number: Option<usize>,
}

impl ReviewView {
    pub(super) fn of(table: &Table, profile: &Profile) -> ReviewView {
        let game = table.game();
        let (review, size) = (game.review(), game.record().size());
        let view = |mistake: &Mistake, node| MistakeView {
            node,
            number: mistake.number,
            color: mistake.color,
            loss: mistake.loss,
            best: mistake.best(),
            diagnosis: mistake.diagnosis.clone(),
            sentences: MistakeSentences::of(mistake, size, profile.language()),
            is_kept: node == game.cursor()
                && profile.has_kept_mistake(&game.mistake_as_problem_sgf(mistake, node)),
        };
        let story = review.iter().flat_map(|(review, _)| game.story(review));
        let story_view = |event: StoryEvent| StorySentence {
            text: story_sentence(event, size, profile.language()),
            number: event.move_number(),
        };
        let first = table.first_mistake_of_running_review();
        let all = review.as_ref().map(|(review, nodes)| {
            review
                .mistakes
                .iter()
                .map(|mistake| (mistake, nodes[mistake.number - 1]))
                .collect::<Vec<_>>()
        });
        let at_cursor =
            first.iter().chain(all.iter().flatten()).find(|(_, node)| *node == game.cursor());
        ReviewView {
            review_progress: table.reviewer().map(Reviewer::progress),
            first_mistake: first.map(|(mistake, node)| view(mistake, node)),
            swing: at_cursor.map(|(mistake, _)| mistake.swing.clone()).unwrap_or_default(),
            mistakes: all
                .map(|all| all.into_iter().map(|(mistake, node)| view(mistake, node)).collect()),
            story: story.map(story_view).collect(),
            by_own_network: review.as_ref().and_then(|(review, _)| review.by_own_network),
            mean_losses: review.as_ref().map(|(review, _)| review.mean_losses(size)),
            played_like: table.played_like.ready().copied().filter(|_| review.is_some()),
            why: table.why.ready().cloned(),
        }
    }
}
