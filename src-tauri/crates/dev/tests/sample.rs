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

/// A whole run takes too long for a test, so only its first games are repeated.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_seed_gives_the_same_problems_again_and_a_journal_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    let [journal, other] = ["journal.jsonl", "other.jsonl"].map(|name| folder.path().join(name));
    let found = mine("10", &folder.path().join("first.sgf"), &journal);
    assert!(found.lines().count() >= 4, "{found}");
    assert_eq!(mine("10", &folder.path().join("second.sgf"), &other), found);

    // A run that is stopped may leave half a line.
    fs::write(&journal, fs::read_to_string(&journal).unwrap() + "[{\"id").unwrap();
    // One game alone would give few problems, but the journal has its whole round.
    assert_eq!(mine("1", &folder.path().join("again.sgf"), &journal), found);
}
