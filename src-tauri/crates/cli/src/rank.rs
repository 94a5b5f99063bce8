use std::path::PathBuf;

use anyhow::{Result, ensure};
use dipan_engine::Cancel;
use dipan_learn::{MoveTraits, RankRange};
use dipan_net::Networks;
use dipan_record::Record;
use dipan_rules::Color;
use serde_json::json;

use crate::args;
use crate::report::OutputFormat;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An SGF, GIB, NGF or UGF file. The first game's main line is judged
    file: PathBuf,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let record = args::read_and_print_warnings(&args.file)?.first;
    ensure!(MoveTraits::supports_size(record.size()), "ranks are told on boards from 9×9 to 19×19");
    let end = record.main_line().last().unwrap_or(Record::ROOT);
    let mut report = json!({});
    for (color, name) in [(Color::Black, "black"), (Color::White, "white")] {
        let traits = MoveTraits::of(Networks::built_in(), &record, end, color, &Cancel::default())?;
        let range = traits.and_then(|traits| RankRange::of(&[traits.into()]));
        if range.is_none() {
            eprintln!("warning: {name} has fewer than {} moves", MoveTraits::FEWEST_MOVES_PER_SIDE);
        }
        report[name] = json!(range.map(|range| range.rank.to_string()));
        report[format!("{name}_range")] =
            json!(range.map(|range| [range.weakest.to_string(), range.strongest.to_string()]));
    }
    args.format.print(&report)
}
