//! Finds where the problems of a record begin, and who is to play in each.

use std::iter::successors;
use std::rc::Rc;

use dipan_record::{Node, NodeId, Record};
use dipan_rules::{Color, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use super::properties::RIGHT_ANSWER_PROPERTY;
use super::{comments, conventions};

pub(super) const SETUP_PROPERTIES: [&str; 3] = ["AB", "AW", "AE"];

/// The place where a problem is asked.
#[derive(Clone, Copy)]
pub(super) struct ProblemStart {
    /// The node that sets the problem up. Moves may lead from there to `node`.
    pub(super) top: NodeId,
    pub(super) node: NodeId,
    /// A question that is answered with a word may have no move to tell this.
    pub(super) pupil: Option<Color>,
    pub(super) is_guessed: bool,
}

/// The nodes of a record that set up a problem. Finding them needs no board, and so is quick.
pub(super) struct ProblemOutline<'a> {
    record: &'a Record,
    /// They are in the order of the file.
    tops: Vec<NodeId>,
    is_top: FxHashSet<NodeId>,
}

impl ProblemOutline<'_> {
    pub(super) fn of(record: &Record) -> ProblemOutline<'_> {
        let mut tops = Vec::new();
        // Each entry also has about the number of stones before the node, and whether its problem
        // has had a move.
        let mut waiting = vec![(Record::ROOT, 0, false)];
        while let Some((id, stones, has_moved)) = waiting.pop() {
            let node = &record[id];
            let [black, white, cleared] =
                SETUP_PROPERTIES.map(|name| node.points(name, record.size()).count());
            // After a move, a few stones skip part of the solution, but a cleared board ends it.
            let is_top =
                id == Record::ROOT || (sets_position(node) && (!has_moved || 2 * cleared > stones));
            tops.extend(is_top.then_some(id));
            let has_move = node.played().is_some();
            let stones = stones.saturating_sub(cleared) + black + white + usize::from(has_move);
            let has_moved = !is_top && (has_moved || has_move);
            waiting.extend(record.children(id).iter().rev().map(|&id| (id, stones, has_moved)));
        }
        ProblemOutline { record, is_top: tops.iter().copied().collect(), tops }
    }

    pub(super) fn sets_up_problem(&self, id: NodeId) -> bool {
        self.is_top.contains(&id)
    }

    /// Returns the nodes that set up a problem. In a record with answers, a position without one is
    /// only a diagram.
    pub(super) fn problem_setup_nodes(&self) -> impl Iterator<Item = NodeId> {
        let record = self.record;
        let has_answer = move |&top: &NodeId| {
            first_movers(record, top).next().is_some()
                || record[top].text(RIGHT_ANSWER_PROPERTY).is_some()
        };
        let has_both_colors =
            move |&top: &NodeId| ["AB", "AW"].iter().all(|name| record[top].text(name).is_some());
        let has_answers = self.tops.iter().any(has_answer);
        self.tops
            .iter()
            .copied()
            .filter(move |top| if has_answers { has_answer(top) } else { has_both_colors(top) })
    }

    /// Calls `visit` for each problem in turn, with its position. Each node is replayed once.
    pub(super) fn for_each_start(&self, mut visit: impl FnMut(ProblemStart, &Position)) {
        let record = self.record;
        let starts: FxHashMap<_, _> = self
            .problem_setup_nodes()
            .map(|top| self.start(top))
            .map(|start| (start.node, start))
            .collect();
        let mut needed = FxHashSet::default();
        for &id in starts.keys() {
            successors(Some(id), |&id| record.parent(id)).all(|id| needed.insert(id));
        }
        let mut waiting = vec![(Record::ROOT, Rc::new(record.empty_position()))];
        while let Some((id, mut position)) = waiting.pop() {
            record.apply(id, Rc::make_mut(&mut position));
            if let Some(&start) = starts.get(&id) {
                visit(start, &position);
            }
            if record.children(id).len() > 1 {
                // The history would be copied for every variation, and no problem needs it.
                let board = position.board().clone();
                position =
                    Rc::new(Position::from_board(board, position.rules(), position.to_move()));
            }
            let children = record.children(id).iter().rev().filter(|id| needed.contains(id));
            waiting.extend(children.map(|&id| (id, Rc::clone(&position))));
        }
    }

    /// Follows the moves that only lead up to the problem which `top` sets up.
    fn start(&self, top: NodeId) -> ProblemStart {
        let record = self.record;
        let only_child = |&id: &NodeId| match *record.children(id) {
            [child] => Some(child).filter(|&child| !self.sets_up_problem(child)),
            _ => None,
        };
        let trunk: Vec<_> = successors(Some(top), only_child).collect();
        let (node, is_guessed) = match trunk[..] {
            [_] => (top, false),
            _ if top == Record::ROOT && has_no_stones_but_handicap(record) => {
                start_in_game(record, &trunk)
            }
            _ => (start_after_setup(record, &trunk).unwrap_or(top), false),
        };
        let stated = stated_side_to_play(&record[top]);
        let is_bare = record[top].text(RIGHT_ANSWER_PROPERTY).is_none();
        // Books that give no solutions have Black play, unless they say otherwise.
        let pupil =
            solving_side(record, node, stated).or(is_bare.then(|| stated.unwrap_or(Color::Black)));
        ProblemStart { top, node, pupil, is_guessed }
    }
}

