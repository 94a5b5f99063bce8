//! The users' own books of problems.

use std::path::Path;

use dipan_learn::Exercise;
use dipan_record::{Collection, ReadError, Record};
use dipan_store::{Book, DataFolder};

use super::user_files::{UserFile, files_in};
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;

const LONGEST_NAME: usize = 80;
const MOST_PROBLEMS: usize = 50_000;
const MOST_BYTES: usize = 60 << 20;
const MAX_FOLDER_DEPTH: usize = 4;
/// Only this many of a folder's unusable files are named to the user.
const MOST_NAMED_FILES: usize = 5;

/// The problems of a book, both as SGF text and as exercises.
#[derive(Default)]
pub(crate) struct BookDraft {
    pub(crate) name: String,
    pub(crate) sgf: String,
    pub(crate) exercises: Vec<Exercise>,
}

impl BookDraft {
    pub(crate) fn from_file(
        file: UserFile,
        notices: &mut Vec<Notice>,
    ) -> Result<BookDraft, SessionError> {
        let file_name = file.name();
        let read =
            dipan_record::read_bytes(file.open()).and_then(|bytes| dipan_record::read(&bytes));
        let warnings = read.as_ref().map(|file| file.warnings.clone()).unwrap_or_default();
        let stem = Path::new(&file_name).file_stem().unwrap_or_default();
        let mut draft = BookDraft::named(&stem.to_string_lossy());
        draft.add(&file_name, read)?;
        if !warnings.is_empty() {
            notices.push(Notice::OpenedWithWarnings { file: file_name, warnings });
        }
        Ok(draft)
    }

    /// Reads the SGF files in a folder and its folders, in the order of their names.
    pub(crate) fn from_folder(
        folder: &Path,
        notices: &mut Vec<Notice>,
    ) -> Result<BookDraft, SessionError> {
        let mut draft = BookDraft::named(&file_name(folder));
        let mut refusals = Vec::new();
        for path in files_in(folder, MAX_FOLDER_DEPTH, &["sgf"]).take(MOST_PROBLEMS + 1) {
            match draft.add(&file_name(&path), dipan_record::read_file(&path)) {
                Err(error @ SessionError::BookTooLarge { .. }) => return Err(error),
                added => refusals.extend(added.err()),
            }
        }
        if draft.exercises.is_empty() {
            let none = SessionError::NoProblemsInFile { file: file_name(folder) };
            return Err(refusals.into_iter().next().unwrap_or(none));
        }
        let count = refusals.len();
        notices.extend(refusals.into_iter().take(MOST_NAMED_FILES).map(Notice::from));
        if count > MOST_NAMED_FILES {
            notices.push(Notice::FilesLeftOut { count });
        }
        Ok(draft)
    }

    pub(super) fn from_sgf(name: &str, sgf: &str) -> Result<BookDraft, SessionError> {
        let mut draft = BookDraft::named(name);
        draft.add(name, dipan_record::read(sgf.as_bytes()))?;
        Ok(draft)
    }

    fn named(name: &str) -> BookDraft {
        BookDraft { name: title(name).unwrap_or_default(), ..BookDraft::default() }
    }

    /// Saves it as a new book, unless a book has this very text. Gives the book that holds it.
    pub(crate) fn save(&self, folder: &DataFolder) -> Result<Book, SessionError> {
        Ok(folder.add_book(&self.name, &self.sgf, self.identities())?)
    }

    /// A refusal names `file`, and leaves the draft as it was.
    fn add(&mut self, file: &str, read: Result<Collection, ReadError>) -> Result<(), SessionError> {
        let read = read.map_err(|cause| SessionError::CannotOpen { file: file.into(), cause })?;
        let exercises: Vec<_> = read.records().flat_map(Exercise::all_in).collect();
        if exercises.is_empty() {
            return Err(SessionError::NoProblemsInFile { file: file.into() });
        }
        let sgf = read.to_sgf();
        if self.exercises.len() + exercises.len() > MOST_PROBLEMS
            || self.sgf.len() + sgf.len() > MOST_BYTES
        {
            return Err(SessionError::BookTooLarge { limit: MOST_PROBLEMS });
        }
        self.exercises.extend(exercises);
        self.sgf += &sgf;
        Ok(())
    }

    fn identities(&self) -> Vec<String> {
        self.exercises.iter().map(Exercise::identity).collect()
    }
}

pub(crate) fn read(folder: &DataFolder, id: &str) -> Result<(Book, BookDraft), SessionError> {
    let book = find(folder, id)?;
    let mut draft = BookDraft { name: book.name.clone(), ..BookDraft::default() };
    draft.add(&book.name, dipan_record::read_saved(&folder.book_path(&book)))?;
    Ok((book, draft))
}

pub(crate) fn rename(folder: &DataFolder, id: &str, name: &str) -> Result<(), SessionError> {
    let mut book = find(folder, id)?;
    book.name = title(name)?;
    Ok(folder.write_book(&mut book, None)?)
}

pub(crate) fn remove(folder: &DataFolder, id: &str) -> Result<(), SessionError> {
    Ok(folder.remove_book(&find(folder, id)?)?)
}

/// Adds the problem that the game's cursor is in to a book, or without an id to a new one of that
/// name. It replaces a problem with the same position.
pub(crate) fn add_problem(
    folder: &DataFolder,
    game: &Game,
    id: Option<&str>,
    name: &str,
) -> Result<(), SessionError> {
    let exercise = Exercise::containing(game.record(), game.cursor());
    let exercise = exercise.filter(|found| !found.is_guessed()).ok_or(SessionError::NoRightLine)?;
    let Some(id) = id else {
        return BookDraft::from_sgf(&title(name)?, &exercise.record().to_sgf())?
            .save(folder)
            .map(drop);
    };
    let mut book = find(folder, id)?;
    let file = dipan_record::read_saved(&folder.book_path(&book));
    let file = file.map_err(|cause| SessionError::CannotOpen { file: book.name.clone(), cause })?;
    let mut records: Vec<_> = file.into_records().collect();
    let identity = exercise.identity();
    let is_same = |record: &&mut Record| matches!(&Exercise::all_in(record)[..], [only] if only.identity() == identity);
    match records.iter_mut().find(is_same) {
        Some(known) => known.clone_from(exercise.record()),
        None => records.push(exercise.record().clone()),
    }
    let draft = BookDraft::from_sgf(name, &records.iter().map(Record::to_sgf).collect::<String>())?;
    book.problems = draft.identities();
    Ok(folder.write_book(&mut book, Some(&draft.sgf))?)
}

fn find(folder: &DataFolder, id: &str) -> Result<Book, SessionError> {
    folder.books().into_iter().find(|book| book.id == id).ok_or(SessionError::BookNotFound)
}

/// Makes a name one line, and cuts it to the limit.
fn title(name: &str) -> Result<String, SessionError> {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Err(SessionError::BadPlayerName { limit: LONGEST_NAME });
    }
    Ok(words.join(" ").chars().take(LONGEST_NAME).collect())
}
