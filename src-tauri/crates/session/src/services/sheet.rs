//! Printing what the app holds.

use dipan_diagram::Paper;
use dipan_learn::{Chapter, Exercise, ExerciseQueue, ExerciseSet, Lesson};
use dipan_record::Record;
use dipan_words::Language;
use serde::Deserialize;
use ts_rs::TS;

use super::books;
use super::desk::Desk;
use super::document::{Document, game_file_name, safe_name};
use crate::error::SessionError;
use crate::game::Game;
use crate::paper::{game_sheet, problem_sheet};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Printed {
    /// The one on the board.
    Game,
    /// The game on the board, with its review.
    Review,
    /// A page for each pupil who has the set of homework with this id.
    Homework {
        id: String,
    },
    /// `range` is the first and the last problem, from 1.
    Set {
        set: ExerciseSet,
        range: Option<[usize; 2]>,
    },
    Book {
        id: String,
        range: Option<[usize; 2]>,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PaperSize {
    A4,
    Letter,
}

pub(super) fn print(
    printed: Printed,
    paper: PaperSize,
    desk: Desk,
    game: &Game,
) -> Result<Document, SessionError> {
    let Desk { folder, now, language } = desk;
    let paper = match paper {
        PaperSize::A4 => Paper::A4,
        PaperSize::Letter => Paper::Letter,
    };
    match printed {
        Printed::Game => print_game(&game.exported_record(), paper, language),
        Printed::Review => {
            let record = game.reviewed_record(language).ok_or(SessionError::NotAllowedNow)?;
            print_game(&record, paper, language)
        }
        Printed::Homework { id } => desk.table_as_pdf(&id, paper),
        Printed::Book { id, range } => {
            let (book, draft) = books::read(folder, &id)?;
            print_problems(&book.name, &draft.exercises, range, paper, language)
        }
        Printed::Set { set, range } => {
            // The time seeds the rotations, so that each printed test differs from the last.
            let seed = now.timestamp_millis().unsigned_abs();
            let exercises: Vec<_> = ExerciseQueue::for_printing(set, seed).collect();
            print_problems(&exercise_set_title(set, language), &exercises, range, paper, language)
        }
    }
}

fn print_game(record: &Record, paper: Paper, language: Language) -> Result<Document, SessionError> {
    let pdf = game_sheet(record, paper, language)?.to_pdf();
    Document::try_new(game_file_name(&record.details()), "pdf", pdf)
}

fn print_problems(
    title: &str,
    exercises: &[Exercise],
    range: Option<[usize; 2]>,
    paper: Paper,
    language: Language,
) -> Result<Document, SessionError> {
    let [first, last] = range.unwrap_or([1, exercises.len()]);
    let chosen = exercises.get(first.saturating_sub(1)..last.min(exercises.len()));
    let chosen = chosen.filter(|chosen| !chosen.is_empty());
    let chosen = chosen.ok_or_else(|| SessionError::NoProblemsInFile { file: title.to_owned() })?;
    let pdf = problem_sheet(title, chosen, first.max(1), paper, language)?.to_pdf();
    Document::try_new(safe_name(title, "problems"), "pdf", pdf)
}

fn exercise_set_title(set: ExerciseSet, language: Language) -> String {
    match set {
        ExerciseSet::Lesson { index } => (Lesson::all().get(index))
            .map(|lesson| language.text(&format!("lesson-{}_title", lesson.id)))
            .unwrap_or_default(),
        ExerciseSet::Test { chapter } => (Chapter::all().get(chapter))
            .map(|chapter| language.text(&format!("chapter-{}", chapter.id)))
            .map(|chapter| format!("{chapter} · {}", language.text("learn-test")))
            .unwrap_or_default(),
        ExerciseSet::Homework => language.text("homework-title"),
        ExerciseSet::Openings => language.text("learn-openings"),
        ExerciseSet::Trial => language.text("group-ask"),
        ExerciseSet::Mistakes | ExerciseSet::Retry => language.text("practice-mistake"),
        ExerciseSet::Book => language.text("practice-problem"),
        ExerciseSet::Placement => language.text("learn-placement"),
        ExerciseSet::Today => language.text("learn-today"),
        ExerciseSet::Topic { topic } => language.format_variant("topic", topic, &[]),
        ExerciseSet::Grade { grade } => language.format("learn-grade", &[("number", grade.into())]),
    }
}
