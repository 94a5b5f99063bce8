//! The surrounded points that Japanese rules give to nobody: the eyes of groups that live in seki,
//! and false eyes that their owner would have to fill.
//!
//! The rules call a group seki if it has neutral liberties left, but players seldom fill those. So
//! a group counts as seki if it lives without two eyes, as in David Wu's goscorer.

use super::eye::EyeSpace;
use super::final_board::{FinalBoard, PointIndex, Points};
use crate::{ByColor, Color};

/// The vacant points that can be territory for `color`, provided that it alone surrounds them.
pub(super) fn scoring_points(board: &FinalBoard) -> ByColor<Points> {
    let joints = ByColor::from_fn(|color| {
        board.points_where(|point| is_in_bamboo_joint_or_jump(board, point, color))
    });
    let reach = ByColor::from_fn(|color| reachable_points(board, color, &joints[!color]));
    ByColor::from_fn(|color| {
        let stones = board.points_where(|point| board.living_color(point) == Some(color));
        let surrounded = &reach[color] - &reach[!color];
        // A group can still connect over neutral points, except through the other side's joints.
        let connected = &(&stones | &surrounded) | &(&reach[color] - &joints[!color]);
        SideGroups { board, stones, surrounded, connected }.scoring_points()
    })
}

struct SideGroups<'a> {
    board: &'a FinalBoard,
    stones: Points,
    surrounded: Points,
    /// The side's stones and the points that link them. Each connected part is a group.
    connected: Points,
}

impl SideGroups<'_> {
    fn scoring_points(&self) -> Points {
        let board = self.board;
        let dead_ends = self
            .surrounded
            .iter()
            .filter(|&&point| board.neighbor_count_in(point, &self.surrounded) <= 1);
        let cuts: Vec<_> =
            dead_ends.filter_map(|&point| Some((point, self.parts_split_by(point)?))).collect();
        let false_eyes = cuts.iter().map(|(point, _)| *point).collect();
        let spaces = board.connected_parts(&self.surrounded, &[]).into_iter();
        let spaces: Vec<_> = spaces
            .map(|space| (EyeSpace::new(board, &space, &false_eyes).eye_count(), space))
            .collect();
        let eyes_of = |group: &Points| -> usize {
            spaces.iter().filter(|(_, space)| !space.is_disjoint(group)).map(|(eyes, _)| eyes).sum()
        };

        let groups = board.connected_parts(&self.connected, &[]).into_iter();
        let mut points: Points = groups.filter(|group| eyes_of(group) >= 2).flatten().collect();
        let is_eyeless = |side: &Points| !side.is_disjoint(&self.stones) && eyes_of(side) == 0;
        for (point, _) in cuts.iter().filter(|(_, sides)| sides.iter().any(is_eyeless)) {
            points.remove(point);
            // Capturing a stone that was thrown in also costs the point behind it.
            if board.is_dead(*point) {
                for next in board.neighbors(*point) {
                    points.remove(&next);
                }
            }
        }
        &points & &self.surrounded
    }

    /// If this point is a false eye, the parts of the group that it separates.
    fn parts_split_by(&self, point: PointIndex) -> Option<Vec<Points>> {
        let mut sides = self.board.connected_parts(&self.connected, &[point]);
        sides.retain(|side| self.board.neighbor_count_in(point, side) > 0);
        let walls: Points =
            self.board.neighbors(point).filter(|next| self.stones.contains(next)).collect();
        (sides.iter().filter(|side| !side.is_disjoint(&walls)).count() > 1).then_some(sides)
    }
}

/// The vacant points that a side can reach from its stones. A path may end in one of the opponent's
/// `joints`, but not pass through it.
fn reachable_points(board: &FinalBoard, color: Color, joints: &Points) -> Points {
    let mut frontier =
        Vec::from_iter(board.points_where(|point| board.living_color(point) == Some(color)));
    let mut reached = Points::new();
    while let Some(point) = frontier.pop() {
        let steps = board
            .neighbors(point)
            .filter(|&next| board.living_color(next).is_none() && reached.insert(next));
        frontier.extend(steps.filter(|next| !joints.contains(next)));
    }
    reached
}

/// Whether the point is in a bamboo joint, or in a jump that nobody has peeped at.
fn is_in_bamboo_joint_or_jump(board: &FinalBoard, point: PointIndex, color: Color) -> bool {
    let is_along = |[dx, dy]: [isize; 2]| {
        let middle = |row: isize| board.step(point, [row * dy, row * dx]);
        let walls = |row: isize| {
            [1, -1].map(|sign| board.step(point, [sign * dx + row * dy, sign * dy + row * dx]))
        };
        let is_enemy = |point: Option<PointIndex>| {
            point.is_some_and(|point| board.living_color(point) == Some(!color))
        };
        let is_walled = |row| {
            let mut stones = walls(row).into_iter().flatten().peekable();
            stones.peek().is_some() && stones.all(|stone| board.living_color(stone) == Some(color))
        };
        let is_bamboo = |row| is_walled(row) && !is_enemy(middle(row));
        let has_no_enemy = |row| !walls(row).into_iter().any(is_enemy);
        let is_jump =
            !is_enemy(middle(1)) && !is_enemy(middle(-1)) && (has_no_enemy(1) || has_no_enemy(-1));
        is_walled(0) && (is_bamboo(1) || is_bamboo(-1) || is_jump)
    };
    board.is_empty(point) && (is_along([1, 0]) || is_along([0, 1]))
}

#[cfg(test)]
mod tests {
    use super::super::final_board::Content;
    use super::*;

    #[derive(serde::Deserialize)]
    struct Case {
        id: String,
        board: Vec<String>,
        territory: Vec<String>,
    }

    fn territory(board: &[String]) -> String {
        let content = |letter| match letter {
            'X' => Content::Living(Color::Black),
            'O' => Content::Living(Color::White),
            '.' => Content::Empty,
            _ => Content::Dead,
        };
        let board = FinalBoard {
            columns: board[0].len(),
            contents: board.concat().chars().map(content).collect(),
        };
        let (scoring, mut letters) = (scoring_points(&board), vec!['.'; board.contents.len()]);
        for area in board
            .connected_parts(&board.points_where(|point| board.living_color(point).is_none()), &[])
        {
            for color in Color::BOTH {
                if area
                    .iter()
                    .flat_map(|&point| board.neighbors(point))
                    .all(|next| board.living_color(next) != Some(!color))
                {
                    for point in &area & &scoring[color] {
                        letters[point] = color.letter();
                    }
                }
            }
        }
        letters.into_iter().collect()
    }

    /// Some cases are wider than any `Board`, so the public API cannot test them.
    #[test]
    #[ignore = "needs DIPAN_TEST_DATA"]
    fn sekis_and_false_eyes_are_counted_as_goscorer_counts_them() {
        let cases: Vec<Case> = dipan_testdata::json_lines("scoring/goscorer.jsonl");
        let wrong = cases.iter().filter(|case| territory(&case.board) != case.territory.concat());
        let wrong: Vec<_> = wrong.map(|case| &case.id).collect();
        println!("{} of {} right; wrong: {wrong:?}", cases.len() - wrong.len(), cases.len());
        assert!(cases.len() - wrong.len() >= 88);
    }
}
