//! Plays a board to the very end many times, quickly and just sensibly enough to keep what is
//! alive.

use dipan_rules::{Board, Color, Grid, Life, Point};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Cancel, Cancelled, shape};

/// How often a capture or an escape beside the last move is taken.
const ATARI_REPLY_CHANCE: f64 = 0.95;
/// How often a move that touches an enemy stone is answered right beside it.
const CONTACT_REPLY_CHANCE: f64 = 0.8;

/// Who owned each point at the end of many playouts, on average.
#[derive(Clone, Debug)]
pub(crate) struct PlayoutStats {
    pub(crate) black_ownership: Grid<f32>,
    /// The share of the playouts that left each point to neither side, as in a seki.
    pub(crate) neutrality: Grid<f32>,
    /// Each stone's ownership, from its own side, in the playouts in which that side moved first.
    pub(crate) survival: Grid<f32>,
}

impl PlayoutStats {
    pub(crate) fn of(
        board: &Board,
        playouts: usize,
        cancel: &Cancel,
    ) -> Result<PlayoutStats, Cancelled> {
        let mut random = Pcg64Mcg::seed_from_u64(board.hash());
        let [mut black_ownership, mut neutrality, mut survival] =
            [(); 3].map(|()| Grid::filled(0.0));
        let share = 1.0 / playouts as f32;
        for first in Color::BOTH.into_iter().cycle().take(playouts) {
            cancel.check()?;
            let end = play_out(board.clone(), first, &mut random);
            for point in board.size().points() {
                let Some(owner) = final_owner(&end, point) else {
                    neutrality[point] += share;
                    continue;
                };
                black_ownership[point] += owner.sign() * share;
                if board.stone(point) == Some(first) {
                    survival[point] += 2.0 * owner.sign() * first.sign() * share;
                }
            }
        }
        let life = Life::of(board);
        for point in board.size().points() {
            if let Some(owner) = life.owner(point) {
                black_ownership[point] = owner.sign();
            }
        }

        Ok(PlayoutStats { black_ownership, neutrality, survival })
    }

    /// Returns the point's ownership from `color`'s side, from −1 to 1.
    pub(crate) fn ownership(&self, point: Point, color: Color) -> f32 {
        self.black_ownership[point] * color.sign()
    }
}

fn play_out(mut board: Board, mut color: Color, random: &mut impl Rng) -> Board {
    let mut empty: Vec<Point> = board.size().points().filter(|&at| board.is_empty(at)).collect();
    let (mut last, mut vital, mut passes) = (None, None, 0);
    // The move limit ends long cycles, which a board without history does not forbid.
    for _ in 0..3 * board.size().area() {
        let chosen = vital
            .filter(|&point| is_sensible(&board, color, point))
            .or_else(|| local_reply(&board, color, last?, random))
            .or_else(|| random_sensible_move(&board, color, &mut empty, random));
        if let Some(point) = chosen {
            let before = empty.len();
            empty.extend(board.chains_captured_by(color, point).flat_map(|head| board.chain(head)));
            let played = board.play(color, point);
            debug_assert!(played.is_ok());
            vital = vital_point(&board, &empty[before..]);
            if let Some(index) = empty.iter().position(|&other| other == point) {
                empty.swap_remove(index);
            }
            passes = 0;
        } else {
            board.pass();
            passes += 1;
        }
        if passes == 2 {
            break;
        }
        last = chosen;
        color = !color;
    }
    board
}

/// Refusing self-atari keeps a seki alive; allowing the killing shapes lets dead groups die.
fn is_sensible(board: &Board, color: Color, point: Point) -> bool {
    board.check(color, point).is_ok()
        && !shape::is_eye(board, color, point)
        && (!shape::is_self_atari(board, color, point)
            || shape::is_killing_shape(board, color, point))
}

fn is_sensible_without_self_atari(board: &Board, color: Color, point: Point) -> bool {
    is_sensible(board, color, point) && !shape::is_self_atari(board, color, point)
}

fn random_sensible_move(
    board: &Board,
    color: Color,
    empty: &mut [Point],
    random: &mut impl Rng,
) -> Option<Point> {
    (0..empty.len()).find_map(|tried| {
        empty.swap(tried, random.random_range(tried..empty.len()));
        Some(empty[tried]).filter(|&point| is_sensible(board, color, point))
    })
}

/// Answers the last move locally, if it gave an atari or touched a stone.
fn local_reply(board: &Board, color: Color, last: Point, random: &mut impl Rng) -> Option<Point> {
    if random.random_bool(ATARI_REPLY_CHANCE)
        && let Some(point) = answer_atari(board, color, last)
    {
        return Some(point);
    }
    let touches_ours = |point: Point| {
        let mut around = [point.neighbors(), point.diagonals()].into_iter().flatten();
        around.any(|by| board.stone(by) == Some(color))
    };
    if !(touches_ours(last) && random.random_bool(CONTACT_REPLY_CHANCE)) {
        return None;
    }
    let mut sides = last.neighbors();
    sides.shuffle(random);
    sides
        .into_iter()
        .find(|&side| is_sensible_without_self_atari(board, color, side) && touches_ours(side))
}

/// Captures the last stone, or saves a chain that it put in atari.
fn answer_atari(board: &Board, color: Color, last: Point) -> Option<Point> {
    let last_liberty = |stone| board.liberties(stone).iter().next();
    let capture = |stone: Point| {
        let is_prey = board.stone(stone) == Some(!color) && board.liberty_count(stone) == 1;
        is_prey.then(|| last_liberty(stone))?.filter(|&point| board.check(color, point).is_ok())
    };
    let save = |head| {
        let counter = board.chain(head).flat_map(Point::neighbors).find_map(capture);
        counter.or_else(|| {
            last_liberty(head).filter(|&point| is_sensible_without_self_atari(board, color, point))
        })
    };
    let mut in_atari =
        shape::friendly_chains(board, color, last).filter(|&at| board.liberty_count(at) == 1);
    capture(last).or_else(|| in_atari.find_map(save))
}

/// Finds the centre of a small space that a capture has just cleared, which decides between one eye
/// and two.
fn vital_point(board: &Board, cleared: &[Point]) -> Option<Point> {
    let room = |point: &Point| point.neighbors().iter().filter(|&&by| board.is_empty(by)).count();
    cleared.iter().copied().filter(|_| (3..=6).contains(&cleared.len())).max_by_key(room)
}

/// Returns a point's owner after a playout, when every empty point is an eye or part of a seki.
fn final_owner(board: &Board, point: Point) -> Option<Color> {
    board.stone(point).or_else(|| {
        let mut walls = point.neighbors().into_iter().filter_map(|side| board.stone(side));
        walls.next().filter(|&first| walls.all(|wall| wall == first))
    })
}
