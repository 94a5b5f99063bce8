//! Solves the problems of `life/problems.jsonl` on one core.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use dipan_fight::{Budget, Certainty, Solution, Subject};
use dipan_net::Networks;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::load;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
    /// Use the odd lines, which are for tuning, and not the even ones
    #[arg(long)]
    tuning: bool,
}

#[derive(Deserialize)]
struct Problem {
    id: String,
    set: String,
    sgf: String,
    right: Vec<String>,
}

#[derive(Default, Serialize)]
struct Tally {
    problems: usize,
    authors_move: usize,
    proved: usize,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let problems = dipan_testdata::json_lines::<Problem>("life/problems.jsonl");
    let (network, mut tallies) = (Networks::built_in().main_network(), BTreeMap::<_, Tally>::new());
    for problem in problems.into_iter().skip(usize::from(!args.tuning)).step_by(2) {
        let position = load::record(&problem.sgf)?.position_after(0);
        let budget = Budget::of_time(Duration::try_from_secs_f64(args.seconds)?);
        let solution = Solution::of(&network, &position, Subject::Unknown, budget);
        let (fate, right) =
            solution.map(|solution| (solution.fate, solution.right)).unwrap_or_default();
        let right: Vec<_> =
            right.into_iter().map(|played| position.size().move_name(played)).collect();
        let is_authors = right.first().is_some_and(|first| problem.right.contains(first));
        if !is_authors {
            println!("{}: {right:?} for {:?}, {fate:?}", problem.id, problem.right);
        }
        let tally = tallies.entry(problem.set).or_default();
        tally.problems += 1;
        tally.authors_move += usize::from(is_authors);
        tally.proved += usize::from(matches!(fate, Some((_, Certainty::Proved))));
    }
    println!("{:#}", json!(tallies));
    Ok(())
}
