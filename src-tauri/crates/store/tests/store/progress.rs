use std::fs;

use dipan_store::{
    Backup, BackupBook, BackupEntry, BackupFault, BackupWriter, DataFolder, Fact, FactKind,
    FileFault, Players,
};
use serde_json::json;
use tempfile::tempdir;

fn facts_in(root: &std::path::Path) -> Vec<Fact> {
    let folder = DataFolder::open(root.into(), || {});
    folder.load_and_mend_facts(&folder.home()).unwrap();
    folder.flush();
    folder.facts(&folder.home()).iter().map(|fact| Fact::clone(fact)).collect()
}

#[test]
fn old_totals_become_the_same_facts_however_often_they_are_read() {
    let root = tempdir().unwrap();
    let totals = json!({
        "format": 1, "solved": ["a"], "future": 1, "standings": {"9x9": {"elo": 50.0, "games": 11}},
        "mistakes": [{"sgf": "(;B[aa])", "due": 30, "days": 20}],
    });
    let path = root.path().join("progress.json");
    fs::write(&path, totals.to_string()).unwrap();
    let facts = facts_in(root.path());
    assert_eq!((facts.len(), path.exists()), (5, false));
    assert!(fs::read_to_string(root.path().join("progress.jsonl")).unwrap().contains("future"));

    // A crash or a sync tool can leave the old file beside the new one.
    fs::write(&path, totals.to_string()).unwrap();
    assert_eq!((facts_in(root.path()), facts_in(root.path())), (facts.clone(), facts));
}

#[test]
fn the_old_totals_stay_until_their_facts_are_on_disk() {
    let root = tempdir().unwrap();
    fs::write(root.path().join("progress.json"), r#"{"format": 1, "solved": ["a"]}"#).unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    folder.set_write_hook(Box::new(|| Err(std::io::ErrorKind::StorageFull.into())));
    folder.load_and_mend_facts(&folder.home()).unwrap();
    assert!(folder.flush_or_fault().is_err() && root.path().join("progress.json").exists());
}

#[test]
fn progress_from_a_newer_version_is_set_aside_unchanged() {
    let root = tempdir().unwrap();
    let newer = "{\"format\":3}\nanything\n";
    fs::write(root.path().join("progress.jsonl"), newer).unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    folder.add_facts(&folder.home(), vec![Fact::new(1, 0, FactKind::MapSeen)]);
    folder.flush();
    let (_, faults) = folder.take_fact_changes_and_faults(&folder.home());
    assert_eq!(
        (faults[0].fault, fs::read_to_string(&faults[0].path).unwrap()),
        (FileFault::NewerFormat, newer.to_owned())
    );
}

#[test]
fn the_largest_book_and_many_mistakes_fit_in_a_backup() {
    let mut writer = BackupWriter::default();
    writer.add_player(Players::default().current()).unwrap();
    for at in 0..14_000 {
        writer.add_fact(&Fact::new(at, 0, FactKind::MistakeKept("x".repeat(700)))).unwrap();
    }
    // Each line end takes two bytes in JSON, so one line could not hold this book.
    let sgf = "棋\n".repeat(15 << 20);
    writer
        .add_book(BackupBook { id: None, name: "Large".into(), edits: 0, sgf: sgf.clone() })
        .unwrap();
    let root = tempdir().unwrap();
    fs::write(root.path().join("all.dipan"), writer.finish().unwrap()).unwrap();

    let (mut facts, mut is_book_whole) = (0, false);
    let backup = Backup::read(fs::File::open(root.path().join("all.dipan"))).unwrap();
    let read = backup.for_each(|entry| {
        match entry {
            BackupEntry::Facts(more) => facts += more.len(),
            BackupEntry::Book(book) => is_book_whole = book.sgf == sgf,
            _ => {}
        }
        Ok::<_, BackupFault>(())
    });
    assert_eq!((read, facts, is_book_whole), (Ok(()), 14_000, true));
}
