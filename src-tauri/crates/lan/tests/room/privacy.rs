//! What someone between the two sides can read, and what they can change.

use dipan_lan::{Room, Status};
use serde_json::json;

use crate::common::{Side, game, meet, move_act, play};
use crate::relay::{Damage, Relay, Sender};

const CHANGE_A_BYTE: Damage = |mut frame| {
    let middle = frame.len() / 2;
    frame[middle] ^= 1;
    frame
};

fn relayed_room() -> (Side, Side, Relay) {
    let mut host = Side::host(None);
    let relay = Relay::to(host.address());
    let mut guest = Side::start(Room::new_as_guest(&relay.address, host.room.code(), "Visitor"));
    meet(&mut host, &mut guest);
    (host, guest, relay)
}

/// Has the side to move play, and waits until both are connected and have the move.
fn play_move(host: &mut Side, guest: &mut Side, vertex: &str) {
    let count = host.game().entries.len();
    [&*guest, &*host][count % 2].send_move(vertex);
    host.wait_for_moves(count + 1);
    guest.wait_for_moves(count + 1);
}

#[test]
fn a_capture_holds_no_name_code_token_or_move() {
    let (mut host, mut guest, relay) = relayed_room();
    let mut secrets = vec![host.room.code().to_owned()];
    secrets.push(json!(host.room)["token"].as_str().unwrap().to_owned());
    secrets.extend(["Hostess", "Visitor", "point", "\"move\"", "terms"].map(String::from));
    let greetings_and_state = relay.payloads().len();
    for vertex in ["C3", "pass", "B2", "D4"] {
        secrets.push(json!(move_act(host.game(), vertex))["hash"].as_str().unwrap().to_owned());
        play_move(&mut host, &mut guest, vertex);
    }
    let mut lengths: Vec<_> =
        relay.payloads()[greetings_and_state..].iter().map(Vec::len).collect();
    lengths.retain(|&length| length > 16);
    assert_eq!(lengths, [272; 6], "all moves and passes are equally long");

    let seat = guest.room.clone();
    drop(guest);
    let returned = Side::start(seat).wait_for_moves(4);
    assert_eq!(returned.room.game().unwrap().names.white, "Hostess");
    assert_eq!(host.game().names.black, "Visitor");

    for greeting in [r#""type":"hello""#, r#""secret":"code""#, r#""secret":"token""#] {
        assert!(relay.has_seen(greeting), "the capture lacks {greeting}");
    }
    for secret in secrets {
        assert!(!relay.has_seen(&secret), "the capture holds {secret}");
    }
}

/// Damages one side's message about the second or third move.
fn assert_play_outlasts(sender: Sender, damage: Damage) {
    let (mut host, mut guest, relay) = relayed_room();
    play_move(&mut host, &mut guest, "C3");
    if sender == Sender::Guest {
        play_move(&mut host, &mut guest, "B2");
    }
    let count = host.game().entries.len();
    let moves = ["C3", "B2", "D4", "A1", "E5"];
    relay.damage_next(sender, damage);
    [&guest, &host][count % 2].send_move(moves[count]);
    for side in [&mut host, &mut guest] {
        side.wait_for_status(Status::Lost);
        let intended = play(game(None), &moves[..=count].join(" ")).entries;
        assert!(side.game().entries.len() >= count && intended.starts_with(&side.game().entries));
        assert!(side.wait_for_moves(count + 1).differing.is_none());
    }
    for vertex in &moves[count + 1..] {
        play_move(&mut host, &mut guest, vertex);
    }
    let intended = play(game(None), &moves.join(" ")).entries;
    assert_eq!((&host.game().entries, &guest.game().entries), (&intended, &intended));
}

#[test]
fn a_changed_byte_ends_the_connection_and_play_goes_on_after_reconnecting() {
    assert_play_outlasts(Sender::Guest, CHANGE_A_BYTE);
    assert_play_outlasts(Sender::Host, CHANGE_A_BYTE);
}

#[test]
fn a_repeated_message_ends_the_connection() {
    assert_play_outlasts(Sender::Guest, |frame| frame.repeat(2));
    assert_play_outlasts(Sender::Host, |frame| frame.repeat(2));
}

#[test]
fn a_message_that_is_held_back_ends_the_connection() {
    assert_play_outlasts(Sender::Guest, |_| Vec::new());
    assert_play_outlasts(Sender::Host, |_| Vec::new());
}

#[test]
fn a_damaged_greeting_does_not_cost_a_guest_its_seat() {
    let (_host, guest, relay) = relayed_room();
    let seat = guest.room.clone();
    drop(guest);
    relay.damage_next(Sender::Host, |mut frame| {
        let proof = frame.len() - 10;
        frame[proof] = if frame[proof] == b'A' { b'B' } else { b'A' };
        frame
    });
    assert_eq!(Side::start(seat).wait_for_admission(), Status::Connected);
}
