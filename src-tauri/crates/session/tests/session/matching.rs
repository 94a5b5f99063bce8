//! "Match my level".

use std::time::Duration;

use dipan_engine::{Level, Rank};
use dipan_rules::{ByColor, Color, Komi, TimeControl};
use dipan_session::{Command, Experience, FairTerms, InitialGame, Seat, SessionError, Setup};
use serde_json::{Value, json};

use crate::common;
use crate::common::Table;

const TWELVE_KYU: Experience = Experience::Ranked { rank: Rank::Kyu(12) };

fn seated(experience: Experience) -> Table {
    let mut table = Table::new(Setup::default());
    table.0.apply(Command::DeclareExperience { experience }).unwrap();
    table
}

/// Starts a matched game, and gives the computer's place on the ladder.
fn begin(table: &mut Table, setup: Setup) -> usize {
    table.0.apply(Command::NewGame { setup }).unwrap();
    level(&table.view()["players"]["white"]["seat"]["level"])
}

fn level(name: &Value) -> usize {
    Level::matchable_by_strength().position(|level| json!(level) == *name).unwrap()
}

#[test]
fn losses_lead_down_the_ladder_on_that_board_size_alone() {
    let mut table = seated(TWELVE_KYU);
    let first = begin(&mut table, Setup::default());
    let next = level(&table.play("E5 resign")["rating"]["next_level"]);
    assert!(next < first);
    assert_eq!(begin(&mut table, Setup::default()), next);
    assert_eq!(begin(&mut table, Setup { columns: 13, rows: 13, ..Setup::default() }), first);
}

fn timed() -> Setup {
    Setup { clock: Some(TimeControl::Absolute { main: 60 }), ..Setup::default() }
}

/// The computer is given no chance to answer.
fn win_on_time(table: &mut Table) -> Value {
    table.attempt("E5").unwrap();
    table.0.set_time(Duration::from_secs(61));
    table.view()
}

fn pass_until_counted(table: &mut Table) -> Value {
    std::iter::repeat_with(|| table.play("pass")).find(|view| view["phase"] != "playing").unwrap()
}

fn matched_level(table: &Table) -> Option<Level> {
    table.0.setup_hints(&Setup::default()).unwrap().level
}

#[test]
fn a_newcomer_starts_at_the_bottom_and_a_win_leads_up() {
    let mut table = seated(Experience::New);
    assert_eq!(begin(&mut table, Setup::default()), 0);
    begin(&mut table, timed());
    let view = win_on_time(&mut table);
    assert_eq!(view["outcome"]["winner"], "black");
    assert!(level(&view["rating"]["next_level"]) > 0);
}

#[test]
fn the_computer_objects_to_false_marks_and_insisting_on_them_earns_nothing() {
    let mut table = seated(Experience::New);
    let before = matched_level(&table);
    begin(&mut table, Setup::default());
    let suggested = pass_until_counted(&mut table);
    let index = suggested["stones"].as_str().unwrap().find('O').unwrap();
    let flip = format!("x{}{}", &"ABCDEFGHJ"[index % 9..][..1], 9 - index / 9);

    assert_ne!(table.play(&flip)["playing"]["disputed"], json!([]));
    assert_eq!(table.attempt("accept_count"), Err(SessionError::MarksDisputed));
    let restored = table.play("use_suggested_marks");
    assert_eq!(
        (&restored["count"], &restored["playing"]["disputed"]),
        (&suggested["count"], &json!([]))
    );
    let ended = table.play(&format!("{flip} insist_on_count"));
    assert_eq!(
        (&ended["phase"], &ended["rating"]["void_reason"]),
        (&json!("finished"), &json!("marks"))
    );
    assert_eq!(matched_level(&table), before);
}

#[test]
fn a_loss_stays_when_it_is_undone() {
    let mut table = seated(TWELVE_KYU);
    let before = matched_level(&table);
    begin(&mut table, Setup::default());
    table.play("E5 resign");
    let after = matched_level(&table);
    assert_ne!(after, before);
    assert_eq!(table.play("undo")["is_side_line"], true);
    assert_eq!(matched_level(&table), after);
}

#[test]
fn whenever_a_game_stops_counting_the_view_says_why() {
    for (words, reason) in [
        ("E5 undo", "undo"),
        ("show_hints", "advice"),
        ("E5 study show_hints", "advice"),
        ("E5 >start A1", "variation"),
        ("E5 >start play_from_here", "variation"),
    ] {
        assert_eq!(
            Table::new(Setup::default()).play(words)["rating"]["void_reason"],
            reason,
            "{words}"
        );
    }
    let mut table = Table::new(Setup::default());
    let ByColor { black, white } = Setup::default().seats;
    table.0.apply(Command::SetSeats { seats: ByColor { black: white, white: black } }).unwrap();
    let view = table.view();
    assert_eq!(view["rating"]["void_reason"], "seats");
    assert!(view["setup"]["matches_level"] == true && view["next_setup"]["matches_level"] == true);
}

