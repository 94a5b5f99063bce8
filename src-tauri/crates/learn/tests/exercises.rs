//! Users' problem files, and the solver's edge cases.

use std::collections::HashSet;

use dipan_learn::{Exercise, FightTask, Task, is_solved, read_problem_file};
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

fn problems(sgf: &str) -> Vec<Exercise> {
    Exercise::all_in(&dipan_record::read(format!("(;SZ[9]{sgf})").as_bytes()).unwrap().first)
}

/// Gives each problem as its number of stones, its side, its right moves, and `?` for a guess.
fn summary(sgf: &str) -> String {
    let describe = |exercise: &Exercise| {
        let position = exercise.position();
        let right =
            exercise.right_moves(Record::ROOT).map(|right| position.size().move_name(right));
        let (stones, side) = (position.board().stones().count(), position.to_move().letter());
        let doubt = if exercise.is_guessed() { "?" } else { "" };
        format!("{stones} {side} {}{doubt}", right.collect::<Vec<_>>().join(" "))
    };
    problems(sgf).iter().map(describe).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_convention_names_the_right_move_and_unclear_words_are_a_guess() {
    for (lines, expected) in [
        ("(;B[aa])(;B[ba]C[+])", "B9"),
        ("(;B[aa])(;B[ba]CH[1])", "B9"),
        ("(;B[aa]WV[])(;B[ba])(;B[ca])", "B9 C9"),
        ("(;B[aa]C[RIGHT])(;B[aa];W[ba]C[RIGHT])", "A9"),
        ("(;B[aa];W[ba]C[白成功做活，黑失败])(;B[ba]C[正解])", "B9"),
        ("(;B[aa]C[黑杀棋不成功])(;B[ba])", "B9"),
        ("(;B[aa]C[Good, but White lives.])(;B[ba])", "B9"),
        ("(;B[aa]C[Correct is A.])(;B[ba])", "B9?"),
        ("(;B[aa]C[Correct is A.])(;B[ba]C[Correct])", "B9"),
        ("(;B[aa])(;B[ba]C[白失败])", "B9?"),
        ("(;B[aa]C[Correct direction])(;B[ba]C[Correct])", "B9?"),
        (";B[aa]TR[aa]", "A9?"),
        (";B[aa]WV[]", "A9?"),
        ("(;B[aa]TR[aa]C[The marked stone lives.])(;B[ba])", "A9?"),
        ("(;B[aa]TR[aa]C[Wrong])(;B[ba];W[ca]TR[ca])", "B9?"),
    ] {
        assert_eq!(summary(&format!("AW[ee]{lines}")), format!("1 B {expected}"), "{lines}");
    }
}

#[test]
fn a_problem_is_asked_where_its_author_asks_it() {
    for (sgf, expected) in [
        (";B[ee];W[ff](;B[aa])(;B[ba]C[Correct])", "2 B B9"),
        (";B[ee];W[ff]C[Black to play.];B[aa];W[ba];B[ca]C[Correct]", "2 B A9"),
        (";B[ee];W[ff];B[aa](;W[ba];B[ca]C[Correct])(;W[ca];B[ba]C[Correct])", "2 B A9?"),
        (";B[ee];W[ff];B[aa]C[Correct]", "2 B A9?"),
        ("AB[ee];W[ff]C[Black to live.](;B[aa])(;B[ba]C[Correct])", "2 B B9"),
        ("AB[ee]PL[B];W[ff](;B[aa])(;B[ba]C[Correct])", "2 B B9"),
        ("AB[ee];B[ff];W[gg](;B[aa])(;B[ba]C[Correct])", "1 B F4"),
        ("AB[ee]PL[W];B[ff];W[gg];B[aa]C[+]", "1 B F4"),
        ("AB[ee]PL[B](;W[aa]C[The threat.])(;B[aa])", "1 B A9?"),
        ("AB[ee]C[黑先](;W[aa]TE[1])(;B[ba]C[正解])", "1 B B9"),
        ("AB[ee](;W[aa])(;B[ba]C[Correct])", "1 B B9"),
        ("AB[ee](;B[aa]AB[ff])(;B[ba]C[Correct])", "1 B B9"),
        ("AB[ee][ef];B[aa]TE[1];AE[aa][ee][ef]AW[cc];W[ba]TE[1]", "2 B A9, 1 W B9"),
        ("AB[aa](;B[ee]TE[1])(;AB[ba](;W[ff]TE[1])(;AW[ca];B[gg]TE[1]))", "1 B E5, 2 W F4, 3 B G3"),
    ] {
        assert_eq!(summary(sgf), expected, "{sgf}");
        for (exercise, expected) in problems(sgf).iter().zip(expected.split(", ")) {
            let saved = exercise.record().to_sgf().replacen("(;", "", 1);
            let saved = saved.trim_end().strip_suffix(')').unwrap();
            assert_eq!(summary(saved).replace('?', ""), expected.replace('?', ""), "{saved}");
        }
    }
}

#[test]
fn asking_ends_where_the_author_says_that_the_problem_is_solved() {
    let first_move = |marks: &str, last_marks: &str| {
        let sgf = format!("AW[ee];B[aa]{marks};W[ba];B[ca]{last_marks}");
        attempt(&problems(&sgf)[0], "A9")
    };
    for (marks, last_marks) in [("C[Correct]", ""), ("C[RIGHT]", "C[RIGHT]"), ("C[Good]", "")] {
        assert_eq!(first_move(marks, last_marks), "A9 B9 solved", "{marks}");
    }
    for (marks, last_marks) in [
        ("TE[1]", ""),
        ("N[Correct]", ""),
        ("C[Good]", "C[Correct]"),
        ("C[Correct! And now?]", "C[+]"),
    ] {
        assert_eq!(first_move(marks, last_marks), "A9 B9", "{marks}");
    }
}

#[test]
fn a_solution_goes_on_after_set_up_stones() {
    let exercise =
        problems("AW[ee](;B[ia])(;B[aa];W[ba];AB[ca]AW[da];W[ea];B[fa]C[Yes.RIGHT])").remove(0);
    let at = |name| exercise.position().size().parse_move(name).unwrap();
    let first = exercise.judge(Record::ROOT, Color::Black, at("A9"));
    assert_eq!(first.line, [at("B9"), at("E9")]);
    assert_eq!(first.nodes.iter().filter_map(|&id| exercise.setup(id)).count(), 1);
    let last = exercise.judge(first.next.unwrap(), Color::Black, at("F9"));
    assert_eq!((last.is_right, last.next, &*last.comment), (true, None, "Yes."));
}

#[test]
fn the_same_stones_on_another_board_are_another_problem() {
    let identity = |size: usize| {
        let file = dipan_record::read(format!("(;SZ[{size}]AB[cc];B[aa])").as_bytes()).unwrap();
        Exercise::all_in(&file.first)[0].identity()
    };
    let solved = HashSet::from([identity(9)]);
    assert!(is_solved(&identity(9), &solved) && !is_solved(&identity(19), &solved));
    let stored = HashSet::from(["96a573e9b48216e8B".to_owned()]);
    assert!(is_solved(&identity(9), &stored) && is_solved(&identity(19), &stored));
}

#[test]
fn a_file_with_too_many_problems_is_refused_before_it_is_parsed() {
    let text = "(;AB[aa])(;(;AB[aa];B[ba])(;AB[aa];W[ba]))(;AB[ca]C[\\](;B[aa\\])];B[ba];W[da])";
    let count =
        |text: &str, room| read_problem_file(text.as_bytes(), room).map(|file| Some(file?.1));
    assert_eq!(count(text, 3), Ok(Some(3)));
    assert_eq!(count(&format!("{text}(;SZ[99])"), 2), Ok(None));
    // Only parsing shows that the board is cleared for a second problem.
    assert_eq!(count("(;AB[aa];B[ba];AE[aa][ba];W[ca])", 1), Ok(None));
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
    let is_problem = |report: &&Value| report["file"].as_str().unwrap().starts_with("problem-");
    let problems: Vec<_> = reports.iter().filter(is_problem).collect();
    assert_eq!(problems.len(), 14);
    for report in problems {
        let (file, expected) = (report["file"].as_str().unwrap(), &report["expected"]);
        let [exercise] = &read(&format!("reports/{file}"))[..] else { panic!("{file}") };
        let position = exercise.position();
        for (key, ending) in [("solved_by", "solved"), ("failed_by", "failed")] {
            let Some(played) = expected[key].as_str() else { continue };
            assert!(attempt(exercise, played).ends_with(ending), "{file}");
        }
        if let Some(comment) = expected["comment"].as_str() {
            assert_eq!(exercise.comment(exercise.solution().last().unwrap()), comment);
        }
        if let Some(listed) = expected["problems"].get(0) {
            let right = exercise.right_moves(Record::ROOT);
            let found = serde_json::json!({
                "answer": exercise.right_answer(),
                "is_guessed": exercise.is_guessed(),
                "right": right.map(|right| position.size().move_name(right)).collect::<Vec<_>>(),
                "stones": position.board().stones().count(),
                "to_move": position.to_move(),
            });
            assert_eq!(&found, listed, "{file}");
        }
        assert_eq!(exercise.is_guessed(), file == "problem-triangle-on-answer.sgf", "{file}");
    }
    let book = read("cases/book-white-succeeds.sgf").remove(0);
    assert!(attempt(&book, "B1").ends_with("solved") && attempt(&book, "C1").ends_with("failed"));
    for file in ["study-ggg-hard-34", "study-ggg-intermediate-06"] {
        let [exercise] = &read(&format!("records/{file}.sgf"))[..] else { panic!("{file}") };
        let last = exercise.solution().last().unwrap();
        assert!(exercise.record()[last].comment().starts_with("Correct") && !exercise.is_guessed());
    }
}
