//! The games, in an order that the seed gives, and the work on them on every core.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use dipan_engine::usable_cores;
use dipan_record::Record;
use dipan_rules::{Board, Color, Position, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::journal::Journal;
use crate::selection::{Found, Selection};

/// What is still wanted changes only between rounds, so the number of cores changes nothing.
const ROUND: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Files {
    output: PathBuf,
    /// Keeps the finds here too. The same command goes on from where this file ends.
    #[arg(long)]
    journal: Option<PathBuf>,
}

/// Each with its line in the file, from 1.
pub(crate) struct Games(Vec<(usize, String)>);

pub(crate) struct Game {
    pub(crate) line: usize,
    /// After each move, with their past.
    pub(crate) positions: Vec<Position>,
}

impl Game {
    pub(crate) fn new(line: usize, sgf: &str) -> Option<Game> {
        let record = dipan_record::read(sgf.as_bytes()).ok()?.first;
        let mut position = record.start();
        let after = |id| {
            record.apply(id, &mut position);
            position.clone()
        };
        let mut positions: Vec<_> = record.main_line().map(after).collect();
        positions.retain(|it| it.passes() == 0 && it.board().ko().is_none());
        (record[Record::ROOT].text("HA").is_none_or(|it| it == "0"))
            .then_some(Game { line, positions })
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
        Files { output, journal: journal_path }: &Files,
        mut selection: Selection,
        find: impl Fn(&Game, &Selection) -> Vec<Found> + Sync,
    ) -> anyhow::Result<()> {
        let mut journal =
            journal_path.as_deref().map(Journal::read).transpose()?.unwrap_or_default();
        for (index, round) in self.0.chunks(ROUND).enumerate() {
            if journal.rounds() == index {
                journal.add_round(&find_on_every_core(round, |game| find(game, &selection)));
                journal_path.iter().try_for_each(|path| journal.write(path))?;
            }
            // Reading may reorder properties, so new finds are read back too, like those of a resumed run.
            journal.round(index)?.into_iter().for_each(|it| selection.offer(it));
            fs::write(output, selection.to_sgf())?;
            eprintln!("{} games: {selection}", (index + 1) * ROUND);
            if selection.is_full() {
                break;
            }
        }
        selection.report();
        Ok(())
    }
}

fn find_on_every_core(
    games: &[(usize, String)],
    find: impl Fn(&Game) -> Vec<Found> + Sync,
) -> Vec<Found> {
    let (next, found) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let work = || {
        while let Some((line, sgf)) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
            let new = Game::new(*line, sgf).map(|game| find(&game));
            found.lock().expect("no worker panics").extend(new.unwrap_or_default());
        }
    };
    std::thread::scope(|scope| (0..usable_cores()).for_each(|_| _ = scope.spawn(work)));
    let mut found = found.into_inner().expect("no worker panics");
    found.sort_by_key(|it| it.line);
    found
}

/// Without a past.
pub(crate) fn fresh(board: Board, to_move: Color) -> Position {
    Position::from_board(board, Rules::CHINESE, to_move)
}

/// The pupil is always Black, so the colours are swapped for a problem of White's.
pub(crate) fn as_black(board: &Board, pupil: Color) -> Position {
    let stone = |at| board.stone(at).map(|it| if pupil == Color::Black { it } else { !it });
    fresh(Board::from_fn(board.size(), stone), Color::Black)
}
