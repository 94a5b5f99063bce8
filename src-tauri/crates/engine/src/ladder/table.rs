//! How each level plays, and how strong that has proved to be: see `docs/opponents.md`.

use Style::{Instinct, Search};

#[derive(Clone, Copy)]
pub(super) enum Style {
    /// `sight` is the chance of noticing any one quiet move far from the last stone.
    Instinct {
        sight: f64,
    },
    Search {
        visits: u32,
    },
}

/// With the Elo on 9×9, where GNU Go 3.8 has 0.
pub(super) const RUNGS: [(Style, f32); 13] = [
    (Instinct { sight: 0.01 }, -1400.0),
    (Instinct { sight: 0.03 }, -1200.0),
    (Instinct { sight: 0.06 }, -1000.0),
    (Instinct { sight: 0.1 }, -800.0),
    (Instinct { sight: 0.16 }, -600.0),
    (Instinct { sight: 0.25 }, -400.0),
    (Instinct { sight: 0.38 }, -200.0),
    (Instinct { sight: 0.6 }, 0.0),
    (Instinct { sight: 1.0 }, 200.0),
    (Search { visits: 8 }, 400.0),
    (Search { visits: 24 }, 600.0),
    (Search { visits: 64 }, 800.0),
    (Search { visits: 180 }, 1000.0),
];
