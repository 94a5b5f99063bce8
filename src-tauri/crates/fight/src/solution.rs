//! Solves a position for the side to move.

use dipan_net::Network;
use dipan_rules::{Color, Grid, Move, Point, Position};

use crate::budget::Budget;
use crate::fate::{Certainty, Fate};
use crate::inquiry::{Inquiry, STEP};
use crate::intuition::Intuition;
use crate::line::{line, stubborn_moves};
use crate::reader::Terms;
use crate::rooms::Rooms;
use crate::search::Ending;
use crate::stake::Stake;

/// By these shares of the budget, each step must be done.
const SHARE_FOR_FATES: f64 = 0.85;
const SHARE_FOR_SEKI: f64 = 0.9;
const SHARE_FOR_OTHER_MOVES: f64 = 0.98;
/// This share of any stake is taken to hang on a move that has not been found yet.
const HIDDEN_GAIN: f32 = 0.15;
/// A move's score is multiplied by the network's prior to this power, so that the more natural
/// move wins among those that gain about as much.
const WEIGHT_OF_INTUITION: f32 = 0.1;
/// Two moves are as good for a fight if their estimates differ by no more than this.
const AS_GOOD: f32 = 0.3;
/// What follows a pass gets this share of the effort, since it only tells whether a fight matters.
const WEIGHT_OF_A_PASS: f32 = 0.3;

/// Which stones a solution is to be about.
#[derive(Clone, Debug)]
pub enum Subject {
    /// The solver finds the fight in which a move gains the most.
    Unknown,
    /// The solver finds the fight in which this move gains the most.
    SolvedBy(Move),
    GroupAt(Point),
    Stake(Stake),
}

#[derive(Clone, Debug)]
pub struct Solution {
    pub stake: Stake,
    /// What becomes of the stones after best play, if that is known.
    pub fate: Option<(Fate, Certainty)>,
    /// What becomes of them if the side to move plays elsewhere.
    pub fate_after_pass: Option<(Fate, Certainty)>,
    /// The moves that get the fate, the best first. Where none is proved to, it is one guess, and
    /// where all lose, the most stubborn. There is none once the board shows the ending.
    pub right: Vec<Move>,
    /// The moves of both sides, starting with the first right one. Where all lose, it starts with
    /// the strongest threat, and is empty if there is none.
    pub line: Vec<Move>,
    /// How the fight has ended, if the board shows that already.
    pub ending: Option<Ending>,
}

impl Solution {
    /// Returns `None` if there are no such stones, or their fight spreads too far to be read.
    pub fn of(
        network: &Network,
        position: &Position,
        subject: Subject,
        mut budget: Budget,
    ) -> Option<Solution> {
        let (board, mover) = (position.board(), position.to_move());
        let intuition = Intuition::of(network, board);
        let rooms = Rooms::of(board, &intuition);
        let known_move = if let Subject::SolvedBy(played) = subject { Some(played) } else { None };
        let stakes = match subject {
            Subject::Unknown | Subject::SolvedBy(_) => Stake::all(&rooms),
            Subject::GroupAt(stone) => vec![Stake::of_stone(&rooms, stone)?],
            Subject::Stake(stake) => vec![stake.left_on(board)?],
        };
        let mut inquiries: Vec<_> =
            stakes.into_iter().filter_map(|stake| Inquiry::new(&rooms, stake, mover)).collect();
        inquiries.iter_mut().for_each(|inquiry| inquiry.readings[!mover].weight = WEIGHT_OF_A_PASS);

        read_by_importance(&mut inquiries, &mut budget);

        let gains: Vec<_> = inquiries.iter().map(|inquiry| gains(inquiry, mover)).collect();
        let mut scores = Grid::filled(0.0);
        for point in board.size().points().filter(|&point| board.is_empty(point)) {
            let gain: f32 = gains.iter().map(|gains| gains[point]).sum();
            let liking =
                (intuition.prior(mover, Move::Place(point)) + 1e-3).powf(WEIGHT_OF_INTUITION);
            scores[point] = liking * gain;
        }
        let best =
            board.size().points().max_by(|&one, &other| scores[one].total_cmp(&scores[other]));
        let key_point = known_move.map_or(best, Move::point);
        // If the move gains nothing anywhere, the largest stake is chosen.
        let relevance = |(inquiry, gains): &(Inquiry, Grid<f32>)| {
            key_point.map_or(0.0, |point| gains[point]) + inquiry.stake.worth / 1000.0
        };
        let fights = inquiries.into_iter().zip(gains);
        let (inquiry, _) =
            fights.max_by(|one, other| relevance(one).total_cmp(&relevance(other)))?;
        Some(Solution::of_inquiry(
            inquiry,
            position,
            |played| played.point().map_or(0.0, |point| scores[point]),
            budget,
        ))
    }

