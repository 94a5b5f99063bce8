//! Tells what a stone on an empty point would do, without playing it.

use dipan_rules::{Board, Color, LadderReader, Point, PointSet, Position};

/// Whether the move is legal, outside the mover's own eyes, and repeats no position, even where the
/// rules would allow that. Players that keep to such moves always finish their games.
pub(crate) fn is_legal_non_eye_move(position: &Position, point: Point) -> bool {
    let (board, color) = (position.board(), position.to_move());
    board.check(color, point).is_ok()
        && !is_eye(board, color, point)
        && !position.would_repeat(color, point)
}

/// Whether the move is playable and not a self-atari.
pub(crate) fn is_non_eye_move_without_self_atari(position: &Position, point: Point) -> bool {
    is_legal_non_eye_move(position, point)
        && !is_self_atari(position.board(), position.to_move(), point)
}

/// Whether the point is surrounded by `color`, with too few enemies on the diagonals to make the
/// eye false.
#[inline]
pub fn is_eye(board: &Board, color: Color, point: Point) -> bool {
    let is_wall = |side| !board.contains(side) || board.stone(side) == Some(color);
    if !point.neighbors().into_iter().all(is_wall) {
        return false;
    }
    let enemies = point.diagonals().into_iter().filter(|&at| board.stone(at) == Some(!color));
    enemies.count() + usize::from(board.size().is_edge(point)) < 2
}

/// Returns the heads of the chains that the stone would join.
#[inline]
pub(crate) fn friendly_chains(
    board: &Board,
    color: Color,
    point: Point,
) -> impl Iterator<Item = Point> {
    board.chains_around(point).filter(move |&(_, owner)| owner == color).map(|(head, _)| head)
}

/// Counts the liberties that the new stone's chain would have, up to `enough`.
#[inline]
pub(crate) fn liberties_after(board: &Board, color: Color, point: Point, enough: usize) -> usize {
    let open_sides = point.neighbors().into_iter().filter(|&side| board.is_empty(side)).count();
    let has_enough = |side| board.stone(side) == Some(color) && board.liberty_count(side) > enough;
    if open_sides >= enough || point.neighbors().into_iter().any(has_enough) {
        return enough;
    }
    let captured: PointSet = board.chains_captured_by(color, point).collect();
    let is_free =
        |at: &Point| *at != point && (board.is_empty(*at) || captured.contains(board.head(*at)));
    let stones =
        friendly_chains(board, color, point).flat_map(|head| board.chain(head)).chain([point]);
    stones.flat_map(Point::neighbors).filter(is_free).collect::<PointSet>().len().min(enough)
}

/// Whether the move leaves its own chain in atari and captures nothing.
pub(crate) fn is_self_atari(board: &Board, color: Color, point: Point) -> bool {
    liberties_after(board, color, point, 2) < 2
        && board.chains_captured_by(color, point).next().is_none()
}

/// Whether the stone's chain is neither in atari nor caught in a ladder, with the opponent to move.
pub(crate) fn is_safe_from_ladder(ladders: &mut LadderReader, board: &Board, stone: Point) -> bool {
    board.liberty_count(stone) > 1 && ladders.catching_moves(board, stone).is_empty()
}

/// Finds the neutral points: empty areas whose every point touches living stones of both colours.
pub(crate) fn dame(board: &Board, dead: &PointSet) -> PointSet {
    let living = |point| board.stone(point).filter(|_| !dead.contains(point));
    let is_between = |point: Point| {
        let around = [point.neighbors(), point.diagonals()].concat();
        board.is_empty(point)
            && Color::BOTH.iter().all(|&color| around.iter().any(|&by| living(by) == Some(color)))
    };
    let is_vacant = |point| board.contains(point) && living(point).is_none();
    let areas = PointSet::areas(board.size().points(), is_vacant).into_iter();
    areas.filter(|area| area.iter().all(is_between)).flat_map(|area| area.iter()).collect()
}

/// Whether a self-atari could be a sacrifice that kills: a throw-in, or a shape inside an eye
/// which, once captured, leaves a space that can be kept to one eye.
pub(crate) fn is_killing_shape(board: &Board, color: Color, point: Point) -> bool {
    let joined = || friendly_chains(board, color, point);
    let size = 1 + joined().map(|head| board.chain_len(head)).sum::<usize>();
    if !(3..=5).contains(&size) {
        return size < 3;
    }
    let stones: PointSet = joined().flat_map(|head| board.chain(head)).chain([point]).collect();
    let around = || stones.iter().flat_map(Point::neighbors);
    let shared = around().filter(|&at| board.is_empty(at)).chain([point]);
    let targets: PointSet = shared.flat_map(|at| friendly_chains(board, !color, at)).collect();
    let is_bystander = |at| board.stone(at) == Some(!color) && !targets.contains(board.head(at));

    let links = |stone: Point| stone.neighbors().iter().filter(|&&by| stones.contains(by)).count();
    let (most, total) = stones.iter().map(links).fold((0, 0), |(a, b), n| (a.max(n), b + n));
    // In a pyramid or a cross one stone touches all others; a square or a bulky five has a loop.
    (most == size - 1 || total / 2 == size) && !around().any(is_bystander)
}

#[cfg(test)]
mod tests {
    use dipan_rules::{Rules, Size};
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;

    #[test]
    fn liberties_are_foreseen_as_playing_the_move_finds_them() {
        let mut position = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(6);
        while position.passes() < 2 {
            let (board, color) = (position.board(), position.to_move());
            for point in board.size().points() {
                let mut after = board.clone();
                if after.play(color, point).is_ok() {
                    let liberties = after.liberty_count(point).min(4);
                    assert_eq!(liberties_after(board, color, point, 4), liberties);
                }
            }
            let moves =
                board.size().points().filter(|&point| is_legal_non_eye_move(&position, point));
            let chosen = moves.choose(&mut random);
            position.play(chosen.into()).unwrap();
        }
    }
}
