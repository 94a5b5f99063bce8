use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Color;

/// How a game ended. It displays as SGF writes it: `B+3.5`, `W+R`, `0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    Win { winner: Color, margin: Margin },
    Draw,
    NoResult,
}

/// How, or by how many points, a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "by", content = "points", rename_all = "snake_case")]
pub enum Margin {
    Points(f32),
    Resignation,
    Time,
    Forfeit,
    Unknown,
}

impl Outcome {
    pub fn from_black_lead(black_lead: f32) -> Outcome {
        if black_lead == 0.0 {
            return Outcome::Draw;
        }
        let winner = if black_lead > 0.0 { Color::Black } else { Color::White };
        Outcome::Win { winner, margin: Margin::Points(black_lead.abs()) }
    }

    pub fn resignation_by(loser: Color) -> Outcome {
        Outcome::Win { winner: !loser, margin: Margin::Resignation }
    }

    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Win { winner, .. } => Some(winner),
            Outcome::Draw | Outcome::NoResult => None,
        }
    }

    /// Reads a result as SGF and GTP write it, in the short or the long form.
    pub fn parse(text: &str) -> Option<Outcome> {
        let text = text.trim().to_ascii_lowercase().replace(',', ".");
        match text.as_str() {
            "0" | "draw" | "jigo" => return Some(Outcome::Draw),
            "void" => return Some(Outcome::NoResult),
            _ => {}
        }
        let (winner, margin) = text.split_once('+')?;
        let winner = Color::from_name(winner.trim())?;
        let margin = margin.trim();
        let number = margin.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
        let margin = match (number.parse::<f32>(), margin.chars().next()) {
            (Ok(points), _) if points > 0.0 && points.is_finite() => Margin::Points(points),
            (_, Some('r')) => Margin::Resignation,
            (_, Some('t')) => Margin::Time,
            (_, Some('f')) => Margin::Forfeit,
            _ => Margin::Unknown,
        };
        Some(Outcome::Win { winner, margin })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (winner, margin) = match self {
            Outcome::Draw => return f.write_str("0"),
            Outcome::NoResult => return f.write_str("Void"),
            Outcome::Win { winner, margin } => (winner.letter(), margin),
        };
        match margin {
            Margin::Points(points) => write!(f, "{winner}+{points}"),
            Margin::Resignation => write!(f, "{winner}+R"),
            Margin::Time => write!(f, "{winner}+T"),
            Margin::Forfeit => write!(f, "{winner}+F"),
            Margin::Unknown => write!(f, "{winner}+"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_read_in_any_form_and_written_short() {
        let forms = [
            ("B+3.50", "B+3.5"),
            ("B+2,5", "B+2.5"),
            ("w+Resign", "W+R"),
            ("Black+Time", "B+T"),
            ("W+Forfeit", "W+F"),
            ("W+11.0", "W+11"),
            ("B+", "B+"),
            ("Jigo", "0"),
            ("Void", "Void"),
        ];
        for (given, short) in forms {
            assert_eq!(Outcome::parse(given).unwrap().to_string(), short);
        }
        assert_eq!(Outcome::parse("?"), None);
    }
}
