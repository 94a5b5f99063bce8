//! Tests a real host on loopback, with real guests and scripted ones.

use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use dipan_lan::{
    Act, Link, Match, Objection, Refusal, Request, Room, Stage, Status, Terms, Update,
};
use dipan_rules::{Color, Move, Rules, TimeControl};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const TOKEN: &str = "0123456789abcdef";

struct Side {
    link: Link,
    updates: Receiver<Update>,
    room: Room,
    runtime: Runtime,
}

impl Side {
    fn start(room: Room) -> Side {
        let (runtime, (sender, updates)) = (Runtime::new().unwrap(), mpsc::channel());
        let link =
            Link::start(room, runtime.handle(), move |update| _ = sender.send(update)).unwrap();
        Side { link, room: updates.recv().unwrap().room, updates, runtime }
    }

    /// Starts a host that plays White.
    fn host(clock: Option<TimeControl>) -> Side {
        Side::start(Room::hosted(game(clock), "Host", "127.0.0.1:0".parse().unwrap()))
    }

    fn address(&self) -> String {
        self.room.bind().unwrap().to_string()
    }

    fn join(&self, code: &str) -> Side {
        Side::start(Room::joined(&self.address(), code, " <b>\u{7}Guest "))
    }

    fn wait_for(&mut self, is_reached: impl Fn(&Update) -> bool) -> Update {
        let mut updates =
            std::iter::repeat_with(|| self.updates.recv_timeout(Duration::from_secs(30)).unwrap());
        let update = updates.find(is_reached).unwrap();
        self.room = update.room.clone();
        update
    }

    fn wait_for_admission(&mut self) -> Status {
        self.wait_for(|update| update.status != Status::Waiting).status
    }

    fn send_hello(&self, hello: Value) -> (WebSocket<TcpStream>, Value) {
        let stream = TcpStream::connect(self.address()).unwrap();
        // The timeout is set first, since macOS refuses to set it once the host has disconnected.
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let (mut socket, _) = tungstenite::client("ws://room/", stream).unwrap();
        socket.send(Message::text(hello.to_string())).unwrap();
        let answer = next(&mut socket).unwrap();
        (socket, answer)
    }

    fn connect_as_guest(&self) -> (WebSocket<TcpStream>, Value) {
        self.send_hello(
            json!({"type": "hello", "version": 1, "code": self.room.code(), "token": TOKEN}),
        )
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        self.runtime.block_on(self.link.close());
    }
}

/// The next message, or `None` once the host has closed the connection.
fn next(socket: &mut WebSocket<TcpStream>) -> Option<Value> {
    let started = Instant::now();
    loop {
        if let Message::Text(text) = socket.read().ok()? {
            return serde_json::from_str(&text).ok();
        }
        assert!(
            started.elapsed() < Duration::from_secs(30),
            "the host neither answers nor hangs up"
        );
    }
}

fn game(clock: Option<TimeControl>) -> Match {
    let terms = Terms {
        size: dipan_rules::Size::square(5).unwrap(),
        rules: Rules { komi: Rules::CHINESE.usual_komi(true), ..Rules::CHINESE },
        clock,
        undos: 1,
        shows_map: true,
    };
    Match::new(terms, Color::White, "2026-01-01".into()).unwrap()
}

fn move_act(game: &Match, vertex: &str) -> Act {
    game.move_act(game.position().unwrap().size().parse_move(vertex).unwrap()).unwrap()
}

fn play(mut game: Match, vertices: &str) -> Match {
    for vertex in vertices.split(' ') {
        game = game.after(game.position().unwrap().to_move(), &move_act(&game, vertex), 0).unwrap();
    }
    game
}

#[test]
fn undo_pause_and_an_early_end_need_consent() {
    let game = play(game(None), "A1 B2");
    let answered = |request, by, agrees| {
        game.after(Color::Black, &Act::Ask { request }, 0).unwrap().after(
            by,
            &Act::Answer { request, agrees },
            0,
        )
    };
    for request in [Request::Undo, Request::Pause, Request::Count] {
        assert_eq!(answered(request, Color::Black, true), Err(Objection::NotNow));
        let refused = answered(request, Color::White, false).unwrap();
        assert_eq!(
            (&refused.entries, &refused.stage, refused.request),
            (&game.entries, &Stage::Playing, None)
        );
    }
    assert_eq!(answered(Request::Pause, Color::White, true).unwrap().stage, Stage::Paused);
    let undone = answered(Request::Undo, Color::White, true).unwrap();
    assert_eq!(undone.entries, []);
    assert_eq!(
        play(undone, "C3").after(Color::Black, &Act::Ask { request: Request::Undo }, 0),
        Err(Objection::NotNow)
    );
}

#[test]
fn a_count_needs_both_on_the_same_marks_and_a_second_dispute_leaves_all_alive() {
    let counting = play(game(None), "C3 A1 pass pass");
    let dead = vec![counting.position().unwrap().size().parse_vertex("A1").unwrap()];
    let marked = counting.after(Color::White, &Act::Mark { dead: dead.clone() }, 0).unwrap();
    let accepted = marked.after(Color::Black, &Act::Accept { dead: dead.clone() }, 0).unwrap();
    assert_eq!(
        accepted.after(Color::White, &Act::Accept { dead: vec![] }, 0),
        Err(Objection::NotNow)
    );
    let result =
        |game: Result<Match, _>| game.unwrap().outcome().map(|outcome| outcome.to_string());
    assert_eq!(result(accepted.after(Color::White, &Act::Accept { dead }, 0)).unwrap(), "B+24.5");

    let resumed = accepted.after(Color::White, &Act::Dispute, 0).unwrap();
    assert_eq!(
        result(play(resumed.clone(), "pass pass").after(Color::Black, &Act::Dispute, 0)).unwrap(),
        "W+0.5"
    );
    assert_eq!(result(play(resumed, "B2 pass pass").after(Color::Black, &Act::Dispute, 0)), None);
}

