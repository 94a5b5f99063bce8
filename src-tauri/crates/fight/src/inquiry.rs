//! The reading of one stake, with either side playing first.
//!
//! A proof is sought in a narrow area, which is quick. The estimator looks at a wider one, and a
//! proof counts only if it agrees. Otherwise the proof is sought again, in the wide area.

use std::thread;

use dipan_rules::{ByColor, Color, Move};

use crate::budget::Budget;
use crate::fate::{Bounds, Certainty, Fate};
use crate::fight::{Fight, Width};
use crate::guide::Guide;
use crate::reader::{EstimatedMove, Reader, Terms};
use crate::rooms::Rooms;
use crate::search::Ending;
use crate::situation::Situation;
use crate::stake::Stake;

/// Each search looks at so many positions in one step, which takes a few milliseconds.
pub(crate) const STEP: u32 = 600;
/// The estimator may confirm or doubt a proof after this many visits.
const VISITS_TO_CHECK_A_PROOF: u32 = 3 * STEP;
/// A first move gets this many visits of its own, since the estimator may have passed it over.
const VISITS_TO_CHECK_A_MOVE: u32 = 15 * STEP;
/// An estimate agrees with a proof if they differ by no more than this.
const MOST_DIFFERENCE_TO_AGREE: f32 = 0.4;
/// A proof that the estimator still has not agreed with after this many visits is given up.
const VISITS_TO_REJECT_A_PROOF: u32 = 30 * STEP;
/// An estimate beyond this makes a fate likely.
const LIKELY_ESTIMATE: f32 = 0.8;
/// With more empty points than this, the solver is a poor opponent.
const LARGEST_CLOSE_AREA: usize = 40;

pub(crate) struct Inquiry {
    pub(crate) stake: Stake,
    wide: Fight,
    pub(crate) prover: Box<dyn Reader>,
    pub(crate) estimator: Box<dyn Reader>,
    is_proof_wide: bool,
    /// The reading for each side that may play first.
    pub(crate) readings: ByColor<Reading>,
    pub(crate) spent: u64,
}

#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) situation: Situation,
    /// The share of the effort that this reading gets.
    pub(crate) weight: f32,
    bounds: Bounds,
    /// The estimator's opinion of the stones, from −1 for dead to 1 for alive.
    estimate: f32,
    visits: u32,
    is_estimate_exact: bool,
}

impl Inquiry {
    /// Returns `None` if the fight spreads too far to be read.
    pub(crate) fn new(rooms: &Rooms, stake: Stake, to_move: Color) -> Option<Inquiry> {
        let [narrow, wide] =
            [Width::Narrow, Width::Wide].map(|width| Fight::new(rooms, &stake, width));
        let reader = |fight| <dyn Reader>::new(rooms.board, fight, &Guide::built_in());
        let start =
            Situation { board: rooms.board.clone(), to_move, targets: stake.targets.clone() };
        let reading = |first| Reading {
            situation: if first == to_move { start.clone() } else { start.after_pass() },
            weight: 1.0,
            bounds: Bounds::UNKNOWN,
            estimate: 0.0,
            visits: 0,
            is_estimate_exact: false,
        };
        Some(Inquiry {
            prover: reader(&narrow)?,
            estimator: reader(&wide)?,
            is_proof_wide: narrow == wide,
            readings: ByColor::from_fn(reading),
            stake,
            wide,
            spent: 0,
        })
    }

    /// Advances the most urgent inquiries step by step, until none has an urgency or that share of
    /// the budget is spent.
    pub(crate) fn pursue(
        inquiries: &mut [Inquiry],
        budget: &mut Budget,
        share: f64,
        urgency: impl Fn(&Inquiry) -> f32,
    ) {
        while budget.is_within(share) {
            let is_open = |inquiry: &&mut Inquiry| !inquiry.is_done() && urgency(inquiry) > 0.0;
            let priority =
                |inquiry: &Inquiry| urgency(inquiry) / (inquiry.spent + u64::from(STEP)) as f32;
            let mut open: Vec<_> = inquiries.iter_mut().filter(is_open).collect();
            open.sort_by(|one, other| priority(one).total_cmp(&priority(other)));
            let Some(first) = open.pop() else { return };
            let threads = budget.threads;
            let spent = thread::scope(|scope| {
                for other in open.into_iter().rev().take(budget.fights_at_once() - 1) {
                    scope.spawn(move || other.advance(threads));
                }
                first.advance(threads)
            });
            budget.spend(spent);
        }
    }

