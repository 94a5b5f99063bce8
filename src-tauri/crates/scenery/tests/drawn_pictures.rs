//! The scanner on pictures that are drawn here. Their seeds are beyond those of its training.

use std::io::Cursor;

use dipan_diagram::Diagram;
use dipan_record::Record;
use dipan_rules::{Board, Color, PointSet, Position, Rules, Size};
use dipan_scan::{Corners, Photo, PictureError, Scan};
use dipan_scenery::{photograph, photograph_without_board, random_board};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage, Rgba, imageops};
use rand::{Rng, SeedableRng};

const FIRST_SEED: u64 = 1_000_000;
const DIMENSIONS: (u32, u32) = (640, 480);

fn file(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn photo(picture: impl Into<DynamicImage>) -> Photo {
    Photo::decode(&file(picture, ImageFormat::Png)).unwrap()
}

fn rows(file: &[u8]) -> Option<Vec<String>> {
    Some(Scan::find(&Photo::decode(file).unwrap())?.board.diagram_rows())
}

/// Gives a 9×9 board, its photo and its corners.
fn plain_scene() -> (Board, RgbImage, Corners) {
    let board: Board = "
        . . . . X O . . .
        . X . X X O . O .
        . . . X O O . . .
        . X X X O . . O .
        X X O O O . . . .
        X O O . . O . X .
        X X X O . . . . .
        . . X O . O . . .
        . . X O . . . . ."
        .parse()
        .unwrap();
    let (picture, corners) = photograph(&board, FIRST_SEED + 2, DIMENSIONS);
    (board, picture, corners)
}

fn is_near(found: Corners, wanted: Corners, pixels: f64) -> bool {
    found.as_flattened().iter().zip(wanted.as_flattened()).all(|(a, b)| (a - b).abs() < pixels)
}

#[test]
fn photos_of_the_usual_sizes_are_read_and_their_corners_found() {
    let is_read = |&seed: &u64| {
        let board = random_board(seed, Size::square([9, 13, 19][seed as usize % 3]).unwrap());
        let (picture, corners) = photograph(&board, seed, (800, 600));
        let photo = photo(picture);
        Scan::find(&photo).is_some_and(|scan| {
            scan.board.diagram_rows() == board.diagram_rows()
                && is_near(scan.corners(&photo), corners, 5.0)
        })
    };
    // A few scenes are drawn in a light in which a person could not read them either.
    let missed: Vec<_> = (FIRST_SEED..FIRST_SEED + 15).filter(|seed| !is_read(seed)).collect();
    assert!(missed.len() <= 3, "{missed:?}");
}

/// The photos are so small that a cell has about ten pixels, or there would be too few mistakes to count.
#[test]
#[ignore = "takes half a minute"]
fn slow_four_wrong_points_in_five_are_ringed() {
    let (mut wrong, mut ringed, mut found) = (0, 0, 0);
    for seed in FIRST_SEED..FIRST_SEED + 80 {
        let board = random_board(seed, Size::STANDARD);
        let (picture, corners) = photograph(&board, seed, (400, 300));
        let photo = photo(picture);
        let Some(scan) =
            Scan::find(&photo).filter(|scan| is_near(scan.corners(&photo), corners, 4.0))
        else {
            continue;
        };
        let misread: PointSet =
            board.size().points().filter(|&at| board.stone(at) != scan.board.stone(at)).collect();
        (wrong, ringed, found) =
            (wrong + misread.len(), ringed + (&misread & &scan.unsure).len(), found + 1);
    }
    println!("{ringed} of {wrong} wrong points are ringed, on {found} boards");
    assert!(wrong > 0 && 5 * ringed >= 4 * wrong);
}

#[test]
#[ignore = "slow"]
fn slow_dipans_own_diagrams_of_every_size_are_exact() {
    let squares = (Size::MIN_SIDE..=Size::MAX_SIDE).map(|side| (side, side));
    for (size, seed) in squares.chain([(9, 13), (19, 7)]).zip(FIRST_SEED..) {
        let board = random_board(seed, Size::new(size.0, size.1).unwrap());
        let record =
            Record::of_position(&Position::from_board(board.clone(), Rules::CHINESE, Color::Black));
        let png = Diagram::new(&record, Record::ROOT, None).to_png().unwrap();
        assert_eq!(rows(&png), Some(board.diagram_rows()), "{size:?}");
    }
}

#[test]
fn every_format_gives_the_same_board() {
    let (board, picture, _) = plain_scene();
    let deep = DynamicImage::from(picture.clone()).into_rgba16();
    let mut with_trailer = file(picture.clone(), ImageFormat::Jpeg);
    with_trailer.extend(b"\0\0\0\x18ftypmp42 a phone's motion photo");
    for file in
        [file(picture.clone(), ImageFormat::WebP), file(deep, ImageFormat::Png), with_trailer]
    {
        assert_eq!(rows(&file), Some(board.diagram_rows()));
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    let (board, picture, _) = plain_scene();
    let (stored, mut jpeg) = (imageops::rotate270(&picture), Vec::new());
    let mut encoder = JpegEncoder::new(&mut jpeg);
    let turn_clockwise = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&stored).unwrap();
    assert_eq!(rows(&jpeg), Some(board.diagram_rows()));
}

#[test]
fn a_diagram_without_a_background_is_read_as_on_paper() {
    let (board, ..) = plain_scene();
    let record =
        Record::of_position(&Position::from_board(board.clone(), Rules::CHINESE, Color::Black));
    let png = Diagram::new(&record, Record::ROOT, None).to_png().unwrap();
    let paper = image::load_from_memory(&png).unwrap().into_luma8();
    let ink = image::RgbaImage::from_fn(paper.width(), paper.height(), |x, y| {
        Rgba([0, 0, 0, 255 - paper[(x, y)][0]])
    });
    assert_eq!(rows(&file(ink, ImageFormat::Png)), Some(board.diagram_rows()));
}

#[test]
fn rough_corners_are_refined_and_crossed_ones_refused() {
    let (board, picture, exact) = plain_scene();
    let (photo, [a, b, c, d]) = (photo(picture), exact);
    let rough = [[a[0] + 4.0, a[1]], [b[0], b[1] - 4.0], [c[0] - 3.0, c[1] + 3.0], d];
    let scan = Scan::at_corners(&photo, rough, None).unwrap();
    assert_eq!(scan.board.diagram_rows(), board.diagram_rows());
    assert!(is_near(scan.corners(&photo), exact, 3.0));
    for bad in [[a, c, b, d], [d, c, b, a], [a; 4], [a, b, c, [f64::NAN; 2]]] {
        assert!(Scan::at_corners(&photo, bad, None).is_none(), "{bad:?}");
    }
    let far = [[-1e30, -1e30], [1e30, -1e30], [1e30, 1e30], [-1e30, 1e30]];
    assert!(
        Scan::at_corners(&photo, far, None).is_none_or(|scan| scan.board.stones().count() == 0)
    );
}

#[test]
fn a_turned_board_keeps_each_stone_on_its_place_in_the_photo() {
    let (board, picture, [a, b, c, d]) = plain_scene();
    let photo = photo(picture);
    let turned = Scan::find(&photo).unwrap().turned();
    assert_eq!(turned.board.diagram_rows()[0], "..XXX....");
    assert!(is_near(turned.corners(&photo), [d, a, b, c], 4.0));
    assert_eq!(turned.turned().turned().turned().board.diagram_rows(), board.diagram_rows());
}

#[test]
fn no_board_is_made_up() {
    let chessboard = image::GrayImage::from_fn(640, 640, |x, y| {
        match ((x / 64, y / 64), (x / 64 + y / 64) % 2) {
            ((1..=8, 1..=8), square) => Luma([[235], [40]][square as usize]),
            _ => Luma([130]),
        }
    });
    let graph_paper = RgbImage::from_fn(900, 900, |x, y| {
        Rgb([if x % 20 == 0 || y % 20 == 0 { 90 } else { 250 }; 3])
    });
    let plain = [(1, 1), (3000, 2), (640, 480)].map(|(width, height)| RgbImage::new(width, height));
    let tables =
        (FIRST_SEED..FIRST_SEED + 8).map(|seed| photograph_without_board(seed, DIMENSIONS));
    let pictures = [DynamicImage::from(chessboard).into_rgb8(), graph_paper]
        .into_iter()
        .chain(plain)
        .chain(tables);
    for (number, picture) in pictures.enumerate() {
        assert_eq!(
            Scan::find(&photo(picture)).map(|scan| scan.board.diagram_rows()),
            None,
            "{number}"
        );
    }
}

#[test]
fn a_file_that_is_no_whole_picture_is_refused_with_its_cause() {
    let refusal = |file: &[u8]| Photo::decode(file).err();
    let (_, picture, _) = plain_scene();
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let whole = file(picture.clone(), format);
        for length in [40, whole.len() / 2, whole.len() * 9 / 10] {
            assert_eq!(
                refusal(&whole[..length]),
                Some(PictureError::Damaged),
                "{format:?} {length}"
            );
        }
    }
    for other in [&b""[..], b"(;SZ[19])", b"GIF89a\x01\0\x01\0"] {
        assert_eq!(refusal(other), Some(PictureError::NotAPicture));
    }
    assert_eq!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), Some(PictureError::Heic));

    let too_large = Some(PictureError::TooLarge { megapixels: 64, mebibytes: 40 });
    assert_eq!(Photo::read(std::io::repeat(0)).err(), too_large);
    let mut huge = Vec::new();
    PngEncoder::new(&mut huge)
        .write_image(&vec![0; 8100 * 8000], 8100, 8000, image::ExtendedColorType::L8)
        .unwrap();
    assert_eq!(refusal(&huge), too_large);
}

#[test]
fn no_damaged_file_makes_the_decoder_panic() {
    let small = imageops::thumbnail(&plain_scene().1, 48, 36);
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let refused = (0..200).filter(|_| {
            let mut file = file(small.clone(), format);
            let at = random.random_range(0..file.len().min(700));
            file[at] = random.random();
            Photo::decode(&file).is_err()
        });
        assert!(refused.count() > 0, "{format:?}");
    }
}
