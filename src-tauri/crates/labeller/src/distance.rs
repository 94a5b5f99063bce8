//! How far one network's answers are from another's. Both see each position once, unturned and
//! unsearched.

use dipan_net::{Evaluation, Network, Symmetry};
use dipan_record::Record;
use dipan_rules::{Move, Position, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::corpus::Corpus;

/// Positions, with the answers that count as right.
pub(crate) struct Standard(Vec<(Position, Evaluation)>);

/// A row for each kind of game that was kept out of training.
pub(crate) fn print_table(pupil: &Network, teacher: &Network, corpus: &Corpus, positions: usize) {
    print_heading("Games");
    let sets = [
        ("19×19, dan", &corpus.amateur),
        ("19×19, kyu", &corpus.ranked),
        ("13×13", &corpus.medium),
        ("9×9", &corpus.small),
    ];
    for (name, games) in sets {
        let standard = Standard::new(teacher, &games.kept_back, positions);
        standard.print_row(&format!("{} on {name}", games.kept_back.len()), pupil);
    }
}

pub(crate) fn print_heading(first_column: &str) {
    println!(
        "| {first_column} | Same first choice | Policy KL | Ownership error | Lead error \
         | Lead's bias to the mover | Win rate error |\n|---|---|---|---|---|---|---|"
    );
}

impl Standard {
    /// The games take turns, and each gives a position drawn evenly from its length.
    pub(crate) fn new(teacher: &Network, games: &[Record], positions: usize) -> Standard {
        let mut random = Pcg64Mcg::seed_from_u64(0);
        let answer = |game: &Record| {
            let position = game.position_after(random.random_range(0..=game.move_count()));
            let evaluation = teacher.evaluate(&position, Symmetry::default());
            (position, evaluation)
        };
        Standard(games.iter().cycle().take(positions).map(answer).collect())
    }

    pub(crate) fn print_row(&self, name: &str, network: &Network) {
        let mut sums = [0.0; 6];
        for (position, theirs) in &self.0 {
            let ours = network.evaluate(position, Symmetry::default());
            for (sum, figure) in sums.iter_mut().zip(figures(position, &ours, theirs)) {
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

/// In the order of the table's columns.
fn figures(position: &Position, ours: &Evaluation, theirs: &Evaluation) -> [f32; 6] {
    let size = position.size();
    let gap = |at| (ours.black_ownership[at] - theirs.black_ownership[at]).abs();
    [
        f32::from(first_choice(ours, size) == first_choice(theirs, size)),
        divergence(ours, theirs, size),
        size.points().map(gap).sum::<f32>() / size.area() as f32,
        (ours.black_lead - theirs.black_lead).abs(),
        position.to_move().sign() * (ours.black_lead - theirs.black_lead),
        (ours.black_win - theirs.black_win).abs(),
    ]
}

fn moves(size: Size) -> impl Iterator<Item = Move> {
    size.points().map(Move::Place).chain([Move::Pass])
}

fn first_choice(evaluation: &Evaluation, size: Size) -> Option<Move> {
    moves(size).max_by(|&a, &b| evaluation.prior(a).total_cmp(&evaluation.prior(b)))
}

/// Kullback and Leibler's, in nats, with `theirs` as the truth.
fn divergence(ours: &Evaluation, theirs: &Evaluation, size: Size) -> f32 {
    let chances = moves(size).map(|played| (theirs.prior(played), ours.prior(played)));
    let possible = chances.filter(|&(truth, _)| truth > 0.0);
    possible.map(|(truth, guess)| truth * (truth / guess.max(f32::MIN_POSITIVE)).ln()).sum()
}
