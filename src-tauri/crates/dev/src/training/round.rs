//! Chooses the positions that the teachers label.
//!
//! An input that never varies in training keeps its random weights, so a round holds all that the
//! app can send: both ways of scoring, any komi, passes, boards without history, and odd sizes.
//! Detours from real games, and games between weak players, supply open borders and needless
//! endgame moves. The teachers are slow, so the built-in network plays most of those moves and finds
//! the large groups whose life is in doubt.

use dipan_net::{Evaluation, Network, Networks, Symmetry};
use dipan_record::Record;
use dipan_rules::{Color, Komi, Move, Position, Rules, Size};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::corpus::Corpus;
use super::teachers::Teachers;
use crate::shard::SamplesByBoardSize;

/// A side in self-play sees only one of these shares of the legal moves, which makes it weaker.
const VISIBLE_MOVE_SHARES: [f64; 7] = [0.01, 0.03, 0.08, 0.2, 0.5, 1.0, 1.0];
const MOST_DETOUR_MOVES: usize = 24;
/// Consecutive positions are much alike, so only this share of them is labelled.
const LABELLED_SHARE: f64 = 0.25;
/// This share of positions is labelled without move history, since the map asks the network that
/// way.
const SHARE_WITHOUT_HISTORY: f64 = 0.2;
/// A fight is the one of this many random positions that has the most stones in doubt.
const POSITIONS_TRIED_PER_FIGHT: usize = 4;
const LARGE_CHAIN_STONES: usize = 4;
const UNUSUAL_BOARD_SIZES: [(usize, usize); 13] = [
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

/// Labels one round, which is about 15,000 positions.
pub(crate) fn label_round(teachers: &Teachers, corpus: &Corpus, seed: u64) -> SamplesByBoardSize {
    let (random, built_in) = (Pcg64Mcg::seed_from_u64(seed), &Networks::built_in().main_network());
    let mut round = LabellingRound {
        teachers,
        built_in,
        random,
        shards: SamplesByBoardSize::default(),
        labelled: 0,
    };
    let plan = [
        (&corpus.professional, [900, 100, 50, 0]),
        (&corpus.amateur, [2_400, 500, 150, 50]),
        (&corpus.ranked, [2_400, 900, 200, 100]),
        (&corpus.medium, [200, 50, 150, 250]),
        (&corpus.small, [2_500, 500, 2_200, 1_000]),
    ];
    for (games, [real, fights, detours, whole_games]) in plan {
        let games = &games.training;
        round.label_more(real, |round| round.label_real_position(games));
        round.label_more(fights, |round| round.label_fight_position(games));
        round.label_more(detours, |round| round.label_detour(games));
        round.label_more(whole_games, |round| round.label_self_play_game(games[0].size()));
    }
    for size in UNUSUAL_BOARD_SIZES.into_iter().flat_map(|(columns, rows)| Size::new(columns, rows))
    {
        round.label_more(size.area().min(30), |round| round.label_self_play_game(size));
    }
    round.shards
}

struct LabellingRound<'a> {
    teachers: &'a Teachers,
    built_in: &'a Network,
    random: Pcg64Mcg,
    shards: SamplesByBoardSize,
    labelled: usize,
}

