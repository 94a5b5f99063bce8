//! Says which spot of the board each pixel shows, and from where it is seen.

use image::Rgb32FImage;
use nalgebra::{Matrix3, Vector3};

use crate::scene::Scene;
use crate::{Rgb, Spot};

/// Each pixel is the mean of the rays through these spots of it.
const RAYS: [(f32, f32); 4] = [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)];

pub(crate) struct Camera {
    width: u32,
    height: u32,
    eye: Vector3<f32>,
    to_board: Matrix3<f32>,
}

impl Camera {
    /// Looks at `target` from a `distance`, where a cell is `cell` pixels wide. `tilt` is the angle from
    /// straight above, and `yaw` that around the board from its lower side.
    pub(crate) fn new(
        (width, height): (u32, u32),
        target: Spot,
        cell: f32,
        distance: f32,
        tilt: f32,
        yaw: f32,
    ) -> Camera {
        let toward = Spot::new(yaw.sin(), yaw.cos());
        let forward = -(toward * tilt.sin()).push(tilt.cos());
        let (right, down) =
            (Vector3::new(toward.y, -toward.x, 0.0), (toward * tilt.cos()).push(-tilt.sin()));
        let corner =
            forward * distance * cell - (right * width as f32 + down * height as f32) / 2.0;
        let eye = target.push(0.0) - forward * distance;
        let onto_board = Matrix3::new(eye.z, 0.0, -eye.x, 0.0, eye.z, -eye.y, 0.0, 0.0, -1.0);
        Camera {
            width,
            height,
            eye,
            to_board: onto_board * Matrix3::from_columns(&[right, down, corner]),
        }
    }

    /// Shows what another camera saw as this one would, as the scanner does when it straightens a photo.
    pub(crate) fn seen_by(self, other: &Camera) -> Camera {
        Camera { eye: other.eye, ..self }
    }

    /// Widens and heightens the picture about its middle.
    pub(crate) fn stretched(self, factors: Spot) -> Camera {
        let middle = Spot::new(self.width as f32, self.height as f32) / 2.0;
        let stretch =
            Matrix3::new_nonuniform_scaling_wrt_point(&factors.map(f32::recip), &middle.into());
        Camera { to_board: self.to_board * stretch, ..self }
    }

    /// A pixel above the horizon shows a spot that is far away.
    pub(crate) fn spot(&self, pixel: Spot) -> Spot {
        let spot = self.to_board * pixel.push(1.0);
        spot.xy() / spot.z.max(1e-3 * spot.xy().norm())
    }

    pub(crate) fn pixel(&self, spot: Spot) -> Spot {
        let pixel = self.to_board.try_inverse().unwrap_or_default() * spot.push(1.0);
        pixel.xy() / pixel.z
    }

    pub(crate) fn shoot(&self, scene: &Scene) -> Rgb32FImage {
        Rgb32FImage::from_fn(self.width, self.height, |x, y| {
            let pixel = Spot::new(x as f32, y as f32);
            let corner = self.spot(pixel);
            let step = |along: Spot| (self.spot(pixel + along) - corner).abs();
            let footprint = (step(Spot::x()) + step(Spot::y())) / 2.0;
            let ray = |&(across, down): &(f32, f32)| {
                let at = self.spot(pixel + Spot::new(across, down));
                scene.color(at, (self.eye.xy() - at) / self.eye.z, footprint)
            };
            image::Rgb((RAYS.iter().map(ray).sum::<Rgb>() / RAYS.len() as f32).into())
        })
    }
}
