//! What lies around a board, and what could be taken for one.

use crate::dice::Dice;
use crate::noise::{center_of, hash, hills, nearest_cell, step, turned};
use crate::{Rgb, Spot, glyph};

#[derive(Clone, Copy)]
enum Pattern {
    Clouds,
    Grain,
    Carpet,
    Stripes,
    Chessboard,
    Text,
    /// These are the stones in a bowl.
    Heap,
}

struct Texture {
    pattern: Pattern,
    colors: [Rgb; 2],
    direction: Spot,
    scale: f32,
    seed: u32,
}

struct Thing {
    center: Spot,
    half_size: Spot,
    is_round: bool,
    rim: Rgb,
    texture: Texture,
}

pub(crate) struct Table {
    cloth: Texture,
    things: Vec<Thing>,
}

impl Texture {
    fn random(dice: &mut Dice, pattern: Pattern) -> Texture {
        let ground = if dice.chance(0.35) { dice.wood(0.15) } else { dice.any_color() };
        let (scale, colors) = match pattern {
            Pattern::Chessboard => {
                let (light, dark) = (dice.between(0.55, 0.95), dice.between(0.05, 0.45));
                (dice.scale(0.7, 2.0), [dice.tinted(light, 0.15), dice.tinted(dark, 0.5)])
            }
            Pattern::Text => (dice.scale(0.3, 1.3), [ground, ground.map(|it| (it + 0.5) % 1.0)]),
            Pattern::Heap => {
                let grey = dice.pick(&[0.15, 0.9]);
                (0.8, [dice.tinted(grey, 0.08), Rgb::repeat(0.3 * grey)])
            }
            _ => (dice.scale(0.15, 2.0), [ground, ground * dice.between(0.45, 1.0)]),
        };
        Texture { pattern, colors, direction: dice.direction(), scale, seed: dice.seed() }
    }

    fn color(&self, at: Spot) -> Rgb {
        let (at, seed) = (turned(at, self.direction) / self.scale, self.seed);
        let cell @ (x, y) = nearest_cell(at);
        let share = match self.pattern {
            Pattern::Clouds => hills(seed, at / 5.0),
            Pattern::Grain => hills(seed, Spot::new(at.x / 12.0, at.y * 3.0)),
            Pattern::Carpet => hills(seed, at * 2.5),
            Pattern::Stripes => step(0.3, 0.4, (at.y - y as f32).abs()),
            Pattern::Chessboard => {
                let has_piece = hash(seed, x, y) < 0.3 && (at - center_of(cell)).norm() < 0.3;
                if has_piece { hash(seed, y, x).round() } else { ((x + y) & 1) as f32 }
            }
            Pattern::Text => {
                let sign = hash(seed, x, y);
                let is_ink = y % 2 == 0
                    && sign < 0.8
                    && glyph::covers(sign.to_bits(), 2.3 * (at - center_of(cell)));
                f32::from(is_ink)
            }
            Pattern::Heap => {
                let distance = |near @ (x, y): (i32, i32)| {
                    (center_of(near)
                        + Spot::new(hash(seed, x, y), hash(!seed, x, y)).add_scalar(-0.5)
                        - at)
                        .norm()
                };
                let around = (0..9).map(|index| distance((x + index % 3 - 1, y + index / 3 - 1)));
                step(0.3, 0.75, around.fold(f32::MAX, f32::min))
            }
        };
        self.colors[0].lerp(&self.colors[1], share)
    }
}

impl Table {
    /// The things lie around a board with so many lines.
    pub(crate) fn random(dice: &mut Dice, lines: Spot) -> Table {
        use Pattern::*;
        let thing = |dice: &mut Dice| {
            let pattern =
                dice.pick(&[Clouds, Clouds, Grain, Stripes, Chessboard, Text, Heap, Heap]);
            let (is_round, width) =
                (matches!(pattern, Heap) || dice.chance(0.2), dice.scale(1.0, 5.0));
            Thing {
                center: lines.map(|lines| dice.between(-6.0, lines + 5.0)),
                half_size: Spot::new(width, if is_round { width } else { dice.scale(0.08, 6.0) }),
                is_round,
                rim: dice.wood(0.1),
                texture: Texture::random(dice, pattern),
            }
        };
        let pattern = dice.pick(&[
            Clouds, Clouds, Clouds, Grain, Grain, Grain, Carpet, Carpet, Stripes, Chessboard, Text,
        ]);
        let count = dice.pick(&[0, 6, 14]);
        Table {
            cloth: Texture::random(dice, pattern),
            things: (0..count).map(|_| thing(dice)).collect(),
        }
    }

    pub(crate) fn color(&self, at: Spot) -> Rgb {
        self.thing_at(at).unwrap_or_else(|| self.cloth.color(at))
    }

    pub(crate) fn thing_at(&self, at: Spot) -> Option<Rgb> {
        for thing in &self.things {
            let offset =
                turned(at - thing.center, thing.texture.direction).component_div(&thing.half_size);
            match offset.norm_squared() {
                0.65..1.0 if thing.is_round => return Some(thing.rim * (1.0 + 0.3 * offset.x)),
                1.0.. if thing.is_round => {}
                _ if offset.abs().max() < 1.0 => return Some(thing.texture.color(at)),
                _ => {}
            }
        }
        None
    }
}
