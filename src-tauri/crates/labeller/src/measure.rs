//! How close a pupil has come to its teacher. Both see each position once, unturned and unsearched.

use dipan_engine::Reading;
use dipan_net::{Evaluation, Network, Symmetry};
use dipan_record::Record;
use dipan_rules::{Color, Move, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::corpus::Corpus;

pub(crate) fn report(pupil: &Network, teacher: &Network, corpus: &Corpus, positions: usize) {
    println!("| Board | Games | Same first choice | Ownership error | Lead error | Win error |");
    println!("|---|---|---|---|---|---|");
    for games in [&corpus.large, &corpus.medium, &corpus.small].map(|it| &it.kept_back) {
        let [agreement, ownership, lead, win] = compare(pupil, teacher, games, positions);
        println!(
            "| {} | {} | {:.1}% | {ownership:.4} | {lead:.2} | {win:.3} |",
            games[0].size(),
            games.len(),
            100.0 * agreement
        );
    }
    println!(
        "\n| Board | 50–60% | 60–70% | 70–80% | 80–90% | 90–100% |\n|---|---|---|---|---|---|"
    );
    for games in [&corpus.large, &corpus.small].map(|it| &it.kept_back) {
        let cell = |(wins, shown)| {
            format!("{:.0}% of {shown}", 100.0 * f64::from(wins) / f64::from(shown))
        };
        println!(
            "| {} | {} |",
            games[0].size(),
            trend(pupil, games, positions).map(cell).join(" | ")
        );
    }
}

/// For each tenth of the winning trend from a half upward: how often the side that the reading map
/// favours went on to win an even game, and how often it was shown.
fn trend(network: &Network, games: &[Record], positions: usize) -> [(u32, u32); 5] {
    let mut random = Pcg64Mcg::seed_from_u64(0);
    let even = games.iter().filter(|game| game.rules().handicap == 0);
    let mut tenths = [(0, 0); 5];
    for (game, winner) in
        even.filter_map(|it| Some((it, it.outcome()?.winner()?))).cycle().take(positions)
    {
        let position = game.position_after(random.random_range(0..=game.move_count()));
        let black_win = Reading::of(network, &position).territory(&position).estimate().black_win;
        let (wins, shown) = &mut tenths[(((black_win - 0.5).abs() * 10.0) as usize).min(4)];
        *wins += u32::from((black_win > 0.5) == (winner == Color::Black));
        *shown += 1;
    }
    tenths
}

/// Means over positions drawn evenly from each game's length.
fn compare(pupil: &Network, teacher: &Network, games: &[Record], positions: usize) -> [f32; 4] {
    let mut random = Pcg64Mcg::seed_from_u64(0);
    let mut sums = [0.0; 4];
    for game in games.iter().cycle().take(positions) {
        let position = game.position_after(random.random_range(0..=game.move_count()));
        let size = position.size();
        let [ours, theirs] = [pupil, teacher].map(|it| it.evaluate(&position, Symmetry::default()));
        let gap = |at| (ours.black_ownership[at] - theirs.black_ownership[at]).abs();
        let figures = [
            f32::from(first_choice(&ours, size) == first_choice(&theirs, size)),
            size.points().map(gap).sum::<f32>() / size.area() as f32,
            (ours.black_lead - theirs.black_lead).abs(),
            (ours.black_win - theirs.black_win).abs(),
        ];
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }
    sums.map(|sum| sum / positions as f32)
}

fn first_choice(evaluation: &Evaluation, size: Size) -> Option<Move> {
    let moves = size.points().map(Move::Place).chain([Move::Pass]);
    moves.max_by(|&a, &b| evaluation.prior(a).total_cmp(&evaluation.prior(b)))
}
