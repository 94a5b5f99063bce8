//! Reads the games in an order that the seed gives, and searches them on every core.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use dipan_engine::search_thread_count;
use dipan_record::Record;
use dipan_rules::{Board, Color, Position, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::journal::Journal;
use crate::selection::{MinedProblem, Selection};

/// The wanted topics change only between rounds, so the result does not depend on the number of
/// cores.
const GAMES_PER_ROUND: usize = 40;

#[derive(clap::Args)]
pub(crate) struct OutputFiles {
    output: PathBuf,
    /// Also saves progress in this file, so that the same command can resume a stopped run.
    #[arg(long)]
    journal: Option<PathBuf>,
}

/// The SGF text of each game, with its line number in the file of games.
pub(crate) struct Games(Vec<(usize, String)>);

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
    pub(crate) fn new(seed: u64, count: usize) -> Games {
        let mut games: Vec<_> = (1..).zip(dipan_testdata::ranked_games(9)).collect();
        games.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
        games.truncate(count);
        Games(games)
    }

    /// The files are written after every round, so that a run can be watched, or stopped early.
    pub(crate) fn mine(
        &self,
        OutputFiles { output, journal: journal_path }: &OutputFiles,
        mut selection: Selection,
        find: impl Fn(&Game, &Selection) -> Vec<MinedProblem> + Sync,
    ) -> anyhow::Result<()> {
        let mut journal =
            journal_path.as_deref().map(Journal::read).transpose()?.unwrap_or_default();
        for (index, round) in self.0.chunks(GAMES_PER_ROUND).enumerate() {
            if journal.round_count() == index {
                journal.add_round(&find_on_every_core(round, |game| find(game, &selection)));
                if let Some(path) = journal_path {
                    journal.write(path)?;
                }
            }
            // Reading may reorder SGF properties, so new problems are read back from the journal
            // too, like those of a resumed run.
            for problem in journal.round(index)? {
                selection.keep_if_suitable(problem);
            }
            fs::write(output, selection.to_sgf())?;
            eprintln!("{} games: {selection}", (index + 1) * GAMES_PER_ROUND);
            if selection.is_full() {
                break;
            }
        }
        selection.print_grade_statistics();
        Ok(())
    }
}

fn find_on_every_core(
    games: &[(usize, String)],
    find: impl Fn(&Game) -> Vec<MinedProblem> + Sync,
) -> Vec<MinedProblem> {
    let (next, found) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let work = || {
        while let Some((number, sgf)) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
            let new = Game::new(*number, sgf).map(|game| find(&game));
            found.lock().expect("no worker panics").extend(new.unwrap_or_default());
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..search_thread_count() {
            scope.spawn(work);
        }
    });
    let mut found = found.into_inner().expect("no worker panics");
    found.sort_by_key(|problem| problem.game_number);
    found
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
