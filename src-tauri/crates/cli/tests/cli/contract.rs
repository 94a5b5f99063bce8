use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

const CLI: &str = env!("CARGO_BIN_EXE_dipan-cli");
const GAME: &str =
    "(;SZ[5]KM[0.5]RU[Chinese]PB[黑]RE[Black+Resign]AB[ca:ce][bb][bd]AW[da:de][eb][ed]
    ;W[ac];B[];W[])";

/// Runs the program in a folder that holds `game.sgf`.
fn run(args: &[&str], input: &str) -> Output {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), GAME).unwrap();
    fs::write(folder.path().join("notes.txt"), "milk, eggs").unwrap();
    let mut command = Command::new(CLI);
    command.args(args).current_dir(folder.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn report(line: &str) -> Value {
    let args: Vec<&str> = line.split(' ').chain(["--json"]).collect();
    serde_json::from_slice(&run(&args, "").stdout).unwrap()
}

/// Checks a GTP session. Each line of the script is a command, ` -> `, and the expected answer.
fn converse(script: &str) {
    let lines = script.lines().filter_map(|line| line.trim().split_once(" -> "));
    let (commands, expected): (Vec<_>, Vec<_>) = lines.unzip();
    let output = String::from_utf8(run(&["gtp"], &commands.join("\r\n")).stdout).unwrap();
    assert_eq!(output.split_terminator("\n\n").map(str::trim).collect::<Vec<_>>(), expected);
}

#[test]
fn inspect_tells_the_first_game() {
    let expected = json!({
        "games": 1, "size": 5, "rules": "chinese", "rulebook": "chinese", "komi": 0.5,
        "handicap": 0, "black": "黑", "white": null, "result": "B+R", "moves": 3, "warnings": [],
        "encoding": "UTF-8",
        "final": ["..XO.", ".XXOO", "O.XO.", ".XXOO", "..XO."],
    });
    assert_eq!(report("inspect game.sgf"), expected);
}

#[test]
fn solve_reads_the_group_that_is_named_or_finds_the_fight() {
    let dead = report("solve game.sgf --at A3 --threads 2");
    assert_eq!((&dead["stones"], &dead["outcome"]), (&json!(["A3"]), &json!("dies")));
    let folder = tempdir().unwrap();
    let path = folder.path().join("three.sgf");
    fs::write(&path, "(;SZ[9]PL[W]AB[da][ab:db]AW[ea:eb][ac:ec])").unwrap();
    let output = run(&["solve", path.to_str().unwrap(), "--seconds", "60", "--json"], "");
    let expected = json!({
        "stones": ["D9", "A8", "B8", "C8", "D8"], "outcome": "dies", "is_proved": true,
        "right": ["B9"], "line": ["B9"],
    });
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), expected);
    for refused in ["--at=A1", "--at=Z99", "--seconds=0", "--seconds=NaN", "--threads=0"] {
        assert!(!run(&["solve", "game.sgf", refused], "").status.success(), "{refused}");
    }
}

