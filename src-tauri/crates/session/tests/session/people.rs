//! The teacher's remarks, and the rank that a player's moves look like.

use dipan_engine::{Cancel, Level};
use dipan_rules::{ByColor, Position, Rules, Size};
use dipan_session::{Command, InitialGame, Seat, Setup};
use dipan_store::Settings;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common;
use crate::common::{App, Table};

fn against(level: Level) -> Setup {
    let seats = ByColor { black: Seat::Person, white: Seat::Computer { level } };
    Setup { seats, matches_level: false, ..Setup::default() }
}

/// The first moves of a game between two 15 kyu, none of them a pass.
pub(crate) fn opening(moves: usize) -> Vec<String> {
    let opening = seeded_opening(moves, 1);
    assert_eq!(opening.len(), moves);
    opening
}

/// It ends early at a pass.
fn seeded_opening(moves: usize, seed: u64) -> Vec<String> {
    let mut position = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
    let networks = common::environment().networks;
    let mut player = "15k".parse::<Level>().unwrap().new_player_with_networks(
        networks.main_network(),
        networks,
        seed,
    );
    let next = |_| {
        let played = player.choose(&position, &Cancel::default()).unwrap().played().unwrap();
        position.play(played).unwrap();
        Size::NINE_BY_NINE.move_name(played)
    };
    (0..moves).map(next).take_while(|name| name != "pass").collect()
}

#[test]
fn only_the_teacher_explains_its_moves_and_only_while_that_is_on() {
    let capture_by = |level| {
        let mut table = Table::new(common::two_people(9));
        table.play("A1 A2 E5 B1");
        table.0.apply(Command::SetSeats { seats: against(level).seats }).unwrap();
        table
    };
    assert_eq!(capture_by(Level::FirstDay).view()["playing"]["remark"], Value::Null);
    let mut table = capture_by(Level::Teacher);
    assert_eq!(table.view()["playing"]["remark"], "White at B1 captures one stone.");
    let mut settings = Settings::default();
    settings.explain_moves = false;
    table.0.configure(&settings);
    assert_eq!(table.view()["playing"]["remark"], Value::Null);
}

#[test]
fn a_game_against_the_teacher_is_not_rated() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), Setup::default());
    assert_eq!(app.view()["rating"]["state"], "pending");
    app.host.command(Command::SetSeats { seats: against(Level::Teacher).seats }).unwrap();
    assert_eq!(app.play("E5 resign")["phase"], "finished");
    assert_eq!(app.rated_games(), Value::Null);

    app.new_game(Setup::default());
    app.play("E5 resign");
    assert_eq!(app.rated_games(), 1, "the same game against a matched opponent counts");
}

#[test]
#[ignore = "slow"]
fn slow_a_review_tells_no_rank_from_one_middling_game() {
    let mut table = Table::new(common::two_people(9));
    opening(30).iter().for_each(|word| table.attempt(word).unwrap());
    assert_eq!(table.play("study")["studying"]["played_like"], Value::Null);
    assert_eq!(
        table.play("review")["studying"]["played_like"],
        json!({"black": null, "white": null})
    );
    assert_eq!(table.play("return_to_game")["studying"]["played_like"], Value::Null);
}

#[test]
fn each_finished_game_joins_the_players_estimate_once_and_it_shows_when_it_says_something() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let played_like = |app: &App| app.roster()["players"][0]["played_like"].take();
    for games in 1..=10 {
        app.new_game(common::two_people(9));
        app.hurry(&seeded_opening(50, games as u64).join(" "));
        app.host.command(Command::SetSeats { seats: against(Level::FirstDay).seats }).unwrap();
        app.hurry("resign");
        app.until(|_| app.facts("played_like").len() == games);
        assert!(games > 1 || played_like(&app).is_null());
    }
    let shown = played_like(&app);

    app.play("undo pass resign");
    drop(app);
    let later = played_like(&App::start(folder.path(), InitialGame::LastGame));
    assert!(shown["rank"].is_object() && later["games"] == shown["games"], "{shown} {later}");
}
