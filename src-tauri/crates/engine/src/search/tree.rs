use std::num::NonZeroU32;

use dipan_net::Evaluation;
use dipan_rules::{Color, Move, Position};

use super::parameters::PARAMETERS;
use super::value::{Utility, Value};

/// Moves that a side may not try in the first `plies` of any variation.
#[derive(Clone, Debug)]
pub struct BannedMoves {
    pub color: Color,
    pub moves: Vec<Move>,
    pub plies: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) played: Move,
    pub(super) prior: f32,
    /// The child's index in the tree. It is never 0, since that is the root.
    child: Option<NonZeroU32>,
}

#[derive(Default)]
pub(super) struct Node {
    /// The moves, highest prior first. There are none where the game is over.
    edges: Box<[Edge]>,
    own: Value,
    pub(super) mean: Value,
    /// The finished visits. This is zero while the node waits for its evaluation.
    pub(super) visits: u32,
    /// The number of visits through this node that are waiting for their evaluation.
    in_flight: u32,
}

/// A new node's evaluation.
pub(super) struct LeafEvaluation {
    value: Value,
    edges: Box<[Edge]>,
}

impl LeafEvaluation {
    /// Keeps the `width` likeliest stones, and the pass. No move closes a cycle, under any rules.
    pub(super) fn new(
        position: &Position,
        evaluation: &Evaluation,
        width: usize,
    ) -> LeafEvaluation {
        let (board, mover) = (position.board(), position.to_move());
        let is_playable =
            |&at: &_| board.check(mover, at).is_ok() && !position.would_repeat(mover, at);
        let edge = |played| Edge { played, prior: evaluation.prior(played), child: None };
        let likeliest_first = |a: &Edge, b: &Edge| b.prior.total_cmp(&a.prior);
        let mut edges: Vec<_> =
            board.size().points().filter(is_playable).map(Move::Place).map(edge).collect();
        edges.sort_by(likeliest_first);
        edges.truncate(width);
        edges.push(edge(Move::Pass));
        edges.sort_by(likeliest_first);
        // The edges are copied, since shrinking the list in place would fragment the heap.
        LeafEvaluation { value: Value::of(evaluation), edges: edges.as_slice().into() }
    }

    pub(super) fn terminal(value: Value) -> LeafEvaluation {
        LeafEvaluation { value, edges: Box::default() }
    }
}

pub(super) struct Path {
    /// The indices of the nodes from the root to the leaf.
    nodes: Vec<usize>,
    pub(super) moves: Vec<Move>,
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    root_mover: Color,
    bans: Vec<BannedMoves>,
    pub(super) utility: Utility,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree {
            nodes: vec![Node::default()],
            root_mover: Color::Black,
            bans: Vec::new(),
            utility: Utility::default(),
        }
    }
}

impl Tree {
    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub(super) fn started_visits(&self) -> u32 {
        self.root().visits + self.root().in_flight
    }

    pub(super) fn pending_visits(&self) -> u32 {
        self.root().in_flight
    }

