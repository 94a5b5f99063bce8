//! Measures how closely a network agrees with the teacher, without search or symmetries.

use dipan_net::{Evaluation, Network, Symmetry};
use dipan_record::Record;
use dipan_rules::{Move, Position, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::corpus::Corpus;

/// Positions, each with the teacher's evaluation.
pub(crate) struct TeacherAnswers(Vec<(Position, Evaluation)>);

/// Prints a row for each kind of game that was held out of training.
pub(crate) fn print_table(pupil: &Network, teacher: &Network, corpus: &Corpus, positions: usize) {
    print_heading("Games");
    let sets = [
        ("19×19, dan", &corpus.amateur),
        ("19×19, kyu", &corpus.ranked),
        ("13×13", &corpus.medium),
        ("9×9", &corpus.small),
    ];
    for (name, games) in sets {
        let answers = TeacherAnswers::new(teacher, &games.held_out, positions);
        answers.print_row(&format!("{} on {name}", games.held_out.len()), pupil);
    }
}

pub(crate) fn print_heading(first_column: &str) {
    println!(
        "| {first_column} | Same first choice | Policy KL | Ownership error | Lead error \
         | Lead's bias to the mover | Win rate error |\n|---|---|---|---|---|---|---|"
    );
}

impl TeacherAnswers {
    /// Draws one random position from each game in turn, until there are `positions`.
    pub(crate) fn new(teacher: &Network, games: &[Record], positions: usize) -> TeacherAnswers {
        let mut random = Pcg64Mcg::seed_from_u64(0);
        let answer = |game: &Record| {
            let position = game.position_after(random.random_range(0..=game.move_count()));
            let evaluation = teacher.evaluate(&position, Symmetry::default());
            (position, evaluation)
        };
        TeacherAnswers(games.iter().cycle().take(positions).map(answer).collect())
    }

    pub(crate) fn print_row(&self, name: &str, network: &Network) {
        let mut sums = [0.0; 6];
        for (position, theirs) in &self.0 {
            let ours = network.evaluate(position, Symmetry::default());
            for (sum, figure) in sums.iter_mut().zip(agreement_figures(position, &ours, theirs)) {
                *sum += figure;
            }
        }
        let [same, divergence, ownership, lead, bias, win] =
            sums.map(|sum| sum / self.0.len() as f32);
        println!(
            "| {name} | {:.1}% | {divergence:.3} | {ownership:.4} | {lead:.2} | {bias:+.2} | {win:.3} |",
            100.0 * same
        );
    }
}

/// Compares two evaluations of one position, in the order of the table's columns.
fn agreement_figures(position: &Position, ours: &Evaluation, theirs: &Evaluation) -> [f32; 6] {
    let size = position.size();
    let gap = |at| (ours.black_ownership[at] - theirs.black_ownership[at]).abs();
    [
        f32::from(top_move(ours, size) == top_move(theirs, size)),
        policy_divergence(ours, theirs, size),
        size.points().map(gap).sum::<f32>() / size.area() as f32,
        (ours.black_lead - theirs.black_lead).abs(),
        position.to_move().sign() * (ours.black_lead - theirs.black_lead),
        (ours.black_win - theirs.black_win).abs(),
    ]
}

fn all_points_and_pass(size: Size) -> impl Iterator<Item = Move> {
    size.points().map(Move::Place).chain([Move::Pass])
}

fn top_move(evaluation: &Evaluation, size: Size) -> Option<Move> {
    all_points_and_pass(size).max_by(|&a, &b| evaluation.prior(a).total_cmp(&evaluation.prior(b)))
}

/// Returns the Kullback-Leibler divergence in nats, with `theirs` as the truth.
fn policy_divergence(ours: &Evaluation, theirs: &Evaluation, size: Size) -> f32 {
    let chances =
        all_points_and_pass(size).map(|played| (theirs.prior(played), ours.prior(played)));
    let possible = chances.filter(|&(truth, _)| truth > 0.0);
    possible.map(|(truth, guess)| truth * (truth / guess.max(f32::MIN_POSITIVE)).ln()).sum()
}
