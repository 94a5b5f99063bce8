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
    (Instinct { sight: 0.005 }, -1130.0),
    (Instinct { sight: 0.031 }, -920.0),
    (Instinct { sight: 0.07 }, -700.0),
    (Instinct { sight: 0.12 }, -500.0),
    (Instinct { sight: 0.18 }, -400.0),
    (Instinct { sight: 0.28 }, -100.0),
    (Instinct { sight: 0.42 }, 20.0),
    (Instinct { sight: 0.63 }, 310.0),
    (Instinct { sight: 1.0 }, 400.0),
    (Search { visits: 8 }, 640.0),
    (Search { visits: 20 }, 820.0),
    (Search { visits: 45 }, 1020.0),
    (Search { visits: 100 }, 1170.0),
];
