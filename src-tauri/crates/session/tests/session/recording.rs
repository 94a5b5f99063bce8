//! Taking down a game from a real board, and reading a commented one.

use dipan_rules::Rules;
use dipan_session::{Command, InitialGame, Session, SessionError, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, Table, two_people};

fn recording(setup: Setup) -> Table {
    let mut session = Session::new(crate::common::environment());
    session.apply(Command::Record { setup }).unwrap();
    Table(session)
}

fn go_to(table: &mut Table, number: usize) {
    let command = json!({"type": "browse", "to": {"kind": "move", "number": number}});
    table.0.apply(serde_json::from_value(command).unwrap()).unwrap();
}

#[test]
fn a_recording_has_no_opponent_no_thinking_and_no_count() {
    let mut table = recording(Setup::default());
    let view = table.play("E5 pass pass C3");
    assert!(table.0.job().is_none());
    assert_eq!(view["phase"], "playing");
    assert_eq!(
        view["allowed"],
        json!(["pass", "undo", "take_back", "remove_move", "finish_recording"])
    );
    assert_eq!(table.moves(), ";B[ee];W[];B[];W[cg])");
}

#[test]
fn a_move_that_is_taken_back_leaves_no_trace() {
    let mut table = recording(two_people(9));
    table.play("A9 B9 take_back C9 D9 take_back take_back E9 finish_recording");
    assert_eq!(table.moves(), ";B[aa];W[ea])");
    assert!(table.view()["recording"].is_null());
    assert_eq!(table.play("resume_recording take_back")["recording"]["moves"], 1);
}

#[test]
fn moves_are_put_in_moved_and_taken_out_far_back_and_the_rest_is_kept() {
    let mut table = recording(two_people(9));
    table.play("A9 C9 D9");
    go_to(&mut table, 1);
    assert_eq!(table.play("B9")["move_number"], 2);
    assert_eq!(table.moves(), ";B[aa];W[ba];B[ca];W[da])");
    table.edit(json!({"kind": "replace_move", "point": {"x": 8, "y": 8}})).unwrap();
    assert_eq!(table.moves(), ";B[aa];W[ii];B[ca];W[da])");
    table.play(">back remove_move");
    assert_eq!(table.moves(), ";B[ii];W[ca];B[da])");
    table.play("undo undo >end E9");
    assert_eq!(table.moves(), ";B[aa];W[ba];B[ca];W[da];B[ea])");
}

#[test]
fn half_of_a_forgotten_exchange_is_let_through_and_the_move_that_it_breaks_is_named() {
    let mut table = recording(two_people(9));
    table.play("E5 E4 B9 A9 A8 F4 A9");
    go_to(&mut table, 3);
    assert_eq!(table.play("J1")["recording"]["illegal_move"]["number"], 8);
    assert_eq!(table.play("J2")["recording"]["illegal_move"], Value::Null);
    assert_eq!(table.play(">end")["players"]["black"]["prisoners"], 1);
}

#[test]
fn handicap_stones_are_tapped_in_where_they_stood() {
    let mut table = recording(Setup { handicap: 2, free_placement: true, ..two_people(9) });
    table.play("A9 J9 take_back B9 C9");
    assert!(table.0.export().contains("AB[aa][ba]") && table.moves() == ";W[ca])");
}

#[test]
fn a_recording_goes_on_after_a_restart_under_its_rules() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let setup = Setup { rules: Rules::NEW_ZEALAND, ..two_people(9) };
    app.host.command(Command::Record { setup }).unwrap();
    app.send(json!({"type": "play", "point": {"x": 0, "y": 0}})).unwrap();
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    let view = app.send(json!({"type": "act", "action": "take_back"})).unwrap();
    assert_eq!(json!([view["rules"], view["komi"]]), json!(["new-zealand", 7.0]));
    assert_eq!(view["recording"], json!({"moves": 0, "illegal_move": null}));
}

