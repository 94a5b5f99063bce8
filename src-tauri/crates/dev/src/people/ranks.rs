//! Fits the estimate of a player's rank, and measures it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use dipan_engine::{Cancel, Rank};
use dipan_learn::{MoveTraits, RankEvidence, RankRange};
use dipan_net::{Networks, RankRegression};

use super::games::{DataSplit, PlayerGame, player_games, read_ranked_games};

/// The estimate covers the ranks from 5 dan to 25 kyu.
const ESTIMATED_KYU_RANGE: RangeInclusive<i8> = -4..=25;
const GAMES_PER_ESTIMATE: usize = 5;
const REGRESSION_TERMS: usize = MoveTraits::COUNT + 1;

type RankedTraits = (Rank, MoveTraits);

/// Takes up to `per_rank` games of each rank, from as many different players as possible.
fn sample_each_rank(player_games: &[PlayerGame], per_rank: usize) -> Vec<RankedTraits> {
    let mut counts = BTreeMap::new();
    let mut count =
        |side: &PlayerGame| *counts.entry(side.player).and_modify(|count| *count += 1).or_insert(0);
    let mut player_games: Vec<_> = player_games.iter().map(|side| (count(side), side)).collect();
    player_games.sort_by_key(|&(earlier_games, side)| (earlier_games, side.player));
    let of_rank = |kyu| {
        let own = player_games.iter().filter(move |(_, side)| side.rank.kyu() == f32::from(kyu));
        own.filter_map(|(_, side)| traits_of(side)).take(per_rank)
    };
    ESTIMATED_KYU_RANGE.flat_map(of_rank).collect()
}

fn traits_of(side: &PlayerGame) -> Option<RankedTraits> {
    let end = side.game.main_line().last()?;
    Some((
        side.rank,
        MoveTraits::of(Networks::built_in(), side.game, end, side.color, &Cancel::default())
            .ok()??,
    ))
}

/// Makes a least-squares fit to the players who are held out for tuning, rescaled so that the
/// estimate is right on average at every rank.
pub(crate) fn fit(side: usize, per_rank: usize) -> anyhow::Result<RankRegression> {
    let games =
        sample_each_rank(&player_games(&read_ranked_games(side)?, DataSplit::Tuning), per_rank);
    let terms = |traits: &MoveTraits| -> [f64; REGRESSION_TERMS] {
        std::array::from_fn(|index| traits.means.get(index).map_or(1.0, |&mean| mean.into()))
    };
    let rows: Vec<_> =
        games.iter().map(|(rank, traits)| (terms(traits), f64::from(rank.kyu()))).collect();
    let weights = least_squares(&rows);
    let fitted = |terms: &[f64; REGRESSION_TERMS]| {
        terms.iter().zip(weights).map(|(a, b)| a * b).sum::<f64>()
    };
    let middle = mean(rows.iter().map(|&(_, kyu)| kyu));
    let variance = mean(rows.iter().map(|&(_, kyu)| (kyu - middle).powi(2)));
    let explained = mean(rows.iter().map(|(terms, _)| (fitted(terms) - middle).powi(2))) / variance;
    Ok(RankRegression {
        constant: (middle + (weights[MoveTraits::COUNT] - middle) / explained) as f32,
        weights: std::array::from_fn(|index| (weights[index] / explained) as f32),
        variance: (variance * (1.0 - explained) / explained) as f32,
        usual_moves: mean(games.iter().map(|(_, traits)| traits.moves as f64)).round() as f32,
    })
}

pub(super) fn print_estimate_accuracy(player_games: &[PlayerGame], per_rank: usize) {
    println!("From | Estimates | Ranks off | Guessing blind | Within the range | Its width");
    let games = sample_each_rank(player_games, per_rank);
    print_accuracy_row("one game", games.chunks(1));
    let ranks = games.chunk_by(|a, b| a.0 == b.0);
    print_accuracy_row(
        "five games of one rank",
        ranks.flat_map(|games| games.chunks_exact(GAMES_PER_ESTIMATE)),
    );

    let mut players = BTreeMap::<_, Vec<_>>::new();
    for side in
        player_games.iter().filter(|side| ESTIMATED_KYU_RANGE.contains(&(side.rank.kyu() as i8)))
    {
        players.entry(side.player).or_default().push(side);
    }
    let series = players
        .values()
        .filter(|player_games| player_games.len() >= GAMES_PER_ESTIMATE)
        .map(|player_games| {
            player_games
                .iter()
                .filter_map(|side| traits_of(side))
                .take(GAMES_PER_ESTIMATE)
                .collect::<Vec<_>>()
        });
    let series: Vec<_> =
        series.filter(|games| games.len() == GAMES_PER_ESTIMATE).take(5 * per_rank).collect();
    print_accuracy_row("five games of one player", series.iter().map(Vec::as_slice));
}

fn print_accuracy_row<'a>(name: &str, series: impl Iterator<Item = &'a [RankedTraits]>) {
    let estimate = |games: &[RankedTraits]| {
        let evidence: Vec<RankEvidence> = games.iter().map(|&(_, traits)| traits.into()).collect();
        let kyu = mean(games.iter().map(|(rank, _)| rank.kyu().into())) as f32;
        Some((kyu, RankRange::of(&evidence)?))
    };
    let estimates: Vec<_> = series.filter_map(estimate).collect();
    let mean_of = |figure: &dyn Fn(f32, RankRange) -> f32| {
        mean(estimates.iter().map(|&(kyu, range)| figure(kyu, range).into()))
    };
    let middle = mean_of(&|kyu, _| kyu) as f32;
    let is_within = |kyu: f32, range: RankRange| {
        (range.strongest.kyu()..=range.weakest.kyu()).contains(&kyu.round())
    };
    println!(
        "{name} | {} | {:.2} | {:.2} | {:.0}% | {:.1}",
        estimates.len(),
        mean_of(&|kyu, range| (range.rank.kyu() - kyu).abs()),
        mean_of(&|kyu, _| (middle - kyu).abs()),
        100.0 * mean_of(&|kyu, range| is_within(kyu, range).into()),
        mean_of(&|_, range| range.weakest.kyu() - range.strongest.kyu()),
    );
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// Solves the normal equations, which need no pivoting.
fn least_squares(rows: &[([f64; REGRESSION_TERMS], f64)]) -> [f64; REGRESSION_TERMS] {
    let mut equations = [[0.0; REGRESSION_TERMS + 1]; REGRESSION_TERMS];
    for (terms, target) in rows {
        for (equation, term) in equations.iter_mut().zip(terms) {
            for (sum, other) in equation.iter_mut().zip(terms.iter().chain([target])) {
                *sum += term * other;
            }
        }
    }
    for index in 0..REGRESSION_TERMS {
        let pivot = equations[index].map(|value| value / equations[index][index]);
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(pivot).for_each(|(value, own)| *value -= factor * own);
        }
        equations[index] = pivot;
    }
    equations.map(|equation| equation[REGRESSION_TERMS])
}
