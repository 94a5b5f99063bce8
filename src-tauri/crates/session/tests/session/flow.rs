use dipan_engine::{Cancel, Level};
use dipan_rules::{ByColor, IllegalMove, Rules};
use dipan_session::{Command, Opponents, Seat, Session, SessionError, Setup};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::common::{Table, WALLS, essence, two_people};

const EASY: Seat = Seat::Computer { level: Level::ClassicEasy };

#[test]
fn two_passes_start_a_count_whose_marks_can_be_corrected() {
    let mut table = Table::new(two_people(5));
    let view = table.play(&format!("{WALLS} pass pass"));
    assert_eq!(view["phase"], "counting");
    assert_eq!(view["count"]["dead"], json!([{"x": 0, "y": 2}]));
    assert_eq!(view["map"]["estimate"]["black_lead"], 15.0 - 10.0 - 7.5);
    assert_eq!(
        view["map"]["owners"],
        json!(["black", "black", "black", "white", "white"].repeat(5))
    );

    assert_eq!(table.play("xA3")["count"]["dead"], json!([]));
    assert_eq!(table.play("xA3 accept_count")["phase"], "finished");
    assert!(table.0.export().contains("RE[W+2.5]"));
}

#[test]
fn resuming_clears_marks_and_passes() {
    let mut table = Table::new(two_people(5));
    let view = table.play(&format!("{WALLS} pass pass resume_play"));
    assert_eq!((&view["phase"], &view["count"]), (&json!("playing"), &json!(null)));
    assert_eq!(table.play("pass")["phase"], "playing");
    assert_eq!(table.play("pass")["phase"], "counting");
}

#[test]
fn undo_and_redo_restore_every_view_of_a_game() {
    let mut table = Table::new(Setup { rules: Rules::JAPANESE, ..two_people(5) });
    table.think();
    let mut views = vec![essence(table.view())];
    let game = "B5 C5 A4 D4 B3 C3 E1 B4 C4 pass pass resume_play B4 pass pass accept_count";
    views.extend(game.split(' ').map(|word| essence(table.play(word))));
    for expected in views.iter().rev().skip(1) {
        assert_eq!(&essence(table.play("undo")), expected);
    }
    for (step, expected) in views.iter().enumerate().skip(1) {
        assert_eq!(&essence(table.play("redo")), expected);
        if step == 9 {
            assert_eq!(table.attempt("B4"), Err(IllegalMove::Ko.into()));
        }
    }
}

#[test]
fn the_line_last_played_is_the_game_and_decides_the_result() {
    let mut table = Table::new(two_people(9));
    table.play("A9 B9 resign");
    assert!(table.0.export().contains("RE[W+R]"));
    table.play("undo undo C9");
    let sgf = table.0.export().replace('\n', "");
    assert!(sgf.contains(";B[aa];W[ca])") && !sgf.contains("RE["), "{sgf}");
}

#[test]
fn against_the_computer_undo_goes_back_to_the_persons_turn() {
    let mut table = Table::new(Setup::default());
    let after_reply = essence(table.play("E5"));
    assert_eq!(after_reply["move_number"], 2);
    assert_eq!(table.play("undo")["move_number"], 0);
    assert_eq!(essence(table.play("redo")), after_reply);

    let seats = ByColor { black: EASY, white: Seat::Person };
    let mut table = Table::new(Setup { seats, ..Setup::default() });
    table.think();
    assert_eq!(table.attempt("undo"), Err(SessionError::NotAllowedNow));
}

#[test]
fn a_late_answer_is_never_played() {
    for interruption in ["undo", "pause", "resign"] {
        let mut table = Table::new(Setup::default());
        table.attempt("E5").unwrap();
        assert_eq!(table.attempt("A1"), Err(SessionError::NotAllowedNow));
        // The map's jobs come first, and the move is the last.
        let answer = loop {
            let answer = table
                .0
                .job()
                .unwrap()
                .run(&Opponents::new(&crate::common::environment()), &Cancel::default())
                .unwrap();
            if table.view()["map"]["graph"].as_array().unwrap().iter().all(|lead| !lead.is_null()) {
                break answer;
            }
            table.0.receive(answer);
        };
        table.attempt(interruption).unwrap();
        let before = table.view();
        table.0.receive(answer);
        assert_eq!(table.view(), before);
        table.think();
        assert_eq!(table.view()["stones"], before["stones"]);
    }
}

#[test]
fn the_computer_can_take_a_seat_at_any_move_but_not_both() {
    let mut table = Table::new(two_people(9));
    table.play("E5");
    let seats = |black| Command::SetSeats { seats: ByColor { black, white: EASY } };
    assert_eq!(table.0.apply(seats(EASY)), Err(SessionError::NoPersonSeated));
    table.0.apply(seats(Seat::Person)).unwrap();
    table.think();
    assert_eq!(table.view()["move_number"], 2);
}

