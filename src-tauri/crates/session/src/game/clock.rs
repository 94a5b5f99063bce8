//! The game's clocks. A game never looks at the time: it is told. A side line has no clocks.

use std::time::Duration;

use dipan_rules::{Clock, Color, TimeControl};

use super::Game;

impl Game {
    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        self.time_control.filter(|_| self.side.is_none())
    }

    /// Gives the time control of an imported record that has clock readings, as long as nobody has
    /// played on in it.
    pub(crate) fn recorded_time_control(&self) -> Option<TimeControl> {
        let has_clock =
            |id| Color::BOTH.iter().any(|&color| self.record[id].clock(color).is_some());
        let is_as_it_came = self.side.is_none() && self.played.head == self.played.floor;
        let is_timed =
            self.is_imported() && is_as_it_came && self.record.main_line().any(has_clock);
        is_timed.then(|| self.record.time_control())
    }

    /// Whether the side to move is using up time, unless the mode says otherwise.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.time_control().is_some() && self.awaits_move() && self.stones_to_place() == 0
    }

    pub(crate) fn spend_clock_time(&mut self, time: Duration) {
        self.spent += time;
    }

    /// Marks the game as unsaved if it has a clock, so that the time spent gets stored.
    pub(crate) fn mark_clock_unsaved(&mut self) {
        self.touched.save |= self.time_control.is_some();
    }

    /// Gives a side's clock. It is `None` if the game has no clock or that side's time has run out.
    pub(crate) fn clock(&self, color: Color) -> Option<Clock> {
        let control = self.time_control()?;
        let clock = self.state.clocks[color].unwrap_or(control.start());
        let is_thinking = color == self.to_move() && !self.is_browsing();
        if is_thinking { control.after_thinking(clock, self.spent) } else { Some(clock) }
    }

    /// Gives the time that the computer may spend on its move.
    pub(crate) fn budget(&self) -> Option<Duration> {
        Some(self.time_control()?.budget(self.clock(self.to_move())?, self.position()))
    }

    pub(super) fn clock_after_move(&self) -> Option<Clock> {
        let control = self.time_control()?;
        control.after_move(self.state.clocks[self.to_move()].unwrap_or(control.start()), self.spent)
    }
}
