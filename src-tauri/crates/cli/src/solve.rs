use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use dipan_engine::search_thread_count;
use dipan_fight::{Budget, Certainty, Solution, Subject};
use dipan_net::Networks;
use dipan_rules::Move;
use serde_json::json;

use crate::args::PositionArgs;
use crate::report::OutputFormat;

const MOST_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// A stone of the group to read [default: the stones for which a move matters most]
    #[arg(long, value_name = "VERTEX")]
    at: Option<String>,
    /// The longest time to read for
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
    /// [default: as many as the app would use]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    format: OutputFormat,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(
        seconds > 0.0 && seconds <= MOST_SECONDS,
        "it must be above 0, and at most {MOST_SECONDS}"
    );
    Ok(Duration::from_secs_f64(seconds))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let threads = args.threads.map_or_else(search_thread_count, NonZeroUsize::get);
    let budget = Budget::of_time(args.seconds).with_threads(threads);
    let position = args.position.position()?;
    let size = position.size();
    let mut subject = Subject::Unknown;
    if let Some(vertex) = &args.at {
        let stone = size.parse_vertex(vertex).context("--at")?;
        ensure!(position.board().stone(stone).is_some(), "--at: there is no stone on {vertex}");
        subject = Subject::GroupAt(stone);
    }
    let solution = Solution::of(&Networks::built_in().main_network(), &position, subject, budget);
    let solution = solution.as_ref();
    let fate = solution.and_then(|solution| solution.fate);
    let stones = solution.into_iter().flat_map(|solution| solution.stake.stones.iter());
    let names = |moves: fn(&Solution) -> &Vec<Move>| -> Vec<_> {
        solution.into_iter().flat_map(moves).map(|&played| size.move_name(played)).collect()
    };
    args.format.print(&json!({
        "stones": stones.map(|stone| size.vertex(stone)).collect::<Vec<_>>(),
        "outcome": fate.map_or(json!("unknown"), |(fate, _)| json!(fate)),
        "is_proved": matches!(fate, Some((_, Certainty::Proved))),
        "right": names(|solution| &solution.right),
        "line": names(|solution| &solution.line),
    }))
}
