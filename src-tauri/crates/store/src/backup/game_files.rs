//! Where a backup's games go.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::BackupGame;
use crate::folder::checksum;
use crate::{DataFolder, Home, SaveFault, Shelf, replace_file};

/// How the name of each of Dipan's saves begins and may end. `0` is any hexadecimal digit.
const STAMP: &str = "0000-00-00_000000000_0000";
const ORIGIN: &str = "_0000000000000000";
/// Between the two, for a game that has gone another way on another device.
const BRANCH: &str = "-00000000";

/// One player's files, by the game that each is a version of.
pub struct GameFiles<'a> {
    folder: &'a DataFolder,
    home: Home,
    by_stamp: BTreeMap<String, Vec<(Shelf, PathBuf)>>,
    /// Only those that were there before, so that a backup's games never stand in for each other.
    by_origin: BTreeMap<String, Vec<PathBuf>>,
    names: BTreeSet<String>,
}

/// A file's name, taken apart. It holds nothing but hexadecimal digits, `-` and `_`.
struct Name {
    stamp: String,
    branch: String,
    origin: String,
}

impl DataFolder {
    pub fn game_files(&self, home: Home) -> GameFiles<'_> {
        let (by_stamp, by_origin, names) = Default::default();
        let mut files = GameFiles { folder: self, home, by_stamp, by_origin, names };
        for shelf in Shelf::BOTH {
            for path in files.home.game_paths(shelf) {
                let origin = files.note(shelf, &path).origin;
                if !origin.is_empty() {
                    files.by_origin.entry(origin).or_default().push(path);
                }
            }
        }
        files
    }
}

impl GameFiles<'_> {
    /// The files that began as the same save.
    pub fn versions_of(&self, game: &BackupGame) -> &[(Shelf, PathBuf)] {
        self.by_stamp.get(&stamp_of(game)).map_or(&[], Vec::as_slice)
    }

    /// The files that were made by opening the same record.
    pub fn copies_of(&self, game: &BackupGame) -> &[PathBuf] {
        self.by_origin.get(&Name::of(&game.name).origin).map_or(&[], Vec::as_slice)
    }

    pub fn replace(&self, path: &Path, game: &BackupGame) -> Result<(), SaveFault> {
        self.folder.write_now(path, |path| {
            replace_file(path, &game.sgf)?;
            date(&File::options().write(true).open(path)?, game);
            Ok(())
        })
    }

    /// Under a name that no file has. It follows from the game, so two players' copies agree.
    pub fn add(&mut self, game: &BackupGame) -> Result<(), SaveFault> {
        let (mut name, mut branch) = (Name::of(&game.name), checksum(&game.sgf) as u32);
        while self.names.contains(&name.whole()) {
            name.branch = format!("-{branch:08x}");
            branch = branch.wrapping_add(1);
        }
        let shelf = self.home.shelf_path(game.shelf);
        let path = shelf.join(name.whole());
        self.folder.write_now(&path, |path| {
            fs::create_dir_all(&shelf)?;
            write_new(&shelf.join(format!(".{}.backup", name.whole())), path, game)
        })?;
        self.note(game.shelf, &path);
        Ok(())
    }

    fn note(&mut self, shelf: Shelf, path: &Path) -> Name {
        let whole = path.file_name().unwrap_or_default().to_string_lossy();
        let name = Name::of(&whole);
        self.names.insert(whole.to_lowercase());
        self.by_stamp.entry(name.stamp.clone()).or_default().push((shelf, path.to_owned()));
        name
    }
}

impl Name {
    /// Any name that is not one of Dipan's own is known by its checksum.
    fn of(text: &str) -> Name {
        Name::parse(text).unwrap_or_else(|| Name {
            stamp: format!("0000-00-00_{:09x}_{:04x}", checksum(text) >> 28, checksum(text) as u16),
            branch: String::new(),
            origin: String::new(),
        })
    }

    fn parse(text: &str) -> Option<Name> {
        let mut rest = text.strip_suffix(".sgf")?;
        let [stamp, branch, origin] = [STAMP, BRANCH, ORIGIN].map(|pattern| {
            let part = rest.get(..pattern.len()).filter(|part| fits(part, pattern)).unwrap_or("");
            rest = &rest[part.len()..];
            part.to_owned()
        });
        (rest.is_empty() && !stamp.is_empty()).then_some(Name { stamp, branch, origin })
    }

    fn whole(&self) -> String {
        format!("{}{}{}.sgf", self.stamp, self.branch, self.origin)
    }
}

/// What all versions of the game have in common.
pub(super) fn stamp_of(game: &BackupGame) -> String {
    Name::of(&game.name).stamp
}

fn fits(text: &str, pattern: &str) -> bool {
    text.bytes().zip(pattern.bytes()).all(|(byte, wanted)| match wanted {
        b'0' => matches!(byte, b'0'..=b'9' | b'a'..=b'f'),
        _ => byte == wanted,
    })
}

/// Without a sync, which for thousands of games would take minutes. The backup still has them.
fn write_new(temporary: &Path, path: &Path, game: &BackupGame) -> io::Result<()> {
    let mut file = File::create(temporary)?;
    file.write_all(game.sgf.as_bytes())?;
    date(&file, game);
    drop(file);
    fs::rename(temporary, path)
}

fn date(file: &File, game: &BackupGame) {
    // Without its date a game has another place in the list, and nothing worse.
    _ = file.set_modified(game.modified.min(SystemTime::now()));
}
