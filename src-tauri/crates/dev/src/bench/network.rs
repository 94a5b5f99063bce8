//! Measures a network's speed beside KataGo's on the same positions, and the search's speed and
//! memory.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use dipan_engine::{Cancel, Search, SearchLimits};
use dipan_net::{Arithmetic, InstructionSet, Network, Symmetry};
use dipan_rules::{Color, Move, Position, Rules, Size};
use serde_json::{Value, json};

use super::measure::rounded;

#[derive(clap::Args)]
#[group(id = "network_bench")]
pub(super) struct Args {
    /// Measure this network and the search instead
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// KataGo's program, to measure beside ours
    #[arg(long, value_name = "PROGRAM", requires = "network")]
    katago: Option<PathBuf>,
    /// KataGo's network, if it is to run another
    #[arg(long, value_name = "FILE", requires = "katago")]
    katago_network: Option<PathBuf>,
    /// Run ours on this instruction set, such as avx2 [default: the best]
    #[arg(long, value_name = "NAME", requires = "network")]
    instruction_set: Option<String>,
    /// Run ours with floats
    #[arg(long, requires = "network")]
    exact: bool,
    /// How long the two-thread search runs, whose memory is reported
    #[arg(long, value_name = "N", default_value_t = 60, requires = "network")]
    seconds: u32,
}

/// This many positions of the game are searched, each with an empty tree.
const SEARCHED_POSITIONS_PER_GAME: usize = 4;
const SEARCH_VISITS: u32 = 300;

/// KataGo gets one thread, one position at a time, and buffers of the board's own size.
const KATAGO_SETTINGS: &str = "rules=chinese-ogs,numSearchThreads=1,nnMaxBatchSize=1,\
    numEigenThreadsPerModel=1,logAllGTPCommunication=false,logSearchInfo=false,\
    logToStderr=false,ponderingEnabled=false,searchFactorWhenWinning=1,searchFactorAfterOnePass=1";

