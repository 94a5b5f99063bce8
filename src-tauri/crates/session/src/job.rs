//! Thinking, which a session asks for and never does itself.

use std::sync::Arc;
use std::time::Duration;

use dipan_engine::{Cancel, Cancelled, Decision, Opinion, Reading, Survey};
use dipan_learn::{Question, points_lost};
use dipan_net::Network;
use dipan_record::NodeId;
use dipan_rules::{Move, Position};
use dipan_territory::{DistanceMap, Territory};

use crate::coach::{Hint, TurnKey, find_hints};
use crate::{Opponents, Problem, Seat, sight};

/// Tells one piece of work from another, so that an answer fits only the question it was for.
/// A session waits for at most one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ticket {
    /// `turn` is the session's count of changes to the game.
    Move {
        turn: u64,
        seat: Seat,
    },
    Survey {
        game: u64,
        position: u64,
    },
    Reading {
        game: u64,
        position: u64,
        before: Option<u64>,
    },
    Graph {
        game: u64,
        edition: u64,
        reads: bool,
        first: NodeId,
    },
    Review {
        game: u64,
        edition: u64,
        asked: usize,
    },
    Hints {
        game: u64,
        turn: TurnKey,
    },
    Check {
        turn: u64,
    },
    Beat {
        turn: u64,
        beats: u64,
    },
    /// An exercise's reply is known, and waits only for a natural pause.
    Reply {
        game: u64,
        turn: u64,
    },
}

pub struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) task: Task,
    /// The least time from the start until the answer is due.
    pub(crate) pause: Duration,
}

pub(crate) enum Task {
    /// With the most time that the clock allows.
    Move(Seat, Position, Option<Duration>),
    Survey(Position),
    Reading(Vec<Position>),
    Graph {
        reads: bool,
        positions: Vec<(NodeId, Position)>,
    },
    Review(Question),
    Hints(Position),
    /// The position before a move, and the move.
    Check(Position, Move),
    Nothing,
}

pub struct Answer {
    pub(crate) ticket: Ticket,
    pub(crate) finding: Finding,
}

pub(crate) enum Finding {
    Decision(Result<Decision, Problem>),
    Survey(Box<Survey>),
    Readings(Vec<(u64, Reading)>),
    BlackLeads(Vec<(NodeId, f32)>),
    Opinion(Box<Opinion>),
    Hints(Arc<[Hint]>),
    Loss(f32),
    Nothing,
}

impl Job {
    /// May take long: not for the UI thread, nor to be run under a lock.
    pub fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Answer, Cancelled> {
        let finding = match self.task {
            Task::Move(seat, position, budget) => {
                Finding::Decision(opponents.decide(seat, &position, budget, cancel)?)
            }
            Task::Survey(position) => Finding::Survey(Box::new(Survey::of(&position, cancel)?)),
            Task::Reading(positions) => Finding::Readings(
                positions.iter().map(|it| (sight::reading_key(it), read(it))).collect(),
            ),
            Task::Review(question) => {
                Finding::Opinion(Box::new(opponents.analyse(|it| question.ask(it, cancel))?))
            }
            Task::Hints(position) => {
                Finding::Hints(opponents.analyse(|it| find_hints(it, &position, cancel))?)
            }
            Task::Check(before, played) => {
                Finding::Loss(opponents.analyse(|it| points_lost(it, &before, played, cancel))?)
            }
            Task::Nothing => Finding::Nothing,
            Task::Graph { reads, positions } => {
                let lead = |(id, position): &(NodeId, Position)| {
                    cancel.check().map(|()| (*id, territory(position, reads).estimate().black_lead))
                };
                Finding::BlackLeads(positions.iter().map(lead).collect::<Result<_, _>>()?)
            }
        };
        Ok(Answer { ticket: self.ticket, finding })
    }
}

/// By the reading map, or else by distance.
pub(crate) fn territory(position: &Position, reads: bool) -> Territory {
    if reads {
        read(position).territory(position)
    } else {
        Territory::by_distance(position, &DistanceMap::new(position.board()))
    }
}

fn read(position: &Position) -> Reading {
    Reading::of(&*Network::built_in(), position)
}
