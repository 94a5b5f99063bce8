//! Runs a search: leaves are chosen, evaluated in batches, and added to the tree.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dipan_net::Evaluation;
use dipan_rules::{Move, Position};

use super::parameters::PARAMETERS;
use super::pipeline::{self, Stages};
use super::state::Search;
use super::tree::{LeafEvaluation, Path, Tree};
use super::value::Value;
use crate::Cancel;

/// A search ends at the first limit that it meets. With none it runs until it is cancelled.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchLimits {
    /// The number of visits to reach, including those kept from earlier searches.
    pub visits: Option<u32>,
    pub time: Option<Duration>,
}

impl Search {
    /// Grows the tree. [`Search::report`] can be called meanwhile from another thread.
    pub fn run(&self, limits: SearchLimits, cancel: &Cancel) {
        pipeline::run(&SearchRun::new(self, limits, cancel), self.threads);
    }
}

struct SearchRun<'a> {
    search: &'a Search,
    limits: SearchLimits,
    cancel: &'a Cancel,
    started: Instant,
}

/// A visit on its way to the evaluator.
struct Visit {
    path: Path,
    /// The position at the end of the path, or just before it if the last move ends the game.
    position: Position,
    ends_game: bool,
    key: u64,
}

struct EvaluatedVisit {
    visit: Visit,
    evaluation: Arc<Evaluation>,
    leaf: LeafEvaluation,
}

impl Visit {
    fn with_evaluation(self, evaluation: Arc<Evaluation>) -> EvaluatedVisit {
        let leaf = match self.ends_game {
            true => LeafEvaluation::terminal(Value::by_final_score(
                &self.position,
                &evaluation.black_ownership,
            )),
            false => {
                LeafEvaluation::new(&self.position, &evaluation, PARAMETERS.max_moves_per_node)
            }
        };
        EvaluatedVisit { visit: self, evaluation, leaf }
    }
}

impl<'a> SearchRun<'a> {
    fn new(search: &'a Search, limits: SearchLimits, cancel: &'a Cancel) -> SearchRun<'a> {
        SearchRun { search, limits, cancel, started: Instant::now() }
    }

    fn should_continue(&self, tree: &Tree) -> bool {
        self.cancel.check().is_ok()
            && tree.node_count() < PARAMETERS.max_nodes
            && tree.started_visits() < self.limits.visits.unwrap_or(u32::MAX)
            && self.limits.time.is_none_or(|time| self.started.elapsed() < time)
    }

    fn can_start_batch(&self, batches: usize) -> bool {
        let most = (PARAMETERS.batches_per_extra_thread * (self.search.threads - 1)).max(1);
        let tree = &self.search.state.lock().tree;
        let earned = tree.root().visits / PARAMETERS.visits_per_pending_leaf;
        batches < most
            && (batches < PARAMETERS.initial_parallel_batches || tree.pending_visits() <= earned)
    }

    /// Returns the path to one more leaf, if a batch that already has `leaves` has room for it.
    fn descend_if_batch_has_room(&self, leaves: usize) -> Option<Path> {
        let largest_batch = self.search.cache.batch_size(self.search.root.size());
        let tree = &mut self.search.state.lock().tree;
        let earned = tree.root().visits / PARAMETERS.visits_per_batched_leaf;
        let has_room = leaves < largest_batch.min(1 + earned as usize);
        (has_room && self.should_continue(tree)).then(|| tree.descend())?
    }

    fn replay_path(&self, path: Path) -> Visit {
        let mut position = self.search.root.clone();
        let mut ends_game = false;
        for &played in &path.moves {
            ends_game = played == Move::Pass && position.passes() > 0;
            if ends_game {
                break;
            }
            position.play_as_recorded(position.to_move(), played);
        }
        Visit { key: self.search.cache.key(&position), path, position, ends_game }
    }

    fn back_up(&self, EvaluatedVisit { visit, evaluation, leaf }: EvaluatedVisit) {
        let mut state = self.search.state.lock();
        state.add_ownership(&self.search.root, &evaluation);
        state.tree.back_up(&visit.path, leaf);
    }
}

impl Stages for SearchRun<'_> {
    type Task = Vec<Visit>;
    type Done = Vec<EvaluatedVisit>;

    fn start(&self, unfinished: usize) -> Option<Vec<Visit>> {
        if !self.can_start_batch(unfinished) {
            return None;
        }
        let mut batch = Vec::new();
        while let Some(path) = self.descend_if_batch_has_room(batch.len()) {
            let visit = self.replay_path(path);
            match self.search.cache.get(visit.key) {
                Some(known) => self.back_up(visit.with_evaluation(known)),
                None => batch.push(visit),
            }
        }
        (!batch.is_empty()).then_some(batch)
    }

    fn work(&self, batch: Vec<Visit>) -> Vec<EvaluatedVisit> {
        let asked: Vec<_> = batch.iter().map(|visit| (&visit.position, visit.key)).collect();
        let answers = self.search.cache.evaluate_without_storing(&asked);
        batch
            .into_iter()
            .zip(answers)
            .map(|(visit, answer)| visit.with_evaluation(Arc::new(answer)))
            .collect()
    }

    fn finish(&self, batch: Vec<EvaluatedVisit>) {
        for evaluated in batch {
            self.search.cache.insert(evaluated.visit.key, Arc::clone(&evaluated.evaluation));
            self.back_up(evaluated);
        }
    }
}
