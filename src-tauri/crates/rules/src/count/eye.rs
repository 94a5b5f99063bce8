//! How many eyes an enclosed space is worth, judged by its shape with its owner to move.

use super::sheet::{Sheet, Spot, Spots};

/// A space this roomy, after what spoils it is taken off, cannot be reduced to one eye.
const ROOM_FOR_TWO: usize = 6;
/// So many dead stones leave an eye when they are taken, whatever their shape; and so many, two.
const DEAD_FOR_ONE: usize = 5;
const DEAD_FOR_TWO: usize = 8;
/// Shapes of fewer points than this need two vital points to live; larger ones need one.
const LARGE_SHAPE: usize = 7;

pub(super) struct Space<'a> {
    sheet: &'a Sheet,
    all: &'a Spots,
    false_eyes: Spots,
    /// All but the false eyes.
    real: Spots,
}

impl<'a> Space<'a> {
    pub(super) fn new(sheet: &'a Sheet, all: &'a Spots, false_eyes: &Spots) -> Space<'a> {
        Space { sheet, all, false_eyes: all & false_eyes, real: all - false_eyes }
    }

    /// 0, 1, or 2 for two or more.
    pub(super) fn eyes(&self) -> usize {
        let dead: Spots = self.real.iter().copied().filter(|&it| self.sheet.is_dead(it)).collect();
        let is_two = dead.len() >= DEAD_FOR_TWO
            || self.is_roomy()
            || self.moves().any(|spot| self.is_split_by(spot))
            || self.moves().any(|spot| self.is_split_in_two_steps(spot))
            || self.lives_by_capturing(&dead);
        let is_one =
            dead.len() >= DEAD_FOR_ONE || self.real.iter().any(|&it| self.repairs(it) <= 1);
        if is_two { 2 } else { usize::from(is_one) }
    }

    fn moves(&self) -> impl Iterator<Item = Spot> {
        self.empties().filter(|&spot| self.is_playable(spot))
    }

    fn empties(&self) -> impl Iterator<Item = Spot> {
        self.real.iter().copied().filter(|&spot| self.sheet.is_empty(spot))
    }

    fn degree(&self, spot: Spot) -> usize {
        self.sheet.neighbors_in(spot, self.all)
    }

    /// Among dead stones alone, the owner can play only by capturing.
    fn is_playable(&self, spot: Spot) -> bool {
        let sheet = self.sheet;
        let is_last_liberty = |chain: &Spots| {
            let around = chain.iter().flat_map(|&stone| sheet.beside(stone));
            around.filter(|&it| sheet.is_empty(it)).collect::<Spots>() == Spots::from([spot])
        };
        let dead = || self.all.iter().copied().filter(|&it| sheet.is_dead(it)).collect();
        !sheet.beside(spot).all(|it| sheet.is_dead(it))
            || sheet.parts(&dead(), &[]).iter().any(is_last_liberty)
    }

    /// The moves that it takes to keep the false eyes, and stones thrown into them, off a point.
    fn repairs(&self, spot: Spot) -> usize {
        let is_thrown_in = |it: Spot| self.false_eyes.contains(&it) && self.sheet.is_dead(it);
        let is_leak = |&it: &Spot| {
            self.false_eyes.contains(&it)
                || (self.all.contains(&it) && self.sheet.beside(it).any(is_thrown_in))
        };
        self.sheet
            .beside(spot)
            .filter(is_leak)
            .map(|it| 1 + usize::from(self.sheet.is_dead(it)))
            .sum()
    }

    fn is_roomy(&self) -> bool {
        let is_in_the_way = |spot| self.sheet.is_dead(spot) && self.degree(spot) >= 2;
        let spoilt = |&spot: &Spot| self.repairs(spot).min(2) + usize::from(is_in_the_way(spot));
        let branches: usize = self.empties().map(|spot| self.degree(spot).saturating_sub(2)).sum();
        self.real.len() >= ROOM_FOR_TWO + self.real.iter().map(spoilt).sum::<usize>()
            || branches >= ROOM_FOR_TWO
    }

    fn sound_points(&self, part: &Spots) -> usize {
        part.iter().filter(|&&spot| self.repairs(spot) == 0).count()
    }

    fn is_split_by(&self, spot: Spot) -> bool {
        let parts = self.sheet.parts(&self.real, &[spot]);
        parts.iter().filter(|part| self.sound_points(part) > 0).count() >= 2
    }

    /// As in a rectangle of six: a stone on one middle point, and the other cannot be denied.
    fn is_split_in_two_steps(&self, first: Spot) -> bool {
        let sheet = self.sheet;
        let is_middle = |spot| self.degree(spot) >= 3 && self.repairs(spot) <= 1;
        let completes = |second: Spot| {
            let is_taken = sheet.is_dead(second);
            let is_mended =
                |&it: &Spot| self.repairs(it) == 0 || sheet.beside(first).any(|by| by == it);
            let is_eye = |part: &&Spots| {
                self.sound_points(part) > usize::from(is_taken)
                    && (part.len() > 2 || part.iter().all(is_mended))
            };
            (!is_taken || sheet.beside(second).filter(|&it| sheet.is_empty(it)).count() > 1)
                && sheet.parts(&self.real, &[first, second]).iter().filter(is_eye).count() >= 2
        };
        let mut seconds =
            sheet.beside(first).filter(|&it| self.real.contains(&it) && is_middle(it));
        sheet.beside(first).count() == 4 && is_middle(first) && seconds.any(completes)
    }

    /// Whether the hole that the dead stones leave is two eyes, however they fill the points that
    /// the owner cannot play on.
    fn lives_by_capturing(&self, dead: &Spots) -> bool {
        let theirs: Spots = self.empties().filter(|&spot| !self.is_playable(spot)).collect();
        let filled = dead | &theirs;
        let holes = theirs.iter().map(|&left| &filled - &Spots::from([left]));
        let thrown_in = self.false_eyes.iter().filter(|&&it| self.sheet.is_dead(it)).count();
        holes.chain([filled.clone()]).all(|hole| self.eyes_in_hole(&hole) >= 2 + thrown_in)
    }

    fn eyes_in_hole(&self, hole: &Spots) -> usize {
        let pieces = self.sheet.parts(hole, &[]).len();
        let is_vital = |&&spot: &&Spot| {
            self.sheet.neighbors_in(spot, hole) >= 3
                || self.sheet.parts(hole, &[spot]).len() > pieces
        };
        pieces + (hole.iter().filter(is_vital).count() + usize::from(hole.len() >= LARGE_SHAPE)) / 2
    }
}