#[test]
fn a_typed_date_or_result_is_stored_as_sgf_has_it_or_refused() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.paste("(;DT[one spring]RU[Pair go];B[aa])");
    let view = app.set_detail("result", "black by 2,5").unwrap();
    assert_eq!([&view["details"]["result"], &view["details"]["date"]], ["B+2.5", "one spring"]);
    assert_eq!(app.set_detail("date", "6.5.2024").unwrap()["details"]["date"], "2024-05-06");
    let refusal = |key, text: &str| app.set_detail(key, text).unwrap_err();
    assert_eq!(
        refusal("date", "6/5/2024"),
        SessionError::AmbiguousDate { text: "6/5/2024".into() }
    );
    assert_eq!(refusal("date", "today?"), SessionError::BadDate { text: "today?".into() });
    assert_eq!(refusal("result", "I won"), SessionError::BadResult { text: "I won".into() });
    assert!(app.game_text().contains("RU[Pair go]"));

    let details = app.view()["details"].take();
    let edit = json!({"kind": "details", "details": details, "rules": "ing", "komi": 8});
    assert_eq!(app.send(json!({"type": "edit", "edit": edit})).unwrap()["rules"], "ing");
    assert!(app.game_text().contains("RU[GOE]"));
}

#[test]
fn a_game_is_played_and_counted_under_the_chosen_rules_which_the_next_one_keeps() {
    let mut table = Table(Session::new(crate::common::environment()));
    let setup = Setup { rules: Rules::AGA, handicap: 3, ..two_people(9) };
    table.0.apply(Command::NewGame { setup }).unwrap();
    let view = table.play("E5 pass pass");
    assert_eq!(view["count"]["tallies"]["white"]["handicap"], 2);
    assert_eq!(view["map"]["sides"]["white"]["komi"], 2.5);
    assert_eq!(view["players"]["white"]["pass_stones"], 1);
    assert_eq!([&view["setup"]["rules"], &view["next_setup"]["rules"]], ["aga", "aga"]);
    assert!(table.0.export().contains("RU[AGA]"));
}

#[test]
fn a_reader_goes_from_comment_to_comment_and_from_a_variation_back_to_the_game() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.paste("(;SZ[9]GC[A final.];B[aa];W[bb]C[Odd.](;B[cc];W[dd]N[End])(;B[ee]N[Better];W[ff]))");
    let start = app.play(">start")["annotations"].take();
    assert_eq!(json!([start["game_comment"], start["comments"]]), json!(["A final.", 3]));
    let fork = app.play(">next_comment");
    assert_eq!([&fork["comment"], &fork["annotations"]["branches"][1]["name"]], ["Odd.", "Better"]);
    assert_eq!(app.play("E5 >forward >main_line")["node"], fork["node"]);
    let end = app.play(">next_comment")["annotations"].take();
    assert_eq!(json!([end["markup"]["name"], end["has_next_comment"]]), json!(["End", false]));
}

#[test]
fn all_that_an_author_draws_and_the_time_left_and_the_agreed_count_are_shown() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let at = |x, y| json!({"x": x, "y": y});
    let view = app.paste(
        "(;SZ[3]KM[0.5]TM[600]OT[5/30 Canadian]VW[aa:ba];B[bb]BL[590]DD[cc];W[aa]WL[20,5]OW[4]\
         XX[ab]AR[aa:cc]LN[ca:ac]SL[cb]BM[2]GB[1]V[9]TB[aa])",
    );
    assert_eq!(view["marks"], json!([{"point": at(0, 1), "mark": {"kind": "cross"}}]));
    let markup = json!({
        "name": "", "annotations": ["very_bad_move", "good_for_black"], "value": 9.0,
        "arrows": [[at(0, 0), at(2, 2)]], "lines": [[at(2, 0), at(0, 2)]], "selected": [at(2, 1)],
        "dimmed": [at(2, 2)], "visible": [at(0, 0), at(1, 0)],
        "territory": {"black": [at(0, 0)], "white": []},
    });
    assert_eq!(view["annotations"]["markup"], markup);
    assert_eq!(view["annotations"]["agreed"]["dead"], json!([at(0, 0)]));
    assert_eq!(view["annotations"]["agreed"]["outcome"]["margin"]["points"], 8.5);
    let left = json!({
        "black": {"millis": 590_000, "overtime": null}, "white": {"millis": 20_500, "overtime": 4},
    });
    assert_eq!((&view["clocks"]["left"], &view["clocks"]["running"]), (&left, &Value::Null));
    assert_eq!(app.play(">back")["clocks"]["left"]["white"]["millis"], 600_000);
}
