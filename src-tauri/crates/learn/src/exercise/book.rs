//! Reads a file of problems, within the limit on a book.

use dipan_record::{Collection, ReadError};
use rustc_hash::FxHashSet;

use super::outline::ProblemOutline;

/// A book, and so a problem file, holds at most this many problems.
pub const MOST_PROBLEMS: usize = 50_000;
/// A skim gives up in variations that are nested deeper than this, to bound its memory.
const MOST_NESTED_VARIATIONS: usize = 1 << 20;

/// Reads a file and counts its problems. Returns `None` if there are more than `room`.
pub fn read_problem_file(
    bytes: &[u8],
    room: usize,
) -> Result<Option<(Collection, usize)>, ReadError> {
    if count_problems_without_parsing(bytes, room) > room {
        return Ok(None);
    }
    let collection = dipan_record::read(bytes)?;
    let count = collection
        .records()
        .map(|record| ProblemOutline::of(record).problem_setup_nodes().count())
        .sum();
    Ok((count <= room).then_some((collection, count)))
}

/// Counts the games and set-up nodes that a move follows, and the games that are only a position,
/// until there are more than `room`. It builds no tree, which would take seconds for a file that
/// is far too large.
fn count_problems_without_parsing(sgf: &[u8], room: usize) -> usize {
    // `setup` is the offset of the line's last set-up node, for as long as no move has followed it.
    let (mut setup, mut setups_at_forks, mut node) = (None, Vec::new(), 0);
    let (mut problems, mut name) = (FxHashSet::default(), Vec::new());
    // The game has white stones at its root, and no move so far.
    let mut is_bare = false;
    let mut bytes = sgf.iter().copied().enumerate();
    while let Some((offset, byte)) = bytes.next() {
        match byte {
            _ if problems.len() > room || setups_at_forks.len() > MOST_NESTED_VARIATIONS => break,
            b'(' => {
                setup = if setups_at_forks.is_empty() { Some(offset) } else { setup };
                setups_at_forks.push(setup);
            }
            b')' => {
                let is_bare_position = setups_at_forks.len() == 1 && std::mem::take(&mut is_bare);
                problems.extend(setup.filter(|_| is_bare_position));
                setup = setups_at_forks.pop().flatten();
            }
            b';' => node = offset,
            b'A'..=b'Z' => name.push(byte),
            b'[' => {
                match &name[..] {
                    b"AB" | b"AW" => {
                        setup = setup.and(Some(node));
                        is_bare |= name == b"AW" && setups_at_forks.len() == 1;
                    }
                    b"B" | b"W" => {
                        problems.extend(setup.take());
                        is_bare = false;
                    }
                    _ => {}
                }
                name.clear();
                while let Some((_, b'\\')) = bytes.find(|(_, byte)| b"\\]".contains(byte)) {
                    bytes.next();
                }
            }
            _ => {}
        }
    }
    problems.len()
}
