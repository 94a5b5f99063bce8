//! Checks two real transformers against the answers that KataGo 1.17.2 gave for them.

use dipan_net::{Arithmetic, InstructionSet, Network, Symmetry};
use dipan_rules::{Color, Komi, Position, Rules, Size};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    network: String,
    rules: String,
    size: usize,
    komi: f32,
    moves: Vec<String>,
    white_win: [f32; 1],
    white_lead: [f32; 1],
    /// The policy row by row, with `None` where the move is illegal.
    policy: Vec<Option<f32>>,
    policy_pass: [f32; 1],
    white_ownership: Vec<f32>,
}

impl Answer {
    fn position(&self) -> Position {
        let size = Size::square(self.size).unwrap();
        let rules = if self.rules == "japanese" { Rules::JAPANESE } else { Rules::CHINESE };
        let rules = Rules { komi: Komi::new(self.komi).unwrap(), ..rules };
        let mut position = Position::new(size, rules);
        for turn in &self.moves {
            let (color, vertex) = turn.split_once(' ').unwrap();
            let color = if color == "b" { Color::Black } else { Color::White };
            position.play_as_recorded(color, size.parse_move(vertex).unwrap());
        }
        position
    }
}

fn compare(name: &str) {
    let path = dipan_testdata::path(&format!("networks/{name}"));
    let network = Network::load_for(&path, Arithmetic::exact()).unwrap();
    let mut answers: Vec<Answer> =
        dipan_testdata::json_lines("networks/transformer-answers.jsonl.xz");
    answers.retain(|answer| answer.network == name);
    assert!(answers.len() >= 30);
    let (mut worst, mut worst_lead) = (0.0_f32, 0.0_f32);
    for (number, answer) in answers.iter().enumerate() {
        let position = answer.position();
        let ours = network.evaluate(&position, Symmetry::default());
        let mut errors =
            vec![ours.white_win - answer.white_win[0], ours.pass_policy - answer.policy_pass[0]];
        for (index, point) in position.size().points().enumerate() {
            errors.push(ours.policy[point] - answer.policy[index].unwrap_or(0.0));
            errors.push(ours.black_ownership[point] + answer.white_ownership[index]);
        }
        let lead_error = (ours.black_lead + answer.white_lead[0]).abs();
        let error = errors.into_iter().map(f32::abs).max_by(f32::total_cmp).unwrap();
        assert!(
            error <= 0.005 && lead_error <= 0.1,
            "answer {number}: {error}, {lead_error} points"
        );
        worst = worst.max(error);
        worst_lead = worst_lead.max(lead_error);
    }
    println!("{name}: {} answers, worst error {worst}, of lead {worst_lead}", answers.len());
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn fixed_rotations_and_rms_normalisation_give_katagos_answers() {
    compare("b7c96h3tfrs-test5-cnorm.bin.gz");
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn learnt_rotations_and_shared_keys_give_katagos_answers() {
    compare("b7c96h6kv3qk32v16tflrs-fson-bnh.bin.gz");
}

/// The portable set has 8-bit integers, so it stands in for NEON's dot products.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn integers_stay_close_to_the_exact_answers() {
    let path = dipan_testdata::path("networks/b7c96h3tfrs-test5-cnorm.bin.gz");
    let answers: Vec<Answer> = dipan_testdata::json_lines("networks/transformer-answers.jsonl.xz");
    let positions: Vec<_> = answers.iter().map(Answer::position).collect();
    let evaluate = |arithmetic| -> Vec<_> {
        let network = Network::load_for(&path, arithmetic).unwrap();
        positions.iter().map(|position| network.evaluate(position, Symmetry::default())).collect()
    };
    let exact = evaluate(Arithmetic::exact());
    for set in InstructionSet::available() {
        let (mut divergence, mut lead_error) = (0.0, 0.0);
        let rounded = evaluate(Arithmetic { set, uses_integers: true });
        for ((position, exact), rounded) in positions.iter().zip(&exact).zip(rounded) {
            let chances = position.size().points().map(|at| (exact.policy[at], rounded.policy[at]));
            let possible = chances
                .chain([(exact.pass_policy, rounded.pass_policy)])
                .filter(|pair| pair.0 > 0.0);
            divergence += possible.map(|(truth, guess)| truth * (truth / guess).ln()).sum::<f32>();
            lead_error += (exact.black_lead - rounded.black_lead).abs();
        }
        let [divergence, lead_error] = [divergence, lead_error].map(|sum| sum / exact.len() as f32);
        println!("{}: policy KL {divergence:.6}, lead {lead_error:.3} points off", set.name());
        assert!(divergence <= 0.01 && lead_error > 0.0 && lead_error <= 0.3);
    }
}