pub(super) fn run(args: &Args) -> Result<Option<Value>> {
    let Some(path) = &args.network else { return Ok(None) };
    let is_named =
        |set: &InstructionSet| args.instruction_set.as_ref().is_none_or(|name| name == set.name());
    let set = InstructionSet::available()
        .filter(is_named)
        .last()
        .context("this processor lacks that set")?;
    let uses_integers = !args.exact && Arithmetic::fastest().uses_integers;
    let network = Arc::new(Network::load_for(path, Arithmetic { set, uses_integers })?);
    let peak = (0..3)
        .map(|_| per_cpu_second(|| set.run_peak_multiply_adds(100_000_000) as f64))
        .fold(0.0, f64::max);
    let mut report = json!({
        "network": network.name(),
        "instruction_set": set.name(),
        "uses_integers": uses_integers,
        "peak_multiply_adds_per_ns": rounded(peak / 1e9),
    });

    let their_network = args.katago_network.as_ref().unwrap_or(path);
    let mut middle_game = None;
    for size in [Size::NINE_BY_NINE, Size::STANDARD] {
        let game = self_play(&network, size)?;
        let katago =
            args.katago.as_deref().map(|program| KataGo { program, network: their_network });
        let [ours, batched] = [1, Network::batch_size(size)]
            .map(|batch_size| evaluations_per_cpu_second(&network, &game, batch_size));
        let theirs = katago.map(|katago| katago.evaluations_per_cpu_second(&game)).transpose()?;
        let our_visits = visits_per_cpu_second(&network, &game);
        let their_visits = katago.map(|katago| katago.visits_per_cpu_second(&game)).transpose()?;
        report[format!("{0}x{0}", size.rows())] = json!({
            "evaluations_per_cpu_second": rounded(ours),
            "katago": theirs.map(rounded),
            "times_katago": theirs.map(|theirs| rounded(ours / theirs)),
            "share_of_peak": rounded(ours * network.multiply_adds(size) as f64 / peak),
            "batched": {
                "size": Network::batch_size(size),
                "evaluations_per_cpu_second": rounded(batched),
                "share_of_peak": rounded(batched * network.multiply_adds_in_batch(size) as f64 / peak),
            },
            "search": {
                "visits_per_cpu_second": rounded(our_visits),
                "katago": their_visits.map(rounded),
                "times_katago": their_visits.map(|theirs| rounded(our_visits / theirs)),
            },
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
        "peak_megabytes": super::measure::process_memory_megabytes("VmHWM").map(f64::round),
    });
    Ok(Some(report))
}

/// Plays a game by the network's top policy move, and returns the position after each move.
fn self_play(network: &Network, size: Size) -> Result<Vec<Position>> {
    let mut position = Position::new(size, Rules::CHINESE);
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

fn evaluations_per_cpu_second(network: &Network, game: &[Position], batch_size: usize) -> f64 {
    let with_symmetries =
        |position| (0..Symmetry::COUNT).map(move |bits| (position, Symmetry::from_bits(bits)));
    let shown: Vec<_> = game.iter().flat_map(with_symmetries).collect();
    per_cpu_second(|| {
        for batch in shown.chunks(batch_size) {
            black_box(network.evaluate_many(batch));
        }
        evaluation_count(game)
    })
}

fn is_sampled_for_search(game: &[Position], index: usize) -> bool {
    (0..SEARCHED_POSITIONS_PER_GAME)
        .any(|number| index == (2 * number + 1) * game.len() / (2 * SEARCHED_POSITIONS_PER_GAME))
}

fn visits_per_cpu_second(network: &Arc<Network>, game: &[Position]) -> f64 {
    let searched = (0..game.len()).filter(|&index| is_sampled_for_search(game, index));
    let visits = |index: usize| {
        let search = Search::new(network.clone(), &game[index], 1, 1);
        search.run(SearchLimits { visits: Some(SEARCH_VISITS), time: None }, &Cancel::default());
        f64::from(search.report().visits)
    };
    per_cpu_second(|| searched.map(visits).sum())
}

#[derive(Clone, Copy)]
struct KataGo<'a> {
    program: &'a Path,
    network: &'a Path,
}

impl KataGo<'_> {
    fn evaluations_per_cpu_second(self, game: &[Position]) -> Result<f64> {
        Ok(evaluation_count(game)
            / self.cpu_seconds_without_startup(game, |_| "kata-raw-nn all".into())?)
    }

    fn visits_per_cpu_second(self, game: &[Position]) -> Result<f64> {
        let search = |index: usize| match is_sampled_for_search(game, index) {
            true => format!("clear_cache\nkata-search {}", game[index].to_move().letter()),
            false => String::new(),
        };
        Ok(SEARCHED_POSITIONS_PER_GAME as f64 * f64::from(SEARCH_VISITS)
            / self.cpu_seconds_without_startup(game, search)?)
    }

    /// Runs through the game twice, with and without the commands, to leave the start-up out.
    fn cpu_seconds_without_startup(
        self,
        game: &[Position],
        after_move: impl Fn(usize) -> String,
    ) -> Result<f64> {
        Ok(self.cpu_seconds(game, after_move)? - self.cpu_seconds(game, |_| String::new())?)
    }

    fn cpu_seconds(self, game: &[Position], after_move: impl Fn(usize) -> String) -> Result<f64> {
        let folder = tempfile::tempdir()?;
        let (config, script) = (folder.path().join("gtp.cfg"), folder.path().join("script"));
        let size = game[0].size();
        let settings =
            format!("{KATAGO_SETTINGS},maxVisits={SEARCH_VISITS},defaultBoardSize={}", size.rows());
        std::fs::write(&config, settings.replace(',', "\n"))?;
        let turns = game.iter().filter_map(Position::last_move).enumerate();
        let line = |(index, (color, played)): (usize, (Color, Move))| {
            format!("play {} {}\n{}\n", color.letter(), size.move_name(played), after_move(index))
        };
        std::fs::write(&script, turns.map(line).collect::<String>())?;
        let mut command = Command::new(self.program);
        command.arg("gtp").arg("-model").arg(self.network).arg("-config").arg(&config);
        let before = cpu_seconds().context("timing another program takes Linux")?.children;
        let output = command.stdin(std::fs::File::open(&script)?).stderr(Stdio::null()).output();
        let output = output.with_context(|| self.program.display().to_string())?;
        let answers = String::from_utf8_lossy(&output.stdout);
        ensure!(
            output.status.success() && !answers.contains("\n?"),
            "KataGo refused the benchmark"
        );
        Ok(cpu_seconds().map_or(before, |after| after.children) - before)
    }
}

fn evaluation_count(game: &[Position]) -> f64 {
    game.len() as f64 * f64::from(Symmetry::COUNT)
}

fn visits_per_second(
    network: &Arc<Network>,
    position: &Position,
    threads: usize,
    seconds: u32,
) -> f64 {
    let search = Search::new(network.clone(), position, threads, 1);
    let limits = SearchLimits { visits: None, time: Some(Duration::from_secs(seconds.into())) };
    per_second(|| {
        search.run(limits, &Cancel::default());
        search.report().visits.into()
    })
}

fn per_second(work: impl FnOnce() -> f64) -> f64 {
    let started = Instant::now();
    work() / started.elapsed().as_secs_f64()
}

/// Divides the count that `work` returns by its CPU time, or by wall time where that is unknown.
fn per_cpu_second(work: impl FnOnce() -> f64) -> f64 {
    let (before, started) = (cpu_seconds(), Instant::now());
    let done = work();
    let spent = cpu_seconds().zip(before).map(|(after, before)| after.own - before.own);
    done / spent.filter(|&spent| spent > 0.0).unwrap_or_else(|| started.elapsed().as_secs_f64())
}

struct CpuSeconds {
    own: f64,
    /// The CPU time of the child processes that have ended.
    children: f64,
}

/// Reads the sum of user and system time. It works only on Linux.
fn cpu_seconds() -> Option<CpuSeconds> {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(4);
    let seconds: Vec<f64> =
        fields.map_while(|field| Some(field.parse::<f64>().ok()? / TICKS_A_SECOND)).collect();
    let &[user, system, child_user, child_system] = seconds.as_slice() else { return None };
    Some(CpuSeconds { own: user + system, children: child_user + child_system })
}
