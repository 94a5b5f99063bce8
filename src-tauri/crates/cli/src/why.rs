//! `dipan-cli why`: why one move is good or bad.

use anyhow::{Context, Result};
use dipan_engine::Cancel;
use dipan_learn::{Explainer, position_before};
use dipan_net::Networks;
use dipan_session::Narrator;

use crate::args::PositionArgs;
use crate::judge::{JudgeArgs, explanation_report, require_network_size};
use crate::report::OutputFormat;

#[derive(clap::Args)]
#[command(mut_arg("moves", |arg| arg.help("The move to explain, counted from 1 [default: the last]")))]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Explain this move in its place
    #[arg(long, value_name = "VERTEX")]
    instead: Option<String>,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (record, number) = args.position.record_and_move_number()?;
    let size = record.size();
    require_network_size(size)?;
    let mut moves = record.main_line().filter_map(|node| Some((node, record[node].played()?.1)));
    let asked = number.checked_sub(1).and_then(|index| moves.nth(index));
    let (node, mut played) = asked.context("there is no move 0 to explain: moves count from 1")?;
    let before = position_before(&record, node);
    if let Some(vertex) = &args.instead {
        played = size.parse_move(vertex).context("--instead")?;
        before.clone().play(played).with_context(|| format!("--instead {vertex}"))?;
    }
    let (mut analyst, network) = (args.judge.analyst()?, Networks::built_in().main_network());
    let mut explainer =
        Explainer { analyst: &mut *analyst, network: &network, cancel: &Cancel::default() };
    let mut explained = explainer.why(&before, played)?;
    explained.number = number;
    args.format
        .print(&explanation_report(&explained, Narrator { size, language: args.judge.language }))
}
