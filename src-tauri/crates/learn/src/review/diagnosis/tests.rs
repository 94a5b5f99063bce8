//! Positions from real 9×9 games. The continuations are written down so that the tests depend on no
//! search. The ownership comes from the built-in network, so new weights may need new cases.

use dipan_net::Symmetry;
use dipan_rules::{Move, Position};

use super::*;
use crate::MistakeTheme::*;
use crate::review::continuation::{Continuation, position_after};

/// A row of the tables below: the theme, the game's index in the corpus, the number of moves before
/// the mistake, its loss, its continuation, and the better move's continuation.
type Example = (MistakeTheme, usize, usize, f32, &'static str, &'static str);

/// Mistakes that have their theme, each with the stones that the diagnosis must name.
#[rustfmt::skip]
const FOUND: &[(Example, &str)] = &[
    ((PassTooSoon, 417, 42, 18.0, "pass", "J4 A4 C6 D6"), ""),
    ((PassTooSoon, 417, 46, 11.0, "pass", "D2 C2"), ""),
    ((LadderMisread, 262, 20, 19.0, "J4 H3 J2 H2 J1 H1", "H6 J4 H3"), "F4 G4 H4 J3 J4 J5"),
    ((LadderMisread, 1236, 17, 8.0, "J5 J6 J3 H3 J2 H2 J1 H1", "H3 J5 E3"), "H5 J4 J5"),
    ((SelfAtari, 1563, 72, 12.0, "J8 E7 D6 J9 F7 G9 E7", "D6 E4 D5"), "J8"),
    ((SelfAtari, 5518, 29, 45.0, "E6 D8 D7 F9 G7 F7 H4", "E4 C2 F4 G4 G3 G5 E2"), "B6 C6 D5 D6 D7 E6"),
    ((AtariIgnored, 670, 27, 18.0, "E2 E3 C2 B4 B3 C3", "E3 H3 B3 E2 D2 B6 A5"), "E4 F3 F4"),
    ((AtariIgnored, 990, 64, 66.0, "J2 C1 G1", "C1 C3 C2"), "D1 D2 D3 E1"),
    ((CaptureMissed, 102, 14, 6.0, "G6 D4 B6 C5 H5 H4 G4", "C5 D4 B6"), "C6"),
    ((CaptureMissed, 262, 49, 30.0, "A3 C8 B8 B9 A7 C9 A8", "C8 F7 D7 F8 D8 E9"), "C6 C7 D5 D6 E5"),
    ((CutOverlooked, 79, 18, 6.0, "F1 D5", "D5 H2 H1 F2 J2 E2 C4"), "D4"),
    ((CutOverlooked, 547, 40, 14.0, "F3 H7 H8 J6 J8 J7", "J7 G3"), "H4 H5 H6 J5"),
    ((GroupLeftToDie, 790, 37, 10.0, "B7 A2 A3 D1 C1 E1 A6", "A2 B8 B7 A7"), "B1 B3 C3 D2"),
    ((GroupLeftToDie, 790, 41, 14.0, "E6 A2 A3 D1 C1 B2 J6", "A2 J6 H8"), "B1 B3 C3 D2"),
    ((KillMissed, 365, 14, 5.0, "B8 D5 F5 F4 G5 E5 H4", "D5 E6 D4 G5 F3 G3 G2"), "C5 C6"),
    ((KillMissed, 365, 16, 10.0, "B9 E5 G5 B5 F4 F5", "D5 E6 D4 F5 H5 H4 F3"), "C5 C6"),
    ((CutMissed, 378, 16, 6.0, "E7 C7 C5 C4 B5 B4 D8", "C7 B7 C8 B8 D8"), "D7"),
    ((CutMissed, 513, 45, 16.0, "H5 J7 F7 F8 E8 F9 A8", "G8 J7 F7 H5 H7 H4 G5"), "G7"),
    ((DeadGroupFed, 102, 26, 7.0, "E1 D1", "B4 C5 C2 E1 C1 G3 D1"), "E2"),
    ((DeadGroupFed, 365, 50, 7.0, "C1 F8 G8 G9 H9 J8", "F8 G9 F9 J8 H7 H9"), "B4 C2 C3 C4 D4"),
    ((NeedlessCapture, 260, 39, 16.0, "H2 B4 C2 A3 A2 A5 A4", "C2 A5 B4"), "H3"),
    ((NeedlessCapture, 262, 41, 6.0, "D3 C5 B3 A4 A3 A5", "D8 F7 C5 A5 A4 C4 E9"), "E3"),
    ((InsideOwnLand, 262, 29, 10.0, "F4 C5 D5 D6 B5 B6 B4", "C6 B6 D7 D6 C5 B7 E7"), ""),
    ((InsideOwnLand, 815, 14, 32.0, "F7 C4 D3 D2 C3 B3", "C5 D6 C6 D7 D8 C7 B7"), ""),
    ((FirstLineEarly, 73, 19, 11.0, "J8 E2", "B5 C3 D3 D2 E2 C2 E3"), ""),
    ((FirstLineEarly, 260, 14, 9.0, "A8 E3", "F8 D9 F5 G5 G4 F4 E5"), ""),
    ((EmptyAtari, 670, 36, 4.0, "H5 H6 F4 H7 H8 J8 F2", "F4 H7 H8 H6 F2 H2 E1"), "G5 G6"),
    ((EmptyAtari, 2184, 10, 7.0, "E7 D6 E8 F8 C4 D4 D5", "D6 E7 C6 B7 B4 C4 B5"), "E6"),
    ((WeakGroupLeft, 102, 16, 8.0, "D8 G4 C4 D4 C5 C3 B7", "G4 H5 D4 C4 C3 C2 B3"), "E4 F4"),
    ((WeakGroupLeft, 365, 30, 9.0, "F7 F6 F3 G3 G2 E3 E2", "F3 E3 E2 F4 E4 G3 D3"), "E5 F5"),
    ((AttackMissed, 260, 41, 18.0, "J2 B4 C2 A5 A3 A4", "B4 C2 B2 D1 F1 B1 J1"), "A7 A8 A9 B6 B7 C4 C5 C6 D5 D6 E6 E7"),
    ((AttackMissed, 260, 43, 14.0, "J1 B4 C2 A5 A3 A4", "B4 C2 B2 D1 B1 C1"), "A7 A8 A9 B6 B7 C4 C5 C6 D5 D6 E6 E7"),
    ((BorderLeftOpen, 79, 32, 4.0, "D8 G7 G8 H8 F8 A7 A8", "G7 D7 D8 E6 E7 H7 H8"), ""),
    ((BorderLeftOpen, 417, 17, 7.0, "G6 B3 B2 B4 D2 G2 F2", "B4 D3 D2"), ""),
    ((SmallMove, 260, 17, 6.0, "D9 F3 F4 E4 E3 F5 G4", "F5 D9 E3 F8 G8 E9 C3"), ""),
    ((SmallMove, 262, 22, 6.0, "G6 J2 H7 H3", "H2 J2 H3 G2 J1 G1"), ""),
];

