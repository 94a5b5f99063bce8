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
    (Instinct { sight: 0.005 }, -1110.0),
    (Instinct { sight: 0.031 }, -990.0),
    (Instinct { sight: 0.07 }, -800.0),
    (Instinct { sight: 0.12 }, -560.0),
    (Instinct { sight: 0.18 }, -330.0),
    (Instinct { sight: 0.28 }, -190.0),
    (Instinct { sight: 0.42 }, -80.0),
    (Instinct { sight: 0.63 }, 40.0),
    (Instinct { sight: 1.0 }, 260.0),
    (Search { visits: 8 }, 460.0),
    (Search { visits: 20 }, 710.0),
    (Search { visits: 45 }, 820.0),
    (Search { visits: 100 }, 990.0),
];
