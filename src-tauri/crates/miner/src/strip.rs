//! Takes away the stones that do not matter.

use dipan_rules::{Board, Point, PointSet};

use crate::opinion::distance;

/// Whole chains go first, the farthest from `heart` first, and then the far stones of those that
/// are left. Each goes only if `holds` for the board without it.
pub(crate) fn strip(
    board: &Board,
    kept: &PointSet,
    heart: &[Point],
    mut holds: impl FnMut(&Board) -> bool,
) -> Board {
    let away = |at: Point| heart.iter().map(|&it| distance(it, at)).min().unwrap_or(0);
    let mut board = board.clone();
    let mut take = |board: &mut Board, stones: Vec<Point>| {
        let without =
            Board::from_fn(board.size(), |at| board.stone(at).filter(|_| !stones.contains(&at)));
        let may_go = !stones.is_empty()
            && stones.iter().all(|&at| !kept.contains(at) && !board.is_empty(at));
        if may_go && holds(&without) {
            *board = without;
        }
    };
    for from in [3, 2] {
        let far = board.stones().map(|(at, _)| at).filter(|&at| away(at) >= from).collect();
        take(&mut board, far);
    }
    let mut chains: Vec<Vec<_>> =
        board.chains().map(|(head, _)| board.chain(head).collect()).collect();
    chains.sort_by_key(|chain| std::cmp::Reverse(chain.iter().copied().map(away).min()));
    chains.into_iter().for_each(|chain| take(&mut board, chain));
    let mut stones: Vec<_> = board.stones().map(|(at, _)| at).filter(|&at| away(at) >= 2).collect();
    stones.sort_by_key(|&at| std::cmp::Reverse(away(at)));
    stones.into_iter().for_each(|at| take(&mut board, vec![at]));
    board
}
