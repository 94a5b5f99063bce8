//! Users' problem files, and the solver's edge cases.

use dipan_learn::{Exercise, FightTask, Task};
use dipan_record::Record;
use dipan_rules::{Color, Position, Rules};
use serde_json::Value;

/// Plays the pupil's moves, and returns them with the replies and "solved" or "failed".
fn attempt(exercise: &Exercise, moves: &str) -> String {
    let (mut position, mut at, mut log) = (exercise.position(), Record::ROOT, Vec::new());
    let (size, color) = (position.size(), position.to_move());
    for played in moves.split(' ').map(|name| size.parse_move(name).unwrap()) {
        let judgement = exercise.judge(at, color, played);
        for played in std::iter::once(played).chain(judgement.line.first().copied()) {
            position.play(played).unwrap();
            log.push(size.move_name(played));
        }
        match judgement.next {
            Some(next) => at = next,
            None => log.push(if judgement.is_right { "solved" } else { "failed" }.to_owned()),
        }
    }
    log.join(" ")
}

#[test]
fn a_users_file_is_judged_by_its_marks_or_else_by_its_first_line() {
    let log = |sgf: &str, moves| {
        let record = dipan_record::read(format!("(;SZ[9]{sgf})").as_bytes()).unwrap().first;
        Exercise::all_in(&record)
            .iter()
            .map(|exercise| attempt(exercise, moves))
            .collect::<Vec<_>>()
    };
    let marked = "AB[ee](;W[aa];B[bb]C[Black lives on the right.])(;W[ba];B[bb];W[ca]C[Correct!])";
    assert_eq!(log(marked, "A9"), ["A9 B8 failed"]);
    assert_eq!(log(marked, "B9 C9"), ["B9 B8 C9 solved"]);
    assert_eq!(log("(;B[aa]C[Incorrect])(;B[ba];W[bb])(;B[ca])", "B9"), ["B9 B8 solved"]);
    assert_eq!(log("(;AB[ee];B[aa])(;AW[ee];B[ba])", "A9"), ["A9 solved", "A9 failed"]);
    assert_eq!(log("AB[ee]", "A9"), [""; 0]);
}

#[test]
fn a_stone_beside_a_false_eye_is_no_ko() {
    let board = "
        . . . . . . .
        O O O O O O .
        X X X X . O .
        . X X . X O .";
    let position = Position::from_board(board.parse().unwrap(), Rules::CHINESE, Color::Black);
    let marked = [position.size().parse_vertex("A2").unwrap()];
    let exercise = Exercise::for_task(&position, Task::Fight(FightTask::Live), &marked).unwrap();
    assert!(attempt(&exercise, "E2").ends_with("solved"));
    assert!(Exercise::for_task(&position, Task::Fight(FightTask::Ko), &marked).is_none());
}

#[test]
fn a_refutation_is_played_on_to_its_comment() {
    let sgf = "(;SZ[9]AB[ee](;B[aa];W[bb];B[cc];W[dd]C[Too slow.])(;B[bb]C[Well done]))";
    let exercise = Exercise::all_in(&dipan_record::read(sgf.as_bytes()).unwrap().first).remove(0);
    let played = exercise.position().size().parse_move("A9").unwrap();
    let judgement = exercise.judge(Record::ROOT, Color::Black, played);
    assert_eq!(
        (judgement.is_right, judgement.line.len(), &*judgement.comment),
        (false, 3, "Too slow.")
    );
    assert!(!exercise.is_guessed());
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn real_files_are_judged_as_their_authors_meant() {
    let read = |name: &str| {
        Exercise::all_in(&dipan_record::read_file(&dipan_testdata::path(name)).unwrap().first)
    };
    let reports: Vec<Value> = dipan_testdata::json_lines("reports/expected.jsonl");
    let problems: Vec<_> =
        reports.iter().filter(|report| report["expected"]["solved_by"].is_string()).collect();
    assert!(problems.len() >= 6);
    for report in problems {
        let (file, expected) = (report["file"].as_str().unwrap(), &report["expected"]);
        let [exercise] = &read(&format!("reports/{file}"))[..] else { panic!("{file}") };
        assert!(
            attempt(exercise, expected["solved_by"].as_str().unwrap()).ends_with("solved"),
            "{file}"
        );
        assert!(
            attempt(exercise, expected["failed_by"].as_str().unwrap()).ends_with("failed"),
            "{file}"
        );
        assert!(!exercise.is_guessed(), "{file}");
    }
    for file in ["study-ggg-hard-34", "study-ggg-intermediate-06"] {
        let [exercise] = &read(&format!("records/{file}.sgf"))[..] else { panic!("{file}") };
        let last = exercise.solution().last().unwrap();
        assert!(exercise.record()[last].comment().starts_with("Correct") && !exercise.is_guessed());
    }
}
