//! Random commands, answers, failures, time and restarts through every mode, with the session's
//! promises checked after each step. The other side of a room is played here too.

use std::collections::BTreeSet;
use std::time::Duration;

use dipan_engine::Cancel;
use dipan_lan::{Act, Match, Room, Stage, Status, Update};
use dipan_record::Record;
use dipan_rules::{Color, Move, Size};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::{Input, Session, UncheckedCommand};
use crate::command::{Action, Command};
use crate::effect::Effect;
use crate::environment::Environment;
use crate::error::SessionError;
use crate::game::Game;
use crate::jobs::Answer;
use crate::opponents::Opponents;

const SIDE: usize = 4;
const RECORDS: [&str; 3] = [
    "(;SZ[4]PB[One]PW[Two]RE[B+R];B[bb];W[cc](;B[cb];W[bc])(;B[bc]C[or so]))",
    "(;SZ[4]PB[One];B[bb];W[cc];B[cb])",
    "(;SZ[4]AB[aa]RE[W+1.5];W[cc];B[];W[])",
];

fn test_environment() -> Environment {
    Environment { seed: 1, networks: &dipan_testdata::FIXED_NETWORKS, ..Environment::real() }
}

struct Model {
    session: Session,
    random: Pcg64Mcg,
    opponents: Opponents,
    /// The last save, if the game on the board has one.
    saved: Option<Game>,
    /// Answers that are handed in late.
    held_back: Vec<Answer>,
    /// What this side has sent, and the link has not yet reported.
    in_flight: Vec<Act>,
    seen: BTreeSet<String>,
}

/// What a step may do to the played line, its players and its result.
#[derive(PartialEq)]
enum MayChange {
    None,
    Change,
}

impl Model {
    fn view(&self) -> Value {
        json!(self.session.view())
    }

    /// As another program would read them from an export.
    fn played(&self) -> Value {
        let record = dipan_record::read(self.session.export().as_bytes()).unwrap().first;
        let moves: Vec<_> = record.main_line().filter_map(|id| record[id].played()).collect();
        let names = Color::BOTH.map(|color| record.player(color));
        let stones = record.final_position().board().diagram_rows();
        json!([format!("{moves:?}"), stones, names, record.details().result])
    }

    fn handle(&mut self, input: Input) -> Result<(), SessionError> {
        for effect in self.session.handle(input)? {
            match effect {
                Effect::Save(game) => self.saved = Some(*game),
                Effect::Send(_, act) => self.in_flight.push(act),
                _ => {}
            }
        }
        Ok(())
    }

    fn send(&mut self, command: &Value) -> Result<(), SessionError> {
        let command: Command = serde_json::from_value(command.clone()).unwrap();
        let vetted =
            UncheckedCommand::new(command, || self.session.table().game().clone()).check()?;
        self.handle(Input::Command(vetted))
    }

    fn pick(&mut self, choices: &[Value]) -> Value {
        choices.choose(&mut self.random).unwrap().clone()
    }

    fn point(&mut self) -> Value {
        json!({"x": self.random.random_range(0..SIDE), "y": self.random.random_range(0..SIDE)})
    }

    fn seats(&mut self) -> Value {
        let (person, computer) =
            (json!({"kind": "person"}), json!({"kind": "computer", "level": "first-day"}));
        self.pick(&[
            json!({"black": person, "white": person}),
            json!({"black": person, "white": computer}),
            json!({"black": computer, "white": person}),
        ])
    }

