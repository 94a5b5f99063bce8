use dipan_fight::{Answer, Budget, Solution, Subject};
use dipan_rules::{Board, Color, Point, Position, Rules, Size};
use dipan_testdata::FIXED_NETWORKS;

pub(crate) const POSITIONS: u64 = 600_000;

/// Puts the rows, which spaces separate, in the top left corner of an empty 19×19 board.
pub(crate) fn corner(rows: &str, to_move: Color) -> Position {
    let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
    let stone = |point: Point| match rows.get(point.y())?.get(point.x())? {
        b'X' => Some(Color::Black),
        b'O' => Some(Color::White),
        _ => None,
    };
    Position::from_board(Board::from_fn(Size::square(19).unwrap(), stone), Rules::JAPANESE, to_move)
}

pub(crate) fn at(position: &Position, vertex: &str) -> Point {
    position.size().parse_vertex(vertex).unwrap()
}

pub(crate) fn solve(position: &Position, subject: Subject) -> Option<Solution> {
    Solution::of(&FIXED_NETWORKS.main_network(), position, subject, Budget::of_positions(POSITIONS))
}

pub(crate) fn ask(rows: &str, vertex: &str) -> Answer {
    let position = corner(rows, Color::Black);
    let budget = Budget::of_positions(POSITIONS);
    Answer::about(&FIXED_NETWORKS.main_network(), &position, at(&position, vertex), budget).unwrap()
}
