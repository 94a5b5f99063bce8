//! How many eyes an enclosed space is worth, judged by its shape with its owner to move.

use super::final_board::{FinalBoard, PointIndex, Points};

/// A space with this many usable points cannot be reduced to one eye.
const POINTS_FOR_TWO_EYES: usize = 6;
/// Capturing this many dead stones leaves an eye, whatever their shape.
const DEAD_STONES_FOR_ONE_EYE: usize = 5;
const DEAD_STONES_FOR_TWO_EYES: usize = 8;
/// Shapes of fewer points than this need two vital points to live; larger ones need one.
const LARGE_SHAPE_POINTS: usize = 7;

pub(super) struct EyeSpace<'a> {
    board: &'a FinalBoard,
    all: &'a Points,
    false_eyes: Points,
    /// The points of the space that are not false eyes.
    real: Points,
}

impl<'a> EyeSpace<'a> {
    pub(super) fn new(board: &'a FinalBoard, all: &'a Points, false_eyes: &Points) -> EyeSpace<'a> {
        EyeSpace { board, all, false_eyes: all & false_eyes, real: all - false_eyes }
    }

    /// The number of eyes, where 2 stands for two or more.
    pub(super) fn eye_count(&self) -> usize {
        let dead: Points =
            self.real.iter().copied().filter(|&point| self.board.is_dead(point)).collect();
        let has_two_eyes = dead.len() >= DEAD_STONES_FOR_TWO_EYES
            || self.is_large_enough()
            || self.playable_points().any(|point| self.is_split_by(point))
            || self.playable_points().any(|point| self.is_split_in_two_steps(point))
            || self.lives_by_capturing(&dead);
        let has_one_eye = dead.len() >= DEAD_STONES_FOR_ONE_EYE
            || self.real.iter().any(|&point| self.moves_to_seal_from_false_eyes(point) <= 1);
        if has_two_eyes { 2 } else { usize::from(has_one_eye) }
    }

    fn playable_points(&self) -> impl Iterator<Item = PointIndex> {
        self.empty_points().filter(|&point| self.is_playable(point))
    }

    fn empty_points(&self) -> impl Iterator<Item = PointIndex> {
        self.real.iter().copied().filter(|&point| self.board.is_empty(point))
    }

    fn neighbors_inside(&self, point: PointIndex) -> usize {
        self.board.neighbor_count_in(point, self.all)
    }

    /// Whether the owner can play there. A point with only dead stones around it needs a capture.
    fn is_playable(&self, point: PointIndex) -> bool {
        let board = self.board;
        let is_last_liberty = |chain: &Points| {
            let around = chain.iter().flat_map(|&stone| board.neighbors(stone));
            around.filter(|&next| board.is_empty(next)).collect::<Points>() == Points::from([point])
        };
        let dead = || self.all.iter().copied().filter(|&point| board.is_dead(point)).collect();
        !board.neighbors(point).all(|next| board.is_dead(next))
            || board.connected_parts(&dead(), &[]).iter().any(is_last_liberty)
    }

    /// The moves needed to shield a point from false eyes and the stones thrown into them.
    fn moves_to_seal_from_false_eyes(&self, point: PointIndex) -> usize {
        let is_thrown_in =
            |other: PointIndex| self.false_eyes.contains(&other) && self.board.is_dead(other);
        let is_leak = |&other: &PointIndex| {
            self.false_eyes.contains(&other)
                || (self.all.contains(&other) && self.board.neighbors(other).any(is_thrown_in))
        };
        self.board
            .neighbors(point)
            .filter(is_leak)
            .map(|leak| 1 + usize::from(self.board.is_dead(leak)))
            .sum()
    }

    fn is_large_enough(&self) -> bool {
        let is_in_the_way = |point| self.board.is_dead(point) && self.neighbors_inside(point) >= 2;
        let points_lost = |&point: &PointIndex| {
            self.moves_to_seal_from_false_eyes(point).min(2) + usize::from(is_in_the_way(point))
        };
        let branches: usize =
            self.empty_points().map(|point| self.neighbors_inside(point).saturating_sub(2)).sum();
        self.real.len() >= POINTS_FOR_TWO_EYES + self.real.iter().map(points_lost).sum::<usize>()
            || branches >= POINTS_FOR_TWO_EYES
    }

    fn sealed_point_count(&self, part: &Points) -> usize {
        part.iter().filter(|&&point| self.moves_to_seal_from_false_eyes(point) == 0).count()
    }

    fn is_split_by(&self, point: PointIndex) -> bool {
        let parts = self.board.connected_parts(&self.real, &[point]);
        parts.iter().filter(|part| self.sealed_point_count(part) > 0).count() >= 2
    }

    /// Whether a stone on `first` leaves a second move that makes two eyes and cannot be prevented,
    /// as on the middle points of a rectangle of six.
    fn is_split_in_two_steps(&self, first: PointIndex) -> bool {
        let board = self.board;
        let is_middle = |point| {
            self.neighbors_inside(point) >= 3 && self.moves_to_seal_from_false_eyes(point) <= 1
        };
        let completes = |second: PointIndex| {
            let is_taken = board.is_dead(second);
            let is_sound = |&other: &PointIndex| {
                self.moves_to_seal_from_false_eyes(other) == 0
                    || board.neighbors(first).any(|neighbor| neighbor == other)
            };
            let is_eye = |part: &&Points| {
                self.sealed_point_count(part) > usize::from(is_taken)
                    && (part.len() > 2 || part.iter().all(is_sound))
            };
            (!is_taken || board.neighbors(second).filter(|&next| board.is_empty(next)).count() > 1)
                && board.connected_parts(&self.real, &[first, second]).iter().filter(is_eye).count()
                    >= 2
        };
        let mut seconds =
            board.neighbors(first).filter(|&next| self.real.contains(&next) && is_middle(next));
        board.neighbors(first).count() == 4 && is_middle(first) && seconds.any(completes)
    }

    /// Whether the hole that the dead stones leave is two eyes, however they fill the points that
    /// the owner cannot play on.
    fn lives_by_capturing(&self, dead: &Points) -> bool {
        let unplayable: Points =
            self.empty_points().filter(|&point| !self.is_playable(point)).collect();
        let filled = dead | &unplayable;
        let holes = unplayable.iter().map(|&left| &filled - &Points::from([left]));
        let thrown_in = self.false_eyes.iter().filter(|&&point| self.board.is_dead(point)).count();
        holes.chain([filled.clone()]).all(|hole| self.eyes_in_hole(&hole) >= 2 + thrown_in)
    }

    fn eyes_in_hole(&self, hole: &Points) -> usize {
        let pieces = self.board.connected_parts(hole, &[]).len();
        let is_vital = |&&point: &&PointIndex| {
            self.board.neighbor_count_in(point, hole) >= 3
                || self.board.connected_parts(hole, &[point]).len() > pieces
        };
        pieces
            + (hole.iter().filter(is_vital).count() + usize::from(hole.len() >= LARGE_SHAPE_POINTS))
                / 2
    }
}
