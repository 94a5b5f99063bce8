//! Reads one fight from any position that arises in it, in the board's own terms.

use std::sync::Arc;

use dipan_rules::{Board, Color, Move, PointSet};

use crate::fate::{Bounds, Fate};
use crate::fight::Fight;
use crate::guide::{Guide, Sample};
use crate::search::{
    Arena, Ending, Estimator, KO_THREATS, LARGE, Prover, SMALL, State, Value, Verdict,
};
use crate::situation::Situation;

/// The conditions under which a search decides who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terms {
    /// The defender wins if the stones fare at least this well.
    AtLeast(Fate),
    /// Whoever first needs a ko threat has them all, but can then get no more than a ko.
    OpenKo,
    /// Neither side has a ko threat.
    NoThreats,
}

impl Terms {
    /// The terms under which a side's win needs no ko.
    pub(crate) fn without_ko(is_defender: bool) -> Terms {
        Terms::AtLeast(if is_defender { Fate::Seki } else { Fate::Ko })
    }
}

/// A move, with what the prover knows of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProvedMove {
    pub(crate) played: Move,
    pub(crate) prior: f32,
    /// Whether it wins for its side, once that is proved.
    pub(crate) wins: Option<bool>,
    /// The size of that proof.
    pub(crate) work: u32,
}

/// A move, with what the estimator thinks of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EstimatedMove {
    pub(crate) played: Move,
    pub(crate) prior: f32,
    pub(crate) visits: u32,
    pub(crate) value: Value,
}

impl EstimatedMove {
    /// The move's value, which is trusted less if it rests on few visits.
    pub(crate) fn cautious_value(&self) -> f32 {
        let doubt =
            if self.value.is_exact { 0.0 } else { 2.0 / (self.visits as f32 + self.prior).sqrt() };
        self.value.mean - doubt
    }
}

/// Both searches of a fight, with a window of any size.
pub(crate) trait Reader: Send {
    fn defender(&self) -> Color;
    /// Searches up to `nodes` more positions, and tells whether the side to move wins.
    fn prove(&mut self, situation: &Situation, terms: Terms, nodes: u64) -> Option<bool>;
    fn proved_moves(&self, situation: &Situation, terms: Terms) -> Vec<ProvedMove>;
    /// The number of positions in the proof, if there is one.
    fn proof_size(&self, situation: &Situation, terms: Terms) -> Option<u32>;
    /// The points on which the proof depends, if there is one.
    fn zone(&self, situation: &Situation, terms: Terms) -> Option<PointSet>;
    /// Whether the proof of a position takes reaching the open or a friend for life.
    fn relies_on_escape(&self, situation: &Situation, terms: Terms) -> bool;
    fn estimate(&mut self, situation: &Situation, terms: Terms, visits: u32) -> Value;
    /// The likeliest move comes first.
    fn estimated_moves(&self, situation: &Situation, terms: Terms) -> Vec<EstimatedMove>;
    fn can_estimate_more(&self) -> bool;
    /// How the fight has ended, if the board alone shows that.
    fn ending(&self, situation: &Situation) -> Option<Ending>;
    /// The number of positions that the prover has searched.
    fn nodes(&self) -> u64;
    fn keep_samples(&mut self);
    fn take_samples(&mut self) -> Vec<Sample>;
}

struct Searches<const WORDS: usize> {
    prover: Prover<WORDS>,
    estimator: Estimator<WORDS>,
}

impl dyn Reader + '_ {
    /// Returns `None` if the fight spreads too far to be read.
    pub(crate) fn new(board: &Board, fight: &Fight, guide: &Arc<Guide>) -> Option<Box<dyn Reader>> {
        Searches::<SMALL>::boxed(board, fight, guide)
            .or_else(|| Searches::<LARGE>::boxed(board, fight, guide))
    }

    /// Narrows the bounds by searching up to `nodes` more positions. It asks first what would
    /// settle the `expected` fate, and tells life from seki only if `tells_seki`.
    pub(crate) fn narrow(
        &mut self,
        situation: &Situation,
        bounds: &mut Bounds,
        expected: Fate,
        tells_seki: bool,
        nodes: u64,
    ) {
        let limit = self.nodes() + nodes;
        let questions = match expected {
            Fate::Seki | Fate::Lives => [Fate::Seki, Fate::Ko, Fate::Lives],
            Fate::Dies | Fate::Ko => [Fate::Ko, Fate::Seki, Fate::Lives],
        };
        for fate in questions {
            if fate <= bounds.worst || fate > bounds.best || (fate == Fate::Lives && !tells_seki) {
                continue;
            }
            let nodes = limit.saturating_sub(self.nodes()).max(1);
            match self.prove(situation, Terms::AtLeast(fate), nodes) {
                Some(wins) if wins == (situation.to_move == self.defender()) => bounds.worst = fate,
                Some(_) => bounds.best = fate.next_worse(),
                None => return,
            }
        }
    }
}

