//! The opening drills, against the book that they come from.

use dipan_learn::Drill;
use dipan_openings::{Area, Book};
use dipan_record::Record;
use dipan_rules::{BoardTransform, Move};
use dipan_store::Progress;

#[test]
fn every_sound_move_is_right_in_every_corner_and_no_other_is() {
    let drills = Drill::all(&Progress::default());
    assert_eq!(drills.len(), 60);
    for (drill, transform) in drills.iter().zip(BoardTransform::all().cycle()) {
        let exercise = drill.exercise().transformed(transform);
        let (mut at, mut asked) = (Some(Record::ROOT), 0);
        while let Some(node) = at {
            let position = exercise.record().position_at(node);
            let page = Book::built_in()
                .page(&position, Area::corner_with_all(position.board()).unwrap())
                .unwrap();
            let judge = |played| exercise.judge(node, position.to_move(), played);
            for point in position.size().points() {
                let is_sound = page.sound_moves().any(|usual| usual.points.contains(&point));
                let judgement = judge(Move::Place(point));
                assert_eq!(judgement.is_right, is_sound, "{} {point:?}", drill.sequence);
                assert!(
                    page.mistake_at(point).is_none() || (!is_sound && !judgement.line.is_empty())
                );
            }
            at = judge(exercise.right_moves(node).next().unwrap()).next;
            asked += 1;
        }
        assert!(
            asked >= 2 && exercise.record().illegal_moves().into_iter().next().is_none(),
            "{}",
            drill.sequence
        );
    }
}

#[test]
fn in_a_kept_sequence_the_pupil_has_the_side_that_moves_last() {
    for (text, given) in [
        ("Q16 R14 O17", 2),
        ("Q16 R14 O17 S16", 1),
        ("Q16 R14 pass O17 P15 R17", 3),
        ("Q16 pass S12", 2),
    ] {
        let progress = Progress { kept_openings: vec![text.to_owned()], ..Progress::default() };
        let drill = Drill::all(&progress).remove(0);
        assert_eq!(drill.start().move_number(), given, "{text}");
        assert_eq!(drill.exercise().solution().count(), text.split(' ').count() - given);
    }
}
