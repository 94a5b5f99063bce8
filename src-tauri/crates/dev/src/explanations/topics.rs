//! Compares the topics of explanations with those of human teachers' remarks on the same moves.

use anyhow::Result;
use dipan_learn::{Concept, Explainer, position_before};
use serde::Deserialize;
use serde_json::json;
use strum::IntoEnumIterator;

use crate::load;

/// A move counts only if it is seen to lose this many points.
const LEAST_LOSS_POINTS: f32 = 2.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    games: usize,
    /// Use the odd lines of the file, instead of the even ones, which are for reporting
    #[arg(long)]
    tuning: bool,
}

#[derive(Deserialize)]
struct TaughtGame {
    sgf: String,
    remarks: Vec<Remark>,
}

#[derive(Deserialize)]
struct Remark {
    #[serde(rename = "move")]
    number: usize,
    topic: String,
}

pub(super) fn run(args: &Args, explainer: &mut Explainer) -> Result<()> {
    let games: Vec<TaughtGame> = dipan_testdata::json_lines("teachers/topics.jsonl.xz");
    let mut pairs: Vec<(String, Vec<Concept>)> = Vec::new();
    for game in games.into_iter().skip(usize::from(!args.tuning)).step_by(2).take(args.games) {
        let record = load::record(&game.sgf)?;
        for Remark { number, topic } in game.remarks {
            let node = record.node_at_move_number(number);
            let Some((_, played)) = record[node].played() else { continue };
            let explained = explainer.why(&position_before(&record, node), played)?;
            if explained.loss >= LEAST_LOSS_POINTS {
                pairs.push((topic, explained.explanation.concepts()));
            }
        }
    }
    println!("topic, moves, named at that move, named at another");
    let (mut all_named, mut all_by_chance) = (0.0, 0.0);
    for concept in Concept::iter() {
        let taught = || pairs.iter().filter(|(topic, _)| json!(concept) == **topic);
        let moves = taught().count() as f32;
        let named = taught().filter(|(_, ours)| ours.contains(&concept)).count() as f32;
        let anywhere = pairs.iter().filter(|(_, ours)| ours.contains(&concept)).count() as f32;
        let by_chance = (anywhere * moves - named) / (pairs.len() - 1) as f32;
        println!("{}, {moves}, {named}, {by_chance:.1}", json!(concept));
        all_named += named;
        all_by_chance += by_chance;
    }
    let topics: usize = pairs.iter().map(|(_, ours)| ours.len()).sum();
    println!("all, {}, {all_named}, {all_by_chance:.1}", pairs.len());
    println!(
        "{:.2} times chance, with {:.2} topics a move",
        all_named / all_by_chance,
        topics as f32 / pairs.len() as f32
    );
    Ok(())
}
