//! A finished review, as it is stored with its game.

use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Color, Position, Size};
use serde::{Deserialize, Serialize};

use super::reviewed_move::ReviewedMove;
use super::story::{self, StoryEvent};
use crate::explanation::{ExplainedMove, MistakeTheme};

/// What each move of a game cost, its most instructive mistakes, and how the game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The few mistakes that each side can learn most from, in the order of play.
    pub mistakes: Vec<ExplainedMove>,
    /// One move that each side played well, where one was found.
    #[serde(default)]
    pub well_played: Vec<ExplainedMove>,
    /// The number of the mistake with which the loser gave up the lead, if there was one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turning_point: Option<usize>,
    /// The side that the review is shown for, once the user has chosen one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pupil: Option<Color>,
    /// How the game went. It is empty in a review that was stored without a story.
    #[serde(default)]
    pub story: Vec<StoryEvent>,
    /// Whether Dipan's own network was the judge, and not a stronger one. It is unknown in a review
    /// that was stored without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_own_network: Option<bool>,
    /// The last board's hash and the komi, which show whether the record has been edited since.
    pub(super) fingerprint: String,
}

impl Review {
    /// Finds the node of each reviewed move, or gives `None` if the record no longer holds that game.
    pub fn nodes_in(&self, record: &Record) -> Option<Vec<NodeId>> {
        let child_without_move = |&id: &NodeId| {
            record.children(id).iter().copied().find(|&child| record[child].played().is_none())
        };
        let mut nodes = Vec::new();
        let mut end = Record::ROOT;
        for reviewed in &self.moves {
            let played = (reviewed.color, reviewed.point.into());
            end = std::iter::successors(Some(end), child_without_move)
                .find_map(|id| record.child_with_move(id, played))?;
            nodes.push(end);
        }
        let is_same_game = fingerprint(record, end) == self.fingerprint
            && (self.mistakes.iter().chain(&self.well_played))
                .all(|shown| shown.is_valid_for(record.size(), nodes.len()))
            && self
                .story
                .iter()
                .filter_map(|event| event.point())
                .all(|at| record.size().contains(at));
        is_same_game.then_some(nodes)
    }

    /// Lists a player's mistakes, and the one at which the game turned, whoever made it. Without a
    /// player it lists both sides' mistakes.
    pub fn lessons_for(&self, pupil: Option<Color>) -> impl Iterator<Item = &ExplainedMove> {
        self.mistakes.iter().filter(move |mistake| {
            pupil != Some(!mistake.color) || self.turning_point == Some(mistake.number)
        })
    }

    /// Lists the story, without the remarks that are only for the pupil's opponent.
    pub fn story_for(&self, pupil: Option<Color>) -> impl Iterator<Item = StoryEvent> {
        self.story.iter().copied().filter(move |event| {
            !matches!(*event, StoryEvent::GoodMove { color, .. } | StoryEvent::LeftBook { color, .. } if pupil == Some(!color))
        })
    }

    /// Finds the kind of mistake that cost a side the most.
    pub fn costliest_theme(&self, color: Color) -> Option<MistakeTheme> {
        let own = || self.mistakes.iter().filter(|mistake| mistake.color == color);
        let cost = |theme: &MistakeTheme| -> f32 {
            own()
                .filter(|mistake| mistake.explanation.theme == Some(*theme))
                .map(|mistake| mistake.loss)
                .sum()
        };
        own()
            .filter_map(|mistake| mistake.explanation.theme)
            .max_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// Gives each side's mean loss in the opening, the middle game and the endgame, if it moved there.
    pub fn mean_losses(&self, size: Size) -> ByColor<[Option<f32>; 3]> {
        story::mean_losses(&self.moves, size)
    }
}

/// Gives the position in which the node's move was played.
pub fn position_before(record: &Record, id: NodeId) -> Position {
    let mut position = record.position_at(record.parent(id).unwrap_or(Record::ROOT));
    record.apply_setup(id, &mut position);
    if let Some((mover, _)) = record[id].played() {
        position.set_to_move(mover);
    }
    position
}

pub(super) fn fingerprint(record: &Record, end: NodeId) -> String {
    format!("{:x} {}", record.position_at(end).board().hash(), record.rules().komi)
}
