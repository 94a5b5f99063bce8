//! The users' own books of problems.

use std::fs::File;
use std::io;
use std::path::Path;

use dipan_learn::{Exercise, ExerciseQueue};
use dipan_record::{Collection, ReadError, Record};
use dipan_store::Book;

use super::{Host, folders};
use crate::error::{Notice, SessionError, file_name};
use crate::session::Input;
use crate::view::View;

const LONGEST_NAME: usize = 80;
const MOST_PROBLEMS: usize = 50_000;
const MOST_BYTES: usize = 60 << 20;
/// Of a folder: how deep it is searched, and how many of its unusable files are named.
const DEEPEST: usize = 4;
const MOST_NAMED: usize = 5;

/// Records that hold problems, as one text.
#[derive(Default)]
pub(super) struct Manuscript {
    sgf: String,
    exercises: Vec<Exercise>,
}

impl Manuscript {
    /// `name` stands for the file in a refusal, which leaves the manuscript as it was.
    pub(super) fn add(
        &mut self,
        name: &str,
        read: Result<Collection, ReadError>,
    ) -> Result<(), SessionError> {
        let file = || name.to_owned();
        let read = read.map_err(|cause| SessionError::CannotOpen { file: file(), cause })?;
        let (exercises, sgf) =
            (read.records().flat_map(Exercise::all_in).collect::<Vec<_>>(), read.to_sgf());
        if exercises.is_empty() {
            return Err(SessionError::NoProblemsInFile { file: file() });
        }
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

impl Host {
    /// Keeps the file's problems as a book, and puts the first on the board. The game stays.
    pub fn open_problems(
        &self,
        name: String,
        file: io::Result<File>,
    ) -> Result<View, SessionError> {
        self.in_turn(|| {
            let read = dipan_record::read_bytes(file).and_then(|bytes| dipan_record::read(&bytes));
            let warnings = read.as_ref().map(|it| it.warnings.clone()).unwrap_or_default();
            let mut manuscript = Manuscript::default();
            manuscript.add(&name, read)?;
            let title =
                Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let notice = (!warnings.is_empty())
                .then_some(Notice::OpenedWithWarnings { file: name, warnings });
            self.shelve(&title, manuscript, notice.into_iter().collect())
        })
    }

    /// The same for the SGF files in a folder and its folders, in the order of their names.
    pub fn open_problem_folder(&self, folder: &Path) -> Result<View, SessionError> {
        self.in_turn(|| {
            let (mut manuscript, mut refusals) = (Manuscript::default(), Vec::new());
            for path in folders::files_in(folder, DEEPEST, &["sgf"]).take(MOST_PROBLEMS + 1) {
                match manuscript.add(&file_name(&path), dipan_record::read_file(&path)) {
                    Err(error @ SessionError::BookTooLarge { .. }) => return Err(error),
                    added => refusals.extend(added.err()),
                }
            }
            if manuscript.exercises.is_empty() {
                let none = SessionError::NoProblemsInFile { file: file_name(folder) };
                return Err(refusals.into_iter().next().unwrap_or(none));
            }
            let count = refusals.len();
            let named =
                refusals.into_iter().take(MOST_NAMED).map(|problem| Notice::Failed { problem });
            let notices =
                named.chain((count > MOST_NAMED).then_some(Notice::FilesLeftOut { count }));
            self.shelve(&file_name(folder), manuscript, notices.collect())
        })
    }

    pub(super) fn open_book(&self, id: String) -> Result<View, SessionError> {
        let (book, manuscript) = self.read_book(id)?;
        self.begin_book(book.name, manuscript, Vec::new())
    }

    pub(super) fn rename_book(&self, id: String, name: &str) -> Result<View, SessionError> {
        let mut book = self.book(id)?;
        book.name = title(name).ok_or(SessionError::BadPlayerName { limit: LONGEST_NAME })?;
        self.folder().write_book(&mut book, None)?;
        self.step(Input::Notices(Vec::new()))
    }

    pub(super) fn remove_book(&self, id: String) -> Result<View, SessionError> {
        self.folder().remove_book(&self.book(id)?)?;
        self.step(Input::Notices(Vec::new()))
    }

    /// The problem that the cursor is in goes into a book, or without an id into a new one. It
    /// replaces one with the same position.
    pub(super) fn add_to_book(&self, id: Option<String>, name: &str) -> Result<View, SessionError> {
        let game = self.game();
        let exercise =
            Exercise::containing(game.record(), game.cursor()).filter(|it| !it.is_guessed());
        let exercise = exercise.ok_or(SessionError::NoRightLine)?;
        let (book, old) = match id {
            Some(id) => self.read_book(id).map(|(book, old)| (Some(book), old.sgf))?,
            None => (None, String::new()),
        };
        let is_same = |record: &Record| matches!(&Exercise::all_in(record)[..], [it] if it.identity() == exercise.identity());
        let mut records: Vec<_> = dipan_record::read(old.as_bytes())
            .into_iter()
            .flat_map(Collection::into_records)
            .collect();
        match records.iter_mut().find(|it| is_same(it)) {
            Some(known) => known.clone_from(exercise.record()),
            None => records.push(exercise.record().clone()),
        }
        let mut manuscript = Manuscript::default();
        manuscript.add(
            name,
            dipan_record::read(records.iter().map(Record::to_sgf).collect::<String>().as_bytes()),
        )?;
        if let Some(mut book) = book {
            book.problems = manuscript.identities();
            self.folder().write_book(&mut book, Some(&manuscript.sgf))?;
        } else {
            let name = title(name).ok_or(SessionError::BadPlayerName { limit: LONGEST_NAME })?;
            self.keep_book(&name, &manuscript)?;
        }
        self.step(Input::Notices(Vec::new()))
    }

    pub(super) fn keep_book(
        &self,
        name: &str,
        manuscript: &Manuscript,
    ) -> Result<Book, SessionError> {
        let name = title(name).unwrap_or_default();
        Ok(self.folder().add_book(&name, &manuscript.sgf, manuscript.identities())?)
    }

    /// Its name, its text and its problems.
    pub(super) fn book_contents(
        &self,
        id: String,
    ) -> Result<(String, String, Vec<Exercise>), SessionError> {
        self.read_book(id).map(|(book, it)| (book.name, it.sgf, it.exercises))
    }

    /// A book that cannot be kept can still be done.
    fn shelve(
        &self,
        name: &str,
        manuscript: Manuscript,
        mut notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        if self.locked(|inner| inner.session.is_live()) {
            return Err(SessionError::RoomIsLive);
        }
        let name = self.keep_book(name, &manuscript).map_or_else(
            |problem| {
                notices.push(Notice::Failed { problem });
                name.to_owned()
            },
            |book| book.name,
        );
        self.begin_book(name, manuscript, notices)
    }

    /// At the first problem that has not been solved.
    fn begin_book(
        &self,
        name: String,
        manuscript: Manuscript,
        notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        let queue = ExerciseQueue::of_book(name, manuscript.exercises, &self.progress());
        self.step(Input::Problems(queue, notices))
    }

    fn book(&self, id: String) -> Result<Book, SessionError> {
        let book = self.folder().books().into_iter().find(|book| book.id == id);
        book.ok_or(SessionError::BookNotFound)
    }

    fn read_book(&self, id: String) -> Result<(Book, Manuscript), SessionError> {
        let (book, mut manuscript) = (self.book(id)?, Manuscript::default());
        manuscript.add(&book.name, dipan_record::read_saved(&self.folder().book_path(&book)))?;
        Ok((book, manuscript))
    }
}

/// One line, cut to the limit.
fn title(name: &str) -> Option<String> {
    let words: Vec<_> = name
        .split(|it: char| it.is_whitespace() || it.is_control())
        .filter(|it| !it.is_empty())
        .collect();
    (!words.is_empty()).then(|| words.join(" ").chars().take(LONGEST_NAME).collect())
}
