//! A small picture with its labels, as `net/training/scanner.py` reads them.

use std::f32::consts::PI;

use dipan_rules::{Color, Size};
use dipan_scan::{CELL_PIXELS, PATCH_PIXELS, Sight, UNSEEN_GREY};

use crate::Spot;
use crate::camera::Camera;
use crate::dice::Dice;
use crate::film::Film;
use crate::medium::Medium;
use crate::noise::{center_of, nearest_cell};
use crate::random_board::roll_board;
use crate::scene::Scene;

const SIDE: u32 = 128;
/// A patch this near to the border between two cells is not asked which of them it shows.
const AMBIGUOUS_OFFSET: f32 = 0.36;
const NOT_ASKED: u8 = 255;
/// A grid point's heat falls off with this deviation, in pixels.
const HEAT_WIDTH: f32 = 2.4;
/// An offset is stored in this many parts of a pixel.
const OFFSET_PARTS: f32 = 8.0;

/// Gives the pixels row by row. Then come four bytes for each patch: the heat, the offset to the
/// nearest grid point across and down, and the [`Sight`].
pub fn training_sample(seed: u64) -> Vec<u8> {
    let dice = &mut Dice::new(seed);
    let medium = match dice.between(0.0, 1.0) {
        ..0.72 => Medium::Real,
        ..0.85 => Medium::Screen,
        _ => Medium::Print,
    };
    let scene = if dice.chance(0.06) { Scene::without_board(dice) } else { scene(dice, medium) };
    let mut film =
        if medium != Medium::Real && dice.chance(0.5) { Film::PERFECT } else { Film::random(dice) };
    let camera = camera(dice, &scene, medium, &mut film);
    let mut picture = film.develop(dice, &camera.shoot(&scene));

    // The straightened board may reach beyond the photo.
    let (normal, distance) =
        (frame_normal(dice), if dice.chance(0.15) { dice.between(10.0, 60.0) } else { f32::MAX });
    let is_seen = |pixel: Spot| pixel.add_scalar(-(SIDE as f32) / 2.0).dot(&normal) < distance;
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if !is_seen(Spot::new(x as f32, y as f32)) {
            *pixel = UNSEEN_GREY;
        }
    }
    let patches = SIDE / PATCH_PIXELS;
    let center = |index: u32| {
        Spot::new((index % patches) as f32, (index / patches) as f32).add_scalar(0.5)
            * PATCH_PIXELS as f32
    };
    let labels =
        (0..patches * patches).flat_map(|index| label(&scene, &camera, center(index), is_seen));
    picture.into_raw().into_iter().chain(labels).collect()
}

fn frame_normal(dice: &mut Dice) -> Spot {
    if dice.chance(0.5) {
        dice.direction()
    } else {
        dice.pick(&[Spot::x(), Spot::y(), -Spot::x(), -Spot::y()])
    }
}

fn scene(dice: &mut Dice, medium: Medium) -> Scene {
    let lines = dice.pick(if medium == Medium::Real {
        &[5, 9, 9, 13, 13, 19, 19, 19]
    } else {
        &[2, 3, 5, 7, 9, 13, 19, 19]
    });
    let size = Size::new(lines, lines).expect("the size is allowed");
    let board = roll_board(dice, size);
    let mut scene = Scene::new(dice, board, medium);
    if dice.chance(match medium {
        Medium::Real => 0.0,
        Medium::Screen => 0.25,
        Medium::Print => 0.75,
    }) {
        scene.cut_off([(); 4].map(|()| dice.chance(0.5)));
    }
    scene
}

