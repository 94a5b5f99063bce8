mod sentences;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dipan_engine::{Analyst, Cancel, GtpPlayer, SearchAnalyst, usable_cores};
use dipan_learn::{Review, Reviewer};
use dipan_net::Network;
use dipan_record::Record;
use dipan_rules::Size;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::args;
use crate::language::Language;
use crate::report::{Format, rounded};

const ENGINE_SECONDS: u32 = 300;
/// Of the progress bar, for each file.
const STEPS: u64 = 100;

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
    /// Of the sentences
    #[arg(long, default_value = "en", ignore_case = true)]
    language: Language,
    /// Search with this network [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Ask KataGo instead: its GTP command with the arguments, in quotes
    #[arg(long, value_name = "COMMAND", conflicts_with = "network")]
    engine: Option<String>,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let total = args.files.len();
    ensure!(total == 1 || args.out.is_none(), "--out takes one game: use --out-dir for many");
    let mut taken = HashSet::new();
    for target in args.files.iter().filter_map(|file| args.target(file)) {
        ensure!(taken.insert(target.clone()), "two files would both be {}", target.display());
    }
    let mut analyst: Box<dyn Analyst> = match (&args.engine, &args.network) {
        (Some(command), _) => {
            Box::new(GtpPlayer::new(args::program(command, ENGINE_SECONDS)?).working_in(".".into()))
        }
        (_, Some(path)) => Box::new(SearchAnalyst::new(args::load_network(path)?, usable_cores())),
        _ => Box::new(SearchAnalyst::new(Network::built_in(), usable_cores())),
    };
    let (progress, mut failures) = (ProgressBar::new(STEPS * total as u64), 0);
    for (file, done) in args.files.iter().zip(0..) {
        let show = |share| progress.set_position(STEPS * done + (STEPS as f32 * share) as u64);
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
    fn target(&self, file: &Path) -> Option<PathBuf> {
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
    let (record, name) = (args::read(file)?.first, file.display().to_string());
    let (size, limit) = (record.size(), Network::MAX_SIDE);
    ensure!(Network::can_play_on(size), "{name}: a review covers boards of up to {limit} lines");
    let mut reviewer = Reviewer::new(&record, record.main_line().last().unwrap_or(Record::ROOT));
    while let Some(question) = reviewer.question() {
        reviewer.answer(question.ask(analyst, &Cancel::default()).context(name.clone())?);
        show_progress(reviewer.progress());
    }
    let review = reviewer.finish();
    let story: Vec<_> = review.story.iter().map(|&it| args.language.tell(size, it)).collect();
    if let Some(path) = args.target(file) {
        let comment = |mistake: &_| args.language.comment(size, mistake);
        let annotated = review.annotate_with_story(&record, &story.join("\n"), comment);
        let text = annotated.context("the review lost its game")?.to_sgf();
        args.out_dir
            .iter()
            .try_for_each(std::fs::create_dir_all)
            .and_then(|()| dipan_store::replace_file(&path, text))
            .with_context(|| path.display().to_string())?;
    }
    let (moves, mistakes) = (moves(&review, size), mistakes(&review, size, args.language));
    Ok(json!({"file": name, "moves": moves, "mistakes": mistakes, "story": story}))
}

fn moves(review: &Review, size: Size) -> Value {
    let moves = review.moves.iter().zip(1..).map(|(it, number)| {
        json!({
            "number": number,
            "color": it.color.letter(),
            "vertex": size.move_name(it.point.into()),
            "black_lead": rounded(it.black_lead),
            "loss": rounded(it.loss),
            "best": size.move_name(it.best.into()),
        })
    });
    moves.collect()
}

fn mistakes(review: &Review, size: Size, language: Language) -> Value {
    let names = |line: &[Option<_>]| -> Value {
        line.iter().map(|&point| size.move_name(point.into())).collect()
    };
    let mistakes = review.mistakes.iter().map(|it| {
        json!({
            "number": it.number,
            "reason": it.reason,
            "theme": it.theme(),
            "stones": it.stones().iter().map(|&at| size.vertex(at)).collect::<Value>(),
            "variation": names(&it.variation),
            "punishment": names(&it.punishment),
            "comment": language.comment(size, it),
        })
    });
    mistakes.collect()
}
