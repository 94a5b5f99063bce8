use std::sync::Arc;

use dipan_rules::{Color, Move, Position};

use super::{Ban, Evaluator, Limits, Report, Search, Value};
use crate::{Cancel, Decision, Failure, Player};

/// It resigns when its chance has been under this for so many of its moves in a row.
const HOPELESS: f32 = 0.02;
const HOPELESS_MOVES: usize = 3;

/// Plays the best move of a search, passes when the game is over, and resigns when it is hopeless.
pub struct SearchPlayer {
    evaluator: Arc<dyn Evaluator>,
    threads: usize,
    seed: u64,
    pub limits: Limits,
    search: Option<Search>,
    /// The numbers of the moves at which it last saw no hope.
    hopeless_at: Vec<usize>,
}

impl SearchPlayer {
    pub fn new(evaluator: Arc<dyn Evaluator>, limits: Limits, threads: usize, seed: u64) -> Self {
        SearchPlayer { evaluator, threads, seed, limits, search: None, hopeless_at: Vec::new() }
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

    fn gives_up(&mut self, position: &Position, value: &Value) -> bool {
        let (number, size) = (position.move_number(), position.size());
        let (win, lead) = for_mover(position, value);
        // White starts a handicap game far behind, and is meant to catch up.
        let is_giving_handicap =
            position.rules().handicap > 0 && position.to_move() == Color::White;
        let earliest = size.area() * if is_giving_handicap { 3 } else { 1 } / 5;
        let is_far_behind = lead < -(size.area() as f32).sqrt() * 0.75;
        self.hopeless_at.retain(|&then| then < number && number - then < 2 * HOPELESS_MOVES);
        if win < HOPELESS && is_far_behind && number >= earliest {
            self.hopeless_at.push(number);
        }
        self.hopeless_at.len() >= HOPELESS_MOVES
    }
}

impl Player for SearchPlayer {
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        let limits = self.limits;
        let search = self.search_at(position, Vec::new());
        search.run(limits, cancel);
        cancel.check()?;
        let report = search.report();

        let is_decided = is_mostly_decided(position, &report);
        if is_decided && position.passes() > 0 && loses_nothing_by_counting(position, &report) {
            return Ok(Decision::Play(Move::Pass));
        }
        if self.gives_up(position, &report.value) {
            return Ok(Decision::Resign);
        }
        // Answering an early pass could win on komi alone, which is not a game of Go.
        let may_pass =
            is_decided || position.passes() == 0 || position.move_number() > position.size().area();
        let mut moves = report.candidates.iter().map(|candidate| candidate.played);
        Ok(Decision::Play(moves.find(|&it| may_pass || it != Move::Pass).unwrap_or(Move::Pass)))
    }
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

fn loses_nothing_by_counting(position: &Position, report: &Report) -> bool {
    let (win_now, lead_now) =
        for_mover(position, &Value::by_count(position, &report.black_ownership));
    let (win, lead) = for_mover(position, &report.value);
    lead_now > lead - 1.0 && win_now > win - 0.05
}