    /// Whether the fight is not over by an escape, and is small enough to be read well.
    pub(crate) fn is_close(&self) -> bool {
        let situation = &self.readings.black.situation;
        self.wide.area.filter(|point| situation.board.is_empty(point)).len() <= LARGEST_CLOSE_AREA
            && self.estimator.ending(situation) != Some(Ending::Escaped)
    }

    pub(crate) fn is_chase(&self) -> bool {
        self.wide.is_chase
    }

    pub(crate) fn is_done(&self) -> bool {
        Color::BOTH.iter().all(|&first| self.readings[first].weight == 0.0 || self.is_proved(first))
    }

    pub(crate) fn is_proved(&self, first: Color) -> bool {
        let reading = &self.readings[first];
        reading.bounds.tells_survival() && (self.is_proof_wide || reading.is_confirmed())
    }

    /// How the stones fare if `first` plays first, from −1 for dead to 1 for alive.
    pub(crate) fn survival(&self, first: Color) -> f32 {
        let reading = &self.readings[first];
        if self.is_proved(first) { reading.bounds.worst.survival() } else { reading.estimate }
    }

    /// The fate if `first` plays first. Until [`Self::tell_seki`], a seki counts as life.
    pub(crate) fn fate(&self, first: Color) -> Option<(Fate, Certainty)> {
        let Reading { bounds, estimate, visits, is_estimate_exact, .. } = self.readings[first];
        if self.is_proved(first) {
            return Some((bounds.best, Certainty::Proved));
        }
        let fate = Fate::nearest_to(estimate);
        let is_clear = visits >= VISITS_TO_CHECK_A_PROOF && estimate.abs() >= LIKELY_ESTIMATE;
        (is_clear || is_estimate_exact).then_some((fate, Certainty::Likely))
    }

    /// The first moves that take part in the fight, with what each is worth to its side, from −1
    /// to 1.
    pub(crate) fn values(&self, first: Color) -> Vec<(Move, f32)> {
        let Reading { situation, bounds, .. } = &self.readings[first];
        let is_defender = first == self.stake.defender;
        let best = if is_defender { self.survival(first) } else { -self.survival(first) };
        let least = if is_defender { bounds.worst } else { bounds.worst.next_better() };
        let proved = self.prover.proved_moves(situation, Terms::AtLeast(least.min(Fate::Seki)));
        let value = |edge: EstimatedMove| {
            let wins = proved
                .iter()
                .find(|other| other.played == edge.played)
                .and_then(|other| other.wins);
            let value = match wins {
                _ if !self.is_proved(first) => edge.cautious_value(),
                Some(true) => best,
                Some(false) => edge.cautious_value().min(best - 1.0),
                None => edge.cautious_value().min(best),
            };
            (edge.played, value)
        };
        self.estimator.estimated_moves(situation, Terms::OpenKo).into_iter().map(value).collect()
    }

    /// Whether the estimator agrees that a first move, proved in the narrow area, gets the proved
    /// fate.
    pub(crate) fn confirms(&mut self, first: Color, played: Move, budget: &mut Budget) -> bool {
        let Some(next) = self.readings[first].situation.after(played) else { return false };
        if self.is_proof_wide {
            return true;
        }
        let survival = self.survival(first);
        let proved = if first == self.stake.defender { survival } else { -survival };
        let mut visits = 0;
        loop {
            let theirs = self.estimator.estimate(&next, Terms::OpenKo, VISITS_TO_CHECK_A_PROOF);
            visits += VISITS_TO_CHECK_A_PROOF;
            budget.spend(VISITS_TO_CHECK_A_PROOF.into());
            let agrees = -theirs.mean >= proved - MOST_DIFFERENCE_TO_AGREE;
            if theirs.is_exact || visits >= VISITS_TO_CHECK_A_MOVE || !budget.is_within(1.0) {
                return agrees;
            }
        }
    }

    /// Reads on to tell life from seki, and returns whether the stones are proved to get two eyes
    /// or get away.
    pub(crate) fn tell_seki(&mut self, first: Color, budget: &mut Budget, share: f64) -> bool {
        let limit = 4 * self.prover.nodes() + 30 * u64::from(STEP);
        let is_proved = self.is_proved(first);
        let Reading { situation, bounds, .. } = &mut self.readings[first];
        while is_proved
            && bounds.exact().is_none()
            && self.prover.nodes() < limit
            && budget.is_within(share)
        {
            self.prover.narrow(situation, bounds, Fate::Lives, true, STEP.into());
            budget.spend(STEP.into());
        }
        is_proved && bounds.worst == Fate::Lives
    }

