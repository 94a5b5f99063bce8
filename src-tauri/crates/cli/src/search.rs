//! `dipan-cli search`: the games of a folder that ever had a pattern.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dipan_patterns::{FoundGame, GameIndex, NextMove, Pattern, Reach, Search, Trace};
use dipan_record::{Archive, EXTENSIONS, ReadError};
use dipan_session::files_in;
use indicatif::ProgressBar;
use serde_json::json;

use crate::report::OutputFormat;

const PROGRESS_STEPS: u64 = 100;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder of records with all its folders, or one file of many games
    folder: PathBuf,
    /// A record whose VW marks the part that counts, or a diagram of the board with ? elsewhere
    #[arg(long, value_name = "FILE")]
    pattern: PathBuf,
    /// Also find the pattern shifted along its side or, if it touches no edge, anywhere
    #[arg(long)]
    anywhere: bool,
    /// Keep an index in this file, so that the next search reads only what has changed
    #[arg(long, value_name = "FILE")]
    index: Option<PathBuf>,
    /// List so many of the games
    #[arg(long, value_name = "N", default_value_t = 20)]
    list: usize,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let pattern =
        read_pattern(&args.pattern).with_context(|| args.pattern.display().to_string())?;
    let (size, index) = (pattern.size(), index_of(args)?);
    for file in index.unreadable_files() {
        eprintln!("warning: {} holds something that cannot be read as a game", path_of(args, file));
    }
    let reach = if args.anywhere { Reach::Anywhere } else { Reach::InPlace };
    let findings = index.search(&Search::new(&pattern, reach));
    if findings.searched == 0 {
        eprintln!("warning: {} has no game on a {size} board", args.folder.display());
    }
    let next_move = |NextMove { point, games, by, wins }| json!({"vertex": size.vertex(point), "games": games, "by": by, "wins": wins});
    let found = |game: &FoundGame| json!({"file": path_of(args, game.file), "game": game.index + 1, "move": game.hit.move_number});
    args.format.print(&json!({
        "searched": findings.searched,
        "games": findings.games.len(),
        "wins": findings.wins(),
        "moves": findings.next_moves().into_iter().map(next_move).collect::<Vec<_>>(),
        "matches": findings.games.iter().take(args.list).map(found).collect::<Vec<_>>(),
    }))
}

/// Where one file is searched, the path within it is empty.
fn path_of(args: &Args, within: &Path) -> String {
    args.folder.iter().chain(within).collect::<PathBuf>().display().to_string()
}

fn read_pattern(path: &Path) -> Result<Pattern> {
    let bytes = dipan_record::read_bytes(File::open(path))?;
    Ok(match dipan_record::read(&bytes) {
        Err(ReadError::NotARecord) => encoding_rs::UTF_8.decode(&bytes).0.parse()?,
        file => Pattern::of_record(&file?.first)?,
    })
}

fn index_of(args: &Args) -> Result<GameIndex> {
    let is_folder =
        fs::metadata(&args.folder).with_context(|| args.folder.display().to_string())?.is_dir();
    let paths = match is_folder {
        true => files_in(&args.folder, usize::MAX, &EXTENSIONS).collect(),
        false => vec![args.folder.clone()],
    };
    let stored = args
        .index
        .as_deref()
        .map(|path| read_index(path).with_context(|| path.display().to_string()));
    let mut index = stored.transpose()?.flatten().unwrap_or_default();
    let bar = ProgressBar::new(PROGRESS_STEPS);
    let changes = index.update(&args.folder, paths, traces_in, |share| {
        bar.set_position((share * PROGRESS_STEPS as f32) as u64);
        anyhow::Ok(())
    })?;
    bar.finish_and_clear();
    if let Some(path) = args.index.as_ref().filter(|_| changes > 0) {
        dipan_store::replace_file(path, index.to_bytes())
            .with_context(|| path.display().to_string())?;
    }
    Ok(index)
}

/// A missing or damaged index gives `None`. Any other file is refused, since it would be replaced.
fn read_index(path: &Path) -> Result<Option<GameIndex>> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        bytes => bytes?,
    };
    ensure!(
        bytes.is_empty() || GameIndex::has_heading(&bytes),
        "this file is not an index, and is left as it is"
    );
    Ok(GameIndex::from_bytes(&bytes))
}

fn traces_in(path: &Path) -> Vec<Option<Trace>> {
    let Ok(mut archive) = Archive::open(File::open(path)) else { return vec![None] };
    let mut traces = Vec::new();
    archive.for_each(None, |game, _| {
        traces.push(game.ok().as_ref().map(Trace::of));
        ControlFlow::Continue(())
    });
    traces
}