impl<const WORDS: usize> Searches<WORDS> {
    fn boxed(board: &Board, fight: &Fight, guide: &Arc<Guide>) -> Option<Box<dyn Reader>> {
        let arena = Arena::<WORDS>::new(board, fight)?;
        let prover = Prover::new(arena.clone(), Arc::clone(guide));
        Some(Box::new(Searches { prover, estimator: Estimator::new(arena, Arc::clone(guide)) }))
    }

    fn state(&self, situation: &Situation, terms: Terms) -> State<WORDS> {
        let arena = &self.prover.arena;
        State {
            defender_threats: match terms {
                Terms::AtLeast(Fate::Dies | Fate::Ko) => KO_THREATS,
                Terms::AtLeast(Fate::Seki | Fate::Lives) => -KO_THREATS,
                Terms::OpenKo | Terms::NoThreats => 0,
            },
            needs_eyes: terms == Terms::AtLeast(Fate::Lives),
            is_ko_unclaimed: terms == Terms::OpenKo,
            ..arena.state(
                &situation.board,
                arena.window.bits(&situation.targets),
                situation.to_move,
            )
        }
    }

    fn to_move(&self, play: Option<u16>) -> Move {
        play.map(|index| self.prover.arena.window.point(index.into())).into()
    }
}

impl<const WORDS: usize> Reader for Searches<WORDS> {
    fn defender(&self) -> Color {
        self.prover.arena.defender
    }

    fn prove(&mut self, situation: &Situation, terms: Terms, nodes: u64) -> Option<bool> {
        self.prover.prove(&self.state(situation, terms), nodes).costs.is_win()
    }

    fn proved_moves(&self, situation: &Situation, terms: Terms) -> Vec<ProvedMove> {
        let children = self.prover.expand(&self.state(situation, terms)).map(|node| node.children);
        let moves = children.unwrap_or_default().into_iter().map(|child| ProvedMove {
            played: self.to_move(child.play),
            prior: child.prior,
            wins: child.finding.entry.costs.is_win().map(|opponent_wins| !opponent_wins),
            work: child.finding.entry.work,
        });
        moves.collect()
    }

    fn proof_size(&self, situation: &Situation, terms: Terms) -> Option<u32> {
        let entry = self.prover.entry(&self.state(situation, terms))?;
        entry.costs.is_win().map(|_| entry.work)
    }

    fn zone(&self, situation: &Situation, terms: Terms) -> Option<PointSet> {
        let (entry, arena) =
            (self.prover.entry(&self.state(situation, terms))?, &self.prover.arena);
        entry.costs.is_win()?;
        Some((entry.zone & arena.points).indices().map(|index| arena.window.point(index)).collect())
    }

    fn relies_on_escape(&self, situation: &Situation, terms: Terms) -> bool {
        self.prover.entry(&self.state(situation, terms)).is_none_or(|entry| entry.relies_on_escape)
    }

    fn estimate(&mut self, situation: &Situation, terms: Terms, visits: u32) -> Value {
        self.estimator.estimate(&self.state(situation, terms), visits)
    }

    fn estimated_moves(&self, situation: &Situation, terms: Terms) -> Vec<EstimatedMove> {
        let edges = self.estimator.edges(&self.state(situation, terms));
        let estimated = edges.iter().map(|edge| EstimatedMove {
            played: self.to_move(edge.play),
            prior: edge.prior,
            visits: edge.visits,
            value: edge.value,
        });
        let mut moves: Vec<_> = estimated.collect();
        moves.sort_by(|one, other| other.cautious_value().total_cmp(&one.cautious_value()));
        moves
    }

    fn can_estimate_more(&self) -> bool {
        !self.estimator.is_full()
    }

    fn ending(&self, situation: &Situation) -> Option<Ending> {
        match self.prover.arena.verdict(&self.state(situation, Terms::NoThreats)) {
            Verdict::Over(ending, _) => Some(ending),
            Verdict::Open(_) => None,
        }
    }

    fn nodes(&self) -> u64 {
        self.prover.nodes
    }

    fn keep_samples(&mut self) {
        self.estimator.keep_samples();
    }

    fn take_samples(&mut self) -> Vec<Sample> {
        self.estimator.take_samples()
    }
}
