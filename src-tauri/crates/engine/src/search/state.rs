use std::sync::Arc;

use dipan_net::Evaluation;
use dipan_rules::{Grid, Move, Position};
use parking_lot::Mutex;

use super::cache::CachedEvaluator;
use super::tree::{BannedMoves, LeafEvaluation, Tree};
use crate::Evaluator;

/// A search tree that grows from one position, and can follow the game to the next.
pub struct Search {
    pub(super) cache: CachedEvaluator,
    pub(super) threads: usize,
    pub(super) root: Position,
    pub(super) state: Mutex<TreeAndOwnership>,
}

pub(super) struct TreeAndOwnership {
    pub(super) tree: Tree,
    /// The sum of Black's ownership over the evaluations since the root was set.
    pub(super) black_ownership_sum: Grid<f32>,
    pub(super) evaluations: u32,
}

impl Search {
    /// Starts a search at `position`. The same seed, threads and visits give the same search.
    pub fn new(
        evaluator: Arc<dyn Evaluator>,
        position: &Position,
        threads: usize,
        seed: u64,
    ) -> Search {
        let cache = CachedEvaluator::new(evaluator, seed);
        let state =
            TreeAndOwnership::new(Tree::default(), position, &cache.evaluate(position), Vec::new());
        let (root, state) = (position.clone(), Mutex::new(state));
        Search { cache, threads: threads.max(1), root, state }
    }

    /// Moves the root. If `position` follows from the old one, what is known about it is kept.
    pub fn set_position(&mut self, position: &Position, bans: Vec<BannedMoves>) {
        let state = self.state.get_mut();
        let old = std::mem::take(&mut state.tree);
        let moves = moves_between(&self.root, position).filter(|_| bans.is_empty());
        let kept = moves.and_then(|moves| old.into_subtree(&moves)).unwrap_or_default();
        *state = TreeAndOwnership::new(kept, position, &self.cache.evaluate(position), bans);
        self.root = position.clone();
    }
}

impl TreeAndOwnership {
    fn new(
        mut tree: Tree,
        root: &Position,
        evaluation: &Evaluation,
        bans: Vec<BannedMoves>,
    ) -> TreeAndOwnership {
        tree.refresh_root(root, LeafEvaluation::new(root, evaluation, usize::MAX), bans);
        TreeAndOwnership {
            tree,
            black_ownership_sum: evaluation.black_ownership.clone(),
            evaluations: 1,
        }
    }

    pub(super) fn add_ownership(&mut self, root: &Position, evaluation: &Evaluation) {
        for point in root.size().points() {
            self.black_ownership_sum[point] += evaluation.black_ownership[point];
        }
        self.evaluations += 1;
    }
}

/// Returns the moves that lead from one position to the other, if the sides took turns.
fn moves_between(from: &Position, to: &Position) -> Option<Vec<Move>> {
    let known = from.moves().len();
    let mut replayed = from.clone();
    let mut moves = Vec::new();
    for (color, played) in to.moves().skip(known) {
        if color != replayed.to_move() || replayed.play(played).is_err() {
            return None;
        }
        moves.push(played);
    }
    let key_facts = |position: &Position| {
        (
            position.size(),
            position.rules(),
            position.board().hash(),
            position.to_move(),
            position.passes(),
            position.prisoners(),
        )
    };
    (key_facts(&replayed) == key_facts(to) && replayed.moves().eq(to.moves())).then_some(moves)
}
