//! Depth-first proof-number search, with costs from the guide and cuts by relevance zones.

use std::sync::Arc;

use super::arena::Arena;
use super::bits::Bits;
use super::ending::Ending;
use super::options::Options;
use super::state::{Liberties, MAX_DEPTH, Play, State};
use super::table::{Costs, Entry, Table, key_with_threats};
use super::verdict::Verdict;
use crate::guide::Guide;

/// No cost of an open position is higher, so that sums stay finite.
const MAX_COST: f32 = 1e30;
/// Each move gets this much on top of its prior, so that none is put off for ever.
const PRIOR_FLOOR: f32 = 0.003;
/// The best move is searched until it costs this many times as much as the second best.
const PATIENCE: f32 = 3.0;
/// A move that has not been read is expected to be this cheap to refute, as most are.
const COST_OF_REFUTING_UNREAD: f32 = 0.02;

pub(crate) struct Prover<const WORDS: usize> {
    pub(crate) arena: Arena<WORDS>,
    guide: Arc<Guide>,
    table: Table<WORDS>,
    /// The keys of the positions that lead to the one being searched.
    path: Vec<u64>,
    pub(crate) nodes: u64,
    node_limit: u64,
}

/// What a search has found out about a position.
#[derive(Clone, Copy)]
pub(crate) struct Finding<const WORDS: usize> {
    pub(crate) entry: Entry<WORDS>,
    /// The proof relies on repeating the position at this depth, so it holds only on this path.
    repeats: Option<usize>,
}

pub(crate) struct Child<const WORDS: usize> {
    pub(crate) play: Play,
    pub(crate) prior: f32,
    pub(crate) finding: Finding<WORDS>,
    /// How likely the move is beside the likeliest, up to 1. A less likely move counts as harder to
    /// win by, and as easier to refute.
    weight: f32,
    /// The move changes the ko threats, so it cannot stand for other moves outside a zone.
    changes_threats: bool,
}

pub(crate) struct Node<const WORDS: usize> {
    pub(crate) children: Vec<Child<WORDS>>,
    liberties: Liberties<WORDS>,
    /// The points that were considered, and those of them at which a stone would be legal.
    candidates: Bits<WORDS>,
    playable: Bits<WORDS>,
}

/// What the refuted moves of a position have shown so far.
struct Refutations<const WORDS: usize> {
    /// Only moves on these points can still win. It is `None` until a move has been refuted by a
    /// proof that takes no notice of it.
    must_play: Option<Bits<WORDS>>,
    lost: Finding<WORDS>,
}

impl<const WORDS: usize> Finding<WORDS> {
    fn new(costs: Costs, zone: Bits<WORDS>) -> Self {
        Finding {
            entry: Entry {
                costs,
                work: u32::from(costs.is_win().is_some()),
                depends_on_ko: false,
                relies_on_escape: false,
                zone,
            },
            repeats: None,
        }
    }
}

impl<const WORDS: usize> Refutations<WORDS> {
    fn add(&mut self, child: &Child<WORDS>) {
        let Entry { zone, depends_on_ko, relies_on_escape, .. } = child.finding.entry;
        let is_ignored = child.play.is_none_or(|index| !zone.contains(index.into()));
        if is_ignored && !child.changes_threats {
            self.must_play = Some(self.must_play.map_or(zone, |points| points & zone));
        }
        self.lost.entry.zone |= zone;
        self.lost.entry.work = self.lost.entry.work.saturating_add(child.finding.entry.work);
        self.lost.entry.depends_on_ko |= depends_on_ko;
        self.lost.entry.relies_on_escape |= relies_on_escape;
        self.lost.repeats = [self.lost.repeats, child.finding.repeats].into_iter().flatten().min();
    }

    fn covers(&self, play: Play) -> bool {
        self.must_play.is_some_and(|points| play.is_none_or(|index| !points.contains(index.into())))
    }
}

impl<const WORDS: usize> Prover<WORDS> {
    pub(crate) fn new(arena: Arena<WORDS>, guide: Arc<Guide>) -> Self {
        let (table, path) = (Table::default(), Vec::new());
        Prover { arena, guide, table, path, nodes: 0, node_limit: 0 }
    }

