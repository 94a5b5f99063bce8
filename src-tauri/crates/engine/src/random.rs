use dipan_rules::Position;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use crate::{Cancel, Decision, EngineFailure, Player, shape};

/// The baseline for matches, which plays any legal move outside its own eyes.
pub struct RandomPlayer(Pcg64Mcg);

impl RandomPlayer {
    pub fn new(seed: u64) -> RandomPlayer {
        RandomPlayer(Pcg64Mcg::seed_from_u64(seed))
    }
}

impl Player for RandomPlayer {
    fn choose(&mut self, position: &Position, _: &Cancel) -> Result<Decision, EngineFailure> {
        let moves =
            position.size().points().filter(|&point| shape::is_legal_non_eye_move(position, point));
        Ok(Decision::place_or_pass(moves.choose(&mut self.0)))
    }
}
