//! A club's many games: importing them, and finding them again.

use std::fs;
use std::sync::{Arc, mpsc};

use dipan_session::{Export, Host, InitialGame, List, Request, SessionError, Startup, UserFile};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::tempdir;
use tokio::runtime::Runtime;

use crate::common::{App, FakeDialogs, environment, two_people};

fn figures(import: &Value) -> [u64; 3] {
    ["done", "skipped", "failed"].map(|key| import[key].as_u64().unwrap())
}

#[test]
fn a_folder_comes_in_once_and_each_failure_is_named_with_its_cause() {
    let (club, data) = (tempdir().unwrap(), tempdir().unwrap());
    let folder = club.path().join("club");
    fs::create_dir_all(folder.join("2024")).unwrap();
    for (name, content) in [
        ("1.SGF", "(;PB[Ann]SZ[9];B[aa])"),
        ("2024/same.sgf", "(;SZ[9]AP[Other]PB[Ann]\r\n;B[aa])"),
        ("2024/three.sgf", "(;B[aa])(;SZ[30](;B[aa])(;B[bb]))(;B[aa]C[Annotated.];W[b"),
        ("3.ugi", "[Header]\nSize=9\n[Data]\nEE,B1,1,0\n"),
        ("empty.gib", ""),
        ("notes.txt", "(;B[cc])"),
        ("._1.sgf", "left by macOS"),
    ] {
        fs::write(folder.join(name), content).unwrap();
    }
    let app = App::start(data.path(), InitialGame::LastGame);
    let import = app.import(&folder);
    assert_eq!((figures(&import), &import["is_complete"]), ([4, 1, 2], &json!(true)));
    let three = std::path::Path::new("club").join("2024").join("three.sgf");
    let failure =
        json!({"file": three, "game": 2, "cause": {"code": "unsupported_size", "size": "30"}});
    assert_eq!(import["failures"][0], failure);
    assert_eq!(import["failures"][1]["cause"]["code"], "empty_file");
    assert_eq!(import["warnings"][0]["warnings"][0]["code"], "cut_off");

    let id = app.list(List::Games, "ann").remove(0)["id"].take();
    app.file(json!({"type": "resume", "id": id})).unwrap();
    app.play("E5");
    assert_eq!(figures(&app.import(&folder.join("1.SGF"))), [0, 1, 0], "a changed copy is known");
    assert_eq!(app.list(List::Games, "").len(), 4);
    assert!(
        app.file(json!({"type": "dismiss_task", "kind": "import"})).unwrap()["import"].is_null()
    );
}

/// Black is 김 in EUC-KR, which is too little text for a good guess.
fn korean_game(number: usize) -> Vec<u8> {
    [b"(;PB[\xb1\xe8]", format!("GN[{number}];B[aa])").as_bytes()].concat()
}

fn import_undecided(app: &App, encodings: &[&str], others: Option<&str>) -> Value {
    app.file(json!({"type": "import_undecided", "encodings": encodings, "others": others}))
        .unwrap();
    app.until(|view| view["import"]["is_running"] == false)["import"].take()
}

#[test]
fn files_of_a_guessed_encoding_wait_for_the_users_choice() {
    let (club, data) = (tempdir().unwrap(), tempdir().unwrap());
    for number in 0..103 {
        fs::write(club.path().join(format!("{number}.sgf")), korean_game(number)).unwrap();
    }
    fs::write(club.path().join("sure.sgf"), b"(;CA[EUC-KR]PB[\xb1\xe8];B[aa])").unwrap();
    let app = App::start(data.path(), InitialGame::LastGame);
    let import = app.import(club.path());
    assert_eq!((figures(&import), &import["undecided"]["count"]), ([1, 0, 0], &json!(103)));
    let listed = import["undecided"]["listed"].as_array().unwrap();
    assert_eq!((listed.len(), &listed[0]["guess"]["sample"]), (100, &json!(korean_game(0))));

    let import = import_undecided(&app, &["EUC-KR", "GBK"], None);
    assert_eq!((figures(&import), &import["undecided"]["count"]), ([3, 0, 0], &json!(101)));
    assert_eq!([app.list(List::Games, "김").len(), app.list(List::Games, "辫").len()], [2, 1]);
    let import = import_undecided(&app, &[], Some("EUC-KR"));
    assert_eq!((figures(&import), &import["undecided"]["count"]), ([104, 0, 0], &json!(0)));
}