    pub(crate) fn entry(&self, state: &State<WORDS>) -> Option<&Entry<WORDS>> {
        self.table.get(state.key(), state.defender_threats)
    }

    /// Searches up to `nodes` more positions. A later call goes on from there.
    pub(crate) fn prove(&mut self, state: &State<WORDS>, nodes: u64) -> Entry<WORDS> {
        match self.entry(state) {
            Some(entry) if entry.costs.is_win().is_some() || nodes == 0 => *entry,
            _ => {
                self.node_limit = self.nodes + nodes;
                self.search(state, Costs { win: f32::INFINITY, loss: f32::INFINITY }).entry
            }
        }
    }

    /// Searches until the position is solved, a cost reaches its limit, or the nodes are used up.
    fn search(&mut self, state: &State<WORDS>, limits: Costs) -> Finding<WORDS> {
        let (key, threats, start) = (state.key(), state.defender_threats, self.nodes);
        self.nodes += 1;
        let mut finding = match self.expand(state) {
            Err(over) => over,
            Ok(node) => {
                self.path.push(key_with_threats(key, threats));
                let finding = self.search_children(state, node, limits);
                self.path.pop();
                finding
            }
        };
        if finding.entry.costs.is_win().is_none() {
            let earlier_work = self.table.get(key, threats).map_or(0, |entry| entry.work);
            finding.entry.work = earlier_work.saturating_add((self.nodes - start) as u32);
        }
        finding.repeats = finding.repeats.filter(|&depth| depth < self.path.len());
        if finding.repeats.is_none() {
            self.table.put(key, threats, finding.entry);
        }
        finding
    }

    fn search_children(
        &mut self,
        state: &State<WORDS>,
        mut node: Node<WORDS>,
        limits: Costs,
    ) -> Finding<WORDS> {
        let mut refuted =
            Refutations { must_play: None, lost: Finding::new(Costs::LOST, Bits::NONE) };
        loop {
            if let Some(winning) =
                node.children.iter().find(|child| child.finding.entry.costs.loss == 0.0)
            {
                return self.won_by(state, winning, &node.liberties);
            }
            node.children.retain(|child| {
                let is_refuted = child.finding.entry.costs.win == 0.0;
                if is_refuted && !refuted.covers(child.play) {
                    refuted.add(child);
                }
                !is_refuted
            });
            node.children.retain(|child| !refuted.covers(child.play));
            if node.children.is_empty() {
                return self.lost(state, &node, refuted);
            }

            let (mut best, mut second_cost) = (0, f32::INFINITY);
            let mut costs = Costs { win: f32::INFINITY, loss: 0.0 };
            for (index, child) in node.children.iter().enumerate() {
                let theirs = child.finding.entry.costs;
                let cost = (theirs.loss / child.weight).min(MAX_COST);
                costs.loss += theirs.win * child.weight;
                second_cost = second_cost.min(cost.max(costs.win));
                if cost < costs.win {
                    (best, costs.win) = (index, cost);
                }
            }
            costs.win += 1.0;
            costs.loss = (costs.loss + 1.0).min(MAX_COST);
            if costs.win >= limits.win || costs.loss >= limits.loss || self.nodes >= self.node_limit
            {
                return Finding::new(costs, Bits::NONE);
            }

            // The limits are a little too wide, so that rounding cannot stall the search.
            let child = &mut node.children[best];
            let win_limit = (limits.win - 1.0).min(PATIENCE * second_cost);
            let child_limits = Costs {
                win: 1.001
                    * (child.finding.entry.costs.win + (limits.loss - costs.loss) / child.weight),
                loss: 1.001 * win_limit * child.weight,
            };
            let next = self.arena.after(state, child.play, node.liberties.one);
            child.finding = self.search(&next, child_limits);
        }
    }

