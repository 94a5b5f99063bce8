//! The solver for endgames, against values from the books and a plain search of the real board.

use std::collections::HashMap;

use dipan_fight::Endgame;
use dipan_rules::{Board, Color, Move, PointSet, surrounded_owners};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn lowest_rows(board: &Board, rows: usize) -> PointSet {
    board.size().points().filter(|at| at.y() + rows >= board.size().rows()).collect()
}

fn swing(diagram: &str) -> i32 {
    let board: Board = diagram.parse().unwrap();
    let mut endgame = Endgame::new(&board, &lowest_rows(&board, 1), 1_000_000).unwrap();
    Color::BOTH.map(|first| endgame.value(&board, first).unwrap()).iter().sum()
}

#[test]
fn the_plain_moves_have_their_textbook_values() {
    let walls = ". . . X O . . .\n. . . X O . . .\nX X X X O O O O\n";
    assert_eq!(swing(&format!("{walls}. . . . . . . .")), 2, "a bend at the edge");
    assert_eq!(swing(&format!("{walls}. . . X O . . .")), 0, "a closed border");
    assert_eq!(
        swing(". . . . X O . .\n. . . . X O . .\nX X X X X O O O\n. X O O . O . ."),
        4,
        "two stones to capture or save"
    );
    assert_eq!(swing(&format!("{walls}. . . . O . . .")), 1, "one point to close");
}

/// Tries every order of moves. Stones that cannot reach the top row are dead at the end.
fn plain_value(
    board: &Board,
    open: &PointSet,
    (mover, follows_pass, moves_left): (Color, bool, usize),
    known: &mut HashMap<(u64, Color, bool, usize, bool), i32>,
) -> i32 {
    let key = (board.hash(), mover, follows_pass, moves_left, board.ko().is_some());
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let mut passed = board.clone();
    passed.pass();
    let mut best = match follows_pass || moves_left == 0 {
        true => count(board, open, mover),
        false => -plain_value(&passed, open, (!mover, true, moves_left), known),
    };
    for point in open.iter().filter(|_| moves_left > 0) {
        let mut next = board.clone();
        if let Ok(captured) = next.play(mover, point) {
            let rest = plain_value(&next, open, (!mover, false, moves_left - 1), known);
            best = best.max(captured as i32 - rest);
        }
    }
    known.insert(key, best);
    best
}

fn count(board: &Board, open: &PointSet, side: Color) -> i32 {
    let is_dead = |&(at, color): &(_, Color)| {
        let reach = PointSet::flood(at, |to| board.contains(to) && board.stone(to) != Some(!color));
        (&reach - open).is_empty()
    };
    let dead: PointSet = board.stones().filter(is_dead).map(|(at, _)| at).collect();
    let owners = surrounded_owners(board, &dead);
    let worth = |at| i32::from(board.is_empty(at)) + 2 * i32::from(dead.contains(at));
    let signed =
        |at| owners[at].map_or(0, |owner| if owner == side { worth(at) } else { -worth(at) });
    open.iter().map(signed).sum()
}

#[test]
#[ignore = "slow"]
fn slow_a_plain_search_of_the_real_board_finds_the_same_values() {
    let (random, mut compared) = (&mut Pcg64Mcg::seed_from_u64(1), 0);
    for _ in 0..40 {
        let mut board: Board =
            ". X O .\nX X O O\n. X O .\nX X O O\n. . . .\n. . . .".parse().unwrap();
        let open = lowest_rows(&board, 2);
        for point in open.iter().choose_multiple(random, 3) {
            _ = board.play(Color::BOTH[random.random_range(0..2)], point);
        }
        board.pass();
        let mut endgame = Endgame::new(&board, &open, 1_000_000).unwrap();
        let plain =
            |moves| plain_value(&board, &open, (Color::Black, false, moves), &mut HashMap::new());
        // Where a ko decides, the plain search's value depends on when it is cut off.
        let value = plain(20);
        if value == plain(21) {
            assert_eq!(
                endgame.value(&board, Color::Black),
                Some(value),
                "{:#?}",
                board.diagram_rows()
            );
            compared += 1;
        }
    }
    assert!(compared >= 30, "only {compared} were compared");
}

#[test]
fn a_finished_endgame_is_passed_and_one_that_is_too_large_is_refused() {
    let board: Board = ". X O .\n. X O .\n. X O .".parse().unwrap();
    let mut endgame = Endgame::new(&board, &lowest_rows(&board, 1), 1_000).unwrap();
    assert_eq!(endgame.best_move(&board, Color::Black), Some(Move::Pass));

    let empty = Board::new(dipan_rules::Size::NINE_BY_NINE);
    assert!(Endgame::new(&empty, &lowest_rows(&empty, 4), 1_000).is_none());
    let mut all_open = Endgame::new(&board, &board.size().points().collect(), 3).unwrap();
    assert_eq!(all_open.value(&board, Color::Black), None);
}
