//! `dipan-cli review`: what each move of a game lost, and why.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dipan_engine::{Analyst, Cancel};
use dipan_learn::{Review, Reviewer};
use dipan_net::Networks;
use dipan_record::Record;
use dipan_rules::Size;
use dipan_session::{Narrator, story_sentence};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::args;
use crate::judge::{JudgeArgs, explanation_report, require_network_size};
use crate::report::{OutputFormat, rounded};

/// Each file moves the progress bar on by this many steps.
const PROGRESS_STEPS_PER_FILE: u64 = 100;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// SGF, GIB, NGF or UGF files. The main line of each one's first game is reviewed
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also write the game here, with comments and variations
    #[arg(long, value_name = "OUT.sgf")]
    out: Option<PathBuf>,
    /// The same for many files: NAME.sgf becomes NAME.review.sgf in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "out")]
    out_dir: Option<PathBuf>,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let total = args.files.len();
    ensure!(total == 1 || args.out.is_none(), "--out takes one game: use --out-dir for many");
    let mut taken = HashSet::new();
    for target in args.files.iter().filter_map(|file| args.output_path(file)) {
        ensure!(taken.insert(target.clone()), "two files would both be {}", target.display());
    }
    let mut analyst = args.judge.analyst()?;
    let progress = ProgressBar::new(PROGRESS_STEPS_PER_FILE * total as u64);
    let mut failures = 0;
    for (file, done) in args.files.iter().zip(0..) {
        let show = |share| {
            progress.set_position(
                PROGRESS_STEPS_PER_FILE * done + (PROGRESS_STEPS_PER_FILE as f32 * share) as u64,
            )
        };
        match review_file(args, file, &mut *analyst, show) {
            Ok(report) => progress.suspend(|| args.format.print(&report))?,
            Err(error) if total == 1 => return Err(error),
            Err(error) => {
                let text = format!("{error:#}").replace(char::is_control, " ");
                progress.suspend(|| eprintln!("warning: {text}"));
                failures += 1;
            }
        }
    }
    progress.finish_and_clear();
    ensure!(failures == 0, "{failures} of {total} files could not be reviewed");
    Ok(())
}

impl Args {
    /// Gives the path for a file's annotated game, if one is to be written.
    fn output_path(&self, file: &Path) -> Option<PathBuf> {
        let name = Path::new(file.file_name().unwrap_or_default()).with_extension("review.sgf");
        self.out.clone().or_else(|| Some(self.out_dir.as_ref()?.join(name)))
    }
}

fn review_file(
    args: &Args,
    file: &Path,
    analyst: &mut dyn Analyst,
    show_progress: impl Fn(f32),
) -> Result<Value> {
    let record = args::read_and_print_warnings(file)?.first;
    let name = file.display().to_string();
    let size = record.size();
    require_network_size(size).context(name.clone())?;
    let mut reviewer = Reviewer::new(
        Networks::built_in(),
        &record,
        record.main_line().last().unwrap_or(Record::ROOT),
    );
    while !reviewer.is_done() {
        reviewer.advance(analyst, &Cancel::default()).context(name.clone())?;
        show_progress(reviewer.progress());
    }
    let (review, narrator) = (reviewer.finish(), Narrator { size, language: args.judge.language });
    let story: Vec<_> =
        review.story.iter().map(|&event| story_sentence(event, size, narrator.language)).collect();
    if let Some(path) = args.output_path(file) {
        let comment = |explained: &_| narrator.comment(explained);
        let annotated = review.annotate(&record, None, &story.join("\n"), comment);
        let text = annotated.context("the review lost its game")?.to_sgf();
        let write = || {
            if let Some(folder) = &args.out_dir {
                std::fs::create_dir_all(folder)?;
            }
            dipan_store::replace_file(&path, text)
        };
        write().with_context(|| path.display().to_string())?;
    }
    let reports = |moves: &[_]| -> Value {
        moves.iter().map(|explained| explanation_report(explained, narrator)).collect()
    };
    Ok(json!({
        "file": name,
        "moves": moves_report(&review, size),
        "mistakes": reports(&review.mistakes),
        "well_played": reports(&review.well_played),
        "turning_point": review.turning_point,
        "story": story,
        "by_own_network": review.by_own_network,
    }))
}

fn moves_report(review: &Review, size: Size) -> Value {
    let moves = review.moves.iter().zip(1..).map(|(reviewed, number)| {
        json!({
            "number": number,
            "color": reviewed.color.letter(),
            "vertex": size.move_name(reviewed.point.into()),
            "black_lead": rounded(reviewed.black_lead),
            "loss": rounded(reviewed.loss),
            "best": size.move_name(reviewed.best.into()),
        })
    });
    moves.collect()
}
