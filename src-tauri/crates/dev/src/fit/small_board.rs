//! Fits how far each rank trusts its network on 9×9, so that it wins as often as it should against
//! the rank below. The ladder rests on 13 kyu, which takes no moves from a network.

use std::sync::Arc;

use anyhow::Result;
use dipan_engine::{Level, Player, SearchLimits, SearchPlayer};
use dipan_net::{Fit, Network, Networks};
use dipan_rules::{Color, Size};

use super::knot::{Knot, player, within_limits};
use crate::people::duel::play_one_game;

/// A rank should win this share of its games against the rank four kyu or two dan below it.
const WINNING_SHARE: f32 = 0.72;
/// The rank that each of the knots plays.
const RIVALS: [&str; 6] = ["13k", "9k", "5k", "2k", "1d", "3d"];
/// A game moves the logarithm of a trust by up to this much, and less as the games go on.
const FIRST_STEP: f32 = 0.25;
const GAMES_TO_HALVE_STEP: f32 = 60.0;
/// The strongest play is measured at this many visits, which any device exceeds.
const VISITS_OF_MAX: u32 = 100;

pub(super) fn fit(mut fit: Fit, strong: &Arc<Network>, games: u32) -> Result<Fit> {
    let own = Networks::built_in().main_network();
    for knot in Knot::all(strong) {
        fit_trust(&mut fit, &knot, games)?;
    }
    fit.max_elo = elo_of_max(&fit, &own, games / 3)?;
    Ok(fit)
}

/// Lowers the trust after a win and raises it after a loss, and keeps the mean of the later values.
fn fit_trust(fit: &mut Fit, knot: &Knot, games: u32) -> Result<()> {
    let (levels, mut later) = ([knot.level()?, RIVALS[knot.index].parse()?], Vec::new());
    for game in 0..games {
        let players =
            [0, 1].map(|side| player(levels[side], fit, &knot.network, 2 * game + side as u32));
        let has_won = first_wins(players, game)?;
        let step = FIRST_STEP / (1.0 + game as f32 / GAMES_TO_HALVE_STEP);
        let trust = &mut knot.trust(fit).on_9x9;
        *trust = within_limits(*trust * (step * (WINNING_SHARE - f32::from(has_won))).exp());
        later.extend((game >= games / 3).then_some(trust.ln()));
    }
    let mean = within_limits((later.iter().sum::<f32>() / later.len() as f32).exp());
    knot.trust(fit).on_9x9 = mean;
    eprintln!("On 9×9, {} trusts {} by {mean}.", levels[0], knot.network.name());
    Ok(())
}

fn elo_of_max(fit: &Fit, own: &Arc<Network>, games: u32) -> Result<f32> {
    let (five_dan, mut wins): (Level, f32) = ("5d".parse()?, 0.0);
    for game in 0..games {
        let limits = SearchLimits { visits: Some(VISITS_OF_MAX), time: None };
        let max = Box::new(SearchPlayer::new(own.clone(), limits, 1, game.into()));
        wins += f32::from(first_wins([max, player(five_dan, fit, own, game)], game)?);
    }
    eprintln!("The strongest play wins {wins} of {games} games against 5 dan.");
    let odds = (wins + 0.5) / (games as f32 - wins + 0.5);
    Ok((five_dan.elo() + 400.0 * odds.log10()).round())
}

fn first_wins(players: [Box<dyn Player>; 2], game: u32) -> Result<bool> {
    let color = Color::BOTH[game as usize % 2];
    let (_, outcome, _) = play_one_game(players, color, Size::NINE_BY_NINE)?;
    Ok(outcome.winner() == Some(color))
}
