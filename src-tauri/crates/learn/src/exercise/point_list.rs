//! Lists of points in Dipan's own properties, where each may carry a number.

use dipan_rules::{BoardTransform, Point, Size};

/// Writes a list such as `D4=12 E5`.
pub(super) fn write_points(
    size: Size,
    points: impl Iterator<Item = (Point, Option<i32>)>,
) -> String {
    let entry = |(point, number): (Point, Option<i32>)| {
        size.vertex(point) + &number.map(|number| format!("={number}")).unwrap_or_default()
    };
    Vec::from_iter(points.map(entry)).join(" ")
}

pub(super) fn transform_points(transform: BoardTransform, size: Size, text: &str) -> String {
    let moved = |(point, number)| (transform.point(size, point), number);
    write_points(transform.size(size), read_points(size, text).into_iter().map(moved))
}

pub(super) fn read_points(size: Size, text: &str) -> Vec<(Point, Option<i32>)> {
    let entry = |entry: &str| {
        let (vertex, number) = entry.split_once('=').unwrap_or((entry, ""));
        Some((size.parse_vertex(vertex).ok()?, number.parse().ok()))
    };
    text.split_whitespace().filter_map(entry).collect()
}
