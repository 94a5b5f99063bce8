//! A small board as one 128-bit set of points for each colour, so that a move takes only a few
//! shifts.

use dipan_rules::{Board, ByColor, Color, Move, Point, Size};

/// A set of points, with one bit for each.
pub(super) type Bits = u128;

/// A move is a set of one point, and a pass is the empty set.
pub(super) const PASS: Bits = 0;
/// A spare column keeps a shift from wrapping into the next row.
const STRIDE: usize = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct BitBoard {
    pub(super) of: ByColor<Bits>,
    /// The side to move may not play on this point, because of the ko rule.
    pub(super) ko: Bits,
    board: Bits,
}

pub(super) fn bit(point: Point) -> Bits {
    1 << (point.y() * STRIDE + point.x())
}

pub(super) fn to_move(played: Bits, size: Size) -> Move {
    let index = played.trailing_zeros() as usize;
    size.point(index % STRIDE, index / STRIDE).into()
}

/// Returns the points next to any of these. Some may be off the board.
pub(super) fn beside(points: Bits) -> Bits {
    points << 1 | points >> 1 | points << STRIDE | points >> STRIDE
}

pub(super) fn flood(mut reached: Bits, within: Bits) -> Bits {
    loop {
        let grown = reached | beside(reached) & within;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

pub(super) fn single_points(mut points: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = points & points.wrapping_neg();
        points ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Returns the connected parts of `within` that contain one of the seeds.
pub(super) fn connected_parts(mut seeds: Bits, within: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let part = flood(seeds & seeds.wrapping_neg(), within);
        seeds &= !part;
        (part != 0).then_some(part)
    })
}

impl BitBoard {
    /// Returns `None` for a board of more than ten lines.
    pub(super) fn new(board: &Board) -> Option<BitBoard> {
        let size = board.size();
        let all = |stone| size.points().filter(|&at| board.stone(at) == stone).map(bit).sum();
        (size.columns().max(size.rows()) < STRIDE).then(|| BitBoard {
            of: ByColor::from_fn(|color| all(Some(color))),
            ko: board.ko().map_or(0, bit),
            board: size.points().map(bit).sum(),
        })
    }

    pub(super) fn empty(&self) -> Bits {
        self.board & !(self.of.black | self.of.white)
    }

    /// Returns the points that are not on the edge.
    pub(super) fn inner(&self) -> Bits {
        self.board << 1 & self.board >> 1 & self.board << STRIDE & self.board >> STRIDE
    }

    pub(super) fn liberties(&self, chain: Bits) -> Bits {
        beside(chain) & self.empty()
    }

    /// Returns the chains of that colour that have a stone on one of the points.
    pub(super) fn chains(&self, color: Color, on: Bits) -> impl Iterator<Item = Bits> + use<> {
        connected_parts(on & self.of[color], self.of[color])
    }

    /// Returns the board after the move, or `None` if the move is illegal.
    pub(super) fn after(&self, color: Color, played: Bits) -> Option<BitBoard> {
        let mut next = BitBoard { ko: 0, ..*self };
        if played == PASS {
            return Some(next);
        }
        if played & self.empty() & !self.ko == 0 {
            return None;
        }
        next.of[color] |= played;
        let taken: Bits =
            next.chains(!color, beside(played)).filter(|&chain| next.liberties(chain) == 0).sum();
        next.of[!color] &= !taken;
        let is_alone = beside(played) & next.of[color] == 0;
        if is_alone && next.liberties(played) == taken && Bits::is_power_of_two(taken) {
            next.ko = taken;
        }
        let has_liberty =
            next.liberties(played) != 0 || next.liberties(flood(played, next.of[color])) != 0;
        has_liberty.then_some(next)
    }

    /// Returns the stones that can never be captured, by Benson's algorithm.
    pub(super) fn alive(&self, color: Color) -> Bits {
        let (mut walls, rest) = (self.of[color], self.board & !self.of[color]);
        let mut eyes = rest & !flood(self.empty() & !beside(walls), rest);
        while flood(eyes & eyes.wrapping_neg(), eyes) != eyes {
            let has_two_eyes = |&chain: &Bits| {
                let is_its_eye = |&eye: &Bits| eye & self.empty() & !beside(chain) == 0;
                connected_parts(beside(chain) & eyes, eyes).filter(is_its_eye).nth(1).is_some()
            };
            let two_eyed =
                connected_parts(walls & beside(eyes), walls).filter(has_two_eyes).sum::<Bits>();
            let lost_eyes = flood(beside(self.of[color] & !two_eyed) & eyes, eyes);
            if lost_eyes == 0 {
                return two_eyed;
            }
            walls = two_eyed;
            eyes &= !lost_eyes;
        }
        0
    }
}

#[cfg(test)]
mod tests {
    use dipan_rules::Life;
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_pcg::Pcg64Mcg;

    use super::*;

    #[test]
    fn moves_and_life_are_those_of_the_rules() {
        let (mut random, mut living) = (Pcg64Mcg::seed_from_u64(1), 0);
        for (columns, rows) in [(10, 10), (9, 9), (5, 7), (2, 2)].repeat(8) {
            let mut board = Board::new(Size::new(columns, rows).unwrap());
            for color in Color::BOTH.repeat(3 * board.size().area()) {
                let point = board.size().points().choose(&mut random).unwrap();
                let after = BitBoard::new(&board).unwrap().after(color, bit(point));
                assert_eq!(after.is_some(), board.check(color, point).is_ok());
                let Some(after) = after else {
                    board.pass();
                    continue;
                };
                board.play(color, point).unwrap();
                assert!(BitBoard::new(&board) == Some(after));
                let life = Life::of(&board);
                let is_alive =
                    |&(at, owner): &(Point, Color)| owner == color && life.owner(at) == Some(owner);
                let alive: Bits = board.stones().filter(is_alive).map(|(at, _)| bit(at)).sum();
                assert_eq!(after.alive(color), alive, "{board:?}");
                living += alive.count_ones();
            }
        }
        assert!(living > 0);
    }
}
