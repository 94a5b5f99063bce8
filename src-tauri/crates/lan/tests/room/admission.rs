//! Who is let into a room, and what those who are not can learn.

use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use dipan_lan::{Refusal, Room, Status};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::common::{Side, meet, refused};
use crate::script::{ScriptedGuest, TOKEN, greet};

#[test]
fn wrong_codes_are_slowed_and_then_locked_out_but_one_blocks_nothing() {
    let host = Side::host(None);
    assert_eq!(host.join("x").wait_for_admission(), refused(Refusal::WrongCode));
    assert_eq!(host.join(host.room.code()).wait_for_admission(), Status::Connected);
    assert_eq!(host.join(host.room.code()).wait_for_admission(), refused(Refusal::SeatTaken));

    let (host, started) = (Side::host(None), Instant::now());
    let guesses: Vec<_> = (0..8).map(|_| host.join("x")).collect();
    guesses
        .into_iter()
        .for_each(|mut guest| assert_eq!(guest.wait_for_admission(), refused(Refusal::WrongCode)));
    assert!(started.elapsed() > Duration::from_secs(5), "guesses side by side are no quicker");
    assert_eq!(host.join(host.room.code()).wait_for_admission(), refused(Refusal::Locked));
}

#[test]
fn a_guess_counts_even_if_the_guest_never_answers_the_challenge() {
    let host = Side::host(None);
    let guess = |code| ScriptedGuest::exchange_keys(&host, code);
    let still_open: Vec<_> = (0..4).map(|_| guess("x")).collect();
    assert!(still_open.iter().all(|guest| !guest.is_confirmed));
    for _ in 0..3 {
        assert!(!guess("x").is_confirmed);
    }
    assert!(guess(host.room.code()).is_confirmed);
    assert_eq!(host.join(host.room.code()).wait_for_admission(), refused(Refusal::Locked));
}

#[test]
fn a_guest_that_goes_on_with_a_wrong_key_or_a_short_token_is_told_nothing() {
    let host = Side::host(None);
    let mut wrong = ScriptedGuest::exchange_keys(&host, "x");
    wrong.send(&json!({"type": "join", "name": "", "token": TOKEN}).to_string()).unwrap();
    // An encrypted heartbeat is 16 bytes long.
    assert!(std::iter::from_fn(|| wrong.socket.read().ok()).all(|frame| frame.len() == 16));
    assert_eq!(ScriptedGuest::exchange_keys(&host, host.room.code()).join("short"), None);
    assert_eq!(host.join(host.room.code()).wait_for_admission(), Status::Connected);
}

#[test]
fn a_malformed_share_ends_the_connection() {
    let host = Side::host(None);
    ScriptedGuest::connect(&host);
    let hosts_side = format!("Q{}", "g".repeat(43));
    let off_the_curve = format!("QQI{}", "A".repeat(41));
    for share in ["", "?", "QQ==", &hosts_side, &off_the_curve] {
        let hello = json!({"type": "hello", "version": 2, "token_share": share});
        assert_eq!(greet(&host, &hello).1, Value::Null, "{share}");
    }
    assert_eq!(ScriptedGuest::connect(&host).1["type"], "state");
}

#[test]
fn of_two_guests_with_the_code_the_first_to_join_has_the_seat() {
    let host = Side::host(None);
    let [mut late, mut first] =
        [(); 2].map(|()| ScriptedGuest::exchange_keys(&host, host.room.code()));
    assert_eq!(first.join(TOKEN).unwrap()["type"], "state");
    let refusal = json!({"type": "refused", "reason": "seat_taken"});
    assert_eq!(late.join("another token of a guest"), Some(refusal));
}

