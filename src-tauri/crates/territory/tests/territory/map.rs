use dipan_rules::{Board, Color, Count, Move, PointSet, Position, Rules, Scoring, Size};
use dipan_territory::{DistanceMap, Estimate, Owner, Territory};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use crate::common::random_positions;

fn owners(diagram: &str) -> Vec<String> {
    let board: Board = diagram.parse().unwrap();
    let map = DistanceMap::new(&board);
    board.size().map_rows(|point| map.owner(point).letter())
}

fn estimate(position: &Position) -> Estimate {
    Territory::by_distance(position, &DistanceMap::new(position.board())).estimate()
}

#[test]
fn the_middle_between_two_stones_is_contested() {
    assert_eq!(owners(".....\nX...O\n....."), ["BB?WW"; 3]);
    assert_eq!(owners("..\n.."), ["??"; 2]);
}

#[test]
fn a_diagonal_wall_cannot_be_slipped_through() {
    let board: Board = "..X.\n.XO.\nX...\n....".parse().unwrap();
    let (map, behind) = (DistanceMap::new(&board), board.size().point(1, 0).unwrap());
    assert_eq!((map.owner(behind), map.gap(behind)), (Owner::Side(Color::Black), None));
}

#[test]
fn walled_land_is_stable_and_counts_in_full() {
    let board: Board = "..XO...\n".repeat(7).parse().unwrap();
    let map = DistanceMap::new(&board);
    let regions =
        map.regions().iter().map(|region| (region.area(), region.touches_edge, region.stability));
    assert_eq!(regions.collect::<Vec<_>>(), [(21, true, 1.0), (28, true, 1.0)]);
    let position = Position::from_board(board, Rules::CHINESE, Color::Black);
    assert_eq!(estimate(&position).black_lead, 21.0 - 28.0 - 7.5);
}

#[test]
fn land_behind_a_complete_wall_counts_in_full_however_deep_it_is() {
    let position = |row: &str| {
        let board = format!("{row}\n").repeat(9).parse().unwrap();
        Position::from_board(board, Rules::CHINESE, Color::Black)
    };
    assert_eq!(estimate(&position("..XO.....")).black_lead, -34.5);

    // The ground between two walls is open, and the other side need not have come yet.
    for (row, walled) in [("..X.....O", 3), ("...X.....", 4)] {
        let position = position(row);
        let map = Territory::by_distance(&position, &DistanceMap::new(position.board()));
        for point in position.size().points().filter(|point| point.x() <= walled) {
            assert_eq!(map.is_sure(point), point.x() < walled, "{row} {point:?}");
        }
    }
}

/// A slow reference: it applies the step costs to every pair of points until nothing changes.
fn slow_distances(board: &Board, color: Color) -> Vec<Vec<f64>> {
    let size = board.size();
    let enemy = |x, y| size.point(x, y).is_some_and(|at| board.stone(at) == Some(!color));
    let start = |at| if board.stone(at) == Some(color) { 0.0 } else { f64::INFINITY };
    let mut distance: Vec<Vec<f64>> = size.map_rows(start);
    loop {
        let before = distance.clone();
        for to in size.points().filter(|&to| board.is_empty(to)) {
            let (x, y) = (to.x(), to.y());
            let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            let penalty = if beside.iter().any(|&(x, y)| enemy(x, y)) { 1.2 } else { 1.0 };
            for from in size.points() {
                let length = match (from.x().abs_diff(x), from.y().abs_diff(y)) {
                    (0, 1) | (1, 0) => 1.0,
                    (1, 1) if !(enemy(x, from.y()) && enemy(from.x(), y)) => 2.0_f64.sqrt(),
                    _ => continue,
                };
                distance[y][x] =
                    distance[y][x].min(distance[from.y()][from.x()] + length * penalty);
            }
        }
        if distance == before {
            return distance;
        }
    }
}

#[test]
fn gaps_and_owners_agree_with_the_obvious_method() {
    for position in random_positions(100) {
        let (board, map) = (position.board(), DistanceMap::new(position.board()));
        let [black, white] = Color::BOTH.map(|color| slow_distances(board, color));
        for point in board.size().points() {
            let gap = black[point.y()][point.x()] - white[point.y()][point.x()];
            assert_eq!(map.gap(point).is_some(), gap.is_finite());
            assert!(map.gap(point).is_none_or(|fast| (f64::from(fast) - gap).abs() < 1e-4));
            let letter = if gap < -0.9 {
                'B'
            } else if gap > 0.9 {
                'W'
            } else {
                '?'
            };
            assert_eq!(map.owner(point).letter(), letter, "{point:?} of {board:?}");
        }
    }
}

#[test]
fn picture_and_numbers_agree() {
    for position in random_positions(500) {
        let (board, rules) = (position.board(), position.rules());
        let by_distance = Territory::by_distance(&position, &DistanceMap::new(board));
        let by_count = Territory::by_count(&position, &Count::new(&position, &PointSet::new()));
        for territory in [by_distance, by_count] {
            for point in board.size().points() {
                assert!(territory.weight(point).abs() <= 1.0);
                if let Owner::Side(color) = territory.owner(point) {
                    assert!(territory.weight(point) * color.sign() > 0.0);
                }
                if let Some(color) = board.stone(point) {
                    assert_eq!(territory.owner(point), Owner::Side(color));
                }
            }

            // Each weight enters the lead once, so land that turns White moves the bar to White.
            let area: f32 = board.size().points().map(|point| territory.weight(point)).sum();
            let stones: f32 = board.stones().map(|(_, color)| color.sign()).sum();
            let prisoners = position.prisoners().black as f32 - position.prisoners().white as f32;
            let on_board = match rules.scoring {
                Scoring::Area => area - rules.handicap as f32,
                Scoring::Territory => area - stones + prisoners,
            };
            let Estimate { points, black_lead, black_win } = territory.estimate();
            assert!((black_lead - (on_board - rules.komi.points())).abs() < 0.01);
            assert_eq!(black_lead, points.black - points.white);
            assert!((black_win - 0.5) * black_lead >= 0.0);
        }
    }
}

fn assert_about_even(position: &Position) {
    let Estimate { black_lead, black_win, .. } = estimate(position);
    let board = position.board();
    assert!(black_lead.abs() <= 15.0, "{black_lead} on {board:?}");
    assert!((0.3..=0.7).contains(&black_win), "{black_win} on {board:?}");
}

#[test]
fn any_first_four_moves_leave_the_game_about_even() {
    let mut random = Pcg64Mcg::seed_from_u64(5);
    for rules in [Rules::CHINESE, Rules::JAPANESE].repeat(500) {
        let mut position = Position::new(Size::STANDARD, rules);
        for point in Size::STANDARD.points().choose_multiple(&mut random, 4) {
            position.play(Move::Place(point)).unwrap();
            assert_about_even(&position);
        }
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn at_the_end_of_real_small_games_the_lead_points_to_the_winner() {
    let games = dipan_testdata::finished_games();
    let verdicts: Vec<bool> = games
        .iter()
        .filter(|game| game.size == 9)
        .map(|game| {
            let end = dipan_record::read(game.sgf.as_bytes()).unwrap().first.final_position();
            (estimate(&end).black_lead > 0.0) == game.result.starts_with('B')
        })
        .collect();
    let right = verdicts.iter().filter(|&&is_right| is_right).count();
    println!("the lead points to the winner in {right} of {} games", verdicts.len());
    assert!(right * 4 > verdicts.len() * 3);
}
