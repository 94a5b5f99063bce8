//! Limits the komi that a network sees. With a komi far outside its training, it misjudges even
//! life and death.

use dipan_rules::{Komi, Position, Rules};

/// Returns the position's rules, with the komi held within twice the board's side.
pub(crate) fn rules_with_clamped_komi(position: &Position) -> Rules {
    let rules = position.rules();
    let limit = (2.0 * (position.size().area() as f32).sqrt()).max(7.0).round() + 0.5;
    let komi = Komi::new(rules.komi.points().clamp(-limit, limit)).unwrap_or(rules.komi);
    Rules { komi, ..rules }
}

pub(crate) fn with_clamped_komi(position: &Position) -> Position {
    let mut shown = position.clone();
    shown.set_rules(rules_with_clamped_komi(position));
    shown
}
