//! Printing what the app holds.

use std::collections::BTreeMap;

use dipan_diagram::Paper;
use dipan_learn::Role;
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
    /// As for [`Export::ToldReview`].
    Review {
        story: String,
        comments: Vec<String>,
    },
    /// `range` is the first and the last problem, from 1.
    Series {
        series: Series,
        title: String,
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
    pub(super) fn sheet(
        &self,
        of: Printed,
        paper: PaperSize,
        words: &BTreeMap<String, String>,
    ) -> Result<Document, SessionError> {
        let paper = match paper {
            PaperSize::A4 => Paper::A4,
            PaperSize::Letter => Paper::Letter,
        };
        let words = |key: &str| words.get(key).cloned().unwrap_or_default();
        let of_game = |export| {
            let read = dipan_record::read(&self.export(export)?.content);
            let record = read.map_err(|_| SessionError::internal("sheet"))?.first;
            Ok::<_, SessionError>((
                safe_name(&record.details()),
                game_sheet(&record, paper, &words),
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
                problem_sheet(&title, chosen, first.max(1), paper, &words)?,
            ))
        };
        let (name, sheet) = match of {
            Printed::Game => of_game(Export::Game)?,
            Printed::Review { story, comments } => of_game(Export::ToldReview { story, comments })?,
            Printed::Book { id, range } => {
                let (title, _, exercises) = self.book_contents(id)?;
                of_problems(title, exercises, range)?
            }
            Printed::Series { series, title, range } => {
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
