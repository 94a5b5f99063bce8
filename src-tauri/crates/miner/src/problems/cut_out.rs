//! Cuts fights out of the corners and sides of a game.

use std::collections::HashSet;

use dipan_fight::EyeSpace;
use dipan_rules::{Board, Point, PointSet};
use rand::Rng;
use rand::seq::SliceRandom;

use super::shape::{DEFENDER, Kind, Shape, group_of, height, points_near, with_defender_at};
use super::variation;
use crate::games::Game;

const MOST_SHAPES_OF_A_KIND: usize = 3;
/// Of a fight's surroundings, the stones within so many lines are kept.
const KEPT_LINES: usize = 2;
const KEPT_LINES_OF_A_RACE: usize = 3;
const STONES_OF_A_GROUP: std::ops::RangeInclusive<usize> = 5..=12;
/// A group with more room than this takes too long to prove.
const MOST_FREE_POINTS: usize = 9;

/// Picks a few shapes of that kind, each from another part of the board.
pub(super) fn shapes(game: &Game, kind: Kind, random: &mut impl Rng) -> Vec<Shape> {
    let boards = game.positions.iter().map(|it| it.board());
    let mut seen = HashSet::new();
    let mut chains: Vec<_> = boards
        .flat_map(|board| board.chains().map(move |(head, _)| (board, head)))
        .filter(|&(board, head)| is_worth_a_look(board, head, kind))
        .filter(|&(board, head)| {
            seen.insert((head, board.liberties(head).iter().collect::<Vec<_>>()))
        })
        .collect();
    chains.shuffle(random);
    let mut shapes = Vec::<Shape>::new();
    for (board, head) in chains {
        let is_elsewhere = |shape: &Shape| shape.target.chebyshev_distance(head) > 2 * KEPT_LINES;
        if shapes.len() < MOST_SHAPES_OF_A_KIND && shapes.iter().all(is_elsewhere) {
            // Most chains that look like a race are none, and no small change makes them one.
            let is_fit = |shape: &Shape| kind != Kind::Race || variation::is_close_race(shape);
            shapes.extend(cut_out(board, head, kind).filter(is_fit));
        }
    }
    shapes
}

fn is_worth_a_look(board: &Board, head: Point, kind: Kind) -> bool {
    let height = |at| height(board.size(), at);
    let (stones, liberties) = (board.chain_len(head), board.liberty_count(head));
    let is_fit = match kind {
        Kind::Life => stones >= 3,
        Kind::Race => (3..=8).contains(&stones) && (2..=4).contains(&liberties),
        Kind::Chase => (2..=5).contains(&stones) && (2..=3).contains(&liberties),
    };
    is_fit
        && board.chain(head).any(|at| height(at) <= 3)
        && board.chain(head).all(|at| height(at) <= 5)
}

fn cut_out(board: &Board, target: Point, kind: Kind) -> Option<Shape> {
    let board = with_defender_at(board, target)?;
    let whole = Shape { target, ..Shape::new(kind, board, target)? };
    let board = &whole.board;
    let heart = match kind {
        Kind::Life => shut_in_group(board, target)?,
        Kind::Race | Kind::Chase => whole.heart()?,
    };
    let lines = if kind == Kind::Race { KEPT_LINES_OF_A_RACE } else { KEPT_LINES };
    let near = points_near(board.size(), &heart, lines);
    let is_kept = |at, color| match kind {
        Kind::Life if color == DEFENDER => heart.contains(at),
        _ => near.contains(at),
    };
    let removed =
        board.stones().filter(|&(at, color)| !is_kept(at, color)).map(|(at, _)| (at, None));
    whole.with(&removed.collect::<Vec<_>>())?.tidied()
}

fn shut_in_group(board: &Board, target: Point) -> Option<PointSet> {
    let group = Some(group_of(board, target)).filter(|it| STONES_OF_A_GROUP.contains(&it.len()))?;
    let room = EyeSpace::of(board, DEFENDER, &group).free_points.len();
    (1..=MOST_FREE_POINTS).contains(&room).then_some(group)
}
