//! What a host and a guest do once they have met.

use std::net::TcpStream;

use dipan_lan::{Act, Request, Room, Status};
use dipan_rules::{Color, Rules, TimeControl};
use serde_json::{Value, json};

use crate::common::{Side, game, move_act, play};
use crate::script::ScriptedGuest;

#[test]
fn the_host_keeps_the_time_and_a_rematch_swaps_colours() {
    let mut host = Side::host(Some(TimeControl::Absolute { main: 1 }));
    let mut guest = host.join(host.room.code());
    let ended =
        guest.wait_for(|update| update.room.peer_has_stored_end()).room.game().unwrap().clone();
    assert_eq!(
        (ended.outcome().unwrap().to_string(), ended.names.black.as_str()),
        ("W+T".into(), "<b>Guest")
    );
    [&guest, &host]
        .iter()
        .for_each(|side| side.link.act(&ended, Act::Ask { request: Request::Rematch }));
    let room = host.wait_for(|update| update.room.game().unwrap().round == 1).room;
    assert_eq!((room.color(), room.peer_has_stored_end()), (Some(Color::Black), false));
}

#[test]
fn a_bad_message_ends_its_connection_and_leaves_the_game_whole() {
    let host = Side::host(None);
    let act = |serial, act| json!({"type": "act", "serial": serial, "act": act}).to_string();
    let (first, answered) = (move_act(&game(None), "C3"), play(game(None), "C3"));
    let (mut guest, _) = ScriptedGuest::connect(&host);
    guest.send(&act(0, json!(first))).unwrap();
    assert_eq!(guest.receive().unwrap()["serial"], 1);
    let out_of_turn =
        (ScriptedGuest::connect(&host).1, vec![act(1, json!(move_act(&answered, "A1")))]);
    let check = |(whole, messages): (Value, Vec<String>)| {
        let (mut guest, _) = ScriptedGuest::connect(&host);
        // The host may hang up before all has been sent.
        _ = messages.into_iter().try_for_each(|message| guest.send(&message));
        assert!(std::iter::from_fn(|| guest.receive()).all(|answer| answer == whole));
        assert_eq!(ScriptedGuest::connect(&host).1, whole);
    };
    check(out_of_turn);

    let (mut guest, _) = ScriptedGuest::connect(&host);
    host.link.act(&answered, move_act(&answered, "A1"));
    assert_eq!(guest.receive().unwrap()["serial"], 2);
    let sync = json!({"type": "sync"}).to_string();
    for messages in [
        vec![format!("{sync}{}", " ".repeat(1 << 20))],
        vec!["{".to_owned()],
        vec![act(
            2,
            json!({"kind": "move", "point": {"x": 99, "y": 0}, "number": 3, "captures": 0, "hash": ""}),
        )],
        vec![act(2, json!(first))],
        vec![act(2, json!({"kind": "flag"}))],
        vec![act(2, json!({"kind": "answer", "request": "undo", "agrees": true}))],
        vec![sync; 1000],
    ] {
        check((ScriptedGuest::connect(&host).1, messages));
    }
}

#[test]
fn a_move_with_another_hash_gets_the_hosts_record() {
    let host = Side::host(None);
    let (mut guest, state) = ScriptedGuest::connect(&host);
    let mut act = json!(move_act(&game(None), "C3"));
    act["hash"] = json!("0");
    guest.send(&json!({"type": "act", "serial": 0, "act": act}).to_string()).unwrap();
    assert_eq!(guest.receive(), Some(state));
}

#[test]
fn a_guest_whose_copy_differs_takes_the_hosts_and_keeps_its_own() {
    let mut host = Side::host(None);
    let mut guest = host.join(host.room.code());
    let start =
        guest.wait_for(|update| update.status == Status::Connected).room.game().unwrap().clone();
    guest.link.act(&start, move_act(&start, "A1"));
    let stored = guest.wait_for(|update| update.room.game().unwrap().serial == 1).room;
    drop(guest);
    host.wait_for(|update| update.status == Status::Lost);

    let altered = stored.to_json_until_end_is_stored().unwrap().replace(r#""x":0"#, r#""x":1"#);
    let update = Side::start(Room::from_json(&altered).unwrap())
        .wait_for(|update| update.status == Status::Connected);
    assert_eq!(update.room, stored);
    assert_eq!(update.differing.unwrap().entries, play(start, "B1").entries);
}

#[test]
fn nothing_listens_once_the_room_is_closed() {
    let host = Side::host(None);
    let address = host.address();
    assert!(TcpStream::connect(&address).is_ok());
    drop(host);
    assert!(TcpStream::connect(&address).is_err());
}

#[test]
fn the_terms_name_the_rules_once() {
    let mut game = game(None);
    game.terms.rules = Rules::NEW_ZEALAND;
    let host =
        || Side::start(Room::new_as_host(game.clone(), "Host", "127.0.0.1:0".parse().unwrap()));
    let state = ScriptedGuest::connect(&host()).1;
    let terms = json!({
        "columns": 5, "rows": 5, "rules": "new-zealand", "komi": 7.0, "handicap": 0, "clock": null,
        "undos": 1, "shows_map": true,
    });
    assert_eq!((&state["game"]["terms"], state["game"].get("rulebook")), (&terms, None));

    let host = host();
    let mut guest = host.join(host.room.code());
    assert_eq!(guest.wait_for_admission(), Status::Connected);
    assert_eq!(guest.game().position().unwrap().rules(), Rules::NEW_ZEALAND);
}
