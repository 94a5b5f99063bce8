//! Reads Tygem's GIB: a header of `\[KEY=value\]` lines, then a line for each move.
//!
//! A full header gives most facts three times: on a line of their own, in a list such as
//! `GAMEINFOMAIN`, and in `GAMETAG`. Each version of Tygem's client leaves out some of them.

use dipan_rules::{ByColor, Color, Margin, Move, Outcome, Position, Size};

use super::game::{MOST_HEADER_LINES, ServerGame, split_rank, to_sgf_date};
use crate::error::Warnings;
use crate::{Warning, words};

struct Header<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Header<'a> {
    fn line(&self, key: &str) -> Option<&'a str> {
        let (_, value) = self.0.iter().find(|(name, _)| *name == key)?;
        Some(value.trim_end_matches("\\]").trim()).filter(|value| !value.is_empty())
    }

    /// One field of a line such as `GRLT:3,ZIPSU:0`, or of `GAMETAG`'s `W3,Z0,I:name`.
    fn field(&self, line: &str, key: &str) -> Option<&'a str> {
        let value = self.line(line)?.split(',').find_map(|field| field.trim().strip_prefix(key))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// A number of `GAMEINFOMAIN`, or else its twin in `GAMETAG` or on a line of its own.
    fn number(&self, key: &str, tag: &str) -> Option<i32> {
        let listed = self.field("GAMEINFOMAIN", &format!("{key}:"));
        let own_line = || self.line(&format!("GAME{key}"));
        listed.or_else(|| self.field("GAMETAG", tag)).or_else(own_line)?.parse().ok()
    }

    fn number_from_tenths(&self, key: &str, tag: &str) -> f32 {
        self.number(key, tag).unwrap_or(0) as f32 / 10.0
    }

    /// The player's name and rank.
    fn player(&self, color: Color) -> (&'a str, String) {
        let (own_line, name_tag, level_tag) = match color {
            Color::Black => ("GAMEBLACKNAME", "M:", "N:"),
            Color::White => ("GAMEWHITENAME", "I:", "L:"),
        };
        if let Some(player) = self.line(own_line) {
            return split_rank(player);
        }
        let side = color.letter();
        let field = |key, tag| {
            self.field(&format!("{side}USERINFO"), &format!("{side}{key}:"))
                .or_else(|| self.field("GAMETAG", tag))
        };
        let rank = field("LV", level_tag).and_then(rank_of_level);
        (field("ID", name_tag).unwrap_or_default(), rank.unwrap_or_default())
    }

    /// `GONGJE` is White's komi in tenths. `DUM` is one that Black receives, and seems to be in
    /// whole points, which no document confirms.
    fn komi(&self, warnings: &mut Warnings) -> f32 {
        let reverse = self.number("DUM", "D").unwrap_or(0);
        let komi = self.number_from_tenths("GONGJE", "G") - reverse as f32;
        if reverse != 0 {
            warnings
                .add(|| Warning::interpreted("DUM", &reverse.to_string(), format!("KM[{komi}]")));
        }
        komi
    }
}

pub(super) fn read<'a>(text: &'a str, warnings: &mut Warnings) -> Option<ServerGame<'a>> {
    let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines().find(|line| *line == "\\HS")?;
    let pairs = lines()
        .take(MOST_HEADER_LINES)
        .filter_map(|line| line.strip_prefix("\\[")?.split_once('='));
    let header = Header(pairs.collect());
    let side = header.field("GAMEINFOMAIN", "LINE:").and_then(|side| side.parse().ok());
    let size = side.and_then(|side| Size::square(side).ok()).unwrap_or(Size::STANDARD);

    let (mut moves, mut handicap, mut has_end) = (Vec::<(Color, Move)>::new(), 0, false);
    for line in lines() {
        let mut words = line.split_whitespace();
        match words.next() {
            Some("INI") => match words.nth(2).and_then(|stones| stones.parse().ok()) {
                Some(stones) => handicap = stones,
                None => warnings.add(|| Warning::bad_value("INI", line)),
            },
            Some("SKI") => {
                let first = if handicap > 1 { Color::White } else { Color::Black };
                moves.push((moves.last().map_or(first, |&(color, _)| !color), Move::Pass));
            }
            Some("STO") => match parse_move(words.skip(2), size) {
                Some(played) => moves.push(played),
                None => warnings.add(|| Warning::bad_value("STO", line)),
            },
            Some("\\GE") => has_end = true,
            _ => {}
        }
        if moves.len() > Position::MAX_MOVES {
            break;
        }
    }
    if !has_end {
        warnings.0.push(Warning::CutOff { number: moves.len() });
    }
    let dates = [
        header.line("GAMEDATE"),
        header.field("GAMEINFOSUB", "GDATE:"),
        header.field("GAMETAG", "C"),
    ];
    let day = dates.into_iter().flatten().map(to_sgf_date).find(|day| !day.is_empty());
    let place = header.line("GAMEPLACE").or_else(|| header.field("GAMEINFOSUB", "GPLC:"));
    Some(ServerGame {
        size,
        players: ByColor::from_fn(|color| header.player(color)),
        info: vec![("DT", day.unwrap_or_default()), ("PC", place.unwrap_or_default().to_owned())],
        komi: header.komi(warnings),
        handicap,
        outcome: match header.number("GRLT", "W") {
            Some(code) => outcome(code, header.number_from_tenths("ZIPSU", "Z")),
            None => header.line("GAMERESULT").and_then(words::outcome),
        },
        stones: Vec::new(),
        moves,
        comments: Vec::new(),
    })
}

/// Tygem's levels count up from 18 kyu, through the amateur dans, to the professional ones.
fn rank_of_level(level: &str) -> Option<String> {
    match level.parse::<u8>().ok()? {
        level @ 0..=17 => Some(format!("{}K", 18 - level)),
        level @ 18..=26 => Some(format!("{}D", level - 17)),
        level @ 27..=35 => Some(format!("{}P", level - 26)),
        _ => None,
    }
}

fn parse_move<'a>(mut words: impl Iterator<Item = &'a str>, size: Size) -> Option<(Color, Move)> {
    let (side, x, y) = (words.next()?, words.next()?, words.next()?);
    let color =
        [("1", Color::Black), ("2", Color::White)].into_iter().find(|(code, _)| *code == side)?.1;
    Some((color, Move::Place(size.point(x.parse().ok()?, y.parse().ok()?)?)))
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
