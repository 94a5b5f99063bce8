//! A real board on its way into the app: read from a photo or painted by hand, and then checked.
//! The photo stays in memory, and is written nowhere unless the user exports it.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use base64::read::DecoderReader;
use dipan_rules::{Board, Color, Point, PointSet, Size};
use dipan_scan::{Corners, Photo, PictureError, Scan};
use dipan_territory::{Owner, Territory};
use serde::Serialize;
use ts_rs::TS;

use super::user_files::UserFile;
use crate::error::{SessionError, allow_only_if};

/// Each is red, green, blue and the opacity over the photo.
const BLACK_LAND: [u8; 4] = [0x2f, 0x47, 0x78, 150];
const WHITE_LAND: [u8; 4] = [0xfe, 0xfc, 0xf5, 185];
const DEAD_STONE_CROSS: [u8; 4] = [0xe6, 0x19, 0x4b, 255];

pub(crate) enum RealBoard {
    Painted(Box<Board>),
    /// No grid was found, so the user has to place its corners.
    Unplaced(Photo),
    Scanned(Photo, Box<Scan>),
}

#[derive(Clone, Serialize, TS)]
pub struct RealBoardView {
    /// It is `None` until the grid has been found.
    board: Option<CheckedStones>,
    /// The pictures are sent only when they have changed, as JPEG in Base64.
    photo: Option<String>,
    straightened: Option<String>,
    /// The grid's corners as shares of the photo's width and height, clockwise from the upper left.
    corners: Option<Corners>,
    has_photo: bool,
}

#[derive(Clone, Serialize, TS)]
struct CheckedStones {
    size: Size,
    stones: String,
    star_points: Vec<Point>,
    unsure: Vec<Point>,
    /// The picture does not show these points.
    unseen: Vec<Point>,
    without_liberties: Vec<Point>,
}

/// Tells which of the pictures the front end does not have yet.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NewPictures {
    None,
    Straightened,
    All,
}

impl RealBoard {
    pub(crate) fn from_file(file: UserFile) -> Result<RealBoard, SessionError> {
        RealBoard::read(file.name(), file.open())
    }

    /// Messages call the file by its `name`.
    pub(crate) fn from_base64(name: String, data: &str) -> Result<RealBoard, SessionError> {
        RealBoard::read(name, Ok(DecoderReader::new(data.as_bytes(), &BASE64_STANDARD)))
    }

    fn read(name: String, source: io::Result<impl Read>) -> Result<RealBoard, SessionError> {
        let photo = source.map_err(PictureError::from).and_then(Photo::read);
        let photo = photo.map_err(|cause| SessionError::CannotScan { file: name, cause })?;
        Ok(match Scan::find(&photo) {
            Some(scan) => RealBoard::Scanned(photo, Box::new(scan)),
            None => RealBoard::Unplaced(photo),
        })
    }

    pub(crate) fn place_corners(
        &mut self,
        shares: Corners,
        size: Option<Size>,
    ) -> Result<(), SessionError> {
        let photo = self.photo().ok_or(SessionError::NotAllowedNow)?;
        let [width, height] = photo.dimensions();
        let scan = Scan::at_corners(photo, shares.map(|[x, y]| [x * width, y * height]), size);
        *self = RealBoard::Scanned(photo.clone(), Box::new(scan.ok_or(SessionError::BadCorners)?));
        Ok(())
    }

    pub(crate) fn turn(&mut self) -> Result<(), SessionError> {
        let RealBoard::Scanned(_, scan) = self else { return Err(SessionError::NotAllowedNow) };
        **scan = scan.turned();
        Ok(())
    }

    /// A point that the user has set is no longer in doubt.
    pub(crate) fn set_stone(
        &mut self,
        point: Point,
        color: Option<Color>,
    ) -> Result<(), SessionError> {
        let board = match self {
            RealBoard::Painted(board) => &mut **board,
            RealBoard::Unplaced(_) => return Err(SessionError::NotAllowedNow),
            RealBoard::Scanned(_, scan) => {
                scan.unsure = scan.unsure.filter(|at| at != point);
                scan.unseen = scan.unseen.filter(|at| at != point);
                &mut scan.board
            }
        };
        *board =
            Board::from_fn(board.size(), |at| if at == point { color } else { board.stone(at) });
        Ok(())
    }

    pub(crate) fn legal_board(&self) -> Result<Board, SessionError> {
        let board = self.board().ok_or(SessionError::NotAllowedNow)?;
        let is_legal = board.stones_without_liberties().is_empty();
        is_legal.then(|| board.clone()).ok_or(SessionError::StonesWithoutLiberties)
    }

    /// Gives the photo as a JPEG, with the land of that board painted on it and its dead stones crossed out.
    pub(crate) fn with_land(
        &self,
        board: &Board,
        land: &Territory,
    ) -> Result<Vec<u8>, SessionError> {
        let RealBoard::Scanned(photo, scan) = self else { return Err(SessionError::NotAllowedNow) };
        allow_only_if(scan.board.size() == board.size())?;
        let paint = |point, [across, down]: [f64; 2]| {
            let is_on_cross = (across.abs() - down.abs()).abs() < 0.08 && across.abs() < 0.25;
            match land.owner(point) {
                _ if land.is_dead(point) && is_on_cross => DEAD_STONE_CROSS,
                _ if !board.is_empty(point) && !land.is_dead(point) => [0; 4],
                Owner::Side(Color::Black) => BLACK_LAND,
                Owner::Side(Color::White) => WHITE_LAND,
                Owner::Contested => [0; 4],
            }
        };
        Ok(scan.painted(photo, paint).to_jpeg())
    }

    pub(crate) fn view(&self, new: NewPictures) -> RealBoardView {
        let scanned = match self {
            RealBoard::Scanned(photo, scan) => Some((photo, scan)),
            _ => None,
        };
        let listed = |set: fn(&Scan) -> &PointSet| {
            scanned.iter().flat_map(|(_, scan)| set(scan).iter()).collect()
        };
        let encoded = |photo: &Photo| BASE64_STANDARD.encode(photo.to_jpeg());
        RealBoardView {
            board: self.board().map(|board| CheckedStones {
                size: board.size(),
                stones: board.diagram_rows().concat(),
                star_points: board.size().star_points(),
                unsure: listed(|scan| &scan.unsure),
                unseen: listed(|scan| &scan.unseen),
                without_liberties: board.stones_without_liberties().iter().collect(),
            }),
            photo: self.photo().filter(|_| new == NewPictures::All).map(encoded),
            straightened: scanned
                .filter(|_| new != NewPictures::None)
                .map(|(photo, scan)| encoded(&scan.straightened(photo))),
            corners: scanned.map(|(photo, scan)| {
                let [width, height] = photo.dimensions();
                scan.corners(photo).map(|[x, y]| [x / width, y / height])
            }),
            has_photo: self.photo().is_some(),
        }
    }

    fn board(&self) -> Option<&Board> {
        match self {
            RealBoard::Painted(board) => Some(board),
            RealBoard::Unplaced(_) => None,
            RealBoard::Scanned(_, scan) => Some(&scan.board),
        }
    }

    fn photo(&self) -> Option<&Photo> {
        match self {
            RealBoard::Painted(_) => None,
            RealBoard::Unplaced(photo) | RealBoard::Scanned(photo, _) => Some(photo),
        }
    }
}