/// Each has its theme's shape without its consequence: an atari on stones that die anyway, a run
/// that gets away, a first-line move late in the game.
#[rustfmt::skip]
const NEAR_MISSES: &[Example] = &[
    (PassTooSoon, 73, 48, 0.0, "pass", "pass"),
    (PassTooSoon, 79, 46, 0.0, "pass", "pass"),
    (LadderMisread, 102, 26, 7.0, "E1 D1", "B4 C5 C2 E1 C1 G3 D1"),
    (LadderMisread, 262, 52, 47.0, "A3 C8 D8 D7 F8 D9 E9", "B8 A3 A7 B3"),
    (SelfAtari, 262, 49, 30.0, "A3 C8 B8 B9 A7 C9 A8", "C8 F7 D7 F8 D8 E9"),
    (SelfAtari, 365, 22, 4.0, "D8 E9", "F6 E6 F4 F3 E4 E3 G5"),
    (AtariIgnored, 262, 54, 7.0, "D7 B8 C8 C9 D8 B9 D9", "C8 A1 B8 A8 B9 A9"),
    (AtariIgnored, 350, 33, 4.0, "D8 E3 H2 E9 E7 D7 F9", "E3 H2 G2 H1 B3 B2 B5"),
    (CaptureMissed, 365, 67, 5.0, "D1 H1 J2 J3 G3 H2 B3", "J3 A6 A8"),
    (CaptureMissed, 365, 71, 9.0, "B3 A6", "H1 A8 A6"),
    (CutOverlooked, 350, 33, 4.0, "D8 E3 H2 E9 E7 D7 F9", "E3 H2 G2 H1 B3 B2 B5"),
    (CutOverlooked, 547, 18, 8.0, "H5 C6 H3 G3 G2 H4 J4", "C6 B6 B7 B3"),
    (GroupLeftToDie, 102, 26, 7.0, "E1 D1", "B4 C5 C2 E1 C1 G3 D1"),
    (GroupLeftToDie, 262, 16, 6.0, "J5 H3 H6 J4", "H3 H2 G2 F2 J2 G1"),
    (KillMissed, 260, 27, 13.0, "G4 C4 F5 F2 C3 C2 B3", "C4 C3 B4 G3 F2 G4 G2"),
    (KillMissed, 260, 39, 16.0, "H2 B4 C2 A3 A2 A5 A4", "C2 A5 B4"),
    (CutMissed, 260, 14, 9.0, "A8 E3", "F8 D9 F5 G5 G4 F4 E5"),
    (CutMissed, 260, 16, 13.0, "A7 F5 F8 D9 E3 F3 F2", "F8 D9 F5 G5 G4 F4 E5"),
    (DeadGroupFed, 262, 20, 19.0, "J4 H3 J2 H2 J1 H1", "H6 J4 H3"),
    (DeadGroupFed, 610, 54, 45.0, "G6 J9 J4 J6 J2 J5", "J5 B2 J4 J9"),
    (NeedlessCapture, 262, 51, 48.0, "B2 B8 A3 A7 B3", "C8 C2 F8 B1 D2 A7 B8"),
    (NeedlessCapture, 365, 14, 5.0, "B8 D5 F5 F4 G5 E5 H4", "D5 E6 D4 G5 F3 G3 G2"),
    (InsideOwnLand, 73, 19, 11.0, "J8 E2", "B5 C3 D3 D2 E2 C2 E3"),
    (InsideOwnLand, 260, 16, 13.0, "A7 F5 F8 D9 E3 F3 F2", "F8 D9 F5 G5 G4 F4 E5"),
    (FirstLineEarly, 73, 16, 6.0, "G9 B5 B6", "E2 B5 B6 D2 C2 C3 D1"),
    (FirstLineEarly, 260, 17, 6.0, "D9 F3 F4 E4 E3 F5 G4", "F5 D9 E3 F8 G8 E9 C3"),
    (EmptyAtari, 260, 27, 13.0, "G4 C4 F5 F2 C3 C2 B3", "C4 C3 B4 G3 F2 G4 G2"),
    (EmptyAtari, 262, 19, 13.0, "J6 H6 J4 H3", "H3 C5 D5 D6 E6 E7 B5"),
    (WeakGroupLeft, 73, 26, 8.0, "B6 B4 B3 A4 B2 D2 E2", "B4 D2 B3 D6 C7 F6 E6"),
    (WeakGroupLeft, 79, 32, 4.0, "D8 G7 G8 H8 F8 A7 A8", "G7 D7 D8 E6 E7 H7 H8"),
    (AttackMissed, 79, 32, 4.0, "D8 G7 G8 H8 F8 A7 A8", "G7 D7 D8 E6 E7 H7 H8"),
    (AttackMissed, 102, 14, 6.0, "G6 D4 B6 C5 H5 H4 G4", "C5 D4 B6"),
    (BorderLeftOpen, 79, 18, 6.0, "F1 D5", "D5 H2 H1 F2 J2 E2 C4"),
    (BorderLeftOpen, 102, 16, 8.0, "D8 G4 C4 D4 C5 C3 B7", "G4 H5 D4 C4 C3 C2 B3"),
    (SmallMove, 102, 26, 7.0, "E1 D1", "B4 C5 C2 E1 C1 G3 D1"),
    (SmallMove, 262, 19, 13.0, "J6 H6 J4 H3", "H3 C5 D5 D6 E6 E7 B5"),
];

