//! The opening book at the table, its drills, and the search by pattern.

use std::fs;

use dipan_session::{InitialGame, List, SessionError, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, any_file_holds, days_later, two_people};

fn vertex(point: &Value) -> String {
    let size = dipan_rules::Size::STANDARD;
    size.vertex(serde_json::from_value(point.clone()).unwrap())
}

fn upper_right(view: &Value) -> &Value {
    &view["openings"]["areas"][1]
}

/// Plays the first right move each time, without looking at the solution.
fn solve_drill(app: &App) -> Value {
    loop {
        let view = app.until(|view| view["practice"]["stage"] != "replying");
        if view["can_play"] == false {
            return view["practice"].clone();
        }
        let rows: Vec<_> = view["stones"]
            .as_str()
            .unwrap()
            .as_bytes()
            .chunks(19)
            .map(String::from_utf8_lossy)
            .collect();
        let board: dipan_rules::Board = rows.join("\n").parse().unwrap();
        let corner = dipan_openings::Area::corner_with_all(&board).unwrap();
        let to_move = serde_json::from_value(view["to_move"].clone()).unwrap();
        let position =
            dipan_rules::Position::from_board(board, dipan_rules::Rules::JAPANESE, to_move);
        let page = dipan_openings::Book::built_in().page(&position, corner).unwrap();
        app.play(&vertex(&json!(page.sound_moves().next().unwrap().points[0])));
    }
}

#[test]
fn exploring_leaves_the_game_and_the_library_alone() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    let game = app.play("E5 C3")["stones"].take();
    assert_eq!(app.send(json!({"type": "explore", "side": 13})), Err(SessionError::BadSize));
    app.send(json!({"type": "explore", "side": 19})).unwrap();
    app.play("Q16 R17 R16 Q17 P16 O18");
    let settled = app.until(|view| upper_right(view)["land"].is_object());
    assert_eq!(upper_right(&settled)["page"]["is_settled"], true);

    let view = app.play(">start Q16 R17 R16");
    let mistake = &upper_right(&view)["page"]["mistakes"][0]["lines"][0];
    let view = app.play(&vertex(&mistake[0]));
    assert_eq!(view["openings"]["last_mistake"]["lines"][0][0], mistake[1]);
    assert_eq!(app.play(">back T19")["studying"]["has_question"], true);
    let explained = app.until(|view| view["studying"]["explanation"].is_object());
    assert!(explained["studying"]["explanation"]["loss"].as_f64() > Some(3.0));

    assert_eq!(app.play("return_to_game")["stones"], game);
    assert_eq!(app.list(List::Games, "").len(), 1);
}

#[test]
fn a_look_into_the_book_is_advice_in_a_rated_game() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), Setup { matches_level: true, ..Setup::default() });
    assert!(app.play("E5 study")["openings"].is_null());
    let view = app.play("show_openings");
    assert!(view["openings"].is_object() && view["rating"]["void_reason"] == "advice");
    assert!(app.play("return_to_game")["openings"].is_null());
}

#[test]
fn drills_come_back_when_missed_solved_or_kept() {
    let folder = tempdir().unwrap();
    let returning = |app: &App| app.syllabus()["today"]["returning"].take();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let open = |index: usize| {
        app.send(json!({"type": "learn", "set": {"kind": "openings"}, "index": index})).unwrap()
    };
    open(0);
    assert!(solve_drill(&app)["drill"]["standing"]["percent"].is_number());
    open(1);
    let missed = app.play("K10")["practice"].take();
    assert_eq!([&missed["stage"], &missed["drill"]["standing"]["kind"]], ["failed", "remote"]);
    assert_eq!(returning(&app), 0);

    app.send(json!({"type": "explore", "side": 19})).unwrap();
    app.play("D4 C6 F3");
    let kept = app.send(json!({"type": "keep_opening", "corner": "lower_left"})).unwrap();
    assert_eq!(
        (&kept["openings"]["areas"][3]["is_kept"], returning(&app)),
        (&json!(true), json!(1))
    );
    drop(app);

    for (days, due) in [(1, 2), (3, 3)] {
        assert_eq!(
            returning(&App::start_in(days_later(days), folder.path(), InitialGame::LastGame)),
            due
        );
    }
    let app = App::start(folder.path(), InitialGame::LastGame);
    let drills = app.ask(json!({"type": "drills"}));
    assert_eq!([0, 1, 2].map(|index| drills[index]["state"].clone()), ["new", "solved", "missed"]);
    app.send(json!({"type": "drop_opening", "sequence": drills[0]["sequence"]})).unwrap();
    assert_eq!(app.ask(json!({"type": "drills"})).as_array().unwrap().len(), 60);
}

