//! The benchmarks that need no window. `docs/internals/benchmarks.md` has their method and results.

mod archive;
mod book;
mod desk;
mod large_import;
mod limits;
mod lock;
pub(crate) mod measure;
mod network;
mod patterns;
mod progress;
mod records;
mod review;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow};
use dipan_engine::{Cancel, DeadStones, Level, Ownership, play_game};
use dipan_net::{Networks, Symmetry};
use dipan_rules::{ByColor, Position, Rules, Size};
use dipan_session::{Action, Command, Seat, Session, Setup};
use dipan_territory::{DistanceMap, Territory};
use serde_json::{Value, json};

use self::measure::{mean_and_worst, process_memory_megabytes, rounded, timed};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    network: network::Args,
    /// Measure the SGF reader instead, on a file with one game a line
    #[arg(long, value_name = "FILE", group = "subject")]
    records: Option<PathBuf>,
    /// Measure a review instead, of this record
    #[arg(long, value_name = "FILE", group = "subject")]
    review: Option<PathBuf>,
    /// Measure opening large books of problems, and refusing too large a one, instead
    #[arg(long, group = "subject")]
    book: bool,
    /// Measure an import and its lists instead, on a file with one SGF game a line
    #[arg(long, value_name = "FILE", group = "subject")]
    archive: Option<PathBuf>,
    /// Measure the search by pattern instead, on a file with one SGF game a line
    #[arg(long, value_name = "FILE", group = "subject")]
    patterns: Option<PathBuf>,
    /// Measure a start with ten years of progress instead
    #[arg(long, group = "subject")]
    progress: bool,
    /// Measure the teacher's desk with 200 pupils instead
    #[arg(long, group = "subject")]
    desk: bool,
    /// Measure the memory of importing a file of 1 GiB instead
    #[arg(long, group = "subject")]
    large_import: bool,
    /// Time the refusal of records that are past the limits instead
    #[arg(long, group = "subject")]
    limits: bool,
    /// Print the JSON on one line
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let report = if let Some(report) = network::run(&args.network)? {
        report
    } else if let Some(path) = &args.records {
        records::run(path)?
    } else if let Some(path) = &args.review {
        review::run(path)?
    } else if let Some(path) = &args.archive {
        archive::run(path)?
    } else if let Some(path) = &args.patterns {
        patterns::run(path)?
    } else if args.progress {
        progress::run()?
    } else if args.desk {
        desk::run()?
    } else if args.large_import {
        large_import::run()?
    } else if args.limits {
        limits::run()?
    } else if args.book {
        book::run()?
    } else {
        bench_one_game()?
    };
    if args.json {
        println!("{report}");
    } else {
        println!("{report:#}");
    }
    Ok(())
}

/// Times the players, the map and the session on the positions of one game.
fn bench_one_game() -> Result<Value> {
    let (network, load_ms) = timed(|| Networks::built_in().main_network());
    let (positions, move_times) = classic_hard_self_play()?;
    let strongest_dan = "5d".parse::<Level>()?;
    let strongest_kyu: Level = "1k".parse()?;
    Networks::built_in()
        .human
        .guess_kyu(&Position::new(Size::NINE_BY_NINE, Rules::CHINESE), Symmetry::default());
    let choose = |level: Level, position: &Position| {
        level.new_player(1).choose(position, &Cancel::default())
    };
    Ok(json!({
        "positions": positions.len(),
        "hard_move_ms": mean_and_worst(&move_times),
        "map_us": mean_and_worst(&positions.iter().map(distance_map_microseconds).collect::<Vec<_>>()),
        "network_ready_ms": load_ms,
        "ownership_ms": time_each(&positions, 1, |position| Ownership::of(&*network, position).territory(position)),
        "dead_stones_ms": time_each(&positions[positions.len() - 10..], 1, DeadStones::with_built_in_network),
        "strongest_dan_move_ms": time_each(&positions, 20, |position| choose(strongest_dan, position)),
        "strongest_kyu_move_ms": time_each(&positions, 1, |position| choose(strongest_kyu, position)),
        "lock_held_ms": lock::run(&positions)?,
        "set_up_stone_ms": lock::time_setup_stones(&positions)?,
        "memory_after_1000_moves_and_undos": memory_growth_factor(&positions)?,
    }))
}

/// Times `work` in milliseconds, on one position in every `step`.
fn time_each<T>(positions: &[Position], step: usize, work: impl Fn(&Position) -> T) -> Value {
    mean_and_worst(
        &positions
            .iter()
            .step_by(step)
            .map(|position| timed(|| work(position)).1)
            .collect::<Vec<_>>(),
    )
}

/// Plays one 19×19 game, and returns every position and the milliseconds that each move took.
fn classic_hard_self_play() -> Result<(Vec<Position>, Vec<f64>)> {
    let mut position = Position::new(Size::STANDARD, Rules::CHINESE);
    let mut player = Level::ClassicHard.new_player(1);
    let (mut positions, mut times) = (Vec::new(), Vec::new());
    play_game(&mut position, Position::MAX_MOVES, |position| {
        let (decision, milliseconds) = timed(|| player.choose(position, &Cancel::default()));
        positions.push(position.clone());
        times.push(milliseconds);
        anyhow::Ok(decision?)
    })?;
    // Keep the position after each move instead of the one before it.
    positions.remove(0);
    positions.push(position);
    Ok((positions, times))
}

/// Times the whole distance map, from the distances to the score estimate.
fn distance_map_microseconds(position: &Position) -> f64 {
    const ROUNDS: u32 = 100;
    let start = Instant::now();
    for _ in 0..ROUNDS {
        let map = DistanceMap::new(black_box(position.board()));
        black_box(Territory::by_distance(position, &map));
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(ROUNDS)
}

/// Returns the factor by which resident memory grows over 1,000 moves and undos.
fn memory_growth_factor(positions: &[Position]) -> Result<Option<f64>> {
    let mut session = Session::new(dipan_session::Environment::real());
    let mut apply = |command| {
        session.apply(command).map_err(|problem| anyhow!("{problem:?}"))?;
        black_box(session.view());
        anyhow::Ok(())
    };
    let seats = ByColor::from_fn(|_| Seat::Person);
    apply(Command::NewGame { setup: Setup { columns: 19, rows: 19, seats, ..Setup::default() } })?;
    let stones: Vec<_> =
        positions.iter().map_while(|position| position.last_move()?.1.point()).take(100).collect();
    let mut sizes = Vec::new();
    for _ in 0..=1000 / stones.len() {
        stones.iter().try_for_each(|&point| apply(Command::Play { point }))?;
        stones.iter().try_for_each(|_| apply(Command::Act { action: Action::Undo }))?;
        sizes.extend(process_memory_megabytes("VmRSS"));
    }
    Ok(sizes.first().zip(sizes.last()).map(|(before, after)| rounded(after / before)))
}
