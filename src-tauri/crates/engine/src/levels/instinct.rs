//! A player who knows a good move when they see one, and overlooks most of them.
//!
//! Like a beginner, it looks mostly around the last stone, hardly at the bare edge, and nearly
//! always at an atari, which then seems more urgent than it is.

use std::sync::Arc;

use dipan_net::Symmetry;
use dipan_rules::{Point, Position};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Cancel, Decision, Evaluator, Failure, Player, komi, passing, shape};

/// How many looks a point gets, where an ordinary one gets one.
const LOOKS_NEAR_LAST_STONE: f64 = 3.0;
const LOOKS_AT_BARE_EDGE: f64 = 0.1;
/// The least chances of seeing how to get out of an atari, and of seeing a capture.
const SEES_RESCUE: f64 = 0.85;
const SEES_CAPTURE: f64 = 0.5;
/// A move twice as likely is chosen 2³ times as often, which still varies the openings.
const DECISIVENESS: i32 = 3;

pub(super) struct Instinct {
    evaluator: Arc<dyn Evaluator>,
    sight: f64,
    random: Pcg64Mcg,
}

impl Instinct {
    pub(super) fn new(evaluator: Arc<dyn Evaluator>, sight: f64, seed: u64) -> Instinct {
        Instinct { evaluator, sight, random: Pcg64Mcg::seed_from_u64(seed) }
    }

    /// The chance of noticing the move, and how much better than it is it then looks.
    fn attention(&self, position: &Position, point: Point) -> (f64, f64) {
        let (board, me) = (position.board(), position.to_move());
        let last = position.last_move().and_then(|(_, played)| played.point());
        let is_near =
            |other: Point| point.x().abs_diff(other.x()) + point.y().abs_diff(other.y()) <= 2;
        let looks = if board.size().is_edge(point) && board.chains_around(point).next().is_none() {
            LOOKS_AT_BARE_EDGE
        } else if last.is_some_and(is_near) {
            LOOKS_NEAR_LAST_STONE
        } else {
            1.0
        };
        let usual = 1.0 - (1.0 - self.sight).powf(looks);
        if shape::is_rescue(board, me, point) {
            (usual.max(SEES_RESCUE), self.sight.powi(-2))
        } else if board.captures(me, point).next().is_some() {
            (usual.max(SEES_CAPTURE), self.sight.powi(-2))
        } else {
            (usual, 1.0)
        }
    }
}

impl Player for Instinct {
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        let position = &komi::with_clamped_komi(position);
        let evaluation =
            self.evaluator.evaluate(position, Symmetry::from_bits(self.random.random()));
        let useful = passing::useful_moves(&*self.evaluator, position, &evaluation).moves;
        cancel.check()?;
        let moves: Vec<_> = useful.iter().map(|at| (at, self.attention(position, at))).collect();
        let mut noticed = Vec::new();
        while noticed.is_empty() && !moves.is_empty() {
            noticed
                .extend(moves.iter().filter(|(_, (chance, _))| self.random.random_bool(*chance)));
        }
        let appeal = |&&(at, (_, allure)): &&(Point, (f64, f64))| {
            (f64::from(evaluation.policy[at]) * allure).max(1e-30).powi(DECISIVENESS)
        };
        let chosen = noticed.choose_weighted(&mut self.random, appeal).ok();
        Ok(Decision::place_or_pass(chosen.map(|&&(point, _)| point)))
    }
}
