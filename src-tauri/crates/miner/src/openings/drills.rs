//! Picks the sequences that are worth learning by heart.

use std::collections::HashSet;

use dipan_openings::{Book, Sequence, Shape};
use dipan_rules::{Move, Position, Rules, Size};

const DRILL_COUNT: usize = 60;
/// A line is followed only while it has so many games. A recent game counts as four.
const LEAST_WEIGHT: u32 = 40;
/// A drill gives at least so many moves, and has at least so many more.
const FEWEST_GIVEN_MOVES: usize = 2;
const FEWEST_FURTHER_MOVES: usize = 3;

/// A line of sound moves that ends settled.
struct Line {
    sequence: Sequence,
    /// The key of the shape after each move.
    keys: Vec<u64>,
    /// The weight of its rarest move.
    weight: u32,
}

/// Writes each drill on a line: the number of moves that it gives, and then all its moves. The given
/// moves lead to the first position that no commoner drill has.
pub(super) fn as_text(book: Book) -> String {
    let mut lines = Vec::new();
    follow(book, &Position::new(Size::STANDARD, Rules::JAPANESE), &[], u32::MAX, &mut lines);
    lines.sort_by_key(|line| std::cmp::Reverse(line.weight));
    let (mut met, mut ends) = (HashSet::new(), HashSet::new());
    let drills = lines.into_iter().filter_map(|Line { sequence, keys, .. }| {
        let given = (keys.iter().position(|key| !met.contains(key))? + 1).max(FEWEST_GIVEN_MOVES);
        let is_new =
            keys.len() >= given + FEWEST_FURTHER_MOVES && ends.insert(keys.last().copied());
        is_new.then(|| {
            met.extend(keys);
            format!("{given} {sequence}\n")
        })
    });
    drills.take(DRILL_COUNT).collect()
}

fn follow(book: Book, position: &Position, keys: &[u64], weight: u32, lines: &mut Vec<Line>) {
    let Some(page) = book.page(position, Sequence::AREA).filter(|page| !page.ignores_stones) else {
        return;
    };
    if page.is_settled {
        let sequence = Sequence::played_in(position, Sequence::AREA);
        return lines.extend(sequence.map(|sequence| Line {
            sequence,
            keys: keys.to_vec(),
            weight,
        }));
    }
    for usual in page.sound_moves() {
        let (point, weight) = (usual.points[0], weight.min(usual.games + 3 * usual.recent_games));
        if weight >= LEAST_WEIGHT {
            let mut next = position.clone();
            next.play_as_recorded(position.to_move(), Move::Place(point));
            let key = Shape::of(&next, Sequence::AREA).key();
            follow(book, &next, &[keys, &[key]].concat(), weight, lines);
        }
    }
}
