//! Counts what was played in each shape of a corner, and in each position of the whole board.

use std::collections::BTreeMap;

use dipan_engine::Rank;
use dipan_openings::stored::{Entry, Games, StoredMove, StoredPoint};
use dipan_openings::{Area, Book, Shape};
use dipan_record::Record;
use dipan_rules::Color;
use dipan_testdata::{games, is_kept_out_of_book, ranked_games, year_of};

pub(super) type Entries = BTreeMap<u64, Entry>;

/// Only so many moves of a game count for the whole board.
const WHOLE_BOARD_MOVES: usize = 14;
/// A move on the whole board is listed if it was played in so many games. A recent game counts as two.
const FEWEST_WHOLE_BOARD_GAMES: u32 = 24;
/// A move is not listed if it was played less often than once in so many games.
const RAREST_LISTED: u32 = 2000;
/// How often players left a corner is told only from so many games.
const FEWEST_GAMES_FOR_ELSEWHERE: usize = 5;
/// The book for 9×9 holds the moves of players of this rank and above.
const WEAKEST_KYU_ON_NINE_BY_NINE: f32 = 2.0;

/// What one game did in one shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    key: u64,
    /// There is no point if the player went elsewhere.
    point: Option<StoredPoint>,
    /// The opponent had just played in that corner.
    is_answer: bool,
    is_corner: bool,
    is_recent: bool,
}

#[derive(Default)]
pub(super) struct Tally(Vec<Choice>);

impl Tally {
    pub(super) fn of_strong_players() -> Tally {
        let mut tally = Tally::default();
        for (line, sgf) in games("named-pro-19").iter().enumerate() {
            let year = year_of(sgf);
            if !is_kept_out_of_book(line, year) {
                tally.add(sgf, year >= Some(Games::FIRST_RECENT_YEAR), |_| true);
            }
        }
        for sgf in ranked_games(9) {
            tally.add(&sgf, false, |kyu| kyu.is_some_and(|kyu| kyu <= WEAKEST_KYU_ON_NINE_BY_NINE));
        }
        tally
    }

    pub(super) fn of_kyu_players() -> Tally {
        let mut tally = Tally::default();
        for sgf in ranked_games(19) {
            tally.add(&sgf, false, |kyu| kyu >= Some(1.0));
        }
        tally
    }

    /// Adds the moves of the sides whose rank in kyu is wanted, up to the first illegal one.
    fn add(&mut self, sgf: &str, is_recent: bool, is_wanted: impl Fn(Option<f32>) -> bool) {
        let Ok(record) = dipan_record::read(sgf.as_bytes()).map(|file| file.first) else { return };
        let kyu = |color: Color| {
            let rank = record[Record::ROOT].text(&format!("{}R", color.letter()))?;
            rank.parse().ok().map(Rank::kyu)
        };
        let (mut position, mut choices) = (record.position_at(Record::ROOT), Vec::new());
        for (color, played) in
            record.main_line().filter_map(|id| record[id].played()).take(Book::CORNER_MOVES)
        {
            let Some(point) = played
                .point()
                .filter(|&at| color == position.to_move() && position.check(color, at).is_ok())
            else {
                break;
            };
            let last = position.last_move().and_then(|(_, last)| last.point());
            for &area in Area::all_on(record.size()).iter().filter(|_| is_wanted(kyu(color))) {
                let (is_corner, is_inside) = (area.is_corner(), area.contains(point));
                let is_answer = is_corner && last.is_some_and(|last| area.contains(last));
                if is_answer
                    || (is_inside && (is_corner || position.move_number() < WHOLE_BOARD_MOVES))
                {
                    let shape = Shape::of(&position, area);
                    let point = is_inside.then(|| shape.to_book(point));
                    choices.push(Choice {
                        key: shape.key(),
                        point,
                        is_answer,
                        is_corner,
                        is_recent,
                    });
                }
            }
            position.play_as_recorded(color, played);
        }
        // A game that does the same in two corners counts once.
        choices.sort_unstable();
        choices.dedup_by_key(|choice| (choice.key, choice.point));
        self.0.extend(choices);
    }

    /// A move in a corner is listed if it has so many games, where a recent one counts as two.
    pub(super) fn into_entries(mut self, fewest_corner_games: u32) -> Entries {
        self.0.sort_unstable();
        let shapes = self.0.chunk_by(|one, other| one.key == other.key);
        shapes
            .filter_map(|choices| Some((choices[0].key, entry_of(choices, fewest_corner_games)?)))
            .collect()
    }
}

/// Gives `None` if the games in that shape are too few to say anything.
fn entry_of(choices: &[Choice], fewest_corner_games: u32) -> Option<Entry> {
    let (elsewhere, inside) =
        choices.split_at(choices.partition_point(|choice| choice.point.is_none()));
    let games = games_of(inside);
    let fewest = if choices[0].is_corner { fewest_corner_games } else { FEWEST_WHOLE_BOARD_GAMES };
    let stored = |same: &[Choice]| {
        Some(StoredMove { point: same[0].point?, games: games_of(same), loss_tenths: None })
    };
    let mut moves: Vec<_> =
        inside.chunk_by(|one, other| one.point == other.point).filter_map(stored).collect();
    moves.retain(|stored| {
        let weight = stored.games.total() + stored.games.recent;
        weight >= fewest && weight * RAREST_LISTED >= games.total()
    });
    let answers = choices.iter().filter(|choice| choice.is_answer).count();
    let elsewhere_percent = (answers >= FEWEST_GAMES_FOR_ELSEWHERE)
        .then(|| (100.0 * elsewhere.len() as f32 / answers as f32).round() as u8);
    let says_something = !moves.is_empty() || elsewhere_percent > Some(50);
    says_something.then_some(Entry { games, elsewhere_percent, moves, mistakes: Vec::new() })
}

fn games_of(choices: &[Choice]) -> Games {
    let recent = choices.iter().filter(|choice| choice.is_recent).count() as u32;
    Games { earlier: choices.len() as u32 - recent, recent }
}
