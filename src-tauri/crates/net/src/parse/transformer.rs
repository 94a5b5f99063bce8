//! Parses what version 17 added: attention, gated feed-forward layers and RMS normalisation.

use super::layers::MAX_CHANNELS;
use super::parser::{Parser, Result, expect_channels, unsupported};
use crate::LoadError;
use crate::kernel::{
    Activation, Attention, Conv, GatedLayer, HeadDimensions, Norm, Rms, RotaryEmbedding, to_blocks,
};
use crate::model::{ResidualBlock, ResidualBody};
use crate::simd::LANES;

const MAX_HEADS: usize = 128;

impl Parser<'_> {
    pub(super) fn attention_block(&mut self, channels: usize) -> Result<ResidualBlock> {
        let heads = self.heads()?;
        self.count_weights_against_limit(channels, heads.padded_channels())?;
        let (is_rotated, is_learnt) = (self.flag()?, self.flag()?);
        let entry = self.block_rms_norm(channels)?;
        let queries = self.weights(channels, heads.queries * heads.key_channels)?;
        let keys = self.weights(channels, heads.keys * heads.key_channels)?;
        let values = self.weights(channels, heads.keys * heads.value_channels)?;
        let output = self.weights(heads.queries * heads.value_channels, channels)?;
        let rotation = is_rotated.then(|| self.rotation(heads, is_learnt)).transpose()?;
        let attention = Attention::new(heads, channels, [&queries, &keys, &values], rotation)?;
        let last = attention.output_layer(channels, &output)?;
        Ok(ResidualBlock { entry, body: ResidualBody::Attention(attention), last })
    }

    pub(super) fn feed_forward_block(&mut self, channels: usize) -> Result<ResidualBlock> {
        expect_channels(self.source.number()?, channels)?;
        let hidden = self.channels()?;
        if !self.flag()? {
            // The file does not say which activation such a layer has, and KataGo refuses it too.
            return Err(unsupported("a feed-forward layer without a gate"));
        }
        self.count_weights_against_limit(channels, 3 * hidden.next_multiple_of(LANES))?;
        let entry = self.block_rms_norm(channels)?;
        let (activated, linear) =
            (self.weights(channels, hidden)?, self.weights(channels, hidden)?);
        let gated = GatedLayer::new(channels, hidden, [&activated, &linear])?;
        let last = Conv::new(false, hidden, channels, &self.weights(hidden, channels)?)?;
        Ok(ResidualBlock { entry, body: ResidualBody::FeedForward(gated), last })
    }

    pub(super) fn trunk_rms_norm(&mut self, channels: usize) -> Result<Norm> {
        let rms = self.rms(channels)?;
        let rms = Some(Rms { is_over_board: self.flag()?, ..rms });
        if self.source.number::<i64>()? != 0 {
            return Err(unsupported("RMS normalisation in groups of channels"));
        }
        let scale = to_blocks(&self.source.floats(channels as u64)?).collect();
        let bias = to_blocks(&self.source.floats(channels as u64)?).collect();
        Ok(Norm { channels, scale, bias, activation: self.activation()?, rms })
    }

    fn block_rms_norm(&mut self, channels: usize) -> Result<Norm> {
        let rms = Some(self.rms(channels)?);
        let scale = to_blocks(&self.source.floats(channels as u64)?).collect();
        let bias = to_blocks(&vec![0.0; channels]).collect();
        Ok(Norm { channels, scale, bias, activation: Activation::Identity, rms })
    }

    fn rms(&mut self, channels: usize) -> Result<Rms> {
        self.source.word()?;
        expect_channels(self.source.number()?, channels)?;
        let epsilon: f32 = self.source.number()?;
        if !(epsilon > 0.0 && epsilon <= 1.0) {
            return Err(LoadError::damaged(format!("a normalisation's epsilon is {epsilon}")));
        }
        Ok(Rms { channels, epsilon, is_over_board: false })
    }

    fn heads(&mut self) -> Result<HeadDimensions> {
        let heads = HeadDimensions {
            queries: self.channels()?,
            keys: self.channels()?,
            key_channels: self.channels()?,
            value_channels: self.channels()?,
        };
        if heads.queries > MAX_HEADS {
            Err(unsupported(format!("more than {MAX_HEADS} attention heads")))
        } else if heads.queries * heads.key_channels.max(heads.value_channels) > MAX_CHANNELS {
            Err(LoadError::TOO_LARGE)
        } else if !heads.queries.is_multiple_of(heads.keys) {
            Err(LoadError::damaged("attention heads do not share their keys evenly"))
        } else {
            Ok(heads)
        }
    }

    fn rotation(&mut self, heads: HeadDimensions, is_learnt: bool) -> Result<RotaryEmbedding> {
        if !heads.key_channels.is_multiple_of(2) {
            return Err(LoadError::damaged("rotated channels do not come in pairs"));
        }
        let pairs = heads.key_channels / 2;
        self.source.word()?;
        if is_learnt {
            for expected in [heads.keys, pairs, 2] {
                expect_channels(self.source.number()?, expected)?;
            }
            let frequencies = self.source.floats((heads.keys * pairs * 2) as u64)?;
            return Ok(RotaryEmbedding::learnt(frequencies.as_chunks().0, pairs));
        }
        let base: f32 = self.source.number()?;
        if !(base > 0.0 && base.is_finite()) {
            return Err(LoadError::damaged(format!("a rotation's base is {base}")));
        }
        Ok(RotaryEmbedding::fixed(base, pairs))
    }

    /// Reads a matrix of a known shape, as a row of outputs for each input.
    fn weights(&mut self, inputs: usize, outputs: usize) -> Result<Vec<f32>> {
        let matrix = self.matrix(inputs)?;
        expect_channels(matrix.outputs(), outputs)?;
        Ok(matrix.weights)
    }
}
