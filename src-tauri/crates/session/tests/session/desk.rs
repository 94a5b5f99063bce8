//! The teacher's desk: homework on its way to a pupil and back, and what can go wrong on the way.

use std::fs;
use std::path::{Path, PathBuf};

use dipan_session::{InitialGame, List, SessionError};
use dipan_store::HomeworkFault;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::common::{App, any_file_holds, days_later, unpacked};

/// C1 is right, and C2 is wrong.
const BOOK: &str = "(;SZ[9]AB[ai][bh]AW[bi](;B[ci]C[Correct])(;B[ch];W[ci]))";

struct Device {
    app: App,
    folder: TempDir,
}

impl Device {
    fn named(name: &str, days: i64) -> Device {
        let folder = tempdir().unwrap();
        let app = App::start_in(days_later(days), folder.path(), InitialGame::LastGame);
        app.player(json!({"type": "rename", "id": app.player_id(), "name": name})).unwrap();
        Device { app, folder }
    }

    /// The set has the book's one problem, and is due tomorrow. It gives the set's id and file.
    fn school(pupils: &[&str]) -> (Device, Value, PathBuf) {
        let school = Device::named("Ms Lee", 0);
        school.app.choose("open_problems", &school.write("Book.sgf", BOOK)).unwrap();
        school.desk(json!({"type": "add_pupils", "names": pupils}));
        let pick =
            json!({"kind": "book", "id": school.app.syllabus()["books"][0]["id"], "range": [1, 1]});
        let picked = school.desk(json!({"type": "pick", "pick": pick, "taken": []}));
        let due = (days_later(1).wall_clock)().date_naive().to_string();
        let homework = json!({"name": "Week 1", "due": due, "items": [picked[0]["item"]], "pupils": school.pupils()});
        let set = school.desk(json!({"type": "set_homework", "homework": homework}));
        let file = school.export(json!({"kind": "homework", "id": set}));
        (school, set, file)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, content).unwrap();
        path
    }

    fn export(&self, export: Value) -> PathBuf {
        let document = self.app.export(serde_json::from_value(export).unwrap()).unwrap();
        self.write(&format!("export.{}", document.extension), document.content)
    }

    fn try_desk(&self, request: Value, paths: &[&Path]) -> Result<Value, SessionError> {
        Ok(self.app.ask_with(json!({"type": "desk", "request": request}), paths)?["value"].take())
    }

    fn desk(&self, request: Value) -> Value {
        self.try_desk(request, &[]).unwrap()
    }

    fn pupils(&self) -> Vec<Value> {
        column(&self.desk(json!({"type": "overview"}))["pupils"], "/id")
    }

    fn marks(&self, set: &Value) -> Vec<Value> {
        column(&self.desk(json!({"type": "table", "set": set}))["rows"], "/cells/0")
    }

    fn open_answers(&self, path: &Path) -> Value {
        self.try_desk(json!({"type": "open_answers", "title": ""}), &[path]).unwrap()
    }

    fn place(&self, placement: Value) -> Value {
        self.desk(json!({"type": "place_answers", "placement": placement}))
    }

    fn answer(&self, set: &Value, vertex: &str) {
        self.app.file(json!({"type": "start_homework", "id": set})).unwrap();
        self.app.play(vertex);
        self.app.until(|view| view["practice"]["stage"] != "replying");
    }

    fn do_and_hand_in(&self, set: &Value, file: &Path, vertex: &str) -> PathBuf {
        self.app.choose("open_record", file).unwrap();
        self.answer(set, vertex);
        self.export(json!({"kind": "answers", "id": set, "games": []}))
    }
}

fn column(rows: &Value, pointer: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row.pointer(pointer).unwrap().clone()).collect()
}

fn mark(mark: &str) -> Value {
    json!({"mark": mark, "is_late": false})
}

#[test]
fn two_pupils_of_one_name_keep_their_own_answers() {
    let (school, set, file) = Device::school(&["Ann", "Ann"]);
    let (homes, pupils) = ([Device::named("Ann", 0), Device::named("Ann", 0)], school.pupils());
    let first = homes[0].do_and_hand_in(&set, &file, "C1");
    assert_eq!(school.open_answers(&first)["unknown"]["suggested"], Value::Null);
    school.place(json!({"kind": "same_as", "id": pupils[0]}));
    let unknown =
        school.open_answers(&homes[1].do_and_hand_in(&set, &file, "C2"))["unknown"].take();
    assert_eq!((&unknown["name"], &unknown["suggested"]), (&json!("Ann"), &Value::Null));
    school.place(json!({"kind": "same_as", "id": pupils[1]}));
    assert_eq!(school.open_answers(&first)["receipts"][0]["new_answers"], 0);
    assert_eq!(school.marks(&set), [mark("right_at_once"), mark("missed")]);
}

