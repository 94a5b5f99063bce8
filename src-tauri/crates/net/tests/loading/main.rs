//! Loads and runs a small made-up network of each version, whole and damaged.

mod made_up;

use std::io::{Read, Write};

use dipan_net::{LoadError, Network, Networks, Symmetry};
use dipan_rules::{Color, Move, Position, Rules, Size};
use flate2::write::GzEncoder;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::made_up::{network_file, with_words_changed};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn refusal(bytes: &[u8]) -> LoadError {
    Network::read(bytes).err().unwrap()
}

fn position(columns: usize, rows: usize, stones: [(usize, usize); 2]) -> Position {
    let mut position = Position::new(Size::new(columns, rows).unwrap(), Rules::CHINESE);
    for (x, y) in stones {
        position.play(Move::Place(position.size().point(x, y).unwrap())).unwrap();
    }
    position
}

#[test]
fn every_version_gives_the_same_from_text_and_binary_on_any_board() {
    for (version, (columns, rows)) in
        (8..=17).zip([(2, 2), (19, 19), (13, 7), (2, 19)].into_iter().cycle())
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
        let at = |(x, y)| Size::NINE_BY_NINE.point(x, y).unwrap();
        let stones = [(2, 1), (6, 3)];
        let shown = network.evaluate(&position(9, 9, stones), Symmetry::from_bits(bits));
        let turned = network.evaluate(&position(9, 9, stones.map(turn)), Symmetry::default());
        assert_eq!(shown.black_ownership[at((3, 1))], turned.black_ownership[at(turn((3, 1)))]);
    }
}

#[test]
fn a_batch_gives_each_position_the_answer_that_it_gets_alone() {
    let mut random = Pcg64Mcg::seed_from_u64(16);
    let sizes =
        [(9, 9); 7].into_iter().chain([(19, 19); 2]).chain([(7, 4); 11]).chain([(13, 13); 3]);
    let positions: Vec<Position> = sizes
        .map(|(columns, rows)| {
            let mut position = position(
                columns,
                rows,
                [(random.random_range(0..columns), 0), (1, random.random_range(1..rows))],
            );
            position.set_to_move(if random.random() { Color::Black } else { Color::White });
            position
        })
        .collect();
    let shown: Vec<_> =
        positions.iter().map(|position| (position, Symmetry::from_bits(random.random()))).collect();
    let transformer = Network::read(&network_file(17, true)[..]).unwrap();
    for network in [&transformer, &Networks::built_in().main_network()] {
        assert!(network.evaluate_many(&[]).is_empty());
        let together = network.evaluate_many(&shown);
        assert_eq!(together.len(), shown.len());
        for (&(position, symmetry), together) in shown.iter().zip(together) {
            let alone = network.evaluate(position, symmetry);
            assert!((alone.black_lead - together.black_lead).abs() < 1e-2);
            assert!((alone.pass_policy - together.pass_policy).abs() < 1e-4);
            for at in position.size().points() {
                assert!((alone.policy[at] - together.policy[at]).abs() < 1e-4);
                assert!((alone.black_ownership[at] - together.black_ownership[at]).abs() < 1e-3);
            }
        }
    }
}

#[test]
fn a_network_can_ask_for_life_as_if_suicide_were_legal() {
    let files = [network_file(17, false), with_words_changed("0 0 0 0 0 0 0 0", "0 1 0 0 0 0 0 0")];
    let networks = files.map(|file| Network::read(&file[..]).unwrap());
    let leads = |corner: &str| {
        let board = format!("{corner}X.X\n.XXXX\nXX...\n...O.").parse().unwrap();
        let position = Position::from_board(board, Rules::CHINESE, Color::Black);
        networks
            .each_ref()
            .map(|network| network.evaluate(&position, Symmetry::default()).black_lead)
    };
    let ([plain, asking], [plain_with_two_eyes, asking_with_two_eyes]) = (leads("O."), leads(".X"));
    assert_ne!(plain, asking);
    assert_eq!(plain_with_two_eyes, asking_with_two_eyes);
}

#[test]
fn an_unknown_or_impossible_part_is_refused_by_name() {
    let changes = [
        ("0 0 0 0 0 0 0 0", "1 0 0 0 0 0 0 0", "does not have: inputs about the players"),
        ("0 0 0 0 0 0 0 0", "0 0 1 0 0 0 0 0", "does not have: a newer option"),
        ("2 1 0 0 0 0 0", "2 2 0 0 0 0 0", "does not have: normalisation of kind 2"),
        ("transformer_ffn_block", "expert_block", "does not have: \"expert_block\""),
        ("ACTIVATION_SILU", "ACTIVATION_GELU", "does not have: \"ACTIVATION_GELU\""),
        ("forward 3 7 1", "forward 3 7 0", "does not have: a feed-forward layer without a gate"),
        ("exit 5 1e-6 1 0", "exit 5 1e-6 1 8", "does not have: RMS normalisation in groups"),
        ("policy 2 0 0 0", "policy 3 0 0 0", "does not have: a policy head with 3 outputs"),
        ("policy 2 0 0 0", "policy 2 0 1 0", "does not have: a newer kind of policy head"),
        ("value 0 0 0", "value 0 0 1", "does not have: a newer kind of value head"),
        (
            "attention 2 1 4 3",
            "attention 200 1 4 3",
            "does not have: more than 128 attention heads",
        ),
        ("attention 2 1 4 3", "attention 2 1 4000 3", "too large"),
        ("attention 2 1 4 3", "attention 3 2 4 3", "damaged: attention heads do not share"),
        ("attention 2 1 4 3", "attention 2 1 6 3", "damaged: a layer has 8 channels where 12 fit"),
        ("rms 3 1e-6", "rms 3 0", "damaged: a normalisation's epsilon is 0"),
    ];
    for (old, new, cause) in changes {
        let refusal = refusal(&with_words_changed(old, new)).to_string();
        assert!(refusal.contains(cause), "{new}: {refusal}");
    }
}

#[test]
fn a_huge_layer_is_refused_before_its_weights_are_read() {
    let mut file = b"huge 8 22 19 trunk 1 4096 0 0 0 0 ".to_vec();
    let mut add = |words: &str, floats: usize| {
        file.extend(format!("{words} {}", "1 ".repeat(floats)).bytes());
    };
    add("first 1 1 22 4096 1 1", 22 * 4096);
    add("globals 19 4096", 19 * 4096);
    add("ordinary_block block norm 4096 0 0 0", 2 * 4096);
    add("relu conv 3 3 4096 4096 1 1", 0);
    assert!(refusal(&file).to_string().ends_with("a layer of more than 16777216 weights"));
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 30).unwrap();
    assert_eq!(Network::load(file.path()).err(), Some(LoadError::TooLarge { mebibytes: 1024 }));
}

#[test]
fn a_file_cut_anywhere_is_called_truncated() {
    for file in [network_file(15, true), network_file(17, true), gzip(&network_file(8, true))] {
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
    let (mut random, whole) = (Pcg64Mcg::seed_from_u64(12), network_file(17, true));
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
