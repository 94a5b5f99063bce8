//! A run of moves in one corner.

use std::fmt;
use std::sync::LazyLock;

use dipan_rules::{BoardTransform, Move, Position, Rules, Size};

use crate::Area;

const SIZE: Size = Size::STANDARD;
const MOVE_COUNTS: std::ops::RangeInclusive<usize> = 2..=60;

/// Legal moves in the upper right corner of an empty board, with Black first. A pass stands for a
/// move elsewhere. As text it is their vertices, such as `Q16 R14 pass O17`, and a sequence and its
/// mirror image have the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence(Vec<Move>);

impl Sequence {
    pub const AREA: Area = Area::UpperRight;

    /// Lists the common sequences in order of use. Each comes with the number of its moves that
    /// tell it from those before it.
    pub fn common() -> &'static [(Sequence, usize)] {
        static ALL: LazyLock<Vec<(Sequence, usize)>> = LazyLock::new(|| {
            let read = |line: &str| {
                let (given, moves) = line.split_once(' ')?;
                Some((Sequence::parse(moves)?, given.parse().ok()?))
            };
            let lines = include_str!("../data/drills.txt").lines();
            lines.map(|line| read(line).expect("the miner writes it")).collect()
        });
        &ALL
    }

    /// Takes the moves that have made the stones in a corner of the position. It gives `None` if
    /// they are too few or too many, or do not lead to those stones on an empty board.
    pub fn played_in(position: &Position, corner: Area) -> Option<Sequence> {
        let (mut moves, mut last_mover) = (Vec::new(), None);
        for (color, played) in position.moves() {
            if played.point().is_some_and(|at| corner.contains(at)) {
                moves.extend((last_mover.replace(color) == Some(color)).then_some(Move::Pass));
                moves.push(played);
            }
        }
        let is_wanted = corner.is_corner() && Area::all_on(position.size()).contains(&corner);
        let sequence = Sequence::turned(&moves).filter(|_| is_wanted)?;
        let stones = position.board().stones().filter(|&(at, _)| corner.contains(at));
        let end = sequence.position_after(moves.len());
        (end.board().stones().count() == stones.count()).then_some(sequence)
    }

    pub fn parse(text: &str) -> Option<Sequence> {
        let moves = text.split(' ').map(|name| SIZE.parse_move(name).ok());
        Sequence::turned(&moves.collect::<Option<Vec<_>>>()?)
    }

    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    pub fn position_after(&self, moves: usize) -> Position {
        let mut position = Position::new(SIZE, Rules::JAPANESE);
        for &played in self.0.iter().take(moves) {
            position.play_as_recorded(position.to_move(), played);
        }
        position
    }

    /// Turns the moves of any one corner into the upper right one.
    fn turned(moves: &[Move]) -> Option<Sequence> {
        let mut position = Position::new(SIZE, Rules::JAPANESE);
        let is_playable = MOVE_COUNTS.contains(&moves.len())
            && moves[moves.len() - 1] != Move::Pass
            && moves.iter().all(|&played| position.play(played).is_ok() && position.passes() < 2);
        let turned = |transform: BoardTransform| -> Vec<_> {
            moves.iter().map(|played| played.point().map(|at| transform.point(SIZE, at))).collect()
        };
        let lines = BoardTransform::keeping_colors().filter(|_| is_playable).map(turned);
        let inside =
            lines.filter(|line| line.iter().flatten().all(|&at| Sequence::AREA.contains(at)));
        Some(Sequence(inside.max()?.into_iter().map(Move::from).collect()))
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|&played| SIZE.move_name(played)).collect();
        f.write_str(&names.join(" "))
    }
}
