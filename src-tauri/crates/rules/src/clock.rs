//! The arithmetic of game clocks. The caller measures the time.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Position;

/// How much time each side has. All times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TimeControl {
    Absolute {
        main: u16,
    },
    /// Each move adds `increment`.
    Fischer {
        main: u16,
        increment: u16,
    },
    /// After the main time, a period is lost only by using all of it on one move.
    ByoYomi {
        main: u16,
        period: u16,
        periods: u8,
    },
    /// After the main time, each period must hold `moves` moves.
    Canadian {
        main: u16,
        period: u16,
        moves: u8,
    },
}

/// The time that one side has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Clock {
    /// The milliseconds left of the main time, or of the current period.
    pub millis: u32,
    /// The byo-yomi periods left, including this one, or the moves left in a Canadian period. It is
    /// `None` during the main time.
    pub overtime: Option<u8>,
}

impl TimeControl {
    /// Whether it gives any time at all, and its overtime has a length and a count.
    pub fn is_playable(self) -> bool {
        self.first_overtime_clock()
            .map_or(self.main() > 0, |clock| clock.millis > 0 && clock.overtime > Some(0))
    }

    pub fn main(self) -> u16 {
        let (Self::Absolute { main }
        | Self::Fischer { main, .. }
        | Self::ByoYomi { main, .. }
        | Self::Canadian { main, .. }) = self;
        main
    }

    /// The clock before the first move.
    pub fn start(self) -> Clock {
        let main = Clock { millis: 1000 * u32::from(self.main()), overtime: None };
        self.first_overtime_clock().filter(|_| main.millis == 0).unwrap_or(main)
    }

    /// The clock after thinking for that long, or `None` if it has reached zero.
    pub fn after_thinking(self, mut clock: Clock, thinking: Duration) -> Option<Clock> {
        let mut spent = u32::try_from(thinking.as_millis()).unwrap_or(u32::MAX);
        while spent >= clock.millis {
            spent -= clock.millis;
            clock = match (self, clock.overtime) {
                (_, None) => self.first_overtime_clock()?,
                (Self::ByoYomi { .. }, Some(left @ 2..)) => {
                    Clock { overtime: Some(left - 1), ..self.first_overtime_clock()? }
                }
                _ => return None,
            };
        }
        Some(Clock { millis: clock.millis - spent, ..clock })
    }

    /// The clock after thinking for that long and then moving, or `None` if it has reached zero.
    pub fn after_move(self, clock: Clock, thinking: Duration) -> Option<Clock> {
        let clock = self.after_thinking(clock, thinking)?;
        Some(match (self, clock.overtime) {
            (Self::Fischer { increment, .. }, _) => {
                Clock { millis: clock.millis.saturating_add(1000 * u32::from(increment)), ..clock }
            }
            (Self::ByoYomi { .. }, Some(_)) => {
                Clock { overtime: clock.overtime, ..self.first_overtime_clock()? }
            }
            (Self::Canadian { .. }, Some(left @ 2..)) => {
                Clock { overtime: Some(left - 1), ..clock }
            }
            (Self::Canadian { .. }, Some(_)) => self.first_overtime_clock()?,
            _ => clock,
        })
    }

    /// The time that a computer may spend on a move without ever running out.
    pub fn budget(self, clock: Clock, position: &Position) -> Duration {
        let empty_points = (position.size().area() - position.board().stones().count()) as u32;
        let share = |clock: Clock| match (self, clock.overtime) {
            (Self::Canadian { .. }, Some(moves)) => clock.millis / u32::from(moves.max(1)),
            (_, Some(_)) => clock.millis,
            (Self::Fischer { increment, .. }, None) => (clock.millis / (20 + empty_points)
                + 1000 * u32::from(increment))
            .min(clock.millis / 2),
            (_, None) => clock.millis / (20 + empty_points),
        };
        let in_overtime =
            self.first_overtime_clock().filter(|_| clock.overtime.is_none()).map_or(0, share);
        Duration::from_millis(u64::from(share(clock).max(in_overtime)) * 2 / 3)
    }

    fn first_overtime_clock(self) -> Option<Clock> {
        let (Self::ByoYomi { period, periods: count, .. }
        | Self::Canadian { period, moves: count, .. }) = self
        else {
            return None;
        };
        Some(Clock { millis: 1000 * u32::from(period), overtime: Some(count) })
    }
}