#[test]
fn rank_tells_each_sides_from_the_moves_alone_and_refuses_a_tiny_board() {
    let folder = tempdir().unwrap();
    let player = format!("'{CLI}' gtp --level 15k --seed 1");
    run(&["match", &player, &player, "--games", "1", "--out", folder.path().to_str().unwrap()], "");
    let game = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    let ranks = |text: &str| {
        fs::write(&game, text).unwrap();
        let output = run(&["rank", game.to_str().unwrap(), "--json"], "");
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let text = fs::read_to_string(&game).unwrap();
    let told = ranks(&text);
    for side in ["black", "white"] {
        assert!(told[side].as_str().unwrap().parse::<dipan_engine::Rank>().is_ok(), "{told}");
    }
    let moves = &text[text.find(";B[").unwrap()..];
    assert_eq!(ranks(&format!("(;SZ[9]KM[50]BR[9d]WR[30k]{moves}")), told);
    assert_eq!(ranks("(;SZ[19];B[dd];W[pp])")["black"], Value::Null);
    assert_eq!(run(&["rank", "game.sgf"], "").status.code(), Some(1));
}

#[test]
fn map_gives_grids_top_row_first_and_blacks_lead() {
    let map = report("map game.sgf --move 0 --source distance");
    assert_eq!(map["owner"], json!(vec!["BBBWW"; 5]));
    assert_eq!((&map["weight"][0][4], &map["gap"][0][0]), (&json!(-1.0), &json!(null)));
    assert_eq!(map["black_lead"], 4.5);
}

#[test]
fn the_reading_map_gives_a_dead_stone_to_its_captor() {
    let map = report("map game.sgf --source reading");
    assert_eq!(map["owner"], json!(vec!["BBBWW"; 5]));
    assert_eq!(map, report("map game.sgf"));
    assert_ne!(map["owner"], report("map game.sgf --source distance")["owner"]);
}

#[test]
fn score_finds_the_dead_stones_or_takes_them_as_given() {
    let found = report("score game.sgf");
    assert_eq!((&found["dead"], &found["open"]), (&json!(["A3"]), &json!([])));
    assert_eq!((&found["black"], &found["white"]), (&json!(15.0), &json!(10.5)));
    assert_eq!(found["result"], "B+4.5");
    assert_eq!(report("score game.sgf --dead none")["result"], "W+4.5");
    assert_eq!(report("score game.sgf --dead a3 --rules japanese")["result"], "B+5.5");
}

#[test]
fn bad_input_exits_1_with_one_line_and_bad_usage_exits_2() {
    for (line, cause) in [
        ("inspect notes.txt", "not an SGF"),
        ("inspect missing.sgf", "missing.sgf"),
        ("map game.sgf --move 4", "has 3 moves"),
        ("score game.sgf --dead A1", "no stone on A1"),
        ("score game.sgf --dead Z9", "Z9"),
        ("gtp --network notes.txt", "not a KataGo network"),
        ("match no-such-engine no-such-engine", "cannot start no-such-engine"),
    ] {
        let output = run(&line.split(' ').collect::<Vec<_>>(), "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{line}");
        assert!(message.contains(cause) && output.stdout.is_empty(), "{message}");
    }
    assert_eq!(run(&["gtp", "--level", "divine"], "").status.code(), Some(2));
    assert_eq!(run(&["map"], "").status.code(), Some(2));
}

#[test]
fn gtp_keeps_a_game() {
    converse(
        "7 protocol_version # a comment -> =7 2
         known_command undo -> = true
         dance -> ? unknown command
         boardsize 26 -> ? unacceptable size
         boardsize 9 -> =
         komi nan -> ? komi is a number from -625 to 625
         fixed_handicap 10 -> ? invalid number of stones
         fixed_handicap 2 -> = C3 G7
         set_free_handicap A1 A2 -> ? board not empty
         undo -> ? cannot undo
         play w C3 -> ? illegal move
         play white e5 -> =
         is_legal b E5 -> = 0
         list_stones white -> = E5
         undo -> =
         is_legal b E5 -> = 1
         time_settings 60 10 1 -> =
         time_left b 5 -> ? syntax error
         loadsgf game.sgf -> = black
         final_status_list dead -> = A3
         final_score -> = B+4.5
         loadsgf game.sgf 1 -> = white
         genmove w -> = pass
         quit -> =",
    );
}

#[test]
fn gtp_errors_that_the_protocol_names_stand_alone() {
    converse(
        "boardsize 5 -> =
         play b T19 -> ? illegal move
         loadsgf notes.txt -> ? cannot load file
         kgs-time_settings none -> =
         kgs-time_settings absolute 600 -> =
         kgs-time_settings byoyomi 600 30 5 -> =
         kgs-time_settings canadian 600 300 25 -> =
         kgs-time_settings byoyomi 600 -> ? syntax error
         kgs-time_settings hourglass -> ? syntax error",
    );
    let cause = String::from_utf8(run(&["gtp"], "loadsgf notes.txt").stderr).unwrap();
    assert!(cause.starts_with("cannot load file: "), "{cause}");
}

#[test]
fn gtp_refuses_an_endless_line_and_goes_on() {
    converse(&format!(
        "{} -> ? line over the limit of 1 MiB\nname -> = Dipan",
        "x".repeat(2 << 20)
    ));
}

#[test]
#[ignore = "slow"]
fn slow_a_match_alternates_colours_and_writes_its_games() {
    let folder = tempdir().unwrap();
    let engine = |level| format!("'{CLI}' gtp --level {level} --seed 1");
    let (first, second, out) =
        (engine("classic-easy"), engine("random"), folder.path().to_str().unwrap());
    let output = run(&["match", &first, &second, "--games", "4", "--out", out, "--json"], "");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&result["first_wins"], &result["illegal_moves"]), (&json!(4), &json!(0)));
    let second_game = dipan_record::read_file(&folder.path().join("game-0002.sgf")).unwrap();
    assert_eq!(second_game.first.details().white, first);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn analysis_streams_until_the_next_command() {
    let network = dipan_testdata::path("networks/g170-b6c96.bin.gz");
    let mut command = Command::new(CLI);
    command.args(["gtp", "--visits", "20", "--network"]).arg(network);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let mut ask = |command: &str, start: &str| {
        writeln!(input, "{command}").unwrap();
        lines.find(|line| line.starts_with(start)).unwrap()
    };
    assert_eq!(ask("boardsize 21", "?"), "? unacceptable size");
    ask("boardsize 9\nplay b A1", "=");

    let line = ask("kata-analyze w interval 5 ownership true rootInfo true allow w E5 1", "info");
    let after = |key| line.split_once(key).unwrap().1.split_whitespace().collect::<Vec<_>>();
    assert_eq!(
        (line.matches("info move").count(), after("move")[0], after(" pv")[0]),
        (1, "E5", "E5")
    );
    assert!(after("winrate")[0].parse::<f32>().unwrap() > 0.8, "the mover's: {line}");
    assert_eq!((after("rootInfo")[0], after("ownership").len()), ("visits", 81));

    assert_eq!(ask("7 lz-analyze 5", "="), "=7");
    let line = ask("# a comment ends it too\nlz-analyze w 5", "info");
    let winrate = line.split(' ').skip_while(|&word| word != "winrate").nth(1).unwrap();
    assert!((8000..=10_000).contains(&winrate.parse::<u32>().unwrap()), "{line}");
    assert_eq!(ask("kata-analyze sideways", "?"), "? syntax error");
    assert_eq!(ask("genmove w", "= ").len(), 4);
    ask("quit", "=");
    assert!(child.wait().unwrap().success());
}

#[test]
fn convert_writes_a_file_that_reads_the_same() {
    let folder = tempdir().unwrap();
    let out = folder.path().join("out.sgf").display().to_string();
    assert!(run(&["convert", "game.sgf", &out], "").status.success());
    assert!(fs::read_to_string(&out).unwrap().starts_with("(;GM[1]FF[4]CA[UTF-8]SZ[5]"));
    assert_eq!(run(&["inspect", &out], "").stdout, run(&["inspect", "game.sgf"], "").stdout);
}
