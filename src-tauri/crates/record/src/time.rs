//! Clocks, in SGF's own properties.

use dipan_rules::{ByColor, Clock, Color, TimeControl};

use crate::{Node, Record, value};

const TIME_LEFT: ByColor<&str> = ByColor { black: "BL", white: "WL" };
const OVERTIME_LEFT: ByColor<&str> = ByColor { black: "OB", white: "OW" };

impl Record {
    /// As far as `TM` and `OT` tell it. What they leave out is zero.
    pub fn time_control(&self) -> TimeControl {
        let main = self.info("TM").and_then(|it| value::parse_real(&it)).unwrap_or(0.0) as u16;
        let overtime = self.info("OT").unwrap_or_default().to_lowercase();
        let numbers = overtime.split(|it: char| !it.is_ascii_digit());
        let numbers: Vec<u16> = numbers.filter_map(|it| it.parse().ok()).collect();
        let few = |count: u16| count.try_into().unwrap_or(u8::MAX);
        match numbers[..] {
            [increment] if overtime.contains("fischer") => TimeControl::Fischer { main, increment },
            [moves, period] if overtime.contains('/') => {
                TimeControl::Canadian { main, period, moves: few(moves) }
            }
            [periods, period] => TimeControl::ByoYomi { main, period, periods: few(periods) },
            _ => TimeControl::Absolute { main },
        }
    }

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
        let seconds = value::parse_real(&self.text(TIME_LEFT[color])?)?;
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
