use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use dipan_net::{Evaluation, Network, Symmetry};
use dipan_rules::{Position, Ruleset};
use parking_lot::Mutex;

/// About 46 MB when full.
const SLOTS: usize = 8192;

/// Judges positions for a search.
pub trait Evaluator: Send + Sync {
    fn evaluate(&self, position: &Position, symmetry: Symmetry) -> Evaluation;
}

impl Evaluator for Network {
    fn evaluate(&self, position: &Position, symmetry: Symmetry) -> Evaluation {
        Network::evaluate(self, position, symmetry)
    }
}

type Slot = Option<(u64, Arc<Evaluation>)>;

/// Remembers evaluations, so that a position reached in another order of moves costs nothing.
pub(super) struct Cache {
    evaluator: Arc<dyn Evaluator>,
    seed: u64,
    slots: Mutex<Vec<Slot>>,
}

impl Cache {
    pub(super) fn new(evaluator: Arc<dyn Evaluator>, seed: u64) -> Cache {
        Cache { evaluator, seed, slots: Mutex::new(vec![None; SLOTS]) }
    }

    pub(super) fn evaluate(&self, position: &Position) -> Arc<Evaluation> {
        let key = self.key(position);
        let slot = key as usize % SLOTS;
        if let Some((_, known)) = self.slots.lock()[slot].as_ref().filter(|it| it.0 == key) {
            return Arc::clone(known);
        }
        // A different symmetry for each position averages the network's quirks away.
        let symmetry = Symmetry::from_bits((key >> 56) as u8);
        let evaluation = Arc::new(self.evaluator.evaluate(position, symmetry));
        self.slots.lock()[slot] = Some((key, Arc::clone(&evaluation)));
        evaluation
    }

    /// Covers all that changes the score or the legal moves, and not the order of past moves.
    fn key(&self, position: &Position) -> u64 {
        let (board, rules, mover) = (position.board(), position.rules(), position.to_move());
        let mut hasher = DefaultHasher::new();
        (self.seed, board.hash(), board.size().columns(), board.size().rows()).hash(&mut hasher);
        (mover, position.passes(), rules.komi.points().to_bits(), rules.handicap).hash(&mut hasher);
        if rules.ruleset == Ruleset::Japanese {
            position.prisoners().black.wrapping_sub(position.prisoners().white).hash(&mut hasher);
        }
        let is_barred = |&point: &_| board.is_empty(point) && position.check(mover, point).is_err();
        board.size().points().filter(is_barred).for_each(|point| point.hash(&mut hasher));
        hasher.finish()
    }
}
