//! The jobs that a session is waiting for, and what it makes of their answers.

use std::ops::Range;
use std::time::Duration;

use dipan_engine::Decision;
use dipan_rules::Outcome;

use crate::ending::Proposal;
use crate::game::Game;
use crate::job::{Finding, Task, Ticket};
use crate::{Answer, Job, Notice, Phase, Seat, Session, sight};

/// An instant reply would be on the board before the user has seen their own stone.
const PAUSE_MS: Range<u64> = 450..900;

impl Session {
    /// The most pressing piece of the thinking that the session is waiting for.
    pub fn job(&self) -> Option<Job> {
        self.tickets()
            .into_iter()
            .find(|it| !matches!(it, Ticket::Beat { .. }))
            .map(|it| self.job_for(it))
    }

    /// Takes in a job's answer, unless the game has moved on since.
    pub fn receive(&mut self, answer: Answer) {
        if !self.tickets().contains(&answer.ticket) {
            return;
        }
        if let Some(practice) = &mut self.practice {
            match answer.ticket {
                Ticket::Reply { .. } => self.play_reply(),
                _ => practice.board.receive(answer),
            }
            return self.revise();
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
            Finding::Opinion(opinion) => self.go_on_reviewing(*opinion),
            Finding::Hints(hints) => {
                self.coach.hints.iter_mut().for_each(|it| it.1 = Some(hints.clone()))
            }
            Finding::Loss(loss) => self.end_check(loss),
            Finding::Nothing => self.beats += 1,
        }
        self.revise();
    }

    /// They can be worked on side by side.
    pub(crate) fn tickets(&self) -> Vec<Ticket> {
        if self.is_asleep {
            return Vec::new();
        }
        if let Some(practice) = &self.practice {
            return practice.tickets();
        }
        // The map and the graph are quick, and a search on every core would hold them up.
        self.map_ticket()
            .or_else(|| self.coach_ticket())
            .into_iter()
            .chain(self.thinking_ticket())
            .chain(self.next_beat().map(|_| Ticket::Beat { turn: self.turn, beats: self.beats }))
            .collect()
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
            Seat::Person | Seat::Remote => None,
            _ if self.coach.check.is_some() => None,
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
        let before = self.game.state().before_move.as_ref().map(sight::reading_key);
        Some(Ticket::Reading { game, position: sight::reading_key(position), before })
    }

    pub(crate) fn job_for(&self, ticket: Ticket) -> Job {
        if let Some(practice) = &self.practice {
            return practice.board.job_for(ticket);
        }
        let last_move =
            || self.game.state().before_move.clone().zip(self.game.position().last_move());
        let task = match ticket {
            Ticket::Review { .. } => self
                .coach
                .reviewer
                .as_ref()
                .and_then(|it| it.0.question())
                .map_or(Task::Nothing, Task::Review),
            Ticket::Hints { .. } => Task::Hints(self.game.position().clone()),
            Ticket::Check { .. } => last_move()
                .map_or(Task::Nothing, |(before, (_, played))| Task::Check(before, played)),
            Ticket::Reply { .. } | Ticket::Beat { .. } => Task::Nothing,
            Ticket::Move { seat, .. } => {
                Task::Move(seat, self.game.position().clone(), self.budget())
            }
            Ticket::Survey { .. } => Task::Survey(self.game.position().clone()),
            Ticket::Reading { .. } => Task::Reading(self.sight.unread(&self.game)),
            Ticket::Graph { reads, .. } => Task::Graph {
                reads,
                positions: self.game.positions(&self.sight.ungraphed(&self.game)),
            },
        };
        let natural = Duration::from_millis(rand::random_range(PAUSE_MS));
        let pause = match ticket {
            Ticket::Move { .. } | Ticket::Reply { .. } => {
                self.budget().map_or(natural, |it| natural.min(it / 2))
            }
            Ticket::Beat { .. } => self.next_beat().unwrap_or_default(),
            _ => Duration::ZERO,
        };
        Job { ticket, task, pause }
    }
}
