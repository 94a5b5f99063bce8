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
pub(super) const RUNGS: [(Style, f32); 14] = [
    (Instinct { sight: 0.005 }, -1020.0),
    (Instinct { sight: 0.031 }, -850.0),
    (Instinct { sight: 0.07 }, -680.0),
    (Instinct { sight: 0.12 }, -510.0),
    (Instinct { sight: 0.18 }, -340.0),
    (Instinct { sight: 0.28 }, -170.0),
    (Instinct { sight: 0.42 }, 0.0),
    (Instinct { sight: 0.63 }, 170.0),
    (Instinct { sight: 1.0 }, 340.0),
    (Search { visits: 8 }, 510.0),
    (Search { visits: 20 }, 680.0),
    (Search { visits: 45 }, 850.0),
    (Search { visits: 100 }, 1020.0),
    (Search { visits: 220 }, 1190.0),
];
