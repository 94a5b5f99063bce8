//! Measures what makes a problem hard. It needs no tree of answers, so the same measure can be
//! taken of other people's problems, whose grades are known.

use dipan_fight::Width;
use dipan_learn::{FightResult, FightTask, MarkedFight};
use dipan_net::Symmetry;
use dipan_rules::{Move, Point, Position};
use dipan_testdata::FIXED_NETWORKS;

const MOST_POSITIONS: u64 = 600_000;
const KYU_OF_THE_MODEL: f32 = 10.0;
/// A pupil knows where the problem is, so only the points this near to its answer compete.
const NEAR_LINES: usize = 2;
/// No move is taken to be less likely than this.
const LEAST_CHANCE: f32 = 0.01;

pub(crate) const TRAIT_COUNT: usize = 3;

/// Each figure is a logarithm, and is larger for a harder problem: how unlikely a person is to play
/// the first move, how many positions the solver reads, and how many stones there are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traits(pub(crate) [f32; TRAIT_COUNT]);

impl Traits {
    pub(crate) fn of(position: &Position, right: &[Move], positions_read: u64) -> Traits {
        Traits([
            -(chance(position, right) + LEAST_CHANCE).ln(),
            (positions_read as f32).ln_1p(),
            (position.board().stones().count() as f32).ln(),
        ])
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.0[1] < (MOST_POSITIONS as f32).ln()
    }

    pub(crate) fn score(&self, weights: &[f32; TRAIT_COUNT]) -> f32 {
        self.0.iter().zip(weights).map(|(figure, weight)| figure * weight).sum()
    }
}

/// Counts the positions that the solver reads to find that a pass loses and some move does not,
/// and then that the right move works. If it cannot, that counts as its whole budget.
pub(crate) fn positions_to_solve(
    position: &Position,
    task: FightTask,
    marked: &[Point],
    right: Move,
) -> u64 {
    let read = |mut fight: MarkedFight| {
        let is_solved = fight.result_after(&[])? > FightResult::Lost
            && fight.result_after(&[right])? > fight.result_after(&[Move::Pass])?;
        is_solved.then(|| fight.positions_read())
    };
    let fight = MarkedFight::new(position, task, marked, Width::Narrow, MOST_POSITIONS);
    fight.and_then(read).unwrap_or(MOST_POSITIONS)
}

/// Gives the chance that the model of people plays a right first move.
pub(super) fn chance(position: &Position, right: &[Move]) -> f32 {
    let policy = FIXED_NETWORKS.human.policy(position, KYU_OF_THE_MODEL, Symmetry::default());
    let keys = || right.iter().filter_map(|played| played.point());
    let is_near = |&at: &Point| keys().any(|key| key.chebyshev_distance(at) <= NEAR_LINES);
    let near: f32 = position.size().points().filter(is_near).map(|at| policy[at]).sum();
    keys().map(|at| policy[at]).sum::<f32>() / near.max(f32::MIN_POSITIVE)
}
