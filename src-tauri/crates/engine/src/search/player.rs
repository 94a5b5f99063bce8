use std::sync::Arc;
use std::time::Duration;

use dipan_rules::{Move, PointSet, Position};

use super::report::{Candidate, SearchReport};
use super::run::SearchLimits;
use super::state::Search;
use super::tree::BannedMoves;
use super::value::Value;
use crate::{Cancel, Decision, EngineFailure, Evaluator, Player, komi, passing};

/// The player resigns after `HOPELESS_MOVES_TO_RESIGN` moves in a row with a winning chance under this.
const RESIGN_WIN_CHANCE: f32 = 0.02;
const HOPELESS_MOVES_TO_RESIGN: usize = 3;
/// A move that looks useless is still played if the search says that it gains this many points.
const MIN_POINTS_FOR_USELESS_MOVE: f32 = 1.5;

/// Plays the best move of a search, passes when the game is over, and resigns when it is hopeless.
pub struct SearchPlayer {
    evaluator: Arc<dyn Evaluator>,
    threads: usize,
    seed: u64,
    pub limits: SearchLimits,
    budget: Option<Duration>,
    search: Option<Search>,
    /// The numbers of the recent moves at which the game looked hopeless.
    hopeless_at: Vec<usize>,
}

impl SearchPlayer {
    pub fn new(
        evaluator: Arc<dyn Evaluator>,
        limits: SearchLimits,
        threads: usize,
        seed: u64,
    ) -> Self {
        SearchPlayer {
            evaluator,
            threads,
            seed,
            limits,
            budget: None,
            search: None,
            hopeless_at: Vec::new(),
        }
    }

    /// Moves the player's search to `position`, and returns it.
    pub fn move_search_to(&mut self, position: &Position, bans: Vec<BannedMoves>) -> &Search {
        // Each game gets a new seed, or all games against a deterministic opponent would be the
        // same.
        if position.moves().len() < 2
            && self.search.as_ref().is_some_and(|search| search.root.moves().len() >= 2)
        {
            self.search = None;
            self.seed = self.seed.wrapping_add(1);
        }
        let start = || Search::new(Arc::clone(&self.evaluator), position, self.threads, self.seed);
        let search = self.search.get_or_insert_with(start);
        search.set_position(position, bans);
        search
    }

    fn update_streak_and_check_resign(
        &mut self,
        position: &Position,
        report: &SearchReport,
    ) -> bool {
        let (number, area) = (position.move_number(), position.size().area());
        let (win, lead) = mover_win_and_lead(position, &report.value);
        // The search saw a clamped komi, so with an extreme one only its score means anything.
        let hidden_komi =
            position.rules().komi.points() - komi::rules_with_clamped_komi(position).komi.points();
        let lead = lead - position.to_move().sign() * hidden_komi;
        let is_lost =
            if hidden_komi == 0.0 { win < RESIGN_WIN_CHANCE } else { lead < area as f32 / -3.0 };
        // A handicap game starts out lopsided, and the weaker side's mistakes are meant to even it.
        let is_late_enough = match position.rules().handicap {
            0 => number >= area / 5,
            _ => number >= area * 3 / 5 && is_mostly_decided(position, report),
        };
        let is_far_behind = lead < -(area as f32).sqrt() * 0.75;
        self.hopeless_at
            .retain(|&then| then < number && number - then < 2 * HOPELESS_MOVES_TO_RESIGN);
        if is_lost && is_far_behind && is_late_enough {
            self.hopeless_at.push(number);
        }
        self.hopeless_at.len() >= HOPELESS_MOVES_TO_RESIGN
    }
}

impl Player for SearchPlayer {
    fn set_move_time_limit(&mut self, budget: Option<Duration>) {
        self.budget = budget;
    }

    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, EngineFailure> {
        let time = self.limits.time.into_iter().chain(self.budget).min();
        let (shown, limits) =
            (komi::with_clamped_komi(position), SearchLimits { time, ..self.limits });
        let search = self.move_search_to(&shown, Vec::new());
        search.run(limits, cancel);
        cancel.check()?;
        let (report, evaluation) = (search.report(), search.cache.evaluate(&shown));
        let useful = passing::useful_moves(&*self.evaluator, &shown, &evaluation);
        let mut chosen = best_move(&shown, &report, &useful.moves);
        if chosen == Move::Pass && useful.is_shut_out {
            let prior = |at| evaluation.policy[at];
            let likeliest = useful.moves.iter().max_by(|&a, &b| prior(a).total_cmp(&prior(b)));
            chosen = likeliest.map_or(Move::Pass, Move::Place);
        }
        let resigns =
            chosen != Move::Pass && self.update_streak_and_check_resign(position, &report);
        Ok(if resigns { Decision::Resign } else { Decision::Play(chosen) })
    }
}

/// Returns the search's choice, unless that passes too early or plays on for nothing.
fn best_move(position: &Position, report: &SearchReport, useful: &PointSet) -> Move {
    let is_useful =
        |candidate: &&Candidate| candidate.played.point().is_some_and(|at| useful.contains(at));
    let Some(best_useful) = report.candidates.iter().find(is_useful) else { return Move::Pass };
    let best = &report.candidates[0];
    let lead = |candidate: &Candidate| mover_win_and_lead(position, &candidate.value).1;
    // Ko threats and tesuji look useless, and only the search can tell.
    let trusts_search = match is_mostly_decided(position, report) {
        true => best.visits > 1 && lead(best) > lead(best_useful) + MIN_POINTS_FOR_USELESS_MOVE,
        false => best.played != Move::Pass,
    };
    if trusts_search { best.played } else { best_useful.played }
}

/// Returns the mover's chance to win and the mover's lead.
fn mover_win_and_lead(position: &Position, value: &Value) -> (f32, f32) {
    let sign = position.to_move().sign();
    (0.5 + sign * (value.black_win - 0.5), sign * value.black_lead)
}

/// Whether four fifths of the points have a clear owner. Neutral points and a seki never get one.
fn is_mostly_decided(position: &Position, report: &SearchReport) -> bool {
    let in_doubt = position.size().points().filter(|&at| report.black_ownership[at].abs() < 0.6);
    in_doubt.count() * 5 <= position.size().area()
}
