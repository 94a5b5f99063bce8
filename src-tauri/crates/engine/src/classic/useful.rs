//! Which moves still gain something. Shape scores cannot tell, and would fill the whole board.

use dipan_rules::{Point, Position};

use crate::{Cancel, Cancelled, DeadStones, passing, shape};

const PLAYOUTS: usize = 200;
/// With this much ownership either way, a point is not worth fighting over.
const SURE: f32 = 0.75;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Fight,
    /// The land is as good as ours, but would not be counted while the enemy touches it.
    Seal,
    /// Such as a connection that must come before a sealing move.
    Prepare,
}

/// The moves with the most pressing purpose. When there are none it is time to pass.
pub(super) fn moves(position: &Position, cancel: &Cancel) -> Result<Vec<Point>, Cancelled> {
    let (board, color) = (position.board(), position.to_move());
    let survey = DeadStones::from_playouts(board, PLAYOUTS, cancel)?;
    if let Some(moves) = passing::first_footholds(position, survey.dead()) {
        return Ok(moves.iter().collect());
    }
    let open = survey.open(position, survey.dead());
    let is_living_enemy = |at| board.stone(at) == Some(!color) && !survey.dead().contains(at);

    let purpose = |point: Point| {
        if !shape::is_sound(position, point) {
            return None;
        }
        let ownership = survey.ownership(point, color);
        let decides_an_atari = board.chains_around(point).any(|(head, owner)| {
            let is_at_stake = survey.ownership(head, color).abs() < SURE;
            let would_stay_ours = owner == color && survey.ownership(head, color) > 0.0;
            board.liberty_count(head) == 1 && (is_at_stake || would_stay_ours)
        });
        if decides_an_atari || (open.contains(point) && ownership.abs() < SURE) {
            Some(Purpose::Fight)
        } else if !open.contains(point) || ownership < 0.0 {
            None
        } else if point.neighbors().into_iter().any(is_living_enemy) {
            Some(Purpose::Seal)
        } else {
            Some(Purpose::Prepare)
        }
    };

    let moves: Vec<_> = board.size().points().filter_map(|at| Some((at, purpose(at)?))).collect();
    let most_pressing = moves.iter().map(|&(_, purpose)| purpose).min();
    let chosen = moves.into_iter().filter(|&(_, purpose)| Some(purpose) == most_pressing);
    Ok(chosen.map(|(point, _)| point).collect())
}
