//! A final position as a plain grid of any width, which is all that telling seki from life needs.

use std::collections::BTreeSet;

use crate::Color;

/// A point, as its index row by row.
pub(super) type Spot = usize;
pub(super) type Spots = BTreeSet<Spot>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Empty,
    Dead,
    Living(Color),
}

pub(super) struct Sheet {
    pub(super) columns: usize,
    pub(super) contents: Vec<Content>,
}

impl Sheet {
    pub(super) fn all(&self, is_wanted: impl Fn(Spot) -> bool) -> Spots {
        (0..self.contents.len()).filter(|&spot| is_wanted(spot)).collect()
    }

    pub(super) fn is_empty(&self, spot: Spot) -> bool {
        self.contents[spot] == Content::Empty
    }

    pub(super) fn is_dead(&self, spot: Spot) -> bool {
        self.contents[spot] == Content::Dead
    }

    pub(super) fn living(&self, spot: Spot) -> Option<Color> {
        match self.contents[spot] {
            Content::Living(color) => Some(color),
            Content::Empty | Content::Dead => None,
        }
    }

    /// `None` is off the board.
    pub(super) fn step(&self, spot: Spot, [dx, dy]: [isize; 2]) -> Option<Spot> {
        let x = (spot % self.columns).checked_add_signed(dx).filter(|&x| x < self.columns)?;
        let y = (spot / self.columns).checked_add_signed(dy)?;
        Some(y * self.columns + x).filter(|&spot| spot < self.contents.len())
    }

    pub(super) fn beside(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        [[1, 0], [0, 1], [-1, 0], [0, -1]].into_iter().filter_map(move |by| self.step(spot, by))
    }

    pub(super) fn neighbors_in(&self, spot: Spot, spots: &Spots) -> usize {
        self.beside(spot).filter(|it| spots.contains(it)).count()
    }

    /// The connected parts of `spots`, once `cuts` are taken out.
    pub(super) fn parts(&self, spots: &Spots, cuts: &[Spot]) -> Vec<Spots> {
        let mut is_left = vec![false; self.contents.len()];
        spots.iter().for_each(|&spot| is_left[spot] = !cuts.contains(&spot));
        let mut parts = Vec::new();
        for &first in spots {
            let (mut part, mut frontier) = (Vec::new(), vec![first]);
            while let Some(spot) = frontier.pop() {
                if std::mem::take(&mut is_left[spot]) {
                    part.push(spot);
                    frontier.extend(self.beside(spot));
                }
            }
            parts.extend((!part.is_empty()).then(|| Spots::from_iter(part)));
        }
        parts
    }
}
