//! Monte Carlo graph search. It tells early who is likely to win, also where a proof is out of
//! reach, and what it finds out trains the guide.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::arena::Arena;
use super::bits::Bits;
use super::options::Options;
use super::state::{KO_THREATS, MAX_DEPTH, Play, State};
use super::table::key_with_threats;
use super::verdict::Verdict;
use crate::guide::{Guide, Inputs, Sample};

/// The graph stops growing at this many positions, which fill about 220 MB.
const MAX_POSITIONS: usize = 600_000;
/// A value shrinks by this factor with each move, so that a quick win is preferred.
const DISCOUNT: f32 = 0.997;
/// The constant of the PUCT rule starts at the first value, and grows with the logarithm of the
/// visits, in units of the third.
const EXPLORATION: f32 = 1.2;
const EXPLORATION_GROWTH: f32 = 0.5;
const VISITS_OF_GROWTH: f32 = 500.0;
/// A move without a visit is taken to be this much worse than its position.
const FIRST_PLAY_REDUCTION: f32 = 0.2;
/// This share of the prior is spread evenly, since the key to a fight is often an unlikely move.
const EVEN_PRIOR: f32 = 0.1;
/// A position is a sample for training once it has this many visits, or is solved.
const VISITS_OF_A_SAMPLE: u32 = 16;

/// How a position stands for the side to move: 1 is a win, 0 a ko and −1 a loss.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Value {
    pub(crate) mean: f32,
    /// Every line has been read to its end.
    pub(crate) is_exact: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) play: Play,
    pub(crate) prior: f32,
    pub(crate) visits: u32,
    /// The value for the side that makes the move.
    pub(crate) value: Value,
}

struct Node<const WORDS: usize> {
    edges: Box<[Edge]>,
    in_atari: Bits<WORDS>,
    /// The guide's own value of the position.
    guess: f32,
    value: Value,
    visits: u32,
}

pub(crate) struct Estimator<const WORDS: usize> {
    arena: Arena<WORDS>,
    guide: Arc<Guide>,
    nodes: Vec<Node<WORDS>>,
    node_of_key: FxHashMap<u64, u32>,
    path: Vec<u64>,
    /// If present, it keeps what the guide saw of each node, for training.
    inputs: Option<Vec<Inputs>>,
}

impl Value {
    const LOST: Value = Value { mean: -1.0, is_exact: true };

    fn is_lost(self) -> bool {
        self.is_exact && self.mean < -0.75
    }

    fn is_won(self) -> bool {
        self.is_exact && self.mean > 0.75
    }
}

impl<const WORDS: usize> Node<WORDS> {
    /// Chooses the move to look at next, by the PUCT rule.
    fn choose(&self) -> usize {
        let visits = self.visits as f32;
        let exploration = (EXPLORATION
            + EXPLORATION_GROWTH * (1.0 + visits / VISITS_OF_GROWTH).ln())
            * visits.sqrt();
        let unvisited = self.value.mean - FIRST_PLAY_REDUCTION;
        let mut best = (0, f32::MIN);
        for (index, edge) in self.edges.iter().enumerate().filter(|(_, edge)| !edge.value.is_exact)
        {
            let value = if edge.visits == 0 { unvisited } else { edge.value.mean };
            let score = value + exploration * edge.prior / (1 + edge.visits) as f32;
            if score > best.1 {
                best = (index, score);
            }
        }
        best.0
    }

    fn update_value(&mut self) {
        let (mut sum, mut count, mut is_open) = (self.guess, 1.0, false);
        let mut best_exact = Value::LOST;
        for Edge { visits, value, .. } in &self.edges {
            if !value.is_exact {
                sum += *visits as f32 * value.mean;
                count += *visits as f32;
                is_open = true;
            } else if value.mean > best_exact.mean {
                best_exact = *value;
            }
        }
        self.value = match is_open && !best_exact.is_won() {
            true => Value { mean: (sum / count).max(best_exact.mean), is_exact: false },
            false => best_exact,
        };
    }
}

impl<const WORDS: usize> Estimator<WORDS> {
    pub(crate) fn new(arena: Arena<WORDS>, guide: Arc<Guide>) -> Self {
        let (nodes, node_of_key, path) = Default::default();
        Estimator { arena, guide, nodes, node_of_key, path, inputs: None }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.nodes.len() >= MAX_POSITIONS
    }

    /// Adds so many visits to a position, and at least one.
    pub(crate) fn estimate(&mut self, state: &State<WORDS>, visits: u32) -> Value {
        let mut value = self.visit(state);
        for _ in 1..visits {
            if value.is_exact || self.is_full() {
                break;
            }
            value = self.visit(state);
        }
        value
    }

