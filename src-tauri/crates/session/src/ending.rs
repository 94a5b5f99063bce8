//! From a request to count, through the dead stones, to the result.

use dipan_engine::Survey;
use dipan_rules::{Count, Outcome, Point, PointSet, Position, Ruleset, toggle_dead};
use serde::Serialize;
use ts_rs::TS;

use crate::game::{Event, Rating};
use crate::{Phase, Problem, Session, sight};

/// Where a request to count the game now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proposal {
    AwaitsPerson,
    AwaitsComputer,
    /// The computer found that the open points could still change the winner.
    Refused,
}

impl Session {
    pub(crate) fn survey(&self) -> Option<&Survey> {
        let (key, survey) = self.survey.as_ref()?;
        (*key == sight::key(self.game.position())).then_some(survey)
    }

    /// Whether the game is being counted, or ended with a count.
    pub(crate) fn is_counted(&self) -> bool {
        self.phase() == Phase::Counting || self.game.state().dead.is_some()
    }

    pub(crate) fn toggle_dead(&mut self, point: Point) -> Result<(), Problem> {
        if self.phase() != Phase::Counting {
            return Err(Problem::NotAllowedNow);
        }
        if self.game.position().board().stone(point).is_some() {
            let mut dead = self.game.state().dead.clone().unwrap_or_default();
            toggle_dead(self.game.position().board(), &mut dead, point);
            self.edit(|game| game.mark_dead(dead));
        }
        Ok(())
    }

    pub(crate) fn end(&mut self, outcome: Outcome, dead: Option<&PointSet>) {
        self.edit(|game| game.add_event(Event::End(outcome), dead));
        if self.game.rating == Some(Rating::Pending)
            && outcome != Outcome::NoResult
            && let Ok(Some((terms, level))) = self.game.setup().against_computer()
        {
            let score = outcome.winner().map_or(0.5, |winner| f32::from(winner == terms.color));
            terms.record(&mut self.progress, level, score);
            self.game.rating = Some(Rating::Counted);
        }
    }

    /// Settles whatever was waiting for a survey of this board, if there is one.
    pub(crate) fn use_survey(&mut self) {
        let Some(survey) = self.survey() else { return };
        let dead = survey.dead().clone();
        if self.proposal == Some(Proposal::AwaitsComputer) {
            if is_decided(self.game.position(), survey) {
                self.edit(|game| game.add_event(Event::Count, Some(&dead)));
            } else {
                (self.proposal, self.shows_count) = (Some(Proposal::Refused), true);
            }
        } else if self.phase() == Phase::Counting
            && self.game.state().dead.is_none()
            && !self.is_in_room()
        {
            self.edit(|game| game.mark_dead(dead));
        }
    }
}

/// Whether the open points can no longer change the winner.
fn is_decided(position: &Position, survey: &Survey) -> bool {
    let open = survey.open(position, survey.dead());
    let stones = open.iter().filter(|&point| position.board().stone(point).is_some()).count();
    // Under territory rules a stone that dies is a point of land and a prisoner.
    let swing = open.len() + if position.rules().ruleset == Ruleset::Japanese { stones } else { 0 };
    swing == 0 || Count::without(position, survey.dead(), &open).black_lead().abs() > swing as f32
}