    fn random_command(&mut self, view: &Value) -> Value {
        let (point, to, seats) = (self.point(), self.point(), self.seats());
        let mut details = view["details"].clone();
        details["result"] = self.pick(&[json!(""), json!("W+R"), details["result"].clone()]);
        let edit = self.pick(&[
            json!({"kind": "comment", "node": view["node"], "text": "]"}),
            json!({"kind": "mark", "point": point, "mark": {"kind": "circle"}}),
            json!({"kind": "stone", "point": point, "color": "white"}),
            json!({"kind": "correct", "from": point, "to": to}),
            json!({"kind": "details", "details": details, "rules": "chinese", "komi": 7.5}),
            json!({"kind": "replace_move", "point": point}),
            json!({"kind": "move", "point": point}),
            json!({"kind": "delete"}),
            json!({"kind": "promote"}),
        ]);
        let places = ["start", "back", "back", "forward", "end", "next_variation"];
        let place = self.pick(&places.map(|kind| json!({"kind": kind})));
        let clock = self.pick(&[Value::Null, json!({"kind": "absolute", "main": 20})]);
        let handicap = self.pick(&[json!(0), json!(0), json!(1)]);
        let setup = json!({
            "columns": SIDE, "rows": SIDE, "rules": "chinese", "komi": null, "handicap": handicap,
            "free_placement": false, "seats": seats, "matches_level": true, "clock": clock,
        });
        let any_action = self.pick(&Action::iter().map(|action| json!(action)).collect::<Vec<_>>());
        let allowed = view["allowed"].as_array().unwrap();
        match self.random.random_range(0..100) {
            0..35 if !allowed.is_empty() => json!({"type": "act", "action": self.pick(allowed)}),
            0..40 => json!({"type": "act", "action": any_action}),
            40..45 => json!({"type": "toggle_dead", "point": point}),
            45..54 => json!({"type": "browse", "to": place}),
            54..63 => json!({"type": "edit", "edit": edit}),
            63..64 => json!({"type": "set_seats", "seats": seats}),
            64..66 => json!({"type": "new_game", "setup": setup}),
            66..67 => json!({"type": "learn", "set": {"kind": "lesson", "index": 1}}),
            68..69 => json!({"type": "record", "setup": setup}),
            69..70 => json!({"type": "ask_about_group", "point": point}),
            70..71 => {
                json!({"type": "ask_why_not", "point": point, "is_instead": self.random.random_bool(0.5)})
            }
            71..72 => json!({"type": "choose_pupil", "color": "white"}),
            67..68 => json!({"type": "dismiss_notices"}),
            _ => json!({"type": "play", "point": point}),
        }
    }

    fn command(&mut self, view: &Value) -> MayChange {
        let command = self.random_command(view);
        let text = self.session.export();
        let outcome = self.send(&command);
        if command["type"] == "act" {
            let is_allowed = view["allowed"].as_array().unwrap().contains(&command["action"]);
            assert_eq!(outcome.is_ok(), is_allowed, "{command}: {outcome:?}");
        }
        if outcome.is_err() {
            assert_eq!((&self.view(), self.session.export()), (view, text), "{command}");
            return MayChange::None;
        }
        self.seen.extend(command["action"].as_str().map(str::to_owned));
        may_change(&command, view)
    }

    fn think(&mut self, view: &Value) -> MayChange {
        let tickets = self.session.tickets();
        let answer = match tickets.choose(&mut self.random) {
            Some(&ticket) if self.held_back.is_empty() || self.random.random_bool(0.9) => {
                let job = self.session.job_for(ticket);
                let job = if self.random.random_bool(0.02) { job.with_panic() } else { job };
                job.run(&self.opponents, &Cancel::default()).ok()
            }
            _ => self.held_back.pop(),
        };
        let Some(answer) = answer else { return MayChange::None };
        if self.random.random_bool(0.1) {
            self.held_back.push(answer);
            return MayChange::None;
        }
        let is_wanted = tickets.contains(&answer.ticket());
        self.handle(Input::Answer(Box::new(answer))).unwrap();
        assert!(is_wanted || self.view() == *view, "a late answer was taken");
        if view["playing"]["is_thinking"] == true && is_in_play(view) {
            MayChange::Change
        } else {
            MayChange::None
        }
    }

    fn pass_time(&mut self, view: &Value) -> MayChange {
        let now = self.session.now + Duration::from_secs(self.random.random_range(0..12));
        let has_slept = self.random.random_bool(0.2);
        self.handle(if has_slept { Input::TimeAfterSleep(now) } else { Input::Time(now) }).unwrap();
        self.handle(Input::Alarm).unwrap();
        let was_running = !view["clocks"]["running"].is_null() && !has_slept;
        if was_running { MayChange::Change } else { MayChange::None }
    }