/// Finds the problem in a record that begins on an empty board, and tells whether that is a guess.
fn start_in_game(record: &Record, trunk: &[NodeId]) -> (NodeId, bool) {
    if let Some((id, _)) = first_node_stating_side(record, trunk) {
        return (id, false);
    }
    let (top, end) = (trunk[0], trunk[trunk.len() - 1]);
    if let Some(index) = (1..trunk.len()).find(|&index| is_praised(&record[trunk[index]])) {
        let is_stated = stated_side_to_play(&record[top]).is_some();
        return if is_stated || index == 1 { (top, false) } else { (trunk[index - 1], true) };
    }
    let forks_for = |color| first_movers(record, end).any(|mover| mover == color);
    match praised_mover(record, end) {
        _ if first_movers(record, end).next().is_none() => (top, false),
        // The lines are the opponent's replies, so the pupil's move comes before them.
        Some(color) if !forks_for(color) => (trunk[trunk.len() - 2], true),
        _ => (end, false),
    }
}

/// Finds the problem behind moves that the author plays on the set-up stones, if there are any.
fn start_after_setup(record: &Record, trunk: &[NodeId]) -> Option<NodeId> {
    let stated = stated_side_to_play(&record[trunk[0]]);
    let first_move = (1..trunk.len()).find(|&index| record[trunk[index]].played().is_some());
    let Some(first_move) = first_move else {
        return Some(first_node_stating_side(record, trunk)?.0);
    };
    if let Some((id, _)) = first_node_stating_side(record, &trunk[..first_move]) {
        return Some(id);
    }
    let (first_mover, _) = record[trunk[first_move]].played()?;
    if stated == Some(first_mover) {
        return None;
    }
    let (id, side) =
        first_node_stating_side(record, trunk).or(stated.map(|side| (trunk[first_move], side)))?;
    let is_lead_in = side != first_mover || record.children(id).len() > 1;
    let is_in_solution =
        trunk[1..].iter().any(|&passed| passed <= id && is_praised(&record[passed]));
    // Some files have a wrong `PL` at the root, so the praise must bear that out.
    let is_borne_out = match praised_mover(record, id) {
        Some(praised) => praised == side,
        None => stated_side_to_play(&record[id]).is_some(),
    };
    let has_answer = first_movers(record, id).any(|mover| mover == side);
    (is_lead_in && !is_in_solution && is_borne_out && has_answer).then_some(id)
}

