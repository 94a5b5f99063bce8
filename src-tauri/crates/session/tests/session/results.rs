//! A result counts exactly once, and then stays in the rank.

use std::fs;

use dipan_rules::ByColor;
use dipan_session::{Command, InitialGame, List, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, days_later, two_people};

#[test]
fn a_result_that_a_crash_has_kept_out_of_the_progress_counts_at_the_next_start() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.lose_a_game();
    app.host.folder().flush();
    let progress = folder.path().join("progress.jsonl");
    let before = fs::read_to_string(&progress).unwrap();
    app.lose_a_game();
    let card = app.roster()["players"][0]["boards"].take();
    drop(app);
    fs::write(&progress, before + r#"{"id":"cut off"#).unwrap();
    for _ in 0..2 {
        let app = App::start(folder.path(), InitialGame::LastGame);
        assert_eq!(
            (&app.roster()["players"][0]["boards"], &app.view()["notices"]),
            (&card, &json!([]))
        );
    }
}

#[test]
fn a_damaged_line_of_the_progress_costs_only_its_own_fact() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.declare_kyu(5);
    app.lose_a_game();
    app.new_game(two_people(9));
    drop(app);
    let progress = folder.path().join("progress.jsonl");
    let damaged = fs::read_to_string(&progress).unwrap().replace("experience", "expe#ience");
    fs::write(&progress, &damaged).unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let notice = app.view()["notices"][0].take();
    app.host.folder().flush();
    assert_eq!((&notice["code"], app.rated_games()), (&json!("progress_damaged"), json!(1)));
    assert_eq!(fs::read_to_string(notice["path"].as_str().unwrap()).unwrap(), damaged);
}

#[test]
fn undo_under_a_counted_result_only_plays_a_variation() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.declare_kyu(5);
    app.lose_a_game();
    let card = app.roster()["players"][0]["boards"].take();
    assert_eq!(app.play("undo")["is_side_line"], true);
    assert_eq!(app.roster()["players"][0]["boards"], card);
    assert!(app.game_text().contains("RE[W+R]"));
}

#[test]
fn the_losers_undo_leaves_the_winners_copy_of_a_shared_game_alone() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let winner = app.player_id();
    app.add_player("Bo");
    app.player(
        json!({"type": "play_with", "id": winner, "setup": two_people(9), "color": "black"}),
    )
    .unwrap();
    app.play("A1 B2 resign undo C3");
    app.player(json!({"type": "play_again"})).unwrap();
    app.play("E5");
    app.switch_to(&winner);
    assert_eq!(
        (app.filtered(json!({"result": "won"})).len(), app.list(List::Games, "").len()),
        (1, 2)
    );
}

#[test]
fn resigning_before_any_move_costs_no_rank() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), Setup::default());
    assert_eq!(
        (app.play("resign")["rating"]["void_reason"].take(), app.rated_games()),
        (json!("no_moves"), Value::Null)
    );
}

#[test]
fn a_game_joins_the_rank_played_like_even_if_the_next_begins_at_once() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.hurry(&crate::people::opening(30).join(" "));
    app.host.command(Command::SetSeats { seats: Setup::default().seats }).unwrap();
    app.hurry("resign");
    app.new_game(two_people(9));
    app.until(|_| app.facts("played_like").len() == 1);
}

#[test]
fn a_game_that_two_devices_finish_counts_once() {
    let folders = [(); 2].map(|()| tempdir().unwrap());
    let [one, other] =
        folders.each_ref().map(|folder| App::start(folder.path(), InitialGame::LastGame));
    one.new_game(Setup::default());
    one.hurry("E5 pause");
    other.restore_as_self(&one.backup()).unwrap();
    one.hurry("continue resign");
    other.hurry("continue resign");
    one.restore_as_self(&other.backup()).unwrap();
    assert_eq!((one.facts("result").len(), one.rated_games()), (2, json!(1)));
}

#[test]
fn every_result_counts_after_a_game_with_the_clock_a_day_ahead() {
    let folders = [(); 2].map(|()| tempdir().unwrap());
    App::start_in(days_later(1), folders[0].path(), InitialGame::LastGame).lose_a_game();
    let [one, other] =
        folders.each_ref().map(|folder| App::start(folder.path(), InitialGame::LastGame));
    other.restore_as_self(&one.backup()).unwrap();
    for _ in 0..3 {
        one.lose_a_game();
        other.lose_a_game();
    }
    one.restore_as_self(&other.backup()).unwrap();
    assert_eq!(one.rated_games(), 7);
}

#[test]
fn a_reset_clears_the_graph_and_no_backup_brings_the_games_back_into_the_count() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.lose_a_game();
    let before = app.backup();
    app.declare_kyu(10);
    app.restore_as_self(&before).unwrap();
    assert_eq!(app.roster()["players"][0]["boards"], json!([]));
    app.lose_a_game();
    let board = app.roster()["players"][0]["boards"][0].take();
    assert_eq!((&board["games"], board["history"].as_array().unwrap().len()), (&json!(1), 2));
}

#[test]
fn changing_the_seats_of_a_finished_game_leaves_its_winner() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let seats = app.lose_a_game()["setup"]["seats"].take();
    let text = app.game_text();
    let swapped = ByColor { black: &seats["white"], white: &seats["black"] };
    app.send(json!({"type": "set_seats", "seats": swapped})).unwrap();
    assert_eq!((app.game_text(), app.filtered(json!({"result": "lost"})).len()), (text, 1));
}
