//! Pandanet's UGF, also called UGI: sections such as `[Header]`, with a line for each fact or move.

use dipan_rules::{ByColor, Color, Margin, Move, Outcome, Position, Size};

use super::game::{MOST_HEADER_LINES, ServerGame, to_sgf_date};
use crate::error::{Warnings, excerpt};
use crate::{ReadError, Warning};

/// Reads a UGF game, or returns `None` if the text has no UGF header.
pub(super) fn read<'a>(
    text: &'a str,
    warnings: &mut Warnings,
) -> Option<Result<ServerGame<'a>, ReadError>> {
    let lines = section(text, "Header").take(MOST_HEADER_LINES);
    let header: Vec<_> = lines.filter_map(|line| line.split_once('=')).collect();
    (!header.is_empty()).then(|| game(text, &Header(header), warnings))
}

struct Header<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Header<'a> {
    fn value(&self, key: &str) -> &'a str {
        let found = self.0.iter().find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        found.map_or("", |(_, value)| value.trim())
    }

    fn field(&self, key: &str, index: usize) -> &'a str {
        self.value(key).split(',').nth(index).unwrap_or_default().trim()
    }

    /// A number of the `Hdcp` line, which holds handicap and komi. A missing one is zero.
    fn handicap_field<T: std::str::FromStr + Default>(
        &self,
        index: usize,
        warnings: &mut Warnings,
    ) -> T {
        let text = self.field("Hdcp", index);
        text.parse().unwrap_or_else(|_| {
            if !text.is_empty() {
                warnings.add(|| Warning::bad_value("Hdcp", self.value("Hdcp")));
            }
            T::default()
        })
    }
}

fn game<'a>(
    text: &'a str,
    header: &Header<'a>,
    warnings: &mut Warnings,
) -> Result<ServerGame<'a>, ReadError> {
    let side = Some(header.value("Size")).filter(|side| !side.is_empty()).unwrap_or("19");
    let size = side.parse().ok().and_then(|side| Size::square(side).ok());
    let size = size.ok_or_else(|| ReadError::UnsupportedSize { size: excerpt(side) })?;
    let counts_from_top = header.value("CoordinateType").eq_ignore_ascii_case("JPN");

    let (mut stones, mut moves) = (Vec::new(), Vec::new());
    for line in section(text, "Data").filter(|line| !line.is_empty()) {
        match parse_move(line, size, counts_from_top) {
            Some((0, color, Move::Place(point))) => stones.push((color, point)),
            Some((_, color, played)) => moves.push((color, played)),
            None => warnings.add(|| Warning::bad_value("Data", line)),
        }
        if moves.len() > Position::MAX_MOVES {
            return Err(ReadError::LineTooLong { limit: Position::MAX_MOVES });
        }
    }
    let is_plain = ["", "PLAIN_UGF_FILE"].contains(&header.field("Crypt", 1));
    if moves.is_empty() && !is_plain {
        return Err(ReadError::Unreadable { cause: "the UGF file is encrypted".to_owned() });
    }
    if header.value("Moves").parse().is_ok_and(|count: usize| moves.len() < count) {
        warnings.0.push(Warning::CutOff { number: moves.len() });
    }
    let title: Vec<_> = header.value("Title").split(',').filter(|part| !part.is_empty()).collect();
    let player = |key| (header.field(key, 0), header.field(key, 1).to_owned());
    let mut info = vec![("DT", to_sgf_date(header.field("Date", 0))), ("EV", title.join(" "))];
    let as_written = [("PC", "Place"), ("RU", "Rule"), ("CP", "Copyright"), ("GC", "Comment")];
    info.extend(as_written.map(|(name, key)| (name, header.value(key).to_owned())));
    Ok(ServerGame {
        size,
        players: ByColor { black: player("PlayerB"), white: player("PlayerW") },
        info,
        handicap: header.handicap_field(0, warnings),
        komi: header.handicap_field(1, warnings),
        outcome: outcome(header, warnings),
        stones,
        moves,
        comments: comments(text, warnings),
    })
}

/// The trimmed lines of the section called `name`.
fn section<'a>(text: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let title = |line: &'a str| line.strip_prefix('[')?.strip_suffix(']');
    let lines =
        text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim);
    let from = lines
        .skip_while(move |line| title(line).is_none_or(|found| !found.eq_ignore_ascii_case(name)));
    from.skip(1).take_while(move |line| title(line).is_none())
}

/// Parses a line such as `QP,B1,17,0`: column and row, colour, move number (0 for a set-up stone)
/// and seconds.
fn parse_move(line: &str, size: Size, counts_from_top: bool) -> Option<(usize, Color, Move)> {
    let mut fields = line.split(',').map(str::trim);
    let (place, side, number) = (fields.next()?, fields.next()?, fields.next()?);
    let played = match *place.to_ascii_uppercase().as_bytes() {
        [b'Y', b'A' | b'Z'] if size.columns() < 25 => Move::Pass,
        [x, y] => {
            let (x, row) = (x.checked_sub(b'A')?.into(), y.checked_sub(b'A')?.into());
            let y = if counts_from_top { row } else { (size.rows() - 1).checked_sub(row)? };
            Move::Place(size.point(x, y)?)
        }
        _ => return None,
    };
    Some((number.parse().ok()?, Color::from_name(side.get(..1)?)?, played))
}

fn outcome(header: &Header, warnings: &mut Warnings) -> Option<Outcome> {
    let (side, margin_code) = (header.field("Winner", 0), header.field("Winner", 1));
    let margin = match (margin_code.parse::<f32>(), margin_code.to_ascii_uppercase().as_str()) {
        (Ok(points), _) if points > 0.0 && points.is_finite() => Margin::Points(points),
        (_, "C") => Margin::Resignation,
        (_, "T") => Margin::Time,
        (_, "F") => Margin::Forfeit,
        _ => Margin::Unknown,
    };
    match (Color::from_name(side), side) {
        (Some(winner), _) => Some(Outcome::Win { winner, margin }),
        (None, "D") => Some(Outcome::Draw),
        // The game is still being played.
        (None, "" | "P") => None,
        (None, _) => {
            warnings.add(|| Warning::bad_value("Winner", header.value("Winner")));
            None
        }
    }
}

/// The comments in `[Figure]`, each between `.Text,NUMBER` and `.EndText`. Diagrams are skipped
/// with a warning.
fn comments(text: &str, warnings: &mut Warnings) -> Vec<(usize, String)> {
    let (mut lines, mut comments) = (section(text, "Figure"), Vec::new());
    while let Some(line) = lines.next() {
        let number =
            line.strip_prefix(".Text,").and_then(|rest| rest.split(',').next()?.parse().ok());
        if let Some(number) = number {
            let words = lines.by_ref().take_while(|line| *line != ".EndText");
            let words: Vec<_> = words.filter(|line| !line.starts_with(".#")).collect();
            comments.push((number, words.join("\n")));
        } else if line.starts_with(".Fig") {
            warnings.add(|| Warning::bad_value("Figure", line));
            lines.find(|line| *line == ".EndFig");
        }
    }
    if let Some(line) = section(text, "ReviewComment").find(|line| !line.is_empty()) {
        warnings.add(|| Warning::bad_value("ReviewComment", line));
    }
    comments
}
