//! Which positions are labelled.
//!
//! An input that never varies in training keeps its random weights, so a round holds all that the
//! app can send: both rule sets, any komi, passes, boards without a past, and odd sizes. Detours off
//! real games, and games between weak players, supply the open borders and the moves after the last
//! useful one. A label is dear, so the built-in network plays most of those moves and looks for the
//! large groups whose life is in doubt.

use dipan_net::{Evaluation, Network, Symmetry};
use dipan_record::Record;
use dipan_rules::{Color, Komi, Move, Position, Rules, Size};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::corpus::Corpus;
use crate::shard::Shards;

/// The shares of the legal moves that a self-play side may look at. 1 is the network's own play.
const SIGHTS: [f64; 7] = [0.01, 0.03, 0.08, 0.2, 0.5, 1.0, 1.0];
const LONGEST_DETOUR: usize = 24;
/// Positions in a row say much the same, so only this share of them is labelled.
const LABELLED_IN_PLAY: f64 = 0.25;
/// The map shows a network the stones without their past.
const WITHOUT_PAST: f64 = 0.2;
/// A fight is the most doubtful of so many positions.
const FIGHT_CANDIDATES: usize = 4;
const LARGE_CHAIN: usize = 4;
const ODD_SIZES: [(usize, usize); 13] = [
    (2, 2),
    (3, 3),
    (4, 4),
    (5, 5),
    (6, 6),
    (7, 7),
    (8, 8),
    (11, 11),
    (15, 15),
    (17, 17),
    (7, 4),
    (13, 9),
    (19, 6),
];

/// About 15,000 positions.
pub(crate) fn label(teacher: &Network, corpus: &Corpus, seed: u64) -> Shards {
    let (random, scout) = (Pcg64Mcg::seed_from_u64(seed), &Network::built_in());
    let mut round = Round { teacher, scout, random, shards: Shards::default(), labelled: 0 };
    let plan = [
        (&corpus.professional, [900, 100, 50, 0]),
        (&corpus.amateur, [2_400, 500, 150, 50]),
        (&corpus.ranked, [2_400, 900, 200, 100]),
        (&corpus.medium, [200, 50, 150, 250]),
        (&corpus.small, [2_500, 500, 2_200, 1_000]),
    ];
    for (games, [real, fights, detours, whole_games]) in plan {
        let games = &games.training;
        round.until(real, |round| round.real_position(games));
        round.until(fights, |round| round.fight(games));
        round.until(detours, |round| round.detour(games));
        round.until(whole_games, |round| round.whole_game(games[0].size()));
    }
    for size in ODD_SIZES.into_iter().flat_map(|(columns, rows)| Size::new(columns, rows)) {
        round.until(size.area().min(30), |round| round.whole_game(size));
    }
    round.shards
}

struct Round<'a> {
    teacher: &'a Network,
    scout: &'a Network,
    random: Pcg64Mcg,
    shards: Shards,
    labelled: usize,
}

