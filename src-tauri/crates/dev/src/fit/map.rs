//! Fits the map's numbers to the first half of the held-out games. `dipan-dev measure` reports on
//! the second half.

use dipan_engine::{Ownership, StoneStatus};
use dipan_net::{MapFit, Network};
use dipan_record::Record;
use dipan_rules::{Color, Position, surrounded_owners};

use crate::training::corpus::{Corpus, CountedGame, halves};
use crate::training::map::positions_with_winners;

const GAMES_FOR_LEAD: usize = 30;
const MOVES_FOR_LEAD: usize = 80;
/// Of the stones shown dead when three quarters of a game are played, this share must end so.
const LEAST_SHARE_TRULY_DEAD: f32 = 0.95;

pub(super) fn fit(network: &Network, corpus: &Corpus) -> MapFit {
    let mut fit = dipan_engine::Evaluator::map_fit(network);
    fit.next_position_weight = steadiest_weight(network, halves(&corpus.professional.held_out)[0]);
    fit.lead_scale_growth = best_trend(network, corpus, fit);
    fit.dead_below = highest_safe_threshold(network, halves(&corpus.counted)[0]);
    fit
}

/// Tries the hundredths in `range`, and returns the one of least `loss`.
fn minimise(range: impl Iterator<Item = i16>, mut loss: impl FnMut(f32) -> f32) -> f32 {
    let tried =
        range.map(|hundredths| f32::from(hundredths) / 100.0).map(|value| (loss(value), value));
    tried.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(f32::NAN, |(_, value)| value)
}

/// A professional's move neither gains nor loses much, so the mover's mean gain should be zero.
fn steadiest_weight(network: &Network, games: &[Record]) -> f32 {
    let read = |game: &Record| -> Vec<_> {
        let positions = (0..=MOVES_FOR_LEAD).map(|number| game.position_after(number));
        positions.map(|position| (Ownership::of(network, &position), position)).collect()
    };
    let long = games.iter().filter(|game| game.move_count() >= MOVES_FOR_LEAD);
    let mut games: Vec<_> = long.take(GAMES_FOR_LEAD).map(read).collect();
    minimise((30..=80).step_by(2), |weight| {
        let total_gain = |game: &mut Vec<(Ownership, Position)>| -> f32 {
            game.iter_mut().for_each(|(ownership, _)| ownership.fit.next_position_weight = weight);
            let lead = |(ownership, position): &(Ownership, Position)| {
                ownership.territory(position).estimate().black_lead
            };
            game.windows(2)
                .map(|pair| pair[0].1.to_move().sign() * (lead(&pair[1]) - lead(&pair[0])))
                .sum()
        };
        games.iter_mut().map(total_gain).sum::<f32>().abs()
    })
}

/// Minimises the squared error of the winning chance, on large and small boards alike. The log loss
/// would be ruled by the few games that were lost on time or by a last blunder.
fn best_trend(network: &Network, corpus: &Corpus, fit: MapFit) -> f32 {
    let sets = [(&corpus.professional, 1_000), (&corpus.amateur, 1_000), (&corpus.small, 2_000)];
    let positions = sets
        .into_iter()
        .flat_map(|(games, count)| positions_with_winners(halves(&games.held_out)[0]).take(count));
    let mut cases: Vec<_> = positions
        .map(|(position, winner)| (Ownership::of(network, &position), position, winner))
        .collect();
    minimise((20..=80).step_by(2), |lead_scale_growth| {
        let error = |(ownership, position, winner): &mut (Ownership, Position, Color)| {
            ownership.fit = MapFit { lead_scale_growth, ..fit };
            let black_win = ownership.territory(position).estimate().black_win;
            (0.5 - winner.sign() * (black_win - 0.5)).powi(2)
        };
        cases.iter_mut().map(error).sum()
    })
}

/// Tries the thresholds from −0.5 down to −0.8, and takes the last if none is safe.
fn highest_safe_threshold(network: &Network, games: &[CountedGame]) -> f32 {
    let read = |CountedGame { game, dead }: &CountedGame| {
        let position = game.position_after(game.move_count() * 3 / 4);
        (
            Ownership::of(network, &position),
            position,
            surrounded_owners(game.final_position().board(), dead),
        )
    };
    let mut cases: Vec<_> = games.iter().map(read).collect();
    let is_safe = |&threshold: &f32| {
        let (mut shown, mut right) = (0.0, 0.0);
        for (ownership, position, owners) in &mut cases {
            ownership.fit.dead_below = threshold;
            for (at, color) in position.board().stones() {
                if ownership.stone_status(position.board(), at) == Some(StoneStatus::Dead) {
                    shown += 1.0;
                    right += f32::from(owners[at] != Some(color));
                }
            }
        }
        right / shown >= LEAST_SHARE_TRULY_DEAD
    };
    let mut highest_first =
        (50..=80_i16).step_by(2).map(|hundredths| f32::from(hundredths) / -100.0);
    highest_first.find(is_safe).unwrap_or(-0.8)
}
