//! The searches that judge one move.
//!
//! The position before it gives the better move. The positions after both moves give their lines,
//! and have the same side to move, so most of a network's bias cancels between them. A short look at
//! the end of each line tells whether what it shows is so.

use dipan_engine::{Analyst, Cancel, Failure, Opinion};
use dipan_rules::{Move, Point, Position};

use super::diagnosis::{Comparison, ladder};
use super::line::{self, Line, after, distance};
use super::{Finding, Theme};

/// The end of a line gets this share of the visits.
const SHARE_AT_END: u32 = 8;
/// A move this many steps from all the earlier ones of a line begins another topic.
const LOCAL: usize = 4;
/// For judging a single move.
const VISITS: u32 = 200;
/// Another move is as good as the best if it is within these points, and has had a fair look.
pub(super) const AS_GOOD_WITHIN: f32 = 1.5;
const FAIR_LOOK: u32 = 5;

#[derive(Clone)]
pub struct Question {
    pub(super) position: Position,
    pub(super) visits: u32,
}

impl Question {
    pub fn ask(&self, analyst: &mut dyn Analyst, cancel: &Cancel) -> Result<Opinion, Failure> {
        analyst.analyse(&self.position, self.visits, cancel)
    }
}

#[derive(Clone)]
pub(super) struct Examination {
    pub(super) before: Position,
    pub(super) played: Move,
    visits: u32,
    /// Before the move; then at the start and the end of the better line; then the same for the move.
    opinions: Vec<Opinion>,
}

/// What a move has turned out to be worth.
#[derive(Clone)]
pub(super) struct Verdict {
    /// By the more lenient of two comparisons.
    pub(super) loss: f32,
    /// Between the ends of the lines.
    pub(super) loss_at_end: f32,
    pub(super) also_good: Vec<Point>,
    pub(super) better: Line,
    pub(super) worse: Line,
}

impl Examination {
    pub(super) fn new(before: Position, played: Move, visits: u32) -> Examination {
        Examination { before, played, visits, opinions: Vec::new() }
    }

    /// Asks all of its questions.
    pub(super) fn run(
        before: &Position,
        played: Move,
        analyst: &mut dyn Analyst,
        cancel: &Cancel,
    ) -> Result<Examination, Failure> {
        let mut examination = Examination::new(before.clone(), played, VISITS);
        while let Some(question) = examination.question() {
            examination.answer(question.ask(analyst, cancel)?);
        }
        Ok(examination)
    }

    /// `None` once it has all that it needs.
    pub(super) fn question(&self) -> Option<Question> {
        let (moves, visits) = match self.opinions.len() {
            0 => (Vec::new(), self.visits),
            _ if self.best() == self.played => return None,
            1 => (vec![self.best()], self.visits),
            2 => (self.better_moves(), self.visits / SHARE_AT_END),
            3 => (vec![self.played], self.visits),
            4 => (self.worse_moves(), self.visits / SHARE_AT_END),
            _ => return None,
        };
        Some(Question { position: after(&self.before, &moves), visits })
    }

    pub(super) fn answer(&mut self, opinion: Opinion) {
        self.opinions.push(opinion);
    }

    pub(super) fn best(&self) -> Move {
        self.opinions.first().map_or(Move::Pass, best_move)
    }

