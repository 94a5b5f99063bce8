//! Finding one's way among the problems, counting, and playing an endgame out.

use dipan_learn::{Chapter, Exercise, Lesson, Topic};
use dipan_record::Record;
use dipan_session::{InitialGame, Session, SessionError, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, Table, environment};

fn start(table: &mut Table, topic: Topic) -> Exercise {
    let command = json!({"type": "learn", "set": {"kind": "topic", "topic": topic}, "index": 0});
    table.0.apply(serde_json::from_value(command).unwrap()).unwrap();
    table.think();
    topic.problems().next().unwrap().exercise()
}

fn states(app: &App, collection: &Value, count: usize) -> Vec<Value> {
    let grid = app.ask(json!({"type": "problem_grid", "collection": collection}));
    grid["cells"].as_array().unwrap().iter().take(count).map(|cell| cell["state"].clone()).collect()
}

fn solve(app: &App, exercise: &Exercise) -> Value {
    for id in exercise.solution().step_by(2) {
        if app.until(|view| view["practice"]["stage"] != "replying")["can_play"] == true {
            app.play(
                &exercise.position().size().move_name(exercise.record()[id].played().unwrap().1),
            );
        }
    }
    app.until(|view| view["practice"]["stage"] == "solved")["practice"].take()
}

#[test]
fn any_problem_of_a_set_opens_and_the_grid_shows_how_it_went() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let set = json!({"kind": "topic", "topic": "kill"});
    let open =
        |index: Value| app.send(json!({"type": "learn", "set": set, "index": index})).unwrap();
    assert_eq!(open(json!(1))["practice"]["index"], 1);
    let solved = solve(&app, &Topic::Kill.problems().nth(1).unwrap().exercise());
    assert!(solved["workings"]["idea"].is_string() && solved["rank"].is_object());
    assert_eq!(app.play("previous_exercise")["practice"]["index"], 0);
    app.play("pass");
    app.until(|view| view["practice"]["stage"] == "failed");

    assert_eq!(states(&app, &json!({"kind": "set", "set": set}), 3), ["missed", "solved", "new"]);
    for index in [Value::Null, json!(1_000_000)] {
        assert_eq!(open(index)["practice"]["index"], 2, "the missed one cannot count today");
    }
    assert!(app.roster()["players"][0]["solver_rank"].is_object());
}

#[test]
fn built_in_problems_are_picked_into_a_book_and_keep_their_answers() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let pick = |topic, indices: Value, id: &Value| {
        let set = json!({"kind": "topic", "topic": topic});
        app.file(json!({"type": "pick_into_book", "set": set, "indices": indices, "id": id, "name": "Club"}))
    };
    pick(Topic::Live, json!([5, 7]), &Value::Null).unwrap();
    let id = app.syllabus()["books"][0]["id"].take();
    pick(Topic::Live, json!([7, 9]), &id).unwrap();
    pick(Topic::MoveValue, json!([0]), &id).unwrap();
    assert_eq!(pick(Topic::Live, json!([1_000_000]), &id), Err(SessionError::NotAllowedNow));

    app.file(json!({"type": "open_book", "id": id, "index": 2})).unwrap();
    solve(&app, &Topic::Live.problems().nth(9).unwrap().exercise());
    assert_eq!(
        states(&app, &json!({"kind": "book", "id": id}), 9),
        ["new", "new", "solved", "new"]
    );
    app.play("next_exercise");
    let answer = Topic::MoveValue.problems().next().unwrap().exercise().right_answer();
    let view = app.send(json!({"type": "answer", "answer": answer})).unwrap();
    assert_eq!(view["practice"]["stage"], "solved");
    assert_eq!(view["practice"]["workings"]["results"].as_array().unwrap().len(), 2);
}

#[test]
fn a_count_hides_its_regions_until_a_figure_is_given_and_its_error_is_kept() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    for (index, share) in [(0, 2), (1, 1)] {
        let set = json!({"kind": "topic", "topic": "count_side"});
        let asked = app.send(json!({"type": "learn", "set": set, "index": index})).unwrap();
        assert!(asked["practice"]["workings"].is_null() && asked["map"].is_null());
        assert_eq!(
            (&asked["marks"], &asked["practice"]["takes_figure"]),
            (&json!([]), &json!(true))
        );
        let right: i32 = Topic::CountSide
            .problems()
            .nth(index)
            .unwrap()
            .exercise()
            .right_answer()
            .unwrap()
            .parse()
            .unwrap();
        let told =
            app.send(json!({"type": "answer", "answer": (share * right).to_string()})).unwrap();
        assert_eq!(told["practice"]["stage"], if share == 1 { "solved" } else { "failed" });
        assert!(told["practice"]["aid"] == "map" && told["marks"][0]["mark"]["kind"] == "label");
    }
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.roster()["players"][0]["counting_errors"], json!([1.0, 0.5]));
}

