//! `dipan-cli review`: what each move of a game lost, and why.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dipan_engine::{Analyst, Cancel, GtpPlayer, SearchAnalyst, search_thread_count};
use dipan_learn::{Review, Reviewer};
use dipan_net::{Arithmetic, Network, Networks};
use dipan_record::Record;
use dipan_rules::Size;
use dipan_session::{MistakeSentences, story_sentence};
use dipan_words::Language;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::args;
use crate::language;
use crate::report::{OutputFormat, rounded};

const ENGINE_TIMEOUT_SECONDS: u32 = 300;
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
    /// Of the sentences
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    language: Language,
    /// Search with this network [default: KataGo's transformer, or else the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Ask KataGo instead: its GTP command with the arguments, in quotes
    #[arg(long, value_name = "COMMAND", conflicts_with = "network")]
    engine: Option<String>,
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
    let mut analyst: Box<dyn Analyst> = match (&args.engine, &args.network) {
        (Some(command), _) => Box::new(
            GtpPlayer::new(args::parse_gtp_program(command, ENGINE_TIMEOUT_SECONDS)?)
                .with_working_folder(".".into()),
        ),
        (_, Some(path)) => Box::new(SearchAnalyst::new(
            args::load_network(path, Arithmetic::fastest())?,
            search_thread_count(),
        )),
        _ => Box::new(SearchAnalyst::new(args::strongest_network(), search_thread_count())),
    };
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
    let limit = Network::MAX_SIDE;
    ensure!(Network::can_play_on(size), "{name}: a review covers boards of up to {limit} lines");
    let mut reviewer = Reviewer::new(
        Networks::built_in(),
        &record,
        record.main_line().last().unwrap_or(Record::ROOT),
    );
    while let Some(question) = reviewer.question() {
        reviewer.answer(question.ask(analyst, &Cancel::default()).context(name.clone())?);
        show_progress(reviewer.progress());
    }
    let review = reviewer.finish();
    let story: Vec<_> =
        review.story.iter().map(|&event| story_sentence(event, size, args.language)).collect();
    if let Some(path) = args.output_path(file) {
        let comment = |mistake: &_| MistakeSentences::of(mistake, size, args.language).comment();
        let annotated = review.annotate(&record, &story.join("\n"), comment);
        let text = annotated.context("the review lost its game")?.to_sgf();
        let write = || {
            if let Some(folder) = &args.out_dir {
                std::fs::create_dir_all(folder)?;
            }
            dipan_store::replace_file(&path, text)
        };
        write().with_context(|| path.display().to_string())?;
    }
    let moves = moves_report(&review, size);
    let mistakes = mistakes_report(&review, size, args.language);
    Ok(
        json!({"file": name, "moves": moves, "mistakes": mistakes, "story": story, "by_own_network": review.by_own_network}),
    )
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

fn mistakes_report(review: &Review, size: Size, language: Language) -> Value {
    let names = |line: &[Option<_>]| -> Value {
        line.iter().map(|&point| size.move_name(point.into())).collect()
    };
    let mistakes = review.mistakes.iter().map(|mistake| {
        json!({
            "number": mistake.number,
            "theme": mistake.theme(),
            "stones": mistake.stones().iter().map(|&at| size.vertex(at)).collect::<Value>(),
            "variation": names(&mistake.variation),
            "punishment": names(&mistake.punishment),
            "comment": MistakeSentences::of(mistake, size, language).comment(),
        })
    });
    mistakes.collect()
}
