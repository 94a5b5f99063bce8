//! The land under a diagram's lines, in the window's classic colours.

use dipan_rules::{Board, Color};
use dipan_territory::{Land, Line, Territory};

use crate::crop::Crop;
use crate::svg::{CELL, MARGIN, at};

pub(crate) const WOOD: &str = "#e3c48d";
pub(crate) const LINES: &str = "#4a3a20";
const BORDER: &str = "#b8452a";
const HATCH: &str = "#c4a36a";

/// The shades at which the paint has each colour of [`palette`]. `ui/js/board/paint.js` has the
/// same, and a test holds the two pictures together.
const STOPS: [f32; 4] = [0.07, 0.13, 0.4, 0.9];
/// SVG has no smooth field, so each step from one stop to the next is this many flat coats.
const COATS: [usize; 3] = [3, 9, 14];

/// Bare wood, the coast, loose land and sure land.
fn palette(color: Color) -> [u32; 4] {
    match color {
        Color::Black => [0xe3c48d, 0xc6c5bd, 0x9dabbd, 0x5f7190],
        Color::White => [0xe3c48d, 0xeedab1, 0xf6ebd2, 0xfefcf5],
    }
}

pub(crate) fn draw(board: &Board, territory: &Territory, crop: Crop) -> Vec<String> {
    let land = Land::of(board, territory);
    let [x, y] = [crop.left, crop.top].map(|it| at(it) - CELL / 2);
    let [width, height] = [crop.columns(), crop.rows()].map(|it| it.count() * CELL);
    let mut parts = vec![
        format!(
            r#"<clipPath id="board"><rect x="{x}" y="{y}" width="{width}" height="{height}" rx="12"/></clipPath>"#
        ),
        format!(
            r#"<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M3 0V6" stroke="{HATCH}"/></pattern>"#
        ),
        r#"<g clip-path="url(#board)" fill-rule="evenodd">"#.to_owned(),
    ];
    for color in Color::BOTH {
        for (shade, paint) in coats(palette(color)) {
            parts.push(format!(
                r#"<path d="{}" fill="{paint}"/>"#,
                path(&land.outline(color, shade))
            ));
        }
    }
    parts.push(format!(r#"<path d="{}" fill="url(#hatch)"/>"#, path(land.band())));
    parts.extend(land.border().iter().map(|stroke| {
        format!(
            r#"<path d="{}" fill="none" stroke="{BORDER}" stroke-width="{:.1}" stroke-opacity="{}" stroke-linejoin="round"/>"#,
            path([&stroke.line]),
            1.0 + stroke.firmness,
            stroke.firmness
        )
    }));
    parts.push("</g>".to_owned());
    parts
}

/// From the palest on: the shade from which each coat covers the land, and its colour.
fn coats(palette: [u32; 4]) -> impl Iterator<Item = (f32, String)> {
    let coat = move |step: usize, index: usize| {
        let mix = |from: f32, to: f32, index: f32| from + (to - from) * index / COATS[step] as f32;
        let [from, to] = [palette[step], palette[step + 1]].map(u32::to_be_bytes);
        let [red, green, blue] =
            [1, 2, 3].map(|it| mix(from[it].into(), to[it].into(), index as f32 + 1.0) as u8);
        let shade = mix(STOPS[step], STOPS[step + 1], index as f32 + 0.5);
        (shade, format!("#{red:02x}{green:02x}{blue:02x}"))
    };
    (0..COATS.len()).flat_map(move |step| (0..COATS[step]).map(move |index| coat(step, index)))
}

fn path<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    let place = |vertex: &[f32; 2]| {
        let [x, y] = vertex.map(|cells| MARGIN as f32 + cells * CELL as f32);
        format!("{x:.1} {y:.1}")
    };
    let write = |line: &Line| line.vertices().iter().map(place).collect::<Vec<_>>().join(" ");
    lines.into_iter().map(|line| format!("M{}", write(line))).collect()
}
