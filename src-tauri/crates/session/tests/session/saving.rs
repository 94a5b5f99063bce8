use std::fs;

use dipan_session::{Command, Export, InitialGame, SessionError, Setup};
use tempfile::tempdir;

use crate::common::{App, WALLS, essence, two_people};

#[test]
fn the_next_start_goes_on_where_the_user_left() {
    let counted = format!("{WALLS} pass pass xA3");
    let free = Setup { handicap: 3, free_placement: true, ..Setup::default() };
    for (setup, words, next) in [
        (two_people(9), "A1 B2 C3 undo undo", "redo redo"),
        (Setup { komi: Some(-3.0), rows: 7, ..two_people(13) }, "A1 pause", "continue"),
        (two_people(5), &counted, "accept_count"),
        (two_people(5), &format!("{counted} accept_count"), "undo"),
        (Setup::default(), "E5 resign", "undo undo"),
        (free, "A1", "B2"),
        (two_people(9), "A1 B2 >back C3", "return_to_game"),
    ] {
        let folder = tempdir().unwrap();
        let app = App::with_game(folder.path(), setup);
        let mut left = essence(app.play(words));
        drop(app);
        let app = App::start(folder.path(), InitialGame::LastGame);
        let mut found = essence(app.view());
        // Open points are surveyed afresh, in the background.
        // And variations are numbered as the file has them.
        [&mut left, &mut found].into_iter().for_each(|view| _ = view["node"].take());
        [&mut left, &mut found]
            .into_iter()
            .for_each(|view| _ = view["count"].as_object_mut().map(|count| count.remove("open")));
        assert_eq!(found, left, "{words}");
        app.play(next);
        assert_eq!(app.games().len(), 1);
    }
}

#[test]
fn a_new_game_leaves_the_old_one_saved_and_empty_games_do_not_pile_up() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.play("A9");
    for side in [9, 13, 19] {
        app.host.command(Command::NewGame { setup: two_people(side) }).unwrap();
    }
    let texts: Vec<_> = app.games().iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert_eq!(texts.len(), 2);
    assert!(texts.iter().any(|text| text.contains(";B[aa]")));
}

#[test]
fn a_save_that_cannot_be_used_is_set_aside_whole() {
    for (text, code, moves) in [
        ("\0\0\0\0", "save_damaged", 0),
        ("", "save_damaged", 0),
        ("(;SZ[9]DPV[2];B[aa])", "save_too_new", 0),
        ("(;SZ[9]DPV[1];B[aa];W[bb];B[c", "save_recovered", 2),
    ] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        fs::write(folder.path().join("games/game.sgf"), text).unwrap();
        let app = App::start(folder.path(), InitialGame::LastGame);
        let view = app.view();
        assert_eq!(view["notices"][0]["code"], code);
        assert_eq!(view["move_number"], moves);
        app.play("E5");
        assert_eq!(app.games().len(), 1);
        assert_eq!(fs::read_to_string(view["notices"][0]["path"].as_str().unwrap()).unwrap(), text);
    }
}

#[test]
fn playing_on_in_a_finished_record_adds_a_variation_to_a_copy() {
    let folder = tempdir().unwrap();
    let (file, text) = (folder.path().join("mine.sgf"), "(;SZ[9]RE[B+R]ZZ[kept];B[aa];W[bb])");
    fs::write(&file, text).unwrap();
    drop(App::start(&folder.path().join("data"), InitialGame::File(file.clone())));
    let app = App::start(&folder.path().join("data"), InitialGame::LastGame);
    app.play("undo C7 resign");
    let exported = folder.path().join("out.sgf");
    app.export(Export::Game).unwrap().write(&exported).unwrap();
    let sgf = fs::read_to_string(exported).unwrap().replace('\n', "");
    assert!(sgf.contains("RE[B+R]ZZ[kept]") && sgf.contains("(;W[bb])(;W[cc]"), "{sgf}");
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_file_that_is_no_game_leaves_the_game_alone() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("notes.txt");
    fs::write(&file, "milk, eggs").unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    let before = app.play("E5");
    assert!(matches!(app.choose("open_record", &file), Err(SessionError::CannotOpen { .. })));
    assert_eq!(app.view(), before);
    drop(app);

    let view = App::start(folder.path(), InitialGame::File(file)).view();
    assert_eq!(view["notices"][0]["problem"]["cause"]["code"], "not_a_record");
    assert_eq!(view["stones"], before["stones"]);
}

#[test]
fn a_second_process_plays_on_a_copy() {
    let folder = tempdir().unwrap();
    let first = App::with_game(folder.path(), two_people(9));
    first.play("A9");
    let original = first.games().remove(0);
    let second = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(second.play("B9")["save_fault"]["code"], "folder_in_use");
    first.play("C9");
    drop(first);
    assert_eq!(second.games().len(), 2);
    assert!(fs::read_to_string(original).unwrap().contains("W[ca]"));
}