    fn open_record(&mut self) -> MayChange {
        let text = RECORDS.choose(&mut self.random).unwrap();
        let game = Game::import(dipan_record::read(text.as_bytes()).unwrap().first);
        self.saved = Some(game.clone());
        self.handle(Input::Open(Box::new(game), Vec::new())).unwrap();
        MayChange::Change
    }

    fn open_room(&mut self) -> MayChange {
        let terms = json!({
            "columns": SIDE, "rows": SIDE, "rules": "chinese", "komi": 7.5, "handicap": 0,
            "clock": null, "undos": 2, "shows_map": true,
        });
        let terms = serde_json::from_value(terms).unwrap();
        let game = Match::new(terms, Color::Black, String::new());
        let room = Room::new_as_host(game.unwrap(), "Host", ([127, 0, 0, 1], 0).into());
        self.in_flight.clear();
        self.handle(Input::EnterRoom(Box::new(room))).unwrap();
        MayChange::Change
    }

    /// Reports this side's act or one of the other's, as a link would.
    fn hear_room(&mut self) -> MayChange {
        let Some((number, room)) = self.session.link() else { return MayChange::None };
        let (game, color) = room.game().cloned().zip(room.color()).unwrap();
        let mut room = json!(room);
        let point = serde_json::from_value(self.point()).unwrap();
        let answer = |agrees| game.request.map(|(_, request)| Act::Answer { request, agrees });
        let theirs = [
            game.move_act(Move::Place(point)).ok(),
            game.move_act(Move::Pass).ok(),
            answer(self.random.random()),
            game.dead().map(|dead| Act::Accept { dead: dead.to_vec() }),
            Some(Act::Ask { request: dipan_lan::Request::Undo }),
        ];
        let (by, act) = match (self.in_flight.pop(), &game.stage) {
            (Some(act), _) => (color, Some(act)),
            (None, Stage::Counting { dead: None, .. }) => (color, Some(Act::Mark { dead: vec![] })),
            (None, _) => (!color, theirs.choose(&mut self.random).unwrap().clone()),
        };
        room["game"] = json!(act.and_then(|act| game.after_act(by, &act, 0).ok()).unwrap_or(game));
        room["token"] = json!("0123456789abcdef");
        let status = if self.random.random_bool(0.9) { Status::Connected } else { Status::Lost };
        let update = Update::new(serde_json::from_value(room).unwrap(), status);
        self.handle(Input::LinkUpdate { number, update: Box::new(update), addresses: Vec::new() })
            .unwrap();
        MayChange::Change
    }

    /// Browsing alone is not saved, so the comparison is of where play stands.
    fn restart(&mut self) -> MayChange {
        let Some(saved) = self.saved.as_ref().map(Game::to_save_text) else {
            return MayChange::None;
        };
        let record: Record = dipan_record::read(saved.as_bytes()).unwrap().first;
        assert_eq!(record.size(), Size::new(SIDE, SIDE).unwrap());
        let (text, before) = (self.session.export(), self.place_of_play());
        // Leaving study marks the dead stones if their survey came meanwhile, which is a new save.
        if self.session.export() != text {
            assert!(self.session.table().is_counting());
            return self.restart();
        }
        let progress = Box::new(self.session.profile().progress().clone());
        self.session = Session::new(test_environment());
        self.handle(Input::Progress(progress)).unwrap();
        self.handle(Input::Open(Box::new(Game::load(record).unwrap()), Vec::new())).unwrap();
        self.held_back.clear();
        self.in_flight.clear();
        assert!(
            self.view()["clocks"]["running"].is_null()
                && self.view()["playing"]["is_thinking"] != true
        );
        assert_eq!((self.place_of_play(), self.session.export()), (before, text), "{saved}");
        self.seen.insert("restart".to_owned());
        MayChange::None
    }

