//! The stones of a photo, and where they are in it.

use dipan_rules::{Board, Color, Point, PointSet, Size};
use image::Pixel;

use crate::extent::{Extent, USUAL_SIDES};
use crate::homography::Homography;
use crate::search::Placement;
use crate::view::{View, straightened};
use crate::{Cell, Photo, Sight, Spot};

/// A point is unsure unless its likeliest reading has this chance.
const SURE_CHANCE: f32 = 0.96;
const CELL_PIXELS_ON_SCREEN: u32 = 44;

/// The pixels of the grid's corner points in the upright picture, clockwise from the upper left one.
pub type Corners = [[f64; 2]; 4];

#[derive(Clone)]
pub struct Scan {
    /// It may have chains without liberties.
    pub board: Board,
    pub unsure: PointSet,
    /// The picture does not show these points. They are left empty.
    pub unseen: PointSet,
    grid: Homography,
}

impl Scan {
    pub fn find(photo: &Photo) -> Option<Scan> {
        let Placement { grid, board, .. } = Placement::find(photo)?;
        let view = View::careful(photo, grid, board.widened(2));
        Scan::read(photo, &view, board, whole_board(&view, board))
    }

    /// Without a size, the one of 9, 13 and 19 lines is taken that fits best. Gives `None` unless
    /// the corners go clockwise.
    pub fn at_corners(photo: &Photo, corners: Corners, size: Option<Size>) -> Option<Scan> {
        let corners = corners.map(|corner| Spot::from(corner) / photo.shrinkage);
        let turns_right = |at: usize| {
            (corners[(at + 1) % 4] - corners[at]).perp(&(corners[(at + 2) % 4] - corners[at])) > 1.0
        };
        let usual = USUAL_SIDES.iter().filter_map(|&side| Size::square(side as usize).ok());
        let sizes = size.map_or_else(|| usual.collect(), |size| vec![size]);
        let placed = (0..4).all(turns_right).then(|| Placement::at_corners(photo, corners, &sizes));
        let Placement { grid, board, .. } = placed.flatten()?;
        Scan::read(photo, &View::careful(photo, grid, board.widened(2)), board, board)
    }

    fn read(photo: &Photo, view: &View, shown: Extent, whole: Extent) -> Option<Scan> {
        let size = Size::new(whole.lines().x as usize, whole.lines().y as usize).ok()?;
        let cell = |point: Point| whole.first + Cell::new(point.x() as i32, point.y() as i32);
        let is_seen = |point| {
            shown.contains(cell(point)) && photo.contains(view.grid.pixel(cell(point).cast()))
        };
        let likeliest = |point| {
            let readings = [
                (Sight::Empty, None),
                (Sight::Black, Some(Color::Black)),
                (Sight::White, Some(Color::White)),
            ];
            let chances = readings.map(|(sight, stone)| (view.chance(cell(point), sight), stone));
            chances
                .into_iter()
                .max_by(|one, other| one.0.total_cmp(&other.0))
                .filter(|_| is_seen(point))
        };
        Some(Scan {
            board: Board::from_fn(size, |point| likeliest(point)?.1),
            unsure: size
                .points()
                .filter(|&point| likeliest(point).is_some_and(|(chance, _)| chance < SURE_CHANCE))
                .collect(),
            unseen: size.points().filter(|&point| !is_seen(point)).collect(),
            grid: grid_through(size, whole.corners().map(|corner| view.grid.pixel(corner)))?,
        })
    }

    pub fn corners(&self, photo: &Photo) -> Corners {
        self.corner_pixels().map(|pixel| (pixel * photo.shrinkage).into())
    }

    /// Turns the board a quarter clockwise.
    pub fn turned(&self) -> Scan {
        let before = self.board.size();
        let size = Size::new(before.rows(), before.columns()).expect("the sides are the same");
        let source = |point: Point| before.point(point.y(), before.rows() - 1 - point.x());
        let turned = |set: &PointSet| {
            size.points()
                .filter(|&point| source(point).is_some_and(|it| set.contains(it)))
                .collect()
        };
        let mut corners = self.corner_pixels();
        corners.rotate_right(1);
        Scan {
            board: Board::from_fn(size, |point| self.board.stone(source(point)?)),
            unsure: turned(&self.unsure),
            unseen: turned(&self.unseen),
            grid: grid_through(size, corners).unwrap_or(self.grid),
        }
    }

    /// Shows the board from straight above, with half a cell around its outer lines.
    pub fn straightened(&self, photo: &Photo) -> Photo {
        let extent = Extent::of_size(self.board.size());
        Photo {
            pixels: straightened(photo, &self.grid, extent, CELL_PIXELS_ON_SCREEN),
            shrinkage: 1.0,
        }
    }

    /// Lays paint over the board in the photo. `paint` gives the colour and opacity for a point, and for
    /// an offset from it in cells.
    pub fn painted(&self, photo: &Photo, paint: impl Fn(Point, [f64; 2]) -> [u8; 4]) -> Photo {
        let mut pixels = photo.pixels.clone();
        for (x, y, pixel) in pixels.enumerate_pixels_mut() {
            let spot = self.grid.spot(Spot::new(x.into(), y.into()).add_scalar(0.5));
            let place = spot.map(f64::round);
            if let Some(point) = self
                .board
                .size()
                .point(place.x as usize, place.y as usize)
                .filter(|_| place.min() >= 0.0)
            {
                let mut color = pixel.to_rgba();
                color.blend(&paint(point, (spot - place).into()).into());
                *pixel = color.to_rgb();
            }
        }
        Photo { pixels, shrinkage: photo.shrinkage }
    }

    fn corner_pixels(&self) -> [Spot; 4] {
        Extent::of_size(self.board.size()).corners().map(|corner| self.grid.pixel(corner))
    }
}

fn grid_through(size: Size, corners: [Spot; 4]) -> Option<Homography> {
    Homography::fit(&Vec::from_iter(Extent::of_size(size).corners().into_iter().zip(corners)))
}

/// Adds the lines that a diagram or the picture's frame cuts off. The board is taken to be square, and
/// to have 19 lines unless the picture shows its whole width or height.
fn whole_board(view: &View, shown: Extent) -> Extent {
    let standard = Size::STANDARD.rows() as i32;
    let is_cut = |line: Extent| {
        2.0 * line.cells().map(|cell| view.chance(cell, Sight::CutOff)).sum::<f32>()
            > line.area() as f32
    };
    let cuts = [0, 1].map(|axis| {
        shown.lines_beyond(axis).map(|line| shown.lines()[axis] < standard && is_cut(line))
    });
    let mut whole = shown;
    for (axis, [is_cut_before, is_cut_after]) in cuts.into_iter().enumerate() {
        let (lines, across) = (shown.lines()[axis], shown.lines()[1 - axis]);
        let is_whole_across = cuts[1 - axis] == [false; 2] && across >= lines;
        let missing = if is_whole_across { across } else { standard } - lines;
        let before = if is_cut_after { missing / 2 } else { missing } * i32::from(is_cut_before);
        whole.first[axis] -= before;
        whole.last[axis] += (missing - before) * i32::from(is_cut_after);
    }
    whole
}
