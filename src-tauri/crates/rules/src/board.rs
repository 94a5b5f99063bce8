use serde::Serialize;
use ts_rs::TS;

use crate::point::SLOTS;
use crate::{ByColor, Color, Grid, Point, PointSet, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum IllegalMove {
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is occupied")]
    Occupied,
    #[error("it is suicide")]
    Suicide,
    #[error("it retakes a ko at once")]
    Ko,
    #[error("it repeats an earlier position")]
    Repetition,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Stone(Color),
    /// The point is off the board.
    Frame,
}

#[derive(Clone, Copy, Default)]
struct ChainCounts {
    stones: u16,
    liberties: u16,
}

/// The stones on a board, joined into chains with their liberty counts. Of earlier moves it
/// remembers only the ko.
#[derive(Clone)]
pub struct Board {
    size: Size,
    cells: Grid<Cell>,
    /// For each stone, the head of its chain: the one stone that identifies the chain.
    heads: Grid<Point>,
    /// Links the stones of a chain in a ring.
    next: Grid<Point>,
    /// Each chain's counts, stored at its head.
    chains: Grid<ChainCounts>,
    hash: u64,
    /// The side that may not retake a ko on this move, and the point of the ko.
    pub(crate) ko: Option<(Color, Point)>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        let mut cells = Grid::filled(Cell::Frame);
        size.points().for_each(|point| cells[point] = Cell::Empty);
        Board {
            size,
            cells,
            heads: Grid::filled(Point::NOWHERE),
            next: Grid::filled(Point::NOWHERE),
            chains: Grid::filled(ChainCounts::default()),
            hash: 0,
            ko: None,
        }
    }

    /// Sets up a board. Nothing is captured, so a chain may have no liberty.
    pub fn from_fn(size: Size, stone_at: impl Fn(Point) -> Option<Color>) -> Board {
        let mut board = Board::new(size);
        for point in size.points() {
            if let Some(color) = stone_at(point) {
                board.add_stone(color, point);
            }
        }
        board
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        match self.cells[point] {
            Cell::Stone(color) => Some(color),
            Cell::Empty | Cell::Frame => None,
        }
    }

    /// Whether the point is on the board and has no stone.
    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.cells[point] == Cell::Empty
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.cells[point] != Cell::Frame
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size.points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// A Zobrist hash of the stones alone.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The stone that identifies this stone's chain. It may change with the next move.
    #[inline]
    pub fn head(&self, stone: Point) -> Point {
        self.heads[stone]
    }

    /// The head stone of each chain, with its colour.
    pub fn chains(&self) -> impl Iterator<Item = (Point, Color)> {
        self.stones().filter(|&(point, _)| self.heads[point] == point)
    }

    /// The stones connected to `stone`, itself first.
    #[inline]
    pub fn chain(&self, stone: Point) -> impl Iterator<Item = Point> {
        let first = self.stone(stone).map(|_| stone);
        std::iter::successors(first, move |&at| Some(self.next[at]).filter(|&next| next != stone))
    }

    /// Only a board that was set up can have any.
    pub fn stones_without_liberties(&self) -> PointSet {
        self.stones()
            .map(|(point, _)| point)
            .filter(|&point| self.liberty_count(point) == 0)
            .collect()
    }

    #[inline]
    pub fn chain_len(&self, stone: Point) -> usize {
        usize::from(self.chains[self.heads[stone]].stones)
    }

    #[inline]
    pub fn liberty_count(&self, stone: Point) -> usize {
        usize::from(self.chains[self.heads[stone]].liberties)
    }

    pub fn liberties(&self, stone: Point) -> PointSet {
        self.chain(stone).flat_map(Point::neighbors).filter(|&at| self.is_empty(at)).collect()
    }

    /// The heads of the chains that touch `point`, each once.
    #[inline]
    pub fn chains_around(&self, point: Point) -> impl Iterator<Item = (Point, Color)> + use<> {
        let mut found = [None; 4];
        for (index, neighbor) in point.neighbors().into_iter().enumerate() {
            let chain = self.stone(neighbor).map(|color| (self.heads[neighbor], color));
            if chain.is_some() && !found.contains(&chain) {
                found[index] = chain;
            }
        }
        found.into_iter().flatten()
    }

    /// Checks a move against the board alone, which refuses every suicide and cannot see
    /// repetition. [`Position::check`](crate::Position::check) applies the full rules.
    #[inline]
    pub fn check(&self, color: Color, point: Point) -> Result<(), IllegalMove> {
        match self.cells[point] {
            Cell::Frame => return Err(IllegalMove::OffBoard),
            Cell::Stone(_) => return Err(IllegalMove::Occupied),
            Cell::Empty if self.ko == Some((color, point)) => return Err(IllegalMove::Ko),
            Cell::Empty => {}
        }
        let gives_liberty = |neighbor| match self.cells[neighbor] {
            Cell::Empty => true,
            Cell::Frame => false,
            Cell::Stone(stone) if stone == color => self.liberty_count(neighbor) > 1,
            Cell::Stone(_) => self.liberty_count(neighbor) == 1,
        };
        if point.neighbors().into_iter().any(gives_liberty) {
            Ok(())
        } else {
            Err(IllegalMove::Suicide)
        }
    }

    /// Plays a stone and returns how many it captured.
    pub fn play(&mut self, color: Color, point: Point) -> Result<usize, IllegalMove> {
        self.check(color, point)?;
        Ok(self.place(color, point, |_| {})[!color])
    }

    /// The point of the ko that the last move took, which may not be retaken at once.
    pub fn ko(&self) -> Option<Point> {
        self.ko.map(|(_, point)| point)
    }

    /// Passes, which lifts the ban on retaking a ko.
    pub fn pass(&mut self) {
        self.ko = None;
    }

    /// Plays on an empty point whatever the rules say, and returns the stones each side lost.
    pub(crate) fn place(
        &mut self,
        color: Color,
        point: Point,
        mut on_capture: impl FnMut(Point),
    ) -> ByColor<usize> {
        self.add_stone(color, point);
        let mut lost = ByColor::<usize>::default();
        let mut last_capture = point;
        for neighbor in point.neighbors() {
            // `&` makes one rare branch, which is predicted better than the two of `&&`.
            if (self.cells[neighbor] == Cell::Stone(!color)) & (self.liberty_count(neighbor) == 0) {
                self.chain(neighbor).for_each(&mut on_capture);
                lost[!color] += self.remove_chain(!color, neighbor);
                last_capture = neighbor;
            }
        }
        let is_ko =
            lost[!color] == 1 && self.chain_len(point) == 1 && self.liberty_count(point) == 1;
        self.ko = is_ko.then_some((!color, last_capture));
        if self.liberty_count(point) == 0 {
            self.chain(point).for_each(&mut on_capture);
            lost[color] = self.remove_chain(color, point);
        }
        lost
    }

    /// The chains that a stone on the empty `point` would capture.
    #[inline]
    pub fn chains_captured_by(&self, color: Color, point: Point) -> impl Iterator<Item = Point> {
        self.chains_around(point)
            .filter(move |&(head, owner)| owner != color && self.liberty_count(head) == 1)
            .map(|(head, _)| head)
    }

    /// The hash that the board would have after a legal move.
    pub(crate) fn hash_after(&self, color: Color, point: Point) -> u64 {
        self.chains_captured_by(color, point)
            .flat_map(|head| self.chain(head))
            .fold(self.hash ^ zobrist(color, point), |hash, stone| hash ^ zobrist(!color, stone))
    }

    /// The board's hash after a suicide, or `None` if only the new stone would die.
    pub(crate) fn hash_after_suicide(&self, color: Color, point: Point) -> Option<u64> {
        let own = self.chains_around(point).filter(|&(_, owner)| owner == color);
        let lost = own.flat_map(|(head, _)| self.chain(head)).map(|stone| zobrist(color, stone));
        lost.reduce(|all, key| all ^ key).map(|keys| self.hash ^ keys)
    }

    /// A branchless [`Board::chains_around`]. It gives each neighbour's head, with 1 the first time
    /// that a chain appears and otherwise 0.
    #[inline]
    fn adjacent_heads(&self, point: Point) -> [(Point, u16); 4] {
        let heads = point.neighbors().map(|neighbor| self.heads[neighbor]);
        std::array::from_fn(|index| {
            let head = heads[index];
            let is_first = heads[..index].iter().fold(true, |all, &other| all & (other != head));
            (head, u16::from(is_first & (head != Point::NOWHERE)))
        })
    }

    fn add_stone(&mut self, color: Color, point: Point) {
        for (head, touches) in self.adjacent_heads(point) {
            self.chains[head].liberties -= touches;
        }
        let liberties = point.neighbors().into_iter().filter(|&at| self.is_empty(at)).count();
        self.cells[point] = Cell::Stone(color);
        self.heads[point] = point;
        self.next[point] = point;
        self.chains[point] = ChainCounts { stones: 1, liberties: liberties as u16 };
        self.hash ^= zobrist(color, point);
        for neighbor in point.neighbors() {
            if (self.cells[neighbor] == Cell::Stone(color))
                & (self.heads[neighbor] != self.heads[point])
            {
                self.merge(self.heads[point], self.heads[neighbor]);
            }
        }
    }

    /// Moves the smaller chain into the larger stone by stone, so that a liberty which several
    /// stones share is counted for the first of them only.
    fn merge(&mut self, one: Point, other: Point) {
        let one_is_larger = self.chains[one].stones > self.chains[other].stones;
        let (large, small) = if one_is_larger { (one, other) } else { (other, one) };
        let mut stone = small;
        for _ in 0..self.chains[small].stones {
            let is_new_liberty = |at: &Point| {
                self.is_empty(*at)
                    && at
                        .neighbors()
                        .iter()
                        .fold(true, |all, &neighbor| all & (self.heads[neighbor] != large))
            };
            let gained = stone.neighbors().into_iter().filter(is_new_liberty).count();
            self.chains[large].liberties += gained as u16;
            self.chains[large].stones += 1;
            self.heads[stone] = large;
            stone = self.next[stone];
        }
        (self.next[large], self.next[small]) = (self.next[small], self.next[large]);
    }

    fn remove_chain(&mut self, color: Color, mut stone: Point) -> usize {
        let stones = self.chain_len(stone);
        for _ in 0..stones {
            self.cells[stone] = Cell::Empty;
            self.heads[stone] = Point::NOWHERE;
            self.hash ^= zobrist(color, stone);
            for (head, touches) in self.adjacent_heads(stone) {
                self.chains[head].liberties += touches;
            }
            stone = self.next[stone];
        }
        stones
    }
}

/// A fixed random key for each stone: SplitMix64 of its number.
#[inline]
fn zobrist(color: Color, point: Point) -> u64 {
    let number = (color as usize * SLOTS + point.slot()) as u64;
    let mut key = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ (key >> 31)
}
