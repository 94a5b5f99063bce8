//! What is erased leaves no trace in the data folder.

use dipan_session::{Export, InitialGame, List, SessionError};
use serde_json::json;
use tempfile::tempdir;

use crate::common::{ATARI, App, any_file_holds, two_people, unpacked};

#[test]
fn a_removed_player_is_in_no_backup_unless_asked_for_and_can_be_erased() {
    for is_first_player in [true, false] {
        let folder = tempdir().unwrap();
        let app = App::start(folder.path(), InitialGame::LastGame);
        if !is_first_player {
            app.add_player("A pupil");
        }
        let id = app.player_id();
        app.player(json!({"type": "rename", "id": id, "name": "A pupil"})).unwrap();
        app.lose_a_game();
        app.comment(0, "A pupil wrote this.");
        app.list(List::Games, "pupil");
        let erase = || app.player(json!({"type": "erase", "id": id}));
        app.add_player("Teacher");
        assert_eq!(
            erase(),
            Err(SessionError::PlayerNotFound),
            "only a removed player can be erased"
        );
        app.player(json!({"type": "remove", "id": id})).unwrap();
        let holds_pupil = |with_removed| {
            let backup = app.export(Export::Backup { player: None, with_removed }).unwrap();
            json!(unpacked(&backup.content)).to_string().contains("A pupil")
        };
        assert_eq!([holds_pupil(false), holds_pupil(true)], [false, true]);

        erase().unwrap();
        drop(app);
        assert!(
            !any_file_holds(folder.path(), "A pupil")
                && !any_file_holds(folder.path(), "opponent_elo")
        );
        let app = App::start(folder.path(), InitialGame::LastGame);
        assert_eq!(
            (&app.view()["player"]["name"], &app.view()["notices"]),
            (&json!("Teacher"), &json!([]))
        );
        assert_eq!(app.roster()["removed"], json!([]));
    }
}

#[test]
fn erasing_the_trash_leaves_the_other_games() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.paste("(;SZ[9]PB[Kept];B[aa])");
    app.paste("(;SZ[9]PB[Erased];B[bb])");
    app.on_first(List::Games, "delete");
    assert_eq!(app.list(List::Trash, "erased").len(), 1);
    app.file(json!({"type": "erase_trash"})).unwrap();
    assert_eq!([app.list(List::Trash, "").len(), app.list(List::Games, "kept").len()], [0, 1]);
    drop(app);
    assert!(!any_file_holds(folder.path(), "Erased"));
}

#[test]
fn an_erased_mistake_is_gone_from_the_disk_and_no_backup_brings_it_back() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(7));
    app.play(&format!("{ATARI} A1 D6 review"));
    app.until(|view| view["studying"]["mistakes"].is_array());
    app.play(">end >back keep_mistake");
    let backup = app.backup();
    assert_eq!(app.syllabus()["due_mistakes"], 1);
    app.send(json!({"type": "learn", "set": {"kind": "mistakes"}})).unwrap();
    assert!(app.play("erase_mistake")["practice"].is_null());
    app.restore_as_self(&backup).unwrap();
    assert_eq!(app.syllabus()["due_mistakes"], 0);
    drop(app);
    assert!(!any_file_holds(folder.path(), "mistake_kept"));
}
