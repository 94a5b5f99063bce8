//! Draws pictures of boards, on which the scanner is trained and tested. No real photo is used.
//!
//! A `scene` is a `surface` with `stones` on it, and a `table` around it. A `camera` sends a ray
//! through each pixel, and the `film` blurs, tints and spoils the result. Lengths are in cells of the
//! grid, whose upper left point is the origin.

mod camera;
mod dice;
mod film;
mod glyph;
mod medium;
mod noise;
mod photograph;
mod random_board;
mod sample;
mod scene;
mod stones;
mod surface;
mod table;

pub use photograph::{photograph, photograph_without_board};
pub use random_board::random_board;
pub use sample::training_sample;

type Spot = nalgebra::Vector2<f32>;
/// Red, green and blue, from 0 to 1 as a file holds them.
type Rgb = nalgebra::Vector3<f32>;
