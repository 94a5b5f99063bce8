use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

fn mine(games: &str, output: &Path, journal: &Path) -> String {
    let mut miner = Command::new(env!("CARGO_BIN_EXE_dipan-dev"));
    miner.args(["mine", "--games", games, "problems", "--journal"]).args([journal, output]);
    assert!(miner.output().unwrap().status.success());
    fs::read_to_string(output).unwrap()
}

/// A problem's grade depends on all the others that are found.
fn without_grade(line: &str) -> String {
    let (before, after) = line.split_once("DPGRADE[").unwrap();
    format!("{before}{}", after.split_once(']').unwrap().1)
}

/// The whole run takes too long for a test, so only its first round is repeated.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_seed_gives_the_shipped_problems_and_a_journal_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("journal.json");
    let found = mine("40", &folder.path().join("first.sgf"), &journal);
    let shipped: HashSet<_> =
        include_str!("../../learn/data/problems.sgf").lines().map(without_grade).collect();
    let new = found.lines().filter(|line| !shipped.contains(&without_grade(line))).count();
    assert!(found.lines().count() >= 30 && new == 0, "{new} are not shipped");
    // One game alone would give few problems, but the journal has its whole round.
    assert_eq!(mine("1", &folder.path().join("again.sgf"), &journal), found);
}
