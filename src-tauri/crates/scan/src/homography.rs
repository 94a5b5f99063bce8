//! The perspective in which a flat board is seen.

use nalgebra::{Matrix3, SMatrix, SVector};

use crate::Spot;

/// From one cell to the next, the distance to the camera seldom changes by more than this share.
const USUAL_RECESSION: f64 = 0.02;

/// Takes a spot of the board to its pixel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography {
    forward: Matrix3<f64>,
    backward: Matrix3<f64>,
}

impl Homography {
    /// Fits pairs of a spot and its pixel by least squares. It leans towards a view without perspective,
    /// so that three pairs are enough.
    pub(crate) fn fit(pairs: &[(Spot, Spot)]) -> Option<Homography> {
        let mean = |part: fn(&(Spot, Spot)) -> Spot| {
            pairs.iter().map(part).sum::<Spot>() / pairs.len() as f64
        };
        let (middle, middle_pixel) = (mean(|pair| pair.0), mean(|pair| pair.1));
        let (mut normal, mut right_side) =
            (SMatrix::<f64, 8, 8>::zeros(), SVector::<f64, 8>::zeros());
        for (spot, pixel) in pairs {
            let ([u, v], [x, y]) = ((spot - middle).into(), (pixel - middle_pixel).into());
            for (row, result) in [
                ([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x),
                ([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y),
            ] {
                let row = SVector::from(row);
                normal += row * row.transpose();
                right_side += row * result;
            }
        }
        for index in [6, 7] {
            normal[(index, index)] += USUAL_RECESSION.powi(-2);
        }
        let centered =
            Matrix3::from_row_slice(normal.cholesky()?.solve(&right_side).push(1.0).as_slice());
        let forward =
            Matrix3::new_translation(&middle_pixel) * centered * Matrix3::new_translation(&-middle);
        let backward =
            forward.try_inverse().filter(|it| it.iter().all(|value| value.is_finite()))?;
        Some(Homography { forward, backward })
    }

    pub(crate) fn pixel(&self, spot: Spot) -> Spot {
        apply(&self.forward, spot)
    }

    pub(crate) fn spot(&self, pixel: Spot) -> Spot {
        apply(&self.backward, pixel)
    }

    /// Gives how far the pixel moves for a step to the next column, and for one to the next row.
    pub(crate) fn steps_at(&self, spot: Spot) -> [Spot; 2] {
        [Spot::x(), Spot::y()]
            .map(|step| self.pixel(spot + step / 2.0) - self.pixel(spot - step / 2.0))
    }
}

/// What lies beyond the horizon is sent far away, and not mirrored back into the picture.
fn apply(matrix: &Matrix3<f64>, spot: Spot) -> Spot {
    let result = matrix * spot.push(1.0);
    result.xy() / result.z.max(1e-6)
}
