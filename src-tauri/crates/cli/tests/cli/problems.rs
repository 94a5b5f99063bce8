//! Tests `dipan-cli problems` and `sheet`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const BOOK: &str = "(;CA[UTF-8]SZ[9]AB[da][ab][bb][cb][db]AW[ea][eb][ac][bc][cc][dc][ec]C[黑先 活きる 살기]\
                    (;B[aa];W[ba])(;B[ba]C[Correct]))(;SZ[9]AW[ee];B[cc])";

/// Runs the program, and returns what it prints, or else its error.
fn run(folder: &Path, args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dipan-cli"));
    let output = command.current_dir(folder).args(args.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book.sgf"), BOOK).unwrap();
    folder
}

#[test]
fn problems_are_listed_with_their_right_moves() {
    let folder = folder();
    let list = |args| {
        serde_json::from_str::<Value>(&run(folder.path(), args).unwrap()).unwrap()["problems"]
            .take()
    };
    let own = list("problems book.sgf --json");
    assert_eq!((&own[0]["stones"], &own[0]["right"]), (&json!(12), &json!(["B9"])));
    assert_eq!([0, 1].map(|index| own[index]["is_guessed"].clone()), [false, true]);
    let all = list("problems --json");
    assert!(
        all.as_array().unwrap().len() >= 1200
            && all[0]["grade"] == 1
            && all[0]["theme"].is_string()
    );
    assert!(
        list("problems --json --theme net")
            .as_array()
            .unwrap()
            .iter()
            .all(|problem| problem["theme"] == "net")
    );
}

#[test]
fn what_cannot_be_printed_is_refused_and_overwrites_nothing() {
    let folder = folder();
    fs::write(folder.path().join("bare.sgf"), "(;AB[aa])").unwrap();
    let variations = format!("(;{})", "(;B[aa])".repeat(2001));
    fs::write(folder.path().join("wide.sgf"), variations).unwrap();
    fs::write(folder.path().join("long.sgf"), "(;B[aa])".repeat(50_001)).unwrap();
    for (args, cause) in [
        ("sheet wide.sgf a.pdf --game", "at most 2000 diagrams"),
        ("sheet long.sgf a.pdf --count 1", "more than 50000 problems"),
        ("sheet book.sgf", "does not end in .pdf"),
        ("sheet bare.sgf a.pdf", "holds no problem"),
        ("sheet book.sgf a.pdf --from 3", "none of the 2"),
        ("sheet a.pdf --count 1100", "at most 1000"),
        ("sheet book.sgf a.pdf --grade 1", "only the built-in"),
        ("sheet a.pdf --game", "needs a record"),
        ("sheet a.pdf --theme nets", "the themes are"),
    ] {
        assert!(run(folder.path(), args).unwrap_err().contains(cause), "{args}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("book.sgf")).unwrap(), BOOK);
    assert!(!folder.path().join("a.pdf").exists());
}

#[test]
#[ignore = "needs Poppler, and fonts for Chinese, Japanese and Korean"]
fn poppler_reads_the_questions_and_the_answers() {
    let folder = folder();
    let pages = |args: &str| {
        run(folder.path(), args).unwrap();
        let read =
            Command::new("pdftotext").current_dir(&folder).args(["a.pdf", "-"]).output().unwrap();
        String::from_utf8(read.stdout)
            .unwrap()
            .split_terminator('\x0c')
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let own = pages("sheet book.sgf a.pdf --language ja --paper letter");
    assert!(
        own.len() == 2 && own[0].contains("黑先 活きる 살기") && own[1].contains("解答"),
        "{own:?}"
    );
    let captures = &pages("sheet a.pdf --theme capture")[0];
    assert!(captures.contains("Black to play, and capture") && !captures.contains('|'));
    assert!(pages("sheet a.pdf --theme kill")[0].contains("Black to play, and kill"));
    assert!(pages("sheet book.sgf --game a.pdf")[0].contains("Variation at move 1"));
}

/// Prints a record of this text with these options, and returns the text of the PDF.
fn printed(sgf: &str, options: &str) -> String {
    let folder = folder();
    fs::write(folder.path().join("a.sgf"), sgf).unwrap();
    run(folder.path(), format!("sheet a.sgf a.pdf {options}").trim()).unwrap();
    let read = Command::new("pdftotext").current_dir(&folder).args(["-raw", "a.pdf", "-"]).output();
    String::from_utf8(read.unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_a_games_nested_variations_and_all_its_comments_and_labels() {
    let text = printed(
        "(;SZ[9]GC[About the game.];B[aa]LB[ee:x];W[ba]LB[ff:y][ca:z]\
         (;B[ca];W[da]LB[gg:x])(;B[bb](;W[cb];B[db])(;W[cc](;B[dc])(;B[dd]C[Deep.]))))",
        "--game",
    );
    for wanted in [
        "About the game.",
        "Moves 1–3",
        "z = 3",
        "Moves 4–4",
        "(1) Variation at move 3",
        "(2) Variation at move 2 of (1)",
        "(3) Variation at move 3 of (2)",
        "3: Deep.",
    ] {
        assert!(text.contains(wanted), "{wanted} in {text}");
    }
    let count = |label| text.split_whitespace().filter(|word| *word == label).count();
    assert_eq!([count("x"), count("y")], [2, 1], "{text}");
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_each_problems_side_and_other_answers_and_no_keyword() {
    let text = printed(
        "(;SZ[9]AB[ee]C[Find the point.FORCE](;W[aa];B[ba]C[Seki.RIGHT])(;W[ba]C[RIGHT]))\
         (;SZ[9]AB[ee]C[Black to live.];B[aa]C[+])",
        "",
    );
    for wanted in ["White to play.\nFind the point.\n", "a = 2", "Also right: a (B9)", "Seki.\n"] {
        assert!(text.contains(wanted), "{wanted} in {text}");
    }
    for unwanted in ["RIGHT", "FORCE", "+", "Black to play"] {
        assert!(!text.contains(unwanted), "{unwanted} in {text}");
    }
}