#[test]
fn a_removed_pupils_answers_wait_for_their_return() {
    let (school, set, file) = Device::school(&["Ann"]);
    let (home, ann) = (Device::named("Ann", 0), school.pupils().remove(0));
    school.open_answers(&home.do_and_hand_in(&set, &file, "C2"));
    school.place(json!({"kind": "same_as", "id": ann}));
    school.app.player(json!({"type": "remove", "id": ann})).unwrap();
    let receipt =
        school.open_answers(&home.do_and_hand_in(&set, &file, "C1"))["receipts"][0].take();
    assert_eq!((&receipt["is_removed"], &receipt["new_answers"]), (&json!(true), &json!(1)));
    assert_eq!(school.desk(json!({"type": "table", "set": set}))["removed"], 1);
    school.app.player(json!({"type": "restore", "id": ann})).unwrap();
    assert_eq!(school.marks(&set), [mark("right_later")]);
}

#[test]
fn a_set_keeps_its_problems_when_their_book_is_edited_or_removed() {
    let (school, set, _) = Device::school(&["Ann"]);
    let (teacher, ann) = (school.app.player_id(), school.pupils().remove(0));
    let book = school.app.syllabus()["books"][0]["id"].take();
    let stored =
        school.folder.path().join("books").join(book.as_str().unwrap()).with_extension("sgf");
    let text = fs::read_to_string(&stored).unwrap();
    fs::write(&stored, text.replace("B[ci]", "B[ee]")).unwrap();
    school.app.switch_to(&ann);
    school.answer(&set, "C1");
    school.app.switch_to(&teacher);
    school.app.file(json!({"type": "remove_book", "id": book})).unwrap();
    assert_eq!(school.marks(&set), [mark("right_at_once")]);
}

#[test]
fn a_late_answer_counts_and_is_marked_even_after_the_set_was_put_away() {
    let (school, set, file) = Device::school(&[]);
    school.desk(json!({"type": "put_away", "set": set, "is_put_away": true}));
    for (name, days) in [("Ann", 1), ("Bo", 2)] {
        school.open_answers(&Device::named(name, days).do_and_hand_in(&set, &file, "C1"));
        school.place(json!({"kind": "new_player"}));
    }
    assert_eq!(
        school.marks(&set),
        [mark("right_at_once"), json!({"mark": "right_at_once", "is_late": true})]
    );
}

#[test]
fn the_files_hold_nobody_else_and_change_nothing_the_second_time() {
    let (_school, set, file) = Device::school(&["Zebedee"]);
    let home = Device::named("Ann", 0);
    home.app.solve_second_lesson();
    home.app.choose("open_record", &file).unwrap();
    home.answer(&set, "C1");
    let cards = home.app.ask(json!({"type": "homework"}));
    home.app.choose("open_record", &file).unwrap();
    assert_eq!(home.app.ask(json!({"type": "homework"})), cards);
    assert_eq!(home.app.facts("homework_given").len(), 1);

    let content = |path: &Path| unpacked(&fs::read(path).unwrap()).remove(0).to_string();
    assert!(!["Zebedee", "Ms Lee"].iter().any(|name| content(&file).contains(name)));
    let answers = home.export(json!({"kind": "answers", "id": set, "games": []}));
    assert_eq!(content(&answers).matches("\"what\"").count(), 1);
}

