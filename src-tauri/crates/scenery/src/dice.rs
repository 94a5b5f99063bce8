//! The random choices that a scene is made of.

use std::f32::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Rgb, Spot};

pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(crate) fn seed(&mut self) -> u32 {
        self.0.random()
    }

    pub(crate) fn chance(&mut self, chance: f32) -> bool {
        self.0.random::<f32>() < chance
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// Each doubling between the two is equally likely.
    pub(crate) fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    /// Gives a strength up to `most` with that chance, and otherwise zero.
    pub(crate) fn sometimes(&mut self, chance: f32, most: f32) -> f32 {
        if self.chance(chance) { self.between(0.0, most) } else { 0.0 }
    }

    /// Has a bell's shape, with a mean of zero and a deviation of one.
    pub(crate) fn bell(&mut self) -> f32 {
        (0..3).map(|_| self.between(-1.0, 1.0)).sum()
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.random_range(0..items.len())]
    }

    pub(crate) fn direction(&mut self) -> Spot {
        let (sin, cos) = self.between(0.0, TAU).sin_cos();
        Spot::new(cos, sin)
    }

    /// Each channel strays from the grey by up to that share.
    pub(crate) fn tinted(&mut self, grey: f32, share: f32) -> Rgb {
        Rgb::from_fn(|_, _| grey * self.between(1.0 - share, 1.0 + share))
    }

    pub(crate) fn any_color(&mut self) -> Rgb {
        let (grey, share) = (self.between(0.03, 0.95), self.pick(&[0.05, 0.2, 0.7]));
        self.tinted(grey, share)
    }

    pub(crate) fn wood(&mut self, darkest: f32) -> Rgb {
        let green = self.between(0.58, 0.92);
        self.between(darkest, 1.0) * Rgb::new(1.0, green, green * self.between(0.25, 0.92))
    }
}
