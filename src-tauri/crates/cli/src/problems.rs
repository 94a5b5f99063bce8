use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dipan_learn::{Exercise, GRADE_COUNT, MOST_PROBLEMS, Problem, Topic, read_problem_file};
use dipan_record::Record;
use serde_json::{Value, json};

use crate::report::OutputFormat;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A problem file [default: the built-in problems]
    #[arg(conflicts_with_all = ["theme", "grade"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: ProblemFilter,
    #[command(flatten)]
    format: OutputFormat,
}

/// Some of the built-in problems.
#[derive(clap::Args)]
pub(crate) struct ProblemFilter {
    /// Only those of this theme, such as ladder, or a kind of land quiz, such as whose
    #[arg(long, value_parser = parse_topic)]
    pub(crate) theme: Option<Topic>,
    /// Only those of this grade, from 1
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=GRADE_COUNT as u64))]
    pub(crate) grade: Option<u64>,
}

impl ProblemFilter {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &'static Problem> {
        let is_quiz = self.theme.is_some_and(Topic::is_quiz);
        let all = if is_quiz { Problem::quizzes() } else { Problem::all_without_quizzes() };
        all.iter().filter(|problem| {
            self.theme.is_none_or(|theme| problem.topic == theme)
                && self.grade.is_none_or(|grade| problem.grade() as u64 == grade)
        })
    }
}

fn parse_topic(name: &str) -> Result<Topic, String> {
    let mut all = Topic::all();
    let names: Vec<_> = all.clone().map(Topic::name).collect();
    all.find(|theme| theme.name() == name)
        .ok_or_else(|| format!("the themes are {}", names.join(", ")))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let built_in = |problem: &Problem| {
        let mut report = exercise_report(&problem.exercise());
        (report["theme"], report["grade"]) = (json!(problem.topic), json!(problem.grade()));
        (report["id"], report["rank"]) = (json!(problem.id), json!(problem.rank.to_string()));
        report
    };
    let problems: Vec<_> = match &args.file {
        Some(path) => read_exercises(path)?.iter().map(exercise_report).collect(),
        None => args.choice.problems().map(built_in).collect(),
    };
    args.format.print(&json!({"problems": problems}))
}

pub(crate) fn read_exercises(path: &Path) -> Result<Vec<Exercise>> {
    let read = dipan_record::read_bytes(File::open(path))
        .and_then(|bytes| read_problem_file(&bytes, MOST_PROBLEMS))
        .with_context(|| path.display().to_string())?;
    let too_many = || format!("{} holds more than {MOST_PROBLEMS} problems", path.display());
    let (file, _) = read.with_context(too_many)?;
    file.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let exercises: Vec<_> = file.records().flat_map(Exercise::all_in).collect();
    ensure!(!exercises.is_empty(), "{} holds no problem", path.display());
    Ok(exercises)
}

fn exercise_report(exercise: &Exercise) -> Value {
    let position = exercise.position();
    let right = exercise.right_moves(Record::ROOT).map(|played| position.size().move_name(played));
    json!({
        "stones": position.board().stones().count(),
        "to_move": position.to_move(),
        "right": right.collect::<Vec<_>>(),
        "answer": exercise.right_answer(),
        "is_guessed": exercise.is_guessed(),
    })
}