#[test]
fn a_new_game_starts_from_the_users_own_last_choices_without_a_handicap() {
    let mut table = seated(TWELVE_KYU);
    let chosen = Setup { columns: 13, rows: 13, ..Setup::default() };
    let ByColor { black, white } = chosen.seats;
    let seats = ByColor { black: white, white: black };
    let setup = Setup { handicap: 4, komi: Some(0.5), seats, ..chosen.clone() };
    table.0.apply(Command::NewGame { setup }).unwrap();
    table.0.apply(Command::OpenDemo).unwrap();
    assert_eq!(table.view()["next_setup"], json!(chosen));
}

#[test]
fn a_game_counts_once_and_not_at_all_with_an_undo_or_other_seats() {
    let mut table = seated(TWELVE_KYU);
    let first = begin(&mut table, Setup::default());
    assert_eq!(table.play("E5 undo resign")["rating"]["state"], "void");
    assert_eq!(begin(&mut table, Setup::default()), first);

    let seats =
        ByColor { black: Seat::Person, white: Seat::Computer { level: Level::ClassicEasy } };
    table.0.apply(Command::SetSeats { seats }).unwrap();
    assert_eq!(table.play("resign")["rating"]["state"], Value::Null);
    assert_eq!(begin(&mut table, Setup::default()), first);

    let once = table.play("resign")["rating"]["next_level"].clone();
    assert_eq!(table.play("undo resign undo resign")["rating"]["next_level"], once);
}

#[test]
fn a_wide_gap_earns_a_handicap_for_the_weaker_side() {
    let table = seated(TWELVE_KYU);
    let against = |level, handicap| Setup {
        columns: 19,
        rows: 19,
        handicap,
        seats: ByColor { black: Seat::Person, white: Seat::Computer { level } },
        matches_level: false,
        ..Setup::default()
    };
    let fairer = |setup: Setup| table.0.setup_hints(&setup).unwrap().fairer_terms;
    let most = FairTerms { handicap: 9, color: Color::Black };
    assert_eq!(fairer(against(Level::Max, 0)), Some(most));
    assert_eq!(fairer(against(Level::Max, 9)), None);
    assert_eq!(fairer(against(Level::FirstDay, 0)).unwrap().color, Color::White);
    assert_eq!(fairer(Setup { matches_level: true, ..against(Level::Max, 0) }), None);
}

#[test]
fn the_computer_says_where_it_plays_on_after_a_pass_and_takes_any_komi() {
    for komi in [7.5, Komi::LIMIT, -Komi::LIMIT] {
        let view = Table::new(Setup { komi: Some(komi), ..Setup::default() }).play("pass");
        assert!(
            view["last_move"]["point"].is_object() && view["playing"]["still_open"].is_string()
        );
    }
}

#[test]
fn the_rating_outlives_a_restart_and_a_damaged_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let run = |commands: Vec<Command>| {
        let app = common::App::start(folder.path(), InitialGame::LastGame);
        for command in commands {
            app.host.command(command).unwrap();
        }
        app.snapshot()
    };
    let new_game = || Command::NewGame { setup: Setup::default() };
    let before = run(vec![Command::DeclareExperience { experience: TWELVE_KYU }, new_game()]);
    let ended = run(vec![common::command("E5", &before), common::command("resign", &before)]);
    assert_eq!(ended["rating"]["state"], "counted");
    assert_eq!(
        run(vec![new_game()])["players"]["white"]["seat"]["level"],
        ended["rating"]["next_level"]
    );

    std::fs::write(folder.path().join("progress.jsonl"), "{\"format\":2}\n{\"id\":7}\n").unwrap();
    let view = run(vec![]);
    assert_eq!(view["notices"][0]["code"], "progress_damaged");
    assert_eq!(view["player"]["has_declared_experience"], false);
}

#[test]
fn after_five_games_a_result_moves_the_rank_by_one() {
    let mut table = seated(Experience::Ranked { rank: Rank::Kyu(12) });
    for game in 1..=8 {
        begin(&mut table, timed());
        let wins = game % 2 == 0;
        if wins {
            table.attempt("E5").unwrap();
        } else {
            table.play("E5");
        }
        table.0.set_time(Duration::from_secs(61 * game));
        let steps = table.view()["rating"]["rank_change"]["steps"].as_i64().unwrap();
        assert!(steps.is_positive() == wins && (game <= 5 || steps.abs() == 1), "{game}: {steps}");
    }
}
