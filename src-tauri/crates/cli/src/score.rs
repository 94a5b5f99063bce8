use std::iter::successors;

use anyhow::{Context, Result, ensure};
use dipan_engine::DeadStones;
use dipan_record::{NodeId, Record};
use dipan_rules::{Board, Count, PointSet, Rules};
use serde_json::json;

use crate::args::{PositionArgs, RulesParser};
use crate::report::OutputFormat;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The dead stones, as `D4,E5`, `none`, or `recorded` for those of the file's TB and TW [default: as the app finds them]
    #[arg(long, value_name = "VERTICES")]
    dead: Option<String>,
    /// Count by these rules instead of the file's
    #[arg(long, value_parser = RulesParser)]
    rules: Option<Rules>,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (record, moves) = args.position.record_and_move_number()?;
    let (mut position, node) = (record.position_after(moves), record.node_at_move_number(moves));
    if let Some(rules) = args.rules {
        position.set_rules(rules.with_komi_and_handicap_of(position.rules()));
    }
    let given = args.dead.as_deref().map(|list| match list.trim().to_lowercase().as_str() {
        "recorded" => recorded_dead(&record, node, position.board()),
        "none" => Ok(PointSet::new()),
        _ => parse_dead(position.board(), list),
    });
    let given = given.transpose().context("--dead")?;
    let judged = DeadStones::with_built_in_network(&position);
    let dead = given.as_ref().unwrap_or(judged.dead());
    let count = Count::new(&position, dead);
    let names =
        |set: &PointSet| set.iter().map(|at| position.size().vertex(at)).collect::<Vec<_>>();
    args.format.print(&json!({
        "dead": names(dead),
        "result": count.outcome().to_string(),
        "black": count.tallies().black.total,
        "white": count.tallies().white.total,
        "sum": count.tallies(),
        "open": names(&judged.unsettled_points(&position, dead)),
    }))
}

/// Reads the dead stones from `TB` and `TW`, which may be on the last move or in a later node
/// without a move.
fn recorded_dead(record: &Record, node: NodeId, board: &Board) -> Result<PointSet> {
    let before = |&id: &NodeId| record.parent(id).filter(|_| record[id].played().is_none());
    let marked = successors(Some(node), before).find_map(|id| record.recorded_dead(id, board));
    marked.context("the file marks no territory (TB or TW) at this position")
}

/// Parses a list of dead stones. Any one stone marks its whole chain.
fn parse_dead(board: &Board, list: &str) -> Result<PointSet> {
    let mut dead = PointSet::new();
    for vertex in list.split([',', ' ']).filter(|vertex| !vertex.is_empty()) {
        let stone = board.size().parse_vertex(vertex)?;
        ensure!(board.stone(stone).is_some(), "there is no stone on {vertex}");
        dead.extend(board.chain(stone));
    }
    Ok(dead)
}
