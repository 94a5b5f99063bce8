//! Reads and writes time controls and clocks in SGF's standard properties.

use dipan_rules::{ByColor, Clock, Color, TimeControl};

use crate::{Node, Record, value};

const TIME_LEFT: ByColor<&str> = ByColor { black: "BL", white: "WL" };
const OVERTIME_LEFT: ByColor<&str> = ByColor { black: "OB", white: "OW" };

impl Record {
    /// The time control in `TM` and `OT`. Whatever they leave out is zero.
    pub fn time_control(&self) -> TimeControl {
        let main =
            self.root_text("TM").and_then(|text| value::parse_real(&text)).unwrap_or(0.0) as u16;
        let overtime = self.root_text("OT").unwrap_or_default().to_lowercase();
        let numbers = overtime.split(|character: char| !character.is_ascii_digit());
        let numbers: Vec<u16> = numbers.filter_map(|digits| digits.parse().ok()).collect();
        let saturate = |count: u16| count.try_into().unwrap_or(u8::MAX);
        match numbers[..] {
            [increment] if overtime.contains("fischer") => TimeControl::Fischer { main, increment },
            [moves, period] if overtime.contains('/') => {
                TimeControl::Canadian { main, period, moves: saturate(moves) }
            }
            [periods, period] => TimeControl::ByoYomi { main, period, periods: saturate(periods) },
            _ => TimeControl::Absolute { main },
        }
    }

    /// Sets `TM` and `OT`, with the overtime worded as Go servers word it.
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
            TimeControl::Absolute { .. } => root.remove("OT"),
        }
    }
}

impl Node {
    /// The time that `color` has left at this node, if it is recorded.
    pub fn clock(&self, color: Color) -> Option<Clock> {
        let seconds = value::parse_real(&self.text(TIME_LEFT[color])?)?;
        let overtime = self.text(OVERTIME_LEFT[color]).and_then(|text| text.parse().ok());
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
