//! The built-in problems, which `examples/generate.rs` found in the computer's own games.

use std::sync::OnceLock;

use dipan_rules::{Board, Color};

use crate::Exercise;

pub const GRADES: usize = 5;

/// Easiest first, with equally many in each grade.
pub fn built_in_problems() -> &'static [Exercise] {
    static PROBLEMS: OnceLock<Vec<Exercise>> = OnceLock::new();
    PROBLEMS.get_or_init(|| {
        let file =
            dipan_record::read(include_bytes!("../data/problems.sgf")).expect("they are valid");
        std::iter::once(file.first).chain(file.others).map(Exercise::new).collect()
    })
}

/// The same for a board that is turned or mirrored, or has its colours swapped.
pub fn canonical_form(board: &Board) -> String {
    let (size, mut forms) = (board.size(), Vec::new());
    let sides = [size.columns(), size.rows()];
    for bits in 0..16 {
        let [swaps, turns, flips_x, flips_y] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        let [columns, rows] = if turns { [sides[1], sides[0]] } else { sides };
        let letter = |index: usize| {
            let (x, y) = (index % columns, index / columns);
            let (x, y) =
                (if flips_x { columns - 1 - x } else { x }, if flips_y { rows - 1 - y } else { y });
            let stone = if turns { size.point(y, x) } else { size.point(x, y) }
                .and_then(|at| board.stone(at));
            stone.map_or('.', |color: Color| if swaps { !color } else { color }.letter())
        };
        forms.push(format!("{columns}:{}", (0..size.area()).map(letter).collect::<String>()));
    }
    forms.into_iter().min().unwrap_or_default()
}
