//! Monte Carlo tree search, guided by an [`Evaluator`] (PUCT).
//!
//! `tree` chooses where to look next and adds up what comes back, `value` says what a result is
//! worth, `report` reads the tree, and `player` adds the manners of a game. Their numbers are
//! in `parameters`. Evaluating takes far longer than walking the tree, so threads simply share it
//! under one lock. On small boards each of them gathers several leaves to evaluate together.

mod evaluator;
mod parameters;
mod player;
mod report;
mod tree;
mod value;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use dipan_net::Evaluation;
use dipan_rules::{Color, Grid, Move, Position};
use parking_lot::{Condvar, Mutex, MutexGuard};

use self::evaluator::Cache;
pub use self::evaluator::Evaluator;
use self::parameters::PARAMETERS;
pub use self::player::SearchPlayer;
pub use self::report::{Candidate, Report};
use self::tree::{Leaf, Path, Tree};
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
    /// Signalled whenever an evaluation comes back.
    progress: Condvar,
}

struct State {
    tree: Tree,
    /// Over the evaluations since the root was set.
    black_ownership_sum: Grid<f32>,
    evaluations: u32,
}

/// A visit on its way to the evaluator.
struct Visit {
    path: Path,
    /// Where the path leads, or just before that if it ends the game.
    position: Position,
    ends_game: bool,
    key: u64,
}

impl Search {
    /// With one thread, the same seed and visits give the same search.
    pub fn new(
        evaluator: Arc<dyn Evaluator>,
        position: &Position,
        threads: usize,
        seed: u64,
    ) -> Search {
        let cache = Cache::new(evaluator, seed);
        let state = State::new(Tree::default(), position, &cache.evaluate(position), Vec::new());
        let (root, state) = (position.clone(), Mutex::new(state));
        Search { cache, threads: threads.max(1), root, state, progress: Condvar::new() }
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
        let started = Instant::now();
        let is_wanted = |tree: &Tree| {
            cancel.check().is_ok()
                && tree.len() < PARAMETERS.max_nodes
                && tree.started_visits() < limits.visits.unwrap_or(u32::MAX)
                && limits.time.is_none_or(|time| started.elapsed() < time)
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // A system that has no thread to spare only makes the search slower.
                _ = thread::Builder::new().spawn_scoped(scope, || self.work(is_wanted));
            }
            self.work(is_wanted);
        });
    }

    fn work(&self, is_wanted: impl Fn(&Tree) -> bool) {
        let largest_batch = self.cache.batch_size(self.root.size());
        let mut batch = Vec::new();
        let mut state = self.state.lock();
        loop {
            let earned = state.tree.root().visits / PARAMETERS.visits_per_batched_leaf;
            let has_room = batch.len() < largest_batch.min(1 + earned as usize);
            let goes_on = is_wanted(&state.tree);
            if let Some(path) = (goes_on && has_room).then(|| state.tree.descend()).flatten() {
                let visit = MutexGuard::unlocked(&mut state, || self.follow(path));
                match self.cache.recall(visit.key) {
                    Some(known) => self.finish(&mut state, &visit, &known),
                    None => batch.push(visit),
                }
            } else if !batch.is_empty() {
                let asked: Vec<_> =
                    batch.iter().map(|visit| (&visit.position, visit.key)).collect();
                let answers = MutexGuard::unlocked(&mut state, || self.cache.evaluate_new(&asked));
                for (visit, evaluation) in batch.drain(..).zip(answers) {
                    self.finish(&mut state, &visit, &evaluation);
                }
            } else if goes_on && state.tree.is_awaiting_evaluation() {
                self.progress.wait(&mut state);
            } else {
                return;
            }
        }
    }

    fn follow(&self, path: Path) -> Visit {
        let mut position = self.root.clone();
        let mut ends_game = false;
        for &played in &path.moves {
            ends_game = played == Move::Pass && position.passes() > 0;
            if ends_game {
                break;
            }
            position.play_as_recorded(position.to_move(), played);
        }
        Visit { key: self.cache.key(&position), path, position, ends_game }
    }

    fn finish(&self, state: &mut MutexGuard<State>, visit: &Visit, evaluation: &Evaluation) {
        let leaf = MutexGuard::unlocked(state, || match visit.ends_game {
            true => Leaf::ending(Value::by_count(&visit.position, &evaluation.black_ownership)),
            false => Leaf::new(&visit.position, evaluation, PARAMETERS.node_width),
        });
        state.add_ownership(&self.root, evaluation);
        state.tree.back_up(&visit.path, leaf);
        self.progress.notify_all();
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
        (
            it.size(),
            it.rules(),
            it.rulebook(),
            it.board().hash(),
            it.to_move(),
            it.passes(),
            it.prisoners(),
        )
    };
    (essence(&replayed) == essence(to) && replayed.moves().eq(to.moves())).then_some(moves)
}
