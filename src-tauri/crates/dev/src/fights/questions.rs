//! Asks about random chains of real kyu games, as the app does.

use std::collections::BTreeMap;

use anyhow::Result;
use dipan_engine::search_thread_count;
use dipan_fight::{Answer, Budget};
use dipan_net::Networks;
use dipan_rules::{Board, Color};
use dipan_testdata::ranked_games;
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::bench::measure::{process_memory_megabytes, timed};

/// The questions come from the last kyu games of each size.
const GAMES_PER_SIZE: usize = 300;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value = "300")]
    count: std::num::NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print each answer with its board, on which the group is `#` if black and `@` if white
    #[arg(long)]
    boards: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let last_games = |side| {
        ranked_games(side).into_iter().rev().filter(|game| game.contains("k]")).take(GAMES_PER_SIZE)
    };
    let games: Vec<_> = [9, 13, 19].into_iter().flat_map(last_games).collect();
    let (network, mut random) =
        (Networks::built_in().main_network(), Pcg64Mcg::seed_from_u64(args.seed));
    let (mut times, mut statuses) = (Vec::new(), BTreeMap::<_, usize>::new());
    while times.len() < args.count.get() {
        let position = super::random_position(&games, &mut random)?;
        let Some((stone, _)) = position.board().chains().choose(&mut random) else { continue };
        let budget =
            Budget::of_positions(Answer::USUAL_POSITIONS).with_threads(search_thread_count());
        let (Some(answer), milliseconds) =
            timed(|| Answer::about(&network, &position, stone, budget))
        else {
            continue;
        };
        times.push(milliseconds);
        *statuses.entry(format!("{:?}, {:?}", answer.status, answer.certainty)).or_default() += 1;
        if args.boards {
            print_answer(position.board(), &answer);
        }
    }
    times.sort_by(f64::total_cmp);
    let report = json!({
        "statuses": statuses,
        "median_ms": times[times.len() / 2],
        "90th_percentile_ms": times[times.len() * 9 / 10],
        "worst_ms": times.last(),
        "peak_megabytes": process_memory_megabytes("VmHWM").map(f64::round),
    });
    println!("{report:#}");
    Ok(())
}

fn print_answer(board: &Board, answer: &Answer) {
    let Answer { status, certainty, reason, first_moves, .. } = answer;
    println!("{}", json!([status, certainty, reason, first_moves]));
    let mark = |point| match (board.stone(point), answer.stake.stones.contains(point)) {
        (None, _) => '.',
        (Some(Color::Black), is_asked) => {
            if is_asked {
                '#'
            } else {
                'X'
            }
        }
        (Some(Color::White), is_asked) => {
            if is_asked {
                '@'
            } else {
                'O'
            }
        }
    };
    println!("{}\n", board.size().map_rows::<_, String>(mark).join("\n"));
}
