//! WBaduk's NGF: a header whose lines have fixed meanings, then a `PM` line for each move.

use dipan_rules::{ByColor, Color, Move, Position, Size};

use super::game::{ServerGame, split_rank, to_sgf_date};
use crate::error::Warnings;
use crate::{Warning, words};

/// The header's number of lines, and the line index of each field.
struct HeaderLayout {
    lines: usize,
    size: usize,
    white: usize,
    black: usize,
    handicap: usize,
    komi: usize,
    date: usize,
}

const USUAL_LAYOUT: HeaderLayout =
    HeaderLayout { lines: 12, size: 1, white: 2, black: 3, handicap: 5, komi: 7, date: 8 };
/// An older form, whose header lines all begin with `GI`.
const PREFIXED_LAYOUT: HeaderLayout =
    HeaderLayout { lines: 11, size: 6, white: 1, black: 2, handicap: 7, komi: 9, date: 5 };

pub(super) fn read<'a>(text: &'a str, warnings: &mut Warnings) -> Option<ServerGame<'a>> {
    let is_move = |line: &str| {
        line.len() == 9
            && line.starts_with("PM")
            && line.bytes().all(|byte| byte.is_ascii_uppercase())
    };
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = || text.split(line_end).map(str::trim);
    // The header is counted back from the first move, so that a title above it does no harm.
    let before: Vec<&str> = lines().take_while(|line| !is_move(line)).take(100).collect();
    let nonblank: Vec<&str> = before.iter().copied().filter(|line| !line.is_empty()).collect();
    let is_prefixed = nonblank.last()?.starts_with("GI");
    let layout = if is_prefixed { PREFIXED_LAYOUT } else { USUAL_LAYOUT };
    let (header, size, handicap, komi, count) =
        [before, nonblank].into_iter().find_map(|mut lines| {
            lines.truncate(lines.iter().rposition(|line| !line.is_empty())? + 1);
            let header = lines.get(lines.len().checked_sub(layout.lines)?..)?.iter();
            let header: Vec<&str> = header
                .map(|line| line.strip_prefix("GI").filter(|_| is_prefixed).unwrap_or(line))
                .collect();
            let size = Size::square(header[layout.size].parse().ok()?).ok()?;
            let handicap: usize = header[layout.handicap].parse().ok()?;
            let komi: f32 = header[layout.komi].parse().ok()?;
            let count: usize = header[layout.lines - 1].parse().ok()?;
            Some((header, size, handicap, komi, count))
        })?;

    let mut moves = Vec::new();
    for line in lines().skip_while(|line| !is_move(line)).filter(|line| line.starts_with("PM")) {
        if moves.len() > Position::MAX_MOVES {
            break;
        }
        match parse_move(line, size) {
            Some(played) => moves.push(played),
            None => warnings.add(|| Warning::bad_value("PM", line)),
        }
    }
    if moves.len() < count {
        warnings.0.push(Warning::CutOff { number: moves.len() });
    }
    // The older form has its result only in the comment on the last move.
    let closing_remark =
        || lines().rfind(|line| line.starts_with("ID"))?.split_once(']').map(|(_, remark)| remark);
    let result = if is_prefixed { closing_remark() } else { Some(header[10]) };
    Some(ServerGame {
        size,
        players: ByColor {
            black: split_rank(header[layout.black]),
            white: split_rank(header[layout.white]),
        },
        info: vec![("DT", to_sgf_date(header[layout.date])), ("GN", header[0].to_owned())],
        // NGF leaves out the half point of komi in even games.
        komi: if handicap == 0 && komi.fract() == 0.0 { komi + 0.5 } else { komi },
        handicap,
        outcome: result.and_then(words::outcome),
        stones: Vec::new(),
        moves,
        comments: Vec::new(),
    })
}

/// Parses a move line: `PM`, two letters for the move's number, its colour, and its column and row
/// counted from `B`.
fn parse_move(line: &str, size: Size) -> Option<(Color, Move)> {
    let color = Color::from_name(line.get(4..5)?)?;
    let played = match *line.get(5..7)?.as_bytes() {
        [b'A', b'A'] => Move::Pass,
        [x, y] => {
            Move::Place(size.point(x.checked_sub(b'B')?.into(), y.checked_sub(b'B')?.into())?)
        }
        _ => return None,
    };
    Some((color, played))
}
