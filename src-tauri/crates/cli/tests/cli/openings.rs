//! `dipan-cli openings` and `dipan-cli search`.

use std::fs;

use serde_json::json;

use crate::program::{report, run};

#[test]
fn openings_lists_each_point_once_with_the_commonest_first() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;SZ[19];B[pd];W[qc];B[dp])").unwrap();
    let moves = report(folder.path(), "openings game.sgf --move 2")["moves"].take();
    let moves = moves.as_array().unwrap();
    assert!(moves.is_sorted_by_key(|usual| -usual["games"].as_i64().unwrap()));
    for (vertex, name) in [("R16", "block"), ("Q17", "block"), ("D4", "four_four")] {
        let names: Vec<_> = moves
            .iter()
            .filter(|usual| usual["vertex"] == vertex)
            .map(|usual| &usual["name"])
            .collect();
        assert_eq!(names, [name]);
    }
    fs::write(folder.path().join("small.sgf"), "(;SZ[13])").unwrap();
    assert_eq!(report(folder.path(), "openings small.sgf")["moves"], json!([]));
    assert!(
        String::from_utf8_lossy(&run(folder.path(), "openings small.sgf").stderr).contains("13×13")
    );
}

#[test]
fn search_reads_every_game_in_a_folder_and_either_kind_of_pattern() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("club/old")).unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    for (name, text) in [
        ("club/one.sgf", "(;SZ[5]RE[B+R];B[bb];W[ab])"),
        ("club/old/two.sgf", "(;SZ[5];B[cc])(;SZ[5]RE[B+R];B[cc];W[dd];B[de])"),
        ("club/torn.sgf", "no game"),
        ("corner.sgf", "(;SZ[5]AB[bb]VW[aa:bb])"),
        ("corner.txt", "\u{feff}. . ? ? ?\r\n. x ? ? ?\r\n?????\r\n?????\r\n?????\r\n"),
        ("stone.txt", "?????\n?X???\n?????\n?????\n?????"),
        ("blank.sgf", "(;SZ[5])"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let found = report(folder.path(), "search club --pattern corner.sgf");
    assert_eq!([&found["searched"], &found["games"], &found["wins"]["white"]], [3, 2, 1]);
    assert_eq!(
        (&found["moves"][0]["vertex"], &found["moves"][0]["games"]),
        (&json!("B5"), &json!(2))
    );
    assert_eq!([&found["matches"][0]["game"], &found["matches"][0]["move"]], [2, 2]);
    for line in ["corner.txt", "corner.sgf --index index", "corner.sgf --index index"] {
        assert_eq!(report(folder.path(), &format!("search club --pattern {line}")), found);
    }
    assert_eq!(
        report(folder.path(), "search club/old/two.sgf --pattern stone.txt --anywhere")["games"],
        2
    );
    for (line, is_answered, words) in [
        ("club --pattern corner.sgf", true, "torn.sgf"),
        ("empty --pattern corner.sgf", true, "no game on a 5×5 board"),
        ("club --pattern blank.sgf", false, "no stone"),
        ("club --pattern club/torn.sgf", false, "rows of"),
        ("nowhere --pattern corner.sgf", false, "nowhere"),
        ("club --pattern corner.sgf --index club/one.sgf", false, "not an index"),
    ] {
        let output = run(folder.path(), &format!("search {line}"));
        assert!(
            output.status.success() == is_answered
                && String::from_utf8_lossy(&output.stderr).contains(words),
            "{line}"
        );
    }
}
