//! Measures the territory map that a network draws against the results of real games.

use dipan_engine::{Ownership, StoneStatus};
use dipan_net::Network;
use dipan_record::Record;
use dipan_rules::{Color, Position};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::corpus::{Corpus, CountedGame, halves};

const CALIBRATION_POSITIONS: usize = 5_000;
const LEAD_SWING_SAMPLE_COUNT: usize = 500;
const LARGE_CHAIN_STONES: usize = 5;

pub(crate) fn print_chains_and_swings(network: &Network, corpus: &Corpus) {
    let [dead, alive] = large_chains_shown_dead(network, &corpus.counted);
    println!("Large chains shown dead at the end: {dead} that were, and {alive} that were not.");
    let (swing, gain) = mean_lead_swing_and_gain(network, halves(&corpus.professional.held_out)[1]);
    println!(
        "A professional's move shifts the lead by {swing:.2} points, {gain:+.2} in their favour."
    );
}

pub(crate) fn print_win_calibration(network: &Network, corpus: &Corpus) {
    println!("| Board | 50–60% | 60–70% | 70–80% | 80–90% | 90–100% |\n|---|---|---|---|---|---|");
    let large =
        [&corpus.professional, &corpus.amateur].map(|games| halves(&games.held_out)[1]).concat();
    for games in [&large, halves(&corpus.small.held_out)[1]] {
        let cells = win_calibration(network, games).map(|tally| tally.to_string());
        println!("| {} | {} |", games[0].size(), cells.join(" | "));
    }
}

#[derive(Clone, Copy, Default)]
struct HitRate {
    hits: u32,
    cases: u32,
}

impl HitRate {
    fn add(&mut self, is_hit: bool) {
        self.hits += u32::from(is_hit);
        self.cases += 1;
    }
}

impl std::fmt::Display for HitRate {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{:.1}% of {}",
            100.0 * f64::from(self.hits) / f64::from(self.cases),
            self.cases
        )
    }
}

/// Counts the large chains that the map shows dead: first among the dead ones, then among the
/// living.
fn large_chains_shown_dead(network: &Network, games: &[CountedGame]) -> [HitRate; 2] {
    let mut tallies = [HitRate::default(); 2];
    for CountedGame { game, dead } in games {
        let position = game.final_position();
        let (board, ownership) = (position.board(), Ownership::of(network, &position));
        for (head, _) in
            board.chains().filter(|&(head, _)| board.chain_len(head) >= LARGE_CHAIN_STONES)
        {
            let tally = &mut tallies[usize::from(!dead.contains(head))];
            tally.add(ownership.stone_status(board, head) == Some(StoneStatus::Dead));
        }
    }
    tallies
}

/// Returns the mean size of the change that one move makes to the map's lead, and the mean gain of
/// the side that made it. Strong players' moves change the true lead little, so both should be
/// small.
fn mean_lead_swing_and_gain(network: &Network, games: &[Record]) -> (f32, f32) {
    let mut random = Pcg64Mcg::seed_from_u64(0);
    let (mut swing, mut gain) = (0.0, 0.0);
    for game in
        games.iter().filter(|game| game.move_count() > 0).cycle().take(LEAD_SWING_SAMPLE_COUNT)
    {
        let number = random.random_range(0..game.move_count());
        let positions = [number, number + 1].map(|number| game.position_after(number));
        let [before, after] = positions.each_ref().map(|position| {
            Ownership::of(network, position).territory(position).estimate().black_lead
        });
        swing += (after - before).abs();
        gain += positions[0].to_move().sign() * (after - before);
    }
    (swing / LEAD_SWING_SAMPLE_COUNT as f32, gain / LEAD_SWING_SAMPLE_COUNT as f32)
}

/// Counts how often the side that the map favours went on to win an even game, for each tenth of
/// the winning chance from 50% up.
fn win_calibration(network: &Network, games: &[Record]) -> [HitRate; 5] {
    let mut tenths = [HitRate::default(); 5];
    for (position, winner) in positions_with_winners(games).take(CALIBRATION_POSITIONS) {
        let black_win = Ownership::of(network, &position).territory(&position).estimate().black_win;
        let tenth = (((black_win - 0.5).abs() * 10.0) as usize).min(4);
        tenths[tenth].add((black_win > 0.5) == (winner == Color::Black));
    }
    tenths
}

/// Draws positions of the even games without end, each with the side that went on to win.
pub(crate) fn positions_with_winners(games: &[Record]) -> impl Iterator<Item = (Position, Color)> {
    let mut random = Pcg64Mcg::seed_from_u64(0);
    let even = games.iter().filter(|game| game.rules().handicap == 0);
    let decided = even.filter_map(|game| Some((game, game.outcome()?.winner()?)));
    decided.cycle().map(move |(game, winner)| {
        (game.position_after(random.random_range(0..=game.move_count())), winner)
    })
}
