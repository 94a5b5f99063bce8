//! The users' own books of problems, which all the players of a device share. Each is an SGF
//! collection, with a small file beside it that spares reading it for a list.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::folder::checksum;
use crate::home::paths_in;
use crate::{DataFolder, SaveFault, json, replace_file};

const SHELF: &str = "books";
/// Where a removed book's problems stay.
const REMOVED: &str = "removed";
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
    checksum: String,
}

impl DataFolder {
    /// By name. One whose small file is lost or damaged is named by its id.
    pub fn books(&self) -> Vec<Book> {
        let files = paths_in(&self.root.join(SHELF))
            .filter(|path| path.extension().is_some_and(|extension| extension == "sgf"));
        let book = |path: PathBuf| {
            let id = path.file_stem()?.to_str()?.to_owned();
            let known = json::read(&path.with_extension("json"), FORMAT).and_then(json::fields);
            let book: Book = known.unwrap_or_default();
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
        self.root.join(SHELF).join(format!("{}.sgf", book.id))
    }

    /// Gives the book that has this very text, if there is one already.
    pub fn add_book(
        &self,
        name: &str,
        sgf: &str,
        problems: Vec<String>,
    ) -> Result<Book, SaveFault> {
        let (books, sum) = (self.books(), format!("{:016x}", checksum(sgf)));
        if let Some(known) = books.iter().find(|book| book.checksum == sum) {
            return Ok(known.clone());
        }
        let mut id = sum;
        while books.iter().any(|book| book.id == id) {
            id.push('x');
        }
        let mut book = Book { id, name: name.to_owned(), problems, ..Book::default() };
        self.write_book(&mut book, Some(sgf))?;
        Ok(book)
    }

    /// Without `sgf`, the problems stay as they are.
    pub fn write_book(&self, book: &mut Book, sgf: Option<&str>) -> Result<(), SaveFault> {
        self.write_now(&self.book_path(book), |path| {
            fs::create_dir_all(self.root.join(SHELF))?;
            if let Some(sgf) = sgf {
                replace_file(path, sgf)?;
                book.checksum = format!("{:016x}", checksum(sgf));
            }
            replace_file(&path.with_extension("json"), json::write(json::entries(book), FORMAT))
        })
    }

    pub fn remove_book(&self, book: &Book) -> Result<(), SaveFault> {
        self.write_now(&self.book_path(book), |path| {
            let removed = self.root.join(SHELF).join(REMOVED);
            fs::create_dir_all(&removed)?;
            fs::rename(path, removed.join(format!("{}-{}.sgf", book.id, book.checksum)))?;
            // A failure is harmless, since the file would only take up space.
            _ = fs::remove_file(path.with_extension("json"));
            Ok(())
        })
    }
}
