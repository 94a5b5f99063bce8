//! The game that two sides share, and who may do what to it.

use std::time::Duration;

use dipan_record::{Node, Record};
use dipan_rules::{
    ByColor, Clock, Color, Count, IllegalMove, Komi, Margin, Move, Outcome, Point, PointSet,
    Position, Rules, Ruleset, Size, TimeControl,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub columns: usize,
    pub rows: usize,
    pub ruleset: Ruleset,
    pub komi: f32,
    /// Stones on the star points.
    pub handicap: usize,
    pub clock: Option<TimeControl>,
    /// For each side.
    pub undos: u8,
    pub shows_map: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Match {
    pub terms: Terms,
    pub date: String,
    pub names: ByColor<String>,
    pub hosts_color: Color,
    /// Counts the acts, through all rounds.
    pub serial: u64,
    /// Counts the rematches.
    pub round: u32,
    pub entries: Vec<Entry>,
    pub stage: Stage,
    pub request: Option<(Color, Request)>,
    pub undos_used: ByColor<u8>,
    /// The milliseconds that the side to move had used at the last act.
    pub spent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entry {
    /// `None` is a pass. The clock is the mover's, afterwards.
    Move {
        point: Option<Point>,
        clock: Option<Clock>,
    },
    /// The players agreed to count without passing.
    Count,
    Dispute,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    Playing,
    Paused,
    /// The host proposes the first marks.
    Counting {
        dead: Option<Vec<Point>>,
        accepted: ByColor<bool>,
    },
    Finished {
        outcome: Outcome,
        dead: Option<Vec<Point>>,
    },
}

/// What needs the other side's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    Undo,
    Pause,
    Count,
    Rematch,
}

/// Each names what it is about, so that one which comes late cannot be taken for another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// `number` counts from 1, and `hash` is that of the board afterwards.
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
    Continue,
    Mark {
        dead: Vec<Point>,
    },
    Accept {
        dead: Vec<Point>,
    },
    Dispute,
    Resign,
    /// The side to move has run out of time.
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Objection {
    #[error("that cannot be done now")]
    NotNow,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the two sides have different positions")]
    Mismatch,
}

impl Match {
    /// `None` if the terms make no game.
    pub fn new(terms: Terms, hosts_color: Color, date: String) -> Option<Match> {
        let (names, undos_used) = Default::default();
        let (serial, round, spent) = (0, 0, 0);
        let game = Match {
            terms,
            date,
            names,
            hosts_color,
            serial,
            round,
            entries: Vec::new(),
            stage: Stage::Playing,
            request: None,
            undos_used,
            spent,
        };
        game.position().map(|_| game)
    }

    /// `None` if the terms or any move are against the rules, as they may be in what a peer sends.
    pub fn position(&self) -> Option<Position> {
        let mut position = self.head()?.final_position();
        for entry in &self.entries {
            match entry {
                Entry::Move { point, .. } => position.play((*point).into()).ok()?,
                Entry::Dispute => position.resume(),
                Entry::Count => {}
            }
        }
        let marks_stones =
            self.dead().unwrap_or_default().iter().all(|&at| position.board().stone(at).is_some());
        (marks_stones && position.move_number() <= Position::MAX_MOVES).then_some(position)
    }

    pub fn dead(&self) -> Option<&[Point]> {
        let (Stage::Counting { dead, .. } | Stage::Finished { dead, .. }) = &self.stage else {
            return None;
        };
        dead.as_deref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let Stage::Finished { outcome, .. } = self.stage else { return None };
        Some(outcome)
    }

    /// As they stood when the turn began.
    pub fn clocks(&self) -> Option<ByColor<Clock>> {
        let start = self.terms.clock?.start();
        let mut clocks = ByColor::from_fn(|_| start);
        self.moves().for_each(|(color, _, clock)| clocks[color] = clock.unwrap_or(start));
        Some(clocks)
    }

    /// The record's root, with terms, names and result.
    pub fn head(&self) -> Option<Record> {
        let Terms { columns, rows, ruleset, komi, handicap, clock, .. } = self.terms;
        let mut record = Record::new(Size::new(columns, rows).ok()?);
        record.set_rules(Rules { ruleset, komi: Komi::new(komi).ok()?, handicap });
        if handicap > 0 {
            let stones = record.size().handicap_points(handicap)?;
            record[Record::ROOT].set_points("AB", stones);
        }
        if let Some(control) = clock {
            control.is_playable().then(|| record.set_time_control(control))?;
        }
        record[Record::ROOT].set_text("DT", &self.date);
        for color in Color::BOTH {
            record.set_player(
                color,
                Some(self.names[color].as_str()).filter(|name| !name.is_empty()),
            );
        }
        record.set_outcome(self.outcome());
        Some(record)
    }

    /// The head, and a node for each move. `other` may give one for the other entries.
    pub fn record(&self, other: impl Fn(Entry) -> Option<Node>) -> Option<Record> {
        let (mut record, mut moves) = (self.head()?, self.moves());
        let nodes = self.entries.iter().filter_map(|&entry| {
            let Entry::Move { .. } = entry else { return other(entry) };
            let (color, played, clock) = moves.next()?;
            let mut node = Node::with_move(color, played);
            clock.into_iter().for_each(|clock| node.set_clock(color, clock));
            Some(node)
        });
        nodes.fold(Record::ROOT, |at, node| record.add(at, node));
        Some(record)
    }

    /// The act that plays this move for the side to move.
    pub fn move_act(&self, played: Move) -> Result<Act, Objection> {
        let mut position = self.position().ok_or(Objection::Mismatch)?;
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
    pub fn after(&self, by: Color, act: &Act, spent: u32) -> Result<Match, Objection> {
        let position = self.position().ok_or(Objection::Mismatch)?;
        let mut next = Match { serial: self.serial.wrapping_add(1), spent, ..self.clone() };
        let (mover, thinking) = (position.to_move(), Duration::from_millis(spent.into()));
        let clock = self
            .terms
            .clock
            .zip(self.clocks())
            .map(|(control, it)| control.after_move(it[mover], thinking));
        let is_out_of_time = self.stage == Stage::Playing && clock == Some(None);
        if is_out_of_time != (*act == Act::Flag) {
            return Err(Objection::NotNow);
        }
        match (act, &mut next.stage) {
            (Act::Move { point, .. }, Stage::Playing)
                if by == mover && position.move_number() < Position::MAX_MOVES =>
            {
                if *act != self.move_act((*point).into())? {
                    return Err(Objection::Mismatch);
                }
                next.push(
                    Entry::Move { point: *point, clock: clock.flatten() },
                    point.is_none() && position.passes() > 0,
                );
            }
            (&Act::Ask { request }, _) if self.request.is_none() && self.may_ask(by, request) => {
                next.request = Some((by, request))
            }
            // Two who ask for the same at once agree, unless each wants a move of their own back.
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
                (*dead, *accepted) = (Some(stones.iter().collect()), ByColor::default());
            }
            (Act::Accept { dead: seen }, Stage::Counting { dead, accepted })
                if dead.as_ref() == Some(seen) && !accepted[by] =>
            {
                accepted[by] = true;
                if accepted[!by] {
                    next.count(&position, seen.clone());
                }
            }
            (Act::Dispute, Stage::Counting { .. }) if self.is_disputed() => {
                next.count(&position, Vec::new())
            }
            (Act::Dispute, Stage::Counting { .. }) => next.push(Entry::Dispute, false),
            (Act::Resign, _) if self.outcome().is_none() => {
                next.finish(Outcome::resignation_by(by), None)
            }
            (Act::Flag, _) => {
                next.finish(Outcome::Win { winner: !mover, margin: Margin::Time }, None)
            }
            _ => return Err(Objection::NotNow),
        }
        Ok(next)
    }

    /// Whether a count has been disputed, and no stone played since.
    pub fn is_disputed(&self) -> bool {
        let mut since_last_stone = self
            .entries
            .iter()
            .rev()
            .take_while(|it| !matches!(it, Entry::Move { point: Some(_), .. }));
        since_last_stone.any(|it| *it == Entry::Dispute)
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
                (self.undos_used[asker], self.spent) =
                    (self.undos_used[asker].saturating_add(1), 0);
            }
            Request::Pause => self.stage = Stage::Paused,
            Request::Count => self.push(Entry::Count, true),
            Request::Rematch => {
                // In a handicap game each keeps their colour.
                if self.terms.handicap == 0 {
                    std::mem::swap(&mut self.names.black, &mut self.names.white);
                    self.hosts_color = !self.hosts_color;
                }
                (self.entries, self.undos_used, self.spent) = Default::default();
                (self.round, self.stage) = (self.round.wrapping_add(1), Stage::Playing);
            }
        }
    }

    fn push(&mut self, entry: Entry, begins_count: bool) {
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

    fn count(&mut self, position: &Position, dead: Vec<Point>) {
        self.finish(Count::new(position, &dead.iter().copied().collect()).outcome(), Some(dead));
    }

    fn finish(&mut self, outcome: Outcome, dead: Option<Vec<Point>>) {
        (self.stage, self.request) = (Stage::Finished { outcome, dead }, None);
    }

    fn moves(&self) -> impl Iterator<Item = (Color, Move, Option<Clock>)> {
        let first = if self.terms.handicap > 0 { Color::White } else { Color::Black };
        let moves = self.entries.iter().filter_map(|entry| match *entry {
            Entry::Move { point, clock } => Some((point.into(), clock)),
            _ => None,
        });
        moves
            .zip([first, !first].into_iter().cycle())
            .map(|((played, clock), color)| (color, played, clock))
    }
}
