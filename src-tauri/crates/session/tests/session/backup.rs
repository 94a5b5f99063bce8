//! Carrying players from one device to another.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;

use dipan_session::{Command, Export, InitialGame, List, SessionError};
use dipan_store::BackupFault;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::common::{App, paths_under, two_people};

const HEADING: &str = r#"{"dipan_backup": 1}"#;

struct Device {
    app: App,
    folder: TempDir,
}

impl Device {
    fn new() -> Device {
        let folder = tempdir().unwrap();
        Device { app: App::start(&folder.path().join("data"), InitialGame::LastGame), folder }
    }

    fn backup(&self, player: &Value) -> Vec<u8> {
        let player = player.as_str().map(str::to_owned);
        self.app.export(Export::Backup { player, with_removed: true }).unwrap().content
    }

    /// Gives the players added and merged, and the games added and known.
    fn restore(&self, backup: &[u8]) -> Result<[Value; 4], SessionError> {
        self.app.restore(backup, json!([])).map(totals)
    }

    /// The user says that a player without a name is their own.
    fn take_from(&self, other: &Device) -> [Value; 4] {
        let backup = other.backup(&Value::Null);
        match other.app.names() == json!([""]) {
            true => totals(self.app.restore_as_self(&backup).unwrap()),
            false => self.restore(&backup).unwrap(),
        }
    }

    /// All but the log and the indexes.
    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.app.host.folder().flush();
        let paths = paths_under(self.folder.path()).into_iter();
        let kept =
            paths.filter(|path| !path.ends_with("dipan.log") && !path.ends_with("library.json"));
        kept.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }

    /// Each player's card by their name, without what is the device's own.
    fn cards(&self) -> BTreeMap<String, Value> {
        let mut roster = self.app.roster();
        let card = |card: &mut Value| {
            card["id"].take();
            card["recent"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|game| _ = game["is_current"].take());
            (card["name"].as_str().unwrap().to_owned(), card.take())
        };
        roster["players"].as_array_mut().unwrap().iter_mut().map(card).collect()
    }

    fn move_counts(&self) -> Vec<u64> {
        let games = self.app.list(List::Games, "");
        let mut counts: Vec<_> =
            games.iter().map(|game| game["summary"]["moves"].as_u64().unwrap()).collect();
        counts.sort();
        counts
    }
}

fn totals(plan: Value) -> [Value; 4] {
    let players = plan["players"].as_array().unwrap();
    let added = players.iter().filter(|player| player["placement"]["kind"] == "new_player").count();
    let sum = |key: &str| players.iter().map(|player| player[key].as_u64().unwrap()).sum::<u64>();
    [
        json!(added),
        json!(players.len() - added),
        json!(sum("new_games") + sum("updated_games")),
        json!(sum("known_games")),
    ]
}

