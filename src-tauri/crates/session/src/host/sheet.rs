//! Printing what the app holds.

use dipan_diagram::Paper;
use dipan_learn::{Chapter, GRADES, Lesson, Role};
use dipan_words::Language;
use serde::Deserialize;
use ts_rs::TS;

use super::export::{safe_name, safe_title};
use super::{Document, Export, Host};
use crate::command::Series;
use crate::error::SessionError;
use crate::paper::{game_sheet, problem_sheet};
use crate::profile::Run;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Printed {
    /// The one on the board.
    Game,
    /// The game on the board, with its review.
    Review,
    /// `range` is the first and the last problem, from 1.
    Series {
        series: Series,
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
            Printed::Series { series, range } => {
                let title = series_title(series, language);
                let progress = self.progress();
                let items = Run::of_series(series, &progress).items;
                let asked = items.iter().filter(|it| it.source.role() != Role::Show);
                of_problems(title, asked.filter_map(|it| it.exercise(&progress)).collect(), range)?
            }
        };
        match sheet.to_pdf() {
            Ok(content) => Ok(Document { name, extension: "pdf", content }),
            Err(cause) => Err(SessionError::CannotExport { file: name, cause: cause.to_string() }),
        }
    }
}

fn series_title(series: Series, language: Language) -> String {
    match series {
        Series::Lesson { index } => (Lesson::all().get(index))
            .map(|lesson| language.text(&format!("lesson-{}_title", lesson.id)))
            .unwrap_or_default(),
        Series::Test { chapter } => (Chapter::all().get(chapter))
            .map(|chapter| language.text(&format!("chapter-{}", chapter.id)))
            .map(|chapter| format!("{chapter} · {}", language.text("learn-test")))
            .unwrap_or_default(),
        Series::Placement => language.text("learn-placement"),
        Series::Today => language.text("learn-today"),
        Series::Topic { topic } => language.format_variant("topic", topic, &[]),
        Series::Grade { grade } if grade > GRADES => language.text("learn-whole_boards"),
        Series::Grade { grade } => language.format("learn-grade", &[("number", grade.into())]),
    }
}
