//! The open points of an endgame as bits, with the rules of play and of counting on them.

use dipan_rules::{Board, ByColor, Color, Point, PointSet};

/// One bit for each open point.
pub(super) type Mask = u32;

pub(super) struct Cells {
    points: Vec<Point>,
    neighbors: Vec<Mask>,
    /// The cells beside a side's safe stones.
    beside_stones: ByColor<Mask>,
    /// The cells beside a side's settled land.
    beside_land: ByColor<Mask>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) stones: ByColor<Mask>,
    pub(super) to_move: Color,
    pub(super) ko: Mask,
    pub(super) follows_pass: bool,
}

impl Cells {
    pub(super) fn new(board: &Board, open: &PointSet, part: &PointSet) -> Option<Cells> {
        (part.len() < Mask::BITS as usize).then_some(())?;
        let mut cells = Cells {
            points: part.iter().collect(),
            neighbors: Vec::new(),
            beside_stones: ByColor::default(),
            beside_land: ByColor::default(),
        };
        let beside = |points: &PointSet| points.neighbors_where(|at| part.contains(at));
        cells.neighbors =
            part.iter().map(|at| cells.mask(&beside(&[at].into_iter().collect()))).collect();
        let is_safe = |at, color| board.stone(at) == Some(color) && !open.contains(at);
        for color in Color::BOTH {
            let safe = board.size().points().filter(|&at| is_safe(at, color)).collect();
            cells.beside_stones[color] = cells.mask(&beside(&safe));
        }
        let is_land = |at| board.is_empty(at) && !open.contains(at);
        for land in PointSet::areas(part.neighbors_where(is_land).iter(), is_land) {
            let borders =
                |&color: &Color| !land.neighbors_where(|at| is_safe(at, color)).is_empty();
            let [owner] = Vec::from_iter(Color::BOTH.into_iter().filter(borders))[..] else {
                return None;
            };
            cells.beside_land[owner] |= cells.mask(&beside(&land));
        }
        Some(cells)
    }

    fn all(&self) -> Mask {
        (1 << self.points.len()) - 1
    }

    pub(super) fn point(&self, cell: usize) -> Point {
        self.points[cell]
    }

    fn mask(&self, points: &PointSet) -> Mask {
        self.mask_where(|at| points.contains(at))
    }

    fn mask_where(&self, test: impl Fn(Point) -> bool) -> Mask {
        (0..).zip(&self.points).filter(|&(_, &at)| test(at)).map(|(cell, _)| 1 << cell).sum()
    }

    pub(super) fn state(&self, board: &Board, to_move: Color) -> State {
        State {
            stones: ByColor::from_fn(|color| self.mask_where(|at| board.stone(at) == Some(color))),
            to_move,
            ko: self.mask_where(|at| board.ko() == Some(at) && board.check(to_move, at).is_err()),
            follows_pass: false,
        }
    }

    pub(super) fn empty(&self, stones: ByColor<Mask>) -> Mask {
        self.all() & !stones.black & !stones.white
    }

    /// Gives the state after a move and the number of stones that it captures, if it is legal.
    pub(super) fn play(&self, state: &State, cell: usize) -> Option<(State, i32)> {
        let (mover, stone, mut stones) = (state.to_move, 1 << cell, state.stones);
        stones[mover] |= stone;
        let mut captured = 0;
        for other in each(self.neighbors[cell] & stones[!mover]) {
            let chain = self.flood(1 << other, stones[!mover]);
            captured |= if self.breathes(chain, !mover, stones) { 0 } else { chain };
        }
        stones[!mover] &= !captured;
        let chain = self.flood(stone, stones[mover]);
        (stone != state.ko && self.breathes(chain, mover, stones)).then_some(())?;
        let is_ko = chain == stone
            && captured.count_ones() == 1
            && self.neighbors[cell] & self.empty(stones) == captured
            && stone & self.breathing_outside(mover) == 0;
        let ko = if is_ko { captured } else { 0 };
        Some((
            State { stones, to_move: !mover, ko, follows_pass: false },
            captured.count_ones() as i32,
        ))
    }

    /// Counts the game as it stands, for the side to move.
    pub(super) fn lead(&self, state: &State) -> i32 {
        let land = self.land(state.stones);
        let points =
            |color| land[color].count_ones() + (land[color] & state.stones[!color]).count_ones();
        points(state.to_move) as i32 - points(!state.to_move) as i32
    }

    /// Stones that have no way to their own side's safe stones or land are dead.
    pub(super) fn land(&self, stones: ByColor<Mask>) -> ByColor<Mask> {
        let home = |color| self.beside_stones[color] | self.beside_land[color];
        let reach = |color: Color, blocked: Mask| {
            let passable = self.all() & !blocked;
            self.flood(home(color) & passable, passable)
        };
        let living = ByColor::from_fn(|color| reach(color, stones[!color]) & stones[color]);
        let vacant = self.empty(living);
        let touched = ByColor::from_fn(|color| {
            self.flood((home(color) | self.beside(living[color])) & vacant, vacant)
        });
        ByColor::from_fn(|color| touched[color] & !touched[!color])
    }

    pub(super) fn is_breached(&self, stones: ByColor<Mask>) -> bool {
        Color::BOTH.into_iter().any(|color| stones[color] & self.beside_land[!color] != 0)
    }

    fn breathes(&self, chain: Mask, color: Color, stones: ByColor<Mask>) -> bool {
        chain & self.breathing_outside(color) != 0 || self.beside(chain) & self.empty(stones) != 0
    }

    fn breathing_outside(&self, color: Color) -> Mask {
        self.beside_stones[color] | self.beside_land.black | self.beside_land.white
    }

    fn beside(&self, cells: Mask) -> Mask {
        each(cells).fold(0, |all, cell| all | self.neighbors[cell])
    }

    fn flood(&self, start: Mask, passable: Mask) -> Mask {
        let (mut reached, mut front) = (start, start);
        while front != 0 {
            front = self.beside(front) & passable & !reached;
            reached |= front;
        }
        reached
    }
}

pub(super) fn each(mask: Mask) -> impl Iterator<Item = usize> {
    let without_lowest = |&rest: &Mask| Some(rest & rest.wrapping_sub(1));
    let rests = std::iter::successors(Some(mask), without_lowest).take_while(|&rest| rest != 0);
    rests.map(|rest| rest.trailing_zeros() as usize)
}
