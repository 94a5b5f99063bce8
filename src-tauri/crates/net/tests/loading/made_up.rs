//! Writes small networks with random weights, in any version of the format.

use std::io::Write;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

struct Writer {
    bytes: Vec<u8>,
    version: u32,
    is_binary: bool,
    random: Pcg64Mcg,
}

impl Writer {
    fn words(&mut self, words: impl std::fmt::Display) {
        writeln!(self.bytes, "{words}").unwrap();
    }

    fn floats(&mut self, count: usize, range: std::ops::Range<f32>) {
        self.bytes.extend(if self.is_binary { &b"@BIN@"[..] } else { b"" });
        for _ in 0..count {
            let value = self.random.random_range(range.clone());
            if self.is_binary { self.bytes.extend(value.to_le_bytes()) } else { self.words(value) }
        }
        self.words("");
    }

    fn conv(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.words(format!("conv {side} {side} {inputs} {outputs} 1 1"));
        self.floats(side * side * inputs * outputs, -0.3..0.3);
    }

    fn matrix(&mut self, inputs: usize, outputs: usize, has_bias: bool) {
        self.words(format!("matrix {inputs} {outputs}"));
        self.floats(inputs * outputs, -0.3..0.3);
        if has_bias {
            self.words(format!("bias {outputs}"));
            self.floats(outputs, -0.3..0.3);
        }
    }

    fn activation(&mut self) {
        self.words(if self.version >= 11 { "act ACTIVATION_MISH" } else { "act" });
    }

    fn norm(&mut self, channels: usize) {
        self.words(format!("norm {channels} 0.001 0 1"));
        [-0.1..0.1, 0.5..1.5, -0.1..0.1].into_iter().for_each(|range| self.floats(channels, range));
        self.activation();
    }

    /// Two heads of queries share a head of keys, and the rotation's angles are learnt.
    fn attention(&mut self, channels: usize) {
        self.words(format!(
            "transformer_attention_block attention 2 1 4 3 1 1 rms {channels} 1e-6"
        ));
        self.floats(channels, 0.5..1.5);
        for (inputs, outputs) in [(channels, 8), (channels, 4), (channels, 3), (6, channels)] {
            self.matrix(inputs, outputs, false);
        }
        self.words("angles 1 2 2");
        self.floats(4, -1.0..1.0);
    }

    fn feed_forward(&mut self, channels: usize) {
        self.words(format!("transformer_ffn_block forward {channels} 7 1 rms {channels} 1e-6"));
        self.floats(channels, 0.5..1.5);
        for (inputs, outputs) in [(channels, 7), (channels, 7), (7, channels)] {
            self.matrix(inputs, outputs, false);
        }
    }

    fn pooled(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.conv(side, inputs, outputs);
        self.conv(side, inputs, 2);
        self.norm(2);
        self.matrix(6, outputs, false);
        self.norm(outputs);
    }
}

/// Writes a network with a bottleneck around one pooling block. From version 17 it also has a
/// transformer's two blocks.
pub(crate) fn network_file(version: u32, is_binary: bool) -> Vec<u8> {
    let mut file =
        Writer { bytes: Vec::new(), version, is_binary, random: Pcg64Mcg::seed_from_u64(11) };
    let from = |first: u32, words: &'static str| if version >= first { words } else { "" };
    file.words(format!("tiny {version} 22 19 {}", from(13, "20 20 20 20 40 0.25 30")));
    file.words(from(15, "0 0 0 0 0 0 0 0"));
    let is_transformer = version >= 17;
    let trunk_flags = if is_transformer { "1 0 0 0 0 0" } else { "0 0 0 0 0 0" };
    file.words(format!("trunk 1 5 3 3 0 2 {}", from(15, trunk_flags)));
    file.conv(3, 22, 5);
    file.matrix(19, 5, false);
    file.words(format!("nested_bottleneck_block outer {}", if is_transformer { 3 } else { 1 }));
    file.norm(5);
    file.conv(1, 5, 3);
    if is_transformer {
        file.attention(3);
        file.feed_forward(3);
    }
    file.words("gpool_block inner");
    file.norm(3);
    file.pooled(3, 3, 4);
    file.conv(3, 4, 3);
    file.norm(3);
    file.conv(1, 3, 5);
    if is_transformer {
        file.words("exit 5 1e-6 1 0");
        file.floats(5, 0.5..1.5);
        file.floats(5, -0.1..0.1);
        file.words("act ACTIVATION_SILU");
    } else {
        file.norm(5);
    }

    let policies = match version {
        ..12 => 1,
        16 => 4,
        _ => 2,
    };
    file.words(format!("policy {}", from(17, "2 0 0 0")));
    file.pooled(1, 5, 3);
    file.conv(1, 3, policies);
    if version >= 15 {
        file.matrix(6, 6, true);
        file.activation();
    }
    file.matrix(6, policies, false);
    file.words(format!("value {}", from(17, "0 0 0")));
    file.conv(1, 5, 3);
    file.norm(3);
    file.matrix(9, 4, true);
    file.activation();
    file.matrix(4, 3, true);
    file.matrix(4, if version >= 9 { 6 } else { 4 }, true);
    file.conv(1, 3, 1);
    file.bytes
}

/// Returns the version 17 file with the first `old` replaced by `new`.
pub(crate) fn with_words_changed(old: &str, new: &str) -> Vec<u8> {
    let text = String::from_utf8(network_file(17, false)).unwrap();
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1).into_bytes()
}