fn continuation(before: &Position, names: &str) -> Continuation {
    let moves: Vec<Move> =
        names.split(' ').map(|name| before.size().parse_move(name).unwrap()).collect();
    let ownership = [&moves[..1], &moves[..]].map(|moves| {
        dipan_testdata::FIXED_NETWORKS
            .main_network()
            .evaluate(&position_after(before, moves), Symmetry::from_bits(0))
            .black_ownership
    });
    Continuation::new(before, moves, ownership)
}

fn compare<T>(games: &[String], example: &Example, ask: impl Fn(Comparison) -> T) -> T {
    let &(_, game, moves, loss, worse, better) = example;
    let record = dipan_record::read(games[game].as_bytes()).unwrap().first;
    let before = record.position_after(moves);
    let (worse, better) = (continuation(&before, worse), continuation(&before, better));
    assert_eq!(record[record.node_at_move_number(moves + 1)].played().unwrap().1, worse.moves[0]);
    ask(Comparison { before: &before, better: &better, worse: &worse, loss })
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn each_theme_is_found_in_real_games_with_its_stones() {
    let games = dipan_testdata::ranked_games(9);
    assert!(
        MistakeTheme::ALL.iter().all(|theme| FOUND.iter().any(|(example, _)| example.0 == *theme))
    );
    for (example, stones) in FOUND {
        let found = compare(&games, example, |comparison| {
            let Diagnosis { theme, stones, .. } = diagnose(&comparison)?;
            let mut names: Vec<_> =
                stones.iter().map(|&at| comparison.before.size().vertex(at)).collect();
            names.sort();
            Some((theme, names.join(" ")))
        });
        assert_eq!(found, Some((example.0, (*stones).to_owned())), "{example:?}");
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn no_theme_is_found_where_it_only_looks_so() {
    let games = dipan_testdata::ranked_games(9);
    assert!(
        MistakeTheme::ALL.iter().all(|theme| NEAR_MISSES.iter().any(|example| example.0 == *theme))
    );
    for example in NEAR_MISSES {
        assert_eq!(
            compare(&games, example, |comparison| check_theme(&comparison, example.0)),
            None,
            "{example:?}"
        );
    }
}

#[test]
fn an_illegal_move_in_a_record_has_no_theme() {
    let record = dipan_record::read(b"(;SZ[5]AW[ba][ab]PL[B])").unwrap().first;
    let before = record.final_position();
    for names in ["A5 C3", "B5 C3"] {
        let (worse, better) = (continuation(&before, names), continuation(&before, "C3 C4"));
        let comparison = Comparison { before: &before, better: &better, worse: &worse, loss: 9.0 };
        assert_eq!(diagnose(&comparison), None);
    }
}
