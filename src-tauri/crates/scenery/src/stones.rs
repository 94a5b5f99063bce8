//! Stones as lenses that stand on the board, a little off their points.

use dipan_rules::{Board, Color};
use nalgebra::Vector3;

use crate::dice::Dice;
use crate::medium::Medium;
use crate::noise::{center_of, nearest_cell, step};
use crate::{Rgb, Spot, glyph};

/// Prisoners lie up to so many cells beyond the grid.
const BORDER: i32 = 4;
const SIDE: i32 = 25 + 2 * BORDER;

#[derive(Clone, Copy)]
struct Stone {
    center: Spot,
    color: Rgb,
    is_black: bool,
    mark: Option<u32>,
    /// A program may draw a dead stone smaller than the others.
    scale: f32,
}

pub(crate) struct Stones {
    /// Each cell holds at most one stone, row by row.
    cells: Vec<Option<Stone>>,
    radius: f32,
    half_height: f32,
    /// A stone with a flat bottom has its widest part lower than its half height.
    waist: f32,
    light: Vector3<f32>,
    /// The side that faces away from the light loses this share of its brightness.
    relief: f32,
    lamps: Vec<Lamp>,
    shadow: f32,
    softness: f32,
    outline: f32,
}

/// A light that is mirrored in the stones.
struct Lamp {
    direction: Vector3<f32>,
    width: f32,
    strength: f32,
}

impl Stones {
    pub(crate) fn random(dice: &mut Dice, board: &Board, medium: Medium) -> Stones {
        let (is_real, is_flat) = (
            medium == Medium::Real,
            medium == Medium::Print || (medium == Medium::Screen && dice.chance(0.4)),
        );
        let from_above =
            |dice: &mut Dice| (dice.direction() * dice.between(0.0, 1.6)).push(1.0).normalize();
        let lamp = |dice: &mut Dice| {
            let width = dice.scale(0.004, 0.5);
            Lamp {
                direction: from_above(dice),
                width,
                strength: dice.between(0.1, 1.0) * (0.03 / width).powf(0.4).min(1.0),
            }
        };
        let (half_height, lamps) = if is_flat {
            (0.01, 0)
        } else {
            (dice.between(0.15, 0.26), dice.pick(&[0, 1, 1, 1, 2, 3]))
        };
        let has_flat_bottom = dice.chance(0.3);
        Stones {
            cells: scattered(dice, board, medium),
            radius: if is_real { dice.between(0.4, 0.52) } else { dice.between(0.44, 0.51) },
            half_height: half_height * if has_flat_bottom { 1.3 } else { 1.0 },
            waist: half_height * if has_flat_bottom { 0.3 } else { 1.0 },
            light: from_above(dice),
            relief: if is_flat { 0.0 } else { dice.between(0.1, 0.65) },
            lamps: (0..lamps).map(|_| lamp(dice)).collect(),
            shadow: if is_flat { 0.0 } else { dice.between(0.05, 0.65) },
            softness: dice.between(0.05, 0.3),
            outline: if is_flat || (!is_real && dice.chance(0.3)) {
                dice.scale(0.02, 0.08)
            } else {
                0.0
            },
        }
    }

    fn around(&self, at: Spot) -> impl Iterator<Item = &Stone> {
        let (x, y) = nearest_cell(at.map(|it| it.clamp(-99.0, 99.0)));
        let span = |middle: i32| (middle + BORDER - 1).max(0)..(middle + BORDER + 2).min(SIDE);
        span(y).flat_map(move |y| {
            span(x).filter_map(move |x| self.cells[(y * SIDE + x) as usize].as_ref())
        })
    }

    /// Gives the colour of the stone that hides a spot of the board. The ray to the eye moves by
    /// `slope` for each unit of height.
    pub(crate) fn color(&self, at: Spot, slope: Spot) -> Option<Rgb> {
        // In these units a stone is a ball with a radius of one.
        let ray = (slope / self.radius).push(1.0 / self.half_height);
        let hit = |stone| {
            let &Stone { center, scale, .. } = stone;
            let start =
                ((at - center) / (scale * self.radius)).push(-self.waist / self.half_height);
            let (along, square) = (start.dot(&ray), ray.norm_squared());
            let gap = along * along - square * (start.norm_squared() - 1.0);
            let height =
                (gap > 0.0).then(|| (gap.sqrt() - along) / square).filter(|&it| it > 0.0)?;
            Some((height, start + height * ray, stone))
        };
        let hits = self.around(at + slope * self.waist).filter_map(hit);
        let (_, point, stone) = hits.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(self.shade(stone, point, slope.push(1.0).normalize()))
    }