    /// Lists each move of the node, with its child if that has been evaluated.
    pub(super) fn children<'a>(
        &'a self,
        node: &'a Node,
    ) -> impl Iterator<Item = (&'a Edge, Option<&'a Node>)> {
        node.edges.iter().map(|edge| (edge, self.child(edge).filter(|child| child.visits > 0)))
    }

    pub(super) fn is_banned(&self, played: Move, ply: usize) -> bool {
        let applies = |ban: &&BannedMoves| ban.color == self.mover(ply) && ply < ban.plies;
        self.bans.iter().filter(applies).any(|ban| ban.moves.contains(&played))
    }

    /// Gives the root all of its moves, keeping the children that it has.
    pub(super) fn refresh_root(
        &mut self,
        position: &Position,
        mut leaf: LeafEvaluation,
        bans: Vec<BannedMoves>,
    ) {
        let root = &mut self.nodes[0];
        for edge in &mut leaf.edges {
            edge.child =
                root.edges.iter().find(|old| old.played == edge.played).and_then(|old| old.child);
        }
        if root.edges.is_empty() {
            root.visits = 1;
            root.mean = leaf.value;
        }
        root.own = leaf.value;
        root.edges = leaf.edges;
        self.utility = Utility::new(position, &root.mean);
        self.root_mover = position.to_move();
        self.bans = bans;
    }

    /// Returns the subtree below those moves, unless there is none or bans have shaped the tree.
    pub(super) fn into_subtree(mut self, moves: &[Move]) -> Option<Tree> {
        let step = |index: usize, played: &Move| {
            let edge = self.nodes[index].edges.iter().find(|edge| edge.played == *played)?;
            Some(edge.child?.get() as usize)
        };
        let root = moves.iter().try_fold(0, step).filter(|_| self.bans.is_empty())?;
        let mut nodes = vec![std::mem::take(&mut self.nodes[root])];
        let mut next = 0;
        while next < nodes.len() {
            let mut edges = std::mem::take(&mut nodes[next].edges);
            for edge in &mut edges {
                if let Some(old) = edge.child {
                    edge.child = NonZeroU32::new(nodes.len() as u32);
                    nodes.push(std::mem::take(&mut self.nodes[old.get() as usize]));
                }
            }
            nodes[next].edges = edges;
            next += 1;
        }
        Some(Tree { nodes, ..self })
    }

    /// Walks down to a new node or the game's end. Returns `None` if every path is pending or
    /// banned.
    pub(super) fn descend(&mut self) -> Option<Path> {
        let mut path = Path { nodes: vec![0], moves: Vec::new() };
        let mut index = 0;
        while !self.nodes[index].edges.is_empty() {
            let chosen = self.select(&self.nodes[index], path.moves.len())?;
            let fresh = NonZeroU32::new(self.nodes.len() as u32)?;
            let edge = &mut self.nodes[index].edges[chosen];
            path.moves.push(edge.played);
            index = edge.child.get_or_insert(fresh).get() as usize;
            if index == self.nodes.len() {
                self.nodes.push(Node::default());
            }
            path.nodes.push(index);
        }
        path.nodes.iter().for_each(|&index| self.nodes[index].in_flight += 1);
        Some(path)
    }

    pub(super) fn back_up(&mut self, path: &Path, leaf: LeafEvaluation) {
        let end = &mut self.nodes[path.nodes[path.moves.len()]];
        end.own = leaf.value;
        end.edges = leaf.edges;
        for (ply, &index) in path.nodes.iter().enumerate().rev() {
            let mean = self.recomputed_mean(&self.nodes[index], ply);
            let node = &mut self.nodes[index];
            node.mean = mean;
            node.visits += 1;
            node.in_flight -= 1;
        }
    }

    fn child(&self, edge: &Edge) -> Option<&Node> {
        edge.child.map(|index| &self.nodes[index.get() as usize])
    }

    fn mover(&self, ply: usize) -> Color {
        if ply.is_multiple_of(2) { self.root_mover } else { !self.root_mover }
    }

    fn mover_utility(&self, value: &Value, ply: usize) -> f32 {
        self.mover(ply).sign() * self.utility.for_black(value)
    }

    /// Selects the edge with the highest PUCT score: its known value plus its bonus for exploring.
    fn select(&self, node: &Node, ply: usize) -> Option<usize> {
        let tried: f32 =
            node.edges.iter().filter(|edge| edge.child.is_some()).map(|edge| edge.prior).sum();
        let mut parent = node.own;
        parent.blend(&node.mean, tried * tried);
        let penalty =
            if ply == 0 { PARAMETERS.root_fpu_reduction } else { PARAMETERS.fpu_reduction };
        let untried = self.mover_utility(&parent, ply) - penalty * tried.sqrt();
        // The node's own visit is left out, except for 0.01 that lets the priors order the first
        // moves.
        let total = (node.visits + node.in_flight) as f32 - 0.99;
        let growth =
            PARAMETERS.exploration_growth * (1.0 + total / PARAMETERS.exploration_base_visits).ln();
        let exploration = (PARAMETERS.exploration + growth) * total.sqrt();

        let puct_score = |edge: &Edge| match self.child(edge) {
            _ if self.is_banned(edge.played, ply) => None,
            None => Some(untried + exploration * edge.prior),
            Some(child) if child.visits == 0 => None,
            Some(child) => {
                let (done, pending) = (child.visits as f32, child.in_flight as f32);
                let sum =
                    self.mover_utility(&child.mean, ply) * done + PARAMETERS.virtual_loss * pending;
                let mean_utility = sum / (done + pending);
                Some(mean_utility + exploration * edge.prior / (1.0 + done + pending))
            }
        };
        let rated =
            node.edges.iter().enumerate().filter_map(|(at, edge)| Some((at, puct_score(edge)?)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }

    /// Returns the mean of the node's own evaluation and its children. Moves that were tried and
    /// found clearly worse than the rest would not be played, so they count for less.
    fn recomputed_mean(&self, node: &Node, ply: usize) -> Value {
        let children = || self.children(node).filter_map(|(_, child)| child);
        let utility_of = |child: &Node| self.mover_utility(&child.mean, ply);
        let visits: f32 = children().map(|child| child.visits as f32).sum();
        let average =
            children().map(|child| utility_of(child) * child.visits as f32).sum::<f32>() / visits;
        let (mut mean, mut weights) = (Value::default(), 0.0);
        for child in children() {
            let precision = PARAMETERS.precision_per_sqrt_visits * (child.visits as f32).sqrt();
            let standard_errors = (utility_of(child) - average) * precision.sqrt();
            let odds_against = (-PARAMETERS.plausibility_slope * standard_errors).exp();
            let plausibility = 1.0 / (1.0 + odds_against) + PARAMETERS.min_plausibility;
            let weight = child.visits as f32 * plausibility.powf(PARAMETERS.plausibility_power);
            weights += weight;
            mean.blend(&child.mean, weight / weights);
        }
        mean.blend(&node.own, 1.0 / (1.0 + visits));
        mean
    }
}
