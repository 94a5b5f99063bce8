//! The computer's move.

use std::hash::Hash;
use std::time::Duration;

use dipan_engine::{Cancel, Decision};
use dipan_rules::{Move, Outcome, Position};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::setup::Seat;
use crate::table::Table;
use crate::table::keys::advice_key;

pub(super) struct ChooseComputerMove {
    seat: Seat,
    position: Position,
    /// The most time that the clock allows.
    budget: Option<Duration>,
    is_capture_go: bool,
}

impl JobSpec for ChooseComputerMove {
    const NAME: &str = "move";
    const REPORTS_REPLACEMENTS: bool = true;
    type Output = Decision;

    fn key(table: &Table) -> Option<impl Hash> {
        let game = table.game();
        let seat = game.seats()[game.to_move()];
        table.awaits_computer().then(|| (game.cursor(), advice_key(game.position()), seat))
    }

    fn new(table: &Table) -> Option<ChooseComputerMove> {
        let game = table.game();
        let seat = game.seats()[game.to_move()];
        Some(ChooseComputerMove {
            seat,
            position: game.position().clone(),
            budget: game.budget(),
            is_capture_go: game.capture_goal().is_some(),
        })
    }

    fn longest_answer_delay(&self) -> Duration {
        self.budget.unwrap_or(Duration::MAX) / 2
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Decision, StopReason> {
        let decision = opponents.choose_move(self.seat, &self.position, self.budget, cancel)?;
        let is_stone = matches!(decision, Decision::Play(Move::Place(_)));
        Ok(if self.is_capture_go && !is_stone { safest_stone(&self.position) } else { decision })
    }

    fn receive(decision: Decision, table: &mut Table, profile: &mut Profile) {
        let Decision::Play(played) = decision else {
            return table.change(|game| game.end(Outcome::resignation_by(game.to_move()), None));
        };
        if let Err(problem) = table.change(|game| game.play(played)) {
            table.change(|game| game.set_paused(true));
            profile.notify(Notice::Failed { problem });
        }
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        if table.change(Game::seat_fallback_opponent) {
            return Notice::OpponentReplaced { problem };
        }
        table.change(|game| game.set_paused(true));
        Notice::Failed { problem }
    }
}

/// Capture Go has no passing and no count, so whoever runs out of safe moves loses.
fn safest_stone(position: &Position) -> Decision {
    let with_liberties = |point| {
        let mut after = position.clone();
        after.play(Move::Place(point)).ok()?;
        Some((point, after.board().liberty_count(point)))
    };
    let safest =
        position.size().points().filter_map(with_liberties).max_by_key(|&(_, count)| count);
    safest.map_or(Decision::Resign, |(point, _)| Decision::Play(Move::Place(point)))
}
