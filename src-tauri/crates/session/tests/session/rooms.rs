//! Two hosts in one room, on loopback.

use std::fs::{self};
use std::net::TcpListener;
use std::path::Path;

use dipan_lan::{Match, Room};
use dipan_record::Record;
use dipan_rules::{Color, Size};
use dipan_session::{Command, Export, InitialGame, List, PictureFormat, RoomCommand, SessionError};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::common::{App, two_people};

struct Pair {
    host: App,
    guest: App,
    join: RoomCommand,
    folders: [TempDir; 2],
}

/// From a save, since only that can keep a room to loopback and to a port of its own.
fn host_in(folder: &Path, port: u16) -> App {
    let terms = json!({
        "columns": 5, "rows": 5, "rules": "chinese", "komi": 7.5, "handicap": 0,
        "clock": {"kind": "absolute", "main": 600}, "undos": 1, "shows_map": false,
    });
    let terms = serde_json::from_value(terms).unwrap();
    let game = Match::new(terms, Color::Black, String::new());
    let room = Room::new_as_host(game.unwrap(), "Host", ([127, 0, 0, 1], port).into());
    let mut record = Record::new(Size::new(5, 5).unwrap());
    record[Record::ROOT].set_text("DPV", "1");
    dipan_store::save_format::set_room(&mut record, &room.to_json_until_end_is_stored().unwrap());
    fs::create_dir(folder.join("games")).unwrap();
    fs::write(folder.join("games/room.sgf"), record.to_sgf()).unwrap();
    App::start(folder, InitialGame::LastGame)
}

fn is_connected(view: &Value) -> bool {
    view["room"]["status"]["kind"] == "connected"
}

impl Pair {
    fn new() -> Pair {
        let folders = [(); 2].map(|()| tempdir().unwrap());
        let host = host_in(folders[0].path(), 0);
        let view = host.until(|view| view["room"]["invitation"]["addresses"][0].is_string());
        let invitation = &view["room"]["invitation"];
        let join = json!({"type": "join", "address": invitation["addresses"][0], "code": invitation["code"], "name": "Guest"});
        let guest = App::start(folders[1].path(), InitialGame::LastGame);
        let pair = Pair { host, guest, join: serde_json::from_value(join).unwrap(), folders };
        pair.join();
        pair
    }

    fn join(&self) {
        let request = dipan_session::Request::RoomCommand { command: self.join.clone() };
        self.guest.host.handle(request, &mut Vec::new()).unwrap();
        self.until(is_connected);
    }

    fn until(&self, is_reached: impl Fn(&Value) -> bool) -> [Value; 2] {
        [&self.host, &self.guest].map(|app| app.until(&is_reached))
    }

    /// Moves by turns.
    fn play(&self, words: &str) {
        for word in words.split(' ') {
            let number = self.host.view()["move_number"].as_u64().unwrap();
            [&self.host, &self.guest][number as usize % 2].play(word);
            self.until(|view| view["move_number"] == number + 1);
        }
    }
}

#[test]
fn a_problem_file_is_refused_in_a_live_room() {
    let pair = Pair::new();
    let file = pair.folders[0].path().join("problem.sgf");
    fs::write(&file, "(;SZ[5]AB[ee];W[bb]C[RIGHT])").unwrap();
    let refusal = pair.host.choose("open_problems", &file);
    assert_eq!(refusal.err(), Some(SessionError::RoomIsLive));
    assert_eq!(pair.host.view()["practice"], Value::Null);
}

#[test]
fn a_seat_outlasts_leaving_another_game_and_joining_again() {
    let pair = Pair::new();
    pair.play("A1");
    for away in [&pair.guest, &pair.host] {
        let other = if std::ptr::eq(away, &pair.host) { &pair.guest } else { &pair.host };
        assert_eq!(away.play("leave_room")["room"]["is_away"], true);
        other.until(|view| view["room"]["departure"] == "for_now");
        away.play("continue");
        assert!(pair.until(is_connected).iter().all(|view| view["room"]["departure"].is_null()));
    }
    pair.guest.host.command(Command::NewGame { setup: two_people(9) }).unwrap();
    pair.host.until(|view| view["room"]["departure"] == "for_now");
    pair.join();
    pair.play("B2 C3");
    assert_eq!(pair.guest.list(List::Games, "").len(), 1);
}

#[test]
fn giving_up_a_seat_is_told_and_leaves_a_game_for_this_device() {
    let pair = Pair::new();
    pair.play("A1");
    let left = pair.guest.play("give_up_seat");
    assert_eq!((&left["room"], &left["move_number"]), (&Value::Null, &json!(1)));
    pair.host.until(|view| view["room"]["departure"] == "for_good");
}

#[test]
fn each_side_still_knows_its_colour_when_the_game_is_over() {
    let pair = Pair::new();
    pair.play("A1");
    pair.guest.play("resign");
    let seats = pair
        .until(|view| view["phase"] == "finished")
        .map(|view| ["black", "white"].map(|color| view["players"][color]["seat"]["kind"].clone()));
    assert_eq!(json!(seats), json!([["person", "remote"], ["remote", "person"]]));
}

#[test]
fn refusals_and_a_disputed_count_are_announced_to_the_other_side() {
    let pair = Pair::new();
    let refuse = |action: &str, request: &str| {
        pair.host.play(action);
        pair.guest.until(|view| !view["room"]["request"].is_null());
        pair.guest.play("refuse");
        let news = json!({"kind": "refused", "request": request});
        pair.host.until(|view| view["room"]["news"] == news);
        assert!(
            pair.guest.until(|view| view["room"]["request"].is_null())["room"]["news"].is_null()
        );
    };
    pair.play("A1");
    refuse("undo", "undo");
    pair.play("pass pass");
    pair.guest.play("resume_play");
    let [host, guest] = pair.until(|view| view["phase"] == "playing");
    assert_eq!(
        (&host["room"]["news"]["kind"], &guest["room"]["news"]),
        (&json!("disputed"), &Value::Null)
    );
    pair.guest.play("resign");
    pair.until(|view| view["phase"] == "finished");
    refuse("rematch", "rematch");
}

