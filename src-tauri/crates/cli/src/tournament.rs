//! Plays matches between neighbours in a list of programs, and fits one set of ratings to them all.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::elo;
use crate::matches::{MatchSettings, MatchTally};
use crate::report::OutputFormat;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// GTP programs with their arguments, each in quotes, roughly from weakest to strongest
    #[arg(num_args = 2.., required = true)]
    programs: Vec<String>,
    /// Each plays this many of those that follow it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    reach: u8,
    /// The place, from 1, of the program that is rated 0
    #[arg(long, value_name = "N", default_value_t = 1)]
    anchor: usize,
    /// Write the games here. Games found here already are not played again
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    settings: MatchSettings,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (programs, count) = (&args.programs, args.programs.len());
    ensure!((1..=count).contains(&args.anchor), "--anchor is a place from 1 to {count}");
    let rivals =
        |first| (first + 1..count).take(args.reach.into()).map(move |second| [first, second]);
    let mut tallies: Vec<([usize; 2], MatchTally)> = Vec::new();
    for pair @ [first, second] in (0..count).flat_map(rivals) {
        let folder = args.out.as_ref().map(|out| out.join(format!("{}-{}", first + 1, second + 1)));
        let tally =
            args.settings.play_match([&programs[first], &programs[second]], folder.as_deref())?;
        tallies.push((pair, tally));
    }
    let results: Vec<_> = tallies.iter().map(|(pair, tally)| tally.result(*pair)).collect();
    let ratings = elo::fit_ratings(count, &results, args.anchor - 1)
        .into_iter()
        .map(|rating| rating.round() as i64);
    let matches = tallies.iter().map(|([first, second], tally)| {
        json!({"first": first + 1, "second": second + 1, "result": tally})
    });
    args.format.print(&json!({
        "elo": ratings.collect::<Vec<_>>(),
        "matches": matches.collect::<Vec<_>>(),
    }))
}
