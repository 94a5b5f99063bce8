//! GTP's clock: main time, then Canadian or Japanese periods.

use std::time::Duration;

use dipan_rules::Position;

/// One side's clock, with times in seconds. The default has no time limit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    main_seconds: f32,
    period: f32,
    period_stones: u32,
    seconds_left: f32,
    /// The stones still to play in this period, or zero in main time.
    stones_left: u32,
    is_running: bool,
    /// In Japanese byo-yomi, GTP's `time_left` counts periods instead of stones.
    is_byo_yomi: bool,
}

impl Clock {
    pub(super) fn new(main_seconds: f32, period: f32, period_stones: u32) -> Clock {
        // The protocol's way to say "no limit" is a period without stones.
        let is_running = period_stones > 0 || (period <= 0.0 && main_seconds > 0.0);
        Clock {
            main_seconds,
            period,
            period_stones,
            seconds_left: main_seconds,
            stones_left: 0,
            is_running,
            is_byo_yomi: false,
        }
    }

    pub(super) fn byo_yomi(main_seconds: f32, period: f32, periods: u32) -> Clock {
        let period = if periods == 0 { 0.0 } else { period };
        Clock { is_byo_yomi: true, ..Clock::new(main_seconds, period, periods.min(1)) }
    }

    pub(super) fn restart(&mut self) {
        let fresh = Clock::new(self.main_seconds, self.period, self.period_stones);
        *self = Clock { is_byo_yomi: self.is_byo_yomi, ..fresh };
    }

    pub(super) fn set_time_left(&mut self, seconds: f32, stones: u32) {
        let stones = if self.is_byo_yomi { stones.min(1) } else { stones };
        self.seconds_left = seconds;
        self.stones_left = stones;
        self.is_running = true;
    }

    /// Keeps time for controllers that never send `time_left`.
    pub(super) fn charge_for_move(&mut self, time: Duration) {
        self.seconds_left -= time.as_secs_f32();
        self.stones_left = self.stones_left.saturating_sub(1);
    }

    /// Returns the time to take for this move, less a reserve for the reply to reach the
    /// controller.
    pub(super) fn time_for_move(&self, position: &Position) -> Option<Duration> {
        let free = position.size().area() - position.board().stones().count();
        let seconds = match self.stones_left {
            0 => {
                let in_overtime = self.period / self.period_stones.max(1) as f32;
                (self.seconds_left / (10.0 + free as f32 / 2.0)).max(in_overtime)
            }
            stones => self.seconds_left / stones as f32,
        };
        let time = Duration::try_from_secs_f32(0.9 * seconds - 0.1).unwrap_or_default();
        self.is_running.then_some(time)
    }
}

#[cfg(test)]
mod tests {
    use dipan_rules::{Rules, Size};

    use super::*;

    #[test]
    fn budgets_stay_within_the_time_that_is_left() {
        let position = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
        let millis = |clock: Clock| {
            clock.time_for_move(&position).map(|time| (time.as_secs_f32() * 1e3).round())
        };
        assert_eq!(millis(Clock::new(0.0, 1.0, 0)), None);
        assert_eq!(millis(Clock::new(0.0, 10.0, 2)), Some(4400.0));
        assert_eq!(millis(Clock::new(f32::NAN, f32::NAN, 1)), Some(0.0));

        let mut byo_yomi = Clock::byo_yomi(60.0, 10.0, 5);
        byo_yomi.restart();
        byo_yomi.set_time_left(10.0, 3);
        assert_eq!(millis(byo_yomi), Some(8900.0));

        let mut sudden_death = Clock::new(60.0, 0.0, 0);
        (0..200).for_each(|_| {
            sudden_death.charge_for_move(sudden_death.time_for_move(&position).unwrap())
        });
        assert!(sudden_death.seconds_left > 0.0 && sudden_death.seconds_left < 20.0);
    }
}
