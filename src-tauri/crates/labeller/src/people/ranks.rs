//! Fits the estimate of a player's rank, and measures it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use dipan_engine::{Cancel, Rank};
use dipan_learn::{MoveTraits, RankEvidence, RankRange};

use super::games::Side;

/// 5 dan to 25 kyu.
const KYUS: RangeInclusive<i8> = -4..=25;
const SERIES: usize = 5;
const TERMS: usize = MoveTraits::COUNT + 1;

type Judged = (Rank, MoveTraits);

/// Up to so many games of each rank, by as many players as there are.
fn judge_evenly(sides: &[Side], per_rank: usize) -> Vec<Judged> {
    let mut counts = BTreeMap::new();
    let mut count = |side: &Side| *counts.entry(side.player).and_modify(|it| *it += 1).or_insert(0);
    let mut sides: Vec<_> = sides.iter().map(|side| (count(side), side)).collect();
    sides.sort_by_key(|&(earlier_games, side)| (earlier_games, side.player));
    let of_rank = |kyu| {
        let own = sides.iter().filter(move |(_, side)| side.rank.kyu() == f32::from(kyu));
        own.filter_map(|(_, side)| judge(side)).take(per_rank)
    };
    KYUS.flat_map(of_rank).collect()
}

fn judge(side: &Side) -> Option<Judged> {
    let end = side.game.main_line().last()?;
    Some((side.rank, MoveTraits::of(side.game, end, side.color, &Cancel::default()).ok()??))
}

/// Least squares, stretched so that the estimate is right on average at every rank.
pub(super) fn print_fit(sides: &[Side], per_rank: usize) {
    let games = judge_evenly(sides, per_rank);
    let terms = |traits: &MoveTraits| -> [f64; TERMS] {
        std::array::from_fn(|index| traits.means.get(index).map_or(1.0, |&mean| mean.into()))
    };
    let rows: Vec<_> = games.iter().map(|(rank, it)| (terms(it), f64::from(rank.kyu()))).collect();
    let weights = least_squares(&rows);
    let fitted = |terms: &[f64; TERMS]| terms.iter().zip(weights).map(|(a, b)| a * b).sum::<f64>();
    let middle = mean(rows.iter().map(|&(_, kyu)| kyu));
    let spread = mean(rows.iter().map(|&(_, kyu)| (kyu - middle).powi(2)));
    let explained = mean(rows.iter().map(|(terms, _)| (fitted(terms) - middle).powi(2))) / spread;
    println!(
        "Calibration {{ constant: {:.3}, weights: {:.3?}, variance: {:.1}, moves: {:.0}.0 }}",
        middle + (weights[MoveTraits::COUNT] - middle) / explained,
        &weights.map(|weight| weight / explained)[..MoveTraits::COUNT],
        spread * (1.0 - explained) / explained,
        mean(games.iter().map(|(_, traits)| traits.moves as f64)),
    );
}

pub(super) fn print_errors(sides: &[Side], per_rank: usize) {
    println!("From | Estimates | Ranks off | Guessing blind | Within the range | Its width");
    let games = judge_evenly(sides, per_rank);
    print_row("one game", games.chunks(1));
    let ranks = games.chunk_by(|a, b| a.0 == b.0);
    print_row("five games of one rank", ranks.flat_map(|games| games.chunks_exact(SERIES)));

    let mut players = BTreeMap::<_, Vec<_>>::new();
    for side in sides.iter().filter(|side| KYUS.contains(&(side.rank.kyu() as i8))) {
        players.entry(side.player).or_default().push(side);
    }
    let series = players
        .values()
        .filter(|sides| sides.len() >= SERIES)
        .map(|sides| sides.iter().filter_map(|side| judge(side)).take(SERIES).collect::<Vec<_>>());
    let series: Vec<_> = series.filter(|games| games.len() == SERIES).take(5 * per_rank).collect();
    print_row("five games of one player", series.iter().map(Vec::as_slice));
}

fn print_row<'a>(name: &str, series: impl Iterator<Item = &'a [Judged]>) {
    let estimate = |games: &[Judged]| {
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
fn least_squares(rows: &[([f64; TERMS], f64)]) -> [f64; TERMS] {
    let mut equations = [[0.0; TERMS + 1]; TERMS];
    for (terms, target) in rows {
        for (equation, term) in equations.iter_mut().zip(terms) {
            for (sum, other) in equation.iter_mut().zip(terms.iter().chain([target])) {
                *sum += term * other;
            }
        }
    }
    for index in 0..TERMS {
        let pivot = equations[index].map(|value| value / equations[index][index]);
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(pivot).for_each(|(value, own)| *value -= factor * own);
        }
        equations[index] = pivot;
    }
    equations.map(|equation| equation[TERMS])
}
