//! Tells by the stones alone whether a reason fits a move of Black's.

use dipan_learn::ChoiceReason;
use dipan_rules::Color::{Black, White};
use dipan_rules::{Board, Color, Point};

/// A corner reaches so many lines from both edges.
const LINES_OF_A_CORNER: usize = 7;
/// A wall has at least so many stones and liberties.
const STONES_OF_A_WALL: usize = 4;
const LIBERTIES_OF_A_WALL: usize = 6;
const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// A point, and the board around it.
#[derive(Clone, Copy)]
struct Spot<'a> {
    board: &'a Board,
    point: Point,
}

/// `right` is the best move, to which some faults refer.
pub(crate) fn fits(reason: ChoiceReason, board: &Board, point: Point, right: Point) -> bool {
    use ChoiceReason::*;
    let (spot, is_near_right) = (Spot { board, point }, point.chebyshev_distance(right) <= 3);
    let (height, touches) = (spot.height(), |color| spot.touching(color).next().is_some());
    let is_about_corner = matches!(reason, Encloses | Approaches | AnswersApproach | ThreeThree);
    let [own, theirs] =
        Color::BOTH.map(|color| if is_about_corner { spot.in_corner(color) } else { Vec::new() });
    let is_apart = spot.within(1, Black).chain(spot.within(1, White)).next().is_none();
    let is_beside = |stone: Point| {
        is_apart && (3..=4).contains(&height) && stone.chebyshev_distance(point) <= 3
    };
    match reason {
        Extends => {
            let is_pressed = |own: Spot| own.touching(White).next().is_some();
            height >= 3
                && !touches(White)
                && !spot.makes_empty_triangle()
                && matches!(Vec::from_iter(spot.touching(Black))[..], [own] if is_pressed(own))
        }
        HeadOfTwo => height >= 2 && !touches(Black) && spot.is_at_head_of_two(),
        JumpsOut => {
            is_apart
                && spot.lines_from(2).any(|from| {
                    from.is(Black)
                        && from.height() + 2 == height
                        && from.within(3, White).count() >= 2
                })
        }
        HoldsCentre => height >= 3 && is_apart,
        Encloses => matches!((&own[..], &theirs[..]), (&[stone], []) if is_beside(stone)),
        Approaches => {
            matches!((&own[..], &theirs[..]), ([], &[stone]) if is_beside(stone) && !spot.is_on(3, 3))
        }
        AnswersApproach => matches!((&own[..], &theirs[..]), (&[stone], &[other])
            if is_beside(stone) && other.chebyshev_distance(point) >= 3 && Spot { board, point: stone }.depth() <= 4),
        MakesBase => {
            height == 3
                && is_apart
                && spot.lines_from(3).any(|from| {
                    from.is(Black)
                        && from.height() == 3
                        && from.depth() > 4
                        && from.within(2, White).count() >= 1
                        && from.within(2, Black).count() <= 2
                })
        }
        ThreeThree => {
            spot.is_on(3, 3) && own.is_empty() && spot.within(1, White).any(|it| it.is_on(4, 4))
        }
        PushesIn => touches(Black) && spot.touching(White).count() >= 2,
        TakesBase => {
            (3..=4).contains(&height)
                && is_apart
                && spot.within(3, White).any(|weak| {
                    let is_between = |other: Spot| {
                        other.height() <= 4
                            && other.point.manhattan_distance(point)
                                > weak.point.manhattan_distance(point) + 1
                    };
                    weak.height() == 3
                        && weak.depth() > 4
                        && weak.within(3, White).count() == 1
                        && weak.within(2, Black).any(is_between)
                })
        }
        BlocksTowardFriend => spot.blocks_three_three() && spot.wall_faces(Black),
        KeepsAwayFromWall => is_apart && spot.steps_to_wall().is_some_and(|steps| steps >= 7),
        EmptyTriangle => spot.makes_empty_triangle(),
        TooLow => height <= 2 && !touches(White) && Spot { board, point: right }.height() >= 3,
        Slow => touches(Black) && spot.within(1, White).next().is_none(),
        TouchesWeakStone => {
            is_near_right
                && !touches(Black)
                && spot.touching(White).any(|it| it.within(2, White).count() == 1)
        }
        NearWall => {
            spot.steps_to_wall().is_some_and(|steps| steps <= 3)
                && spot.within(2, White).next().is_none()
        }
        BlocksWrongSide => is_near_right && spot.blocks_three_three() && !spot.wall_faces(Black),
        TooDeep => {
            height <= 3
                && is_near_right
                && spot.within(3, Black).next().is_none()
                && spot.within(3, White).count() >= 2
        }
        LeavesPoint => point.chebyshev_distance(right) >= 5,
    }
}

