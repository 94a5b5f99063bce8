use dipan_rules::{Grid, Move};

use super::parameters::PARAMETERS;
use super::state::Search;
use super::tree::{Node, Tree};
use super::value::Value;

const MAX_VARIATION_MOVES: usize = 30;

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct SearchReport {
    pub visits: u32,
    pub value: Value,
    pub mover_utility: f32,
    /// Who is expected to own each point, from −1 for White to 1 for Black.
    pub black_ownership: Grid<f32>,
    /// Every move that may be played, best first. Untried ones follow in the order of their priors.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub played: Move,
    pub visits: u32,
    pub prior: f32,
    /// The value after this move, or the root's value if the move is untried.
    pub value: Value,
    pub mover_utility: f32,
    /// How far the chance to win lies above its lower confidence bound. For the utility it is twice
    /// as far.
    pub win_margin: f32,
    /// The expected play, starting with this move, and the visits of each step.
    pub variation: Vec<(Move, u32)>,
}

impl Search {
    pub fn report(&self) -> SearchReport {
        let state = self.state.lock();
        let (tree, root) = (&state.tree, state.tree.root());
        let utility = |value: &Value| self.root.to_move().sign() * tree.utility.for_black(value);
        let allowed = tree.children(root).filter(|(edge, _)| !tree.is_banned(edge.played, 0));
        let mut candidates: Vec<Candidate> = allowed
            .map(|(edge, child)| {
                let (visits, value) =
                    child.map_or((0, root.mean), |child| (child.visits, child.mean));
                Candidate {
                    played: edge.played,
                    visits,
                    prior: edge.prior,
                    value,
                    mover_utility: utility(&value),
                    win_margin: value.win_margin(visits.max(1)),
                    variation: principal_variation(tree, edge.played, child),
                }
            })
            .collect();
        sort_best_first(&mut candidates);

        let mut black_ownership = state.black_ownership_sum.clone();
        self.root.size().points().for_each(|at| black_ownership[at] /= state.evaluations as f32);
        SearchReport {
            visits: root.visits,
            value: root.mean,
            mover_utility: utility(&root.mean),
            black_ownership,
            candidates,
        }
    }
}

/// Sorts by visits, except that the move with the best lower confidence bound comes first.
fn sort_best_first(candidates: &mut [Candidate]) {
    candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.visits));
    let most = candidates.first().map_or(0, |candidate| candidate.visits) as f32;
    let trusted = candidates.iter().take_while(|candidate| {
        candidate.visits as f32 > (PARAMETERS.lcb_min_visit_share * most).max(1.0)
    });
    let lower_bounds =
        trusted.map(|candidate| candidate.mover_utility - 2.0 * candidate.win_margin).enumerate();
    if let Some((best, _)) = lower_bounds.max_by(|a, b| a.1.total_cmp(&b.1)) {
        candidates[..=best].rotate_right(1);
    }
}

fn principal_variation(tree: &Tree, first: Move, child: Option<&Node>) -> Vec<(Move, u32)> {
    let Some(child) = child else { return vec![(first, 0)] };
    let line = std::iter::successors(Some((first, child)), |&(_, node)| {
        let tried = tree.children(node).filter_map(|(edge, child)| Some((edge.played, child?)));
        tried.min_by_key(|(_, child)| std::cmp::Reverse(child.visits))
    });
    line.take(MAX_VARIATION_MOVES).map(|(played, node)| (played, node.visits)).collect()
}
