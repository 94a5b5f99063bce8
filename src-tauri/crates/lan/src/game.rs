//! The game that two sides share.

use dipan_record::{Node, Record};
use dipan_rules::{ByColor, Clock, Color, Move, Outcome, Point, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::terms::Terms;

/// The state of a room's game, of which host and guest each keep a copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub terms: Terms,
    pub date: String,
    pub names: ByColor<String>,
    pub hosts_color: Color,
    /// The number of acts so far, over all rounds.
    pub serial: u64,
    /// The number of rematches so far.
    pub round: u32,
    pub entries: Vec<Entry>,
    pub stage: Stage,
    pub request: Option<(Color, Request)>,
    pub undos_used: ByColor<u8>,
    /// The milliseconds that the side to move had used at the last act.
    pub spent: u32,
}

/// One step in a match's history.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Entry {
    /// A move, or a pass if `point` is `None`. `clock` is the mover's clock after it.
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
pub enum Stage {
    Playing,
    Paused,
    /// The players are marking dead stones. `dead` is `None` until the host's first proposal.
    Counting {
        dead: Option<Vec<Point>>,
        accepted: ByColor<bool>,
    },
    Finished {
        outcome: Outcome,
        dead: Option<Vec<Point>>,
    },
}

/// Something that needs the other side's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RoomRequest")]
pub enum Request {
    Undo,
    Pause,
    Count,
    Rematch,
}

impl Match {
    /// A match before its first move, or `None` if the handicap or the time control is invalid.
    pub fn new(terms: Terms, hosts_color: Color, date: String) -> Option<Match> {
        let game = Match {
            terms,
            date,
            names: ByColor::default(),
            hosts_color,
            serial: 0,
            round: 0,
            entries: Vec::new(),
            stage: Stage::Playing,
            request: None,
            undos_used: ByColor::default(),
            spent: 0,
        };
        game.position().map(|_| game)
    }

    /// Replays the match. Returns `None` if the terms or a move break the rules, as a peer's may.
    pub fn position(&self) -> Option<Position> {
        let mut position = self.root_record()?.final_position();
        for entry in &self.entries {
            match entry {
                Entry::Move { point, .. } => position.play((*point).into()).ok()?,
                Entry::Dispute => position.reset_passes(),
                Entry::Count => {}
            }
        }
        let are_marks_on_stones =
            self.dead().unwrap_or_default().iter().all(|&at| position.board().stone(at).is_some());
        (are_marks_on_stones && position.move_number() <= Position::MAX_MOVES).then_some(position)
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

    /// Both clocks at the start of the current turn, or `None` in an untimed game.
    pub fn clocks(&self) -> Option<ByColor<Clock>> {
        let start = self.terms.clock?.start();
        let mut clocks = ByColor::from_fn(|_| start);
        self.moves().for_each(|(color, _, clock)| clocks[color] = clock.unwrap_or(start));
        Some(clocks)
    }

    /// A record without moves that has the terms, the names and the result.
    fn root_record(&self) -> Option<Record> {
        let Terms { size, rules, clock, .. } = self.terms;
        let mut record = Record::new(size);
        record.set_rules(rules);
        if rules.handicap > 0 {
            let stones = size.handicap_points(rules.handicap)?;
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

    /// The match as a record. `node_for` may supply a node for each entry that is not a move.
    pub fn record(&self, node_for: impl Fn(Entry) -> Option<Node>) -> Option<Record> {
        let (mut record, mut moves) = (self.root_record()?, self.moves());
        let nodes = self.entries.iter().filter_map(|&entry| {
            let Entry::Move { .. } = entry else { return node_for(entry) };
            let (color, played, clock) = moves.next()?;
            let mut node = Node::with_move(color, played);
            if let Some(clock) = clock {
                node.set_clock(color, clock);
            }
            Some(node)
        });
        nodes.fold(Record::ROOT, |at, node| record.add(at, node));
        Some(record)
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = (Color, Move, Option<Clock>)> {
        let first = if self.terms.rules.handicap > 0 { Color::White } else { Color::Black };
        let moves = self.entries.iter().filter_map(|entry| match *entry {
            Entry::Move { point, clock } => Some((point.into(), clock)),
            Entry::Count | Entry::Dispute => None,
        });
        moves
            .zip([first, !first].into_iter().cycle())
            .map(|((played, clock), color)| (color, played, clock))
    }
}
