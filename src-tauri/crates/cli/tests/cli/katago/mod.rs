//! Compares Dipan's network outputs with KataGo's, on positions from real games. `rules` compares
//! the rules.
//!
//! `DIPAN_KATAGO` names a conda environment with `katago` in it, whose package brings the networks.
//! `DIPAN_KATAGO_GAMES` multiplies the number of games, for a longer run.

mod rules;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dipan_engine::{GtpClient, GtpProgram};
use dipan_record::Record;
use dipan_rules::{Color, IllegalMove, LadderReader, Move, Position};

const TEST_MODELS: &str = "etc/conda/test-files/katago/0/cpp/tests/models";

fn in_package(folder: &str, prefix: &str, suffix: &str) -> PathBuf {
    let folder = Path::new(&std::env::var("DIPAN_KATAGO").unwrap()).join(folder);
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.starts_with(prefix) && name.ends_with(suffix)
    };
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(is_wanted).min().unwrap()
}

fn start(program: &Path, args: &[&str]) -> GtpClient {
    let args = args.iter().map(ToString::to_string).collect();
    let timeout = Duration::from_secs(300);
    GtpClient::start_without_stderr(&GtpProgram {
        path: program.display().to_string(),
        args,
        timeout,
    })
    .unwrap()
}

fn start_katago(network: &Path, folder: &Path, more_settings: &[&str]) -> GtpClient {
    let (config, network) = (folder.join("gtp.cfg"), network.to_str().unwrap());
    let settings = "rules=japanese numSearchThreads=1 logAllGTPCommunication=false logSearchInfo=false \
        logToStderr=false rootPolicyOptimism=0 dynamicPlayoutDoublingAdvantageCapPerOppLead=0";
    let lines: Vec<_> = settings.split(' ').chain(more_settings.iter().copied()).collect();
    std::fs::write(&config, lines.join("\n")).unwrap();
    let katago = in_package("bin", "katago", "katago");
    start(&katago, &["gtp", "-model", network, "-config", config.to_str().unwrap()])
}

fn game_count() -> usize {
    std::env::var("DIPAN_KATAGO_GAMES").map_or(1, |count| count.parse().unwrap())
}

/// Parses the numbers after each key of a `kata-raw-nn` answer.
fn figures(answer: &str) -> BTreeMap<&str, Vec<f32>> {
    let (mut figures, mut key) = (BTreeMap::<_, Vec<_>>::new(), "");
    for word in answer.split_whitespace() {
        match word.parse() {
            Ok(number) => figures.entry(key).or_default().push(number),
            Err(_) => key = word,
        }
    }
    figures
}

/// Lists the special cases in a position that the comparison has to cover.
fn traits(position: &Position) -> Vec<&'static str> {
    let (board, mut ladders) = (position.board(), LadderReader::default());
    let is_ko = |at| position.check(position.to_move(), at) == Err(IllegalMove::Ko);
    let traits = [
        ("ko", board.size().points().any(is_ko)),
        ("ladder", board.chains().any(|(head, _)| !ladders.catching_moves(board, head).is_empty())),
        ("handicap", position.rules().handicap > 0),
        ("pass", position.moves().rev().take(5).any(|(_, played)| played == Move::Pass)),
    ];
    traits.into_iter().filter_map(|(name, is_present)| is_present.then_some(name)).collect()
}

/// Picks, for each size, `count` games with a ko and passes, and `count` with a handicap.
fn games(count: usize) -> Vec<Record> {
    let mut games = Vec::new();
    for name in ["9", "13", "amateur-19"] {
        let texts = dipan_testdata::games(name);
        let records =
            || texts.iter().map(|text| dipan_record::read(text.as_bytes()).unwrap().first);
        let is_plain = |game: &Record| {
            let start = game.position_after(0);
            let takes_turns = game
                .final_position()
                .moves()
                .zip(game.final_position().moves().skip(1))
                .all(|(a, b)| a.0 != b.0);
            let is_half = (game.rules().komi.points() * 2.0).fract() == 0.0;
            start.board().stones().count() == game.rules().handicap && takes_turns && is_half
        };
        let has = |game: &Record, wanted| {
            (0..=game.move_count()).any(|n| traits(&game.position_after(n)).contains(&wanted))
        };
        games.extend(
            records()
                .filter(|game| {
                    is_plain(game)
                        && game.rules().handicap == 0
                        && has(game, "pass")
                        && has(game, "ko")
                })
                .take(count),
        );
        games.extend(
            records().filter(|game| is_plain(game) && game.rules().handicap > 0).take(count),
        );
    }
    games
}

