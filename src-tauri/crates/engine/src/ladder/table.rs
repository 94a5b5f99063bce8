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
    (Instinct { sight: 0.005 }, -1000.0),
    (Instinct { sight: 0.022 }, -840.0),
    (Instinct { sight: 0.05 }, -680.0),
    (Instinct { sight: 0.09 }, -520.0),
    (Instinct { sight: 0.16 }, -360.0),
    (Instinct { sight: 0.3 }, -200.0),
    (Instinct { sight: 0.55 }, -40.0),
    (Instinct { sight: 1.0 }, 120.0),
    (Search { visits: 8 }, 280.0),
    (Search { visits: 20 }, 440.0),
    (Search { visits: 45 }, 600.0),
    (Search { visits: 100 }, 760.0),
    (Search { visits: 220 }, 920.0),
];
