//! The clocks of the game on the board. A session never looks at the time: it is told.

use std::time::Duration;

use dipan_rules::{ByColor, Clock, Color, Margin, Outcome, TimeControl};
use serde::Serialize;
use ts_rs::TS;

use crate::{Phase, Session};

/// A running clock is saved this often, which is the most that a crash gives back.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// As they stand when the view is made. The screen counts down from there.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ClocksView {
    control: TimeControl,
    left: ByColor<Clock>,
    running: Option<Color>,
}

impl Session {
    /// `now` is from any fixed moment, on a monotonic clock. A flag that has fallen ends the game.
    pub fn set_time(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        if !self.is_clock_running() {
            return;
        }
        self.game.spent += elapsed;
        // In a room the host's link keeps the time, and this count is only for show.
        if self.movers_clock().is_none() && !self.is_in_room() {
            self.end(Outcome::Win { winner: !self.game.to_move(), margin: Margin::Time }, None);
            self.revise();
        }
    }

    /// Until the screen or the save has to be brought up to date.
    pub(crate) fn next_beat(&self) -> Option<Duration> {
        let clock = self.movers_clock().filter(|_| self.is_clock_running())?;
        Some(SAVE_EVERY.min(Duration::from_millis(clock.millis.into())))
    }

    /// What the computer may spend on its move.
    pub(crate) fn budget(&self) -> Option<Duration> {
        Some(self.game.time_control()?.budget(self.movers_clock()?, self.game.position()))
    }

    pub(crate) fn clocks_view(&self) -> Option<ClocksView> {
        let (control, mover) = (self.game.time_control()?, self.game.to_move());
        let mut left =
            ByColor::from_fn(|color| self.game.state().clocks[color].unwrap_or(control.start()));
        if !self.game.is_studied() {
            left[mover] = self.movers_clock().unwrap_or(Clock { millis: 0, overtime: None });
        }
        Some(ClocksView { control, left, running: self.is_clock_running().then_some(mover) })
    }

    fn movers_clock(&self) -> Option<Clock> {
        let control = self.game.time_control()?;
        control.after(
            self.game.state().clocks[self.game.to_move()].unwrap_or(control.start()),
            self.game.spent,
        )
    }

    fn is_clock_running(&self) -> bool {
        let is_waiting = match self.is_in_room() {
            true => !self.is_connected(),
            false => self.is_asleep || self.practice.is_some() || self.coach.check.is_some(),
        };
        self.game.time_control().is_some()
            && self.phase() == Phase::Playing
            && self.game.stones_to_place() == 0
            && !is_waiting
    }
}
