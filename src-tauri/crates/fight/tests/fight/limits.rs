use std::sync::atomic::{AtomicUsize, Ordering};

use dipan_fight::{Answer, Budget, Solution, Status, Subject};
use dipan_rules::{Board, Color, Position, Rules, Size};
use dipan_testdata::FIXED_NETWORKS;
use rand::prelude::*;

use crate::common::{at, corner, solve};

/// A group with a corner of 25 points, which no budget of these tests can read out.
const LARGE_CORNER: &str = ".....XO .....XO ..O..XO .....XO .....XO XXXXXXO OOOOOOO";

#[test]
fn an_empty_point_has_no_answer() {
    let position = corner("", Color::Black);
    let (network, point) = (FIXED_NETWORKS.main_network(), at(&position, "D4"));
    assert!(Answer::about(&network, &position, point, Budget::of_positions(1000)).is_none());
    assert!(solve(&position, Subject::GroupAt(point)).is_none());
    assert!(solve(&position, Subject::Unknown).is_none());
}

#[test]
fn any_board_of_any_size_ends_cleanly() {
    let (network, mut random) =
        (FIXED_NETWORKS.main_network(), rand_pcg::Pcg64Mcg::seed_from_u64(1));
    for (columns, rows) in [(2, 2), (2, 25), (5, 5), (9, 9), (25, 25)] {
        let size = Size::new(columns, rows).unwrap();
        // A set-up position may have chains without a liberty.
        for (filled, black) in [(1.0, 1.0), (0.99, 1.0), (1.0, 0.5), (0.7, 0.5), (0.2, 0.5)] {
            let color = |is_black| if is_black { Color::Black } else { Color::White };
            let mut stones = dipan_rules::Grid::filled(None);
            for point in size.points() {
                stones[point] =
                    random.random_bool(filled).then(|| color(random.random_bool(black)));
            }
            let position = Position::from_board(
                Board::from_fn(size, |at| stones[at]),
                Rules::CHINESE,
                Color::White,
            );
            let solution =
                Solution::of(&network, &position, Subject::Unknown, Budget::of_positions(2000));
            for point in solution
                .into_iter()
                .flat_map(|solution| solution.right)
                .filter_map(|played| played.point())
            {
                assert_eq!(position.check(Color::White, point), Ok(()));
            }
            for (stone, _) in position.board().stones().choose_multiple(&mut random, 2) {
                let answer =
                    Answer::about(&network, &position, stone, Budget::of_positions(2000)).unwrap();
                assert!(answer.stake.stones.contains(stone));
            }
        }
    }
}

#[test]
fn a_corner_of_the_largest_board_is_read_without_a_network() {
    let small = corner("...XO. XXXXO. OOOOO.", Color::White);
    let stone = |point| small.size().contains(point).then(|| small.board().stone(point)).flatten();
    let position = Position::from_board(
        Board::from_fn(Size::square(25).unwrap(), stone),
        Rules::CHINESE,
        Color::White,
    );
    assert_eq!(
        solve(&position, Subject::Unknown).unwrap().right,
        [Some(at(&position, "B25")).into()]
    );
}

#[test]
fn a_question_without_a_limit_ends_when_it_is_cancelled() {
    let (position, checks) = (corner(LARGE_CORNER, Color::White), AtomicUsize::new(0));
    let is_cancelled = || checks.fetch_add(1, Ordering::Relaxed) >= 2;
    let budget = Budget::of_positions(u64::MAX).cancelled_by(&is_cancelled);
    let subject = Subject::GroupAt(at(&position, "F19"));
    let solution =
        Solution::of(&FIXED_NETWORKS.main_network(), &position, subject, budget).unwrap();
    assert_eq!(solution.fate, None);
}

#[test]
fn what_is_too_hard_is_not_given_a_status() {
    let position = corner("....... ....... ..XXXO. ..OOO.. .......", Color::White);
    let answer = Answer::about(
        &FIXED_NETWORKS.main_network(),
        &position,
        at(&position, "C17"),
        Budget::of_positions(1000),
    );
    assert_eq!(answer.unwrap().status, Status::Unknown);
}

#[test]
fn more_threads_give_the_same_solution() {
    let position = corner("....... ...XXO. .XXOOO. .OOO...", Color::White);
    let [one, two] = [1, 2].map(|threads| {
        let budget = Budget::of_positions(30_000).with_threads(threads);
        let solution =
            Solution::of(&FIXED_NETWORKS.main_network(), &position, Subject::Unknown, budget)
                .unwrap();
        (solution.fate, solution.right, solution.line)
    });
    assert_eq!(one, two);
}
