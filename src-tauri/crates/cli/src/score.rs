use anyhow::{Context, Result, ensure};
use dipan_engine::DeadStones;
use dipan_rules::{Board, Count, PointSet, Rules};
use serde_json::json;

use crate::args::{PositionArgs, RulesArg};
use crate::report::Format;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The dead stones, as `D4,E5` or `none` [default: as the app finds them]
    #[arg(long, value_name = "VERTICES")]
    dead: Option<String>,
    /// Count by these rules instead of the file's
    #[arg(long, value_enum)]
    rules: Option<RulesArg>,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut position = args.position.position()?;
    if let Some(ruleset) = args.rules {
        position.set_rules(Rules { ruleset: ruleset.into(), ..position.rules() });
    }
    let given = args.dead.as_ref().map(|list| parse_dead(position.board(), list).context("--dead"));
    let given = given.transpose()?;
    let survey = DeadStones::blocking(&position);
    let dead = given.as_ref().unwrap_or(survey.dead());
    let count = Count::new(&position, dead);
    let names =
        |set: &PointSet| set.iter().map(|at| position.size().vertex(at)).collect::<Vec<_>>();
    args.format.print(&json!({
        "dead": names(dead),
        "result": count.outcome().to_string(),
        "black": count.tallies().black.total,
        "white": count.tallies().white.total,
        "sum": count.tallies(),
        "open": names(&survey.open(&position, dead)),
    }))
}

/// A chain lives or dies as one, so any of its stones names it.
fn parse_dead(board: &Board, list: &str) -> Result<PointSet> {
    let mut dead = PointSet::new();
    if list.trim().eq_ignore_ascii_case("none") {
        return Ok(dead);
    }
    for vertex in list.split([',', ' ']).filter(|vertex| !vertex.is_empty()) {
        let stone = board.size().parse_vertex(vertex)?;
        ensure!(board.stone(stone).is_some(), "there is no stone on {vertex}");
        dead.extend(board.chain(stone));
    }
    Ok(dead)
}
