//! A player who draws a move from those that people of a rank would play.

use std::sync::Arc;

use dipan_net::Symmetry;
use dipan_rules::{Point, Position};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Style;
use super::choices::{Choice, choices, look_ahead};
use crate::{Cancel, Decision, Evaluator, Failure, Player, komi};

/// The model's tail is its own doubt more than anyone's play, so a move needs this share of the
/// likeliest one's chance.
const LEAST_SHARE: f32 = 0.005;
/// In steps along the lines from the last stone.
const NEAR: usize = 4;
/// How many moves a player who looks ahead compares.
const COMPARED: usize = 4;

pub(crate) struct Imitator {
    evaluator: Arc<dyn Evaluator>,
    style: Style,
    random: Pcg64Mcg,
}

impl Imitator {
    pub(crate) fn new(evaluator: Arc<dyn Evaluator>, style: Style, seed: u64) -> Imitator {
        Imitator { evaluator, style, random: Pcg64Mcg::seed_from_u64(seed) }
    }

    /// The moves that come to mind, best first. Each has the logarithm of its weight plus Gumbel
    /// noise, so the highest is a draw by weight, and stays one when more is added.
    fn appeals(&mut self, position: &Position, symmetry: Symmetry) -> Vec<(Point, f32)> {
        let Style { kyu, sharpness, advice, roaming, .. } = self.style;
        let choices = choices(&*self.evaluator, position, kyu, symmetry);
        let likeliest = choices.iter().map(|it| it.by_people).fold(f32::MIN, f32::max);
        let plausible = choices.iter().filter(|it| it.by_people >= likeliest + LEAST_SHARE.ln());
        let last = position.last_move().and_then(|(_, played)| played.point());
        let appeal = |&Choice { point, by_people, by_network, .. }: &Choice| {
            let is_far = |at: Point| at.x().abs_diff(point.x()) + at.y().abs_diff(point.y()) > NEAR;
            let bonus = if last.is_some_and(is_far) { roaming } else { 0.0 };
            let noise = -(-self.random.random_range(f32::MIN_POSITIVE..1.0).ln()).ln();
            (point, sharpness * by_people + advice * by_network + bonus + noise)
        };
        let mut appeals: Vec<_> = plausible.map(appeal).collect();
        appeals.sort_by(|a, b| b.1.total_cmp(&a.1));
        appeals
    }
}

impl Player for Imitator {
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        let position = &komi::with_clamped_komi(position);
        let symmetry = Symmetry::from_bits(self.random.random());
        let mut appeals = self.appeals(position, symmetry);
        cancel.check()?;
        let care = self.style.care_on(position.size());
        if care != 0.0 && appeals.len() > 1 {
            appeals.truncate(COMPARED);
            let points = appeals.iter().map(|&(point, _)| point);
            let outlooks = look_ahead(&*self.evaluator, position, points, symmetry);
            for ((_, appeal), outlook) in appeals.iter_mut().zip(outlooks) {
                *appeal += care * position.to_move().sign() * outlook.black_lead;
            }
        }
        let chosen = appeals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        Ok(Decision::place_or_pass(chosen.map(|(point, _)| point)))
    }
}