    fn place_of_play(&mut self) -> Value {
        if self.view()["recording"].is_object() {
            self.send(&json!({"type": "browse", "to": {"kind": "end"}})).unwrap();
        }
        while matches!(self.view()["phase"].as_str(), Some("studying" | "practising")) {
            self.send(&json!({"type": "act", "action": "return_to_game"})).unwrap();
        }
        let (view, game) = (self.view(), self.session.table().game());
        let kept = "size rules setup players stones move_numbers last_move details comment marks \
                    move_number to_move outcome recorded_outcome rating void_reason is_side_line";
        let fields: Vec<_> = kept.split(' ').map(|key| (key, view[key].clone())).collect();
        let dead = game.state().dead.as_ref().map(|dead| dead.iter().collect::<Vec<_>>());
        json!([fields, view["clocks"]["left"], dead, game.can_redo(), game.is_away()])
    }

    fn step(&mut self) {
        let (view, played) = (self.view(), self.played());
        let permitted = match self.random.random_range(0..1000) {
            0..6 => self.open_record(),
            6..12 => self.open_room(),
            12..40 => self.restart(),
            40..60 => self.pass_time(&view),
            60..330 if self.session.link().is_some() => self.hear_room(),
            60..400 => self.think(&view),
            _ => self.command(&view),
        };
        assert!(permitted == MayChange::Change || self.played() == played, "{played} has changed");
    }
}

/// Whether moves go to the game itself.
fn is_in_play(view: &Value) -> bool {
    view["phase"] != "studying" && view["phase"] != "practising" && view["is_side_line"] == false
}

fn may_change(command: &Value, view: &Value) -> MayChange {
    let word = command["action"].as_str().or(command["edit"]["kind"].as_str());
    let is_studying = view["phase"] == "studying";
    let is_at_games_end = view["is_on_main_line"] == true && view["is_at_end"] == true;
    let is_changing = match word.or(command["type"].as_str()).unwrap() {
        "new_game" | "details" | "stone" | "correct" | "delete" | "promote" => true,
        "record" | "take_back" | "remove_move" | "replace_move" => true,
        "set_seats" => view["is_side_line"] == false,
        "undo" | "redo" => is_in_play(view) || is_studying,
        "play" | "pass" => is_in_play(view),
        "move" => is_at_games_end,
        "resign" | "accept_count" | "insist_on_count" | "declare_no_result" => is_in_play(view),
        _ => false,
    };
    if is_changing { MayChange::Change } else { MayChange::None }
}

#[test]
fn the_session_keeps_its_promises_whatever_happens() {
    assert!(run_seeds(1).contains("restart"));
}

#[test]
#[ignore = "slow"]
fn slow_the_session_keeps_its_promises_in_every_mode() {
    let seen = run_seeds(std::env::var("DIPAN_SEEDS").map_or(12, |count| count.parse().unwrap()));
    let reached = "restart review start_analysis play_from_here show_solution accept_count rematch \
                   give_up_seat take_back";
    assert!(reached.split(' ').all(|word| seen.contains(word)), "only {seen:?}");
}

/// Gives the names of the actions that were taken.
fn run_seeds(seeds: u64) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut model = Model {
            session: Session::new(test_environment()),
            random: Pcg64Mcg::seed_from_u64(seed),
            opponents: Opponents::new(&Environment { seed, ..test_environment() }),
            saved: None,
            held_back: Vec::new(),
            in_flight: Vec::new(),
            seen,
        };
        model.open_record();
        (0..1500).for_each(|_| model.step());
        seen = model.seen;
    }
    seen
}

#[test]
fn a_move_whose_search_panics_is_told_and_a_stand_in_plays_it() {
    let (mut session, opponents) =
        (Session::new(test_environment()), Opponents::new(&test_environment()));
    session.apply(Command::Act { action: Action::Pass }).unwrap();
    let job = session.job_for(*session.tickets().last().unwrap()).with_panic();
    session.receive(job.run(&opponents, &Cancel::default()).unwrap());
    while let Some(job) = session.job() {
        session.receive(job.run(&opponents, &Cancel::default()).unwrap());
    }
    let view = json!(session.view());
    assert_eq!(
        json!(session.notices())[0]["problem"],
        json!({"code": "internal", "during": "move"})
    );
    assert_eq!((&view["playing"]["is_thinking"], &view["move_number"]), (&json!(false), &json!(2)));
}
