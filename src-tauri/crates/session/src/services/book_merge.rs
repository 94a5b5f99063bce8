//! Merges a backup's book with the device's version of it.

use std::collections::HashSet;

use dipan_learn::Exercise;
use dipan_record::Record;
use dipan_store::{BackupBook, Book, DataFolder, RestoreJournal};

use super::books::{self, BookDraft};
use crate::error::SessionError;

/// The more edited version gives the name, and each problem that both have. The other's further
/// problems follow. Returns whether the device's books change.
pub(super) fn restore(
    restored: BackupBook,
    folder: &DataFolder,
    journal: &mut RestoreJournal,
) -> Result<bool, SessionError> {
    let own = folder.find_or_new_book(restored.id.as_deref(), &restored.sgf);
    let own_sgf = match folder.book_path(&own).exists() {
        true => books::read(folder, &own.id)?.1.sgf,
        false => String::new(),
    };
    let mut versions =
        [(own.edits, &own.name, &own_sgf), (restored.edits, &restored.name, &restored.sgf)];
    // Both devices must choose the same version, even if the two are equally edited.
    versions.sort();
    let [(_, _, other_sgf), (edits, name, preferred_sgf)] = versions;
    let mut records = records_in(preferred_sgf);
    let known: HashSet<_> = records.iter().map(problem_identities_key).collect();
    records.extend(
        records_in(other_sgf)
            .into_iter()
            .filter(|record| !known.contains(&problem_identities_key(record))),
    );

    let texts = |records: &[Record]| records.iter().map(Record::to_sgf).collect::<Vec<_>>();
    let merged = texts(&records);
    let own_texts: HashSet<_> = texts(&records_in(&own_sgf)).into_iter().collect();
    if *name == own.name && merged.iter().all(|text| own_texts.contains(text)) {
        return Ok(false);
    }
    let draft = BookDraft::from_sgf(name, &merged.concat())?;
    let mut book: Book = own.clone();
    book.name.clone_from(&draft.name);
    book.problems = draft.identities();
    book.edits = edits;
    journal.write_book(&mut book, &draft.sgf)?;
    Ok(true)
}

fn records_in(sgf: &str) -> Vec<Record> {
    dipan_record::read(sgf.as_bytes()).map(|file| file.into_records().collect()).unwrap_or_default()
}

/// Gives a text that is the same for two records of the same positions, whatever their answers.
fn problem_identities_key(record: &Record) -> String {
    let identities: Vec<_> = Exercise::all_in(record).iter().map(Exercise::identity).collect();
    identities.join(" ")
}
