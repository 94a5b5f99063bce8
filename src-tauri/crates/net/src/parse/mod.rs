//! Reads the layers in the order in which the file lists them. Each is told how many channels
//! flow into it and checks that, so a model that loads cannot index out of bounds.

mod layers;
mod parser;
mod transformer;

use dipan_rules::Life;

use self::parser::{Parser, Result, expect_channels, unsupported};
use crate::LoadError;
use crate::inputs::{GLOBAL_INPUTS, INPUT_PLANES};
use crate::kernel::{Activation, Conv, Norm, SparseConv};
use crate::model::*;
use crate::source::{MAX_BYTES, TokenReader};

const SUPPORTED_VERSIONS: std::ops::RangeInclusive<u32> = 8..=17;
const MAX_BLOCKS: usize = 1024;
/// Bottleneck blocks may be nested this deep.
const MAX_NESTING: usize = 3;

pub(crate) fn parse(mut source: TokenReader) -> Result<Model> {
    let (name, version) = read_name_and_version(&mut source).map_err(|error| match error {
        LoadError::Unreadable { .. } | LoadError::TooLarge { .. } => error,
        _ => LoadError::Foreign,
    })?;
    if version < *SUPPORTED_VERSIONS.start() {
        return Err(LoadError::TooOld { version });
    } else if version > *SUPPORTED_VERSIONS.end() {
        return Err(LoadError::TooNew { version });
    }
    let weights_left = MAX_BYTES as usize / size_of::<f32>();
    let mut parser = Parser { source, version, blocks_left: MAX_BLOCKS, weights_left };
    let model = parser.model(name)?;
    parser.source.finish()?;
    Ok(model)
}

/// Reads a network for pictures, whose layers are written as in version 8.
pub(crate) fn parse_dense(source: TokenReader) -> Result<DenseModel> {
    let weights_left = MAX_BYTES as usize / size_of::<f32>();
    let mut parser = Parser { source, version: 8, blocks_left: MAX_BLOCKS, weights_left };
    parser.source.word()?;
    let (inputs, count) = (parser.channels()?, parser.source.number()?);
    let first_conv = parser.conv(inputs)?;
    let blocks = parser.blocks(count, first_conv.outputs, 0)?;
    let trunk =
        ResidualStack { blocks, exit: parser.read_norm_and_activation(first_conv.outputs)? };
    let last_conv = parser.conv(first_conv.outputs)?;
    let norm = parser.read_norm_and_activation(last_conv.outputs)?;
    parser.source.finish()?;
    let bias = Norm { activation: Activation::Identity, ..norm };
    Ok(DenseModel { first_conv, trunk, last_conv, bias })
}

fn read_name_and_version(source: &mut TokenReader) -> Result<(String, u32)> {
    Ok((source.word()?.replace(char::is_control, ""), source.number()?))
}