#[test]
fn a_file_that_cannot_be_taken_is_refused_with_its_cause() {
    use HomeworkFault::*;
    let (school, set, file) = Device::school(&["Ann"]);
    let home = Device::named("Zebedee", 0);
    let answers = fs::read(home.do_and_hand_in(&set, &file, "C1")).unwrap();
    let packed = |text: &[u8]| {
        let mut packed = Vec::new();
        std::io::Read::read_to_end(
            &mut flate2::read::GzEncoder::new(text, flate2::Compression::fast()),
            &mut packed,
        )
        .unwrap();
        packed
    };
    let mut flipped = answers.clone();
    flipped[answers.len() / 2] ^= 4;
    let refused = [
        (BOOK.as_bytes().to_vec(), Foreign),
        (Vec::new(), Foreign),
        (packed(b"{\"name\": 1}"), Foreign),
        (answers[..answers.len() - 9].to_vec(), Damaged),
        (flipped, Damaged),
        (packed(b"{\"dipan_answers\": 2}"), TooNew),
        (packed(&vec![b' '; 33 << 20]), TooLarge),
        (fs::read(&file).unwrap(), IsSet),
    ];
    for (content, cause) in refused {
        let inbox = school.open_answers(&home.write("a.dipananswers", content));
        assert_eq!(inbox["refusals"][0]["cause"], json!(cause));
    }
    let answers = home.write("a.dipananswers", answers);
    assert_eq!(
        Device::named("Mr Kim", 0).open_answers(&answers)["refusals"][0]["cause"],
        json!(UnknownSet)
    );
    assert!(matches!(
        home.app.choose("open_record", &answers),
        Err(SessionError::CannotOpenHomework { cause: IsAnswers, .. })
    ));
    assert!(!any_file_holds(school.folder.path(), "Zebedee"));
}

#[test]
fn a_backup_brings_the_sets_and_their_answers_to_another_device() {
    let (school, set, file) = Device::school(&[]);
    school.open_answers(&Device::named("Ann", 0).do_and_hand_in(&set, &file, "C2"));
    school.place(json!({"kind": "new_player"}));
    let other = Device::named("Ms Lee", 0);
    let places = json!([{"kind": "same_as", "id": other.app.player_id()}, {"kind": "new_player"}]);
    other.app.restore(&school.app.backup(), places).unwrap();
    assert_eq!(other.marks(&set), [mark("missed")]);
    let printed = other
        .export(json!({"kind": "sheet", "of": {"kind": "homework", "id": set}, "paper": "a4"}));
    assert!(fs::read(printed).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_pin_keeps_a_pupil_from_the_desk_the_others_and_the_books() {
    let (school, set, _) = Device::school(&["Ann", "Bo"]);
    let (pupils, book) = (school.pupils(), school.app.syllabus()["books"][0]["id"].take());
    school.desk(json!({"type": "set_pin", "pin": "2468"}));
    school.app.switch_to(&pupils[0]);
    let refusals = [
        school.try_desk(json!({"type": "table", "set": set}), &[]),
        school.app.player(json!({"type": "remove", "id": pupils[1]})),
        school.app.file(json!({"type": "remove_book", "id": book})),
    ];
    assert_eq!(refusals, [const { Err(SessionError::PinNeeded) }; 3]);
    school.answer(&set, "C1");
    assert_eq!(
        school.try_desk(json!({"type": "unlock", "pin": "1"}), &[]),
        Err(SessionError::WrongPin)
    );
    school.desk(json!({"type": "unlock", "pin": "2468"}));
    school.app.player(json!({"type": "remove", "id": pupils[1]})).unwrap();
}

#[test]
fn a_game_given_to_the_wrong_pupil_takes_its_result_along_when_that_is_mended() {
    let (school, ..) = Device::school(&["Ann", "Bo", "Cy"]);
    let pupils = school.pupils();
    for pupil in &pupils {
        school.desk(
            json!({"type": "set_rank", "pupil": pupil, "rank": {"grade": "kyu", "number": 15}}),
        );
    }
    let ranks = || column(&school.desk(json!({"type": "overview"}))["pupils"], "/rank/number");
    for moves in ["B[aa]", "B[bb]"] {
        school
            .app
            .import(&school.write("game.sgf", format!("(;KM[6.5]PB[ANN]PW[Bo]RE[B+R];{moves})")));
    }
    let suggested = school.desk(json!({"type": "suggest_owners", "id": null}));
    assert_eq!(
        column(&suggested, "/pupils"),
        vec![json!({"black": pupils[0], "white": pupils[1]}); 2]
    );
    let give = |black: &Value| {
        let owners = |id| json!({"id": id, "pupils": {"black": black, "white": pupils[1]}});
        let games: Vec<_> = column(&suggested, "/game/id").into_iter().map(owners).collect();
        school.desk(json!({"type": "give_games", "games": games}));
    };
    give(&pupils[0]);
    assert_eq!(ranks(), [14, 16, 15]);
    give(&pupils[2]);
    assert_eq!(ranks(), [15, 16, 14]);
    school.app.switch_to(&pupils[0]);
    assert_eq!([List::Games, List::Trash].map(|list| school.app.list(list, "").len()), [0, 2]);
}