#[test]
fn a_seated_guest_returns_however_many_others_have_tried() {
    let mut host = Side::host(None);
    let mut guest = host.join(host.room.code());
    let before_the_answer = guest.room.clone();
    meet(&mut host, &mut guest);
    let seated = guest.room.clone();
    drop(guest);
    for _ in 0..10 {
        assert!(!ScriptedGuest::exchange_keys(&host, host.room.code()).is_confirmed);
    }
    for room in [seated, before_the_answer] {
        assert_eq!(Side::start(room).wait_for_admission(), Status::Connected);
    }
}

#[test]
fn a_seated_guest_stays_out_of_another_room_and_uses_none_of_its_guesses() {
    let mut host = Side::host(None);
    let mut guest = host.join(host.room.code());
    meet(&mut host, &mut guest);
    let other = Side::host(None);
    let moved = Room::new_as_guest(&other.address(), host.room.code(), "");
    let stray =
        || Side::start(guest.room.rejoined_at_new_address(&moved).unwrap()).wait_for_admission();
    for _ in 0..3 {
        assert_eq!(stray(), refused(Refusal::WrongCode));
    }
    assert_eq!(other.join(other.room.code()).wait_for_admission(), Status::Connected);
    assert_eq!(stray(), refused(Refusal::SeatTaken));
}

#[test]
fn web_pages_are_refused() {
    let host = Side::host(None);
    let mut request = "ws://room/".into_client_request().unwrap();
    request.headers_mut().insert("Origin", "http://page.invalid".parse().unwrap());
    let error =
        tungstenite::client(request, TcpStream::connect(host.address()).unwrap()).unwrap_err();
    assert!(error.to_string().contains("403"), "{error}");
}

#[test]
fn a_guest_of_another_version_is_told_who_must_update() {
    let host = Side::host(None);
    let refusal = |reason| json!({"type": "refused", "reason": reason});
    for log in [
        include_str!("../../../../../tests/releases/05453ab/room.jsonl"),
        include_str!("../../../../../tests/releases/c7b933f/room.jsonl"),
    ] {
        let released: Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
        assert_eq!(greet(&host, &released["guest"]).1, refusal("update_guest"));
    }
    let later = json!({"type": "hello", "version": 3, "later": []});
    assert_eq!(greet(&host, &later).1, refusal("update_host"));
}

/// Has a real guest join a host that gives this answer. Returns how the guest ends, and every
/// message that it sent.
fn join_a_host_that_answers(answer: &Value) -> (Status, Vec<Value>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let mut guest = Side::start(Room::new_as_guest(&address, "411033", "Guest"));
    let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
    let mut frames = vec![socket.read().unwrap()];
    socket.send(Message::text(answer.to_string())).unwrap();
    frames.extend(std::iter::from_fn(|| socket.read().ok()));
    let read = |frame: Message| serde_json::from_slice(&frame.into_data()).unwrap();
    (guest.wait_for_admission(), frames.into_iter().map(read).collect())
}

#[test]
fn an_older_host_gets_only_a_hello_that_holds_no_secret() {
    let (status, sent) =
        join_a_host_that_answers(&json!({"type": "refused", "reason": "update_host"}));
    assert_eq!(status, refused(Refusal::UpdateHost));
    let [hello] = &sent[..] else { panic!("{sent:?}") };
    let fields: Vec<_> = hello.as_object().unwrap().keys().collect();
    assert_eq!(fields.len(), 4, "{fields:?}");
    assert_eq!((&hello["type"], &hello["version"]), (&json!("hello"), &json!(2)));
    for share in ["code_share", "token_share"] {
        assert_eq!(hello[share].as_str().unwrap().len(), 44);
    }
}

#[test]
fn a_false_host_gets_one_guess_and_no_name() {
    let share = format!("Qg{}", "A".repeat(42));
    let proof = format!("{}==", "A".repeat(22));
    let challenge = json!({"type": "challenge", "secret": "code", "share": share, "proof": proof});
    let (status, sent) = join_a_host_that_answers(&challenge);
    assert_eq!((status, sent.len()), (refused(Refusal::WrongCode), 1));
}
