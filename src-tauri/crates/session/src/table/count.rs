//! From a request to count, through the dead stones, to the result.

use dipan_engine::DeadStones;
use dipan_rules::{Color, Count, Point, PointSet, Position, Scoring};
use serde::Serialize;
use ts_rs::TS;

use super::{Table, position_key};
use crate::game::{Event, Stage};
use crate::setup::Seat;

/// Where a request to count the game now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proposal {
    AwaitsPerson,
    AwaitsComputer,
    /// The computer found that the open points could still change the winner.
    Refused,
}

#[derive(Default)]
pub(super) struct Counting {
    /// The sum is shown although the game goes on.
    is_shown: bool,
    proposal: Option<Proposal>,
    /// With the key of the position that it is for. `None` if it could not be made.
    survey: Option<(u64, Option<Box<DeadStones>>)>,
}

impl Table {
    pub(crate) fn shows_count(&self) -> bool {
        self.counting.is_shown
    }

    pub(crate) fn show_count(&mut self, is_shown: bool) {
        self.counting.is_shown = is_shown;
        self.counting.proposal.take_if(|_| !is_shown);
    }

    pub(crate) fn proposal(&self) -> Option<Proposal> {
        self.counting.proposal
    }

    /// Hides the count if it was shown only because the computer refused to end the game.
    pub(crate) fn propose(&mut self, proposal: Option<Proposal>) {
        self.counting.is_shown &= self.counting.proposal != Some(Proposal::Refused);
        self.counting.proposal = proposal;
    }

    /// Whether the players are marking dead stones.
    pub(crate) fn is_counting(&self) -> bool {
        self.game.state().stage == Stage::Counting && !self.game.is_studied()
    }

    /// Whether the game is being counted, or ended with a count.
    pub(crate) fn is_counted(&self) -> bool {
        self.is_counting() || self.game.state().dead.is_some()
    }

    pub(crate) fn survey(&self) -> Option<&DeadStones> {
        self.attempted_survey()?.as_deref()
    }

    pub(crate) fn wants_survey(&self) -> bool {
        let is_asked = self.counting.proposal == Some(Proposal::AwaitsComputer);
        (self.is_counting() || self.counting.is_shown || is_asked)
            && self.attempted_survey().is_none()
    }

    pub(crate) fn set_survey(&mut self, survey: Option<Box<DeadStones>>) {
        self.counting.survey = Some((position_key(self.game.position()), survey));
    }

    /// Dipan's own marks, while the players' differ from them.
    pub(crate) fn suggested_marks(&self) -> Option<&PointSet> {
        let marked = self.game.state().dead.as_ref().filter(|_| self.is_counting())?;
        self.survey().map(DeadStones::dead).filter(|&suggested| suggested != marked)
    }

    /// The stones whose marks favour the user over the computer, against its own judgement.
    pub(crate) fn disputed_stones(&self) -> Vec<Point> {
        let Some((suggested, marked)) = self.suggested_marks().zip(self.game.state().dead.as_ref())
        else {
            return Vec::new();
        };
        let seats = self.game.seats();
        let is_disputed = |&(at, color): &(Point, Color)| {
            let loser = if marked.contains(at) { color } else { !color };
            marked.contains(at) != suggested.contains(at) && seats[loser].is_computer()
        };
        self.game.position().board().stones().filter(is_disputed).map(|(at, _)| at).collect()
    }

    pub(super) fn hide_count_if_final(&mut self) {
        self.counting.is_shown &= !self.is_counted();
    }

    /// Settles whatever was waiting for a survey of this board. Without one, the players mark the
    /// dead stones themselves.
    pub(super) fn use_survey(&mut self) {
        let Some(survey) = self.attempted_survey() else { return };
        let dead = survey.as_ref().map(|survey| survey.dead().clone()).unwrap_or_default();
        let is_in_room = Color::BOTH.iter().any(|&color| self.game.seats()[color] == Seat::Remote);
        if self.counting.proposal == Some(Proposal::AwaitsComputer) {
            if survey.as_ref().is_none_or(|survey| is_decided(self.game.position(), survey)) {
                self.change(|game| game.add_event(Event::Count, Some(&dead)));
            } else {
                self.counting.proposal = Some(Proposal::Refused);
                self.counting.is_shown = true;
            }
        } else if self.is_counting() && self.game.state().dead.is_none() && !is_in_room {
            self.change(|game| game.mark_dead(dead));
        }
    }

    fn attempted_survey(&self) -> Option<&Option<Box<DeadStones>>> {
        let (key, survey) = self.counting.survey.as_ref()?;
        (*key == position_key(self.game.position())).then_some(survey)
    }
}

/// Whether the open points can no longer change the winner.
fn is_decided(position: &Position, survey: &DeadStones) -> bool {
    let open = survey.open(position, survey.dead());
    let stones = open.iter().filter(|&point| position.board().stone(point).is_some()).count();
    // Under territory rules a stone that dies is a point of land and a prisoner.
    let swing =
        open.len() + if position.rules().scoring == Scoring::Territory { stones } else { 0 };
    swing == 0 || Count::without(position, survey.dead(), &open).black_lead().abs() > swing as f32
}
