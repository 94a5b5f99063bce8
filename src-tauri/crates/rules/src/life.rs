//! Unconditional life, by Benson's algorithm.

use crate::{Board, Color, Grid, Point, PointSet};

/// The stones and points that each side keeps even if it passes for the rest of the game.
#[derive(Clone, Debug)]
pub struct Life {
    owners: Grid<Option<Color>>,
}

/// A connected area without stones of the side in question.
struct Enclosure {
    points: PointSet,
    /// The heads of the chains around the area.
    walls: PointSet,
    /// The walls that touch every empty point of the area, which makes it an eye for them.
    eye_of: PointSet,
}

impl Life {
    pub fn of(board: &Board) -> Life {
        Life::compute(board, false)
    }

    /// Like `of`, for rules that allow suicide, which can destroy a few more eyes.
    pub fn allowing_suicide(board: &Board) -> Life {
        Life::compute(board, true)
    }

    fn compute(board: &Board, allows_suicide: bool) -> Life {
        let mut owners = Grid::filled(None);
        for color in Color::BOTH {
            for point in unconditionally_held_points(board, color, allows_suicide).iter() {
                owners[point] = Some(color);
            }
        }
        Life { owners }
    }

    /// The side that holds the point for good. A stone of the other colour there is dead.
    pub fn owner(&self, point: Point) -> Option<Color> {
        self.owners[point]
    }
}

fn unconditionally_held_points(board: &Board, color: Color, allows_suicide: bool) -> PointSet {
    let is_not_ours = |point| board.contains(point) && board.stone(point) != Some(color);
    let mut enclosures: Vec<_> = PointSet::areas(board.size().points(), is_not_ours)
        .into_iter()
        .map(|points| Enclosure::new(board, color, points, allows_suicide))
        .collect();

    // A chain needs two eyes, and an eye needs all of its walls: drop both until nothing changes.
    let alive = loop {
        let mut with_one_eye = PointSet::new();
        let eyes = enclosures.iter().flat_map(|enclosure| enclosure.eye_of.iter());
        let alive: PointSet = eyes.filter(|&chain| !with_one_eye.insert(chain)).collect();
        let before = enclosures.len();
        enclosures.retain(|enclosure| enclosure.walls.iter().all(|wall| alive.contains(wall)));
        if enclosures.len() == before {
            break alive;
        }
    };

    let stones = alive.iter().flat_map(|head| board.chain(head));
    let territory = enclosures
        .iter()
        .filter(|enclosure| enclosure.is_too_tight_to_live_in(board, color))
        .flat_map(|enclosure| enclosure.points.iter());
    stones.chain(territory).collect()
}

impl Enclosure {
    fn new(board: &Board, color: Color, points: PointSet, allows_suicide: bool) -> Enclosure {
        let walls_at = |point| {
            board.chains_around(point).filter(|&(_, owner)| owner == color).map(|(head, _)| head)
        };
        let walls: PointSet = points.iter().flat_map(walls_at).collect();
        let touches_every_empty_point = |&wall: &Point| {
            let mut empty_points =
                points.iter().filter(|&point| allows_suicide || board.is_empty(point));
            empty_points.all(|point| walls_at(point).any(|head| head == wall))
        };
        let eye_of = walls.iter().filter(touches_every_empty_point).collect();
        Enclosure { points, walls, eye_of }
    }

    /// Whether an invader lacks room for two eyes, neither of which may touch a wall.
    fn is_too_tight_to_live_in(&self, board: &Board, color: Color) -> bool {
        let is_inner = |point: &Point| {
            point.neighbors().iter().all(|&neighbor| board.stone(neighbor) != Some(color))
        };
        let has_room_for_two_eyes = self.points.iter().filter(is_inner).nth(1).is_some();
        !self.walls.is_empty() && !has_room_for_two_eyes
    }
}
