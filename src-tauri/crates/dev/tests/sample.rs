use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

fn mine(games: &str, output: &Path, journal: &Path) -> String {
    let mut miner = Command::new(env!("CARGO_BIN_EXE_dipan-dev"));
    miner
        .args(["mine", "--games", games, "problems", "--only-new", "--journal"])
        .args([journal, output]);
    assert!(miner.output().unwrap().status.success());
    fs::read_to_string(output).unwrap()
}

/// The whole run takes too long for a test, so only its first games are repeated.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_seed_gives_the_shipped_problems_again_and_a_journal_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("journal.jsonl");
    let found = mine("20", &folder.path().join("first.sgf"), &journal);
    let shipped: HashSet<_> = include_str!("../../learn/data/problems.sgf").lines().collect();
    assert!(found.lines().count() >= 10, "{found}");
    assert_eq!(found.lines().find(|problem| !shipped.contains(problem)), None);

    // A run that is stopped may leave half a line.
    fs::write(&journal, fs::read_to_string(&journal).unwrap() + "[{\"id").unwrap();
    // One game alone would give few problems, but the journal has its whole round.
    assert_eq!(mine("1", &folder.path().join("again.sgf"), &journal), found);
}
