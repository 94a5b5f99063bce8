//! Some white stones under attack, alone on a large board.

use dipan_learn::Topic;
use dipan_rules::{Board, Color, Point, PointSet, Size};
use rand::Rng;
use rand::seq::IteratorRandom;

pub(super) const DEFENDER: Color = Color::White;
pub(super) const ATTACKER: Color = Color::Black;
const POSITIONS_FOR_A_LIFE: u64 = 40_000;
const POSITIONS_FOR_A_PROVED_GROUP: u64 = 400_000;
const POSITIONS_FOR_A_CHASE: u64 = 6_000;
const MOST_STONES: usize = 30;
/// A group that spreads over more lines than this does not fit a diagram.
const MOST_LINES_OF_A_GROUP: usize = 9;
const FEWEST_STONES_OF_A_MAIN_CHAIN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The stones are shut in, and need eyes.
    Life,
    /// The stones and a black chain beside them are both short of liberties.
    Race,
    Chase,
}

#[derive(Clone)]
pub(super) struct Shape {
    pub(super) kind: Kind,
    pub(super) board: Board,
    /// A stone of the chain that decides the fight.
    pub(super) target: Point,
    /// The solver may read so many positions for each variation of the shape.
    pub(super) most_positions: u64,
}

impl Kind {
    pub(super) fn topics(self) -> &'static [Topic] {
        match self {
            Kind::Life => &[Topic::Live, Topic::Kill],
            Kind::Race => &[Topic::Race],
            Kind::Chase => &[Topic::Tesuji],
        }
    }
}

impl Shape {
    /// A group's largest chain decides its life, whichever stone is given.
    pub(super) fn new(kind: Kind, board: Board, stone: Point) -> Option<Shape> {
        let heads = || board.chains().filter(|&(_, color)| color == DEFENDER).map(|(head, _)| head);
        let (target, most_positions) = match kind {
            Kind::Life => {
                (heads().max_by_key(|&head| board.chain_len(head))?, POSITIONS_FOR_A_LIFE)
            }
            Kind::Race | Kind::Chase => (stone, POSITIONS_FOR_A_CHASE),
        };
        (board.stone(target) == Some(DEFENDER)).then_some(Shape {
            kind,
            board,
            target,
            most_positions,
        })
    }

    /// Takes the board of a problem, whichever colour its group has.
    pub(super) fn of_group(board: &Board, stone: Point) -> Option<Shape> {
        let shape = Shape::new(Kind::Life, with_defender_at(board, stone)?, stone)?;
        Some(Shape { most_positions: POSITIONS_FOR_A_PROVED_GROUP, ..shape })
    }

    /// Picks one of the shapes that every book on life and death has.
    pub(super) fn standard(random: &mut impl Rng) -> Shape {
        let entry = include_str!("../../data/shapes.txt").split("\n\n").choose(random);
        let (_name, diagram) = entry.and_then(|entry| entry.split_once('\n')).expect("it is named");
        let corner: Board = diagram.parse().expect("the diagram is valid");
        let top = Size::STANDARD.rows() - corner.size().rows();
        let stone =
            |at: Point| corner.stone(corner.size().point(at.x(), at.y().checked_sub(top)?)?);
        let board = Board::from_fn(Size::STANDARD, stone);
        let (any, _) = board.stones().next().expect("the diagram has stones");
        Shape::new(Kind::Life, board, any).expect("some are white")
    }

    pub(super) fn stones(&self, color: Color) -> PointSet {
        self.board.stones().filter(|&(_, owner)| owner == color).map(|(at, _)| at).collect()
    }

    /// Returns `None` if the change would capture stones, or take the target away.
    pub(super) fn with(&self, changes: &[(Point, Option<Color>)]) -> Option<Shape> {
        let stone = |at| {
            let change = changes.iter().find(|&&(point, _)| point == at);
            change.map_or(self.board.stone(at), |&(_, stone)| stone)
        };
        let board = Board::from_fn(self.board.size(), stone);
        let is_legal = board.size().points().all(|at| board.stone(at) == stone(at))
            && board.chains().all(|(head, _)| board.liberty_count(head) > 0);
        is_legal.then_some(())?;
        Some(Shape {
            most_positions: self.most_positions,
            ..Shape::new(self.kind, board, self.target)?
        })
    }

