//! The users' own books of problems, which all the players of a device share. Each is an SGF
//! collection, with a small file beside it that spares reading it for a list.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk::create_parent_folder;
use crate::home::paths_in;
use crate::{DataFolder, FileFault, Key, SaveFault, json, replace_file};

const BOOKS_FOLDER: &str = "books";
/// Where a removed book's problems stay.
const REMOVED_BOOKS_FOLDER: &str = "removed";
const FORMAT: u64 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Book {
    /// The name of its files.
    #[serde(skip)]
    pub id: String,
    pub name: String,
    /// What each problem is known by in a player's progress.
    pub problems: Vec<String>,
    /// The number of edits so far. Where two versions of a book disagree, the more edited one holds.
    pub edits: u32,
    checksum: String,
    /// The length of the SGF text that this describes.
    length: Option<u64>,
}

impl Book {
    /// A missing description gives an empty one.
    fn read(description: &Path) -> Result<Book, FileFault> {
        json::read(description, FORMAT).and_then(json::from_entries)
    }

    fn set_checksum_and_length(&mut self, sgf: &[u8]) {
        self.checksum = Key::of(sgf).to_string();
        self.length = Some(sgf.len() as u64);
    }

    /// Gives the book's two files with their texts, in the order of writing. The description goes
    /// first: without its SGF file it is ignored, and beside an older one it shows as stale.
    pub(crate) fn files(&mut self, sgf_path: PathBuf, sgf: Option<&str>) -> Vec<(PathBuf, String)> {
        if let Some(sgf) = sgf {
            self.set_checksum_and_length(sgf.as_bytes());
        }
        let description =
            (sgf_path.with_extension("json"), json::to_text(json::to_entries(self), FORMAT));
        std::iter::once(description).chain(sgf.map(|sgf| (sgf_path, sgf.to_owned()))).collect()
    }
}

impl DataFolder {
    /// By name. One whose small file is lost or damaged is named by its id.
    pub fn books(&self) -> Vec<Book> {
        let files = paths_in(&self.root.join(BOOKS_FOLDER))
            .filter(|path| path.extension().is_some_and(|extension| extension == "sgf"));
        let book = |path: PathBuf| {
            let id = path.file_stem()?.to_str()?.to_owned();
            let book = Book::read(&path.with_extension("json")).unwrap_or_default();
            Some(Book {
                name: if book.name.is_empty() { id.clone() } else { book.name.clone() },
                id,
                ..book
            })
        };
        let mut books: Vec<_> = files.filter_map(book).collect();
        books.sort_by_cached_key(|book| (book.name.to_lowercase(), book.id.clone()));
        books
    }

    pub fn book_path(&self, book: &Book) -> PathBuf {
        self.root.join(BOOKS_FOLDER).join(format!("{}.sgf", book.id))
    }

    /// Whether the book's list of problems is not that of its SGF file, as after a crash between the
    /// two writes.
    pub fn is_book_stale(&self, book: &Book) -> bool {
        let length = self.book_path(book).metadata().ok().map(|metadata| metadata.len());
        book.checksum.is_empty() || (book.length.is_some() && book.length != length)
    }

    /// Finds the book with that id or this very text, or else makes an empty one that no file holds
    /// yet. An id from a backup is used only if it is safe as a file name.
    pub fn find_or_new_book(&self, id: Option<&str>, sgf: &str) -> Book {
        let (books, checksum) = (self.books(), Key::of(sgf).to_string());
        let by_id = books.iter().find(|book| Some(book.id.as_str()) == id);
        if let Some(known) = by_id.or_else(|| books.iter().find(|book| book.checksum == checksum)) {
            return known.clone();
        }
        let id = id.filter(|id| id.len() < 32 && Key::parse(id.trim_end_matches('x')).is_some());
        let mut id = id.map_or(checksum, str::to_owned);
        while books.iter().any(|book| book.id == id) {
            id.push('x');
        }
        Book { id, ..Book::default() }
    }

    /// Gives the book that has this very text, if there is one already.
    pub fn add_book(
        &self,
        name: &str,
        sgf: &str,
        problems: Vec<String>,
    ) -> Result<Book, SaveFault> {
        let mut book = self.find_or_new_book(None, sgf);
        if !self.book_path(&book).exists() {
            book = Book { name: name.to_owned(), problems, ..book };
            self.write_book(&mut book, Some(sgf))?;
        }
        Ok(book)
    }

    /// Writes a description that fits the book's SGF file as it is now.
    pub fn refresh_book_description(&self, book: &mut Book) -> Result<(), SaveFault> {
        let path = self.book_path(book);
        book.set_checksum_and_length(
            &fs::read(&path).map_err(|error| SaveFault::at(&path, &error))?,
        );
        self.write_book(book, None)
    }

    /// Without `sgf`, the problems stay as they are.
    pub fn write_book(&self, book: &mut Book, sgf: Option<&str>) -> Result<(), SaveFault> {
        self.set_aside_unreadable_description(book)?;
        for (path, text) in book.files(self.book_path(book), sgf) {
            self.write_now(&path, |path| {
                create_parent_folder(path).and_then(|()| replace_file(path, text))
            })?;
        }
        Ok(())
    }

    /// Keeps a description that is damaged or from a newer version, before anything replaces it.
    pub(crate) fn set_aside_unreadable_description(&self, book: &Book) -> Result<(), SaveFault> {
        let description = self.book_path(book).with_extension("json");
        if Book::read(&description).is_err() {
            self.set_aside(&description)?;
        }
        Ok(())
    }

    pub fn remove_book(&self, book: &Book) -> Result<(), SaveFault> {
        self.set_aside_unreadable_description(book)?;
        self.write_now(&self.book_path(book), |path| {
            let removed = self.root.join(BOOKS_FOLDER).join(REMOVED_BOOKS_FOLDER);
            fs::create_dir_all(&removed)?;
            fs::rename(path, removed.join(format!("{}-{}.sgf", book.id, book.checksum)))?;
            // A failure is harmless, since the file would only take up space.
            _ = fs::remove_file(path.with_extension("json"));
            Ok(())
        })
    }
}
