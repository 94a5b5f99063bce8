//! Rooms that were stored by a release, and rooms that cannot be stored.

use dipan_lan::{Refusal, Room, Status};
use dipan_record::Record;
use dipan_rules::{Rules, TimeControl};
use serde_json::{Value, json};

use crate::common::{Side, meet, refused};

#[test]
fn a_room_that_a_release_stored_opens_and_is_played_on() {
    let first = include_bytes!(
        "../../../../../tests/releases/05453ab/data/games/2026-12-26_115421835_74b7.sgf"
    );
    let second = include_bytes!(
        "../../../../../tests/releases/c7b933f/data/games/2026-12-29_100015769_fa13.sgf"
    );
    for (save, rules) in [(&first[..], Rules::CHINESE), (&second[..], Rules::AGA)] {
        let record = dipan_record::read(save).unwrap().first;
        let mut stored: Value =
            serde_json::from_str(&record[Record::ROOT].text("DPN").unwrap()).unwrap();
        let mut start = |role| {
            stored["role"] = role;
            Side::start(Room::from_json(&stored.to_string()).unwrap())
        };
        let mut host = start(json!({"kind": "host", "bind": "127.0.0.1:0"}));
        let mut guest = start(json!({"kind": "guest", "address": host.address()}));
        assert_eq!(host.game().terms.rules, rules);
        assert!(guest.wait_for_moves(2).differing.is_none());
        guest.send_move("A1");
        host.wait_for_moves(3);
        assert_eq!(
            Room::from_json(&host.room.to_json_until_end_is_stored().unwrap()).as_ref(),
            Some(&host.room)
        );
    }
}

#[test]
fn a_host_that_cannot_store_a_move_does_not_tell_it_and_stops_the_clock() {
    let mut host = Side::host(Some(TimeControl::Absolute { main: 600 }));
    let mut guest = host.join(host.room.code());
    meet(&mut host, &mut guest);
    host.set_can_store(false);
    guest.send_move("C3");
    let stopped = host.wait_for_status(Status::Unsaved).room;
    guest.wait_for_status(Status::Lost);
    assert_eq!(guest.game().entries, []);
    for _ in 0..2 {
        let update = host.wait_for(|_| true);
        assert_eq!((update.status, &update.room), (Status::Unsaved, &stopped));
    }

    host.set_can_store(true);
    host.wait_for_moves(1);
    host.send_move("B2");
    guest.wait_for_moves(2);
}

#[test]
fn a_guest_that_cannot_store_the_end_does_not_say_that_it_has() {
    let mut host = Side::host(None);
    let mut guest = host.join(host.room.code());
    meet(&mut host, &mut guest);
    guest.set_can_store(false);
    host.link.act(host.game(), dipan_lan::Act::Resign);
    guest.wait_for_status(Status::Unsaved);
    assert!(!host.wait_for_status(Status::Lost).room.peer_has_stored_end());

    guest.set_can_store(true);
    host.wait_for(|update| update.room.peer_has_stored_end());
}

#[test]
fn a_seat_that_cannot_be_stored_stays_free() {
    let mut host = Side::host(None);
    host.set_can_store(false);
    assert_eq!(host.join(host.room.code()).wait_for_admission(), refused(Refusal::Unreachable));
    host.set_can_store(true);
    assert_eq!(host.wait_for_status(Status::Waiting).room.game().unwrap().names.black, "");
    assert_eq!(host.join(host.room.code()).wait_for_admission(), Status::Connected);
}
