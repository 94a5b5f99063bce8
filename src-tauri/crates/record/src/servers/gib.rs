//! Reads Tygem's GIB: a header of `\[KEY=value\]` lines, then a line for each move. The board is
//! always 19×19.

use dipan_rules::{ByColor, Color, Margin, Move, Outcome, Size};

use super::game::{ServerGame, date, split_rank};
use crate::Warning;
use crate::error::Warnings;

pub(super) fn read<'a>(text: &'a str, warnings: &mut Warnings) -> Option<ServerGame<'a>> {
    let lines = || text.split(['\n', '\r']).map(str::trim);
    lines().find(|line| *line == "\\HS")?;
    let header = |key: &str| {
        let mut fields = lines().filter_map(|line| line.strip_prefix("\\[")?.split_once('='));
        let value = fields.find(|(name, _)| *name == key).map_or("", |(_, value)| value);
        value.trim_end_matches("\\]")
    };
    let info_number = |key: &str| {
        let mut pairs = header("GAMEINFOMAIN").split(',').filter_map(|pair| pair.split_once(':'));
        pairs.find(|(name, _)| *name == key)?.1.trim().parse::<i32>().ok()
    };
    let tenths = |key| info_number(key).unwrap_or(0) as f32 / 10.0;

    let (mut moves, mut handicap) = (Vec::<(Color, Move)>::new(), 0);
    for line in lines() {
        let words: Vec<&str> = line.split_whitespace().take(6).collect();
        match words[..] {
            ["INI", _, _, stones, ..] => match stones.parse() {
                Ok(stones) => handicap = stones,
                Err(_) => warnings.add(|| Warning::bad_value("INI", line)),
            },
            ["SKI", ..] => {
                let first = if handicap > 1 { Color::White } else { Color::Black };
                moves.push((moves.last().map_or(first, |&(color, _)| !color), Move::Pass));
            }
            ["STO", ..] => match parse_move(&words) {
                Some(played) => moves.push(played),
                None => warnings.add(|| Warning::bad_value("STO", line)),
            },
            _ => {}
        }
    }
    if !lines().any(|line| line == "\\GE") {
        warnings.0.push(Warning::CutOff { number: moves.len() });
    }
    Some(ServerGame {
        size: Size::STANDARD,
        players: ByColor {
            black: split_rank(header("GAMEBLACKNAME")),
            white: split_rank(header("GAMEWHITENAME")),
        },
        info: vec![("DT", date(header("GAMEDATE"))), ("PC", header("GAMEPLACE").to_owned())],
        // `DUM` is a komi that Black receives.
        komi: tenths("GONGJE") - tenths("DUM"),
        handicap,
        outcome: info_number("GRLT").and_then(|code| outcome(code, tenths("ZIPSU"))),
        stones: Vec::new(),
        moves,
        comments: Vec::new(),
    })
}

fn parse_move(words: &[&str]) -> Option<(Color, Move)> {
    let [_, _, _, side, x, y] = words else { return None };
    let color =
        [("1", Color::Black), ("2", Color::White)].into_iter().find(|(code, _)| code == side)?.1;
    Some((color, Move::Place(Size::STANDARD.point(x.parse().ok()?, y.parse().ok()?)?)))
}

fn outcome(code: i32, points: f32) -> Option<Outcome> {
    let margin = match code {
        0 | 1 if points > 0.0 => Margin::Points(points),
        3 | 4 => Margin::Resignation,
        7 | 8 => Margin::Time,
        _ => return None,
    };
    let winner = if matches!(code, 0 | 3 | 7) { Color::Black } else { Color::White };
    Some(Outcome::Win { winner, margin })
}
