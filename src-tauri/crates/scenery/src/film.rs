//! What a lens, a sensor and a JPEG file do to a picture.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb32FImage, RgbImage};

use crate::dice::Dice;
use crate::{Rgb, Spot};

pub(crate) struct Film {
    /// The blur has this deviation in pixels, across and down.
    pub(crate) blur: Spot,
    sharpening: f32,
    gain: Rgb,
    gamma: f32,
    fog: f32,
    saturation: f32,
    grain: f32,
    jpeg_quality: Option<u8>,
}

impl Film {
    pub(crate) const PERFECT: Film = Film {
        blur: Spot::new(0.0, 0.0),
        sharpening: 0.0,
        gain: Rgb::new(1.0, 1.0, 1.0),
        gamma: 1.0,
        fog: 0.0,
        saturation: 1.0,
        grain: 0.0,
        jpeg_quality: None,
    };

    pub(crate) fn random(dice: &mut Dice) -> Film {
        let (exposure, cast) = (dice.between(0.55, 1.25), dice.pick(&[0.03, 0.1, 0.1, 0.25]));
        let mut gain = dice.tinted(exposure, cast);
        if dice.chance(0.05) {
            // A coloured lamp leaves one or two channels nearly black.
            gain[dice.pick(&[0, 1, 2])] *= 0.1;
            gain[dice.pick(&[0, 1, 2])] *= dice.between(0.1, 1.0);
        }
        Film {
            blur: Spot::repeat(dice.scale(0.15, 1.1)),
            sharpening: dice.sometimes(0.4, 1.2),
            gain,
            gamma: dice.scale(0.75, 1.5),
            fog: dice.sometimes(0.4, 0.25),
            saturation: if dice.chance(0.04) { 0.0 } else { dice.between(0.6, 1.3) },
            grain: dice.scale(0.002, 0.035),
            jpeg_quality: dice.chance(0.5).then(|| dice.between(35.0, 92.0) as u8),
        }
    }

    pub(crate) fn develop(&self, dice: &mut Dice, shot: &Rgb32FImage) -> RgbImage {
        let soft = blurred(shot, self.blur);
        let softer = blurred(&soft, self.blur.add_scalar(0.8) * f32::from(self.sharpening > 0.0));
        let picture = RgbImage::from_fn(shot.width(), shot.height(), |x, y| {
            let color = Rgb::from(soft[(x, y)].0).lerp(&softer[(x, y)].0.into(), -self.sharpening);
            let color = Rgb::repeat(color.mean())
                .lerp(&color, self.saturation)
                .map(|it| it.max(0.0).powf(self.gamma));
            let color = color.lerp(&Rgb::repeat(1.0), self.fog).component_mul(&self.gain);
            let grain = self.grain * dice.bell();
            image::Rgb(
                color
                    .map(|it| (255.0 * (it + grain + self.grain * dice.between(-0.7, 0.7))) as u8)
                    .into(),
            )
        });
        let Some(quality) = self.jpeg_quality else { return picture };
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, quality)
            .encode_image(&picture)
            .expect("it fits in memory");
        image::load_from_memory(&file).expect("it has just been written").into_rgb8()
    }
}

/// A board that is seen from a low angle and then straightened is more blurred down than across.
fn blurred(picture: &Rgb32FImage, deviation: Spot) -> Rgb32FImage {
    let pass = |picture: &Rgb32FImage, deviation: f32, (across, down): (i32, i32)| {
        let reach = (2.5 * deviation).round() as i32;
        let weight = |step: i32| (step, (-0.5 * (step as f32 / deviation.max(1e-3)).powi(2)).exp());
        let taps: Vec<_> = (-reach..=reach).map(weight).collect();
        let total: f32 = taps.iter().map(|(_, weight)| weight).sum();
        let (width, height) = picture.dimensions();
        Rgb32FImage::from_fn(width, height, |x, y| {
            let near =
                |from: u32, step: i32, end: u32| from.saturating_add_signed(step).min(end - 1);
            let tap = |&(step, weight): &(i32, f32)| {
                weight
                    * Rgb::from(
                        picture[(near(x, step * across, width), near(y, step * down, height))].0,
                    )
            };
            image::Rgb((taps.iter().map(tap).sum::<Rgb>() / total).into())
        })
    };
    pass(&pass(picture, deviation.x, (1, 0)), deviation.y, (0, 1))
}
