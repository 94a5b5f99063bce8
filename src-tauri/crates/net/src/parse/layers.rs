//! Parses single layers: convolutions, matrices, batch normalisation and activations.

use super::parser::{Parser, Result, expect_channels, unsupported};
use crate::LoadError;
use crate::kernel::{Activation, Conv, Norm, SparseConv, to_blocks};
use crate::model::Dense;
use crate::simd::{Block, LANES};

pub(super) const MAX_CHANNELS: usize = 4096;
/// One layer may have this many weights, which is several times what any published network has.
const MAX_LAYER_WEIGHTS: usize = 1 << 24;

pub(super) struct RawConv {
    pub(super) side: usize,
    pub(super) outputs: usize,
    pub(super) weights: Vec<f32>,
}

impl Parser<'_> {
    pub(super) fn channels(&mut self) -> Result<usize> {
        match self.source.number::<u64>()? {
            0 => Err(LoadError::damaged("a layer has no channels")),
            count if count > MAX_CHANNELS as u64 => Err(LoadError::TOO_LARGE),
            count => Ok(count as usize),
        }
    }

    /// Counts a layer's padded size against the limits before it is read. Otherwise narrow layers,
    /// padded to whole blocks, could take far more memory than their file.
    pub(super) fn count_weights_against_limit(
        &mut self,
        inputs: usize,
        outputs: usize,
    ) -> Result<()> {
        let weights = inputs.next_multiple_of(LANES) * outputs.next_multiple_of(LANES);
        if weights > MAX_LAYER_WEIGHTS {
            return Err(unsupported(format!("a layer of more than {MAX_LAYER_WEIGHTS} weights")));
        }
        self.weights_left = self.weights_left.checked_sub(weights).ok_or(LoadError::TOO_LARGE)?;
        Ok(())
    }

    pub(super) fn raw_conv(&mut self, inputs: usize) -> Result<RawConv> {
        self.source.word()?;
        let (side, across): (usize, usize) = (self.source.number()?, self.source.number()?);
        expect_channels(self.channels()?, inputs)?;
        let outputs = self.channels()?;
        let dilation: (usize, usize) = (self.source.number()?, self.source.number()?);
        if side != across || side % 2 == 0 || side > SparseConv::MAX_SIDE || dilation != (1, 1) {
            return Err(unsupported(format!(
                "a {side}×{across} convolution, dilated {dilation:?}"
            )));
        }
        self.count_weights_against_limit(side * side * inputs.next_multiple_of(LANES), outputs)?;
        let weights = self.source.floats((side * side * inputs * outputs) as u64)?;
        Ok(RawConv { side, outputs, weights })
    }

    pub(super) fn conv(&mut self, inputs: usize) -> Result<Conv> {
        let RawConv { side, outputs, weights } = self.raw_conv(inputs)?;
        if side > 3 {
            return Err(unsupported(format!("a {side}×{side} convolution after the first")));
        }
        Conv::new(side == 3, inputs, outputs, &weights)
    }

    /// Reads a head's last 1×1 convolution, of which only the first output is used.
    pub(super) fn read_first_output_weights(&mut self, inputs: usize) -> Result<Vec<Block>> {
        let RawConv { side: 1, outputs, weights } = self.raw_conv(inputs)? else {
            return Err(unsupported("a head that ends in a wide convolution"));
        };
        let weights: Vec<f32> = weights.into_iter().step_by(outputs).collect();
        Ok(to_blocks(&weights).collect())
    }

    pub(super) fn matrix(&mut self, inputs: usize) -> Result<Dense> {
        self.source.word()?;
        expect_channels(self.source.number()?, inputs)?;
        let outputs = self.channels()?;
        let weights = self.source.floats((inputs * outputs) as u64)?;
        Ok(Dense { inputs, weights, bias: vec![0.0; outputs], activation: Activation::Identity })
    }

    pub(super) fn biased_matrix(&mut self, inputs: usize) -> Result<Dense> {
        let matrix = self.matrix(inputs)?;
        self.source.word()?;
        expect_channels(self.source.number()?, matrix.outputs())?;
        Ok(Dense { bias: self.source.floats(matrix.outputs() as u64)?, ..matrix })
    }

    pub(super) fn read_norm_and_activation(&mut self, channels: usize) -> Result<Norm> {
        self.source.word()?;
        expect_channels(self.source.number()?, channels)?;
        let epsilon: f32 = self.source.number()?;
        let (has_scale, has_bias) =
            (self.source.number::<u8>()? != 0, self.source.number::<u8>()? != 0);
        let mut list = |is_given, default| match is_given {
            true => self.source.floats(channels as u64),
            false => Ok(vec![default; channels]),
        };
        let (mean, variance) = (list(true, 0.0)?, list(true, 1.0)?);
        let (mut scale, mut bias) = (list(has_scale, 1.0)?, list(has_bias, 0.0)?);
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * mean[channel];
        }
        if !scale.iter().chain(&bias).all(|value| value.is_finite()) {
            return Err(LoadError::damaged("a variance is not positive"));
        }
        let (scale, bias) = (to_blocks(&scale).collect(), to_blocks(&bias).collect());
        Ok(Norm { channels, scale, bias, activation: self.activation()?, rms: None })
    }

    pub(super) fn activation(&mut self) -> Result<Activation> {
        self.source.word()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.source.word()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            other => Err(unsupported(format!("{other:.40?}"))),
        }
    }
}
