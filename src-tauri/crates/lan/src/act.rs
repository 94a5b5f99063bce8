//! The acts that change a match, and the rules for who may do which.

use std::time::Duration;

use dipan_rules::{
    ByColor, Color, Count, IllegalMove, Margin, Move, Outcome, Point, PointSet, Position,
};
use serde::{Deserialize, Serialize};

use crate::{Entry, Match, Request, Stage};

/// Something that a player does to a match. Each act names what it refers to, so that a late one is
/// not mistaken for a current one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Act {
    /// A stone or a pass. `number` counts from 1, and `hash` is the board's hash after the move.
    Move {
        point: Option<Point>,
        number: usize,
        captures: usize,
        hash: String,
    },
    Ask {
        request: Request,
    },
    Answer {
        request: Request,
        agrees: bool,
    },
    /// Ends a pause.
    Continue,
    /// Proposes which stones are dead.
    Mark {
        dead: Vec<Point>,
    },
    Accept {
        dead: Vec<Point>,
    },
    /// Rejects the count and resumes play. A second dispute with no stone played counts all stones
    /// as alive.
    Dispute,
    Resign,
    /// The side to move has run out of time.
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActError {
    #[error("that cannot be done now")]
    NotNow,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the two sides have different positions")]
    Mismatch,
}

impl Match {
    /// The act that plays this move for the side to move.
    pub fn move_act(&self, played: Move) -> Result<Act, ActError> {
        let mut position = self.position().ok_or(ActError::Mismatch)?;
        let (color, before) = (position.to_move(), position.prisoners());
        position.play(played)?;
        Ok(Act::Move {
            point: played.point(),
            number: position.move_number(),
            captures: position.prisoners()[color] - before[color],
            hash: format!("{:016x}", position.board().hash()),
        })
    }

    /// The match after an act, where the side to move has used `spent` milliseconds of its turn.
    pub fn after_act(&self, by: Color, act: &Act, spent: u32) -> Result<Match, ActError> {
        let position = self.position().ok_or(ActError::Mismatch)?;
        let mut next = Match { serial: self.serial.wrapping_add(1), spent, ..self.clone() };
        let (mover, thinking) = (position.to_move(), Duration::from_millis(spent.into()));
        let clock = self
            .terms
            .clock
            .zip(self.clocks())
            .map(|(control, clocks)| control.after_move(clocks[mover], thinking));
        let is_out_of_time = self.stage == Stage::Playing && clock == Some(None);
        if is_out_of_time != (*act == Act::Flag) {
            return Err(ActError::NotNow);
        }
        match (act, &mut next.stage) {
            (Act::Move { point, .. }, Stage::Playing)
                if by == mover && position.move_number() < Position::MAX_MOVES =>
            {
                if *act != self.move_act((*point).into())? {
                    return Err(ActError::Mismatch);
                }
                next.push_entry_and_set_stage(
                    Entry::Move { point: *point, clock: clock.flatten() },
                    point.is_none() && position.passes() > 0,
                );
            }
            (&Act::Ask { request }, _) if self.request.is_none() && self.may_ask(by, request) => {
                next.request = Some((by, request))
            }
            // The same request from both sides is an agreement, except for undo, where each means
            // their own move.
            (&Act::Ask { request }, _)
                if self.request == Some((!by, request)) && request != Request::Undo =>
            {
                next.grant(!by, request)
            }
            (&Act::Answer { request, agrees }, _) if self.request == Some((!by, request)) => {
                next.request = None;
                if agrees {
                    next.grant(!by, request);
                }
            }
            (Act::Continue, Stage::Paused) => next.stage = Stage::Playing,
            (Act::Mark { dead: marked }, Stage::Counting { dead, accepted }) => {
                let stones: PointSet = marked
                    .iter()
                    .copied()
                    .filter(|&at| position.board().stone(at).is_some())
                    .collect();
                *dead = Some(stones.iter().collect());
                *accepted = ByColor::default();
            }
            (Act::Accept { dead: seen }, Stage::Counting { dead, accepted })
                if dead.as_ref() == Some(seen) && !accepted[by] =>
            {
                accepted[by] = true;
                if accepted[!by] {
                    next.finish_by_count(&position, seen.clone());
                }
            }
            (Act::Dispute, Stage::Counting { .. }) if self.is_disputed() => {
                next.finish_by_count(&position, Vec::new())
            }
            (Act::Dispute, Stage::Counting { .. }) => {
                next.push_entry_and_set_stage(Entry::Dispute, false)
            }
            (Act::Resign, _) if self.outcome().is_none() => {
                next.finish(Outcome::resignation_by(by), None)
            }
            (Act::Flag, _) => {
                next.finish(Outcome::Win { winner: !mover, margin: Margin::Time }, None)
            }
            _ => return Err(ActError::NotNow),
        }
        Ok(next)
    }

    /// Whether a count has been disputed, and no stone played since.
    pub fn is_disputed(&self) -> bool {
        let mut since_last_stone = self
            .entries
            .iter()
            .rev()
            .take_while(|entry| !matches!(entry, Entry::Move { point: Some(_), .. }));
        since_last_stone.any(|entry| *entry == Entry::Dispute)
    }

    fn may_ask(&self, by: Color, request: Request) -> bool {
        match request {
            Request::Rematch => self.outcome().is_some(),
            _ if self.stage != Stage::Playing => false,
            Request::Undo => {
                self.undos_used[by] < self.terms.undos
                    && self.moves().any(|(color, ..)| color == by)
            }
            Request::Pause | Request::Count => true,
        }
    }

    fn grant(&mut self, asker: Color, request: Request) {
        self.request = None;
        match request {
            Request::Undo => {
                let own_moves =
                    |game: &Match| game.moves().filter(|&(color, ..)| color == asker).count();
                let before = own_moves(self);
                while own_moves(self) == before && self.entries.pop().is_some() {}
                self.undos_used[asker] = self.undos_used[asker].saturating_add(1);
                self.spent = 0;
            }
            Request::Pause => self.stage = Stage::Paused,
            Request::Count => self.push_entry_and_set_stage(Entry::Count, true),
            Request::Rematch => {
                // The players swap colours, except in a handicap game.
                if self.terms.rules.handicap == 0 {
                    std::mem::swap(&mut self.names.black, &mut self.names.white);
                    self.hosts_color = !self.hosts_color;
                }
                self.entries.clear();
                self.undos_used = ByColor::default();
                self.spent = 0;
                self.round = self.round.wrapping_add(1);
                self.stage = Stage::Playing;
            }
        }
    }

    fn push_entry_and_set_stage(&mut self, entry: Entry, begins_count: bool) {
        if let Entry::Move { .. } = entry {
            self.spent = 0;
        }
        self.entries.push(entry);
        self.request = None;
        self.stage = if begins_count {
            Stage::Counting { dead: None, accepted: ByColor::default() }
        } else {
            Stage::Playing
        };
    }

    fn finish_by_count(&mut self, position: &Position, dead: Vec<Point>) {
        self.finish(Count::new(position, &dead.iter().copied().collect()).outcome(), Some(dead));
    }

    fn finish(&mut self, outcome: Outcome, dead: Option<Vec<Point>>) {
        self.stage = Stage::Finished { outcome, dead };
        self.request = None;
    }
}