#[test]
fn a_name_for_the_game_lasts_and_what_both_sides_share_is_refused_by_name() {
    let pair = Pair::new();
    pair.play("A1");
    pair.host.set_detail("event", "Club night").unwrap();
    let id = pair.host.list(List::Games, "")[0]["id"].take();
    pair.host.file(json!({"type": "rename", "id": id, "name": "Ours"})).unwrap();
    assert_eq!(pair.host.set_detail("result", "B+R"), Err(SessionError::RoomIsLive));
    pair.play("B2");
    let details = pair.host.view()["details"].take();
    assert_eq!((&details["name"], &details["event"]), (&json!("Ours"), &json!("Club night")));

    let diagram = |with_map| {
        let export = Export::Diagram { format: PictureFormat::Svg, with_map, first_numbered: None };
        pair.host.export(export).unwrap().content
    };
    assert!(diagram(true) == diagram(false), "this room shows no map");
}

#[test]
fn the_hosts_save_holds_the_time_of_a_turn_that_is_still_going_on() {
    let pair = Pair::new();
    let spent = || {
        let save = dipan_record::read_saved(&pair.host.games()[0]).unwrap().first;
        Room::from_json(&dipan_store::save_format::room(&save).unwrap())
            .unwrap()
            .game()
            .unwrap()
            .spent
    };
    pair.host.emitted(|_| spent() >= 4000);
}

#[test]
fn a_side_that_cannot_save_stops_the_game_until_it_can() {
    let pair = Pair::new();
    pair.play("A1");
    let status = |view: &Value| view["room"]["status"]["kind"].clone();
    for (failing, other, vertex) in
        [(&pair.guest, &pair.host, "B2"), (&pair.host, &pair.guest, "C3")]
    {
        let moves = failing.view()["move_number"].as_u64().unwrap();
        // No file can replace a folder.
        let save = failing.games().remove(0);
        fs::remove_file(&save).and_then(|()| fs::create_dir(&save)).unwrap();
        failing.play(vertex);
        let stopped = failing.until(|view| status(view) == "unsaved");
        assert_eq!(stopped["save_fault"]["code"], "cannot_write");
        assert_eq!(stopped["clocks"]["running"], Value::Null);
        other.until(|view| status(view) == "lost");
        assert!(pair.until(|_| true).iter().all(|view| view["can_play"] == false));
        let guests_moves = pair.guest.view()["move_number"].take();
        assert_eq!(guests_moves, 2, "the guest hears only of moves that the host has saved");

        fs::remove_dir(&save).unwrap();
        pair.until(|view| is_connected(view) && view["move_number"] == moves + 1);
        let saved = dipan_record::read_saved(&save).unwrap().first;
        assert_eq!(saved.move_count() as u64, moves + 1);
    }
    pair.play("D4");
}

#[test]
fn a_host_that_slept_without_its_socket_listens_again() {
    let pair = Pair::new();
    pair.play("A1");
    pair.host.host.pause_listening();
    pair.host.host.suspend();
    pair.guest.until(|view| view["room"]["status"]["kind"] == "lost");
    pair.host.host.wake();
    pair.until(is_connected);
    pair.play("B2 C3");
}

#[test]
fn a_busy_port_is_tried_again() {
    let (folder, squatter) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let host = host_in(folder.path(), squatter.local_addr().unwrap().port());
    host.until(|view| view["notices"][0]["problem"]["code"] == "cannot_listen");
    drop(squatter);
    let view = host.until(|view| view["room"]["invitation"]["addresses"][0].is_string());
    assert_eq!(view["notices"], json!([]));
}

#[test]
fn a_live_room_keeps_its_player_and_a_backup_has_its_game_without_the_seat() {
    let pair = Pair::new();
    pair.host.play("A1");
    pair.until(|view| view["move_number"] == 1);
    assert_eq!(
        pair.guest.player(json!({"type": "add", "name": "Bo"})),
        Err(SessionError::RoomIsLive)
    );
    assert_eq!(pair.guest.names(), json!([""]));
    let listed = pair.guest.filtered(json!({"opponent": "person"})).remove(0);
    assert_eq!(
        (&listed["own_color"], &listed["seats"]["black"]["kind"]),
        (&json!("white"), &json!("remote"))
    );

    let scratch = tempdir().unwrap();
    let file = scratch.path().join("backup");
    pair.guest
        .export(Export::Backup { player: None, with_removed: false })
        .unwrap()
        .write(&file)
        .unwrap();
    let elsewhere = App::start(&scratch.path().join("data"), InitialGame::LastGame);
    elsewhere.restore(&fs::read(&file).unwrap(), json!([])).unwrap();
    let view = elsewhere.view();
    assert_eq!((&view["move_number"], &view["room"]), (&json!(1), &Value::Null));
    assert!(!fs::read_to_string(&elsewhere.games()[0]).unwrap().contains("token"));

    pair.guest.play("leave_room");
    let again = json!(pair.guest.restore(&std::fs::read(&file).unwrap(), json!([])).unwrap());
    assert_eq!(
        (&again["players"][0]["new_games"], &pair.guest.view()["room"]["is_away"]),
        (&json!(0), &json!(true))
    );
}