    fn shade(&self, stone: &Stone, point: Vector3<f32>, to_eye: Vector3<f32>) -> Rgb {
        if point.xy().norm() > 1.0 - self.outline / self.radius && self.outline > 0.0 {
            return Rgb::repeat(0.1);
        }
        if let Some(seed) = stone.mark.filter(|&seed| glyph::covers(seed, point.xy() / 0.55)) {
            return if seed % 8 == 0 { Rgb::x() } else { Rgb::repeat(f32::from(stone.is_black)) };
        }
        let normal = (point.xy() / self.radius).push(point.z / self.half_height).normalize();
        let lit =
            1.0 - self.relief * (1.0 - normal.dot(&self.light).max(0.0) / self.light.z.sqrt());
        let mirrored = 2.0 * normal.dot(&to_eye) * normal - to_eye;
        let gleam = |lamp: &Lamp| {
            lamp.strength * step(1.0 - 2.0 * lamp.width, 1.0, mirrored.dot(&lamp.direction))
        };
        let gleam = self.lamps.iter().map(gleam).sum::<f32>().min(1.0);
        (stone.color * lit).lerp(&Rgb::repeat(1.0), gleam)
    }

    /// Gives the share of the light that reaches a spot of the board.
    pub(crate) fn light_at(&self, at: Spot) -> f32 {
        let under = at + self.light.xy() / self.light.z * self.half_height;
        let cover = |stone: &Stone| {
            1.0 - step(
                self.radius - self.softness,
                self.radius + self.softness,
                (stone.center - under).norm(),
            )
        };
        1.0 - self.shadow * self.around(under).map(cover).sum::<f32>().min(1.2)
    }
}

fn scattered(dice: &mut Dice, board: &Board, medium: Medium) -> Vec<Option<Stone>> {
    let is_real = medium == Medium::Real;
    let scatter = if is_real { dice.between(0.01, 0.11) } else { 0.0 };
    let prisoners = dice.sometimes(if is_real { 0.25 } else { 0.0 }, 0.3);
    let marked = if is_real { 0.0 } else { dice.pick(&[0.0, 0.1, 0.3, 1.0]) };
    let dead = dice.sometimes(if medium == Medium::Screen { 0.15 } else { 0.0 }, 0.3);
    let (dark, pale) = match medium {
        Medium::Real => (dice.scale(0.03, 0.3), dice.between(0.72, 1.0)),
        _ => (dice.between(0.0, 0.2), dice.between(0.93, 1.0)),
    };
    let (black, white) =
        (dice.tinted(dark, 0.15), dice.tinted(pale, if is_real { 0.07 } else { 0.015 }));
    let lines = [board.size().columns(), board.size().rows()].map(|it| it as i32);
    let stone = |index: i32| {
        let cell @ (x, y) = (index % SIDE - BORDER, index / SIDE - BORDER);
        let is_far = x < -1 || y < -1 || x > lines[0] || y > lines[1];
        let (color, scatter) = match board.size().point(x as usize, y as usize) {
            Some(point) => (board.stone(point)?, scatter),
            None => ((is_far && dice.chance(prisoners)).then(|| dice.pick(&Color::BOTH))?, 0.25),
        };
        let (is_black, is_dead) = (color == Color::Black, dice.chance(dead));
        Some(Stone {
            center: center_of(cell).map(|it| it + (scatter * dice.bell()).clamp(-0.3, 0.3)),
            color: if is_black { black } else { white } * (1.0 - dice.between(0.0, scatter)),
            is_black,
            mark: (is_dead || dice.chance(marked)).then(|| dice.seed()),
            scale: if is_dead { 0.7 } else { 1.0 },
        })
    };
    (0..SIDE * SIDE).map(stone).collect()
}
