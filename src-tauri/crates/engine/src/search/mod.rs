//! Monte Carlo tree search, guided by an [`Evaluator`] (PUCT).
//!
//! `tree` chooses where to look next and adds up what comes back, `value` says what a result is
//! worth, `growth` has leaves evaluated in batches, `report` reads the tree, and `player` adds the
//! manners of a game. Their numbers are in `parameters`.
//!
//! Evaluating takes far longer than walking the tree, so threads share only that, in a `pipeline`.
//! It keeps their order: else, while the thread with the best move was held up, the others would
//! spend all the visits on worse ones.

mod evaluator;
mod growth;
mod parameters;
mod pipeline;
mod player;
mod report;
mod tree;
mod value;

use std::sync::Arc;
use std::time::Duration;

use dipan_net::Evaluation;
use dipan_rules::{Color, Grid, Move, Position};
use parking_lot::Mutex;

use self::evaluator::Cache;
pub use self::evaluator::Evaluator;
use self::growth::Growth;
pub use self::player::SearchPlayer;
pub use self::report::{Candidate, Report};
use self::tree::{Leaf, Tree};
pub use self::value::Value;
use crate::Cancel;

/// A search ends at the first limit that it meets. With none it runs until it is cancelled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// Visits that are kept from earlier searches count too.
    pub visits: Option<u32>,
    pub time: Option<Duration>,
}

/// Moves that a side may not try in the first `plies` of any variation.
#[derive(Clone, Debug)]
pub struct Ban {
    pub color: Color,
    pub moves: Vec<Move>,
    pub plies: usize,
}

pub struct Search {
    cache: Cache,
    threads: usize,
    root: Position,
    state: Mutex<State>,
}

struct State {
    tree: Tree,
    /// Over the evaluations since the root was set.
    black_ownership_sum: Grid<f32>,
    evaluations: u32,
}

impl Search {
    /// The same seed, threads and visits give the same search.
    pub fn new(
        evaluator: Arc<dyn Evaluator>,
        position: &Position,
        threads: usize,
        seed: u64,
    ) -> Search {
        let cache = Cache::new(evaluator, seed);
        let state = State::new(Tree::default(), position, &cache.evaluate(position), Vec::new());
        let (root, state) = (position.clone(), Mutex::new(state));
        Search { cache, threads: threads.max(1), root, state }
    }

    /// Moves the root. If `position` follows from the old one, what is known about it is kept.
    pub fn set_position(&mut self, position: &Position, bans: Vec<Ban>) {
        let state = self.state.get_mut();
        let old = std::mem::take(&mut state.tree);
        let moves = moves_between(&self.root, position).filter(|_| bans.is_empty());
        let kept = moves.and_then(|moves| old.into_subtree(&moves)).unwrap_or_default();
        *state = State::new(kept, position, &self.cache.evaluate(position), bans);
        self.root = position.clone();
    }

    /// Grows the tree. [`Search::report`] can be called meanwhile from another thread.
    pub fn run(&self, limits: Limits, cancel: &Cancel) {
        pipeline::run(&Growth::new(self, limits, cancel), self.threads);
    }
}

impl State {
    fn new(mut tree: Tree, root: &Position, evaluation: &Evaluation, bans: Vec<Ban>) -> State {
        tree.set_root(root, Leaf::new(root, evaluation, usize::MAX), bans);
        State { tree, black_ownership_sum: evaluation.black_ownership.clone(), evaluations: 1 }
    }

    fn add_ownership(&mut self, root: &Position, evaluation: &Evaluation) {
        for point in root.size().points() {
            self.black_ownership_sum[point] += evaluation.black_ownership[point];
        }
        self.evaluations += 1;
    }
}

/// The moves that lead from one position to the other, if the sides took turns.
fn moves_between(from: &Position, to: &Position) -> Option<Vec<Move>> {
    let known = from.moves().len();
    let mut replayed = from.clone();
    let mut moves = Vec::new();
    for (color, played) in to.moves().skip(known) {
        (color == replayed.to_move()).then(|| replayed.play(played).ok())??;
        moves.push(played);
    }
    let essence = |it: &Position| {
        (it.size(), it.rules(), it.board().hash(), it.to_move(), it.passes(), it.prisoners())
    };
    (essence(&replayed) == essence(to) && replayed.moves().eq(to.moves())).then_some(moves)
}