impl LabellingRound<'_> {
    fn label_more(&mut self, more: usize, mut label_some: impl FnMut(&mut Self)) {
        let goal = self.labelled + more;
        while self.labelled < goal {
            label_some(self);
        }
    }

    fn label_and_add_sample(&mut self, position: &Position) -> Evaluation {
        let label = self.teachers.label(position, &mut self.random);
        self.shards.add(position, &label);
        self.labelled += 1;
        label
    }

    fn label_real_position(&mut self, games: &[Record]) {
        let is_ending = self.random.random_bool(0.08);
        let position = self.random_position(games, is_ending);
        self.vary_history_and_label(position, is_ending);
    }

    /// Labels a position that is likely to have a large dead group or a capturing race.
    fn label_fight_position(&mut self, games: &[Record]) {
        let is_ending = self.random.random_bool(0.6);
        let candidates = [(); POSITIONS_TRIED_PER_FIGHT].map(|()| {
            let position = self.random_position(games, is_ending);
            (stones_in_doubt(self.built_in, &position), position)
        });
        if let Some((_, position)) = candidates.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
            self.vary_history_and_label(position, is_ending);
        }
    }

    fn vary_history_and_label(&mut self, mut position: Position, is_ending: bool) {
        if self.random.random_bool(if is_ending {
            2.0 * SHARE_WITHOUT_HISTORY
        } else {
            SHARE_WITHOUT_HISTORY
        }) {
            let mover = if self.random.random() { Color::Black } else { Color::White };
            let mut rules = position.rules();
            if self.random.random_bool(0.8) {
                rules = Rules::CHINESE.with_komi_and_handicap_of(rules);
            }
            position = Position::from_board(position.board().clone(), rules, mover);
        } else if self.random.random_bool(if is_ending { 0.25 } else { 0.03 }) {
            while position.passes() == 0 || (position.passes() == 1 && self.random.random()) {
                position.play_as_recorded(position.to_move(), Move::Pass);
            }
        }
        self.label_and_add_sample(&position);
    }

    fn label_detour(&mut self, games: &[Record]) {
        let is_ending = self.random.random_bool(0.3);
        let (start, moves) = (
            self.random_position(games, is_ending),
            self.random.random_range(2..=MOST_DETOUR_MOVES),
        );
        self.play_and_label(start, moves);
    }

    fn label_self_play_game(&mut self, size: Size) {
        let handicap =
            if self.random.random_bool(0.25) { self.random.random_range(2..=9) } else { 0 };
        let stones = size.handicap_points(handicap).unwrap_or_default();
        let rules = Rules { handicap: stones.len(), ..Rules::CHINESE };
        let mut position = Position::new(size, self.random_rules(rules));
        position.set_to_move(if stones.is_empty() { Color::Black } else { Color::White });
        position.set_up(stones.into_iter().map(|point| (point, Some(Color::Black))));
        self.play_and_label(position, 2 * size.area());
    }

    fn random_position(&mut self, games: &[Record], is_ending: bool) -> Position {
        let game = &games[self.random.random_range(..games.len())];
        let length = game.move_count();
        let earliest = if is_ending { length.saturating_sub(12) } else { 0 };
        let mut position = game.position_after(self.random.random_range(earliest..=length));
        position.set_rules(self.random_rules(position.rules()));
        position
    }

    fn random_rules(&mut self, game: Rules) -> Rules {
        let preset = if self.random.random() { Rules::CHINESE } else { Rules::JAPANESE };
        let mut rules = preset.with_komi_and_handicap_of(game);
        if self.random.random_bool(0.3) {
            let spread = if self.random.random_bool(0.15) { 80.0 } else { 10.0 };
            rules.komi = shifted_komi(rules.komi, self.random.random_range(-spread..spread));
        } else if self.random.random() {
            rules.komi = rules.usual_komi(rules.handicap > 0);
        }
        rules
    }

    fn play_and_label(&mut self, mut position: Position, moves: usize) {
        let visible_shares = [(); 2]
            .map(|()| VISIBLE_MOVE_SHARES[self.random.random_range(..VISIBLE_MOVE_SHARES.len())]);
        // Some games keep the komi fair, since in a lopsided game every win label is 0 or 1 and
        // teaches little.
        let stays_even = self.random.random_bool(0.3);
        for visible_share in visible_shares.into_iter().cycle().take(moves) {
            let label = if self.random.random_bool(LABELLED_SHARE) {
                self.label_and_add_sample(&position)
            } else {
                self.built_in.evaluate(&position, Symmetry::from_bits(self.random.random()))
            };
            if position.passes() >= 2 {
                return;
            }
            if stays_even {
                let komi = shifted_komi(position.rules().komi, label.black_lead);
                position.set_rules(Rules { komi, ..position.rules() });
            }
            let chosen = self.sample_visible_move(&position, &label, visible_share);
            position.play_as_recorded(position.to_move(), chosen);
        }
    }

    fn sample_visible_move(
        &mut self,
        position: &Position,
        label: &Evaluation,
        visible_share: f64,
    ) -> Move {
        let legal = position.size().points().filter(|&at| label.policy[at] > 0.0).map(Move::Place);
        let visible_count = (visible_share * position.size().area() as f64).ceil() as usize;
        let mut seen = legal.choose_multiple(&mut self.random, visible_count);
        if label.pass_policy > 0.05 {
            seen.push(Move::Pass);
        }
        seen.choose_weighted(&mut self.random, |&played| label.prior(played))
            .map_or(Move::Pass, |&played| played)
    }
}

/// Counts the stones of large chains that may die. Each counts as the square root of its chance to
/// die, so that a group matters even if the network only half suspects it.
fn stones_in_doubt(network: &Network, position: &Position) -> f32 {
    let board = position.board();
    let black_ownership = network.evaluate(position, Symmetry::default()).black_ownership;
    let large = board.stones().filter(|&(stone, _)| board.chain_len(stone) >= LARGE_CHAIN_STONES);
    let danger = large.map(|(stone, color)| (1.0 - color.sign() * black_ownership[stone]) / 2.0);
    danger.filter(|&chance| chance > 0.1).map(f32::sqrt).sum()
}

/// Adds `by` to the komi, and rounds to the nearest half point.
fn shifted_komi(komi: Komi, by: f32) -> Komi {
    Komi::new(((komi.points() + by) * 2.0).round() / 2.0).unwrap_or(komi)
}
