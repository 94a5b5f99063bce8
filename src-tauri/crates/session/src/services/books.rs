//! The users' own books of problems.

use std::fs::File;
use std::io;
use std::path::Path;

use dipan_learn::{Exercise, ExerciseQueue, ExerciseSet, MOST_PROBLEMS, Pupil, read_problem_file};
use dipan_record::{Record, Warning};
use dipan_store::{Book, DataFolder, Progress};

use super::user_files::{UserFile, files_in};
use crate::error::{Notice, SessionError, allow_only_if, file_name};
use crate::game::Game;

const MOST_BOOK_NAME_CHARS: usize = 80;
const MOST_BOOK_BYTES: usize = 60 << 20;
const TOO_LARGE: SessionError = SessionError::BookTooLarge { limit: MOST_PROBLEMS };
/// Only this many of a folder's unusable files are named to the user.
const MOST_UNUSABLE_FILES_REPORTED: usize = 5;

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
        let (file_name, mut files) = (file.name(), ProblemFiles::default());
        let warnings = files.add_file(&file_name, file.open())?;
        let stem = Path::new(&file_name).file_stem().unwrap_or_default();
        let draft = files.into_draft(&stem.to_string_lossy());
        if !warnings.is_empty() {
            notices.push(Notice::OpenedWithWarnings { file: file_name, warnings });
        }
        Ok(draft)
    }

    /// Reads the SGF files in a folder and all its folders, in the order of their names.
    pub(crate) fn from_folder(
        folder: &Path,
        notices: &mut Vec<Notice>,
    ) -> Result<BookDraft, SessionError> {
        let paths: Vec<_> =
            files_in(folder, usize::MAX, &["sgf"]).take(MOST_PROBLEMS + 1).collect();
        if paths.len() > MOST_PROBLEMS {
            return Err(TOO_LARGE);
        }
        let (mut files, mut refusals) = (ProblemFiles::default(), Vec::new());
        for path in paths {
            match files.add_file(&file_name(&path), File::open(&path)) {
                Err(SessionError::BookTooLarge { .. }) => return Err(TOO_LARGE),
                added => refusals.extend(added.err()),
            }
        }
        if files.problems == 0 {
            let none = SessionError::NoProblemsInFile { file: file_name(folder) };
            return Err(refusals.into_iter().next().unwrap_or(none));
        }
        let count = refusals.len();
        notices.extend(refusals.into_iter().take(MOST_UNUSABLE_FILES_REPORTED).map(Notice::from));
        if count > MOST_UNUSABLE_FILES_REPORTED {
            notices.push(Notice::FilesLeftOut { count });
        }
        Ok(files.into_draft(&file_name(folder)))
    }

    pub(super) fn from_sgf(name: &str, sgf: &str) -> Result<BookDraft, SessionError> {
        let mut files = ProblemFiles::default();
        files.add(name, sgf.as_bytes())?;
        Ok(files.into_draft(name))
    }

    /// Saves it as a new book, unless a book has this very text. Gives the book that holds it.
    pub(crate) fn save(&self, folder: &DataFolder) -> Result<Book, SessionError> {
        let mut book = folder.add_book(&self.name, &self.sgf, self.identities())?;
        self.refresh_problem_keys(folder, &mut book);
        Ok(book)
    }

    /// Renews a stored list of the book's problems whose keys are not those that answers go under.
    /// The list serves only the count on the shelf, so a failure to write it is no reason to refuse.
    fn refresh_problem_keys(&self, folder: &DataFolder, book: &mut Book) {
        let identities = self.identities();
        if book.problems != identities {
            book.problems = identities;
            _ = folder.write_book(book, None);
        }
    }

    pub(super) fn identities(&self) -> Vec<String> {
        self.exercises.iter().map(Exercise::identity).collect()
    }
}

/// Lists the books. One whose description does not fit its problems is read and described anew.
pub(crate) fn list(folder: &DataFolder) -> Vec<Book> {
    let mut books = folder.books();
    for book in books.iter_mut().filter(|book| folder.is_book_stale(book)) {
        if let Ok((renewed, _)) = read(folder, &book.id) {
            *book = renewed;
            // If this fails, the book is only read again for the next list.
            _ = folder.refresh_book_description(book);
        }
    }
    books
}

/// The files of a new book. Their problems are only counted until all are known to fit, so that a
/// refusal comes quickly.
#[derive(Default)]
struct ProblemFiles {
    records: Vec<Record>,
    sgf: String,
    problems: usize,
}

impl ProblemFiles {
    fn add_file(
        &mut self,
        name: &str,
        file: io::Result<File>,
    ) -> Result<Vec<Warning>, SessionError> {
        let bytes = dipan_record::read_bytes(file);
        self.add(
            name,
            &bytes.map_err(|cause| SessionError::CannotOpen { file: name.into(), cause })?,
        )
    }