    fn of_inquiry(
        mut inquiry: Inquiry,
        position: &Position,
        score: impl Fn(Move) -> f32,
        mut budget: Budget,
    ) -> Solution {
        let mover = position.to_move();
        let has_eyes = inquiry.tell_seki(mover, &mut budget, SHARE_FOR_SEKI);
        let (fate, start) = (inquiry.fate(mover), inquiry.readings[mover].situation.clone());
        let is_defender = mover == inquiry.stake.defender;
        let is_proved = inquiry.is_proved(mover);
        let expected = fate.map_or(Fate::nearest_to(inquiry.survival(mover)), |(fate, _)| fate);
        let is_hopeless =
            fate.is_some() && expected == if is_defender { Fate::Dies } else { Fate::Lives };

        let mut right = Vec::new();
        if is_proved && !is_hopeless {
            let least = if expected == Fate::Lives && !has_eyes { Fate::Seki } else { expected };
            let terms = Terms::AtLeast(if is_defender { least } else { expected.next_better() });
            right = winning_moves(&mut inquiry, mover, terms, &mut budget);
            right.retain(|&played| inquiry.confirms(mover, played, &mut budget));
        }
        let guesses = inquiry.estimator.estimated_moves(&start, Terms::OpenKo);
        let mut reader =
            if is_proved { inquiry.prover_for_lines() } else { inquiry.fresh_reader() };
        let is_legal =
            |played: &Move| played.point().is_none_or(|point| position.check(mover, point).is_ok());
        right.retain(is_legal);
        right.sort_by(|&one, &other| score(other).total_cmp(&score(one)));
        if right.is_empty() && is_hopeless {
            right.extend(
                stubborn_moves(reader.as_mut(), &start, expected).into_iter().find(is_legal),
            );
        } else if right.is_empty() {
            // The guess must get the fate that is told, however much another move gains elsewhere.
            let best =
                guesses.iter().find(|edge| is_legal(&edge.played)).filter(|_| fate.is_some());
            let least = best.map_or(f32::MIN, |edge| edge.cautious_value() - AS_GOOD);
            let guesses = guesses.iter().rev().filter(|edge| edge.cautious_value() >= least);
            let guesses = guesses.map(|edge| edge.played).filter(is_legal);
            right.extend(guesses.max_by(|&one, &other| score(one).total_cmp(&score(other))));
        }
        let moves = match right
            .first()
            .filter(|_| !is_hopeless)
            .and_then(|&first| Some((first, start.after(first)?)))
        {
            Some((first, next)) => [vec![first], line(reader.as_mut(), &next, expected)].concat(),
            None => line(reader.as_mut(), &start, expected),
        };
        Solution {
            fate,
            fate_after_pass: inquiry.fate(!mover),
            right,
            line: moves,
            ending: reader.ending(&start),
            stake: inquiry.stake,
        }
    }
}

/// Shares the budget among the fights by what may be gained in each. A fight is dropped once a
/// gain is proved that is larger than its whole stake.
fn read_by_importance(inquiries: &mut [Inquiry], budget: &mut Budget) {
    for rounds_left in (0..20).rev() {
        let proved =
            inquiries.iter().filter(|inquiry| inquiry.is_done()).map(gain).fold(0.0, f32::max);
        let urgency = |inquiry: &Inquiry| match inquiry.stake.worth {
            worth if worth < proved => 0.0,
            worth => (HIDDEN_GAIN * worth + gain(inquiry)).powi(2),
        };
        Inquiry::pursue(inquiries, budget, SHARE_FOR_FATES * 0.7_f64.powi(rounds_left), urgency);
    }
}

/// The points that hang on who plays first.
fn gain(inquiry: &Inquiry) -> f32 {
    let defender = inquiry.stake.defender;
    inquiry.stake.worth * (inquiry.survival(defender) - inquiry.survival(!defender)).max(0.0) / 2.0
}

/// The points that each move gains over a pass.
fn gains(inquiry: &Inquiry, mover: Color) -> Grid<f32> {
    let after_pass = if mover == inquiry.stake.defender {
        inquiry.survival(!mover)
    } else {
        -inquiry.survival(!mover)
    };
    let mut gains = Grid::filled(0.0);
    for (played, value) in inquiry.values(mover) {
        if let Move::Place(point) = played {
            gains[point] = inquiry.stake.worth * (value - after_pass).max(0.0) / 2.0;
        }
    }
    gains
}

/// Proves as many of the side's first moves right as the budget allows.
fn winning_moves(
    inquiry: &mut Inquiry,
    mover: Color,
    terms: Terms,
    budget: &mut Budget,
) -> Vec<Move> {
    let (start, prover) = (&inquiry.readings[mover].situation, &mut inquiry.prover);
    let limit = 4 * prover.nodes() + 100 * u64::from(STEP);
    let mut moves = prover.proved_moves(start, terms);
    while moves.iter().any(|edge| edge.wins.is_none())
        && prover.nodes() < limit
        && budget.is_within(SHARE_FOR_OTHER_MOVES)
    {
        let before = prover.nodes();
        for edge in moves.iter_mut().filter(|edge| edge.wins.is_none()) {
            let nodes = (STEP as f32 * (0.2 + 3.0 * edge.prior)) as u64;
            edge.wins = match start.after(edge.played) {
                Some(next) => prover.prove(&next, terms, nodes).map(|opponent_wins| !opponent_wins),
                None => Some(false),
            };
        }
        budget.spend(prover.nodes() - before);
    }
    moves.into_iter().filter(|edge| edge.wins == Some(true)).map(|edge| edge.played).collect()
}
