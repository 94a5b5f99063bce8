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

fn ids(problems: &str) -> HashSet<&str> {
    problems.split("DPPROBLEM[").skip(1).map(|rest| rest.split_once(']').unwrap().0).collect()
}

/// The whole run takes too long for a test, so only its first round is repeated.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_seed_gives_the_same_problems_again_and_a_journal_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("journal.json");
    let found = mine("40", &folder.path().join("first.sgf"), &journal);
    assert_eq!(mine("40", &folder.path().join("second.sgf"), &folder.path().join("other")), found);
    // Which stones can be left out depends on the solver's guide, so a few fights come and go.
    let (found_ids, shipped) = (ids(&found), ids(include_str!("../../learn/data/problems.sgf")));
    let known = found_ids.intersection(&shipped).count();
    assert!(found_ids.len() >= 30 && known >= 25, "{known} of {} are shipped", found_ids.len());
    // One game alone would give few problems, but the journal has its whole round.
    assert_eq!(mine("1", &folder.path().join("again.sgf"), &journal), found);
}