    /// A refusal names `file`, and adds nothing.
    fn add(&mut self, file: &str, bytes: &[u8]) -> Result<Vec<Warning>, SessionError> {
        let read = read_problem_file(bytes, MOST_PROBLEMS - self.problems);
        let read = read.map_err(|cause| SessionError::CannotOpen { file: file.into(), cause })?;
        let (mut collection, problems) = read.ok_or(TOO_LARGE)?;
        if problems == 0 {
            return Err(SessionError::NoProblemsInFile { file: file.into() });
        }
        let sgf = collection.to_sgf();
        if self.sgf.len() + sgf.len() > MOST_BOOK_BYTES {
            return Err(TOO_LARGE);
        }
        let warnings = std::mem::take(&mut collection.warnings);
        self.records.extend(collection.into_records());
        self.sgf += &sgf;
        self.problems += problems;
        Ok(warnings)
    }

    fn into_draft(self, name: &str) -> BookDraft {
        let exercises = self.records.into_iter().flat_map(|record| Exercise::all_in(&record));
        BookDraft {
            name: tidy_name(name).unwrap_or_default(),
            sgf: self.sgf,
            exercises: exercises.collect(),
        }
    }
}

pub(crate) fn read(folder: &DataFolder, id: &str) -> Result<(Book, BookDraft), SessionError> {
    let mut book = find(folder, id)?;
    let file = dipan_record::read_saved(&folder.book_path(&book));
    let file = file.map_err(|cause| SessionError::CannotOpen { file: book.name.clone(), cause })?;
    let exercises: Vec<_> = file.records().flat_map(Exercise::all_in).collect();
    if exercises.is_empty() {
        return Err(SessionError::NoProblemsInFile { file: book.name });
    }
    let draft = BookDraft { name: book.name.clone(), sgf: file.to_sgf(), exercises };
    draft.refresh_problem_keys(folder, &mut book);
    Ok((book, draft))
}

pub(crate) fn rename(folder: &DataFolder, id: &str, name: &str) -> Result<(), SessionError> {
    let mut book = find(folder, id)?;
    book.name = tidy_name(name)?;
    book.edits = book.edits.saturating_add(1);
    Ok(folder.write_book(&mut book, None)?)
}

pub(crate) fn remove(folder: &DataFolder, id: &str) -> Result<(), SessionError> {
    Ok(folder.remove_book(&find(folder, id)?)?)
}

/// Adds the problem that the game's cursor is in to a book, or without an id to a new one of that
/// name.
pub(crate) fn add_problem(
    folder: &DataFolder,
    game: &Game,
    id: Option<&str>,
    name: &str,
) -> Result<(), SessionError> {
    let exercise = Exercise::containing(game.record(), game.cursor());
    let has_right_line =
        |found: &Exercise| !found.is_guessed() && found.solution().next().is_some();
    let exercise = exercise.filter(has_right_line).ok_or(SessionError::NoRightLine)?;
    add_exercises(folder, &[exercise], id, name)
}

/// Adds the problems with those indices in a built-in set.
pub(crate) fn add_built_in(
    folder: &DataFolder,
    set: ExerciseSet,
    indices: &[usize],
    id: Option<&str>,
    name: &str,
) -> Result<(), SessionError> {
    allow_only_if(set.is_collection() && indices.len() <= MOST_PROBLEMS)?;
    let progress = Progress::default();
    let queue = ExerciseQueue::new(set, Pupil::unranked(&progress, 0), 0);
    let exercises: Option<Vec<_>> =
        indices.iter().map(|&index| queue.exercise(index, &progress)).collect();
    add_exercises(folder, &exercises.ok_or(SessionError::NotAllowedNow)?, id, name)
}

/// An exercise replaces a problem with the same board and side to move.
fn add_exercises(
    folder: &DataFolder,
    exercises: &[Exercise],
    id: Option<&str>,
    name: &str,
) -> Result<(), SessionError> {
    let Some(id) = id else {
        let sgf: String = exercises.iter().map(|exercise| exercise.record().to_sgf()).collect();
        return BookDraft::from_sgf(&tidy_name(name)?, &sgf)?.save(folder).map(drop);
    };
    let mut book = find(folder, id)?;
    let file = dipan_record::read_saved(&folder.book_path(&book));
    let file = file.map_err(|cause| SessionError::CannotOpen { file: book.name.clone(), cause })?;
    let mut records: Vec<_> = file.into_records().collect();
    let identity = |record: &Record| match &Exercise::all_in(record)[..] {
        [only] => Some(only.identity()),
        _ => None,
    };
    let identities: Vec<_> = records.iter().map(identity).collect();
    for exercise in exercises {
        let new = Some(exercise.identity());
        match identities.iter().position(|known| *known == new) {
            Some(index) => records[index].clone_from(exercise.record()),
            None => records.push(exercise.record().clone()),
        }
    }
    let draft = BookDraft::from_sgf(name, &records.iter().map(Record::to_sgf).collect::<String>())?;
    book.problems = draft.identities();
    book.edits = book.edits.saturating_add(1);
    Ok(folder.write_book(&mut book, Some(&draft.sgf))?)
}

fn find(folder: &DataFolder, id: &str) -> Result<Book, SessionError> {
    folder.books().into_iter().find(|book| book.id == id).ok_or(SessionError::BookNotFound)
}

/// Makes a name one line, and cuts it to the limit.
pub(super) fn tidy_name(name: &str) -> Result<String, SessionError> {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Err(SessionError::BadPlayerName { limit: MOST_BOOK_NAME_CHARS });
    }
    Ok(words.join(" ").chars().take(MOST_BOOK_NAME_CHARS).collect())
}