/// Returns the first node after the top that says who is to play, if that side does play there.
fn first_node_stating_side(record: &Record, trunk: &[NodeId]) -> Option<(NodeId, Color)> {
    let (id, side) =
        trunk[1..].iter().find_map(|&id| Some((id, stated_side_to_play(&record[id])?)))?;
    first_movers(record, id).any(|mover| mover == side).then_some((id, side))
}

/// Returns the side that solves the problem at `start`. If both sides have a first move there, the
/// other's only shows a threat. `stated_before` is what an earlier node says.
pub(super) fn solving_side(
    record: &Record,
    start: NodeId,
    stated_before: Option<Color>,
) -> Option<Color> {
    let mut movers = first_movers(record, start);
    let first = movers.next()?;
    if movers.all(|mover| mover == first) {
        return Some(first);
    }
    let stated = stated_side_to_play(&record[start]).or(stated_before);
    stated.or_else(|| praised_mover(record, start)).or(Some(first))
}

fn stated_side_to_play(node: &Node) -> Option<Color> {
    let by_property = node.text("PL").and_then(|name| Color::from_name(name.trim()));
    by_property.or_else(|| comments::side_to_play(&node.text("C")?))
}

/// Returns the colours of the first moves after `start`, without those of other positions.
fn first_movers(record: &Record, start: NodeId) -> impl Iterator<Item = Color> {
    let mut waiting: Vec<_> = record.children(start).iter().rev().copied().collect();
    std::iter::from_fn(move || {
        loop {
            let id = waiting.pop()?;
            match record[id].played() {
                _ if sets_position(&record[id]) => {}
                Some((color, _)) => return Some(color),
                None => waiting.extend(record.children(id).iter().rev()),
            }
        }
    })
}

/// Returns the colour of the first praised move after `start`.
fn praised_mover(record: &Record, start: NodeId) -> Option<Color> {
    let mut waiting: Vec<_> = record.children(start).iter().rev().copied().collect();
    while let Some(id) = waiting.pop() {
        if is_praised(&record[id]) {
            return record[id].played().map(|(color, _)| color);
        }
        if !sets_position(&record[id]) {
            waiting.extend(record.children(id).iter().rev());
        }
    }
    None
}

/// Whether the node has a move that is plainly praised, taking its player for the pupil.
fn is_praised(node: &Node) -> bool {
    let verdict = node.played().and_then(|(color, _)| conventions::verdict(node, color));
    verdict.is_some_and(|verdict| verdict.is_praise())
}

fn has_no_stones_but_handicap(record: &Record) -> bool {
    let count = |name| record[Record::ROOT].points(name, record.size()).count();
    count("AW") == 0 && count("AB") <= record.rules().handicap
}

pub(super) fn has_setup(node: &Node) -> bool {
    SETUP_PROPERTIES.iter().any(|name| node.text(name).is_some())
}

/// Whether the node sets up a position, and is not a move with a stone added to it.
pub(super) fn sets_position(node: &Node) -> bool {
    match node.played() {
        Some(_) => node.text("AB").is_some() && node.text("AW").is_some(),
        None => has_setup(node),
    }
}

/// Returns the start of the problem that a node in the editor belongs to: the last set-up stones
/// before it, or in a game the first variation.
pub(super) fn start_of_problem_containing(record: &Record, node: NodeId) -> Option<ProblemStart> {
    let path = record.path_to(node);
    let set_up = path.iter().rfind(|&&id| has_setup(&record[id]) && record[id].played().is_none());
    let is_handicap = |id: &&NodeId| **id == Record::ROOT && record.rules().handicap > 0;
    let first_fork = || path.iter().find(|&&id| record.children(id).len() > 1);
    let top = *set_up.filter(|id| !is_handicap(id)).or_else(first_fork).unwrap_or(&Record::ROOT);
    Some(ProblemStart {
        top,
        node: top,
        pupil: Some(solving_side(record, top, None)?),
        is_guessed: false,
    })
}