    /// `None` if the move was the best.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        let [before, better, better_end, worse, worse_end] = self.opinions.as_slice() else {
            return None;
        };
        let lead = |black_lead: f32| self.before.to_move().sign() * black_lead;
        let line = |moves, opinions: [&Opinion; 2]| {
            Line::new(&self.before, moves, opinions.map(|it| it.black_ownership.clone()))
        };
        let top = before.suggestions.first().map_or(0.0, |it| lead(it.black_lead));
        let also_good = before.suggestions.iter().skip(1).filter(|it| {
            it.visits >= FAIR_LOOK
                && top - lead(it.black_lead) < AS_GOOD_WITHIN
                && it.played != self.played
        });
        let possible = lead(before.black_lead).min(lead(better.black_lead));
        Some(Verdict {
            loss: (possible - lead(worse.black_lead)).max(0.0),
            loss_at_end: lead(better_end.black_lead) - lead(worse_end.black_lead),
            also_good: also_good.filter_map(|it| it.played.point()).collect(),
            better: line(self.better_moves(), [better, better_end]),
            worse: line(self.worse_moves(), [worse, worse_end]),
        })
    }

    fn better_moves(&self) -> Vec<Move> {
        continued(self.best(), &self.opinions[1])
    }

    /// A search gives a lost chain up at once, where a beginner needs to see the ladder run out.
    fn worse_moves(&self) -> Vec<Move> {
        let opinion = &self.opinions[3];
        let is_lost =
            |&at: &Point| self.before.to_move().sign() * opinion.black_ownership[at] < 0.0;
        let chase = self.played.point().filter(is_lost).and_then(|at| ladder(&self.before, at));
        chase.unwrap_or_else(|| continued(self.played, opinion))
    }
}

impl Verdict {
    pub(super) fn comparison<'a>(&'a self, before: &'a Position) -> Comparison<'a> {
        Comparison { before, better: &self.better, worse: &self.worse, loss: self.loss }
    }
}

/// How one move compares with the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub loss: f32,
    /// The other side's answer, unless the move was the best.
    pub reply: Option<Move>,
}

impl Appraisal {
    pub fn of(
        analyst: &mut dyn Analyst,
        before: &Position,
        played: Move,
        cancel: &Cancel,
    ) -> Result<Appraisal, Failure> {
        let verdict = Examination::run(before, played, analyst, cancel)?.verdict();
        Ok(Appraisal {
            loss: verdict.as_ref().map_or(0.0, |it| tenths(it.loss)),
            reply: verdict.and_then(|it| it.worse.moves.get(1).copied()),
        })
    }

    pub fn is_as_good(&self) -> bool {
        self.loss < AS_GOOD_WITHIN
    }
}

/// What one move costs, measured as a review measures it.
pub fn points_lost(
    analyst: &mut dyn Analyst,
    before: &Position,
    played: Move,
    cancel: &Cancel,
) -> Result<f32, Failure> {
    Ok(Appraisal::of(analyst, before, played, cancel)?.loss)
}

/// What the best move of `opinion` is for: the mistake that it would be to pass instead.
pub fn purpose(
    analyst: &mut dyn Analyst,
    position: &Position,
    opinion: &Opinion,
    cancel: &Cancel,
) -> Result<Option<Finding>, Failure> {
    let mut examination = Examination::new(position.clone(), Move::Pass, VISITS);
    examination.answer(opinion.clone());
    while let Some(question) = examination.question() {
        examination.answer(question.ask(analyst, cancel)?);
    }
    let Some(verdict) = examination.verdict() else { return Ok(None) };
    let mut themes = Theme::ALL.into_iter().filter(|&it| it != Theme::PassTooSoon);
    Ok(themes.find_map(|theme| verdict.comparison(position).check(theme)))
}

/// The move and the reply, and the stones that are expected to follow until play moves elsewhere.
fn continued(first: Move, opinion: &Opinion) -> Vec<Move> {
    let expected = opinion.suggestions.first().into_iter().flat_map(|it| &it.variation);
    let mut moves = vec![first];
    for point in expected.map_while(|played| played.point()).take(line::LONGEST - 1) {
        let is_near = |played: &Move| played.point().is_some_and(|at| distance(at, point) <= LOCAL);
        if moves.len() > 1 && !moves.iter().any(is_near) {
            break;
        }
        moves.push(Move::Place(point));
    }
    moves
}

pub(super) fn best_move(opinion: &Opinion) -> Move {
    opinion.suggestions.first().map_or(Move::Pass, |it| it.played)
}

pub(super) fn tenths(points: f32) -> f32 {
    (points * 10.0).round() / 10.0
}
