//! Star points, and handicap stones on them.

use crate::{Point, Size};

/// The near, middle and far star lines along a side of at least seven lines.
fn star_lines(side: usize) -> [usize; 3] {
    let inset = if side >= 12 { 3 } else { 2 };
    [inset, side / 2, side - 1 - inset]
}

impl Size {
    /// The most handicap stones that fit: 9, 4 where there are no side stars, or 0 on tiny boards.
    pub fn max_handicap(self) -> usize {
        let sides = [self.columns(), self.rows()];
        if sides.iter().any(|&side| side < 7) {
            0
        } else if sides.iter().all(|&side| side >= 9 && side % 2 == 1) {
            9
        } else {
            4
        }
    }

    /// GTP's points for that many handicap stones, or `None` if they are too few or too many.
    pub fn handicap_points(self, stones: usize) -> Option<Vec<Point>> {
        if !(2..=self.max_handicap()).contains(&stones) {
            return None;
        }
        let [left, center, right] = star_lines(self.columns());
        let [top, _, bottom] = star_lines(self.rows());
        let middle = self.rows() / 2;
        let corners = [(left, bottom), (right, top), (left, top), (right, bottom)];
        let sides = [(left, middle), (right, middle), (center, bottom), (center, top)];
        let takes_center = stones >= 5 && stones % 2 == 1;
        let outer = corners.into_iter().chain(sides).take(stones - usize::from(takes_center));
        let all = outer.chain(takes_center.then_some((center, middle)));
        Some(all.map(|(x, y)| Point::at(x, y)).collect())
    }

    pub fn star_points(self) -> Vec<Point> {
        let has_side_stars = self.columns().min(self.rows()) >= 15;
        let dots = self.max_handicap().min(if has_side_stars { 9 } else { 5 });
        self.handicap_points(dots).unwrap_or_default()
    }
}