#[test]
#[ignore = "slow"]
fn slow_the_review_tells_where_leaving_the_book_cost_something_and_only_there() {
    let story = |moves: &str| {
        let folder = tempdir().unwrap();
        let app = App::with_game(folder.path(), two_people(19));
        app.play(&format!("Q16 D4 Q4 D16 {moves} review"));
        app.until(|view| view["studying"]["mistakes"].is_array())["studying"]["story"].to_string()
    };
    let left = story("C17 B18 C16 Q10");
    assert!(left.contains("White’s move 6 left the usual moves"), "{left}");
    assert!(left.contains("most often play C16") || left.contains("most often play D17"), "{left}");
    assert!(!story("C17 C16 D17 E16").contains("usual"));
}

fn search(app: &App, stones: &[(usize, usize, char)], side: usize) -> Result<Value, SessionError> {
    app.file(json!({"type": "index_games"})).unwrap();
    app.until(|view| view["index"]["is_complete"] == true);
    let stone = |x, y| {
        stones.iter().find(|stone| (stone.0, stone.1) == (x, y)).map_or('.', |stone| stone.2)
    };
    let rows: Vec<String> = (0..side).map(|y| (0..side).map(|x| stone(x, y)).collect()).collect();
    let query = json!({"rows": rows, "frame": [{"x": 0, "y": 0}, {"x": 3, "y": 3}], "reach": "in_place", "skip": 0});
    app.ask_with(json!({"type": "search_pattern", "query": query}), &[])
}

#[test]
fn the_search_follows_imports_edits_deletions_and_players() {
    let (club, data) = (tempdir().unwrap(), tempdir().unwrap());
    let app = App::start(data.path(), InitialGame::LastGame);
    let figures = |side| {
        let results = search(&app, &[(2, 2, 'X')], side).unwrap();
        ["library", "searched", "found"].map(|key| results[key].as_u64().unwrap())
    };
    assert_eq!(figures(9), [0, 0, 0]);
    assert_eq!(search(&app, &[(8, 8, 'X')], 9), Err(SessionError::EmptyPattern));

    let file = club.path().join("club.sgf");
    fs::write(&file, "(;SZ[9]RE[W+R];B[ee];W[gg];B[gh])(;SZ[9];B[ee])(;SZ[13];B[cc])").unwrap();
    app.import(&file);
    assert_eq!([figures(9), figures(19)], [[3, 2, 1], [3, 0, 0]]);
    let found = search(&app, &[(2, 2, 'X')], 9).unwrap();
    assert_eq!(
        [
            &found["games"][0]["move_number"],
            &found["wins"]["black"],
            &found["moves"][0]["by"]["white"]
        ],
        [2, 1, 1]
    );

    app.new_game(two_people(9));
    app.play("C7");
    assert_eq!(figures(9), [4, 3, 2]);
    app.play("undo E5");
    assert_eq!(figures(9), [4, 3, 1]);
    app.file(json!({"type": "delete", "id": found["games"][0]["game"]["id"]})).unwrap();
    assert_eq!(figures(9), [3, 2, 0]);
    app.add_player("Bo");
    assert_eq!(figures(9), [0, 0, 0]);
}

#[test]
fn a_damaged_index_is_made_again_and_erasing_leaves_no_trace_in_it() {
    let data = tempdir().unwrap();
    let (games, index) = (data.path().join("games"), data.path().join("patterns.index"));
    fs::create_dir(&games).unwrap();
    for number in 0..120 {
        fs::write(games.join(format!("secret-{number}.sgf")), "(;SZ[9];B[cc])").unwrap();
    }
    let found = |app: &App| search(app, &[(2, 2, 'X')], 9).unwrap()["found"].take();
    assert_eq!(found(&App::start(data.path(), InitialGame::Demo)), 120);
    let mut bytes = fs::read(&index).unwrap();
    bytes[200] ^= 1;
    fs::write(&index, &bytes).unwrap();
    let app = App::start(data.path(), InitialGame::Demo);
    assert_eq!(found(&app), 120);
    assert!(dipan_patterns::GameIndex::from_bytes(&fs::read(&index).unwrap()).is_some());

    app.file(json!({"type": "delete", "id": "secret-77.sgf"})).unwrap();
    app.file(json!({"type": "erase_trash"})).unwrap();
    assert!(!any_file_holds(data.path(), "secret-77"));
    assert_eq!(found(&app), 119);
}
