//! Reads real games in an order that the seed gives.

use dipan_record::Record;
use dipan_rules::{Board, Color, Position, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// The SGF text of each game, with its line number in the file of games.
pub(crate) struct Games(pub(crate) Vec<(usize, String)>);

pub(crate) struct Game {
    pub(crate) number: usize,
    /// The position after each move, apart from passes and ko captures.
    pub(crate) positions: Vec<Position>,
}

impl Game {
    pub(crate) fn new(number: usize, sgf: &str) -> Option<Game> {
        let record = dipan_record::read(sgf.as_bytes()).ok()?.first;
        let mut position = record.empty_position();
        let after = |id| {
            record.apply(id, &mut position);
            position.clone()
        };
        let mut positions: Vec<_> = record.main_line().map(after).collect();
        positions.retain(|position| position.passes() == 0 && position.board().ko().is_none());
        (record[Record::ROOT].text("HA").is_none_or(|handicap| handicap == "0"))
            .then_some(Game { number, positions })
    }
}

impl Games {
    pub(crate) fn shuffled(sgfs: Vec<String>, seed: u64, count: usize) -> Games {
        let mut games: Vec<_> = (1..).zip(sgfs).collect();
        games.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
        games.truncate(count);
        Games(games)
    }
}

/// Makes a position with no earlier moves.
pub(crate) fn without_history(board: Board, to_move: Color) -> Position {
    Position::from_board(board, Rules::CHINESE, to_move)
}

/// The pupil is always Black, so the colours are swapped for a problem of White's.
pub(crate) fn with_pupil_as_black(board: &Board, pupil: Color) -> Position {
    let stone =
        |at| board.stone(at).map(|color| if pupil == Color::Black { color } else { !color });
    without_history(Board::from_fn(board.size(), stone), Color::Black)
}
