//! Exports how a set of homework went, as a spreadsheet and on paper.

use dipan_diagram::{Diagram, Paper};
use dipan_engine::Rank;
use dipan_learn::HomeworkMark;
use dipan_words::Language;

use super::Desk;
use super::sets::OpenSet;
use super::table::{MarkCell, PupilRow, Replayed};
use crate::error::SessionError;
use crate::paper::empty_sheet;
use crate::services::document::{Document, safe_name};

/// Spreadsheets take a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r'];
const COUNTED_MARKS: [HomeworkMark; 4] =
    [HomeworkMark::RightAtOnce, HomeworkMark::RightLater, HomeworkMark::Missed, HomeworkMark::Open];

impl Desk<'_> {
    pub(crate) fn table_as_csv(self, set: &str) -> Result<Document, SessionError> {
        let (table, language) = (self.table(set)?, self.language);
        let headings = ["players-name", "desk-rank", "desk-last_active", "me-themes"]
            .map(|id| language.text(id))
            .into_iter();
        let headings = headings
            .chain(COUNTED_MARKS.map(|mark| language.format_variant("mark", mark, &[])))
            .chain(
                table
                    .items
                    .iter()
                    .zip(1..)
                    .map(|(item, number)| format!("{number}. {}", item.title)),
            );
        let row = |row: &PupilRow| -> Vec<String> {
            let pupil = &row.pupil;
            let rank = pupil.rank.as_ref().map(Rank::to_string);
            let facts = [
                pupil.name.clone(),
                rank.unwrap_or_default(),
                pupil.last_active.clone().unwrap_or_default(),
                row.themes(language),
            ];
            let counts = COUNTED_MARKS.map(|mark| row.count(mark).to_string());
            facts
                .into_iter()
                .chain(counts)
                .chain(row.cells.iter().map(|cell| cell.text(language)))
                .collect()
        };
        let write = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
            // Without the byte-order mark, Excel does not read the file as UTF-8.
            let mut writer = csv::WriterBuilder::new()
                .terminator(csv::Terminator::CRLF)
                .from_writer(Vec::from("\u{feff}"));
            for cells in std::iter::once(headings.collect()).chain(table.rows.iter().map(row)) {
                writer.write_record(Vec::into_iter(cells).map(as_plain_text))?;
            }
            Ok(writer.into_inner()?)
        };
        Document::try_new(safe_name(&table.name, "homework"), "csv", write())
    }

    /// Each pupil gets a page with their marks, and a diagram of each wrong answer.
    pub(crate) fn table_as_pdf(self, set: &str, paper: Paper) -> Result<Document, SessionError> {
        let (open, table, language) =
            (OpenSet::read(self.folder, set)?, self.table(set)?, self.language);
        if table.rows.is_empty() {
            return Err(SessionError::NobodyHasHomework);
        }
        let mut sheet = empty_sheet(&table.name, paper, language);
        for row in &table.rows {
            sheet.start_section(&format!("{} · {}", row.pupil.name, table.name), 3);
            sheet.add_paragraph(&row.summary(language));
            let titles: Vec<_> = table
                .items
                .iter()
                .zip(1..)
                .map(|(item, number)| format!("{number}. {}", item.title))
                .collect();
            let marks: Vec<_> = titles
                .iter()
                .zip(&row.cells)
                .map(|(title, cell)| format!("{title}: {}", cell.text(language)))
                .collect();
            sheet.add_paragraph(&marks.join("\n"));
            let work = self
                .progress_of(&self.player(&row.pupil.id)?)
                .homework
                .remove(&open.id)
                .unwrap_or_default();
            for item in (0..titles.len()).filter(|&item| row.cells[item].mark.had_mistake()) {
                let Some(Replayed { exercise, record, end, text, .. }) =
                    Replayed::of(&open, &work, item, language)
                else {
                    continue;
                };
                let played = record.main_line().filter_map(|id| record[id].played()?.1.point());
                let diagram =
                    Diagram::new(&record, end, Some(1)).cropped(exercise.corners_around(played));
                sheet.add_figure(&diagram, &(item + 1).to_string(), &text);
            }
        }
        Document::try_new(safe_name(&table.name, "homework"), "pdf", sheet.to_pdf())
    }
}

/// An apostrophe before a formula's sign makes a spreadsheet take the cell as text.
fn as_plain_text(cell: String) -> String {
    if cell.trim_start_matches(' ').starts_with(FORMULA_SIGNS) { format!("'{cell}") } else { cell }
}

impl PupilRow {
    fn count(&self, mark: HomeworkMark) -> usize {
        self.cells.iter().filter(|cell| cell.mark == mark).count()
    }

    fn themes(&self, language: Language) -> String {
        let names: Vec<_> = self
            .pupil
            .themes
            .iter()
            .map(|cost| language.format_variant("mistake", cost.theme, &[]))
            .collect();
        names.join("; ")
    }

    fn summary(&self, language: Language) -> String {
        let counts = COUNTED_MARKS.map(|mark| {
            format!("{}: {}", language.format_variant("mark", mark, &[]), self.count(mark))
        });
        let facts = [
            (language.text("desk-rank"), self.pupil.rank.as_ref().map(Rank::to_string)),
            (language.text("desk-last_active"), self.pupil.last_active.clone()),
            (
                language.text("me-themes"),
                Some(self.themes(language)).filter(|themes| !themes.is_empty()),
            ),
        ];
        let known =
            facts.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}", value?)));
        std::iter::once(counts.join(" · ")).chain(known).collect::<Vec<_>>().join("\n")
    }
}

impl MarkCell {
    fn text(self, language: Language) -> String {
        let mark = language.format_variant("mark", self.mark, &[]);
        if self.is_late { language.format("homework-late", &[("mark", mark.into())]) } else { mark }
    }
}
