//! The jobs that a session is waiting for, and what it makes of their answers.

use dipan_engine::Decision;
use dipan_rules::Outcome;

use crate::game::Game;
use crate::job::{Finding, Task, Ticket};
use crate::session::Proposal;
use crate::{Answer, Job, Notice, Phase, Seat, Session, sight};

impl Session {
    /// The most pressing piece of the thinking that the session is waiting for.
    pub fn job(&self) -> Option<Job> {
        self.tickets().first().map(|&ticket| self.job_for(ticket))
    }

    /// Takes in a job's answer, unless the game has moved on since.
    pub fn receive(&mut self, answer: Answer) {
        if !self.tickets().contains(&answer.ticket) {
            return;
        }
        match answer.finding {
            Finding::Decision(Ok(Decision::Play(played))) => {
                if let Err(problem) = self.change(|game| game.play(played)) {
                    self.edit(|game| game.paused = true);
                    self.notices.push(Notice::Failed { problem });
                }
            }
            Finding::Decision(Ok(Decision::Resign)) => {
                self.end(Outcome::resignation_by(self.game.to_move()), None);
            }
            Finding::Decision(Err(problem)) => {
                self.edit(Game::seat_stand_in);
                self.notices.push(Notice::OpponentReplaced { problem });
            }
            Finding::Survey(survey) => {
                self.survey = Some((sight::key(self.game.position()), survey));
                self.use_survey();
            }
            Finding::Readings(readings) => self.sight.add_readings(readings),
            Finding::BlackLeads(leads) => self.sight.add_leads(leads),
        }
        self.revise();
    }

    /// They can be worked on side by side.
    pub(crate) fn tickets(&self) -> Vec<Ticket> {
        self.map_ticket().into_iter().chain(self.thinking_ticket()).collect()
    }

    pub(crate) fn thinking_ticket(&self) -> Option<Ticket> {
        let wants_survey = self.phase() == Phase::Counting
            || self.shows_count
            || self.proposal == Some(Proposal::AwaitsComputer);
        match self.game.seats()[self.game.to_move()] {
            _ if wants_survey && self.survey().is_none() => {
                let position = sight::key(self.game.position());
                Some(Ticket::Survey { game: self.game_number, position })
            }
            Seat::Person => None,
            seat => {
                (self.phase() == Phase::Playing).then_some(Ticket::Move { turn: self.turn, seat })
            }
        }
    }

    fn map_ticket(&self) -> Option<Ticket> {
        let (game, position) = (self.game_number, self.game.position());
        if self.sight.unread(&self.game).is_empty() {
            let (edition, reads) = (self.game.edition(), self.sight.reads(position));
            let first = *self.sight.ungraphed(&self.game).first()?;
            return Some(Ticket::Graph { game, edition, reads, first });
        }
        let before = self.game.state().before_move.as_ref().map(sight::key);
        Some(Ticket::Reading { game, position: sight::key(position), before })
    }

    pub(crate) fn job_for(&self, ticket: Ticket) -> Job {
        let task = match ticket {
            Ticket::Move { seat, .. } => Task::Move(seat, self.game.position().clone()),
            Ticket::Survey { .. } => Task::Survey(self.game.position().clone()),
            Ticket::Reading { .. } => Task::Reading(self.sight.unread(&self.game)),
            Ticket::Graph { reads, .. } => Task::Graph {
                reads,
                positions: self.game.positions(&self.sight.ungraphed(&self.game)),
            },
        };
        Job { ticket, task }
    }
}
