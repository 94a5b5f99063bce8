//! The cheapest path to each point from any stone of one colour.

use std::collections::VecDeque;
use std::f32::consts::SQRT_2;

use dipan_rules::{Board, Color, Grid, Point};

/// A step onto a point beside an enemy stone costs this much more.
const WALL_PENALTY: f32 = 1.2;

/// Infinite where `color` cannot reach.
pub(crate) fn distances(board: &Board, color: Color) -> Grid<f32> {
    let is_enemy = |point: Point| board.stone(point) == Some(!color);
    let mut distance = Grid::filled(f32::INFINITY);
    // What a straight step onto the point costs.
    let mut toll = Grid::filled(f32::INFINITY);
    let mut queue = VecDeque::with_capacity(board.size().area());
    for point in board.size().points() {
        if board.is_empty(point) {
            let by_wall = point.neighbors().into_iter().any(is_enemy);
            toll[point] = if by_wall { WALL_PENALTY } else { 1.0 };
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
            let reached = here + length * toll[next];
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
