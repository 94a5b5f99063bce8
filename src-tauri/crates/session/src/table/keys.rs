//! Hashes that tell whether a result still fits the position on the board, within one game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use dipan_rules::Position;

/// Covers the stones, the komi and the handicap.
pub(crate) fn position_key(position: &Position) -> u64 {
    let rules = position.rules();
    hash((position.board().hash(), rules.komi.points().to_bits(), rules.handicap))
}

/// Covers all that the network's map depends on.
pub(crate) fn map_key(position: &Position) -> u64 {
    let last_stone =
        position.moves().rev().enumerate().find(|(_, (_, played))| played.point().is_some());
    hash((position_key(position), position.to_move(), position.board().ko(), last_stone))
}

/// Covers all that advice on the next move depends on.
pub(crate) fn advice_key(position: &Position) -> u64 {
    hash((map_key(position), position.rules()))
}

pub(crate) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
