//! The review of the game that is being studied.

use dipan_learn::{
    ExerciseSet, ExplainedMove, MistakeTheme, RankRange, Review, Reviewer, StoryEvent,
};
use dipan_record::NodeId;
use dipan_rules::{ByColor, Color};
use serde::Serialize;
use ts_rs::TS;

use crate::profile::Profile;
use crate::sentences::story_sentence;
use crate::table::Table;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ReviewView {
    /// How far the running review has come, from 0 to 1.
    review_progress: Option<f32>,
    /// The side that the review is for. Until that is known, the lists hold both sides' moves.
    pupil: Option<Color>,
    /// The first mistake that the running review has found.
    first_mistake: Option<LessonRow>,
    /// All the mistakes, once the review is complete.
    mistakes: Option<Vec<LessonRow>>,
    well_played: Vec<LessonRow>,
    /// What the pupil should practise next.
    next_practice: Option<ExerciseSet>,
    story: Vec<StorySentence>,
    /// Whether Dipan's own network was the judge, if that is known.
    by_own_network: Option<bool>,
    /// Each side's mean loss per move in the opening, the middle game and the endgame.
    mean_losses: Option<ByColor<[Option<f32>; 3]>>,
    /// The rank that each side played like. It comes a moment after `mistakes`, and a side whose moves
    /// say too little has none.
    played_like: Option<ByColor<Option<RankRange>>>,
}

/// A move that the review explains, as its list shows it.
#[derive(Clone, Debug, Serialize, TS)]
struct LessonRow {
    node: NodeId,
    number: usize,
    color: Color,
    loss: f32,
    theme: Option<MistakeTheme>,
    /// Says whose move it was, and what it lost.
    headline: String,
    is_turning_point: bool,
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
        let (size, pupil) = (table.game().record().size(), table.pupil(profile));
        let (review, nodes) = table.game().review().unzip();
        let row = |explained: &ExplainedMove, node| LessonRow {
            node,
            number: explained.number,
            color: explained.color,
            loss: explained.loss,
            theme: explained.explanation.theme,
            headline: profile.narrator(size).headline(explained),
            is_turning_point: review
                .is_some_and(|review| review.turning_point == Some(explained.number)),
        };
        let nodes = nodes.unwrap_or_default();
        let finished_row = |explained: &ExplainedMove| row(explained, nodes[explained.number - 1]);
        let is_pupils = |explained: &ExplainedMove| pupil != Some(!explained.color);
        let story_view = |event: StoryEvent| StorySentence {
            text: story_sentence(event, size, profile.language()),
            number: event.move_number(),
        };
        let first =
            table.first_mistake_of_running_review().filter(|(mistake, _)| is_pupils(mistake));
        let well_played = review.iter().flat_map(|review| &review.well_played);
        ReviewView {
            review_progress: table.reviewer().map(Reviewer::progress),
            pupil,
            first_mistake: first.map(|(mistake, node)| row(mistake, node)),
            mistakes: review.map(|review| review.lessons_for(pupil).map(finished_row).collect()),
            well_played: well_played
                .filter(|praised| is_pupils(praised))
                .map(finished_row)
                .collect(),
            next_practice: review.zip(pupil).map(|(review, pupil)| next_practice(review, pupil)),
            story: review
                .iter()
                .flat_map(|review| review.story_for(pupil))
                .map(story_view)
                .collect(),
            by_own_network: review.and_then(|review| review.by_own_network),
            mean_losses: review.map(|review| review.mean_losses(size)),
            played_like: table.played_like.ready().copied().filter(|_| review.is_some()),
        }
    }
}

fn next_practice(review: &Review, pupil: Color) -> ExerciseSet {
    let topic = review.costliest_theme(pupil).map(|theme| theme.lesson_and_topic().1);
    topic.map_or(ExerciseSet::Today, |topic| ExerciseSet::Topic { topic })
}
