//! Tests files of the kinds that users have reported other Go programs to fail on.

use std::process::Command;

use serde_json::Value;

fn run(args: &[&str]) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dipan-cli"));
    let output = command.args(args).current_dir(dipan_testdata::path("reports")).output().unwrap();
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap_or_default()
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn each_gives_its_known_values_before_and_after_it_is_converted() {
    let (folder, mut checked) = (tempfile::tempdir().unwrap(), 0);
    let copy = folder.path().join("copy.sgf").display().to_string();
    for report in dipan_testdata::json_lines::<Value>("reports/expected.jsonl") {
        let Some(args) = report["args"].as_array() else { continue };
        let mut args: Vec<_> = args.iter().map(|arg| arg.as_str().unwrap()).collect();
        run(&["convert", args[1], &copy]);
        for file in [args[1], &copy] {
            args[1] = file;
            let found = run(&args);
            for (key, expected) in report["expected"].as_object().unwrap() {
                assert_eq!(&found[key], expected, "{key} of {} as {file}", report["file"]);
            }
        }
        checked += 1;
    }
    assert_eq!(checked, 25);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn each_problem_is_solved_by_its_right_move_alone() {
    let reports = dipan_testdata::json_lines::<Value>("reports/expected.jsonl");
    let problems: Vec<_> =
        reports.iter().filter(|report| report["expected"]["problems"] == 1).collect();
    for report in &problems {
        let found = run(&["problems", report["file"].as_str().unwrap(), "--json"]);
        let right = found["problems"][0]["right"].as_array().unwrap();
        assert!(right.contains(&report["expected"]["solved_by"]), "{found}");
        assert!(!right.contains(&report["expected"]["failed_by"]), "{found}");
    }
    assert_eq!(problems.len(), 7);
}

/// The search takes D8 for a way to save Black's corner at move 34, and A7 refutes it.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_review_does_not_teach_a_rescue_that_fails() {
    let review = run(&["review", "../records/ogs-24233424.sgf", "--json"]);
    let mistakes = review["mistakes"].as_array().unwrap();
    assert!(!mistakes.is_empty());
    assert!(
        !mistakes.iter().any(|mistake| mistake["number"] == 34 && mistake["variation"][0] == "D8")
    );
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_review_of_a_review_says_each_thing_once() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] =
        ["a.sgf", "b.sgf"].map(|name| folder.path().join(name).display().to_string());
    run(&["review", "review-twice.sgf", "--out", &first]);
    run(&["review", &first, "--out", &second]);
    let [first, second] = [first, second].map(|path| std::fs::read_to_string(path).unwrap());
    assert!(first.matches('(').count() > 1);
    assert_eq!(second, first);
}
