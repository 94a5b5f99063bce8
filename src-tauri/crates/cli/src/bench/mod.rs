//! The benchmarks that need no window. `docs/benchmarks.md` has their method and results.

mod archive;
mod book;
mod lock;
mod network;
mod records;
mod review;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow};
use dipan_engine::{Cancel, DeadStones, Level, Ownership};
use dipan_net::{Network, PeopleModel};
use dipan_rules::{ByColor, Move, Position, Rules, Size};
use dipan_session::{Action, Command, Seat, Session, Setup};
use dipan_territory::{DistanceMap, Territory};
use serde_json::{Value, json};

use self::records::timed;
use crate::report::{Format, rounded};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    network: network::Args,
    /// Measure reading instead, on a file with one SGF game a line
    #[arg(long, value_name = "FILE", conflicts_with = "network")]
    records: Option<PathBuf>,
    /// Measure a review instead, of this record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["network", "records"])]
    review: Option<PathBuf>,
    /// Measure the opening of a book of 10,000 problems instead
    #[arg(long, conflicts_with_all = ["network", "records", "review"])]
    book: bool,
    /// Measure an import and its lists instead, on a file with one SGF game a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["network", "records", "review", "book"])]
    archive: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if let Some(report) = network::run(&args.network)? {
        return args.format.print(&report);
    }
    if let Some(path) = &args.records {
        return args.format.print(&records::run(path)?);
    }
    if let Some(path) = &args.review {
        return args.format.print(&review::run(path)?);
    }
    if let Some(path) = &args.archive {
        return args.format.print(&archive::run(path)?);
    }
    if args.book {
        return args.format.print(&book::run()?);
    }
    let (network, load_ms) = timed(Network::built_in);
    let (positions, move_times) = hard_self_play()?;
    let top_level = "13".parse::<Level>()?;
    let strongest_kyu: Level = "1k".parse()?;
    PeopleModel::built_in();
    args.format.print(&json!({
        "positions": positions.len(),
        "hard_move_ms": spread(&move_times),
        "map_us": spread(&positions.iter().map(map_microseconds).collect::<Vec<_>>()),
        "network_ready_ms": load_ms,
        "reading_ms": each_ms(&positions, 1, |it| _ = black_box(Ownership::of(&*network, it).territory(it))),
        "survey_ms": each_ms(&positions[positions.len() - 10..], 1, |it| _ = black_box(DeadStones::blocking(it))),
        "top_level_move_ms": each_ms(&positions, 20, |it| _ = black_box(top_level.player(1).choose(it, &Cancel::default()))),
        "strongest_kyu_move_ms": each_ms(&positions, 1, |it| _ = black_box(strongest_kyu.player(1).choose(it, &Cancel::default()))),
        "lock_held_ms": lock::run(&positions)?,
        "set_up_stone_ms": lock::set_up_stones(&positions)?,
        "memory_after_1000_moves_and_undos": memory_growth(&positions)?,
    }))
}

fn each_ms(positions: &[Position], step: usize, work: impl Fn(&Position)) -> Value {
    spread(&positions.iter().step_by(step).map(|it| timed(|| work(it)).1).collect::<Vec<_>>())
}

/// Every position of one whole 19×19 game, and the milliseconds that each move took.
fn hard_self_play() -> Result<(Vec<Position>, Vec<f64>)> {
    let mut position = Position::new(Size::STANDARD, Rules::CHINESE);
    let mut player = Level::ClassicHard.player(1);
    let (mut positions, mut times) = (Vec::new(), Vec::new());
    while position.passes() < 2 {
        let start = Instant::now();
        let chosen = player.choose(&position, &Cancel::default())?.played().unwrap_or(Move::Pass);
        times.push(start.elapsed().as_secs_f64() * 1e3);
        position.play(chosen)?;
        positions.push(position.clone());
    }
    Ok((positions, times))
}

/// Distances, owners, regions, weights and estimate.
fn map_microseconds(position: &Position) -> f64 {
    const ROUNDS: u32 = 100;
    let start = Instant::now();
    for _ in 0..ROUNDS {
        let map = DistanceMap::new(black_box(position.board()));
        black_box(Territory::by_distance(position, &map));
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(ROUNDS)
}

/// Resident memory after 1,000 more moves and undos, as a multiple of what it was before them.
fn memory_growth(positions: &[Position]) -> Result<Option<f64>> {
    let mut session = Session::default();
    let mut apply = |command| {
        session.apply(command).map_err(|problem| anyhow!("{problem:?}"))?;
        black_box(session.view());
        anyhow::Ok(())
    };
    let seats = ByColor::from_fn(|_| Seat::Person);
    apply(Command::NewGame { setup: Setup { columns: 19, rows: 19, seats, ..Setup::default() } })?;
    let stones: Vec<_> =
        positions.iter().map_while(|it| it.last_move()?.1.point()).take(100).collect();
    let mut sizes = Vec::new();
    for _ in 0..=1000 / stones.len() {
        stones.iter().try_for_each(|&point| apply(Command::Play { point }))?;
        stones.iter().try_for_each(|_| apply(Command::Act { action: Action::Undo }))?;
        sizes.extend(megabytes("VmRSS"));
    }
    Ok(sizes.first().zip(sizes.last()).map(|(before, after)| rounded(after / before)))
}

/// A figure of this process's memory, which only Linux tells this way.
fn megabytes(name: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: f64 = status.split_once(name)?.1.split_whitespace().nth(1)?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

fn spread(values: &[f64]) -> Value {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    json!({"mean": rounded(mean), "worst": rounded(values.iter().copied().fold(0.0, f64::max))})
}
