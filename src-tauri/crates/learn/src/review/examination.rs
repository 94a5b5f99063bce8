//! The searches that judge one move.
//!
//! A search of the position before the move finds the better move. Searches after each of the two
//! moves give their continuations. Those positions have the same side to move, so most of a
//! network's bias cancels out. A short search at the end of each continuation confirms its result.

use dipan_engine::{Analyst, Cancel, EngineFailure, PositionAnalysis};
use dipan_rules::{Move, Point, Position};

use super::continuation::{Continuation, position_after};
use super::diagnosis::{Comparison, ladder_chase};

/// The search at the end of a continuation gets this many times fewer visits than the others.
const CONTINUATION_END_VISITS_DIVISOR: u32 = 8;
/// A continuation is cut to this many moves, since the later ones have had few visits.
const MOST_CONTINUATION_MOVES: usize = 7;
/// A continuation ends before a move that is more steps than this from all its earlier moves.
const LOCAL_DISTANCE: usize = 4;
/// A move counts as good as the best one if it loses fewer points than this.
pub(super) const AS_GOOD_WITHIN_POINTS: f32 = 1.5;
/// The value of a move with fewer visits than this is not trusted.
const FEWEST_TRUSTED_VISITS: u32 = 5;

/// A position that a review needs to have analysed.
#[derive(Clone)]
pub struct AnalysisRequest {
    pub(super) position: Position,
    pub(super) visits: u32,
}

impl AnalysisRequest {
    pub fn ask(
        &self,
        analyst: &mut dyn Analyst,
        cancel: &Cancel,
    ) -> Result<PositionAnalysis, EngineFailure> {
        analyst.analyse(&self.position, self.visits, cancel)
    }
}

/// Compares one move with the best one, by asking up to five questions in turn.
#[derive(Clone)]
pub(super) struct Examination {
    pub(super) before: Position,
    pub(super) played: Move,
    visits: u32,
    /// The answers so far: for the position before the move, for the start and the end of the best
    /// move's continuation, and then for the start and the end of the played move's.
    opinions: Vec<PositionAnalysis>,
}

/// How a move compares with a better one, once its examination is complete.
#[derive(Clone)]
pub(super) struct ExaminationResult {
    /// The points lost, measured against the position before the move or after the better move,
    /// whichever gives less.
    pub(super) loss: f32,
    /// The points lost, measured between the ends of the two continuations.
    pub(super) loss_at_end: f32,
    /// Other moves that are about as good as the better one.
    pub(super) also_good: Vec<Point>,
    pub(super) better: Continuation,
    pub(super) worse: Continuation,
}

impl Examination {
    pub(super) fn new(before: Position, played: Move, visits: u32) -> Examination {
        Examination { before, played, visits, opinions: Vec::new() }
    }

    /// Gives the next position to analyse, or `None` once the examination is complete.
    pub(super) fn question(&self) -> Option<AnalysisRequest> {
        let (moves, visits) = match self.opinions.len() {
            0 => (Vec::new(), self.visits),
            _ if self.best() == self.played => return None,
            1 => (vec![self.best()], self.visits),
            2 => (self.moves_of_better_line(), self.visits / CONTINUATION_END_VISITS_DIVISOR),
            3 => (vec![self.played], self.visits),
            4 => (self.moves_of_played_line(), self.visits / CONTINUATION_END_VISITS_DIVISOR),
            _ => return None,
        };
        Some(AnalysisRequest { position: position_after(&self.before, &moves), visits })
    }

    pub(super) fn answer(&mut self, opinion: PositionAnalysis) {
        self.opinions.push(opinion);
    }

    pub(super) fn best(&self) -> Move {
        self.opinions.first().map_or(Move::Pass, best_move)
    }

    /// Gives the result, or `None` if the move was the best one or questions remain.
    pub(super) fn verdict(&self) -> Option<ExaminationResult> {
        let [before, better, better_end, worse, worse_end] = self.opinions.as_slice() else {
            return None;
        };
        let mover_lead = |black_lead: f32| self.before.to_move().sign() * black_lead;
        let continuation = |moves, opinions: [&PositionAnalysis; 2]| {
            let black_ownership = opinions.map(|opinion| opinion.black_ownership.clone());
            Continuation::new(&self.before, moves, black_ownership)
        };
        let best_lead = before.suggestions.first().map_or(0.0, |best| mover_lead(best.black_lead));
        let also_good = before.suggestions.iter().skip(1).filter(|other| {
            other.visits >= FEWEST_TRUSTED_VISITS
                && best_lead - mover_lead(other.black_lead) < AS_GOOD_WITHIN_POINTS
                && other.played != self.played
        });
        let possible_lead = mover_lead(before.black_lead).min(mover_lead(better.black_lead));
        Some(ExaminationResult {
            loss: (possible_lead - mover_lead(worse.black_lead)).max(0.0),
            loss_at_end: mover_lead(better_end.black_lead) - mover_lead(worse_end.black_lead),
            also_good: also_good.filter_map(|other| other.played.point()).collect(),
            better: continuation(self.moves_of_better_line(), [better, better_end]),
            worse: continuation(self.moves_of_played_line(), [worse, worse_end]),
        })
    }

    fn moves_of_better_line(&self) -> Vec<Move> {
        local_sequence(self.best(), &self.opinions[1])
    }

    /// A search gives up a chain in a ladder at once, but a beginner needs to see the whole chase.
    fn moves_of_played_line(&self) -> Vec<Move> {
        let opinion = &self.opinions[3];
        let is_lost =
            |&stone: &Point| self.before.to_move().sign() * opinion.black_ownership[stone] < 0.0;
        let lost_stone = self.played.point().filter(is_lost);
        let chase = lost_stone.and_then(|stone| ladder_chase(&self.before, stone));
        chase.unwrap_or_else(|| local_sequence(self.played, opinion))
    }
}

impl ExaminationResult {
    pub(super) fn comparison<'a>(&'a self, before: &'a Position) -> Comparison<'a> {
        Comparison { before, better: &self.better, worse: &self.worse, loss: self.loss }
    }
}

/// Lists `first`, the reply, and the moves that are expected to follow until play moves elsewhere.
fn local_sequence(first: Move, opinion: &PositionAnalysis) -> Vec<Move> {
    let expected = opinion.suggestions.iter().take(1).flat_map(|reply| &reply.variation);
    let mut moves = vec![first];
    for point in expected.map_while(|played| played.point()).take(MOST_CONTINUATION_MOVES - 1) {
        let mut earlier = moves.iter().filter_map(|played| played.point());
        if moves.len() > 1
            && !earlier.any(|stone| stone.manhattan_distance(point) <= LOCAL_DISTANCE)
        {
            break;
        }
        moves.push(Move::Place(point));
    }
    moves
}

pub(super) fn best_move(opinion: &PositionAnalysis) -> Move {
    opinion.suggestions.first().map_or(Move::Pass, |best| best.played)
}
