use dipan_rules::{Board, Color, IllegalMove, Move, Point, PointSet, Position, Rules, Size};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

fn position(rules: Rules, diagram: &str) -> Position {
    Position::from_board(diagram.parse().unwrap(), rules, Color::Black)
}

/// Plays the moves in turn, and stops at the first refusal.
fn play(position: &mut Position, moves: &str) -> Result<(), IllegalMove> {
    let size = position.size();
    moves.split(' ').try_for_each(|name| position.play(size.parse_move(name).unwrap()))
}

const KO: &str = "
    . X O . .
    X O . O .
    . X O . .
    . . . . .";

#[test]
fn a_move_captures_before_it_is_checked_for_suicide() {
    let mut game = position(Rules::CHINESE, KO);
    play(&mut game, "C3").unwrap();
    assert_eq!(game.board().diagram_rows(), [".XO..", "X.XO.", ".XO..", "....."]);
    assert_eq!((game.prisoners().black, game.prisoners().white), (1, 0));
}

#[test]
fn a_ko_may_be_retaken_only_after_a_move_elsewhere() {
    for rules in [Rules::CHINESE, Rules::JAPANESE] {
        let mut game = position(rules, KO);
        assert_eq!(play(&mut game, "C3 B3"), Err(IllegalMove::Ko));
        assert_eq!(play(&mut game, "E1 A1 B3"), Ok(()));
    }
}

#[test]
fn a_snapback_is_not_a_ko() {
    let mut game = position(
        Rules::CHINESE,
        ". . O X .
         O O O X .
         X X X X .",
    );
    play(&mut game, "B3 A3 B3").unwrap();
    assert_eq!(game.prisoners().black, 5);
}

#[test]
fn suicide_and_occupied_points_are_refused_and_change_nothing() {
    let mut game = position(
        Rules::JAPANESE,
        "X . O .
         O O O .",
    );
    assert_eq!(play(&mut game, "B2"), Err(IllegalMove::Suicide));
    assert_eq!(play(&mut game, "A1"), Err(IllegalMove::Occupied));
    let outside = Move::Place(Size::LARGEST.point(9, 9).unwrap());
    assert_eq!(game.play(outside), Err(IllegalMove::OffBoard));
    assert_eq!((game.move_number(), game.to_move()), (0, Color::Black));
}

const TRIPLE_KO: &str = "
    . X O . . . X O . . . X O .
    X O . O . X . X O . X O . O
    . X O . . . X O . . . X O .";

#[test]
fn a_long_cycle_is_refused_under_chinese_rules() {
    let mut game = position(Rules::CHINESE, TRIPLE_KO);
    play(&mut game, "C2 G2 N2 B2 H2").unwrap();
    assert_eq!(play(&mut game, "M2"), Err(IllegalMove::Repetition));
}

#[test]
fn a_long_cycle_is_noticed_under_japanese_rules() {
    let mut game = position(Rules::JAPANESE, TRIPLE_KO);
    play(&mut game, "C2 G2 N2 B2 H2").unwrap();
    assert!(!game.is_in_cycle());
    play(&mut game, "M2").unwrap();
    assert!(game.is_in_cycle());
}

#[test]
fn handicap_stones_stand_where_gtp_puts_them() {
    let names = |columns, rows, stones| {
        let size = Size::new(columns, rows).unwrap();
        let points = size.handicap_points(stones)?;
        Some(points.iter().map(|&point| size.vertex(point)).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(names(19, 19, 3).unwrap(), "D4 Q16 D16");
    assert_eq!(names(19, 19, 7).unwrap(), "D4 Q16 D16 Q4 D10 Q10 K10");
    assert_eq!(names(9, 9, 5).unwrap(), "C3 G7 C7 G3 E5");
    assert_eq!(names(13, 7, 4).unwrap(), "D3 K5 D5 K3");
    assert_eq!([names(10, 10, 5), names(5, 5, 2), names(19, 19, 1)], [None, None, None]);
}

#[test]
fn chains_liberties_and_hash_agree_with_a_flood_fill_along_random_games() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for (columns, rows) in [(2, 2), (2, 25), (5, 5), (9, 9), (13, 7), (25, 3)] {
        let size = Size::new(columns, rows).unwrap();
        let mut game = Position::new(size, Rules::CHINESE);
        for _ in 0..400 {
            let legal = size.points().filter(|&point| game.check(game.to_move(), point).is_ok());
            game.play(legal.choose(&mut random).map_or(Move::Pass, Move::Place)).unwrap();
            let board = game.board();
            assert_eq!(board.hash(), Board::from_fn(size, |point| board.stone(point)).hash());
            for (stone, color) in board.stones() {
                let chain = PointSet::flood(stone, |point| board.stone(point) == Some(color));
                let around = chain.iter().flat_map(Point::neighbors);
                let liberties: PointSet = around.filter(|&point| board.is_empty(point)).collect();
                assert_eq!(board.chain(stone).collect::<PointSet>(), chain);
                assert_eq!(board.chain_len(stone), chain.len());
                assert_eq!(board.liberty_count(stone), liberties.len());
                assert!(!liberties.is_empty());
            }
        }
    }
}

#[test]
fn earlier_boards_can_be_rebuilt_with_their_ko() {
    let mut game = position(Rules::CHINESE, KO);
    let mut boards = vec![game.board().diagram_rows()];
    for name in ["C3", "E1", "pass", "B3"] {
        play(&mut game, name).unwrap();
        boards.push(game.board().diagram_rows());
    }
    for (count, rows) in boards.iter().rev().enumerate() {
        assert_eq!(&game.board_before(count).diagram_rows(), rows);
    }
    let ko = game.size().parse_vertex("B3").unwrap();
    assert_eq!(game.board_before(3).check(Color::White, ko), Err(IllegalMove::Ko));
}