    /// Gives the stones that the fight is about.
    pub(super) fn heart(&self) -> Option<PointSet> {
        let target = self.board.chain(self.target);
        Some(match self.kind {
            Kind::Life => self.stones(DEFENDER),
            Kind::Race => target.chain(self.board.chain(self.rival()?)).collect(),
            Kind::Chase => target.collect(),
        })
    }

    /// A race needs its surroundings while it is varied, and is asked this only once they are stripped.
    pub(super) fn is_printable(&self) -> bool {
        self.board.stones().count() <= MOST_STONES && self.clumps() <= 1
    }

    pub(super) fn is_tidy(&self) -> bool {
        let board = &self.board;
        let in_atari = board.chains().filter(|&(head, _)| board.liberty_count(head) == 1);
        let stones_in_atari: usize = in_atari.map(|(head, _)| board.chain_len(head)).sum();
        let fits_kind = match self.kind {
            Kind::Life => self.is_one_group() && self.is_printable(),
            Kind::Race => self.rival().is_some(),
            Kind::Chase => board.chain_len(self.target) >= 2 && self.is_printable(),
        };
        fits_kind && board.liberty_count(self.target) >= 2 && stones_in_atari <= 2
    }

    /// Finds a black chain beside the target that has about as few liberties.
    pub(super) fn rival(&self) -> Option<Point> {
        let (board, liberties) = (&self.board, self.board.liberty_count(self.target));
        let is_cramped =
            |at: Point| at.neighbors().iter().filter(|&&by| board.is_empty(by)).count() <= 2;
        let is_shut_in = |stone| board.liberties(stone).iter().all(is_cramped);
        let is_rival = |&at: &Point| {
            board.stone(at) == Some(ATTACKER)
                && board.chain_len(at) >= 3
                && (2..=liberties + 1).contains(&board.liberty_count(at))
                && is_shut_in(at)
        };
        let is_fit = (2..=4).contains(&liberties)
            && board.chain_len(self.target) >= 3
            && is_shut_in(self.target);
        board.chain(self.target).flat_map(Point::neighbors).find(is_rival).filter(|_| is_fit)
    }

    fn is_one_group(&self) -> bool {
        let (stones, main) = (self.stones(DEFENDER), self.board.chain_len(self.target));
        let span = |line: fn(Point) -> usize| {
            let lines = || stones.iter().map(line);
            lines().max().unwrap_or(0) - lines().min().unwrap_or(0) + 1
        };
        main >= FEWEST_STONES_OF_A_MAIN_CHAIN
            && 3 * main > stones.len()
            && span(Point::x).max(span(Point::y)) <= MOST_LINES_OF_A_GROUP
            && group_of(&self.board, self.target) == stones
    }

    /// Counts the squares of four stones of one colour.
    fn clumps(&self) -> usize {
        let is_clump = |&(at, color): &(Point, Color)| {
            [(1, 0), (0, 1), (1, 1)].into_iter().all(|(right, down)| {
                let other = self.board.size().point(at.x() + right, at.y() + down);
                other.is_some_and(|other| self.board.stone(other) == Some(color))
            })
        };
        self.board.stones().filter(is_clump).count()
    }
}

/// Swaps the colours if that makes the stone the defender's.
pub(super) fn with_defender_at(board: &Board, stone: Point) -> Option<Board> {
    let owner = board.stone(stone)?;
    let recolored = |color: Color| if color == owner { DEFENDER } else { ATTACKER };
    Some(Board::from_fn(board.size(), |at| board.stone(at).map(recolored)))
}

/// Gives the stones that reach this one through shared liberties.
pub(super) fn group_of(board: &Board, stone: Point) -> PointSet {
    let is_own = |point| board.stone(point) == board.stone(stone);
    let mut group: PointSet = board.chain(stone).collect();
    loop {
        let near = group.neighbors_where(|at| board.is_empty(at)).neighbors_where(is_own);
        let Some(friend) = (&near - &group).iter().next() else { return group };
        group.extend(board.chain(friend));
    }
}

/// Gives the line that a point is on, where the edge is line 1.
pub(super) fn height(size: Size, point: Point) -> usize {
    let (across, down) = size.lines(point);
    across.min(down)
}

/// Gives the points that are at most so many lines from any of the stones, across or down.
pub(super) fn points_near(size: Size, stones: &PointSet, lines: usize) -> PointSet {
    let is_near = |&at: &Point| stones.iter().any(|stone| stone.chebyshev_distance(at) <= lines);
    size.points().filter(is_near).collect()
}
