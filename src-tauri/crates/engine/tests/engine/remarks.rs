//! Tests the remarks on moves. In each diagram Black plays at `*`.

use dipan_engine::{MoveRemark, RemarkKind};
use dipan_rules::{Color, Move, Position, Rules};

/// Returns the remark on Black's move at `*`. White has just played at `@`, if there is one.
fn remark(rows: &str) -> Option<RemarkKind> {
    let board = rows.replace(['*', '@'], ".").parse().unwrap();
    let mut position = Position::from_board(board, Rules::CHINESE, Color::Black);
    for (sign, color) in [("@", Color::White), ("*", Color::Black)] {
        let mut points = position.size().points().zip(rows.split_whitespace());
        if let Some((point, _)) = points.find(|&(_, other)| other == sign) {
            position.play_as(color, Move::Place(point)).unwrap();
        }
    }
    MoveRemark::of(&position).map(|remark| remark.kind)
}

#[test]
fn a_capture_and_an_atari_are_told_unless_the_stone_is_in_atari_itself() {
    assert_eq!(remark("O X . .\n* . . .\n. . . .\n. . . ."), Some(RemarkKind::Capture));
    assert_eq!(remark("X O . .\n. * X .\n. . . .\n. . . ."), Some(RemarkKind::Atari));
    assert_eq!(remark("* O . .\n. X . .\n. . . .\n. . . ."), None);
}

#[test]
fn running_is_an_escape_only_if_the_ladder_is_broken() {
    let ladder = "
        . . O . . . .
        . O X O . . .
        . O * . . . .
        . . . . . . .
        . . . . . . .
        . . . . . ? .
        . . . . . . .";
    assert_eq!(remark(&ladder.replace('?', ".")), None);
    assert_eq!(remark(&ladder.replace('?', "X")), Some(RemarkKind::Escape));
}

#[test]
fn a_diagonal_is_cut_or_connected_only_where_it_has_no_other_link() {
    let shape = "
        . . . . . . .
        . . A . . . .
        . B A . . . .
        . B B A A . .
        . . . . . . .
        . . . . . . .
        . . . . . . .";
    let open = shape.replacen(". B A . .", ". B A * .", 1);
    assert_eq!(remark(&open.replace('A', "O").replace('B', "X")), None, "a ladder takes it");
    let backed = open.replacen("A * .", "A * B", 1).replacen(". . A . .", ". . A . B", 1);
    assert_eq!(remark(&backed.replace('A', "O").replace('B', "X")), Some(RemarkKind::Cut));
    assert_eq!(remark(&backed.replace('A', "X").replace('B', "O")), Some(RemarkKind::Connect));
    assert_eq!(remark(". . . .\n. X * .\n. . X .\n. . . ."), None);
}

#[test]
fn a_push_is_blocked() {
    let push = "
        . . . . . .
        . . . . . .
        . X X . . .
        . O @ * . .
        . . . . . .
        . . . . . .";
    assert_eq!(remark(push), Some(RemarkKind::Block));
    assert_eq!(remark(&push.replace('@', "O")), None);
}

#[test]
fn the_vital_point_makes_eyes() {
    let corner = "
        . * . X O .
        X X X X O .
        O O O O O .
        . . . . . .";
    assert_eq!(remark(corner), Some(RemarkKind::Eyes));
}

#[test]
fn a_move_on_any_point_of_any_edge_can_be_remarked_on() {
    for at in 0..25 {
        let sign = |index| if index == at { "*" } else { "." };
        let row = |y: usize| (0..5).map(|x| sign(5 * y + x)).collect::<Vec<_>>().join(" ");
        assert_eq!(remark(&(0..5).map(row).collect::<Vec<_>>().join("\n")), None);
    }
}
