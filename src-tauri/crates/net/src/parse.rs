//! Reads the layers in the order in which the file lists them. Each is told how many channels
//! flow into it and checks that, so a model that loads cannot index out of bounds.

use crate::LoadError;
use crate::inputs::{GLOBALS, PLANES};
use crate::kernel::{Activation, Conv, Norm, SparseConv, to_blocks};
use crate::model::*;
use crate::source::Source;

const VERSIONS: std::ops::RangeInclusive<u32> = 8..=15;
const MAX_CHANNELS: usize = 4096;
const MAX_BLOCKS: usize = 1024;
/// Bottlenecks within bottlenecks.
const MAX_NESTING: usize = 3;

type Result<T> = std::result::Result<T, LoadError>;

pub(crate) fn parse(mut source: Source) -> Result<Model> {
    let (name, version) = read_identity(&mut source).map_err(|error| match error {
        LoadError::Unreadable { .. } | LoadError::TooLarge { .. } => error,
        _ => LoadError::Foreign,
    })?;
    if version < *VERSIONS.start() {
        return Err(LoadError::TooOld { version });
    } else if version > *VERSIONS.end() {
        return Err(LoadError::TooNew { version });
    }
    let mut parser = Parser { source, version, blocks_left: MAX_BLOCKS };
    let model = parser.model(name)?;
    parser.source.finish()?;
    Ok(model)
}

fn read_identity(source: &mut Source) -> Result<(String, u32)> {
    Ok((source.word()?.replace(char::is_control, ""), source.number()?))
}

fn unsupported(feature: impl Into<String>) -> LoadError {
    LoadError::Unsupported { feature: feature.into() }
}

fn expect(found: usize, expected: usize) -> Result<()> {
    if found == expected {
        return Ok(());
    }
    Err(LoadError::damaged(format!("a layer has {found} channels where {expected} fit")))
}

struct RawConv {
    side: usize,
    outputs: usize,
    weights: Vec<f32>,
}

struct Parser<'a> {
    source: Source<'a>,
    version: u32,
    blocks_left: usize,
}

