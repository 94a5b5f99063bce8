//! The flat board: its wood or paper, its lines, and whatever is printed on it.

use dipan_rules::Size;

use crate::dice::Dice;
use crate::medium::Medium;
use crate::noise::{center_of, hash, hills, nearest_cell, step, turned};
use crate::{Rgb, Spot, glyph};

pub(crate) struct Surface {
    /// These are the coordinates of the last column and row.
    pub(crate) last: Spot,
    /// Which of the left, upper, right and lower sides a diagram cuts off.
    pub(crate) cut_sides: [bool; 4],
    pub(crate) margin: Spot,
    pub(crate) ground: Rgb,
    grain: f32,
    grain_direction: Spot,
    grain_fineness: f32,
    ink: Rgb,
    line_width: f32,
    edge_width: f32,
    /// The lines go on for this far beyond a side that is cut off.
    stub: f32,
    star_radius: f32,
    /// Lines are worn away on about this share of their length.
    wear: f32,
    coordinates: f32,
    marked_share: f32,
    /// Territory is painted in these colours, so strongly.
    paints: ([Rgb; 2], f32),
    seed: u32,
}

impl Surface {
    pub(crate) fn random(dice: &mut Dice, size: Size, medium: Medium) -> Surface {
        let is_real = medium == Medium::Real;
        let pale = dice.between(0.75, 1.0);
        let ground = match medium {
            Medium::Print => dice.tinted(pale.sqrt(), 0.02),
            _ if dice.chance(0.1) => {
                let grey = dice.between(0.3, 0.85);
                dice.tinted(grey, 0.25)
            }
            _ => dice.wood(if is_real { 0.45 } else { 0.7 }),
        };
        let line_width = dice.scale(0.02, if medium == Medium::Print { 0.1 } else { 0.075 });
        let is_pale_ink = medium == Medium::Screen && ground.mean() < 0.4;
        let margin =
            if dice.chance(0.2) { dice.between(1.0, 3.0) } else { dice.between(0.45, 1.1) };
        Surface {
            last: Spot::new(size.columns() as f32 - 1.0, size.rows() as f32 - 1.0),
            cut_sides: [false; 4],
            margin: Spot::new(margin, margin * dice.between(0.85, 1.2)),
            ground,
            grain: if medium == Medium::Print { 0.0 } else { dice.sometimes(0.8, 0.3) },
            grain_direction: if dice.chance(0.8) {
                dice.pick(&[Spot::x(), Spot::y()])
            } else {
                dice.direction()
            },
            grain_fineness: dice.scale(0.7, 9.0),
            ink: if is_pale_ink {
                Rgb::repeat(0.8)
            } else {
                ground * dice.between(0.0, 0.75).powi(2)
            },
            line_width,
            edge_width: line_width * if dice.chance(0.5) { 1.0 } else { dice.between(1.0, 2.2) },
            stub: dice.between(0.25, 0.75),
            star_radius: dice.between(0.05, 0.17),
            wear: dice.sometimes(if medium == Medium::Print { 0.6 } else { 0.1 }, 0.45),
            coordinates: if dice.chance(if is_real { 0.25 } else { 0.5 }) {
                dice.between(0.55, 1.1)
            } else {
                0.0
            },
            marked_share: dice.sometimes(if is_real { 0.0 } else { 0.6 }, 0.15),
            paints: (
                [dice.tinted(0.35, 0.5), dice.tinted(0.92, 0.08)],
                dice.sometimes(if medium == Medium::Screen { 0.3 } else { 0.0 }, 0.8),
            ),
            seed: dice.seed(),
        }
    }

    /// Gives how far a spot lies beyond the outer lines, along each axis.
    pub(crate) fn overhang(&self, at: Spot) -> Spot {
        (-at).sup(&(at - self.last))
    }

    pub(crate) fn contains(&self, at: Spot) -> bool {
        self.overhang(at) < self.margin
    }

    /// `footprint` is the width and height that one ray stands for, so that a thin line is not missed.
    pub(crate) fn color(&self, at: Spot, footprint: Spot) -> Rgb {
        let along = turned(at, self.grain_direction);
        let grain = hills(self.seed, Spot::new(along.x / 9.0, along.y * self.grain_fineness));
        let mut color = self.ground * (1.0 - self.grain * (grain - 0.3));
        let cell @ (x, y) = nearest_cell(at);
        let (center, roll) = (center_of(cell), hash(self.seed, x, y));
        let (offset, overhang) = (at - center, self.overhang(center));
        let is_on_grid = overhang.max() <= 0.0;
        if is_on_grid && self.paints.1 > 0.0 {
            let owner = hills(!self.seed, center / 4.0);
            let strength = self.paints.1 * step(0.05, 0.15, (owner - 0.5).abs());
            color = color.lerp(&self.paints.0[usize::from(owner > 0.5)], strength);
        }
        if is_on_grid && roll < self.marked_share {
            let style = hash(!self.seed, x, y);
            if glyph::covers(roll.to_bits(), offset / 0.3) {
                let inks = [Rgb::zeros(), Rgb::zeros(), Rgb::repeat(1.0), Rgb::x(), Rgb::z()];
                return inks[(style * 5.0) as usize];
            } else if style < 0.3 && offset.norm() < 0.38 {
                return color;
            }
        }
        let cover = self.line_cover(at, footprint, 0).max(self.line_cover(at, footprint, 1));
        if cover > 0.0 {
            let is_left = self.wear == 0.0
                || 0.6 * hills(self.seed + 1, 1.2 * at) + 0.4 * hills(self.seed + 2, 7.0 * at)
                    > self.wear;
            color = color.lerp(&self.ink, cover * f32::from(is_left));
        }
        let is_star = is_on_grid && x % 6 == 3 && y % 6 == 3 && offset.norm() < self.star_radius;
        if is_star || self.is_coordinate(at) { self.ink } else { color }
    }

    /// Gives the share of a footprint that is covered by the lines which are counted along that axis.
    fn line_cover(&self, at: Spot, footprint: Spot, axis: usize) -> f32 {
        let (other, line) = (1 - axis, at[axis].round().clamp(0.0, self.last[axis]));
        let reach =
            |side: usize| if self.cut_sides[side] { self.stub } else { self.edge_width / 2.0 };
        let is_edge = (line == 0.0 && !self.cut_sides[axis])
            || (line == self.last[axis] && !self.cut_sides[axis + 2]);
        let width = if is_edge { self.edge_width } else { self.line_width };
        let overlap = ((width + footprint[axis]) / 2.0 - (at[axis] - line).abs()).clamp(0.0, width);
        let is_along = (-reach(other)..self.last[other] + reach(other + 2)).contains(&at[other]);
        f32::from(is_along) * (overlap / footprint[axis]).min(1.0)
    }

    fn is_coordinate(&self, at: Spot) -> bool {
        let (overhang, (x, y)) = (self.overhang(at), nearest_cell(at));
        let offset = match (overhang.x < 0.4, overhang.y < 0.4) {
            _ if self.coordinates == 0.0 => return false,
            (true, false) => {
                (Spot::new(at.x - x as f32, overhang.y - self.coordinates), hash(self.seed, x, 99))
            }
            (false, true) => {
                (Spot::new(overhang.x - self.coordinates, at.y - y as f32), hash(self.seed, 99, y))
            }
            _ => return false,
        };
        glyph::covers(offset.1.to_bits(), offset.0 / 0.2)
    }
}