#[test]
fn an_endgame_is_answered_perfectly_and_tells_each_point_lost() {
    let mut table = Table(Session::new(environment()));
    let quiz = start(&mut table, Topic::PlayOut);
    let (size, open) = (quiz.position().size(), quiz.open_points());
    let settled =
        size.points().find(|&at| !open.contains(at) && quiz.position().board().is_empty(at));
    assert_eq!(table.attempt(&size.vertex(settled.unwrap())), Err(SessionError::PointIsSettled));
    let finish = |table: &mut Table| {
        while table.view()["can_play"] == true {
            let point = table.play("show_solution")["practice"]["solution"][0].take();
            let point = serde_json::from_value::<Option<dipan_rules::Point>>(point).unwrap();
            table.play(&size.move_name(point.into()));
        }
        table.view()["practice"].take()
    };

    let first = table.play("pass")["practice"]["play_out"].take();
    let best = quiz.right_moves(Record::ROOT).next().map(|best| size.move_name(best));
    assert!(first["loss"].as_i64() > Some(0) && first["better"] == json!(best), "{first}");
    let end = finish(&mut table);
    assert_eq!(
        (&end["stage"], &end["play_out"]["points_lost"]),
        (&json!("failed"), &first["loss"])
    );
    table.play("undo");
    assert_eq!(finish(&mut table)["stage"], "solved");
}

#[test]
fn a_declared_rank_sets_the_board_the_chapter_and_the_problems() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.view()["player"]["needs_map_explained"], true);
    app.declare_kyu(8);
    let (view, syllabus) = (app.view(), app.syllabus());
    assert!(view["next_setup"]["columns"] == 19 && view["player"]["needs_map_explained"] == false);
    let chapter = Chapter::all().iter().find(|chapter| chapter.id == "corner_shapes").unwrap();
    assert_eq!(syllabus["next"], json!({"kind": "lesson", "index": chapter.lessons.start}));
    assert_eq!(syllabus["rank"], json!({"grade": "kyu", "number": 8}));
    app.send(json!({"type": "learn", "set": {"kind": "topic", "topic": "kill"}})).unwrap();
    let index = app.view()["practice"]["index"].as_u64().unwrap() as usize;
    assert_eq!(Topic::Kill.problems().nth(index).unwrap().rank.to_string(), "10k");

    app.solve_second_lesson();
    assert_eq!(app.syllabus()["next"]["index"], 0, "whoever goes back goes on from there");
}

#[test]
fn a_lesson_goes_on_where_it_was_when_the_app_was_closed() {
    let folder = tempdir().unwrap();
    let lesson = json!({"type": "learn", "set": {"kind": "lesson", "index": 1}});
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.send(lesson.clone()).unwrap();
    for step in Lesson::all()[1].steps().skip(1).take(2) {
        app.until(|view| view["practice"]["stage"] != "replying");
        app.play("next_exercise");
        solve(&app, &step.exercise);
    }
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.send(lesson).unwrap()["practice"]["index"], 3);
}

#[test]
fn nobody_passes_in_capture_go_so_it_never_comes_to_a_count() {
    let setup = Setup { columns: 5, rows: 5, capture_goal: 5.try_into().ok(), ..Setup::default() };
    let mut table = Table::new(setup);
    assert_eq!(table.attempt("pass"), Err(SessionError::NotAllowedNow));
    let seat = json!({"kind": "computer", "level": "classic-easy"});
    let seats = json!({"type": "set_seats", "seats": {"black": seat, "white": {"kind": "person"}}});
    table.0.apply(serde_json::from_value(seats).unwrap()).unwrap();
    table.think();
    let size = dipan_rules::Size::square(5).unwrap();
    while table.view()["phase"] == "playing" {
        if !size.points().any(|at| table.attempt(&size.vertex(at)).is_ok()) {
            table.play("resign");
        }
        table.think();
    }
    assert!(
        table.view()["phase"] == "finished" && !table.moves().contains("[]"),
        "{}",
        table.moves()
    );
}
