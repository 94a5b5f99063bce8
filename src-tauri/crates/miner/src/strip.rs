//! Removes the stones that do not matter to a problem.

use dipan_rules::{Board, Point, PointSet};

/// Removes whole chains first, the farthest from the key points first, and then single far stones.
/// A removal is kept only if `is_still_sound` accepts the board after it.
pub(crate) fn remove_needless_stones(
    board: &Board,
    kept: &PointSet,
    key_points: &[Point],
    mut is_still_sound: impl FnMut(&Board) -> bool,
) -> Board {
    let distance_to_key =
        |at: Point| key_points.iter().map(|&point| point.chebyshev_distance(at)).min().unwrap_or(0);
    let mut board = board.clone();
    let mut try_removing = |board: &mut Board, stones: Vec<Point>| {
        let without =
            Board::from_fn(board.size(), |at| board.stone(at).filter(|_| !stones.contains(&at)));
        let may_go = !stones.is_empty()
            && stones.iter().all(|&at| !kept.contains(at) && !board.is_empty(at));
        if may_go && is_still_sound(&without) {
            *board = without;
        }
    };
    for from in [3, 2] {
        let far =
            board.stones().map(|(at, _)| at).filter(|&at| distance_to_key(at) >= from).collect();
        try_removing(&mut board, far);
    }
    let mut chains: Vec<Vec<_>> =
        board.chains().map(|(head, _)| board.chain(head).collect()).collect();
    chains.sort_by_key(|chain| std::cmp::Reverse(chain.iter().copied().map(distance_to_key).min()));
    for chain in chains {
        try_removing(&mut board, chain);
    }
    let mut stones: Vec<_> =
        board.stones().map(|(at, _)| at).filter(|&at| distance_to_key(at) >= 2).collect();
    stones.sort_by_key(|&at| std::cmp::Reverse(distance_to_key(at)));
    for at in stones {
        try_removing(&mut board, vec![at]);
    }
    board
}
