//! A game is known by its content, and looking at it never changes it.

use std::fs;

use dipan_session::{Command, Export, InitialGame, List, PictureFormat};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::common::{App, WALLS, two_people};

const RECORD: &str = "(;GM[1]SZ[9]KM[6.5]PB[Ann]C[Two\nlines];B[cc]\n;W[gg])";

struct Desk {
    app: App,
    folder: TempDir,
}

impl Desk {
    fn new() -> Desk {
        let folder = tempdir().unwrap();
        Desk { app: App::start(&folder.path().join("data"), InitialGame::LastGame), folder }
    }

    fn file(&self, text: impl AsRef<[u8]>) -> std::path::PathBuf {
        let path = self.folder.path().join("game.sgf");
        fs::write(&path, text).unwrap();
        path
    }

    fn open(&self, text: &str) -> Value {
        self.app.choose("open_record", &self.file(text)).unwrap();
        self.app.view()
    }

    fn counts(&self) -> [usize; 2] {
        [List::Games, List::Trash].map(|list| self.app.list(list, "").len())
    }
}

#[test]
fn line_ends_and_another_editors_header_make_no_second_game() {
    let desk = Desk::new();
    let resaved = RECORD.replace("GM[1]", "FF[4]CA[UTF-8]AP[Other:2]ST[2]").replace("6.5", "6.50");
    for text in [RECORD, &RECORD.replace('\n', "\r\n"), &resaved] {
        assert_eq!(desk.open(text)["notices"], json!([]));
        assert_eq!(desk.app.import(&desk.file(text))["skipped"], 1);
    }
    assert_eq!(desk.counts(), [1, 0]);
    desk.open(&RECORD.replace("Ann", "Bo"));
    assert_eq!(desk.counts(), [2, 0]);
}

#[test]
fn opening_or_importing_a_deleted_game_brings_it_back() {
    let desk = Desk::new();
    desk.open(RECORD);
    desk.app.on_first(List::Games, "delete");
    desk.open(RECORD);
    assert_eq!(desk.counts(), [1, 0]);
    desk.app.on_first(List::Games, "delete");
    assert_eq!(desk.app.import(&desk.file(RECORD))["done"], 1);
    assert_eq!(desk.counts(), [1, 0]);
}

#[test]
fn a_game_that_was_played_here_is_known_when_its_export_is_opened() {
    let desk = Desk::new();
    desk.app.lose_a_game();
    let exported = desk.app.game_text();
    desk.app.new_game(two_people(9));
    assert_eq!((desk.open(&exported)["phase"].take(), desk.counts()), (json!("finished"), [1, 0]));
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn real_files_are_all_known_again_after_an_export_of_all() {
    let desk = Desk::new();
    for folder in ["records", "quirks", "reports"] {
        desk.app.import(&dipan_testdata::path(folder));
    }
    let exported = desk.app.export(Export::AllSaved).unwrap().content;
    let import = desk.app.import(&desk.file(exported));
    assert!(import["done"] == 0 && import["skipped"].as_u64() > Some(100), "{import}");
}

#[test]
fn a_what_if_at_the_end_of_a_record_is_a_variation_and_only_an_edit_goes_on_with_the_game() {
    let desk = Desk::new();
    desk.open(RECORD);
    let moves = || desk.app.list(List::Games, "")[0]["summary"]["moves"].take();
    assert_eq!(desk.app.play("study E5 E6")["is_on_main_line"], false);
    assert_eq!(
        (desk.app.play("return_to_game")["move_number"].take(), moves()),
        (json!(2), json!(2))
    );
    desk.app.play("study");
    desk.app
        .send(json!({"type": "edit", "edit": {"kind": "move", "point": {"x": 0, "y": 0}}}))
        .unwrap();
    assert_eq!(moves(), 3);
}

#[test]
fn a_record_with_a_result_is_not_counted_again_after_its_passes() {
    let desk = Desk::new();
    let record = "(;SZ[5]RE[B+3.5];B[cc];W[aa];B[];W[])";
    for _ in 0..2 {
        let view = desk.open(record);
        assert_eq!((&view["phase"], &view["notices"]), (&json!("playing"), &json!([])));
        assert_eq!(view["recorded_outcome"]["winner"], "black");
        assert!(!desk.app.game_text().contains("DPD"));
    }
}

#[test]
fn the_original_opens_again_once_moves_are_deleted_from_its_copy() {
    let desk = Desk::new();
    desk.open(RECORD);
    desk.app.play("study");
    desk.app.send(json!({"type": "edit", "edit": {"kind": "delete"}})).unwrap();
    for _ in 0..2 {
        assert_eq!((desk.open(RECORD)["move_number"].take(), desk.counts()), (json!(2), [2, 0]));
    }
}

#[test]
fn a_recording_cannot_be_finished_with_an_impossible_move() {
    let desk = Desk::new();
    desk.app.host.command(Command::Record { setup: two_people(9) }).unwrap();
    desk.app.play("A1 B2 >back");
    let move_to = |x, y| {
        let view = desk.app.send(
            json!({"type": "edit", "edit": {"kind": "replace_move", "point": {"x": x, "y": y}}}),
        );
        view.unwrap()["allowed"].as_array().unwrap().contains(&json!("finish_recording"))
    };
    assert_eq!([move_to(1, 7), move_to(4, 4)], [false, true]);
}

#[test]
fn a_diagram_of_a_fair_game_has_no_map_until_the_game_is_over() {
    let desk = Desk::new();
    desk.app.new_game(two_people(5));
    desk.app.change_settings(json!({"fair_game": true}));
    let has_map = || {
        let diagram = |with_map| Export::Diagram {
            format: PictureFormat::Svg,
            with_map,
            first_numbered: None,
        };
        let [with, without] =
            [true, false].map(|with_map| desk.app.export(diagram(with_map)).unwrap().content);
        with != without
    };
    desk.app.play(WALLS);
    assert!(!has_map());
    desk.app.play("resign");
    assert!(has_map());
}
