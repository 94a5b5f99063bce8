//! Makes the opening book: `counts` says what was played, `judging` what each move is worth, and
//! `drills` picks the common sequences.

mod counts;
mod drills;
mod judging;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use dipan_openings::Book;
use dipan_openings::stored;

use self::counts::Tally;

const FEWEST_GAMES_OF_A_MOVE: u32 = 3;
const FEWEST_GAMES_OF_A_MISTAKE: u32 = 2;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where `book.bin` and `drills.txt` are written
    folder: PathBuf,
    /// Keeps the judged positions, so that a run can go on. Without it no move is judged.
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut entries = Tally::of_strong_players().into_entries(FEWEST_GAMES_OF_A_MOVE);
    if let Some(journal) = &args.journal {
        judging::judge(
            &mut entries,
            &Tally::of_kyu_players().into_entries(FEWEST_GAMES_OF_A_MISTAKE),
            journal,
        )?;
    }
    let file = stored::write(&entries).context("the book is too large for its format")?;
    fs::write(args.folder.join("drills.txt"), drills::as_text(Book::new(&file)))?;
    println!("{} positions in {} bytes", entries.len(), file.len());
    Ok(fs::write(args.folder.join("book.bin"), file)?)
}
