//! `dipan-cli review` and `why`, and KataGo as their analyst.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

use dipan_engine::{Analyst, Cancel, EngineFailure, GtpPlayer, GtpProgram};
use dipan_record::Record;
use dipan_rules::{Color, Position, Rules, Size};
use serde_json::Value;

/// Black's three stones at the top are in atari, and Black plays in the corner.
const BLUNDER: &str = "(;SZ[7]KM[7.5]RU[Chinese]AB[da][ea][fa][dc][dd][de][df][dg][bd]\
                       AW[ca][ga][eb][fb][ec][ed][ee][ef][eg];B[ag];W[db])";

fn review(folder: &Path, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dipan-cli"));
    command.current_dir(folder).arg("review").args(args).output().unwrap()
}

#[test]
fn many_files_are_reviewed_in_a_language_and_those_that_fail_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("a.sgf", BLUNDER), ("big.sgf", "(;SZ[21];B[aa])"), ("empty.sgf", "(;SZ[9])")];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let args = "a.sgf big.sgf lost.sgf empty.sgf --json --out-dir out --language ja";
    let output = review(folder.path(), &args.split(' ').collect::<Vec<_>>());
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && errors.contains("2 of 4"), "{errors}");
    assert!(errors.contains("big.sgf: moves can be judged") && errors.contains("lost.sgf"));

    let lines = String::from_utf8(output.stdout).unwrap();
    let reports: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mistake = &reports[0]["mistakes"][0];
    assert_eq!(mistake["theme"], "atari_ignored");
    assert_eq!(
        (&reports[1]["file"], &reports[1]["moves"]),
        (&"empty.sgf".into(), &Value::Array(vec![]))
    );

    let written = dipan_record::read(&fs::read(folder.path().join("out/a.review.sgf")).unwrap());
    let record = written.unwrap().first;
    assert!(record[record.node_at_move_number(1)].comment().contains("3子はアタリです"));
    assert_eq!(record.move_count(), 2, "no variation has lengthened the game");
    assert!(record.illegal_moves().is_empty() && record.ids().count() > 4);
}

#[test]
fn a_second_review_replaces_the_first_and_keeps_what_people_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let reviewed = |text: &str, language| {
        fs::write(folder.path().join("a.sgf"), text).unwrap();
        let output = review(folder.path(), &["a.sgf", "--out", "b.sgf", "--language", language]);
        assert!(output.status.success());
        dipan_record::read_file(&folder.path().join("b.sgf")).unwrap().first
    };
    let mut first = reviewed(&BLUNDER.replace("B[ag]", "B[ag]C[I was tired.]"), "en");
    let mistake = first.node_at_move_number(1);
    let comment = first[mistake].comment();
    assert!(comment.starts_with("I was tired.\n\n") && comment.contains("atari"), "{comment}");

    let mut stripped = first.clone();
    for id in first.ids() {
        for name in ["DPTEXT", "DPMARKS", "DPBLAME", "DPMOVE"] {
            stripped[id].remove(name);
        }
    }
    for source in [&first, &stripped] {
        let second = reviewed(&source.to_sgf(), "en");
        assert_eq!(second.ids().len(), first.ids().len());
        assert_eq!(second[mistake].comment(), comment);
        assert_eq!(second[Record::ROOT].comment(), first[Record::ROOT].comment());
    }

    let better_move = first.children(Record::ROOT)[1];
    first[better_move].set_comment("I should have seen this.");
    let japanese = reviewed(&first.to_sgf(), "ja").to_sgf();
    assert!(japanese.contains("アタリ") && !japanese.contains("atari"), "{japanese}");
    assert!(japanese.contains("I was tired.") && japanese.contains("I should have seen this."));
}

#[test]
fn why_explains_one_move_or_another_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), BLUNDER).unwrap();
    let why = |args: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dipan-cli"));
        command
            .current_dir(&folder)
            .args(["why", "a.sgf", "--json"])
            .args(args.split(' '))
            .output()
            .unwrap()
    };
    let report = |args| serde_json::from_slice::<Value>(&why(args).stdout).unwrap();
    let bad = report("--move 1");
    assert_eq!(
        [&bad["best"], &bad["theme"], &bad["topics"][0]],
        ["D6", "atari_ignored", "capture"]
    );
    assert!(
        bad["loss"].as_f64() > Some(5.0)
            && bad["comment"].as_str().unwrap().contains("are in atari")
    );
    let good = report("--move 1 --instead D6");
    assert!(good["loss"] == 0.0 && good["theme"].is_null(), "{good}");
    for (args, cause) in [
        ("--move 0", "count from 1"),
        ("--move 3", "past the end"),
        ("--instead D1", "--instead D1"),
    ] {
        assert!(String::from_utf8(why(args).stderr).unwrap().contains(cause), "{args}");
    }
}

#[test]
fn no_review_is_written_over_another() {
    let folder = tempfile::tempdir().unwrap();
    for args in [["a.sgf", "b.sgf", "--out", "x.sgf"], ["a.sgf", "b/a.gib", "--out-dir", "x"]] {
        let errors = String::from_utf8(review(folder.path(), &args).stderr).unwrap();
        assert!(errors.contains("--out-dir for many") || errors.contains("both be"), "{errors}");
    }
}

