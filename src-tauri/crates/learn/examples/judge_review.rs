//! Measures the review on real games: `cargo run -p dipan-learn --example judge_review -- [JUDGE]`
//!
//! Without a judge it plants blunders in professional games. With one, a strong network, it has
//! that network search the moves of amateur games that the review calls costly.

use std::error::Error;
use std::sync::Arc;

use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_learn::{Review, Reviewer};
use dipan_net::Network;
use dipan_record::{Node, Record};
use dipan_rules::{Move, Position};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

const PLANTED: usize = 20;
const JUDGED: usize = 100;
const JUDGES_VISITS: u32 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args_os().nth(1) {
        Some(path) => judge(Network::load(path.as_ref())?),
        None => plant(),
    }
}

/// One in twenty of the games is kept out of training, and only those are used.
fn games(name: &str) -> impl Iterator<Item = Record> {
    let games =
        dipan_testdata::games(name).into_iter().flat_map(|it| dipan_record::read(it.as_bytes()));
    games
        .map(|it| it.first)
        .filter(|it| it.position_after(40).board().hash() % 20 == 0 && it.move_count() >= 120)
}

fn review(record: &Record) -> Result<Review, Box<dyn Error>> {
    let mut reviewer = Reviewer::new(record, record.main_line().last().ok_or("no moves")?);
    let mut analyst = SearchAnalyst::new(Network::built_in(), 1);
    while let Some(question) = reviewer.question() {
        reviewer.answer(question.ask(&mut analyst, &Cancel::default())?);
    }
    Ok(reviewer.finish())
}

/// A move between 60 and 110 goes to an idle first-line point instead, and the game stops after the
/// reply: the later moves were answers to a stone that is no longer there.
fn plant() -> Result<(), Box<dyn Error>> {
    let (mut random, mut found, mut tried) = (Pcg64Mcg::seed_from_u64(1), 0, 0);
    for mut record in games("pro-19") {
        let number = random.random_range(60..=110);
        let (id, end, size) = (record.node_after(number), record.final_position(), record.size());
        let (color, _) = record[id].played().ok_or("no move")?;
        let is_idle =
            |at| size.is_edge(at) && end.moves().all(|(_, played)| played != Move::Place(at));
        let Some(point) = size.points().filter(|&at| is_idle(at)).choose(&mut random) else {
            continue;
        };
        record[id] = Node::with_move(color, Move::Place(point));
        record.set_place(record.node_after(number + 2), None);
        if !record.illegal_moves().is_empty() {
            continue;
        }
        let moves = review(&record)?.moves;
        let worse = moves.iter().filter(|it| it.loss > moves[number - 1].loss).count();
        (found, tried) = (found + usize::from(worse < 3), tried + 1);
        println!(
            "loses {}, place {}: among the three worst in {found} of {tried}",
            moves[number - 1].loss,
            worse + 1
        );
        if tried == PLANTED {
            break;
        }
    }
    Ok(())
}

fn judge(network: Network) -> Result<(), Box<dyn Error>> {
    let (mut judge, mut confirmed, mut tried) = (SearchAnalyst::new(Arc::new(network), 1), 0, 0);
    let mut lead = |position: Position| {
        judge.analyse(&position, JUDGES_VISITS, &Cancel::default()).map(|it| it.black_lead)
    };
    for record in games("amateur-19") {
        for (index, ours) in
            review(&record)?.moves.iter().enumerate().filter(|(_, it)| it.loss >= 5.0)
        {
            let loss = ours.color.sign()
                * (lead(record.position_after(index))? - lead(record.position_after(index + 1))?);
            (confirmed, tried) = (confirmed + usize::from(loss >= 3.0), tried + 1);
            println!(
                "we say {}, the judge {loss:.1}: confirmed in {confirmed} of {tried}",
                ours.loss
            );
            if tried == JUDGED {
                return Ok(());
            }
        }
    }
    Ok(())
}
