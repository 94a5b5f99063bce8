//! The review that is kept with a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use dipan_learn::{ExplainedMove, Review, position_before};
use dipan_net::Network;
use dipan_record::{NodeId, Record};
use dipan_rules::Color;
use dipan_store::{Player, ReviewedGame};
use dipan_words::Language;

use super::Game;
use crate::sentences::{Narrator, story_sentence};
use crate::setup::Seat;

impl Game {
    /// Gives the review and the nodes of its moves, unless those moves have been edited since.
    pub(crate) fn review(&self) -> Option<(&Review, Vec<NodeId>)> {
        let review = self.review.as_deref()?;
        Some((review, review.nodes_in(&self.record)?))
    }

    /// Returns false, and changes nothing, if the reviewed moves have been edited since.
    pub(crate) fn set_review(&mut self, review: Review) -> bool {
        let fits = review.nodes_in(&self.record).is_some();
        if fits {
            self.review = Some(Arc::new(review));
            self.touched.save = true;
        }
        fits
    }

    /// The last move of a game of Go that is over or came from elsewhere, and still lacks its review.
    pub(crate) fn last_move_if_unreviewed(&self) -> Option<NodeId> {
        let line = self.record.path_to(self.played.head);
        let end = line.into_iter().rfind(|&id| self.record[id].played().is_some())?;
        let is_fit = (self.is_imported() || self.ending().is_some())
            && self.capture_goal().is_none()
            && Network::can_play_on(self.record.size());
        let is_done = self.review().is_some_and(|(_, nodes)| nodes.last() == Some(&end));
        (is_fit && !is_done).then_some(end)
    }

    /// Gives the person's colour in a game against the computer.
    pub(crate) fn persons_color_against_computer(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.played.seats[!color].is_computer())
    }

    /// Gives the colour that the player took in this game, if it can be told.
    pub(crate) fn color_of_user(&self, player: &Player) -> Option<Color> {
        let is_named = |&color: &Color| self.record.player(color).as_deref() == Some(&player.name);
        match self.pairing {
            Some(pairing) => pairing.color_of(player),
            None => self
                .persons_color_against_computer()
                .or_else(|| Color::BOTH.into_iter().find(is_named)),
        }
    }

    /// Sums up what each kind of mistake cost that side, if the game has a review.
    pub(crate) fn review_findings(&self, color: Color) -> Option<ReviewedGame> {
        let mut losses = BTreeMap::new();
        for mistake in self.review()?.0.mistakes.iter().filter(|mistake| mistake.color == color) {
            if let Some(theme) = mistake.explanation.theme {
                *losses.entry(theme.name()).or_default() += mistake.loss;
            }
        }
        Some(ReviewedGame { id: self.progress_log_id(), losses })
    }

    /// Gives the mistake at that node as a problem in SGF.
    pub(crate) fn mistake_as_problem_sgf(&self, mistake: &ExplainedMove, node: NodeId) -> String {
        mistake.exercise(&position_before(&self.record, node)).record().to_sgf()
    }

    /// Gives the side that is played on this screen, if only one is.
    pub(crate) fn only_person(&self) -> Option<Color> {
        let is_person = |color: Color| self.seats()[color] == Seat::Person;
        Color::BOTH.into_iter().find(|&color| is_person(color) && !is_person(!color))
    }

    pub(crate) fn chosen_pupil(&self) -> Option<Color> {
        self.review.as_ref()?.pupil
    }

    /// Chooses the side that the review is shown for.
    pub(crate) fn set_pupil(&mut self, color: Color) {
        if let Some(review) = &mut self.review {
            Arc::make_mut(review).pupil = Some(color);
            self.touched.save = true;
        }
    }

    /// Gives the game, with its review as comments and variations.
    pub(crate) fn reviewed_record(&self, language: Language) -> Option<Record> {
        let (review, size) = (self.review.as_ref()?, self.record.size());
        let pupil = review.pupil.or_else(|| self.only_person());
        let sentence = |event| story_sentence(event, size, language);
        let story: Vec<_> = review.story_for(pupil).map(sentence).collect();
        let comment = |explained: &ExplainedMove| Narrator { size, language }.comment(explained);
        review.annotate(&self.exported_record(), pupil, &story.join("\n"), comment)
    }
}
