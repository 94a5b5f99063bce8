use dipan_fight::{EyeKind, Fate, Reason, Status, Subject};
use dipan_rules::Color;

use crate::common::{ask, at, corner, solve};

fn eye_kinds(rows: &str, stone: &str) -> Vec<EyeKind> {
    ask(rows, stone).eyes.iter().map(|eye| eye.kind).collect()
}

#[test]
fn eyes_are_real_false_half_or_big() {
    use EyeKind::{Big, False, Half, Real};
    assert_eq!(eye_kinds(".X.XO. XXXXO. OOOOO.", "B19"), [Real, Real]);
    assert_eq!(eye_kinds(".X.XO. XXXOO. OOOO..", "B19"), [Real, False]);
    assert_eq!(eye_kinds(".X.XO. XXX.O. OOOOO.", "B19"), [Real, Half]);
    assert_eq!(eye_kinds("...XO. XXXXO. OOOOO.", "D19"), [Big]);
}

#[test]
fn a_status_comes_with_its_reason() {
    let told = |rows, stone| {
        let answer = ask(rows, stone);
        (answer.status, answer.reason.unwrap())
    };
    assert_eq!(told(".X.XO. XXXXO. OOOOO.", "B19"), (Status::Alive, Reason::TwoEyes));
    assert_eq!(told(".X.XO. XXXOO. OOOO..", "B19"), (Status::Dead, Reason::FalseEye));
    assert_eq!(told(".X.XO. XXX.O. OOOOO.", "B19"), (Status::Unsettled, Reason::HalfEye));
    assert_eq!(told("...XO. XXXXO. OOOOO.", "D19"), (Status::Unsettled, Reason::BigEye));
    assert_eq!(told("OOOO.XO. XXXXXXO. OOOOOOO.", "F19"), (Status::Unsettled, Reason::InAtari));
    assert_eq!(told("..XO. XXXO. OOOO.", "C19"), (Status::Dead, Reason::OneEye));
    assert_eq!(
        told(".OX....XO. .OXXXXXXO. .OOOOOOOO.", "C19"),
        (Status::Alive, Reason::RoomForEyes)
    );
}

#[test]
fn an_unsettled_group_names_each_sides_move() {
    let rows = ".X.XO. XXX.O. OOOOO.";
    let (answer, vital_point) = (ask(rows, "B19"), Some(at(&corner(rows, Color::Black), "D18")));
    let moves =
        Color::BOTH.map(|color| answer.first_moves[color].map(|first| (first.fate, first.point)));
    assert_eq!(moves, [Some((Fate::Lives, vital_point)), Some((Fate::Dies, vital_point))]);
}

#[test]
fn a_seki_is_told_from_life() {
    let answer = ask(".OX.OOO.XO. .OXXXXXXXO. .OOOOOOOOO.", "C19");
    assert_eq!(answer.status, Status::Seki);
    assert!(matches!(answer.reason, Some(Reason::SharedLiberties { points }) if points.len() == 2));
}

#[test]
fn a_race_is_lost_by_two_liberties_against_four() {
    let rows = "..O.XO.X.. ..O.XO.X.. ..OOXO.X.. ...OXO.X.. ...OOXXX.. ..........";
    let [black, white] = ["E19", "F19"].map(|stone| ask(rows, stone));
    assert_eq!([black.status, white.status], [Status::Dead, Status::Alive]);
    let Some(Reason::Race { liberties, rivals_liberties, .. }) = black.reason else {
        panic!("{black:?}")
    };
    assert_eq!([liberties.len(), rivals_liberties.len()], [2, 4]);
}

#[test]
#[ignore = "slow"]
fn slow_a_ladder_is_read_across_the_board() {
    let ladder = "..... ..... ..O.. .OXO. .O...";
    let fate = |rows: &str| {
        let position = corner(rows, Color::Black);
        solve(&position, Subject::GroupAt(at(&position, "C16"))).unwrap().fate.map(|(fate, _)| fate)
    };
    // One stone stops a net towards the left edge, and two more stand in the ladder's way.
    let without_net = format!("{ladder} . .X");
    assert_eq!(fate(&without_net), Some(Fate::Dies));
    let breaker = format!("{without_net}{} ............XX", " .".repeat(7));
    assert_ne!(fate(&breaker), Some(Fate::Dies));
}