fn packed(lines: &[&str]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(lines.join("\n").as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn player_line(name: &str, progress: &str) -> String {
    json!({"player": {"player": {"id": "7", "name": name}, "progress": progress}}).to_string()
}

fn game_line(name: &str, sgf: &str) -> String {
    // Far in the future, yet before the year 30828, where time ends on Windows.
    let modified = json!({"secs_since_epoch": 1_u64 << 39, "nanos_since_epoch": 0});
    json!({"game": {"shelf": "games", "name": name, "modified": modified, "sgf": sgf}}).to_string()
}

/// Ann has lost a game, deleted one, solved a lesson and lost to Bo. Cy has been removed.
fn family() -> (Device, Value) {
    let device = Device::new();
    let (app, ann) = (&device.app, device.app.player_id());
    app.player(json!({"type": "rename", "id": ann, "name": "Ann"})).unwrap();
    app.paste("(;SZ[9];B[aa])");
    app.file(json!({"type": "delete", "id": app.list(List::Games, "")[0]["id"]})).unwrap();
    app.declare_kyu(5);
    app.lose_a_game();
    app.solve_second_lesson();
    let cy = app.add_player("Cy");
    app.player(json!({"type": "remove", "id": cy})).unwrap();
    let bo = app.add_player("Bo");
    app.declare_kyu(12);
    app.player(json!({"type": "play_with", "id": ann, "setup": two_people(9), "color": "white"}))
        .unwrap();
    app.play("A1 B2 resign");
    (device, bo)
}

#[test]
fn a_fresh_device_gets_everyone_and_a_second_time_changes_nothing() {
    let ((old, _), new) = (family(), Device::new());
    new.app.declare_kyu(18);
    new.app.new_game(two_people(9));
    assert_eq!(new.take_from(&old), [3, 0, 4, 0]);
    assert_eq!((new.cards(), new.app.names()), (old.cards(), json!(["Bo", "Ann"])));
    assert_eq!(new.app.roster()["removed"][0]["name"], "Cy");
    assert_eq!(new.app.filtered(json!({"result": "won"})).len(), 1);
    new.app.switch_to(&new.app.roster()["players"][1]["id"]);
    assert_eq!(new.app.list(List::Trash, "").len(), 1);

    new.app.player(json!({"type": "rename", "id": new.app.player_id(), "name": "Anne"})).unwrap();
    let (files, cards) = (new.files(), old.cards());
    assert_eq!(new.take_from(&old), [0, 3, 0, 4]);
    assert_eq!(new.files(), files);
    assert_eq!((old.take_from(&new), old.cards()), ([0, 3, 0, 4].map(Value::from), cards));
}

#[test]
fn one_players_backup_holds_nobody_else_and_leaves_the_devices_own_player_alone() {
    let ((old, bo), new) = (family(), Device::new());
    new.app.new_game(two_people(13));
    let left = new.app.play("A1");
    assert_eq!(new.restore(&old.backup(&bo)).unwrap(), [1, 0, 1, 0]);
    assert_eq!(
        (new.app.names(), new.app.view()["stones"].take()),
        (json!(["", "Bo"]), left["stones"].clone())
    );
    assert_eq!(new.cards()["Bo"], old.cards()["Bo"]);
}

#[test]
fn a_game_that_went_on_replaces_its_beginning_and_one_that_went_two_ways_keeps_both() {
    let (one, other) = (Device::new(), Device::new());
    one.app.new_game(two_people(9));
    one.app.play("A1");
    let early = one.backup(&Value::Null);
    other.restore(&early).unwrap();
    other.app.play("B2");
    assert_eq!(one.take_from(&other), [0, 1, 1, 0]);
    assert_eq!((one.move_counts(), one.app.view()["move_number"].take()), (vec![2], json!(2)));
    assert_eq!(one.restore(&early).unwrap(), [0, 1, 0, 1]);

    one.app.play("C3");
    other.app.play("D4 E5");
    for _ in 0..2 {
        one.take_from(&other);
        other.take_from(&one);
        assert_eq!([one.move_counts(), other.move_counts()], [[3, 4], [3, 4]]);
    }
    other.app.play("F6");
    one.take_from(&other);
    assert_eq!(one.move_counts(), [3, 5]);
}

#[test]
fn a_longer_game_takes_in_the_comments_of_its_beginning() {
    let (one, other) = (Device::new(), Device::new());
    one.app.new_game(two_people(9));
    let node = one.app.play("A1 study")["node"].take();
    other.take_from(&one);
    other.app.play("B2");
    one.app
        .send(json!({"type": "edit", "edit": {"kind": "comment", "node": node, "text": "mine"}}))
        .unwrap();
    one.take_from(&other);
    assert_eq!(one.move_counts(), [2]);
    assert!(one.app.game_text().contains("C[mine]"));
}

#[test]
fn the_results_of_two_devices_each_count_once() {
    let (one, other) = (Device::new(), Device::new());
    one.app.declare_kyu(1);
    one.app.lose_a_game();
    other.take_from(&one);
    one.app.lose_a_game();
    one.app.solve_second_lesson();
    other.app.lose_a_game();
    let after_three_losses = other.app.lose_a_game()["rating"]["rank_change"]["after"].take();
    for _ in 0..2 {
        one.take_from(&other);
        other.take_from(&one);
        let card = one.cards().remove("").unwrap();
        let board = &card["boards"][0];
        assert_eq!([&board["games"], &card["games"]], [4, 4]);
        assert!(board["rank"]["number"].as_u64() > after_three_losses["number"].as_u64());
        assert_eq!(board["history"].as_array().unwrap().len(), 5);
        assert_eq!(other.cards()[""], card);
    }
}

#[test]
fn a_record_that_both_devices_opened_is_one_game() {
    let (one, other) = (Device::new(), Device::new());
    for device in [&one, &other] {
        device.app.host.command(Command::OpenDemo).unwrap();
    }
    assert_eq!(one.take_from(&other), [0, 1, 0, 1]);
}

#[test]
fn files_of_other_programs_travel_too_and_an_unreadable_one_is_named() {
    let (one, other) = (Device::new(), Device::new());
    one.app.paste("(;B[aa])");
    let folder = one.app.games()[0].with_file_name("");
    fs::write(folder.join("古力.SGF"), b"(;CA[GB2312]PB[\xb9\xc5\xc1\xa6];B[aa])(;B[bb])").unwrap();
    let file = File::options().write(true).open(folder.join("古力.SGF"));
    file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::write(folder.join("bad.sgf"), "garbage").unwrap();
    assert_eq!(other.take_from(&one), [0, 1, 2, 0]);
    assert_eq!(one.app.view()["notices"][0]["problem"]["file"], "bad.sgf");
    assert_eq!(other.app.list(List::Games, "古力").len(), 1);
    assert_eq!([one.take_from(&one), one.take_from(&other)], [[0, 1, 0, 2], [0, 1, 0, 2]]);
}

#[test]
fn no_setting_is_in_a_backup() {
    let device = Device::new();
    let paths = json!({"engine_program": "secret", "network_file": "secret"});
    device.app.change_settings(paths);
    let mut text = String::new();
    GzDecoder::new(&device.backup(&Value::Null)[..]).read_to_string(&mut text).unwrap();
    assert!(text.contains("player") && !text.contains("secret"));
}

#[test]
fn names_in_a_backup_choose_no_path_and_its_rooms_are_not_entered() {
    let device = Device::new();
    device.app.add_player("Ann");
    let outside = device.folder.path().join("outside.sgf").display().to_string();
    let names =
        ["../../../../up.sgf", &outside, "CON.sgf", "", "2026-12-26_115411209_cc34/../x.sgf"];
    let games = names.map(|name| game_line(name, "(;DPV[1]DPN[token];B[aa])"));
    let player = player_line("../../up", "{}");
    let lines: Vec<_> =
        [HEADING, &player].into_iter().chain(games.iter().map(String::as_str)).collect();
    let before = device.files();
    assert_eq!(device.restore(&packed(&lines)).unwrap(), [1, 0, 5, 0]);

    let id = device.app.roster()["players"][2]["id"].take();
    let home = device.folder.path().join("data/players").join(id.as_str().unwrap());
    let added: Vec<_> = device
        .files()
        .into_iter()
        .filter(|(path, _)| !before.contains_key(path) && !path.ends_with("steps.jsonl"))
        .collect();
    assert_eq!(added.len(), 5);
    for (path, text) in added {
        assert_eq!(path.parent(), Some(&*home.join("games")));
        assert!(!String::from_utf8(text).unwrap().contains("token"));
    }
    assert_eq!(device.restore(&packed(&lines)).unwrap(), [0, 1, 0, 5]);
}

#[test]
fn a_file_that_cannot_be_restored_is_refused_with_its_cause_and_changes_nothing() {
    use BackupFault::{Damaged, Foreign, TooLarge, TooNew, Unreadable};
    let (sound, device) = (family().0.backup(&Value::Null), Device::new());
    let (player, game) = (player_line("Ann", "{}"), game_line("a.sgf", "(;B[aa])"));
    let with = |last: &str| packed(&[HEADING, &player, &game, last]);
    let mut flipped = sound.clone();
    flipped[sound.len() / 2] ^= 1;
    let bomb = [with(""), packed(&[&" ".repeat(1 << 20)]).repeat(4096)].concat();
    let (files, view) = (device.files(), device.app.view());
    let refusal = |cause| SessionError::CannotRestore { file: "it".into(), cause };
    let cases = [
        (Vec::new(), Foreign),
        (b"(;B[aa])".to_vec(), Foreign),
        (packed(&["milk, eggs"]), Foreign),
        (packed(&[r#"{"dipan_backup": 3}"#, "anything"]), TooNew),
        (with(&game_line("b.sgf", "(;DPV[2];B[aa])")), TooNew),
        (with(&player_line("Bo", r#"{"format": 2}"#)), TooNew),
        (flipped, Damaged),
        (packed(&[HEADING]), Damaged),
        (packed(&[HEADING, &game]), Damaged),
        (with(&game_line("b.sgf", "garbage")), Damaged),
        (with(&player_line("Bo\n", "{}")), Damaged),
        (with(&player_line("Bo", r#"{"standings": {"9x9": {"elo": 1e99, "games": 1}}}"#)), Damaged),
        (with(&vec![player.clone(); 2000].join("\n")), TooLarge),
        (with(&vec![game.clone(); 100].join("\n")), TooLarge),
        (bomb, TooLarge),
    ];
    let cut_off = (2..sound.len()).map(|length| (sound[..length].to_vec(), Damaged));
    for (number, (bytes, cause)) in cases.into_iter().chain(cut_off).enumerate() {
        assert_eq!(device.restore(&bytes), Err(refusal(cause)), "case {number}");
    }

    let mut huge = tempfile::NamedTempFile::new().unwrap();
    huge.write_all(&sound).and_then(|()| huge.as_file().set_len(257 << 20)).unwrap();
    for (path, cause) in [(huge.path(), TooLarge), (&*huge.path().join("missing"), Unreadable)] {
        let file = path.file_name().unwrap().to_string_lossy().into();
        assert_eq!(
            device.app.choose("choose_backup", path).err(),
            Some(SessionError::CannotRestore { file, cause })
        );
    }
    assert_eq!((device.files(), device.app.view()), (files, view));
}
