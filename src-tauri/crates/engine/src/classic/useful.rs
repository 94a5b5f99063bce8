//! Finds the moves that still gain something. Shape scores alone would fill the whole board.

use dipan_rules::{Point, Position};

use crate::{Cancel, Cancelled, DeadStones, passing, shape};

const PLAYOUTS: usize = 200;
/// With this much ownership either way, a point is not worth fighting over.
const SETTLED_OWNERSHIP: f32 = 0.75;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Fight,
    /// The move closes a border, without which the territory would not be counted.
    Seal,
    /// The move must come before a border can be closed, as a connection may.
    Prepare,
}

/// Returns the moves with the most pressing purpose. When there are none it is time to pass.
pub(super) fn most_pressing_moves(
    position: &Position,
    cancel: &Cancel,
) -> Result<Vec<Point>, Cancelled> {
    let (board, color) = (position.board(), position.to_move());
    let dead_stones = DeadStones::from_playouts_only(board, PLAYOUTS, cancel)?;
    if let Some(moves) = passing::moves_if_mover_has_no_living_stone(position, dead_stones.dead()) {
        return Ok(moves.iter().collect());
    }
    let open = dead_stones.unsettled_points(position, dead_stones.dead());
    let is_living_enemy = |at| board.stone(at) == Some(!color) && !dead_stones.dead().contains(at);

    let purpose = |point: Point| {
        if !shape::is_non_eye_move_without_self_atari(position, point) {
            return None;
        }
        let ownership = dead_stones.ownership(point, color);
        let decides_an_atari = board.chains_around(point).any(|(head, owner)| {
            let is_at_stake = dead_stones.ownership(head, color).abs() < SETTLED_OWNERSHIP;
            let would_stay_ours = owner == color && dead_stones.ownership(head, color) > 0.0;
            board.liberty_count(head) == 1 && (is_at_stake || would_stay_ours)
        });
        if decides_an_atari || (open.contains(point) && ownership.abs() < SETTLED_OWNERSHIP) {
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