impl<'a> Spot<'a> {
    fn is(self, color: Color) -> bool {
        self.board.stone(self.point) == Some(color)
    }

    /// Gives the line from the nearest edge, which is line 1.
    fn height(self) -> usize {
        let (across, down) = self.board.size().lines(self.point);
        across.min(down)
    }

    /// Gives the line from the nearest edge in the other direction.
    fn depth(self) -> usize {
        let (across, down) = self.board.size().lines(self.point);
        across.max(down)
    }

    fn is_on(self, height: usize, depth: usize) -> bool {
        (self.height(), self.depth()) == (height, depth)
    }

    fn moved(self, (right, down): (i32, i32)) -> Option<Spot<'a>> {
        let x = self.point.x().checked_add_signed(right as isize)?;
        let y = self.point.y().checked_add_signed(down as isize)?;
        Some(Spot { point: self.board.size().point(x, y)?, ..self })
    }

    /// Lists the points so many steps away in a straight line, with only empty points between.
    fn lines_from(self, steps: i32) -> impl Iterator<Item = Spot<'a>> {
        let along =
            move |(right, down): (i32, i32), steps| self.moved((steps * right, steps * down));
        let is_clear = move |&step: &(i32, i32)| {
            (1..steps).all(|part| along(step, part).is_some_and(|it| it.board.is_empty(it.point)))
        };
        STEPS.into_iter().filter(is_clear).filter_map(move |step| along(step, steps))
    }

    fn touching(self, color: Color) -> impl Iterator<Item = Spot<'a>> {
        self.lines_from(1).filter(move |it| it.is(color))
    }

    fn within(self, lines: usize, color: Color) -> impl Iterator<Item = Spot<'a>> {
        let span = move || -(lines as i32)..=lines as i32;
        let square =
            span().flat_map(move |right| span().filter_map(move |down| self.moved((right, down))));
        square.filter(move |it| it.is(color))
    }

    /// Lists a side's stones in the corner that this point is in.
    fn in_corner(self, color: Color) -> Vec<Point> {
        let is_in_corner = |spot: &Spot| spot.depth() <= LINES_OF_A_CORNER;
        let stones = Some(self)
            .filter(is_in_corner)
            .into_iter()
            .flat_map(|it| it.within(LINES_OF_A_CORNER - 2, color));
        stones.filter(is_in_corner).map(|it| it.point).collect()
    }

    fn makes_empty_triangle(self) -> bool {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|(right, down)| {
            let square = [(right, 0), (0, down), (right, down)].map(|step| self.moved(step));
            let count = |color| square.iter().flatten().filter(|it| it.is(color)).count();
            count(Black) == 2 && count(White) == 0
        })
    }

    /// Whether two white stones in a row end here, with two black ones along their side.
    fn is_at_head_of_two(self) -> bool {
        STEPS.into_iter().any(|(right, down)| {
            let is_row = |aside: i32, color| {
                (1..=2).all(|along| {
                    let step = (along * right + aside * down, along * down + aside * right);
                    self.moved(step).is_some_and(|it| it.is(color))
                })
            };
            let is_pair = self
                .moved((right, down))
                .is_some_and(|it| it.is(White) && it.board.chain_len(it.point) == 2);
            is_pair && is_row(0, White) && (is_row(1, Black) || is_row(-1, Black))
        })
    }

    fn blocks_three_three(self) -> bool {
        self.is_on(3, 4)
            && self.touching(Black).any(|it| it.is_on(4, 4))
            && self.touching(White).any(|it| it.is_on(3, 3))
            && self.within(2, White).count() == 1
    }

    /// Whether the nearest stone along the side that this block protects is of that colour.
    fn wall_faces(self, color: Color) -> bool {
        let Some(invader) = self.touching(White).next() else { return false };
        let from = |line: fn(Point) -> usize| line(self.point) as i32 - line(invader.point) as i32;
        let along = (3..=7)
            .filter_map(|steps| self.moved((steps * from(Point::x), steps * from(Point::y))));
        let mut stones = along.flat_map(|it| it.within(1, Black).chain(it.within(1, White)));
        stones.next().is_some_and(|nearest| nearest.is(color))
    }

    fn steps_to_wall(self) -> Option<usize> {
        let board = self.board;
        let is_wall = |&(at, color): &(Point, Color)| {
            color == Black
                && board.chain_len(at) >= STONES_OF_A_WALL
                && board.liberty_count(at) >= LIBERTIES_OF_A_WALL
                && Spot { board, point: at }.height() >= 4
        };
        board.stones().filter(is_wall).map(|(at, _)| at.manhattan_distance(self.point)).min()
    }
}
