//! Lessons, tests and problems as a pupil goes through them.

use std::fs;

use dipan_learn::Problem;
use dipan_rules::BoardTransform;
use dipan_session::{InitialGame, Session, SessionError};
use serde_json::{Value, json};

use crate::common::{App, Table};

fn learn(table: &mut Table, set: Value) -> Value {
    send(table, json!({"type": "learn", "set": set}))
}

fn send(table: &mut Table, command: Value) -> Value {
    table.0.apply(serde_json::from_value(command).unwrap()).unwrap();
    table.think();
    table.view()["practice"].take()
}

fn syllabus(table: &Table) -> Value {
    json!(table.0.syllabus())
}

/// Solves the exercise on the board without asking for its solution, by finding it among the
/// built-in ones.
fn solve(table: &mut Table) -> Value {
    let stones = table.view()["stones"].take();
    let steps = dipan_learn::Lesson::all()[..11].iter().flat_map(|lesson| lesson.steps());
    let asked = steps
        .filter(|step| step.guidance != dipan_learn::Guidance::Demonstrated)
        .map(|step| step.exercise.clone());
    let all = asked.chain(
        Problem::all_without_quizzes().iter().chain(Problem::quizzes()).map(Problem::exercise),
    );
    let mut transformed = all.flat_map(|exercise| {
        BoardTransform::keeping_colors().map(move |transform| exercise.transformed(transform))
    });
    let task = table.view()["practice"]["task"].take();
    let exercise = transformed
        .find(|exercise| {
            exercise.position().board().diagram_rows().concat() == stones
                && json!(exercise.task(dipan_record::Record::ROOT)) == task
        })
        .unwrap();
    if let Some(answer) = exercise.right_answer() {
        return send(table, json!({"type": "answer", "answer": answer}));
    }
    let moves = exercise.solution().step_by(2).map(|id| exercise.record()[id].played().unwrap().1);
    for played in moves {
        if table.play(&exercise.position().size().move_name(played))["practice"]["stage"]
            == "solved"
        {
            break;
        }
    }
    table.view()["practice"].take()
}

fn miss(table: &mut Table) -> Value {
    let practice = table.view()["practice"].take();
    assert_eq!(practice["answers"], json!([]));
    let missed = table.play("pass")["practice"].take();
    assert_eq!(missed["stage"], "failed");
    missed
}

#[test]
fn a_lesson_cannot_be_skipped_through_and_a_missed_exercise_comes_again() {
    let mut table = Table(Session::new(crate::common::environment()));
    let show = learn(&mut table, json!({"kind": "lesson", "index": 1}));
    assert_eq!(
        (&show["guidance"], &show["total"], &table.view()["move_number"]),
        (&json!("demonstrated"), &json!(6), &json!(1))
    );
    assert_eq!(table.play("next_exercise")["practice"]["guidance"], "guided");
    assert_eq!(table.attempt("next_exercise"), Err(SessionError::NotAllowedNow));
    assert_eq!(solve(&mut table)["outcome"], json!({"kind": "captured", "count": 1}));

    table.play("next_exercise");
    let missed = miss(&mut table);
    assert_eq!((&missed["total"], &missed["next_step"]["kind"]), (&json!(7), &json!("try_again")));
    table.play("undo");
    while solve(&mut table)["result"].is_null() {
        assert_eq!(syllabus(&table)["lessons"][1]["is_done"], false);
        table.play("next_exercise");
    }
    let last = table.view()["practice"].take();
    assert_eq!(last["index"], 6);
    assert_eq!(
        last["next_step"],
        json!({"kind": "continue", "set": {"kind": "lesson", "index": 2}})
    );
    assert_eq!(syllabus(&table)["lessons"][1]["is_done"], true);
}

#[test]
fn a_test_gives_no_help_and_is_passed_by_right_answers() {
    let mut table = Table(Session::new(crate::common::environment()));
    learn(&mut table, json!({"kind": "test", "chapter": 0}));
    for refused in ["show_solution", "next_exercise"] {
        assert_eq!(table.attempt(refused), Err(SessionError::NotAllowedNow));
    }
    miss(&mut table);
    assert_eq!(table.attempt("undo"), Err(SessionError::NotAllowedNow));
    let last = (0..5).map(|_| (table.play("next_exercise"), solve(&mut table)).1).last().unwrap();
    assert_eq!(last["result"], json!({"right": 5, "total": 6, "is_passed": true, "chapter": null}));
    assert_eq!(last["next_step"]["kind"], "chapter_game");
    assert_eq!(syllabus(&table)["chapters"][0]["is_passed"], true);
}

