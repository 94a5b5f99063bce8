//! A final position as a plain grid of any width, on which seki is told from life.

use std::collections::BTreeSet;

use crate::Color;

/// A point, as its index row by row.
pub(super) type PointIndex = usize;
pub(super) type Points = BTreeSet<PointIndex>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Empty,
    Dead,
    Living(Color),
}

pub(super) struct FinalBoard {
    pub(super) columns: usize,
    pub(super) contents: Vec<Content>,
}

impl FinalBoard {
    pub(super) fn points_where(&self, is_wanted: impl Fn(PointIndex) -> bool) -> Points {
        (0..self.contents.len()).filter(|&point| is_wanted(point)).collect()
    }

    pub(super) fn is_empty(&self, point: PointIndex) -> bool {
        self.contents[point] == Content::Empty
    }

    pub(super) fn is_dead(&self, point: PointIndex) -> bool {
        self.contents[point] == Content::Dead
    }

    pub(super) fn living_color(&self, point: PointIndex) -> Option<Color> {
        match self.contents[point] {
            Content::Living(color) => Some(color),
            Content::Empty | Content::Dead => None,
        }
    }

    /// The point at this offset, or `None` if it is off the board.
    pub(super) fn step(&self, point: PointIndex, [dx, dy]: [isize; 2]) -> Option<PointIndex> {
        let x = (point % self.columns).checked_add_signed(dx).filter(|&x| x < self.columns)?;
        let y = (point / self.columns).checked_add_signed(dy)?;
        Some(y * self.columns + x).filter(|&point| point < self.contents.len())
    }

    pub(super) fn neighbors(&self, point: PointIndex) -> impl Iterator<Item = PointIndex> {
        [[1, 0], [0, 1], [-1, 0], [0, -1]]
            .into_iter()
            .filter_map(move |offset| self.step(point, offset))
    }

    pub(super) fn neighbor_count_in(&self, point: PointIndex, points: &Points) -> usize {
        self.neighbors(point).filter(|next| points.contains(next)).count()
    }

    /// The connected parts of `points`, once `cuts` are taken out.
    pub(super) fn connected_parts(&self, points: &Points, cuts: &[PointIndex]) -> Vec<Points> {
        let mut is_unvisited = vec![false; self.contents.len()];
        points.iter().for_each(|&point| is_unvisited[point] = !cuts.contains(&point));
        let mut parts = Vec::new();
        for &first in points {
            let (mut part, mut frontier) = (Vec::new(), vec![first]);
            while let Some(point) = frontier.pop() {
                if std::mem::take(&mut is_unvisited[point]) {
                    part.push(point);
                    frontier.extend(self.neighbors(point));
                }
            }
            parts.extend((!part.is_empty()).then(|| Points::from_iter(part)));
        }
        parts
    }
}
