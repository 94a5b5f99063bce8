//! A network's speed, beside KataGo's on the same positions, and the search's speed and memory.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use dipan_engine::{Cancel, Limits, Search};
use dipan_net::{InstructionSet, Network, Symmetry};
use dipan_rules::{Color, Move, Position, Rules, Ruleset, Size};
use serde_json::{Value, json};

use crate::args::load_network;
use crate::report::rounded;

#[derive(clap::Args)]
#[group(id = "network_bench")]
pub(super) struct Args {
    /// Measure this network and the search instead
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// KataGo's program, to measure beside ours
    #[arg(long, value_name = "PROGRAM", requires = "network")]
    katago: Option<PathBuf>,
    /// How long the two-thread search runs, whose memory is reported
    #[arg(long, value_name = "N", default_value_t = 60, requires = "network")]
    seconds: u32,
}

/// One thread, one position at a time, and buffers of the board's own size.
const KATAGO_SETTINGS: &str = "rules=chinese-ogs,numSearchThreads=1,nnMaxBatchSize=1,\
    numEigenThreadsPerModel=1,logAllGTPCommunication=false,logSearchInfo=false,\
    logToStderr=false,ponderingEnabled=false,maxVisits=1";

pub(super) fn run(args: &Args) -> Result<Option<Value>> {
    let Some(path) = &args.network else { return Ok(None) };
    let network = load_network(path)?;
    let set = InstructionSet::best();
    let peak = (0..3).map(|_| per_second(|| set.saturate(100_000_000) as f64)).fold(0.0, f64::max);
    let mut report = json!({
        "network": network.name(),
        "instruction_set": set.name(),
        "peak_multiply_adds_per_ns": rounded(peak / 1e9),
    });

    let mut middle_game = None;
    for size in [Size::SMALL, Size::STANDARD] {
        let game = self_play(&network, size)?;
        let ours = evaluations_per_cpu_second(&network, &game)?;
        let theirs =
            args.katago.as_ref().map(|katago| katago_speed(katago, path, &game)).transpose()?;
        report[format!("{0}x{0}", size.rows())] = json!({
            "evaluations_per_cpu_second": rounded(ours),
            "katago": theirs.map(rounded),
            "times_katago": theirs.map(|theirs| rounded(ours / theirs)),
            "share_of_peak": rounded(ours * network.multiply_adds(size) as f64 / peak),
        });
        middle_game = game.into_iter().nth(size.area() / 6);
    }

    let position = middle_game.context("the game is too short")?;
    let speed = |threads, seconds| visits_per_second(&network, &position, threads, seconds);
    let (one, two) = (speed(1, args.seconds.min(10)), speed(2, args.seconds.min(10)));
    report["search"] = json!({
        "visits_per_second": rounded(one),
        "two_threads_times_one": rounded(two / one),
        "long_search_visits_per_second": rounded(speed(2, args.seconds)),
        "peak_megabytes": super::megabytes("VmHWM").map(f64::round),
    });
    Ok(Some(report))
}

/// The position after each move of a game in which the network follows its first thought.
fn self_play(network: &Network, size: Size) -> Result<Vec<Position>> {
    let mut position = Position::new(size, Rules::even(Ruleset::Chinese));
    let mut game = Vec::new();
    for _ in 0..size.area() * 2 / 3 {
        let policy = network.evaluate(&position, Symmetry::default()).policy;
        let legal = size.points().filter(|&at| position.check(position.to_move(), at).is_ok());
        let best = legal.max_by(|&a, &b| policy[a].total_cmp(&policy[b]));
        position.play(best.map_or(Move::Pass, Move::Place))?;
        game.push(position.clone());
    }
    Ok(game)
}

fn evaluations_per_cpu_second(network: &Network, game: &[Position]) -> Result<f64> {
    let (before, started) = (cpu_seconds(), Instant::now());
    for position in game {
        for bits in 0..Symmetry::COUNT {
            black_box(network.evaluate(position, Symmetry::from_bits(bits)));
        }
    }
    let spent = cpu_seconds().zip(before).map(|(after, before)| after.own - before.own);
    Ok(evaluations(game) / spent.unwrap_or_else(|| started.elapsed().as_secs_f64()))
}

/// Runs KataGo through the game twice, with and without evaluating, to leave its start-up out.
fn katago_speed(program: &Path, network: &Path, game: &[Position]) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let (config, script) = (folder.path().join("gtp.cfg"), folder.path().join("script"));
    let size = game[0].size();
    let settings = format!("{KATAGO_SETTINGS},defaultBoardSize={}", size.rows());
    std::fs::write(&config, settings.replace(',', "\n"))?;
    let cpu_for = |after_each_move: &str| {
        let turns = game.iter().filter_map(Position::last_move);
        let line = |(color, played): (Color, Move)| {
            format!("play {} {}\n{after_each_move}\n", color.letter(), size.move_name(played))
        };
        std::fs::write(&script, turns.map(line).collect::<String>())?;
        let mut command = Command::new(program);
        command.arg("gtp").arg("-model").arg(network).arg("-config").arg(&config);
        let before = cpu_seconds().context("timing another program takes Linux")?.children;
        let output = command.stdin(std::fs::File::open(&script)?).stderr(Stdio::null()).output();
        let output = output.with_context(|| program.display().to_string())?;
        let answers = String::from_utf8_lossy(&output.stdout);
        ensure!(
            output.status.success() && !answers.contains("\n?"),
            "KataGo refused the benchmark"
        );
        Ok(cpu_seconds().map_or(before, |after| after.children) - before)
    };
    Ok(evaluations(game) / (cpu_for("kata-raw-nn all")? - cpu_for("")?))
}

fn evaluations(game: &[Position]) -> f64 {
    game.len() as f64 * f64::from(Symmetry::COUNT)
}

fn visits_per_second(
    network: &Arc<Network>,
    position: &Position,
    threads: usize,
    seconds: u32,
) -> f64 {
    let search = Search::new(network.clone(), position, threads, 1);
    let limits = Limits { visits: None, time: Some(Duration::from_secs(seconds.into())) };
    per_second(|| {
        search.run(limits, &Cancel::default());
        search.report().visits.into()
    })
}

fn per_second(work: impl FnOnce() -> f64) -> f64 {
    let started = Instant::now();
    work() / started.elapsed().as_secs_f64()
}

struct CpuSeconds {
    own: f64,
    /// Of the child processes that have ended.
    children: f64,
}

/// User and system time together, which only Linux tells this way.
fn cpu_seconds() -> Option<CpuSeconds> {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(4);
    let seconds: Vec<f64> =
        fields.map_while(|it| Some(it.parse::<f64>().ok()? / TICKS_A_SECOND)).collect();
    let &[user, system, child_user, child_system] = seconds.as_slice() else { return None };
    Some(CpuSeconds { own: user + system, children: child_user + child_system })
}
