//! A small board as two words of bits, which makes a move a few shifts.

use dipan_rules::{Board, ByColor, Color, Move, Point, Size};

/// A set of points.
pub(super) type Bits = u128;

/// A move: one point, or none for a pass.
pub(super) const PASS: Bits = 0;
/// A spare column keeps a shift from wrapping into the next row.
const STRIDE: usize = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stones {
    pub(super) of: ByColor<Bits>,
    /// Where the side to move may not take back.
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

/// The points next to any of these, some of them off the board.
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

pub(super) fn each(mut points: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = points & points.wrapping_neg();
        points ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The connected parts of `within` that hold one of the seeds.
pub(super) fn parts(mut seeds: Bits, within: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let part = flood(seeds & seeds.wrapping_neg(), within);
        seeds &= !part;
        (part != 0).then_some(part)
    })
}

impl Stones {
    /// `None` on a board of more than ten lines.
    pub(super) fn new(board: &Board) -> Option<Stones> {
        let size = board.size();
        let all = |stone| size.points().filter(|&at| board.stone(at) == stone).map(bit).sum();
        (size.columns().max(size.rows()) < STRIDE).then(|| Stones {
            of: ByColor::from_fn(|color| all(Some(color))),
            ko: board.ko().map_or(0, bit),
            board: size.points().map(bit).sum(),
        })
    }

    pub(super) fn empty(&self) -> Bits {
        self.board & !(self.of.black | self.of.white)
    }

    /// All but the first line.
    pub(super) fn inner(&self) -> Bits {
        self.board << 1 & self.board >> 1 & self.board << STRIDE & self.board >> STRIDE
    }

    pub(super) fn liberties(&self, chain: Bits) -> Bits {
        beside(chain) & self.empty()
    }

    /// Those of that colour with a stone on one of the points.
    pub(super) fn chains(&self, color: Color, on: Bits) -> impl Iterator<Item = Bits> + use<> {
        parts(on & self.of[color], self.of[color])
    }

    /// `None` if the move is illegal.
    pub(super) fn after(&self, color: Color, played: Bits) -> Option<Stones> {
        let mut next = Stones { ko: 0, ..*self };
        if played == PASS {
            return Some(next);
        }
        if played & self.empty() & !self.ko == 0 {
            return None;
        }
        next.of[color] |= played;
        let taken: Bits =
            next.chains(!color, beside(played)).filter(|&it| next.liberties(it) == 0).sum();
        next.of[!color] &= !taken;
        let is_alone = beside(played) & next.of[color] == 0;
        if is_alone && next.liberties(played) == taken && Bits::is_power_of_two(taken) {
            next.ko = taken;
        }
        let breathes =
            next.liberties(played) != 0 || next.liberties(flood(played, next.of[color])) != 0;
        breathes.then_some(next)
    }

    /// The stones that can never be captured, by Benson's algorithm.
    pub(super) fn alive(&self, color: Color) -> Bits {
        let (mut walls, rest) = (self.of[color], self.board & !self.of[color]);
        let mut eyes = rest & !flood(self.empty() & !beside(walls), rest);
        while flood(eyes & eyes.wrapping_neg(), eyes) != eyes {
            let has_two_eyes = |&chain: &Bits| {
                let is_its_eye = |&eye: &Bits| eye & self.empty() & !beside(chain) == 0;
                parts(beside(chain) & eyes, eyes).filter(is_its_eye).nth(1).is_some()
            };
            let standing = parts(walls & beside(eyes), walls).filter(has_two_eyes).sum::<Bits>();
            let spoilt = flood(beside(self.of[color] & !standing) & eyes, eyes);
            if spoilt == 0 {
                return standing;
            }
            (walls, eyes) = (standing, eyes & !spoilt);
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
                let after = Stones::new(&board).unwrap().after(color, bit(point));
                assert_eq!(after.is_some(), board.check(color, point).is_ok());
                let Some(after) = after else {
                    board.pass();
                    continue;
                };
                board.play(color, point).unwrap();
                assert!(Stones::new(&board) == Some(after));
                let life = Life::of(&board);
                let is_alive =
                    |&(at, it): &(Point, Color)| it == color && life.owner(at) == Some(it);
                let alive: Bits = board.stones().filter(is_alive).map(|(at, _)| bit(at)).sum();
                assert_eq!(after.alive(color), alive, "{board:?}");
                living += alive.count_ones();
            }
        }
        assert!(living > 0);
    }
}
