//! A review in the making. It asks one question at a time, so it can be paused or dropped anywhere.
//!
//! First every position gets a short search. The moves that look costliest then get long ones: of the
//! position before, to find the better move, and of the positions after both moves. Those two have
//! the same side to move, so most of a network's bias cancels between them.

use dipan_engine::{Analyst, Cancel, Failure, Opinion};
use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Move, Position};

use super::{Mistake, Review, ReviewedMove, fingerprint};

const QUICK_VISITS: u32 = 48;
const DEEP_VISITS: u32 = 300;
/// For each side: the mistakes that are shown, and the most moves that get long searches.
const SHOWN: usize = 3;
const MOST_EXAMINED: usize = 10;
/// A smaller loss is within the search's noise.
const NOTABLE_LOSS: f32 = 2.0;

#[derive(Clone)]
pub struct Question {
    position: Position,
    visits: u32,
}

impl Question {
    pub fn ask(&self, analyst: &mut dyn Analyst, cancel: &Cancel) -> Result<Opinion, Failure> {
        analyst.analyse(&self.position, self.visits, cancel)
    }
}

pub struct Reviewer {
    record: Record,
    /// The nodes of the moves.
    nodes: Vec<NodeId>,
    /// For the position before each move and after the last: the lead, and the best move.
    quick: Vec<(f32, Move)>,
    /// The move under examination, and the opinions on it so far.
    examining: Option<(usize, Vec<Opinion>)>,
    examined: Vec<Mistake>,
}

impl Reviewer {
    /// Reviews the line that ends at `end`.
    pub fn new(record: &Record, end: NodeId) -> Reviewer {
        let mut line = Record::new(record.size());
        line[Record::ROOT] = record[Record::ROOT].clone();
        let path = record.path_to(end).into_iter().skip(1);
        path.fold(Record::ROOT, |at, id| line.add(at, record[id].clone()));
        let nodes = line.main_line().filter(|&id| line[id].played().is_some()).collect();
        Reviewer { record: line, nodes, quick: Vec::new(), examining: None, examined: Vec::new() }
    }

    /// From 0 to 1, by the visits that it may take at most.
    pub fn progress(&self) -> f32 {
        let deep = self.examining.as_ref().map_or(0, |(_, opinions)| opinions.len())
            + 3 * self.examined.len();
        let visits = |quick: usize, deep: usize| {
            quick as f32 * QUICK_VISITS as f32 + deep as f32 * DEEP_VISITS as f32
        };
        visits(self.quick.len(), deep)
            / visits(self.nodes.len() + 1, 3 * self.nodes.len().min(2 * MOST_EXAMINED))
    }

    /// `None` once the review is complete.
    pub fn question(&self) -> Option<Question> {
        if let Some((index, opinions)) = &self.examining {
            let position = examined_position(&self.before(*index), self.played(*index).1, opinions);
            return Some(Question { position, visits: DEEP_VISITS });
        }
        let position = match self.quick.len() {
            index if index < self.nodes.len() => self.before(index),
            index if index == self.nodes.len() => self.record.position_at(*self.nodes.last()?),
            _ => return None,
        };
        Some(Question { position, visits: QUICK_VISITS })
    }

    pub fn answer(&mut self, opinion: Opinion) {
        match self.examining.take() {
            None => self.quick.push((opinion.black_lead, best_move(&opinion))),
            Some((index, mut opinions)) => {
                opinions.push(opinion);
                let played = self.played(index).1;
                if !is_examined(played, &opinions) {
                    self.examining = Some((index, opinions));
                    return;
                }
                self.examined.push(Mistake::new(index + 1, &self.before(index), played, &opinions));
            }
        }
        if self.quick.len() > self.nodes.len() {
            self.examining =
                Color::BOTH.into_iter().find_map(|it| self.suspect(it)).map(|it| (it, Vec::new()));
        }
    }

    pub fn finish(self) -> Review {
        let moves =
            (0..self.quick.len().saturating_sub(1)).map(|index| self.reviewed(index)).collect();
        let fingerprint =
            fingerprint(&self.record, self.nodes.last().copied().unwrap_or(Record::ROOT));
        let mut examined = self.examined;
        examined.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let worst = |color| {
            examined
                .iter()
                .filter(move |it| it.color == color && it.loss >= NOTABLE_LOSS)
                .take(SHOWN)
        };
        let mut mistakes: Vec<_> = Color::BOTH.into_iter().flat_map(worst).cloned().collect();
        mistakes.sort_by_key(|it| it.number);
        Review { moves, mistakes, fingerprint }
    }

    /// The side's costliest move that has had only a short search, if it could be among those shown.
    fn suspect(&self, color: Color) -> Option<usize> {
        let known: Vec<_> = self.examined.iter().filter(|it| it.color == color).collect();
        let is_new = |index: &usize| {
            self.played(*index).0 == color && known.iter().all(|it| it.number != index + 1)
        };
        let losses =
            (0..self.nodes.len()).filter(is_new).map(|index| (index, self.reviewed(index).loss));
        let (index, loss) = losses.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let worse = known.iter().filter(|it| it.loss > 2.0 * loss).count();
        (loss >= NOTABLE_LOSS && worse < SHOWN && known.len() < MOST_EXAMINED).then_some(index)
    }

    fn reviewed(&self, index: usize) -> ReviewedMove {
        let ((color, played), (lead_before, best)) = (self.played(index), self.quick[index]);
        let black_lead = self.quick[index + 1].0;
        let quick_loss =
            if played == best { 0.0 } else { color.sign() * (lead_before - black_lead) };
        let examined = self.examined.iter().find(|it| it.number == index + 1);
        let (loss, best) = examined.map_or((quick_loss, best.point()), |it| (it.loss, it.best()));
        ReviewedMove {
            color,
            point: played.point(),
            black_lead: tenths(black_lead),
            loss: tenths(loss.max(0.0)),
            best,
        }
    }

    fn played(&self, index: usize) -> (Color, Move) {
        self.record[self.nodes[index]].played().unwrap_or((Color::Black, Move::Pass))
    }

    fn before(&self, index: usize) -> Position {
        let id = self.nodes[index];
        let mut position = self.record.position_at(self.record.parent(id).unwrap_or(Record::ROOT));
        self.record.apply_setup(id, &mut position);
        position.set_to_move(self.played(index).0);
        position
    }
}

/// What one move costs, measured as a review measures it but with shorter searches.
pub fn points_lost(
    analyst: &mut dyn Analyst,
    before: &Position,
    played: Move,
    cancel: &Cancel,
) -> Result<f32, Failure> {
    let mut opinions = Vec::new();
    while !is_examined(played, &opinions) {
        opinions.push(analyst.analyse(
            &examined_position(before, played, &opinions),
            DEEP_VISITS / 2,
            cancel,
        )?);
    }
    Ok(Mistake::new(0, before, played, &opinions).loss)
}

/// The position before the move, then the one after the best move, then the one after the move.
fn examined_position(before: &Position, played: Move, opinions: &[Opinion]) -> Position {
    let mut position = before.clone();
    match opinions {
        [] => {}
        [first] => position.play_as_recorded(before.to_move(), best_move(first)),
        _ => position.play_as_recorded(before.to_move(), played),
    }
    position
}

fn is_examined(played: Move, opinions: &[Opinion]) -> bool {
    opinions.len() == 3 || opinions.first().is_some_and(|it| best_move(it) == played)
}

fn best_move(opinion: &Opinion) -> Move {
    opinion.suggestions.first().map_or(Move::Pass, |it| it.played)
}

pub(super) fn tenths(points: f32) -> f32 {
    (points * 10.0).round() / 10.0
}
