//! Clocks, in SGF's own properties.

use dipan_rules::{ByColor, Clock, Color, TimeControl};

use crate::{Node, Record};

const TIME_LEFT: ByColor<&str> = ByColor { black: "BL", white: "WL" };
const OVERTIME_LEFT: ByColor<&str> = ByColor { black: "OB", white: "OW" };

impl Record {
    /// Words the overtime as the servers do.
    pub fn set_time_control(&mut self, control: TimeControl) {
        let root = &mut self[Record::ROOT];
        root.set_text("TM", &control.main().to_string());
        match control {
            TimeControl::Fischer { increment, .. } => {
                root.set_text("OT", &format!("{increment} fischer"))
            }
            TimeControl::ByoYomi { period, periods, .. } => {
                root.set_text("OT", &format!("{periods}x{period} byo-yomi"))
            }
            TimeControl::Canadian { period, moves, .. } => {
                root.set_text("OT", &format!("{moves}/{period} Canadian"))
            }
            _ => root.remove("OT"),
        }
    }
}

impl Node {
    pub fn clock(&self, color: Color) -> Option<Clock> {
        let seconds: f64 = self.text(TIME_LEFT[color])?.parse().ok()?;
        let overtime = self.text(OVERTIME_LEFT[color]).and_then(|it| it.parse().ok());
        Some(Clock { millis: (seconds * 1000.0).round() as u32, overtime })
    }

    pub fn set_clock(&mut self, color: Color, clock: Clock) {
        self.set_text(TIME_LEFT[color], &(f64::from(clock.millis) / 1000.0).to_string());
        match clock.overtime {
            Some(left) => self.set_text(OVERTIME_LEFT[color], &left.to_string()),
            None => self.remove(OVERTIME_LEFT[color]),
        }
    }
}
