use dipan_rules::{Grid, Move};

use super::parameters::PARAMETERS;
use super::tree::{Node, Tree};
use super::{Search, Value};

const MAX_VARIATION: usize = 30;

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Report {
    pub visits: u32,
    pub value: Value,
    pub movers_utility: f32,
    /// From −1 to 1.
    pub black_ownership: Grid<f32>,
    /// Every move that may be played, best first. Untried ones follow in the order of their priors.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub played: Move,
    pub visits: u32,
    pub prior: f32,
    /// The root's own, if the move is untried.
    pub value: Value,
    pub movers_utility: f32,
    /// How far the chance to win may be overrated. The utility may be by twice as much.
    pub win_doubt: f32,
    /// The expected play, starting with this move, and the visits of each step.
    pub variation: Vec<(Move, u32)>,
}

impl Search {
    pub fn report(&self) -> Report {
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
                    movers_utility: utility(&value),
                    win_doubt: value.win_doubt(visits.max(1)),
                    variation: variation(tree, edge.played, child),
                }
            })
            .collect();
        rank(&mut candidates);

        let mut black_ownership = state.black_ownership_sum.clone();
        self.root.size().points().for_each(|at| black_ownership[at] /= state.evaluations as f32);
        Report {
            visits: root.visits,
            value: root.mean,
            movers_utility: utility(&root.mean),
            black_ownership,
            candidates,
        }
    }
}

/// By visits, except that the move which is surely worth the most comes first.
fn rank(candidates: &mut [Candidate]) {
    candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.visits));
    let most = candidates.first().map_or(0, |it| it.visits) as f32;
    let trusted = candidates
        .iter()
        .take_while(|it| it.visits as f32 > (PARAMETERS.trusted_visit_share * most).max(1.0));
    let sure_worths = trusted.map(|it| it.movers_utility - 2.0 * it.win_doubt).enumerate();
    if let Some((best, _)) = sure_worths.max_by(|a, b| a.1.total_cmp(&b.1)) {
        candidates[..=best].rotate_right(1);
    }
}

fn variation(tree: &Tree, first: Move, child: Option<&Node>) -> Vec<(Move, u32)> {
    let Some(child) = child else { return vec![(first, 0)] };
    let line = std::iter::successors(Some((first, child)), |&(_, node)| {
        let tried = tree.children(node).filter_map(|(edge, child)| Some((edge.played, child?)));
        tried.min_by_key(|(_, child)| std::cmp::Reverse(child.visits))
    });
    line.take(MAX_VARIATION).map(|(played, node)| (played, node.visits)).collect()
}