/// Half of the pictures are as the camera took them, and the others are straightened.
fn camera(dice: &mut Dice, scene: &Scene, medium: Medium, film: &mut Film) -> Camera {
    let size = scene.board.size();
    let target = Spot::new(size.columns() as f32, size.rows() as f32)
        .map(|lines| dice.between(-1.3, lines + 0.3));
    let is_from_above = medium == Medium::Screen || (medium == Medium::Print && dice.chance(0.7));
    let (tilt, distance) = if is_from_above {
        (0.0, 1000.0)
    } else {
        (dice.between(0.0, 1.2).sqrt(), dice.between(16.0, 50.0))
    };
    let yaw = if is_from_above {
        dice.sometimes(0.3, 0.05) * dice.bell()
    } else if dice.chance(0.6) {
        0.15 * dice.bell()
    } else {
        dice.between(-0.8, 0.8)
    };
    let from_above = |cell, yaw| Camera::new((SIDE, SIDE), target, cell, 1000.0, 0.0, yaw);
    // A photo may also be on its side, and a wide lens looks outwards.
    let is_askew = !is_from_above && dice.chance(0.2);
    // A board is also seen at scales that do not suit it, and must not seem to have more lines there.
    let cell = if dice.chance(0.12) { dice.scale(38.0, 70.0) } else { dice.scale(11.0, 38.0) };
    let lens = Camera::new((SIDE, SIDE), target, cell, distance, tilt, yaw);
    if dice.chance(0.45) {
        let eye =
            Camera::new((SIDE, SIDE), target, 1.0, distance, 0.6 * tilt, dice.between(-PI, PI));
        return if is_askew { from_above(cell, yaw).seen_by(&eye) } else { lens };
    }
    let eye = if is_askew {
        Camera::new((SIDE, SIDE), target, 1.0, distance, 0.8 * tilt, dice.between(-PI, PI))
    } else {
        lens
    };
    let stretch = CELL_PIXELS as f32 / dice.scale(8.0, 60.0);
    film.blur = film.blur.sup(&(0.45 * Spot::new(stretch, stretch / tilt.cos())));
    let straight = from_above(CELL_PIXELS as f32 * dice.between(0.93, 1.07), 0.015 * dice.bell())
        .seen_by(&eye);
    if dice.chance(0.06) {
        straight.stretched(dice.pick(&[Spot::new(2.0, 1.0), Spot::new(1.0, 2.0)]))
    } else {
        straight
    }
}

fn label(scene: &Scene, camera: &Camera, pixel: Spot, is_seen: impl Fn(Spot) -> bool) -> [u8; 4] {
    let spot = camera.spot(pixel);
    let cell @ (x, y) = nearest_cell(spot);
    let (point, target) =
        (scene.board.size().point(x as usize, y as usize), camera.pixel(center_of(cell)));
    let sight = match (&scene.surface, point) {
        (None, _) => Sight::Beyond,
        (_, Some(_)) if !is_seen(target) => Sight::CutOff,
        (_, Some(point)) => match scene.board.stone(point) {
            None => Sight::Empty,
            Some(Color::Black) => Sight::Black,
            Some(Color::White) => Sight::White,
        },
        (Some(surface), None) => {
            let overhang = surface.overhang(center_of(cell));
            let side =
                if overhang.x > 0.0 { 2 * usize::from(x > 0) } else { 1 + 2 * usize::from(y > 0) };
            let is_next = overhang.max() == 1.0 && overhang.min() <= 0.0;
            if is_next && surface.cut_sides[side] { Sight::CutOff } else { Sight::Beyond }
        }
    };
    let (offset, is_point) =
        (target - pixel, matches!(sight, Sight::Empty | Sight::Black | Sight::White));
    let heat = f32::from(is_point) * (-0.5 * offset.norm_squared() / HEAT_WIDTH.powi(2)).exp();
    let is_ambiguous =
        (spot - center_of(cell)).abs().max() > AMBIGUOUS_OFFSET && scene.surface.is_some();
    let stored = offset.map(|it| (OFFSET_PARTS * it + 128.5) as u8);
    [
        (255.0 * heat + 0.5) as u8,
        stored.x,
        stored.y,
        if is_ambiguous { NOT_ASKED } else { sight as u8 },
    ]
}