impl Round<'_> {
    fn until(&mut self, more: usize, mut label_some: impl FnMut(&mut Self)) {
        let goal = self.labelled + more;
        while self.labelled < goal {
            label_some(self);
        }
    }

    fn label(&mut self, position: &Position) -> Evaluation {
        let label = self.teacher.evaluate(position, Symmetry::from_bits(self.random.random()));
        self.shards.add(position, &label);
        self.labelled += 1;
        label
    }

    fn real_position(&mut self, games: &[Record]) {
        let is_ending = self.random.random_bool(0.08);
        let position = self.draw(games, is_ending);
        self.label_as_the_app_asks(position, is_ending);
    }

    /// Large dead groups and capturing races.
    fn fight(&mut self, games: &[Record]) {
        let is_ending = self.random.random_bool(0.6);
        let candidates = [(); FIGHT_CANDIDATES].map(|()| {
            let position = self.draw(games, is_ending);
            (stones_in_doubt(self.scout, &position), position)
        });
        if let Some((_, position)) = candidates.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
            self.label_as_the_app_asks(position, is_ending);
        }
    }

    fn label_as_the_app_asks(&mut self, mut position: Position, is_ending: bool) {
        if self.random.random_bool(if is_ending { 2.0 * WITHOUT_PAST } else { WITHOUT_PAST }) {
            let mover = if self.random.random() { Color::Black } else { Color::White };
            let mut rules = position.rules();
            if self.random.random_bool(0.8) {
                rules = Rules::CHINESE.with_terms_of(rules);
            }
            position = Position::from_board(position.board().clone(), rules, mover);
        } else if self.random.random_bool(if is_ending { 0.25 } else { 0.03 }) {
            while position.passes() == 0 || (position.passes() == 1 && self.random.random()) {
                position.play_as_recorded(position.to_move(), Move::Pass);
            }
        }
        self.label(&position);
    }

    fn detour(&mut self, games: &[Record]) {
        let is_ending = self.random.random_bool(0.3);
        let (start, moves) =
            (self.draw(games, is_ending), self.random.random_range(2..=LONGEST_DETOUR));
        self.play(start, moves);
    }

    fn whole_game(&mut self, size: Size) {
        let handicap =
            if self.random.random_bool(0.25) { self.random.random_range(2..=9) } else { 0 };
        let stones = size.handicap_points(handicap).unwrap_or_default();
        let rules = Rules { handicap: stones.len(), ..Rules::CHINESE };
        let mut position = Position::new(size, self.vary(rules));
        position.set_to_move(if stones.is_empty() { Color::Black } else { Color::White });
        position.set_up(stones.into_iter().map(|point| (point, Some(Color::Black))));
        self.play(position, 2 * size.area());
    }

    fn draw(&mut self, games: &[Record], is_ending: bool) -> Position {
        let game = &games[self.random.random_range(..games.len())];
        let length = game.move_count();
        let earliest = if is_ending { length.saturating_sub(12) } else { 0 };
        let mut position = game.position_after(self.random.random_range(earliest..=length));
        position.set_rules(self.vary(position.rules()));
        position
    }

    fn vary(&mut self, game: Rules) -> Rules {
        let preset = if self.random.random() { Rules::CHINESE } else { Rules::JAPANESE };
        let mut rules = preset.with_terms_of(game);
        if self.random.random_bool(0.3) {
            let spread = if self.random.random_bool(0.15) { 80.0 } else { 10.0 };
            rules.komi = shifted(rules.komi, self.random.random_range(-spread..spread));
        } else if self.random.random() {
            rules.komi = rules.usual_komi(rules.handicap > 0);
        }
        rules
    }

    fn play(&mut self, mut position: Position, moves: usize) {
        let sights = [(); 2].map(|()| SIGHTS[self.random.random_range(..SIGHTS.len())]);
        // Far from even, every label for the winner would be 0 or 1 and teach little.
        let stays_even = self.random.random_bool(0.3);
        for sight in sights.into_iter().cycle().take(moves) {
            let label = if self.random.random_bool(LABELLED_IN_PLAY) {
                self.label(&position)
            } else {
                self.scout.evaluate(&position, Symmetry::from_bits(self.random.random()))
            };
            if position.passes() >= 2 {
                return;
            }
            if stays_even {
                let komi = shifted(position.rules().komi, label.black_lead);
                position.set_rules(Rules { komi, ..position.rules() });
            }
            let chosen = self.choose(&position, &label, sight);
            position.play_as_recorded(position.to_move(), chosen);
        }
    }

    fn choose(&mut self, position: &Position, label: &Evaluation, sight: f64) -> Move {
        let legal = position.size().points().filter(|&at| label.policy[at] > 0.0).map(Move::Place);
        let handful = (sight * position.size().area() as f64).ceil() as usize;
        let mut seen = legal.choose_multiple(&mut self.random, handful);
        if label.pass_policy > 0.05 {
            seen.push(Move::Pass);
        }
        seen.choose_weighted(&mut self.random, |&it| label.prior(it)).map_or(Move::Pass, |&it| it)
    }
}

/// The stones of large chains, each by the square root of its chance to die, so that a group counts
/// even if the network only half suspects it.
fn stones_in_doubt(network: &Network, position: &Position) -> f32 {
    let board = position.board();
    let black_ownership = network.evaluate(position, Symmetry::default()).black_ownership;
    let large = board.stones().filter(|&(stone, _)| board.chain_len(stone) >= LARGE_CHAIN);
    let danger = large.map(|(stone, color)| (1.0 - color.sign() * black_ownership[stone]) / 2.0);
    danger.filter(|&chance| chance > 0.1).map(f32::sqrt).sum()
}

/// To the nearest half point.
fn shifted(komi: Komi, by: f32) -> Komi {
    Komi::new(((komi.points() + by) * 2.0).round() / 2.0).unwrap_or(komi)
}
