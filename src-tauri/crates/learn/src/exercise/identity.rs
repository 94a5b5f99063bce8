//! The keys under which a player's progress stores problems.

use std::collections::HashSet;

use dipan_rules::Position;

/// This stands between the stones and the board's size in the key of a book's problem.
const SEPARATOR: char = '@';

/// Returns the key of a built-in problem, which tells its stones and the side to move.
pub(crate) fn built_in_identity(position: &Position) -> String {
    format!("{:016x}{}", position.board().hash(), position.to_move().letter())
}

/// A book's boards may have any size, so the key of its problem tells that too.
pub(super) fn identity(position: &Position) -> String {
    let size = position.size();
    format!("{}{SEPARATOR}{}x{}", built_in_identity(position), size.columns(), size.rows())
}

/// Whether the problem with this key is among the solved ones. Stored progress may have a book's
/// problem under a key without the size, which then counts for every size.
pub fn is_solved(identity: &str, solved: &HashSet<String>) -> bool {
    solved.contains(identity)
        || identity.split_once(SEPARATOR).is_some_and(|(stones, _)| solved.contains(stones))
}
