//! The forms that SGF property values take.

use dipan_rules::{Move, Point, Size};

pub(crate) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub(crate) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        match if c == '\\' { chars.next() } else { Some(c) } {
            // An escaped line break only folds a long line.
            Some('\r') if c == '\\' => _ = chars.next_if_eq(&'\n'),
            Some('\n') if c == '\\' => {}
            kept => text.extend(kept),
        }
    }
    text
}

/// Parses a number with a decimal point or a decimal comma.
pub(crate) fn parse_real(text: &str) -> Option<f64> {
    text.trim()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.abs() <= f32::MAX.into())
}

pub(crate) fn parse_size(value: &str) -> Option<Size> {
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    Size::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?).ok()
}

pub(crate) fn format_size(size: Size) -> String {
    if size.is_square() {
        size.columns().to_string()
    } else {
        format!("{}:{}", size.columns(), size.rows())
    }
}

pub(crate) fn parse_point(value: &str, size: Size) -> Option<Point> {
    let &[x, y] = value.trim().as_bytes() else { return None };
    size.point(x.checked_sub(b'a')?.into(), y.checked_sub(b'a')?.into())
}

pub(crate) fn format_point(point: Point) -> String {
    [point.x(), point.y()].map(|line| char::from(b'a' + line as u8)).iter().collect()
}

/// Parses a single point, or two corners into the points of their rectangle.
pub(crate) fn parse_range(value: &str, size: Size) -> Option<impl Iterator<Item = Point> + use<>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (parse_point(from, size)?, parse_point(to, size)?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    let row = move |y| span(from.x(), to.x()).filter_map(move |x| size.point(x, y));
    Some(span(from.y(), to.y()).flat_map(row))
}

pub(crate) fn parse_move(value: &str, size: Size) -> Option<Move> {
    // Before FF[4] a pass was `tt`, which is a point only on boards of 20 lines or more. On other
    // sizes, some programs write a pass as the point just beyond the last corner, or the first.
    let beyond = [size.columns(), size.rows()].map(|lines| b'a' + lines as u8);
    let is_pass = || matches!(value.trim(), "" | "tt" | "``") || value.trim().as_bytes() == beyond;
    parse_point(value, size).map(Move::Place).or_else(|| is_pass().then_some(Move::Pass))
}
