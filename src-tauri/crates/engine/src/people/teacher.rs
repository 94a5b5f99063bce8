//! A player who keeps the game close. Of the sound moves that a person might play, it takes the one
//! that leaves the score most even, so it gives ground only by playing small.

use std::sync::Arc;

use dipan_net::{Evaluation, HumanModel, Symmetry};
use dipan_rules::{Board, Color, LadderReader, Point, Position};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::rated_moves::{RatedMove, evaluate_after_each_move, rated_moves};
use crate::{Cancel, Decision, EngineFailure, Evaluator, Player, komi};

/// The teacher considers the moves that people of this rank would play.
const IMITATED_KYU: f32 = 3.0;
const MOST_MOVES_COMPARED: usize = 16;
/// A move gives stones away if it leaves this many more to die than the safest does, by expectation.
const MOST_EXTRA_STONES_AT_RISK: f32 = 0.75;
/// The teacher gives up this many points of evenness for a move that is e times as probable.
const POINTS_PER_LOG_PRIOR: f32 = 0.6;
/// Up to this many points are added at random, which varies the games.
const SCORE_NOISE_POINTS: f32 = 1.0;

pub(crate) struct TeachingPlayer {
    evaluator: Arc<dyn Evaluator>,
    human: &'static HumanModel,
    random: Pcg64Mcg,
}

impl TeachingPlayer {
    pub(crate) fn new(
        evaluator: Arc<dyn Evaluator>,
        human: &'static HumanModel,
        seed: u64,
    ) -> TeachingPlayer {
        TeachingPlayer { evaluator, human, random: Pcg64Mcg::seed_from_u64(seed) }
    }
}

impl Player for TeachingPlayer {
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, EngineFailure> {
        let position = &komi::with_clamped_komi(position);
        let (board, me) = (position.board(), position.to_move());
        let symmetry = Symmetry::from_bits(self.random.random());
        let mut rated_moves =
            rated_moves(&*self.evaluator, self.human, position, IMITATED_KYU, symmetry);
        rated_moves.retain(|choice| choice.is_useful);
        rated_moves.sort_by(|a, b| mean_log_prior(b).total_cmp(&mean_log_prior(a)));
        // The most natural move stays whatever it is: a throw-in or a ko may be the only way.
        let (mut ladders, first) =
            (LadderReader::default(), rated_moves.first().map(|choice| choice.point));
        rated_moves.retain(|choice| {
            Some(choice.point) == first || is_safe_move(&mut ladders, board, me, choice.point)
        });
        rated_moves.truncate(MOST_MOVES_COMPARED);
        let points = rated_moves.iter().map(|choice| choice.point);
        let evaluations = evaluate_after_each_move(&*self.evaluator, position, points, symmetry);
        cancel.check()?;

        let risk = |(choice, evaluation): (&RatedMove, _)| {
            expected_dead_stones(board, me, choice.point, evaluation)
        };
        let risks: Vec<_> = rated_moves.iter().zip(&evaluations).map(risk).collect();
        let least_risk = risks.iter().copied().fold(f32::MAX, f32::min);
        let sound = (0..rated_moves.len())
            .filter(|&index| risks[index] <= least_risk + MOST_EXTRA_STONES_AT_RISK);
        let scored = sound.map(|index| {
            let (choice, gap) = (&rated_moves[index], evaluations[index].black_lead.abs());
            let noise = self.random.random_range(0.0..SCORE_NOISE_POINTS);
            (choice.point, POINTS_PER_LOG_PRIOR * mean_log_prior(choice) - gap + noise)
        });
        Ok(Decision::place_or_pass(
            scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point),
        ))
    }
}

fn mean_log_prior(choice: &RatedMove) -> f32 {
    (choice.human_log_prior + choice.network_log_prior) / 2.0
}

fn is_safe_move(ladders: &mut LadderReader, board: &Board, color: Color, point: Point) -> bool {
    let mut after = board.clone();
    after.play(color, point).is_ok() && crate::shape::is_safe_from_ladder(ladders, &after, point)
}

/// Returns how many of `color`'s stones are expected to die, the new one included.
fn expected_dead_stones(
    board: &Board,
    color: Color,
    played: Point,
    evaluation: &Evaluation,
) -> f32 {
    let stones = board.stones().filter(|&(_, owner)| owner == color).map(|(stone, _)| stone);
    stones
        .chain([played])
        .map(|at| (1.0 - color.sign() * evaluation.black_ownership[at]) / 2.0)
        .sum()
}
