//! The length of the cheapest path to each point from any stone of one colour.

use std::collections::VecDeque;
use std::f32::consts::SQRT_2;

use dipan_rules::{Board, Color, Grid, Point};

/// The cost of a step onto a point beside an enemy stone is multiplied by this.
const STEP_COST_BESIDE_ENEMY: f32 = 1.2;

/// The distance from `color`'s stones to each point, which is infinite where they cannot reach.
pub(crate) fn distances(board: &Board, color: Color) -> Grid<f32> {
    let is_enemy = |point: Point| board.stone(point) == Some(!color);
    let mut distance = Grid::filled(f32::INFINITY);
    let mut step_cost = Grid::filled(f32::INFINITY);
    let mut queue = VecDeque::with_capacity(board.size().area());
    for point in board.size().points() {
        if board.is_empty(point) {
            let is_beside_enemy = point.neighbors().into_iter().any(is_enemy);
            step_cost[point] = if is_beside_enemy { STEP_COST_BESIDE_ENEMY } else { 1.0 };
        } else if !is_enemy(point) {
            distance[point] = 0.0;
            queue.push_back(point);
        }
    }

    // Steps cost nearly the same, so first in, first out is nearly Dijkstra's order. Correcting
    // the few points that come too early is cheaper than keeping a heap.
    while let Some(point) = queue.pop_front() {
        let (here, sides, corners) = (distance[point], point.neighbors(), point.diagonals());
        let mut step = |next: Point, length: f32| {
            let reached = here + length * step_cost[next];
            if reached < distance[next] {
                distance[next] = reached;
                queue.push_back(next);
            }
        };
        for (index, side) in sides.into_iter().enumerate() {
            step(side, 1.0);
            if !(is_enemy(side) && is_enemy(sides[(index + 1) % 4])) {
                step(corners[index], SQRT_2);
            }
        }
    }
    distance
}
