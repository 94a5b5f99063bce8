//! A player that draws its moves at random from those that people of one rank would play.

use std::sync::Arc;

use dipan_net::{HumanModel, Symmetry};
use dipan_rules::{Point, Position, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::rated_moves::{RatedMove, evaluate_after_each_move, rated_moves};
use super::style::Style;
use crate::{Cancel, Decision, EngineFailure, Evaluator, Player, komi};

/// A move needs this share of the likeliest move's probability, since the model's tail is mostly
/// noise.
const MIN_PRIOR_SHARE: f32 = 0.005;
/// A move more than this many steps from the last stone counts as playing elsewhere.
const TENUKI_DISTANCE: usize = 4;
/// A player that looks ahead compares this many moves.
const MOST_MOVES_COMPARED: usize = 4;

pub(crate) struct HumanLikePlayer {
    evaluator: Arc<dyn Evaluator>,
    human: &'static HumanModel,
    style_on: Box<dyn Fn(Size) -> Style + Send>,
    random: Pcg64Mcg,
}

impl HumanLikePlayer {
    pub(crate) fn new(
        evaluator: Arc<dyn Evaluator>,
        human: &'static HumanModel,
        style_on: impl Fn(Size) -> Style + Send + 'static,
        seed: u64,
    ) -> HumanLikePlayer {
        HumanLikePlayer {
            evaluator,
            human,
            style_on: Box::new(style_on),
            random: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    /// Returns the plausible moves, best first. Each score is a log weight plus Gumbel noise, so
    /// taking the highest is a weighted draw, even after more terms are added.
    fn noisy_move_scores(&mut self, position: &Position, symmetry: Symmetry) -> Vec<(Point, f32)> {
        let Style { kyu, human_exponent, network_exponent, tenuki_bonus, .. } =
            (self.style_on)(position.size());
        let rated_moves = rated_moves(&*self.evaluator, self.human, position, kyu, symmetry);
        let likeliest =
            rated_moves.iter().map(|choice| choice.human_log_prior).fold(f32::MIN, f32::max);
        let plausible = rated_moves
            .iter()
            .filter(|choice| choice.human_log_prior >= likeliest + MIN_PRIOR_SHARE.ln());
        let last = position.last_move().and_then(|(_, played)| played.point());
        let move_score =
            |&RatedMove { point, human_log_prior, network_log_prior, .. }: &RatedMove| {
                let is_far = |at: Point| at.manhattan_distance(point) > TENUKI_DISTANCE;
                let bonus = if last.is_some_and(is_far) { tenuki_bonus } else { 0.0 };
                let noise = -(-self.random.random_range(f32::MIN_POSITIVE..1.0).ln()).ln();
                (
                    point,
                    human_exponent * human_log_prior
                        + network_exponent * network_log_prior
                        + bonus
                        + noise,
                )
            };
        let mut move_scores: Vec<_> = plausible.map(move_score).collect();
        move_scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        move_scores
    }
}

impl Player for HumanLikePlayer {
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, EngineFailure> {
        let position = &komi::with_clamped_komi(position);
        let symmetry = Symmetry::from_bits(self.random.random());
        let mut move_scores = self.noisy_move_scores(position, symmetry);
        cancel.check()?;
        let lead_weight = (self.style_on)(position.size()).lead_weight_on(position.size());
        if lead_weight != 0.0 && move_scores.len() > 1 {
            move_scores.truncate(MOST_MOVES_COMPARED);
            let points = move_scores.iter().map(|&(point, _)| point);
            let evaluations =
                evaluate_after_each_move(&*self.evaluator, position, points, symmetry);
            for ((_, move_score), evaluation) in move_scores.iter_mut().zip(evaluations) {
                *move_score += lead_weight * position.to_move().sign() * evaluation.black_lead;
            }
        }
        let chosen = move_scores.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        Ok(Decision::place_or_pass(chosen.map(|(point, _)| point)))
    }
}
