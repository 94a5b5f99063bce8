//! Makes samples for training the guide, by playing out a fight from a real game.

use std::sync::Arc;

use dipan_rules::Board;
use rand::prelude::*;

use crate::fate::Fate;
use crate::fight::{Fight, Width};
use crate::guide::{Guide, Sample};
use crate::intuition::Intuition;
use crate::reader::{Reader, Terms};
use crate::rooms::Rooms;
use crate::situation::Situation;
use crate::stake::Stake;

const VISITS_PER_MOVE: u32 = 200;
const MOST_MOVES: usize = 40;
/// A fight with more empty points than this teaches little for its cost.
const LARGEST_AREA: usize = 40;
/// Most real fights have fewer empty points than this. They are easy, so only a share is played out.
const SMALLEST_HARD_AREA: usize = 12;
const SHARE_OF_EASY_FIGHTS: f64 = 0.1;
/// This share of the moves is chosen blindly, so that the guide also sees what follows a mistake.
const BLIND_MOVES: f64 = 0.08;
/// A side whose value is beyond this is clearly winning.
const CLEAR_VALUE: f32 = 0.9;

/// Plays out one of the board's fights. There are no samples if it has none that is worth it.
pub fn play_out_a_fight(
    board: &Board,
    guide: &Arc<Guide>,
    random: &mut impl Rng,
) -> Option<Vec<Sample>> {
    let rooms = Rooms::of(board, &Intuition::NONE);
    let stakes = Stake::all(&rooms);
    let interest = |stake: &Stake| {
        let is_shut_in = stake.targets.iter().all(|stone| rooms.is_shut_in(stone));
        if is_shut_in { stake.worth.min(20.0).powi(2) } else { 10.0 }
    };
    let stake = stakes.choose_weighted(random, interest).ok()?;
    let width = *[Width::Narrow, Width::Wide].choose(random)?;
    let fight = Fight::new(&rooms, stake, width);
    let empty_points = fight.area.filter(|point| board.is_empty(point)).len();
    let is_easy = fight.is_chase || empty_points < SMALLEST_HARD_AREA;
    if empty_points > LARGEST_AREA || (is_easy && !random.random_bool(SHARE_OF_EASY_FIGHTS)) {
        return None;
    }
    let mut reader = <dyn Reader>::new(board, &fight, guide)?;
    reader.keep_samples();
    let (ko, seki) = (Terms::AtLeast(Fate::Ko), Terms::AtLeast(Fate::Seki));
    let terms =
        *[ko, ko, seki, seki, Terms::NoThreats, Terms::NoThreats, Terms::AtLeast(Fate::Lives)]
            .choose(random)?;
    let to_move = if random.random() { stake.defender } else { !stake.defender };
    let mut situation = Situation { board: board.clone(), to_move, targets: stake.targets.clone() };
    situation.board.pass();
    for _ in 0..MOST_MOVES {
        let value = reader.estimate(&situation, terms, VISITS_PER_MOVE);
        let moves = reader.estimated_moves(&situation, terms);
        // Most real fights are one-sided. The winner plays elsewhere until it is a close one.
        let next = if value.mean > CLEAR_VALUE && !moves.is_empty() && random.random_bool(0.7) {
            Some(situation.after_pass())
        } else if value.is_exact && (value.mean > 0.0 || random.random_bool(0.3)) {
            None
        } else if random.random_bool(BLIND_MOVES) {
            moves.choose(random).and_then(|chosen| situation.after(chosen.played))
        } else {
            let chosen = moves.choose_weighted(random, |edge| edge.visits as f32).ok();
            chosen.and_then(|chosen| situation.after(chosen.played))
        };
        let Some(next) = next else { break };
        situation = next;
    }
    Some(reader.take_samples())
}
