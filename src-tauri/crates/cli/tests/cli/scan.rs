use std::fs;

use dipan_rules::Board;
use serde_json::json;

use crate::program::{report, run};

const ROWS: [&str; 7] =
    ["OX.....", "X......", "...X...", "..XO...", "...O.O.", ".......", "......."];

#[test]
fn scan_reads_a_photo_unaided_or_from_its_corners_and_writes_the_position() {
    let (folder, board) = (tempfile::tempdir().unwrap(), ROWS.join("\n").parse::<Board>().unwrap());
    let (picture, _) = dipan_scenery::photograph(&board, 1_000_002, (640, 480));
    picture.save(folder.path().join("board.jpg")).unwrap();
    let found = report(folder.path(), "scan board.jpg --out board.sgf");
    assert_eq!(
        [&found["size"], &found["board"], &found["without_liberties"]],
        [&json!(7), &json!(ROWS), &json!(["A7"])]
    );
    assert_eq!(report(folder.path(), "inspect board.sgf")["final"], json!(ROWS));

    let corners =
        found["corners"].as_array().unwrap().iter().map(|it| format!("{},{}", it[0], it[1]));
    let line =
        format!("scan board.jpg --size 7 --corners {}", corners.collect::<Vec<_>>().join(" "));
    assert_eq!(report(folder.path(), &line)["board"], json!(ROWS));
}

#[test]
fn scan_names_the_file_and_the_cause_of_a_refusal() {
    let folder = tempfile::tempdir().unwrap();
    dipan_scenery::photograph_without_board(1_000_000, (320, 240))
        .save(folder.path().join("table.png"))
        .unwrap();
    fs::write(folder.path().join("notes.jpg"), "milk, eggs").unwrap();
    for (line, cause) in [
        ("scan table.png --out out.sgf", "table.png: no Go board was found"),
        ("scan notes.jpg", "notes.jpg: not a JPEG, PNG or WebP picture"),
        ("scan table.png --corners 0,0 0,99 99,99 99,0", "must go clockwise"),
    ] {
        let output = run(folder.path(), line);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
    }
    assert!(!folder.path().join("out.sgf").exists());
}
