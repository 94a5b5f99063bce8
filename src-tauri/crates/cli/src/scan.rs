use std::fs::File;

use std::path::PathBuf;

use anyhow::{Context, Result};
use dipan_record::Record;
use dipan_rules::{Color, PointSet, Position, Rules, Size};
use dipan_scan::{Photo, Scan};
use serde_json::json;

use crate::report::{OutputFormat, board_size};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A JPEG, PNG or WebP picture of a board
    image: PathBuf,
    /// The pixels of the grid's corners, clockwise from the upper left one
    #[arg(long, num_args = 4, value_name = "X,Y", value_parser = parse_pixel, allow_hyphen_values = true)]
    corners: Option<Vec<[f64; 2]>>,
    /// The number of lines between those corners, if it is not 9, 13 or 19
    #[arg(long, requires = "corners", value_parser = parse_size)]
    size: Option<Size>,
    /// Also write the position to this SGF file
    #[arg(long, value_name = "OUT.sgf")]
    out: Option<PathBuf>,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (photo, scan) = read(args).with_context(|| args.image.display().to_string())?;
    let (board, size) = (&scan.board, scan.board.size());
    if let Some(out) = &args.out {
        let record =
            Record::of_position(&Position::from_board(board.clone(), Rules::CHINESE, Color::Black));
        dipan_store::replace_file(out, record.to_sgf())
            .with_context(|| out.display().to_string())?;
    }
    let vertices =
        |points: &PointSet| Vec::from_iter(points.iter().map(|point| size.vertex(point)));
    args.format.print(&json!({
        "size": board_size(size),
        "board": board.diagram_rows(),
        "corners": scan.corners(&photo).map(|corner| corner.map(|pixel| (10.0 * pixel).round() / 10.0)),
        "unsure": vertices(&scan.unsure),
        "unseen": vertices(&scan.unseen),
        "without_liberties": vertices(&scan.board.stones_without_liberties()),
    }))
}

fn read(args: &Args) -> Result<(Photo, Scan)> {
    let photo = Photo::read(File::open(&args.image)?)?;
    let scan = match args.corners.as_deref() {
        Some(corners) => {
            Scan::at_corners(&photo, corners.try_into().context("give four corners")?, args.size)
                .context("the corners must go clockwise around the grid")?
        }
        None => Scan::find(&photo)
            .context("no Go board was found; if there is one, give its --corners")?,
    };
    Ok((photo, scan))
}

fn parse_pixel(text: &str) -> Result<[f64; 2]> {
    let (x, y) = text.split_once(',').context("a corner is written as X,Y")?;
    Ok([x.trim().parse()?, y.trim().parse()?])
}

fn parse_size(text: &str) -> Result<Size> {
    Ok(Size::square(text.parse()?)?)
}