#[test]
fn a_lent_file_is_kept_open_until_its_encoding_is_chosen() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lent.sgf");
    fs::write(&path, korean_game(1)).unwrap();
    let app = App::start(&folder.path().join("data"), InitialGame::LastGame);
    let lent = UserFile::Lent { name: "lent".into(), file: fs::File::open(path) };
    app.host.handle(Request::ImportFiles { title: String::new() }, &mut vec![lent]).unwrap();
    app.until(|view| view["import"]["is_running"] == false);
    assert_eq!(figures(&import_undecided(&app, &["EUC-KR"], None)), [1, 0, 0]);
    assert_eq!(app.list(List::Games, "김").len(), 1);
}

#[test]
fn what_export_all_writes_comes_back_whole_elsewhere_and_adds_nothing_here() {
    let folder = tempdir().unwrap();
    let app = App::with_game(&folder.path().join("here"), two_people(9));
    app.play("A1 B2 C3 >back E5 return_to_game undo");
    app.lose_a_game();
    app.paste("(;KM[375]RU[Chinese]RE[B+0.75]AP[x]AP[foxwq];B[aa](;W[bb]C[a\\]b])(;W[cc]))");
    let (all, export) = (folder.path().join("all.sgf"), app.export(Export::AllSaved).unwrap());
    export.write(&all).unwrap();
    assert_eq!(figures(&app.import(&all)), [0, 3, 0]);

    let other = App::start(&folder.path().join("there"), InitialGame::LastGame);
    assert_eq!(figures(&other.import(&all)), [3, 0, 0]);
    let games = |bytes: &[u8]| {
        let file = dipan_record::read(bytes).unwrap();
        file.records().map(|record| record.fingerprint()).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(games(&other.export(Export::AllSaved).unwrap().content), games(&export.content));
}

#[test]
fn a_collection_or_a_gbk_file_among_the_saves_is_opened_and_left_as_it_is() {
    let folder = tempdir().unwrap();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    let gbk = b"(;PB[\xb9\xc5\xc1\xa6]C[\xd5\xe2\xca\xc7\xd2\xbb\xbe\xd6\xc6\xe5\xa1\xa3];B[aa])";
    let files: [(_, &[u8]); 2] = [("gbk.sgf", gbk), ("two.sgf", b"(;B[bb])(;B[cc])")];
    files.iter().for_each(|(name, bytes)| fs::write(games.join(name), bytes).unwrap());
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.view()["notices"], json!([]));
    let all = app.export(Export::AllSaved).unwrap().content;
    assert_eq!(dipan_record::read(&all).unwrap().others.len(), 2);

    let view = app.file(json!({"type": "resume", "id": "gbk.sgf"})).unwrap();
    assert_eq!(
        [&view["details"]["black"], &view["notices"][0]["code"]],
        ["古力", "opened_with_warnings"]
    );
    app.play("E5");
    assert_eq!(app.file(json!({"type": "resume", "id": "two.sgf"})).unwrap()["opened"]["games"], 2);
    app.file(json!({"type": "import_opened"})).unwrap();
    assert_eq!(app.until(|view| view["import"]["is_running"] == false)["import"]["done"], 1);
    app.host.folder().flush();
    assert!(files.iter().all(|(name, bytes)| fs::read(games.join(name)).unwrap() == *bytes));
}

#[test]
fn games_are_found_without_case_or_accents_and_by_player_result_and_date() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    for (name, terms) in [
        ("a", "PB[Jörg MÜLLER]PW[Łukasz]RE[B+R]DT[2024-05-06,07]"),
        ("b", "PB[Ann]PW[Jorg Muller]RE[B+2.5]DT[2023]"),
        ("c", "PB[Ann]PW[Finn]DT[2024/12/31 evening]"),
    ] {
        app.paste(&format!("(;GN[{name}]{terms};B[aa])"));
    }
    let names = |games: Vec<Value>| {
        let name = |game: &Value| game["summary"]["details"]["name"].as_str().unwrap().to_owned();
        games
            .iter()
            .map(name)
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect::<String>()
    };
    for (search, found) in [("muller", "ab"), ("Müller lukasz", "a"), ("Unfinished ann", "c")] {
        assert_eq!(names(app.list(List::Games, search)), found, "{search}");
    }
    for (filter, found) in [
        (json!({"player": "muller jörg"}), "ab"),
        (json!({"player": "ann finn"}), ""),
        (json!({"player": "muller", "result": "won"}), "a"),
        (json!({"player": "muller", "result": "lost"}), "b"),
        (json!({"result": "black_won"}), "ab"),
        (json!({"from": "2024-05-07"}), "c"),
        (json!({"from": "2023-06-01", "until": "2024-05-06"}), "ab"),
    ] {
        assert_eq!(names(app.filtered(filter.clone())), found, "{filter}");
    }
}