#[test]
#[cfg(unix)]
fn an_engine_that_dies_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), BLUNDER).unwrap();
    let output = review(folder.path(), &["a.sgf", "--out", "b.sgf", "--engine", "true"]);
    assert!(String::from_utf8(output.stderr).unwrap().contains("the engine has stopped"));
    assert!(!output.status.success() && !folder.path().join("b.sgf").exists());
}

/// It adds a line to `starts` whenever it is started.
fn katago(folder: &Path, perspective: &str) -> GtpPlayer {
    let config = folder.join("gtp.cfg");
    let settings =
        "logAllGTPCommunication=false\nlogSearchInfo=false\nrules=chinese\nnumSearchThreads=1";
    fs::write(&config, format!("{settings}\nreportAnalysisWinratesAs={perspective}\n")).unwrap();
    let program = Path::new(&std::env::var("DIPAN_KATAGO").unwrap()).join("bin/katago");
    let network = dipan_testdata::path("networks/g170-b6c96.bin.gz");
    let script = r#"echo >>"$1/starts"; exec "$2" gtp -config "$1/gtp.cfg" -model "$3""#;
    let paths = [folder, &program, &network].map(|path| path.display().to_string());
    let args = ["-c", script, "sh"].map(str::to_owned).into_iter().chain(paths).collect();
    GtpPlayer::new(GtpProgram { path: "sh".to_owned(), args, timeout: Duration::from_secs(300) })
}

/// Black has the whole board.
fn lopsided(to_move: Color) -> Position {
    let board = ". . . . . . .\n. X . X . X .\n".repeat(3) + ". . . . . . .";
    Position::from_board(board.parse().unwrap(), Rules::CHINESE, to_move)
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_is_understood_whichever_side_it_reports_for() {
    let folder = tempfile::tempdir().unwrap();
    for perspective in ["SIDETOMOVE", "BLACK", "WHITE"] {
        let mut engine = katago(folder.path(), perspective);
        for position in Color::BOTH.map(lopsided) {
            let opinion = engine.analyse(&position, 8, &Cancel::default()).unwrap();
            let (stone, _) = position.board().stones().next().unwrap();
            assert!(
                opinion.black_lead > 20.0 && opinion.black_ownership[stone] > 0.5,
                "{perspective}"
            );
        }
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_stays_running_when_its_search_is_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let (mut engine, cancel) = (katago(folder.path(), "SIDETOMOVE"), Cancel::default());
    engine.analyse(&lopsided(Color::Black), 8, &cancel).unwrap();
    let endless = std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(500));
            cancel.cancel();
        });
        engine.analyse(&lopsided(Color::White), 1_000_000_000, &cancel)
    });
    assert!(matches!(endless, Err(EngineFailure::Cancelled(_))));
    assert!(
        engine.analyse(&lopsided(Color::Black), 8, &Cancel::default()).unwrap().black_lead > 20.0
    );
    assert_eq!(fs::read_to_string(folder.path().join("starts")).unwrap(), "\n");
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_invents_no_handicap_after_early_passes_and_tells_the_visits_that_it_made() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = katago(folder.path(), "BLACK");
    let mut analyse = |moves: &str| {
        let mut position = Position::new(Size::square(7).unwrap(), Rules::CHINESE);
        for name in moves.split(' ') {
            position.play(position.size().parse_move(name).unwrap()).unwrap();
        }
        engine.analyse(&position, 30, &Cancel::default()).unwrap()
    };
    // In both games Black owns the whole board, and wins by 49 points less the komi.
    let early = analyse("D4 pass C3 pass E5 pass C5 pass E3 pass B4 pass F4 pass D2 pass D6 A1 B2");
    let late = analyse("D4 A1 C3 pass E5 pass C5 pass E3 pass B4 pass F4 pass D2 pass D6 pass B2");
    assert!((early.black_lead - late.black_lead).abs() < 4.0, "{early:?} {late:?}");
    let tried = early.suggestions.iter().map(|suggestion| suggestion.visits);
    assert!(early.visits > tried.max().unwrap() && early.visits <= 31, "{}", early.visits);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_transformer_reviews_where_it_is_present_and_a_damaged_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (game, cut) = (folder.path().join("game.sgf"), folder.path().join("cut"));
    let whole = dipan_testdata::path("networks/b7c96h3tfrs-test5-cnorm.bin.gz");
    fs::write(&game, "(;SZ[5];B[cc];W[aa])").unwrap();
    fs::write(&cut, &fs::read(&whole).unwrap()[..100_000]).unwrap();
    for (file, is_own) in [(whole, false), (cut, true)] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dipan-cli"));
        let output = command
            .args(["review", "--json"])
            .arg(&game)
            .env("DIPAN_TRANSFORMER", file)
            .output()
            .unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["by_own_network"], is_own);
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("is cut short"), is_own);
    }
}