impl Parser<'_> {
    fn model(&mut self, name: String) -> Result<Model> {
        expect(self.source.number()?, PLANES)?;
        expect(self.source.number()?, GLOBALS)?;
        let scales = self.scales()?;
        self.reserved_flags(8, "inputs about the players, as human-style networks have")?;

        self.source.word()?;
        let (count, channels) = (self.source.number()?, self.channels()?);
        // The blocks' widths, which each block states again.
        (0..4).try_for_each(|_| self.source.number::<usize>().map(drop))?;
        self.reserved_flags(6, "a newer kind of trunk")?;
        let first = self.raw_conv(PLANES)?;
        expect(first.outputs, channels)?;
        let global_bias = self.matrix(GLOBALS)?;
        expect(global_bias.outputs(), channels)?;
        let trunk = self.stack(count, channels, 0)?;
        let (policy, value) = (self.policy_head(channels)?, self.value_head(channels)?);
        if policy.conv.is_3x3 != value.conv.is_3x3 {
            return Err(unsupported("heads that begin with convolutions of different sizes"));
        }
        Ok(Model {
            name,
            version: self.version,
            scales,
            first_conv: SparseConv::new(first.side, PLANES, channels, &first.weights),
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

    /// From version 15, room for later features. A network that uses one cannot be run without it.
    fn reserved_flags(&mut self, count: usize, feature: &str) -> Result<()> {
        for _ in 0..if self.version >= 15 { count } else { 0 } {
            if self.source.number::<i64>()? != 0 {
                return Err(unsupported(feature));
            }
        }
        Ok(())
    }

    fn stack(&mut self, count: usize, channels: usize, depth: usize) -> Result<Stack> {
        let too_many = || unsupported(format!("more than {MAX_BLOCKS} blocks"));
        self.blocks_left = self.blocks_left.checked_sub(count).ok_or_else(too_many)?;
        if depth > MAX_NESTING {
            return Err(unsupported(format!("blocks nested more than {MAX_NESTING} deep")));
        }
        let blocks = (0..count).map(|_| self.block(channels, depth)).collect::<Result<_>>()?;
        Ok(Stack { blocks, exit: self.norm(channels)? })
    }

    fn block(&mut self, channels: usize, depth: usize) -> Result<Residual> {
        let kind = self.source.word()?.to_owned();
        self.source.word()?;
        let nested_count = match kind.as_str() {
            "ordinary_block" | "gpool_block" => None,
            "nested_bottleneck_block" => Some(self.source.number()?),
            _ => return Err(unsupported(format!("{kind:.40?}"))),
        };
        let (entry, first) = (self.norm(channels)?, self.conv(channels)?);
        let middle = if let Some(count) = nested_count {
            Middle::Nested(self.stack(count, first.outputs, depth + 1)?)
        } else if kind == "gpool_block" {
            Middle::Pooled(Box::new(self.pooling(&first)?), self.norm(first.outputs)?)
        } else {
            Middle::Plain(self.norm(first.outputs)?)
        };
        let last = self.conv(first.outputs)?;
        expect(last.outputs, channels)?;
        Ok(Residual { entry, first, middle, last })
    }

    /// It shares its input with the convolution `beside` it.
    fn pooling(&mut self, beside: &Conv) -> Result<Pooling> {
        let conv = self.conv(beside.inputs)?;
        if conv.is_3x3 != beside.is_3x3 {
            return Err(unsupported("parallel convolutions of different sizes"));
        }
        let (norm, bias) = (self.norm(conv.outputs)?, self.matrix(3 * conv.outputs)?);
        expect(bias.outputs(), beside.outputs)?;
        Ok(Pooling { conv, norm, bias })
    }

    fn policy_head(&mut self, channels: usize) -> Result<PolicyHead> {
        self.source.word()?;
        let conv = self.conv(channels)?;
        let (pooling, norm) = (self.pooling(&conv)?, self.norm(conv.outputs)?);
        let points = self.pointwise(conv.outputs)?;
        let pooled = pooling.bias.inputs;
        let pass = if self.version >= 15 {
            let mut hidden = self.biased(pooled)?;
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
        let conv = self.conv(channels)?;
        let (norm, mut hidden) = (self.norm(conv.outputs)?, self.biased(3 * conv.outputs)?);
        hidden.activation = self.activation()?;
        let (outcome, score) = (self.biased(hidden.outputs())?, self.biased(hidden.outputs())?);
        expect(outcome.outputs(), 3)?;
        expect(score.outputs(), if self.version >= 9 { 6 } else { 4 })?;
        let ownership = self.pointwise(conv.outputs)?;
        Ok(ValueHead { conv, norm, hidden, outcome, score, ownership })
    }

    fn channels(&mut self) -> Result<usize> {
        match self.source.number::<u64>()? {
            0 => Err(LoadError::damaged("a layer has no channels")),
            count if count > MAX_CHANNELS as u64 => Err(LoadError::TOO_LARGE),
            count => Ok(count as usize),
        }
    }

    fn raw_conv(&mut self, inputs: usize) -> Result<RawConv> {
        self.source.word()?;
        let (side, across): (usize, usize) = (self.source.number()?, self.source.number()?);
        expect(self.channels()?, inputs)?;
        let outputs = self.channels()?;
        let dilation: (usize, usize) = (self.source.number()?, self.source.number()?);
        if side != across || side % 2 == 0 || side > SparseConv::MAX_SIDE || dilation != (1, 1) {
            return Err(unsupported(format!(
                "a {side}×{across} convolution, dilated {dilation:?}"
            )));
        }
        let weights = self.source.floats((side * side * inputs * outputs) as u64)?;
        Ok(RawConv { side, outputs, weights })
    }

    fn conv(&mut self, inputs: usize) -> Result<Conv> {
        let RawConv { side, outputs, weights } = self.raw_conv(inputs)?;
        if side > 3 {
            return Err(unsupported(format!("a {side}×{side} convolution after the first")));
        }
        Conv::new(side == 3, inputs, outputs, &weights)
    }

    /// A head's last 1×1 convolution, of which only the first output is used.
    fn pointwise(&mut self, inputs: usize) -> Result<Dense> {
        let RawConv { side: 1, outputs, weights } = self.raw_conv(inputs)? else {
            return Err(unsupported("a head that ends in a wide convolution"));
        };
        let weights = weights.into_iter().step_by(outputs).collect();
        Ok(Dense { inputs, weights, bias: vec![0.0], activation: Activation::Identity })
    }

    fn matrix(&mut self, inputs: usize) -> Result<Dense> {
        self.source.word()?;
        expect(self.source.number()?, inputs)?;
        let outputs = self.channels()?;
        let weights = self.source.floats((inputs * outputs) as u64)?;
        Ok(Dense { inputs, weights, bias: vec![0.0; outputs], activation: Activation::Identity })
    }

    fn biased(&mut self, inputs: usize) -> Result<Dense> {
        let matrix = self.matrix(inputs)?;
        self.source.word()?;
        expect(self.source.number()?, matrix.outputs())?;
        Ok(Dense { bias: self.source.floats(matrix.outputs() as u64)?, ..matrix })
    }

    fn norm(&mut self, channels: usize) -> Result<Norm> {
        self.source.word()?;
        expect(self.source.number()?, channels)?;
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
        Ok(Norm { channels, scale, bias, activation: self.activation()? })
    }

    fn activation(&mut self) -> Result<Activation> {
        self.source.word()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.source.word()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            other => Err(unsupported(format!("{other:.40?}"))),
        }
    }
}
