//! Loading and running a small made-up network of each version, whole and damaged.

use std::io::{Read, Write};

use dipan_net::{LoadError, Network, Symmetry};
use dipan_rules::{Move, Position, Rules, Ruleset, Size};
use flate2::write::GzEncoder;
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

    fn pooled(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.conv(side, inputs, outputs);
        self.conv(side, inputs, 2);
        self.norm(2);
        self.matrix(6, outputs, false);
        self.norm(outputs);
    }
}

/// A bottleneck around one pooling block.
fn network_file(version: u32, is_binary: bool) -> Vec<u8> {
    let mut file =
        Writer { bytes: Vec::new(), version, is_binary, random: Pcg64Mcg::seed_from_u64(11) };
    let from = |first: u32, words: &'static str| if version >= first { words } else { "" };
    file.words(format!("tiny {version} 22 19 {}", from(13, "20 20 20 20 40 0.25 30")));
    file.words(from(15, "0 0 0 0 0 0 0 0"));
    file.words(format!("trunk 1 5 3 3 0 2 {}", from(15, "0 0 0 0 0 0")));
    file.conv(3, 22, 5);
    file.matrix(19, 5, false);
    file.words("nested_bottleneck_block outer 1");
    file.norm(5);
    file.conv(1, 5, 3);
    file.words("gpool_block inner");
    file.norm(3);
    file.pooled(3, 3, 4);
    file.conv(3, 4, 3);
    file.norm(3);
    file.conv(1, 3, 5);
    file.norm(5);

    let policies = if version >= 12 { 2 } else { 1 };
    file.words("policy");
    file.pooled(1, 5, 3);
    file.conv(1, 3, policies);
    if version >= 15 {
        file.matrix(6, 6, true);
        file.activation();
    }
    file.matrix(6, policies, false);
    file.words("value");
    file.conv(1, 5, 3);
    file.norm(3);
    file.matrix(9, 4, true);
    file.activation();
    file.matrix(4, 3, true);
    file.matrix(4, if version >= 9 { 6 } else { 4 }, true);
    file.conv(1, 3, 1);
    file.bytes
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn refusal(bytes: &[u8]) -> LoadError {
    Network::read(bytes).err().unwrap()
}

fn position(columns: usize, rows: usize, stones: [(usize, usize); 2]) -> Position {
    let mut position =
        Position::new(Size::new(columns, rows).unwrap(), Rules::even(Ruleset::Chinese));
    for (x, y) in stones {
        position.play(Move::Place(position.size().point(x, y).unwrap())).unwrap();
    }
    position
}

#[test]
fn every_version_gives_the_same_from_text_and_binary_on_any_board() {
    for (version, (columns, rows)) in
        (8..=15).zip([(2, 2), (19, 19), (13, 7), (2, 19)].into_iter().cycle())
    {
        let position = position(columns, rows, [(0, 0), (1, 1)]);
        let [text, binary] = [false, true].map(|is_binary| {
            let network = Network::read(&gzip(&network_file(version, is_binary))[..]).unwrap();
            network.evaluate(&position, Symmetry::from_bits(version as u8))
        });
        assert_eq!((&text.policy, text.black_lead), (&binary.policy, binary.black_lead));
        let stones: f32 = position.size().points().map(|point| text.policy[point]).sum();
        assert!(stones > 0.0 && (stones + text.pass_policy - 1.0).abs() < 1e-4);
    }
}

#[test]
fn a_symmetry_is_the_same_as_turning_the_stones() {
    let network = Network::read(&network_file(15, true)[..]).unwrap();
    for bits in 0..8 {
        let turn = |(x, y): (usize, usize)| {
            let (x, y) =
                (if bits & 2 > 0 { 8 - x } else { x }, if bits & 1 > 0 { 8 - y } else { y });
            if bits & 4 > 0 { (y, x) } else { (x, y) }
        };
        let at = |(x, y)| Size::SMALL.point(x, y).unwrap();
        let stones = [(2, 1), (6, 3)];
        let shown = network.evaluate(&position(9, 9, stones), Symmetry::from_bits(bits));
        let turned = network.evaluate(&position(9, 9, stones.map(turn)), Symmetry::default());
        assert_eq!(shown.black_ownership[at((3, 1))], turned.black_ownership[at(turn((3, 1)))]);
    }
}

#[test]
fn a_file_cut_anywhere_is_called_truncated() {
    for file in [network_file(15, true), gzip(&network_file(8, true))] {
        for length in (200..file.len() - 1).step_by(7) {
            assert_eq!(refusal(&file[..length]), LoadError::Truncated, "at {length}");
        }
    }
}

#[test]
fn foreign_new_and_oversized_files_are_refused_by_name() {
    for foreign in
        [&b""[..], b"(;GM[1]SZ[19] ;B[dd])", b"\x89PNG\r\n\x1a\n\0\0", &gzip(b"milk, eggs")]
    {
        assert_eq!(refusal(foreign), LoadError::Foreign);
    }
    assert_eq!(refusal(b"old 5 13 12 "), LoadError::TooOld { version: 5 });
    assert_eq!(refusal(b"new 18 22 19 "), LoadError::TooNew { version: 18 });
    let too_large = LoadError::TooLarge { mebibytes: 1024 };
    assert_eq!(refusal(b"wide 8 22 19 trunk 1 2000000000 "), too_large);
    let endless = b"bomb 8 22 19 ".chain(std::io::repeat(b' '));
    assert_eq!(Network::read(endless).err(), Some(too_large));
}

#[test]
fn no_damage_makes_loading_or_evaluating_panic() {
    let (mut random, whole) = (Pcg64Mcg::seed_from_u64(12), network_file(15, true));
    let text: Vec<usize> = (0..whole.len()).filter(|&at| whole[at].is_ascii_digit()).collect();
    let (position, mut loaded) = (position(5, 5, [(0, 0), (1, 1)]), 0);
    for _ in 0..3000 {
        let mut file = whole.clone();
        file[text[random.random_range(0..text.len())]] = random.random_range(b'0'..=b'9');
        file[random.random_range(0..whole.len())] = random.random();
        if let Ok(network) = Network::read(&file[..]) {
            assert!(
                (0.0..=1.0).contains(&network.evaluate(&position, Symmetry::default()).black_win)
            );
            loaded += 1;
        }
    }
    assert!((100..2900).contains(&loaded), "{loaded}");
}
