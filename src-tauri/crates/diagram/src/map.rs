//! Paints the territory under a diagram's lines, in the colours of the app's classic theme.

use dipan_rules::{Board, Color};
use dipan_territory::{Line, MapShapes, Territory};

use crate::crop::Crop;
use crate::geometry::{CELL_SVG_UNITS, MARGIN_SVG_UNITS, line_to_svg_coordinate};

pub(crate) const WOOD_COLOR: &str = "#e3c48d";
pub(crate) const GRID_LINE_COLOR: &str = "#4a3a20";
const BORDER_COLOR: &str = "#b8452a";
const HATCH_COLOR: &str = "#c4a36a";

/// The shade at which each colour of [`palette`] is reached. `ui/js/board/paint.js` has the same
/// stops, and a test compares the two pictures.
const PALETTE_STOP_SHADES: [f32; 4] = [0.07, 0.13, 0.4, 0.9];
/// SVG cannot draw a smooth field, so each step between two stops is this many flat layers.
const LAYERS_BETWEEN_STOPS: [usize; 3] = [3, 9, 14];

/// The colours of bare wood, the territory's edge, loose territory and sure territory.
fn palette(color: Color) -> [u32; 4] {
    match color {
        Color::Black => [0xe3c48d, 0xc6c5bd, 0x9dabbd, 0x5f7190],
        Color::White => [0xe3c48d, 0xf1e4c8, 0xf9f3e6, 0xfffefb],
    }
}

pub(crate) fn draw(board: &Board, territory: &Territory, crop: Crop) -> Vec<String> {
    let shapes = MapShapes::of(board, territory);
    let [x, y] =
        [crop.left, crop.top].map(|line| line_to_svg_coordinate(line) - CELL_SVG_UNITS / 2);
    let [width, height] = [crop.columns(), crop.rows()].map(|lines| lines.count() * CELL_SVG_UNITS);
    let mut parts = vec![
        format!(
            r#"<clipPath id="board"><rect x="{x}" y="{y}" width="{width}" height="{height}" rx="12"/></clipPath>"#
        ),
        format!(
            r#"<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M3 0V6" stroke="{HATCH_COLOR}"/></pattern>"#
        ),
        r#"<g clip-path="url(#board)" fill-rule="evenodd">"#.to_owned(),
    ];
    for color in Color::BOTH {
        for (shade, paint) in shade_layers(palette(color)) {
            parts.push(format!(
                r#"<path d="{}" fill="{paint}"/>"#,
                svg_path_data(&shapes.outline(color, shade))
            ));
        }
    }
    parts.push(format!(r#"<path d="{}" fill="url(#hatch)"/>"#, svg_path_data(shapes.band())));
    parts.extend(shapes.border().iter().map(|stroke| {
        format!(
            r#"<path d="{}" fill="none" stroke="{BORDER_COLOR}" stroke-width="{:.1}" stroke-opacity="{}" stroke-linejoin="round"/>"#,
            svg_path_data([&stroke.line]),
            1.0 + stroke.firmness,
            stroke.firmness
        )
    }));
    parts.push("</g>".to_owned());
    parts
}

/// Each layer's lowest shade and its colour, the palest layer first.
fn shade_layers(palette: [u32; 4]) -> impl Iterator<Item = (f32, String)> {
    let layer = move |step: usize, index: usize| {
        let mix = |from: f32, to: f32, index: f32| {
            from + (to - from) * index / LAYERS_BETWEEN_STOPS[step] as f32
        };
        let [from, to] = [palette[step], palette[step + 1]].map(u32::to_be_bytes);
        let [red, green, blue] = [1, 2, 3]
            .map(|channel| mix(from[channel].into(), to[channel].into(), index as f32 + 1.0) as u8);
        let shade =
            mix(PALETTE_STOP_SHADES[step], PALETTE_STOP_SHADES[step + 1], index as f32 + 0.5);
        (shade, format!("#{red:02x}{green:02x}{blue:02x}"))
    };
    (0..LAYERS_BETWEEN_STOPS.len())
        .flat_map(move |step| (0..LAYERS_BETWEEN_STOPS[step]).map(move |index| layer(step, index)))
}

fn svg_path_data<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    let place = |vertex: &[f32; 2]| {
        let [x, y] = vertex.map(|cells| MARGIN_SVG_UNITS as f32 + cells * CELL_SVG_UNITS as f32);
        format!("{x:.1} {y:.1}")
    };
    let write = |line: &Line| line.vertices().iter().map(place).collect::<Vec<_>>().join(" ");
    lines.into_iter().map(|line| format!("M{}", write(line))).collect()
}