#[test]
fn the_placement_test_skips_the_chapters_before_the_first_miss() {
    let mut table = Table(Session::new(crate::common::environment()));
    learn(&mut table, json!({"kind": "placement"}));
    for _ in 0..4 {
        solve(&mut table);
        table.play("next_exercise");
    }
    let last = miss(&mut table);
    assert_eq!(
        (&last["result"]["right"], &last["result"]["chapter"]),
        (&json!(2), &json!("connecting"))
    );
    assert_eq!(last["next_step"]["set"]["index"], syllabus(&table)["chapters"][2]["lessons"][0]);
    let chapters = syllabus(&table)["chapters"].take();
    assert_eq!([1, 2].map(|chapter| chapters[chapter]["is_skipped"].clone()), [true, false]);
}

#[test]
fn a_problem_that_was_shown_or_missed_is_not_solved() {
    let mut table = Table(Session::new(crate::common::environment()));
    learn(&mut table, json!({"kind": "grade", "grade": 1}));
    table.play("show_solution");
    assert_eq!(solve(&mut table)["comes_back"], true);
    table.play("next_exercise");
    miss(&mut table);
    table.play("undo");
    solve(&mut table);
    table.play("next_exercise");
    solve(&mut table);
    send(&mut table, json!({"type": "learn", "set": {"kind": "grade", "grade": 1}, "index": 0}));
    solve(&mut table);
    assert_eq!(syllabus(&table)["grades"][0]["done"], 1, "only the third was solved unaided");
}

#[test]
fn a_quiz_hides_the_map_until_it_is_answered() {
    let mut table = Table(Session::new(crate::common::environment()));
    let asked = learn(&mut table, json!({"kind": "topic", "topic": "whose"}));
    assert!(
        asked["aid"].is_null()
            && asked["right_answer"].is_null()
            && table.view()["can_play"] == false
    );
    let answer = serde_json::from_value(json!({"type": "answer", "answer": "grey"})).unwrap();
    assert_eq!(table.0.apply(answer), Err(SessionError::NotAllowedNow));
    let told = solve(&mut table);
    assert_eq!((&told["aid"], &told["stage"]), (&json!("map"), &json!("solved")));
}

#[test]
fn todays_problems_are_few_and_end() {
    let mut table = Table(Session::new(crate::common::environment()));
    assert_eq!(learn(&mut table, json!({"kind": "today"}))["total"], 5);
    while solve(&mut table)["result"].is_null() {
        table.play("next_exercise");
    }
    assert_eq!(syllabus(&table)["today"], json!({"new": 0, "returning": 0, "own": 0}));
}

#[test]
fn a_missed_problem_returns_turned_and_then_after_longer() {
    let folder = tempfile::tempdir().unwrap();
    let (problem, path) = (&Problem::all_without_quizzes()[0], folder.path().join("progress.json"));
    let today = (chrono::Local::now().date_naive() - chrono::NaiveDate::default()).num_days();
    let progress = json!({
        "format": 1, "missed": {&problem.identity: {"due": 0, "days": 3}},
        "daily": {"day": today, "new": 5, "returning": 0, "level": 0.5},
    });
    fs::write(&path, progress.to_string()).unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.syllabus()["today"], json!({"new": 0, "returning": 1, "own": 0}));

    let view = app.send(json!({"type": "learn", "set": {"kind": "today"}})).unwrap();
    let mut transformed =
        BoardTransform::all().skip(1).map(|transform| problem.exercise().transformed(transform));
    let exercise = transformed
        .find(|exercise| exercise.position().board().diagram_rows().concat() == view["stones"])
        .unwrap();
    for id in exercise.solution().step_by(2) {
        if app.until(|view| view["practice"]["stage"] != "replying")["can_play"] == true {
            app.play(
                &exercise.position().size().move_name(exercise.record()[id].played().unwrap().1),
            );
        }
    }
    app.until(|view| view["practice"]["stage"] == "solved");
    let original = problem.exercise();
    let right = original
        .right_moves(dipan_record::Record::ROOT)
        .map(|played| json!(original.position().size().move_name(played)));
    assert!(
        right.collect::<Vec<_>>().contains(&app.facts("attempt")[0]["first_move"]),
        "the move is stored unturned"
    );
    drop(app);
    let returning = |days| {
        App::start_in(crate::common::days_later(days), folder.path(), InitialGame::LastGame)
            .syllabus()["today"]["returning"]
            .take()
    };
    assert_eq!([returning(6), returning(7)], [0, 1]);
}