/// Compares every `stride`th position, and `special` of each game's kos and passes.
fn compare(network: &Path, stride: usize, special: usize) {
    compare_under(["chinese-ogs", "japanese"], network, stride, special);
}

fn compare_under(all_rules: [&str; 2], network: &Path, stride: usize, special: usize) {
    let folder = tempfile::tempdir().unwrap();
    let mut engines = [
        start(
            Path::new(env!("CARGO_BIN_EXE_dipan-cli")),
            &["gtp", "--exact", "--network", network.to_str().unwrap()],
        ),
        start_katago(network, folder.path(), &[]),
    ];
    let mut ask = |command: &str| engines.each_mut().map(|engine| engine.ask(command).unwrap());

    let (mut worst, mut seen) = (BTreeMap::<String, f32>::new(), BTreeMap::<&str, usize>::new());
    for (game, rules) in
        games(game_count()).iter().flat_map(|game| all_rules.map(|rules| (game, rules)))
    {
        let (size, start) = (game.size(), game.position_after(0));
        ask(&format!("boardsize {}", size.rows()));
        ask("clear_board");
        ask(&format!("kata-set-rules {rules}"));
        ask(&format!("komi {}", game.rules().komi));
        let stones: Vec<_> = start.board().stones().map(|(at, _)| size.vertex(at)).collect();
        if !stones.is_empty() {
            ask(&format!("set_free_handicap {}", stones.join(" ")));
        }
        let mut special_left = BTreeMap::from([("ko", special), ("pass", special)]);
        for number in 1..=game.move_count() {
            let position = game.position_after(number);
            let (color, played): (Color, Move) = position.last_move().unwrap();
            let name = size.move_name(played);
            // Two passes start KataGo's clean-up phases, and a cycle is not legal under both rules.
            let repeats = played
                .point()
                .is_some_and(|at| game.position_after(number - 1).would_repeat(color, at));
            if position.passes() == 2 || repeats {
                break;
            }
            ask(&format!("play {} {name}", color.letter()));
            let traits = traits(&position);
            let is_special = special_left.iter_mut().any(|(kind, left)| {
                traits.contains(kind) && left.checked_sub(1).map(|less| *left = less).is_some()
            });
            if !is_special && number % stride != 30 % stride {
                continue;
            }
            traits.into_iter().chain(["all"]).for_each(|kind| *seen.entry(kind).or_default() += 1);

            let answers = ask(&format!("kata-raw-nn {}", seen["all"] % 8));
            let [ours, theirs] = [figures(&answers[0]), figures(&answers[1])];
            assert!(ours.keys().eq(theirs.keys()));
            for (key, values) in ours {
                let tolerance = match key {
                    "whiteScoreSelfplaySq" => 1.0 + values[0] / 100.0,
                    "whiteLead" | "whiteScoreSelfplay" | "varTimeLeft" | "shorttermScoreError" => {
                        0.1
                    }
                    _ => 0.005,
                };
                assert_eq!(values.len(), theirs[key].len());
                for (a, b) in values.iter().zip(&theirs[key]) {
                    let error = if a.is_nan() && b.is_nan() { 0.0 } else { (a - b).abs() };
                    assert!(
                        error <= tolerance,
                        "{key}: {a} for {b} under {rules} after {name} on {:?}",
                        position.board()
                    );
                    worst
                        .entry(key.to_owned())
                        .and_modify(|most| *most = most.max(error))
                        .or_insert(error);
                }
            }
        }
    }
    println!("{network:?}\npositions: {seen:?}\nworst errors: {worst:?}");
    assert_eq!(seen.len(), 5, "{seen:?}");
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_agrees_on_b6c96() {
    compare(&dipan_testdata::path("networks/g170-b6c96.bin.gz"), 3, 10);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_agrees_on_b6c96_as_text() {
    compare(&in_package(TEST_MODELS, "g170-b6c96", ".txt.gz"), 100, 1);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_agrees_on_b10c128() {
    compare(&in_package(TEST_MODELS, "g170e-b10c128", ".bin.gz"), 20, 3);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_agrees_on_b28c512nbt() {
    compare(&in_package("var/katago/weights", "kata1-b28c512nbt", ".bin.gz"), 1000, 1);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_agrees_on_the_built_in_network() {
    compare(concat!(env!("CARGO_MANIFEST_DIR"), "/../net/weights/dipan.bin.gz").as_ref(), 12, 2);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_agrees_on_b6c96_under_other_rules() {
    let network = dipan_testdata::path("networks/g170-b6c96.bin.gz");
    compare_under(["aga", "new-zealand"], &network, 40, 1);
}
