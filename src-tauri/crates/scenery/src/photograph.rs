//! A whole photo of a board, for tests, benchmarks and the manual.

use dipan_rules::Board;
use dipan_scan::Corners;
use image::RgbImage;

use crate::Spot;
use crate::camera::Camera;
use crate::dice::Dice;
use crate::film::Film;
use crate::medium::Medium;
use crate::scene::Scene;

/// Takes a real board from a player's seat, and also gives the corners of its grid.
pub fn photograph(board: &Board, seed: u64, (width, height): (u32, u32)) -> (RgbImage, Corners) {
    let dice = &mut Dice::new(seed);
    let scene = Scene::new(dice, board.clone(), Medium::Real);
    let last =
        Spot::new(board.size().columns() as f32, board.size().rows() as f32).add_scalar(-1.0);
    let span = last.max() + 3.0;
    let cell = dice.between(0.62, 0.75) * width.min(height) as f32 / span;
    let (tilt, yaw) = (dice.between(0.1, 0.8), dice.between(-0.3, 0.3));
    let camera = Camera::new((width, height), last / 2.0, cell, 1.7 * span, tilt, yaw);
    let corners = [Spot::zeros(), Spot::new(last.x, 0.0), last, Spot::new(0.0, last.y)];
    let picture = Film::random(dice).develop(dice, &camera.shoot(&scene));
    (picture, corners.map(|corner| camera.pixel(corner).cast().into()))
}

/// Takes a table with all kinds of things on it, but no Go board.
pub fn photograph_without_board(seed: u64, dimensions: (u32, u32)) -> RgbImage {
    let dice = &mut Dice::new(seed);
    let (scene, tilt) = (Scene::without_board(dice), dice.between(0.0, 0.8));
    let camera =
        Camera::new(dimensions, Spot::repeat(9.0), dimensions.1 as f32 / 25.0, 40.0, tilt, 0.0);
    Film::random(dice).develop(dice, &camera.shoot(&scene))
}