#[test]
fn a_move_at_the_instant_of_expiry_is_too_late() {
    let game = game(Some(TimeControl::ByoYomi { main: 1, period: 2, periods: 1 }));
    let first = game.move_act(Move::Pass).unwrap();
    assert!(
        game.after(Color::Black, &first, 2999).is_ok()
            && game.after(Color::White, &Act::Flag, 2999).is_err()
    );
    assert!(
        game.after(Color::Black, &first, 3000).is_err()
            && game.after(Color::White, &Act::Flag, 3000).is_ok()
    );
}

#[test]
fn the_host_keeps_the_time_and_a_rematch_swaps_colours() {
    let mut host = Side::host(Some(TimeControl::Absolute { main: 1 }));
    let mut guest = host.join(host.room.code());
    let ended = guest.wait_for(|update| update.room.is_settled()).room.game().unwrap().clone();
    assert_eq!(
        (ended.outcome().unwrap().to_string(), ended.names.black.as_str()),
        ("W+T".into(), "<b>Guest")
    );
    [&guest, &host]
        .iter()
        .for_each(|side| side.link.act(&ended, Act::Ask { request: Request::Rematch }));
    let room = host.wait_for(|update| update.room.game().unwrap().round == 1).room;
    assert_eq!((room.color(), room.is_settled()), (Some(Color::Black), false));
}

#[test]
fn wrong_codes_are_slowed_and_then_locked_out_but_one_blocks_nothing() {
    let refused = |reason| Status::Refused { reason };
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
fn web_pages_are_refused_and_another_version_is_told_who_must_update() {
    let host = Side::host(None);
    let mut request = "ws://room/".into_client_request().unwrap();
    request.headers_mut().insert("Origin", "http://page.invalid".parse().unwrap());
    let error =
        tungstenite::client(request, TcpStream::connect(host.address()).unwrap()).unwrap_err();
    assert!(error.to_string().contains("403"), "{error}");
    for (version, reason) in [(0, "update_guest"), (2, "update_host")] {
        assert_eq!(
            host.send_hello(json!({"type": "hello", "version": version, "later": []})).1["reason"],
            reason
        );
    }
}

#[test]
fn a_bad_message_ends_its_connection_and_leaves_the_game_whole() {
    let host = Side::host(None);
    let act = |serial, act| json!({"type": "act", "serial": serial, "act": act}).to_string();
    let (first, answered) = (move_act(&game(None), "C3"), play(game(None), "C3"));
    let (mut socket, _) = host.connect_as_guest();
    socket.send(Message::text(act(0, json!(first)))).unwrap();
    assert_eq!(next(&mut socket).unwrap()["serial"], 1);
    let out_of_turn = (host.connect_as_guest().1, vec![act(1, json!(move_act(&answered, "A1")))]);
    let check = |(whole, messages): (Value, Vec<String>)| {
        let (mut socket, _) = host.connect_as_guest();
        // The host may hang up before all has been sent.
        _ = messages.into_iter().try_for_each(|message| socket.send(Message::text(message)).ok());
        assert!(std::iter::from_fn(|| next(&mut socket)).all(|answer| answer == whole));
        assert_eq!(host.connect_as_guest().1, whole);
    };
    check(out_of_turn);

    let (mut socket, _) = host.connect_as_guest();
    host.link.act(&answered, move_act(&answered, "A1"));
    assert_eq!(next(&mut socket).unwrap()["serial"], 2);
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
        check((host.connect_as_guest().1, messages));
    }
}

#[test]
fn a_move_with_another_hash_gets_the_hosts_record() {
    let host = Side::host(None);
    let (mut socket, state) = host.connect_as_guest();
    let mut act = json!(move_act(&game(None), "C3"));
    act["hash"] = json!("0");
    socket
        .send(Message::text(json!({"type": "act", "serial": 0, "act": act}).to_string()))
        .unwrap();
    assert_eq!(next(&mut socket), Some(state));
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

    let altered = stored.to_json().unwrap().replace(r#""x":0"#, r#""x":1"#);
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
fn a_guest_is_told_the_rules_and_one_that_cannot_follow_them_is_told_to_update() {
    let host = |rules| {
        let mut game = game(None);
        game.terms.rules = rules;
        let bind = "127.0.0.1:0".parse().unwrap();
        Side::start(Room::hosted(game, "Host", bind))
    };
    assert_eq!(host(Rules::KOREAN).connect_as_guest().1["type"], "state");

    let host = host(Rules::NEW_ZEALAND);
    assert_eq!(host.connect_as_guest().1, json!({"type": "refused", "reason": "update_guest"}));
    let mut guest = host.join(host.room.code());
    assert_eq!(guest.wait_for_admission(), Status::Connected);
    assert_eq!(guest.room.game().unwrap().position().unwrap().rules(), Rules::NEW_ZEALAND);
}
