use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use dipan_store::{DataFolder, FileFault, SaveFault, Settings, StoredSettings};
use serde_json::json;
use tempfile::tempdir;

#[test]
fn the_newest_text_reaches_the_disk() {
    let root = tempdir().unwrap();
    let folder = DataFolder::open(root.path().join("new/data"), || {});
    let (old, new) = (folder.new_game_path(), folder.new_game_path());
    folder.save(old.clone(), "old".into());
    folder.flush();
    fs::File::options()
        .write(true)
        .open(&old)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    (0..500).for_each(|number| folder.save(new.clone(), number.to_string()));
    folder.flush();
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
    assert_eq!(fs::read_to_string(&new).unwrap(), "499");
    assert_eq!((folder.latest_game(), folder.fault()), (Some(new), None));
}

#[test]
fn the_end_of_a_batch_wakes_the_writer() {
    let root = tempdir().unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    folder.flush();
    let (batch, (sender, made)) = (folder.batch(), mpsc::channel());
    folder.save_lazily(folder.new_game_path(), move || {
        sender.send(()).unwrap();
        "moves".into()
    });
    drop(batch);
    made.recv_timeout(Duration::from_secs(60)).unwrap();
}

#[test]
fn a_failed_write_is_reported_and_tried_again_unasked() {
    let root = tempdir().unwrap();
    let (sender, changes) = mpsc::channel();
    let folder = DataFolder::open(root.path().into(), move || sender.send(()).unwrap());
    fs::write(folder.games_folder_path(), "a file in the folder's place").unwrap();
    let game = folder.new_game_path();
    folder.save(game.clone(), "moves".into());
    changes.recv_timeout(Duration::from_secs(60)).unwrap();
    assert!(matches!(folder.fault(), Some(SaveFault::CannotWrite { .. })));

    fs::remove_file(folder.games_folder_path()).unwrap();
    while folder.fault().is_some() {
        changes.recv_timeout(Duration::from_secs(60)).unwrap();
    }
    assert_eq!(fs::read_to_string(game).unwrap(), "moves");
}

#[test]
fn a_second_owner_writes_nothing_until_the_first_has_gone() {
    let root = tempdir().unwrap();
    let first = DataFolder::open(root.path().into(), || {});
    let second = DataFolder::open(root.path().into(), || {});
    let game = second.new_game_path();
    second.save(game.clone(), "moves".into());
    second.flush();
    assert!(matches!(second.fault(), Some(SaveFault::FolderInUse { .. })));
    assert!(!game.exists() && second.lock_epoch().is_none());

    drop(first);
    second.flush();
    assert!(game.exists());
}

#[test]
fn leftovers_of_a_crash_are_cleared_and_other_files_are_not() {
    let root = tempdir().unwrap();
    let [leftover, other] = [".settings.json.a1B2c3", ".hidden"].map(|name| root.path().join(name));
    [&leftover, &other].iter().for_each(|path| fs::write(path, "").unwrap());
    DataFolder::open(root.path().into(), || {});
    assert_eq!((leftover.exists(), other.exists()), (false, true));
}

#[test]
fn settings_files_are_judged_before_they_are_loaded() {
    let root = tempdir().unwrap();
    let path = root.path().join("settings.json");
    assert_eq!(StoredSettings::check(&path), Ok(()));
    for (text, verdict) in [
        ("\u{feff}{\"format\": 1}\r\n", Ok(())),
        ("", Err(FileFault::Damaged)),
        ("[1]", Err(FileFault::Damaged)),
        ("{\"mask\": tr", Err(FileFault::Damaged)),
        ("{\"format\": 2}", Err(FileFault::NewerFormat)),
    ] {
        fs::write(&path, text).unwrap();
        assert_eq!(StoredSettings::check(&path), verdict, "{text}");
    }
}

#[test]
fn one_bad_value_costs_no_other_setting() {
    let text = br#"{"theme": "neon", "mask": false, "from_the_future": 1}"#;
    let entries = StoredSettings::parse(text).unwrap().settings().entries();
    assert_eq!((&entries["theme"], &entries["mask"]), (&json!("classic"), &json!(false)));
    assert!(StoredSettings::parse(text).unwrap().into_json().contains("from_the_future"));
    assert!(!Settings::accepts("format", &json!(2)));
}

#[test]
fn a_date_in_the_future_does_not_make_a_game_the_latest() {
    let root = tempdir().unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    let [ahead, old, last] = [(); 3].map(|()| folder.new_game_path());
    for (path, hours) in [(&ahead, 4), (&old, 1), (&last, 2)] {
        folder.save(path.clone(), "moves".into());
        folder.flush();
        let date = std::time::SystemTime::now() - Duration::from_secs(3 * 3600);
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(date + Duration::from_secs(hours * 3600)).unwrap();
    }
    assert_eq!(folder.latest_game(), Some(last));
    folder.note_current_game(&old);
    folder.flush();
    assert_eq!(folder.latest_game(), Some(old));
}

#[test]
#[cfg(unix)]
fn a_deleted_folder_is_locked_anew_unless_another_has_been_quicker() {
    let root = tempdir().unwrap();
    let open = || DataFolder::open(root.path().join("data"), || {});
    let first = open();
    fs::remove_dir_all(root.path().join("data")).unwrap();
    first.flush();
    assert_eq!((first.lock_epoch(), open().lock_epoch()), (Some(2), None));

    fs::remove_dir_all(root.path().join("data")).unwrap();
    let _second = open();
    first.flush();
    assert!(matches!(first.fault(), Some(SaveFault::FolderInUse { .. })));
}

#[test]
fn a_text_that_panics_is_a_fault_and_other_files_are_still_written() {
    let root = tempdir().unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    let (bad, good) = (folder.new_game_path(), folder.new_game_path());
    folder.save_lazily(bad, || panic!("as the test asks"));
    folder.save(good.clone(), "moves".into());
    folder.flush();
    assert!(good.exists() && folder.fault().is_some());
}

#[test]
fn the_log_keeps_its_newest_lines_within_a_bound() {
    let root = tempdir().unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    (0..3000).for_each(|number| folder.log(&format!("{number:0200}")));
    let log = folder.read_log();
    assert!((128 << 10..257 << 10).contains(&log.len()) && log.ends_with("02999\n"));
}
