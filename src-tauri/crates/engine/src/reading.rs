use dipan_net::Symmetry;
use dipan_rules::{Board, ByColor, Color, Grid, Life, Point, PointSet, Position, Rules, Ruleset};
use dipan_territory::Territory;

use crate::{Evaluator, komi};

/// A chain is dead while its ownership, from its own side, is under this.
const DEAD_BELOW: f32 = -0.6;
const SAFE_FROM: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Alive,
    InDanger,
    Dead,
}

/// Whom a network expects to own each point in the end.
///
/// It is shown the stones without their past, once with each side to move, so the same stones
/// give the same reading whoever's turn it is.
#[derive(Clone, Debug)]
pub struct Reading {
    /// By the side that plays next.
    black_ownership: ByColor<Grid<f32>>,
    /// The lead in area, before any komi.
    black_surplus: ByColor<f32>,
}

impl Reading {
    /// Takes two evaluations.
    pub fn of(evaluator: &dyn Evaluator, position: &Position) -> Reading {
        Reading::from_angles(evaluator, position, 1)
    }

    /// The mean over that many symmetries.
    pub(crate) fn from_angles(
        evaluator: &dyn Evaluator,
        position: &Position,
        angles: u8,
    ) -> Reading {
        let (board, life) = (position.board(), Life::of(position.board()));
        // Without the past, the prisoners that territory rules need are unknown.
        let rules = Rules { ruleset: Ruleset::Chinese, ..komi::familiar(position) };
        let compensation = rules.komi.points() + rules.handicap_points() as f32;
        let mut black_surplus = ByColor::from_fn(|_| compensation);
        let black_ownership = ByColor::from_fn(|first| {
            let shown = Position::from_board(board.clone(), rules, first);
            let mut mean = Grid::filled(0.0);
            for angle in 0..angles {
                // Each side is seen from another angle, which evens out some of the network's quirks.
                let symmetry =
                    Symmetry::from_bits(angle + if first == Color::Black { 0 } else { 7 });
                let seen = evaluator.evaluate(&shown, symmetry);
                black_surplus[first] += seen.black_lead / f32::from(angles);
                board
                    .size()
                    .points()
                    .for_each(|at| mean[at] += seen.black_ownership[at] / f32::from(angles));
            }
            make_consistent(&mut mean, board, &life);
            mean
        });
        Reading { black_ownership, black_surplus }
    }

    /// From −1 to 1, as `color` sees it.
    pub fn ownership(&self, point: Point, color: Color) -> f32 {
        Color::BOTH.map(|first| self.ownership_if(first, point, color)).iter().sum::<f32>() / 2.0
    }

    /// The same, with `first` to play next.
    pub(crate) fn ownership_if(&self, first: Color, point: Point, color: Color) -> f32 {
        self.black_ownership[first][point] * color.sign()
    }

    /// `None` where there is no stone.
    pub fn fate(&self, board: &Board, stone: Point) -> Option<Fate> {
        Some(match self.ownership(stone, board.stone(stone)?) {
            ..DEAD_BELOW => Fate::Dead,
            ..SAFE_FROM => Fate::InDanger,
            _ => Fate::Alive,
        })
    }

    /// The stones that are likelier to die than to live.
    pub(crate) fn doomed(&self, board: &Board) -> PointSet {
        let stones = board.stones().filter(|&(stone, color)| self.ownership(stone, color) < 0.0);
        stones.map(|(stone, _)| stone).collect()
    }

    /// The map, in the position's own rules and komi.
    pub fn territory(&self, position: &Position) -> Territory {
        Territory::by_reading(
            position,
            &self.black_ownership,
            self.black_surplus[position.to_move()],
        )
    }
}

/// A chain lives or dies as one, and what the rules prove outranks any opinion.
fn make_consistent(black_ownership: &mut Grid<f32>, board: &Board, life: &Life) {
    for (head, _) in board.chains() {
        let sum: f32 = board.chain(head).map(|stone| black_ownership[stone]).sum();
        let mean = sum / board.chain_len(head) as f32;
        board.chain(head).for_each(|stone| black_ownership[stone] = mean);
    }
    for point in board.size().points() {
        if let Some(owner) = life.owner(point) {
            black_ownership[point] = owner.sign();
        }
    }
}
