//! Searches by minimax over move scores: a move is worth its score less the worth of the best
//! reply.

use std::cmp::Reverse;
use std::ops::Range;

use dipan_rules::{Board, Color, Point};

use super::score::{ScoredMove, Scorer};
use crate::{Cancel, Cancelled, shape};

/// The largest number of replies that are tried at each ply after the first.
const MAX_REPLIES_BY_PLY: [usize; 4] = [20, 12, 8, 6];
/// A reply counts for this many tenths of its score, by ply, since later moves are less certain.
const REPLY_WEIGHT_TENTHS: [i32; 4] = [8, 6, 4, 3];
const INFINITE_SCORE: i32 = 1 << 28;

pub(super) struct Search<'a> {
    pub(super) scorer: &'a Scorer,
    /// The number in the game of the move being chosen.
    pub(super) first_move: usize,
    pub(super) plies: usize,
    pub(super) cancel: &'a Cancel,
}

impl Search<'_> {
    pub(super) fn best_move(
        &self,
        board: &Board,
        color: Color,
        candidates: &[ScoredMove],
    ) -> Result<Option<Point>, Cancelled> {
        let best = self.alpha_beta(board, color, candidates, 1, -INFINITE_SCORE..INFINITE_SCORE)?;
        Ok(best.map(|best| best.point))
    }

    /// Finds the best move by alpha-beta search. A score outside `window` need not be exact.
    fn alpha_beta(
        &self,
        board: &Board,
        color: Color,
        moves: &[ScoredMove],
        ply: usize,
        mut window: Range<i32>,
    ) -> Result<Option<ScoredMove>, Cancelled> {
        self.cancel.check()?;
        let mut best: Option<ScoredMove> = None;
        for &ScoredMove { point, mut score } in moves {
            if ply < self.plies {
                let mut after = board.clone();
                if after.play(color, point).is_err() {
                    continue;
                }
                let replies = self.best_weighted_replies(&after, !color, ply);
                let mirrored = score - window.end..score - window.start;
                let reply = self.alpha_beta(&after, !color, &replies, ply + 1, mirrored)?;
                score -= reply.map_or(0, |reply| reply.score);
            }
            if best.is_none_or(|best| score > best.score) {
                best = Some(ScoredMove { point, score });
                window.start = window.start.max(score);
            }
            if window.is_empty() {
                break;
            }
        }
        Ok(best)
    }

    /// Returns the best-scoring answers to the move of `ply`, best first.
    fn best_weighted_replies(&self, board: &Board, color: Color, ply: usize) -> Vec<ScoredMove> {
        let is_playable = |&point: &Point| {
            board.check(color, point).is_ok() && !shape::is_eye(board, color, point)
        };
        let points = board.size().points().filter(is_playable);
        let mut replies = self.scorer.score(board, color, self.first_move + ply, points);
        let (width, order) =
            (MAX_REPLIES_BY_PLY[ply - 1], |reply: &ScoredMove| (Reverse(reply.score), reply.point));
        if replies.len() > width {
            replies.select_nth_unstable_by_key(width, order);
            replies.truncate(width);
        }
        replies.sort_unstable_by_key(order);
        replies
            .iter_mut()
            .for_each(|reply| reply.score = reply.score * REPLY_WEIGHT_TENTHS[ply - 1] / 10);
        replies
    }
}

#[cfg(test)]
mod tests {
    use dipan_rules::{Position, Rules, Size};

    use super::*;
    use crate::{Player, RandomPlayer};

    fn plain_minimax(search: &Search, board: &Board, color: Color, ply: usize) -> i32 {
        let worth = |ScoredMove { point, score }| {
            let mut after = board.clone();
            after.play(color, point).unwrap();
            score
                - if ply < search.plies {
                    plain_minimax(search, &after, !color, ply + 1)
                } else {
                    0
                }
        };
        search
            .best_weighted_replies(board, color, ply - 1)
            .into_iter()
            .map(worth)
            .max()
            .unwrap_or(0)
    }

    #[test]
    fn pruning_does_not_change_the_worth_of_a_position() {
        let (scorer, cancel) = (Scorer::new(Size::NINE_BY_NINE), Cancel::default());
        let search = Search { scorer: &scorer, first_move: 20, plies: 4, cancel: &cancel };
        let mut position = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
        let mut player = RandomPlayer::new(7);
        for _ in 0..60 {
            position.play(player.choose(&position, &cancel).unwrap().played().unwrap()).unwrap();
            let (board, color) = (position.board(), position.to_move());
            let moves = search.best_weighted_replies(board, color, 1);
            let pruned = search
                .alpha_beta(board, color, &moves, 2, -INFINITE_SCORE..INFINITE_SCORE)
                .unwrap();
            assert_eq!(pruned.unwrap().score, plain_minimax(&search, board, color, 2));
        }
    }
}