    /// Whether the proof that the stones survive takes reaching the open or a friend for life.
    pub(crate) fn relies_on_escape(&self, first: Color) -> bool {
        let Reading { situation, bounds, .. } = &self.readings[first];
        bounds.worst > Fate::Dies
            && self.prover.relies_on_escape(situation, Terms::AtLeast(bounds.worst.min(Fate::Seki)))
    }

    /// Takes one step of each search, and returns the number of positions that they looked at.
    fn advance(&mut self, threads: usize) -> u64 {
        // Later steps are longer, so that starting a thread costs little beside them.
        let step = (self.spent / 16).clamp(STEP.into(), 8 * u64::from(STEP)) as f32;
        let open =
            ByColor::from_fn(
                |first| if self.is_proved(first) { 0.0 } else { self.readings[first].weight },
            );
        let steps =
            ByColor::from_fn(|first| (step * open[first] / open.black.max(open.white)) as u32);
        let Inquiry { prover, estimator, readings, .. } = self;
        let nodes = prover.nodes();
        let known = &*readings;
        let mut prove =
            || ByColor::from_fn(|first| known[first].narrowed(prover.as_mut(), steps[first]));
        let mut estimate =
            || ByColor::from_fn(|first| known[first].estimated(estimator.as_mut(), steps[first]));
        let (bounds, estimated) = match threads {
            1 => (prove(), estimate()),
            _ => thread::scope(|scope| {
                let (proving, estimated) = (scope.spawn(prove), estimate());
                (proving.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), estimated)
            }),
        };
        let mut spent = prover.nodes() - nodes;
        for first in Color::BOTH {
            spent += u64::from(estimated[first].visits - readings[first].visits);
            readings[first] = Reading { bounds: bounds[first], ..estimated[first].clone() };
        }
        self.widen_if_in_doubt();
        self.spent += spent.max(1);
        spent.max(1)
    }

    fn widen_if_in_doubt(&mut self) {
        let can_estimate_more = self.estimator.can_estimate_more();
        let is_rejected = |reading: &Reading| {
            let is_final = reading.is_estimate_exact
                || reading.visits >= VISITS_TO_REJECT_A_PROOF
                || !can_estimate_more;
            reading.bounds.tells_survival() && is_final && !reading.is_confirmed()
        };
        if self.is_proof_wide
            || !Color::BOTH.iter().any(|&first| is_rejected(&self.readings[first]))
        {
            return;
        }
        self.prover = self.fresh_reader();
        self.is_proof_wide = true;
        Color::BOTH.into_iter().for_each(|first| self.readings[first].bounds = Bounds::UNKNOWN);
    }

    /// Hands over the reader that holds the proofs.
    pub(crate) fn prover_for_lines(&mut self) -> Box<dyn Reader> {
        let fresh = self.fresh_reader();
        std::mem::replace(&mut self.prover, fresh)
    }

    /// A reader of the wide area that knows nothing yet.
    pub(crate) fn fresh_reader(&self) -> Box<dyn Reader> {
        <dyn Reader>::new(&self.readings.black.situation.board, &self.wide, &Guide::built_in())
            .expect("the estimator has the same window")
    }
}

impl Reading {
    fn is_confirmed(&self) -> bool {
        let difference = (self.estimate - self.bounds.worst.survival()).abs();
        (self.is_estimate_exact || self.visits >= VISITS_TO_CHECK_A_PROOF)
            && difference <= MOST_DIFFERENCE_TO_AGREE
    }

    fn narrowed(&self, prover: &mut dyn Reader, nodes: u32) -> Bounds {
        let mut bounds = self.bounds;
        if nodes > 0 {
            prover.narrow(
                &self.situation,
                &mut bounds,
                Fate::nearest_to(self.estimate),
                false,
                nodes.into(),
            );
        }
        bounds
    }

    fn estimated(&self, estimator: &mut dyn Reader, visits: u32) -> Reading {
        if visits == 0 || self.is_estimate_exact || !estimator.can_estimate_more() {
            return self.clone();
        }
        let value = estimator.estimate(&self.situation, Terms::OpenKo, visits);
        Reading {
            estimate: if self.situation.to_move == estimator.defender() {
                value.mean
            } else {
                -value.mean
            },
            visits: self.visits + visits,
            is_estimate_exact: value.is_exact,
            ..self.clone()
        }
    }
}
