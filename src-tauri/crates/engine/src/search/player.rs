use std::sync::Arc;
use std::time::Duration;

use dipan_rules::{Move, PointSet, Position};

use super::{Ban, Candidate, Evaluator, Limits, Report, Search, Value};
use crate::{Cancel, Decision, Failure, Player, komi, passing};

/// It resigns when its chance has been under this for so many of its moves in a row.
const HOPELESS: f32 = 0.02;
const HOPELESS_MOVES: usize = 3;
/// What a move that looks useless must gain in the search to be played all the same.
const WORTH_PLAYING: f32 = 1.5;

/// Plays the best move of a search, passes when the game is over, and resigns when it is hopeless.
pub struct SearchPlayer {
    evaluator: Arc<dyn Evaluator>,
    threads: usize,
    seed: u64,
    pub limits: Limits,
    budget: Option<Duration>,
    search: Option<Search>,
    /// The numbers of the moves at which it last saw no hope.
    hopeless_at: Vec<usize>,
}

impl SearchPlayer {
    pub fn new(evaluator: Arc<dyn Evaluator>, limits: Limits, threads: usize, seed: u64) -> Self {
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

    /// The player's own search, at that position.
    pub fn search_at(&mut self, position: &Position, bans: Vec<Ban>) -> &Search {
        // Fresh chance for each game, or all games against a steady opponent would be the same.
        if position.moves().len() < 2
            && self.search.as_ref().is_some_and(|it| it.root.moves().len() >= 2)
        {
            (self.search, self.seed) = (None, self.seed.wrapping_add(1));
        }
        let start = || Search::new(Arc::clone(&self.evaluator), position, self.threads, self.seed);
        let search = self.search.get_or_insert_with(start);
        search.set_position(position, bans);
        search
    }

    fn gives_up(&mut self, position: &Position, report: &Report) -> bool {
        let (number, area) = (position.move_number(), position.size().area());
        let (win, lead) = for_mover(position, &report.value);
        // The search has not seen all of an outlandish komi, so then only its points tell anything.
        let hidden_komi = position.rules().komi.points() - komi::familiar(position).komi.points();
        let lead = lead - position.to_move().sign() * hidden_komi;
        let is_lost = if hidden_komi == 0.0 { win < HOPELESS } else { lead < area as f32 / -3.0 };
        // A handicap game starts out lopsided, and the weaker side's mistakes are meant to even it.
        let is_late_enough = match position.rules().handicap {
            0 => number >= area / 5,
            _ => number >= area * 3 / 5 && is_mostly_decided(position, report),
        };
        let is_far_behind = lead < -(area as f32).sqrt() * 0.75;
        self.hopeless_at.retain(|&then| then < number && number - then < 2 * HOPELESS_MOVES);
        if is_lost && is_far_behind && is_late_enough {
            self.hopeless_at.push(number);
        }
        self.hopeless_at.len() >= HOPELESS_MOVES
    }
}

impl Player for SearchPlayer {
    fn set_budget(&mut self, budget: Option<Duration>) {
        self.budget = budget;
    }

    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        let time = self.limits.time.into_iter().chain(self.budget).min();
        let (shown, limits) = (komi::with_clamped_komi(position), Limits { time, ..self.limits });
        let search = self.search_at(&shown, Vec::new());
        search.run(limits, cancel);
        cancel.check()?;
        let (report, evaluation) = (search.report(), search.cache.evaluate(&shown));
        let useful = passing::useful_moves(&*self.evaluator, &shown, &evaluation);
        let mut chosen = best_move(&shown, &report, &useful.moves);
        if chosen == Move::Pass && useful.are_footholds {
            let prior = |at| evaluation.policy[at];
            let likeliest = useful.moves.iter().max_by(|&a, &b| prior(a).total_cmp(&prior(b)));
            chosen = likeliest.map_or(Move::Pass, Move::Place);
        }
        let resigns = chosen != Move::Pass && self.gives_up(position, &report);
        Ok(if resigns { Decision::Resign } else { Decision::Play(chosen) })
    }
}

/// The search's choice, unless that passes too early or plays on for nothing.
fn best_move(position: &Position, report: &Report, useful: &PointSet) -> Move {
    let is_useful = |it: &&Candidate| it.played.point().is_some_and(|at| useful.contains(at));
    let Some(polite) = report.candidates.iter().find(is_useful) else { return Move::Pass };
    let best = &report.candidates[0];
    let lead = |candidate: &Candidate| for_mover(position, &candidate.value).1;
    // Ko threats and tesuji look useless, and only the search can tell.
    let trusts_search = match is_mostly_decided(position, report) {
        true => best.visits > 1 && lead(best) > lead(polite) + WORTH_PLAYING,
        false => best.played != Move::Pass,
    };
    if trusts_search { best.played } else { polite.played }
}

/// The chance to win, and the lead.
fn for_mover(position: &Position, value: &Value) -> (f32, f32) {
    let sign = position.to_move().sign();
    (0.5 + sign * (value.black_win - 0.5), sign * value.black_lead)
}

/// Neutral points and a seki stay without an owner, so some share always does.
fn is_mostly_decided(position: &Position, report: &Report) -> bool {
    let in_doubt = position.size().points().filter(|&at| report.black_ownership[at].abs() < 0.6);
    in_doubt.count() * 5 <= position.size().area()
}
