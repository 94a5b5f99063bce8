//! Decodes a picture, and takes pixels from it.

use std::io::{Cursor, Read};

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

use crate::{PictureError, Spot};

/// A file with one of these is meant as a picture. HEIC is among them so that its refusal names the cause.
pub const PICTURE_EXTENSIONS: [&str; 6] = ["jpg", "jpeg", "png", "webp", "heic", "heif"];
const MAX_MEGAPIXELS: u32 = 64;
const MAX_MEBIBYTES: u32 = 40;
const MAX_BYTES: usize = (MAX_MEBIBYTES as usize) << 20;
const TOO_LARGE: PictureError =
    PictureError::TooLarge { megapixels: MAX_MEGAPIXELS, mebibytes: MAX_MEBIBYTES };
/// A larger picture is shrunk to this at once, since its further pixels show nothing new.
const LONGEST_SIDE: u32 = 2048;
const JPEG_QUALITY: u8 = 88;
/// Whatever lies outside the picture has this colour.
pub const UNSEEN_GREY: Rgb<u8> = Rgb([128; 3]);

/// A picture, turned upright.
#[derive(Clone)]
pub struct Photo {
    pub(crate) pixels: RgbImage,
    /// Each of these pixels stands for so many of the file's, across and down.
    pub(crate) shrinkage: f64,
}

impl Photo {
    pub fn read(source: impl Read) -> Result<Photo, PictureError> {
        let mut file = Vec::new();
        // One byte more than the limit is enough to be refused for it.
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut file)?;
        Photo::decode(&file)
    }

    pub fn decode(file: &[u8]) -> Result<Photo, PictureError> {
        if file.len() > MAX_BYTES {
            return Err(TOO_LARGE);
        }
        let format = match (image::guess_format(file), file.get(4..11)) {
            (_, Some(b"ftyphei" | b"ftypmif")) => return Err(PictureError::Heic),
            (Ok(ImageFormat::Jpeg), _) if !has_end_of_jpeg(file) => {
                return Err(PictureError::Damaged);
            }
            (Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)), _) => format,
            _ => return Err(PictureError::NotAPicture),
        };
        let refusal = |error| match error {
            ImageError::Limits(_) => TOO_LARGE,
            _ => PictureError::Damaged,
        };
        let mut decoder =
            ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        match u64::from(width) * u64::from(height) {
            0 => return Err(PictureError::Damaged),
            pixels if pixels > u64::from(MAX_MEGAPIXELS) * 1_000_000 => return Err(TOO_LARGE),
            _ => {}
        }
        let orientation = decoder.orientation().map_err(refusal)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(refusal)?;
        let factor = width.max(height).div_ceil(LONGEST_SIDE);
        if factor > 1 {
            picture = picture.thumbnail_exact(width.div_ceil(factor), height.div_ceil(factor));
        }
        picture.apply_orientation(orientation);
        Ok(Photo { pixels: on_white(picture), shrinkage: factor.into() })
    }

    /// Gives the width and height in the file's pixels, which is also how corners are given.
    pub fn dimensions(&self) -> [f64; 2] {
        [self.pixels.width(), self.pixels.height()].map(|side| f64::from(side) * self.shrinkage)
    }

    pub fn to_jpeg(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let written =
            JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&self.pixels);
        written.expect("a small picture can always be written to memory");
        file
    }

    pub(crate) fn longer_side(&self) -> f64 {
        self.pixels.width().max(self.pixels.height()).into()
    }

    pub(crate) fn scaled(&self, factor: f64) -> RgbImage {
        let side = |pixels: u32| ((f64::from(pixels) * factor).round() as u32).max(1);
        imageops::resize(
            &self.pixels,
            side(self.pixels.width()),
            side(self.pixels.height()),
            FilterType::Triangle,
        )
    }

    pub(crate) fn contains(&self, at: Spot) -> bool {
        at >= Spot::zeros()
            && at < Spot::new(self.pixels.width().into(), self.pixels.height().into())
    }

    pub(crate) fn color_at(&self, at: Spot) -> Rgb<u8> {
        let (width, height) = self.pixels.dimensions();
        let within = |at: f64, side: u32| (at as f32 - 0.5).clamp(0.0, (side - 1) as f32);
        let color = || {
            imageops::interpolate_bilinear(&self.pixels, within(at.x, width), within(at.y, height))
        };
        self.contains(at).then(color).flatten().unwrap_or(UNSEEN_GREY)
    }
}

/// The decoder would fill the missing part of a file with grey, and the stones there would be lost.
fn has_end_of_jpeg(file: &[u8]) -> bool {
    // A thumbnail has an end of its own, so the segments before the picture are skipped.
    let mut rest = &file[2..];
    while let &[0xff, 0xe0..=0xef, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}

/// A diagram may have no background.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let mut paper =
        image::RgbaImage::from_pixel(picture.width(), picture.height(), image::Rgba([255; 4]));
    imageops::overlay(&mut paper, &picture, 0, 0);
    DynamicImage::from(paper).into_rgb8()
}
