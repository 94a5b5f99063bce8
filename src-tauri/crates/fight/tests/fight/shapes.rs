//! The shapes that every textbook has. Black defends in all of them.

use dipan_fight::Status::{self, Alive, Dead, Ko, Unsettled};
use dipan_fight::{Certainty, Fate, Subject};
use dipan_rules::Color;

use crate::common::{ask, at, corner, solve};

#[track_caller]
fn assert_status(rows: &str, stone: &str, status: Status) {
    let answer = ask(rows, stone);
    assert_eq!((answer.status, answer.certainty), (status, Certainty::Proved));
}

/// White's only move to kill outright must be `vital_point`.
#[track_caller]
fn assert_vital_point(rows: &str, stone: &str, vital_point: &str) {
    assert_status(rows, stone, Unsettled);
    let position = corner(rows, Color::White);
    let solution = solve(&position, Subject::Unknown).unwrap();
    assert!(solution.stake.stones.contains(at(&position, stone)));
    assert_eq!(solution.fate, Some((Fate::Dies, Certainty::Proved)));
    assert_eq!(solution.right, [Some(at(&position, vital_point)).into()]);
}

#[test]
fn three_points_and_the_pyramid_depend_on_the_middle() {
    assert_vital_point(".OX...XO. .OXXXXXO. .OOOOOOO.", "C19", "E19");
    assert_vital_point(".OX..XO. .OXX.XO. .OOXXXO. ..OOOOO.", "C19", "E19");
    assert_vital_point(".OX...XO. .OXX.XXO. .OOXXXOO. ..OOOOO..", "C19", "E19");
}

#[test]
fn straight_and_bent_four_live_and_the_square_is_dead() {
    assert_status(".OX....XO. .OXXXXXXO. .OOOOOOOO.", "C19", Alive);
    assert_status(".OX...XO. .OXXX.XO. .OOOXXXO. ...OOOOO.", "C19", Alive);
    assert_status(".OX..XO. .OX..XO. .OXXXXO. .OOOOOO.", "C19", Dead);
}

#[test]
fn bulky_five_crossed_five_and_rabbity_six_have_a_vital_point() {
    assert_vital_point(".OX...XO. .OX..XXO. .OXXXXOO. .OOOOOO..", "C19", "E19");
    assert_vital_point(".OXX.XXO. .OX...XO. .OXX.XXO. .OOXXXOO. ..OOOOO..", "C19", "E18");
    assert_vital_point(".OX..XXO. .OX...XO. .OXX.XXO. .OOXXXOO. ..OOOOO..", "C19", "E18");
}

#[test]
fn the_rectangular_six_in_the_corner_depends_on_its_outside_liberties() {
    assert_vital_point("...XO. ...XO. XXXXO. OOOOO.", "D19", "B18");
    assert_status("...X.O. ...XOO. XXXXO.. OOOOO..", "D19", Ko);
    assert_status("...X.O. ...X.O. XXXXOO. OOOOO..", "D19", Alive);
    assert_status(".OX...XO. .OX...XO. .OXXXXXO. .OOOOOOO.", "C19", Alive);
}

#[test]
fn the_l_group_is_dead_and_the_j_group_depends_on_who_plays() {
    // The L group can resist for long, so its proof may take more than a question's budget.
    assert_eq!(ask("...... ...XO. .XXXO. .OOOO.", "D18").status, Dead);
    assert_status("....... ...XXO. .XXOOO. .OOO...", "D18", Unsettled);
}

#[test]
fn the_tripod_group_is_not_killed_by_forgetting_that_it_can_crawl() {
    let answer = ask("....... ...X... .XXOOOO ..OO... ..O.... ..O.... ..O....", "C17");
    assert!(matches!(answer.status, Alive | Status::Unknown), "{:?}", answer.status);
}

#[test]
fn the_line_that_shows_a_ko_never_gives_it_away() {
    let mut position = corner("...X.O. ...XOO. XXXXO.. OOOOO..", Color::White);
    let subject = Subject::GroupAt(at(&position, "D19"));
    let line = solve(&position, subject.clone()).unwrap().line;
    assert!(line.len() >= 4, "{line:?}");
    for played in line {
        position.play_as_recorded(position.to_move(), played);
        let fate = solve(&position, subject.clone()).unwrap().fate;
        assert_eq!(fate, Some((Fate::Ko, Certainty::Proved)));
    }
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    assert_status("OO.XO. OXXXO. .XOOO. XXO... OOO...", "B18", Dead);
}
