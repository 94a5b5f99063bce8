//! Reads the stones from a picture of a board. `docs/internals/scanning.md` describes the method.
//!
//! A small network marks grid points in the [`Photo`], and `lattice` joins them into a grid. The
//! photo is straightened along that grid into a `view`, in which the same network tells what stands
//! on each point. `extent` decides where the board ends, and the result is a [`Scan`].

mod error;
mod extent;
mod homography;
mod lattice;
mod photo;
mod scan;
mod search;
mod view;
mod vision;

pub use error::PictureError;
pub use photo::{PICTURE_EXTENSIONS, Photo, UNSEEN_GREY};
pub use scan::{Corners, Scan};
pub use view::CELL_PIXELS;
pub use vision::{PATCH_PIXELS, Sight};

/// A place in a picture, in pixels, or on a board, in cells.
type Spot = nalgebra::Vector2<f64>;
/// The column and row of a grid point, counted from any one of them.
type Cell = nalgebra::Vector2<i32>;
