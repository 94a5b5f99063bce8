//! Fits how far each rank trusts its network on 19×19, so that it loses as many points a move as
//! people of that rank.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use dipan_engine::Cancel;
use dipan_net::{Fit, Network, Symmetry};
use dipan_rules::{Move, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::knot::{Knot, player, within_limits};
use crate::people::games::{DataSplit, player_games, read_ranked_games};
use crate::people::similarity::points_lost;

/// People's losses are taken from these ranks, 6 dan to 10 kyu.
const KYU_RANGE: std::ops::RangeInclusive<i8> = -5..=10;
/// This many moves by people are judged for each position that the opponents are tried in.
const PEOPLES_MOVES_PER_POSITION: usize = 8;
/// A judge without search flatters moves that a network chose, so they must seem this much better.
const FLATTERY_POINTS: f32 = 0.1;
/// Each rank is tried at these multiples of its trust so far.
const TRIED_FACTORS: [f32; 2] = [0.7, 1.4];

/// A person's move, and what it lost.
struct Turn {
    position: Position,
    kyu: f32,
    loss: f32,
}

pub(super) fn fit(
    mut fit: Fit,
    strong: &Arc<Network>,
    judge: &Network,
    positions: usize,
) -> Result<Fit> {
    let turns = peoples_turns(judge, PEOPLES_MOVES_PER_POSITION * positions)?;
    let peoples_loss = line_through(turns.iter().map(|turn| (turn.kyu, turn.loss)));
    // All ranks get the same positions and the same luck, so that noise cannot reorder them.
    let shared = &turns[..positions];
    let mut known_losses = HashMap::new();
    for knot in Knot::all(strong) {
        let (level, start) = (knot.level()?, knot.trust(&mut fit).on_19x19);
        let mut trials = Vec::new();
        for factor in TRIED_FACTORS {
            knot.trust(&mut fit).on_19x19 = start * factor;
            let mut total = 0.0;
            for (Turn { position, .. }, number) in shared.iter().zip(0..) {
                let decision = player(level, &fit, &knot.network, number)
                    .choose(position, &Cancel::default())?;
                let played = decision.played().unwrap_or(Move::Pass);
                total += *known_losses
                    .entry((number, played.point()))
                    .or_insert_with(|| loss(judge, position, played));
            }
            trials.push((total / positions as f32, factor.ln()));
        }
        let wanted = peoples_loss(level.rank().kyu()) - FLATTERY_POINTS;
        let factor = line_through(trials.iter().copied())(wanted).clamp(-1.0, 1.0).exp();
        knot.trust(&mut fit).on_19x19 = within_limits(start * factor);
        let name = knot.network.name();
        eprintln!(
            "On 19×19, {level} should lose {wanted:.2}, and trusts {name} by {:.2}: {trials:.2?}",
            start * factor
        );
    }
    Ok(fit)
}

fn loss(judge: &Network, position: &Position, played: Move) -> f32 {
    points_lost(judge, position, &judge.evaluate(position, Symmetry::default()), played)
}

/// Draws moves of each rank in turn. The held-out players are too few, and are kept for reporting.
fn peoples_turns(judge: &Network, count: usize) -> Result<Vec<Turn>> {
    let (games, random) = (read_ranked_games(19)?, &mut Pcg64Mcg::seed_from_u64(1));
    let sides = player_games(&games, DataSplit::Training);
    let of_rank = |kyu: i8| -> Vec<_> {
        sides.iter().filter(|side| side.rank.kyu() == f32::from(kyu)).collect()
    };
    let by_rank: Vec<_> = KYU_RANGE.map(of_rank).collect();
    let turns = by_rank.iter().cycle().filter_map(|sides| {
        let side = sides.choose(random)?;
        let (position, _, played) = side.random_turn(random)?;
        Some(Turn { kyu: side.rank.kyu(), loss: loss(judge, &position, played), position })
    });
    Ok(turns.take(count).collect())
}

/// Returns the least-squares line through the points.
fn line_through<I: ExactSizeIterator<Item = (f32, f32)> + Clone>(
    points: I,
) -> impl Fn(f32) -> f32 + use<I> {
    let mean = |figure: &dyn Fn((f32, f32)) -> f32| {
        points.clone().map(figure).sum::<f32>() / points.len() as f32
    };
    let (x_mean, y_mean) = (mean(&|(x, _)| x), mean(&|(_, y)| y));
    let variance = mean(&|(x, _)| (x - x_mean).powi(2)).max(f32::EPSILON);
    let slope = mean(&|(x, y)| (x - x_mean) * (y - y_mean)) / variance;
    move |x| y_mean + slope * (x - x_mean)
}
