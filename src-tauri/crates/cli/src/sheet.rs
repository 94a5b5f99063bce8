use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use dipan_diagram::{Paper, Sheet};
use dipan_learn::Problem;
use dipan_session::{SessionError, game_sheet, problem_sheet};
use dipan_words::Language;

use crate::args;
use crate::language;
use crate::problems::{self, ProblemFilter};

/// Of the built-in problems: two pages, and one of answers.
const DEFAULT_PROBLEM_COUNT: usize = 18;

#[derive(clap::Args)]
#[command(override_usage = "dipan-cli sheet [OPTIONS] [FILE] <OUT.pdf>")]
pub(crate) struct Args {
    /// A problem file or with --game a record [default: the built-in problems], and then the PDF
    #[arg(required = true, value_name = "PATHS")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    choice: ProblemFilter,
    /// Print the file's first game as numbered diagrams, with its comments and variations
    #[arg(long, conflicts_with_all = ["from", "count", "title", "theme", "grade"])]
    game: bool,
    /// The first problem to print
    #[arg(long, value_name = "N", default_value = "1")]
    from: std::num::NonZeroUsize,
    /// How many [default: all of a file's, or 18 built-in ones]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    #[arg(long)]
    title: Option<String>,
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    language: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (file, output) = match &args.paths[..] {
        [output] => (None, output),
        [file, output] => (Some(file), output),
        _ => bail!("give at most one file, and then the PDF"),
    };
    // With one path forgotten, the user's record would be overwritten.
    let is_pdf = output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    ensure!(is_pdf, "{} does not end in .pdf", output.display());
    let paper = match args.paper {
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    let sheet = if args.game {
        let record = args::read_and_print_warnings(file.context("--game needs a record")?)?.first;
        game_sheet(&record, paper, args.language).map_err(to_cli_error)?
    } else {
        build_problem_sheet(args, file, paper)?
    };
    dipan_store::replace_file(output, sheet.to_pdf()?).with_context(|| output.display().to_string())
}

fn build_problem_sheet(args: &Args, file: Option<&PathBuf>, paper: Paper) -> Result<Sheet> {
    let (title, all, count) = match file {
        Some(path) => {
            let ProblemFilter { theme, grade } = &args.choice;
            ensure!(
                theme.is_none() && grade.is_none(),
                "only the built-in problems have a theme and a grade"
            );
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            (name, problems::read_exercises(path)?, usize::MAX)
        }
        None => {
            let title = match args.choice.theme {
                Some(topic) => args.language.format_variant("topic", topic, &[]),
                None => args.language.text("learn-problems"),
            };
            let all = args.choice.problems().map(Problem::exercise).collect();
            (title, all, DEFAULT_PROBLEM_COUNT)
        }
    };
    let (total, first) = (all.len(), args.from.get());
    let chosen: Vec<_> =
        all.into_iter().skip(first - 1).take(args.count.unwrap_or(count)).collect();
    ensure!(!chosen.is_empty(), "that leaves none of the {total} problems");
    let title = args.title.as_ref().unwrap_or(&title);
    problem_sheet(title, &chosen, first, paper, args.language).map_err(to_cli_error)
}

fn to_cli_error(refusal: SessionError) -> Error {
    match refusal {
        SessionError::SheetTooLong { limit } => {
            anyhow!("a sheet holds at most {limit} problems: use --from and --count")
        }
        SessionError::TooManyDiagrams { limit } => {
            anyhow!("a sheet holds at most {limit} diagrams, and this game's variations need more")
        }
        other => anyhow!("{other:?}"),
    }
}