impl Parser<'_> {
    fn model(&mut self, name: String) -> Result<Model> {
        expect_channels(self.source.number()?, INPUT_PLANES)?;
        expect_channels(self.source.number()?, GLOBAL_INPUTS)?;
        let scales = self.scales()?;
        self.expect_unset_flags(15, 1, "inputs about the players, as human-style networks have")?;
        let assumes_suicide = self.version >= 15 && self.flag()?;
        self.expect_unset_flags(15, 6, "a newer option")?;

        self.source.word()?;
        let (count, channels) = (self.source.number()?, self.channels()?);
        // Skip the blocks' widths, since each block states its own again.
        (0..4).try_for_each(|_| self.source.number::<usize>().map(drop))?;
        let ends_in_rms = match if self.version >= 15 { self.source.number()? } else { 0 } {
            0 => false,
            1 => true,
            kind => {
                return Err(unsupported(format!("normalisation of kind {kind} after the trunk")));
            }
        };
        self.expect_unset_flags(15, 5, "a newer kind of trunk")?;
        let first = self.raw_conv(INPUT_PLANES)?;
        expect_channels(first.outputs, channels)?;
        let global_bias = self.matrix(GLOBAL_INPUTS)?;
        expect_channels(global_bias.outputs(), channels)?;
        let blocks = self.blocks(count, channels, 0)?;
        let exit = if ends_in_rms {
            self.trunk_rms_norm(channels)?
        } else {
            self.read_norm_and_activation(channels)?
        };
        let trunk = ResidualStack { blocks, exit };
        let (policy, value) = (self.policy_head(channels)?, self.value_head(channels)?);
        if policy.conv.is_3x3 != value.conv.is_3x3 {
            return Err(unsupported("heads that begin with convolutions of different sizes"));
        }
        Ok(Model {
            name,
            version: self.version,
            scales,
            life_of: if assumes_suicide { Life::allowing_suicide } else { Life::of },
            first_conv: SparseConv::new(first.side, INPUT_PLANES, channels, &first.weights),
            global_bias,
            trunk,
            policy,
            value,
        })
    }

    fn scales(&mut self) -> Result<OutputScales> {
        let mut values = [20.0, 20.0, 20.0, 20.0, 40.0, 0.25, 30.0];
        if self.version >= 13 {
            values.copy_from_slice(&self.source.floats(7)?);
        }
        let [_, score_mean, score_deviation, lead, time_left, value_error, score_error] = values;
        Ok(OutputScales { score_mean, score_deviation, lead, time_left, value_error, score_error })
    }

    fn blocks(
        &mut self,
        count: usize,
        channels: usize,
        depth: usize,
    ) -> Result<Vec<ResidualBlock>> {
        let too_many = || unsupported(format!("more than {MAX_BLOCKS} blocks"));
        self.blocks_left = self.blocks_left.checked_sub(count).ok_or_else(too_many)?;
        if depth > MAX_NESTING {
            return Err(unsupported(format!("blocks nested more than {MAX_NESTING} deep")));
        }
        (0..count).map(|_| self.block(channels, depth)).collect()
    }

    fn block(&mut self, channels: usize, depth: usize) -> Result<ResidualBlock> {
        let kind = self.source.word()?.to_owned();
        self.source.word()?;
        let nested_count = match kind.as_str() {
            "ordinary_block" | "gpool_block" => None,
            "nested_bottleneck_block" => Some(self.source.number()?),
            "transformer_attention_block" => return self.attention_block(channels),
            "transformer_ffn_block" => return self.feed_forward_block(channels),
            _ => return Err(unsupported(format!("{kind:.40?}"))),
        };
        let (entry, first) = (self.read_norm_and_activation(channels)?, self.conv(channels)?);
        let width = first.outputs;
        let body = if let Some(count) = nested_count {
            let blocks = self.blocks(count, width, depth + 1)?;
            ResidualBody::Nested(
                first,
                ResidualStack { blocks, exit: self.read_norm_and_activation(width)? },
            )
        } else if kind == "gpool_block" {
            let pooling = Box::new(self.pooling(&first)?);
            ResidualBody::Pooled(first, pooling, self.read_norm_and_activation(width)?)
        } else {
            ResidualBody::Plain(first, self.read_norm_and_activation(width)?)
        };
        let last = self.conv(width)?;
        expect_channels(last.outputs, channels)?;
        Ok(ResidualBlock { entry, body, last })
    }

    /// Reads a pooling branch, which shares its input with the convolution `beside` it.
    fn pooling(&mut self, beside: &Conv) -> Result<GlobalPoolingBranch> {
        let conv = self.conv(beside.inputs)?;
        if conv.is_3x3 != beside.is_3x3 {
            return Err(unsupported("parallel convolutions of different sizes"));
        }
        let (norm, bias) =
            (self.read_norm_and_activation(conv.outputs)?, self.matrix(3 * conv.outputs)?);
        expect_channels(bias.outputs(), beside.outputs)?;
        Ok(GlobalPoolingBranch { conv, norm, bias })
    }

    fn policy_head(&mut self, channels: usize) -> Result<PolicyHead> {
        self.source.word()?;
        if self.version >= 17 {
            // The plain policy comes first; the optimistic one and each move's value are not used.
            let outputs: usize = self.source.number()?;
            if !matches!(outputs, 2 | 4) {
                return Err(unsupported(format!("a policy head with {outputs} outputs")));
            }
        }
        self.expect_unset_flags(17, 3, "a newer kind of policy head")?;
        let conv = self.conv(channels)?;
        let (pooling, norm) = (self.pooling(&conv)?, self.read_norm_and_activation(conv.outputs)?);
        let points = self.read_first_output_weights(conv.outputs)?;
        let pooled = pooling.bias.inputs;
        let pass = if self.version >= 15 {
            let mut hidden = self.biased_matrix(pooled)?;
            hidden.activation = self.activation()?;
            let last = self.matrix(hidden.outputs())?;
            vec![hidden, last]
        } else {
            vec![self.matrix(pooled)?]
        };
        Ok(PolicyHead { conv, pooling, norm, points, pass })
    }

    fn value_head(&mut self, channels: usize) -> Result<ValueHead> {
        self.source.word()?;
        self.expect_unset_flags(17, 3, "a newer kind of value head")?;
        let conv = self.conv(channels)?;
        let (norm, mut hidden) =
            (self.read_norm_and_activation(conv.outputs)?, self.biased_matrix(3 * conv.outputs)?);
        hidden.activation = self.activation()?;
        let (outcome, score) =
            (self.biased_matrix(hidden.outputs())?, self.biased_matrix(hidden.outputs())?);
        expect_channels(outcome.outputs(), 3)?;
        expect_channels(score.outputs(), if self.version >= 9 { 6 } else { 4 })?;
        let ownership = self.read_first_output_weights(conv.outputs)?;
        Ok(ValueHead { conv, norm, hidden, outcome, score, ownership })
    }
}
