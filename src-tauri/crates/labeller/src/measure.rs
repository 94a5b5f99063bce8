//! The figures of the model card, from the games that were kept out of training.

use dipan_engine::Reading;
use dipan_net::Network;
use dipan_record::Record;
use dipan_rules::Color;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::corpus::Corpus;
use crate::distance::{self, Standard};

const TREND_POSITIONS: usize = 5_000;

pub(crate) fn report(pupil: &Network, teacher: &Network, corpus: &Corpus, positions: usize) {
    distance::print_heading("Games");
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
    println!(
        "\n| Board | 50–60% | 60–70% | 70–80% | 80–90% | 90–100% |\n|---|---|---|---|---|---|"
    );
    let large = [&corpus.professional.kept_back[..], &corpus.amateur.kept_back].concat();
    for games in [&large, &corpus.small.kept_back] {
        let cell = |(wins, shown)| {
            format!("{:.0}% of {shown}", 100.0 * f64::from(wins) / f64::from(shown))
        };
        println!(
            "| {} | {} |",
            games[0].size(),
            trend(pupil, games, TREND_POSITIONS).map(cell).join(" | ")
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
