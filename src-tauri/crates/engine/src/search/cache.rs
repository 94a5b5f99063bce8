use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Position, Scoring, Size};
use parking_lot::Mutex;

use super::parameters::PARAMETERS;
use crate::Evaluator;

type Slot = Option<(u64, Arc<Evaluation>)>;

/// Remembers evaluations, so that a position reached in another order of moves costs nothing.
pub(super) struct CachedEvaluator {
    evaluator: Arc<dyn Evaluator>,
    seed: u64,
    slots: Mutex<Vec<Slot>>,
}

impl CachedEvaluator {
    pub(super) fn new(evaluator: Arc<dyn Evaluator>, seed: u64) -> CachedEvaluator {
        CachedEvaluator { evaluator, seed, slots: Mutex::new(vec![None; PARAMETERS.cache_slots]) }
    }

    pub(super) fn batch_size(&self, size: Size) -> usize {
        self.evaluator.batch_size(size).max(1)
    }

    pub(super) fn evaluate(&self, position: &Position) -> Arc<Evaluation> {
        let key = self.key(position);
        self.get(key).unwrap_or_else(|| {
            let evaluation = Arc::new(self.evaluator.evaluate(position, symmetry(key)));
            self.insert(key, Arc::clone(&evaluation));
            evaluation
        })
    }

    /// Evaluates positions, each given with its cache key, without storing the answers.
    pub(super) fn evaluate_without_storing(
        &self,
        positions: &[(&Position, u64)],
    ) -> Vec<Evaluation> {
        let shown: Vec<_> =
            positions.iter().map(|&(position, key)| (position, symmetry(key))).collect();
        self.evaluator.evaluate_many(&shown)
    }

    pub(super) fn get(&self, key: u64) -> Option<Arc<Evaluation>> {
        let slots = self.slots.lock();
        let (known, evaluation) = slots[key as usize % PARAMETERS.cache_slots].as_ref()?;
        (*known == key).then(|| Arc::clone(evaluation))
    }

    pub(super) fn insert(&self, key: u64, evaluation: Arc<Evaluation>) {
        self.slots.lock()[key as usize % PARAMETERS.cache_slots] = Some((key, evaluation));
    }

    /// Hashes all that affects the score or the legal moves, but not the order of past moves.
    pub(super) fn key(&self, position: &Position) -> u64 {
        let (board, rules, mover) = (position.board(), position.rules(), position.to_move());
        let mut hasher = DefaultHasher::new();
        (self.seed, board.hash(), board.size().columns(), board.size().rows()).hash(&mut hasher);
        (mover, position.passes(), rules.komi.points().to_bits(), rules.handicap).hash(&mut hasher);
        // The key also picks the symmetry, so hashing more would change what seeded searches play.
        if !rules.are_chinese_or_japanese() {
            rules.hash(&mut hasher);
        }
        if rules.scoring == Scoring::Territory {
            position.prisoners().black.wrapping_sub(position.prisoners().white).hash(&mut hasher);
        }
        let is_barred = |&point: &_| board.is_empty(point) && position.check(mover, point).is_err();
        board.size().points().filter(is_barred).for_each(|point| point.hash(&mut hasher));
        hasher.finish()
    }
}

/// A different symmetry for each position averages the network's quirks away.
fn symmetry(key: u64) -> Symmetry {
    Symmetry::from_bits((key >> 56) as u8)
}
