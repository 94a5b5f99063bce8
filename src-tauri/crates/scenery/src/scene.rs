//! A board with all that is on it and around it, under some light.

use dipan_rules::{Board, Size};

use crate::dice::Dice;
use crate::medium::Medium;
use crate::noise::{hills, step};
use crate::stones::Stones;
use crate::surface::Surface;
use crate::table::Table;
use crate::{Rgb, Spot};

pub(crate) struct Scene {
    pub(crate) board: Board,
    /// This is `None` for a scene without a board.
    pub(crate) surface: Option<Surface>,
    stones: Stones,
    /// Without a table, the paper goes on.
    table: Option<Table>,
    /// Cards and other things lie on the board, up to its outer lines.
    is_margin_covered: bool,
    thickness: f32,
    side_shade: f32,
    glare: Patches,
    sunshine: Patches,

    shadows: Patches,
}

/// Patches of light or shade that fall over the scene.
struct Patches {
    strength: f32,
    width: f32,
    threshold: f32,
    softness: f32,
    seed: u32,
}

impl Patches {
    fn random(dice: &mut Dice, strength: f32) -> Patches {
        Patches {
            strength,
            width: dice.scale(2.0, 14.0),
            threshold: dice.between(0.45, 0.75),
            softness: dice.scale(0.02, 0.4),
            seed: dice.seed(),
        }
    }

    fn at(&self, at: Spot) -> f32 {
        let height = || hills(self.seed, at / self.width) - self.threshold;
        if self.strength > 0.0 {
            self.strength * step(-self.softness, self.softness, height())
        } else {
            0.0
        }
    }
}

impl Scene {
    pub(crate) fn new(dice: &mut Dice, board: Board, medium: Medium) -> Scene {
        let (surface, real) =
            (Surface::random(dice, board.size(), medium), f32::from(medium == Medium::Real));
        let (glare, shadows) =
            (dice.sometimes(0.4 * real, 0.9), dice.sometimes(0.2 + 0.4 * real, 0.55));
        let sunshine = dice.sometimes(0.2 * real, 2.0);
        Scene {
            stones: Stones::random(dice, &board, medium),
            table: (medium != Medium::Print || dice.chance(0.2))
                .then(|| Table::random(dice, surface.last)),
            is_margin_covered: dice.chance(0.15 * real),
            thickness: real * dice.scale(0.1, 3.0),
            side_shade: dice.between(0.3, 1.0),
            glare: Patches::random(dice, glare),
            sunshine: Patches {
                width: dice.scale(0.8, 5.0),
                threshold: dice.between(0.7, 0.9),
                ..Patches::random(dice, sunshine)
            },
            shadows: Patches::random(dice, shadows),
            surface: Some(surface),
            board,
        }
    }

    /// Makes a table with bowls, chessboards, text and other things, but no Go board.
    pub(crate) fn without_board(dice: &mut Dice) -> Scene {
        Scene { surface: None, ..Scene::new(dice, Board::new(Size::STANDARD), Medium::Real) }
    }

    /// Shows the board as a part of a larger one. The sides are the left, upper, right and lower.
    pub(crate) fn cut_off(&mut self, sides: [bool; 4]) {
        if let Some(surface) = &mut self.surface {
            surface.cut_sides = sides;
            surface.margin = surface.margin.map(|it| it.max(0.8));
        }
    }

    pub(crate) fn color(&self, at: Spot, slope: Spot, footprint: Spot) -> Rgb {
        let (glare, white) = (self.glare.at(at), Rgb::repeat(1.0));
        let color = match self.stones.color(at, slope) {
            Some(stone) => stone.lerp(&white, 0.25 * glare),
            None => {
                self.ground(at, slope, footprint).lerp(&white, glare) * self.stones.light_at(at)
            }
        };
        // Sunshine may burn the lines out, but hardly touches a black stone.
        (color * (1.0 - self.shadows.at(at)))
            .map(|it| (it * (1.0 + self.sunshine.at(at) * (1.0 + 2.0 * it))).min(1.15))
    }

    fn ground(&self, at: Spot, slope: Spot, footprint: Spot) -> Rgb {
        match (&self.surface, &self.table) {
            (Some(surface), Some(table))
                if self.is_margin_covered
                    && surface.overhang(at).max() > 0.12
                    && let Some(thing) = table.thing_at(at) =>
            {
                thing
            }
            (Some(surface), Some(table)) if !surface.contains(at) => {
                let is_side = [0.3, 1.0]
                    .iter()
                    .any(|depth| surface.contains(at - slope * (depth * self.thickness)));
                if is_side { surface.ground * self.side_shade } else { table.color(at) }
            }
            (Some(surface), _) => surface.color(at, footprint),
            (None, table) => table.as_ref().map_or(Rgb::zeros(), |table| table.color(at)),
        }
    }
}