#[test]
fn white_starts_after_a_handicap_placed_freely() {
    let mut table = Table::new(Setup { handicap: 3, free_placement: true, ..two_people(9) });
    assert_eq!(table.attempt("pass"), Err(SessionError::NotAllowedNow));
    assert_eq!(table.play("A1 B2 undo undo redo")["stones_to_place"], 2);
    let view = table.play("C3 D4");
    assert_eq!((&view["to_move"], &view["move_number"]), (&json!("white"), &json!(0)));
    assert!(
        table.0.export().contains("KM[0.5]HA[3]") && table.0.export().contains("AB[ai][cg][df]")
    );
}

#[test]
fn impossible_games_are_refused_by_name() {
    let refusal = |setup| {
        Session::new(crate::common::environment()).apply(Command::NewGame { setup }).unwrap_err()
    };
    assert_eq!(refusal(two_people(26)), SessionError::BadSize);
    assert_eq!(
        refusal(Setup { handicap: 5, ..two_people(7) }),
        SessionError::BadHandicap { most: 4 }
    );
    assert_eq!(
        refusal(Setup { komi: Some(1e9), ..two_people(7) }),
        SessionError::BadKomi { limit: 625.0 }
    );
}

#[test]
fn a_count_in_mid_game_gives_no_result_while_borders_are_open() {
    let mut table = Table::new(two_people(9));
    let before = table.play("C3 G7");
    let view = table.play("show_count");
    assert_eq!((&view["count"]["outcome"], &view["phase"]), (&json!(null), &json!("playing")));
    assert_eq!(view["count"]["tallies"]["black"]["territory"], 0);
    assert_eq!(view["map"]["estimate"], before["map"]["estimate"]);
    assert_eq!(table.play("hide_count")["count"], json!(null));
}

#[test]
fn the_computer_agrees_to_count_only_when_the_winner_is_certain() {
    let mut table = Table::new(Setup::default());
    let view = table.play("E5 ask_to_count");
    assert_eq!(
        (&view["playing"]["count_request"], &view["phase"]),
        (&json!("refused"), &json!("playing"))
    );
    assert!(view["count"]["open"].as_array().unwrap().len() > 70);

    let mut table = Table::new(two_people(5));
    table.play(WALLS);
    table.0.apply(Command::SetSeats { seats: Setup::default().seats }).unwrap();
    assert_eq!(table.play("ask_to_count")["phase"], "counting");
}

#[test]
fn between_people_the_other_player_decides() {
    let mut table = Table::new(two_people(9));
    assert_eq!(table.play("E5 ask_to_count refuse_to_count")["phase"], "playing");
    assert_eq!(table.play("ask_to_count agree_to_count")["phase"], "counting");
}

#[test]
fn a_long_cycle_offers_no_result_under_japanese_rules() {
    let mut table = Table::new(Setup { rules: Rules::JAPANESE, ..two_people(2) });
    table.play("A1 B2 B1 A2 A1 B1");
    assert_eq!(table.attempt("declare_no_result"), Err(SessionError::NotAllowedNow));
    assert_eq!(table.play("A1 declare_no_result")["outcome"]["kind"], "no_result");
}

#[test]
fn an_unconditionally_alive_group_gets_no_liberty_warning() {
    let mut table = Table::new(two_people(3));
    let warned = |view: serde_json::Value| view["short_of_liberties"].as_array().unwrap().len();
    assert_eq!(warned(table.play("A1")), 1);
    assert_eq!(warned(table.play("pass B1 pass B2 pass A2 pass B3 pass C2 pass C3")), 0);
}

#[test]
fn the_demonstration_is_a_legal_game() {
    let mut session = Session::new(crate::common::environment());
    session.apply(Command::OpenDemo).unwrap();
    let read = dipan_record::read(session.export().as_bytes()).unwrap();
    assert_eq!((read.first.move_count(), read.warnings), (61, vec![]));
}

#[test]
fn whatever_is_allowed_works_and_whatever_is_refused_changes_nothing() {
    try_actions(150);
}

#[test]
#[ignore = "slow"]
fn slow_whatever_is_allowed_works_in_a_long_session() {
    try_actions(1500);
}

fn try_actions(count: usize) {
    let mut random = Pcg64Mcg::seed_from_u64(9);
    for setup in [two_people(3), Setup { seats: Setup::default().seats, ..two_people(3) }] {
        let mut table = Table::new(setup);
        for _ in 0..count {
            let before = table.view();
            if random.random() {
                let action = before["allowed"].as_array().unwrap().choose(&mut random).unwrap();
                assert_eq!(table.attempt(action.as_str().unwrap()), Ok(()), "{action}");
            } else {
                let word = ["A1", "B1", "C1", "A2", "B2", "C2", "B3", "xB2", "xA1"];
                if table.attempt(word.choose(&mut random).unwrap()).is_err() {
                    assert_eq!(table.view(), before);
                }
            }
            if random.random() {
                // An analysis would go on for 10,000 visits.
                let is_analysing = !table.view()["studying"]["analysis"].is_null();
                table.think_for(if is_analysing { 2 } else { usize::MAX });
            }
        }
    }
}
