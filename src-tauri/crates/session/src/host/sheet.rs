//! Printing what the app holds.

use dipan_diagram::Paper;
use dipan_learn::{Chapter, ExerciseQueue, ExerciseSet, Lesson};
use dipan_words::Language;
use serde::Deserialize;
use ts_rs::TS;

use super::export::{safe_name, safe_title};
use super::{Document, Export, Host};
use crate::error::SessionError;
use crate::paper::{game_sheet, problem_sheet};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Printed {
    /// The one on the board.
    Game,
    /// The game on the board, with its review.
    Review,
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

impl Host {
    pub(super) fn sheet(&self, of: Printed, paper: PaperSize) -> Result<Document, SessionError> {
        let paper = match paper {
            PaperSize::A4 => Paper::A4,
            PaperSize::Letter => Paper::Letter,
        };
        let language = self.language();
        let of_game = |export| {
            let read = dipan_record::read(&self.export(export)?.content);
            let record = read.map_err(|_| SessionError::internal("sheet"))?.first;
            Ok::<_, SessionError>((
                safe_name(&record.details()),
                game_sheet(&record, paper, language),
            ))
        };
        let of_problems = |title: String, exercises: Vec<_>, range: Option<[usize; 2]>| {
            let [first, last] = range.unwrap_or([1, exercises.len()]);
            let chosen = exercises
                .get(first.saturating_sub(1)..last.min(exercises.len()))
                .filter(|it| !it.is_empty());
            let chosen =
                chosen.ok_or_else(|| SessionError::NoProblemsInFile { file: title.clone() })?;
            Ok::<_, SessionError>((
                safe_title(&title),
                problem_sheet(&title, chosen, first.max(1), paper, language)?,
            ))
        };
        let (name, sheet) = match of {
            Printed::Game => of_game(Export::Game)?,
            Printed::Review => of_game(Export::Review)?,
            Printed::Book { id, range } => {
                let (title, _, exercises) = self.book_contents(id)?;
                of_problems(title, exercises, range)?
            }
            Printed::Set { set, range } => {
                let title = set_title(set, language);
                // The time seeds the rotations, so that each printed test differs from the last.
                let seed = self.now().timestamp_millis().unsigned_abs();
                of_problems(title, ExerciseQueue::for_printing(set, seed).collect(), range)?
            }
        };
        match sheet.to_pdf() {
            Ok(content) => Ok(Document { name, extension: "pdf", content }),
            Err(cause) => Err(SessionError::CannotExport { file: name, cause: cause.to_string() }),
        }
    }
}

fn set_title(set: ExerciseSet, language: Language) -> String {
    match set {
        ExerciseSet::Lesson { index } => (Lesson::all().get(index))
            .map(|lesson| language.text(&format!("lesson-{}_title", lesson.id)))
            .unwrap_or_default(),
        ExerciseSet::Test { chapter } => (Chapter::all().get(chapter))
            .map(|chapter| language.text(&format!("chapter-{}", chapter.id)))
            .map(|chapter| format!("{chapter} · {}", language.text("learn-test")))
            .unwrap_or_default(),
        ExerciseSet::Mistakes | ExerciseSet::Retry => language.text("practice-mistake"),
        ExerciseSet::Book => language.text("practice-problem"),
        ExerciseSet::Placement => language.text("learn-placement"),
        ExerciseSet::Today => language.text("learn-today"),
        ExerciseSet::Topic { topic } => language.format_variant("topic", topic, &[]),
        ExerciseSet::Grade { grade } => language.format("learn-grade", &[("number", grade.into())]),
    }
}