#[test]
fn a_game_is_listed_and_found_by_its_files_name_which_an_export_leaves_out() {
    let (club, data) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(club.path().join("round 3.sgf"), "(;SZ[9];B[aa])").unwrap();
    let files = |app: &App, search| -> Value {
        let games = app.list(List::Games, search);
        games.iter().map(|game| game["summary"]["source_file"].clone()).collect()
    };
    let app = App::start(data.path(), InitialGame::LastGame);
    app.import(club.path());
    assert_eq!(files(&app, "round"), json!(["round 3.sgf"]));
    app.on_first(List::Games, "resume");
    app.play("B2");
    assert!(!app.game_text().contains("round"));
    drop(app);

    let app = App::start(data.path(), InitialGame::LastGame);
    assert_eq!((files(&app, "round"), files(&app, "final")), (json!(["round 3.sgf"]), json!([])));
}

#[test]
fn a_problem_is_not_an_unfinished_game() {
    let data = tempdir().unwrap();
    let app = App::start(data.path(), InitialGame::LastGame);
    app.paste("(;SZ[9]AB[ai][bh]AW[bi];B[ci]TE[1])");
    assert_eq!(app.list(List::Games, "")[0]["summary"]["is_problem"], true);
    app.paste("(;SZ[13];B[ci]TE[1])");
    let unfinished = app.filtered(json!({"result": "unfinished"}));
    let sizes: Value = unfinished.iter().map(|game| game["summary"]["size"][0].clone()).collect();
    assert_eq!(sizes, json!([13]));
}

#[test]
fn a_stopped_export_writes_nothing_and_the_next_one_is_whole() {
    for export in [Export::AllSaved, Export::Backup { player: None, with_removed: false }] {
        let (data, runtime) = (tempdir().unwrap(), Runtime::new().unwrap());
        App::with_game(data.path(), two_people(9)).play("E5 C3");

        // Stop is pressed as soon as the first export reports that it runs.
        let stopper = Arc::new(Mutex::new(None::<Host>));
        let waiting = Arc::clone(&stopper);
        let on_event = move |event| {
            if json!(event)["value"]["export"]["is_running"] == true
                && let Some(host) = waiting.lock().take()
            {
                host.handle(Request::CancelExport, &mut Vec::new()).unwrap();
            }
        };
        let startup = Startup::new(data.path().into(), InitialGame::LastGame, environment());
        let host = Host::start(startup, runtime.handle().clone(), on_event);
        *stopper.lock() = Some(host.clone());

        let [stopped, whole] = [export.clone(), export].map(|export| {
            let mut dialogs = FakeDialogs::default();
            host.handle(Request::Export { export, title: String::new() }, &mut dialogs).unwrap();
            dialogs.document
        });
        assert!(stopped.is_none());
        assert!(whole.is_some_and(|document| document.content.len() > 50));
    }
}

#[test]
fn a_second_export_is_told_that_the_first_still_runs() {
    let (data, runtime) = (tempdir().unwrap(), Runtime::new().unwrap());
    App::with_game(data.path(), two_people(9)).play("E5 C3");
    let export = |host: &Host| {
        let request = Request::Export { export: Export::AllSaved, title: String::new() };
        host.handle(request, &mut FakeDialogs::default()).map(drop)
    };

    let (second_user, (answers, answered)) = (Arc::new(Mutex::new(None)), mpsc::channel());
    let waiting = Arc::clone(&second_user);
    let on_event = move |event| {
        if json!(event)["value"]["export"]["is_running"] == true {
            let host = waiting.lock().take();
            if let Some(host) = host {
                answers.send(export(&host)).unwrap();
            }
        }
    };
    let startup = Startup::new(data.path().into(), InitialGame::LastGame, environment());
    let host = Host::start(startup, runtime.handle().clone(), on_event);
    *second_user.lock() = Some(host.clone());

    assert_eq!(export(&host), Ok(()));
    assert_eq!(answered.try_recv(), Ok(Err(SessionError::ExportIsRunning)));
}
