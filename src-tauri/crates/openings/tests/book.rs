//! Tries the built-in book.

use std::collections::BTreeSet;

use dipan_openings::{Area, Book, MoveName, Sequence};
use dipan_rules::{BoardTransform, Color, Move, Point, Position, Rules, Size};

const SIZE: Size = Size::STANDARD;

fn at(vertex: &str) -> Point {
    SIZE.parse_vertex(vertex).unwrap()
}

fn after(moves: &str) -> Position {
    transformed(moves, BoardTransform::default())
}

fn transformed(moves: &str, transform: BoardTransform) -> Position {
    let mut position = Position::new(SIZE, Rules::JAPANESE);
    position.set_to_move(transform.color(Color::Black));
    for name in moves.split_whitespace() {
        let point = SIZE.parse_move(name).unwrap().point();
        position.play(Move::from(point.map(|at| transform.point(SIZE, at)))).unwrap();
    }
    position
}

/// Lists the points and counts of the moves in the corner that the transform takes the upper right to.
fn moves_after(moves: &str, transform: BoardTransform) -> BTreeSet<(Point, u32)> {
    let corner = Area::corners_at(SIZE, transform.point(SIZE, at("T19"))).next().unwrap();
    let page = Book::built_in().page(&transformed(moves, transform), corner).unwrap();
    let turned_back = |&point| transform.inverse().point(SIZE, point);
    page.moves
        .iter()
        .flat_map(|usual| usual.points.iter().map(move |point| (turned_back(point), usual.games)))
        .collect()
}

#[test]
fn a_corner_reads_the_same_under_every_symmetry_and_colour() {
    for moves in ["", "Q16", "R16 P16 P17", "Q16 R17 R16 Q17"] {
        let expected = moves_after(moves, BoardTransform::default());
        assert!(!expected.is_empty());
        for transform in BoardTransform::all() {
            assert_eq!(moves_after(moves, transform), expected, "{moves} {transform:?}");
        }
    }
}

#[test]
fn the_order_of_the_moves_and_moves_elsewhere_change_nothing() {
    let moves = |moves| moves_after(moves, BoardTransform::default());
    assert_eq!(moves("Q16 R14 O17"), moves("O17 R14 Q16"));
    assert_eq!(moves("Q16 R14 O17"), moves("Q16 D4 D16 R14 O17"));
    let page = Book::built_in().page(&after("Q16 R14 D4"), Area::UpperRight).unwrap();
    assert_eq!(page.moves[0].name, Some(MoveName::DoubleApproach), "White moves twice");
}

#[test]
fn a_far_stone_is_left_out_and_that_is_said() {
    let page = |moves| Book::built_in().page(&after(moves), Area::UpperRight);
    assert!(!page("Q16 R17").unwrap().ignores_stones);
    assert!(page("Q16 L11 K10 R17").unwrap().ignores_stones);
    assert!(page("Q16 T19 P12 R17").is_none());
}

#[test]
fn the_early_3_3_invasion_has_become_common_and_its_sequence_gets_settled() {
    let page = |moves| Book::built_in().page(&after(moves), Area::UpperRight).unwrap();
    let invasion = page("Q16").move_at(at("R17")).unwrap().clone();
    assert!(invasion.share > 10.0 * invasion.earlier_share.unwrap());
    assert!(!page("Q16 R17 R16 Q17").is_settled && page("Q16 R17 R16 Q17 P16 O18").is_settled);
}

#[test]
fn only_19_by_19_and_9_by_9_have_a_book() {
    for (side, pages) in [(19, 5), (9, 1), (13, 0), (25, 0), (2, 0)] {
        let position = Position::new(Size::square(side).unwrap(), Rules::JAPANESE);
        assert_eq!(Book::built_in().pages(&position).count(), pages);
    }
    assert!(include_bytes!("../data/book.bin").len() <= 1_500_000);
}

#[test]
fn moves_have_the_names_that_players_give_them() {
    use MoveName::*;
    for (moves, name) in [
        ("R16", ThreeFour),
        ("Q16 R14", KnightsApproach),
        ("R16 P16", HighApproach),
        ("R16 O17", LargeKnightsApproach),
        ("R16 pass P17", KnightsEnclosure),
        ("R16 pass O16", TwoSpaceEnclosure),
        ("R15 Q17", InsideApproach),
        ("Q16 R17", ThreeThreeInvasion),
        ("Q16 R14 R12 R17", ThreeThreeInvasion),
        ("Q16 R14 R12", OneSpacePincer),
        ("R16 P17 M16", TwoSpaceHighPincer),
        ("Q16 R14 O17", KnightsMove),
        ("Q16 R14 O16", OneSpaceJump),
        ("Q16 R14 R15", DiagonalAttachment),
        ("Q16 R14 R15 Q14", Stretch),
        ("Q16 R14 O17 S16", Slide),
        ("Q16 R14 O17 S16 R17 R11", TwoSpaceExtension),
        ("Q16 R17 R16", Block),
        ("Q16 R17 R16 Q17", Push),
        ("Q16 R17 R16 Q17 P17", Hane),
        ("R16 P16 P17", Attachment),
        ("R16 P16 P17 O17 Q17 O16", Connection),
        ("R16 P16 P17 O17 Q17 N16", TigersMouth),
        ("R16 P16 P17 O17 O16", Cut),
        ("R17 Q16", ShoulderHit),
        ("R16 P17 Q15", Diagonal),
    ] {
        let (before, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
        assert_eq!(MoveName::of(&after(before), at(last)), Some(name), "{moves}");
    }
}

#[test]
fn a_corners_sequence_is_the_same_wherever_it_was_played() {
    for transform in BoardTransform::all() {
        let position = transformed("D4 Q16 R14 C16 O17", transform);
        let corner = Area::corners_at(SIZE, transform.point(SIZE, at("T19"))).next().unwrap();
        assert_eq!(Sequence::played_in(&position, corner).unwrap().to_string(), "Q16 R14 pass O17");
    }
    for text in ["", "Q16", "Q16 Q16", "Q16 D4", "Q16 R14 pass", "Q16 pass pass R14", "Z99 A1"] {
        assert_eq!(Sequence::parse(text), None, "{text}");
    }
}

/// The other half of the kept-out games served to tune the book.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn it_lists_most_first_moves_of_recent_games_that_it_has_not_seen() {
    let (mut games, mut listed) = (0, [0; 30]);
    for (line, sgf) in dipan_testdata::games("named-pro-19").iter().enumerate() {
        if dipan_testdata::is_kept_out_of_book(line, dipan_testdata::year_of(sgf)) && line % 20 != 0
        {
            let record = dipan_record::read(sgf.as_bytes()).unwrap().first;
            let mut position = record.empty_position();
            for (count, (color, played)) in
                listed.iter_mut().zip(record.main_line().filter_map(|id| record[id].played()))
            {
                let has = |point| {
                    Book::built_in().pages(&position).any(|page| page.move_at(point).is_some())
                };
                *count += usize::from(played.point().is_some_and(has));
                position.play_as_recorded(color, played);
            }
            games += 1;
        }
    }
    let share =
        |moves: usize| listed[..moves].iter().sum::<usize>() as f32 / (moves * games) as f32;
    println!("{games} games: {} of the first 20 moves, {} of the first 30", share(20), share(30));
    assert!(games > 400 && share(20) >= 0.9 && share(30) >= 0.8);
}
