use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use crate::Point;
use crate::point::SLOTS;

/// A value for each point of any board, and for the frame around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T>([T; SLOTS]);

impl<T: Copy> Grid<T> {
    #[inline]
    pub fn filled(value: T) -> Self {
        Grid([value; SLOTS])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.0[point.slot()]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.slot()]
    }
}

const BITSET_WORDS: usize = SLOTS.div_ceil(64);

/// A set of points, which iterates row by row from the top.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u64; BITSET_WORDS]);

impl PointSet {
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Flood-fills from `start` over `passable` points. `passable` must be false off the board.
    pub fn flood(start: Point, passable: impl Fn(Point) -> bool) -> Self {
        let mut reached = PointSet::from_iter([start]);
        let mut frontier = vec![start];
        while let Some(point) = frontier.pop() {
            let steps = point.neighbors().into_iter();
            frontier.extend(steps.filter(|&next| passable(next) && reached.insert(next)));
        }
        reached
    }

    /// Splits the `points` that are `passable` into their connected areas.
    pub fn areas(
        points: impl Iterator<Item = Point>,
        passable: impl Fn(Point) -> bool,
    ) -> Vec<PointSet> {
        let mut seen = PointSet::new();
        let mut areas = Vec::new();
        for point in points {
            if passable(point) && !seen.contains(point) {
                let area = PointSet::flood(point, &passable);
                seen.extend(area.iter());
                areas.push(area);
            }
        }
        areas
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.slot() / 64] >> (point.slot() % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.0[point.slot() / 64] |= 1 << (point.slot() % 64);
        is_new
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0[point.slot() / 64] &= !(1 << (point.slot() % 64));
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; BITSET_WORDS]
    }

    pub fn intersects(&self, other: &PointSet) -> bool {
        !(self & other).is_empty()
    }

    /// The points of the set that pass a test.
    pub fn filter(&self, test: impl Fn(Point) -> bool) -> PointSet {
        self.iter().filter(|&point| test(point)).collect()
    }

    /// The neighbours of the set's points that pass a test, which must fail off the board.
    pub fn neighbors_where(&self, test: impl Fn(Point) -> bool) -> PointSet {
        self.iter().flat_map(Point::neighbors).filter(|&point| test(point)).collect()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        let (mut words, mut index) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(index)? == 0 {
                index += 1;
            }
            let bit = words[index].trailing_zeros() as usize;
            words[index] &= words[index] - 1;
            Some(Point::from_slot(index * 64 + bit))
        })
    }
}

impl BitOr for &PointSet {
    type Output = PointSet;

    fn bitor(self, other: Self) -> PointSet {
        PointSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign<&PointSet> for PointSet {
    fn bitor_assign(&mut self, other: &PointSet) {
        *self = &*self | other;
    }
}

impl BitAnd for &PointSet {
    type Output = PointSet;

    fn bitand(self, other: Self) -> PointSet {
        PointSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for &PointSet {
    type Output = PointSet;

    fn sub(self, other: Self) -> PointSet {
        PointSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl Extend<Point> for PointSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        for point in points {
            self.insert(point);
        }
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = PointSet::new();
        set.extend(points);
        set
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