    /// Lists the moves with what is known of each, or returns the result if the fight is over.
    pub(crate) fn expand(&self, state: &State<WORDS>) -> Result<Node<WORDS>, Finding<WORDS>> {
        let arena = &self.arena;
        let prospects = match arena.verdict(state) {
            Verdict::Open(prospects) => prospects,
            Verdict::Over(ending, zone) => {
                let winner = ending.winner(arena.defender);
                let costs = if winner == state.to_move { Costs::WON } else { Costs::LOST };
                let mut over = Finding::new(costs, arena.with_liberties(state, winner, zone, 2));
                over.entry.relies_on_escape = ending == Ending::Escaped;
                return Err(over);
            }
        };
        let Options { liberties, candidates, playable, plays, inputs } =
            Options::new(arena, state, &prospects, arena.has_ko_threat(state));
        let advice = self.guide.advise(&inputs);
        // Whatever the guide thinks unlikely is expected to take long to prove.
        let [win, loss] = [advice.win_chance, 1.0 - advice.win_chance]
            .map(|chance| chance.max(1e-4).sqrt().recip());
        let weights: Vec<_> =
            advice.priors.iter().map(|prior| (prior + PRIOR_FLOOR).sqrt()).collect();
        let (highest, total) =
            (weights.iter().copied().fold(0.0, f32::max), weights.iter().sum::<f32>());
        let children =
            plays.into_iter().zip(advice.priors).zip(weights).map(|((play, prior), weight)| {
                let next = arena.after(state, play, liberties.one);
                let unread =
                    Costs { win: COST_OF_REFUTING_UNREAD * loss * weight / total, loss: win };
                Child {
                    play,
                    prior,
                    finding: self
                        .known(state, play, &next)
                        .unwrap_or(Finding::new(unread, Bits::NONE)),
                    weight: weight / highest,
                    changes_threats: next.defender_threats != state.defender_threats
                        || (play.is_none() && state.attacker_waits),
                }
            });
        let children = children.collect();
        Ok(Node { children, liberties, candidates, playable })
    }

    /// What is known without a search of the position `next`, which follows `state` by `play`.
    #[inline]
    fn known(
        &self,
        state: &State<WORDS>,
        play: Play,
        next: &State<WORDS>,
    ) -> Option<Finding<WORDS>> {
        if play.is_none() && state.ends_by_pass() {
            return Some(Finding::new(Costs::WON, self.arena.points));
        }
        let key = next.key();
        let entry = self.table.get(key, next.defender_threats);
        if entry.is_none_or(|entry| entry.costs.is_win().is_none()) {
            let on_path = key_with_threats(key, next.defender_threats);
            let repeated = self.path.iter().position(|&earlier| earlier == on_path);
            if let Some(depth) = repeated.or((self.path.len() >= MAX_DEPTH).then_some(0)) {
                let is_win = self.arena.endless_winner(next) == next.to_move;
                let costs = if is_win { Costs::WON } else { Costs::LOST };
                let mut finding = Finding::new(costs, self.arena.points);
                finding.entry.depends_on_ko = true;
                return Some(Finding { repeats: Some(depth), ..finding });
            }
        }
        entry.map(|&entry| Finding { entry, repeats: None })
    }

    fn won_by(
        &self,
        state: &State<WORDS>,
        child: &Child<WORDS>,
        liberties: &Liberties<WORDS>,
    ) -> Finding<WORDS> {
        let next = self.arena.after(state, child.play, liberties.one);
        let mut won = child.finding;
        won.entry.costs = Costs::WON;
        won.entry.work = won.entry.work.saturating_add(1);
        won.entry.zone = self.arena.zone_before_win(state, child.play, &next, won.entry.zone);
        won.entry.depends_on_ko |= child.changes_threats;
        won
    }

    fn lost(
        &self,
        state: &State<WORDS>,
        node: &Node<WORDS>,
        Refutations { must_play, mut lost }: Refutations<WORDS>,
    ) -> Finding<WORDS> {
        if must_play.is_none() {
            let fought_over = self.arena.area | node.candidates | self.arena.target_chains(state);
            lost.entry.zone |= fought_over;
        }
        let tried = must_play.unwrap_or(node.candidates);
        let mut illegal = (tried & node.candidates) - node.playable;
        if let Some(ko) = state.ko.filter(|&ko| tried.contains(ko.into())) {
            lost.entry.depends_on_ko = true;
            illegal |= Bits::one(ko.into());
        }
        lost.entry.zone = self.arena.zone_before_loss(state, lost.entry.zone, illegal);
        lost
    }
}