    /// The moves of a position that has been visited.
    pub(crate) fn edges(&self, state: &State<WORDS>) -> &[Edge] {
        let index = self.node_of_key.get(&key_with_threats(state.key(), state.defender_threats));
        index.map_or(&[], |&index| &self.nodes[index as usize].edges)
    }

    fn visit(&mut self, state: &State<WORDS>) -> Value {
        let key = key_with_threats(state.key(), state.defender_threats);
        if self.path.contains(&key) || self.path.len() >= MAX_DEPTH {
            let mean = if self.arena.endless_winner(state) == state.to_move { 1.0 } else { -1.0 };
            return Value { mean, is_exact: false };
        }
        let Some(index) = self.node_of_key.get(&key).map(|&index| index as usize) else {
            return self.add_node(key, state);
        };
        let node = &self.nodes[index];
        if node.value.is_exact {
            return node.value;
        }
        let chosen = node.choose();
        let play = node.edges[chosen].play;
        let claims_ko = state.is_ko_unclaimed && play.is_some() && play == state.ko;
        let mut before = *state;
        if claims_ko {
            before.is_ko_unclaimed = false;
            before.defender_threats =
                if state.to_move == self.arena.defender { KO_THREATS } else { -KO_THREATS };
        }
        let next = self.arena.after(&before, play, node.in_atari);
        self.path.push(key);
        let theirs = match play.is_none() && state.ends_by_pass() {
            true => Value { mean: 1.0, is_exact: true },
            false => self.visit(&next),
        };
        self.path.pop();

        // To win by ko threats is worth half a win.
        let mean = if claims_ko { (-1.0 - theirs.mean) / 2.0 } else { -DISCOUNT * theirs.mean };
        let node = &mut self.nodes[index];
        node.visits += 1;
        node.edges[chosen].visits += 1;
        node.edges[chosen].value = Value { mean, ..theirs };
        node.update_value();
        node.value
    }

    fn add_node(&mut self, key: u64, state: &State<WORDS>) -> Value {
        let prospects = match self.arena.verdict(state) {
            Verdict::Open(prospects) => prospects,
            Verdict::Over(ending, _) => {
                let is_won = ending.winner(self.arena.defender) == state.to_move;
                return Value { mean: if is_won { 1.0 } else { -1.0 }, is_exact: true };
            }
        };
        let may_retake_ko = state.is_ko_unclaimed || self.arena.has_ko_threat(state);
        let Options { plays, liberties, inputs, .. } =
            Options::new(&self.arena, state, &prospects, may_retake_ko);
        let advice = self.guide.advise(&inputs);
        let even_share = EVEN_PRIOR / plays.len() as f32;
        let edge = |(play, prior)| {
            let prior = (1.0 - EVEN_PRIOR) * prior + even_share;
            Edge { play, prior, visits: 0, value: Value::default() }
        };
        let mut node = Node {
            edges: plays.into_iter().zip(advice.priors).map(edge).collect(),
            in_atari: liberties.one,
            guess: 2.0 * advice.win_chance - 1.0,
            value: Value::default(),
            visits: 1,
        };
        node.update_value();
        let value = node.value;
        self.node_of_key.insert(key, self.nodes.len() as u32);
        self.nodes.push(node);
        if let Some(kept) = &mut self.inputs {
            kept.push(inputs);
        }
        value
    }

    /// Must be called before the first visit, if [`Self::take_samples`] is to find any.
    pub(crate) fn keep_samples(&mut self) {
        self.inputs = Some(Vec::new());
    }

    pub(crate) fn take_samples(&mut self) -> Vec<Sample> {
        let sample = |(node, inputs): (&Node<WORDS>, Inputs)| {
            let is_solved = node.value.is_exact && node.visits > 2;
            let merit = |edge: &Edge| match edge.value {
                _ if node.value.is_won() => f32::from(edge.value.is_won()),
                value if value.is_lost() => 0.0,
                // Visits alone are slow to leave a wrong prior.
                value => edge.visits as f32 * (2.0 * (value.mean - node.value.mean)).exp(),
            };
            (is_solved || node.visits >= VISITS_OF_A_SAMPLE).then(|| Sample {
                inputs,
                merits: node.edges.iter().map(merit).collect(),
                win_chance: (1.0 + node.value.mean) / 2.0,
            })
        };
        self.nodes.iter().zip(self.inputs.take().unwrap_or_default()).filter_map(sample).collect()
    }
}
