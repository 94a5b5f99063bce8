//! One player's facts, in memory and in their file.
//!
//! The file is read again before each write if anything else has changed it, so a write only ever
//! adds to what is there.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;

use super::fact::{Fact, FactKind};
use super::file;
use super::totals::facts_from_format_1_progress;
use crate::disk::{read_if_there, replace_file};
use crate::{FileFault, Home, Key};

pub(crate) struct FactLog {
    home: Home,
    set_aside_folder: PathBuf,
    memory: Mutex<FactsInMemory>,
    /// This lock is held while the file is read or written. `memory` never waits for the disk.
    disk: Mutex<FileState>,
}

#[derive(Default)]
struct FactsInMemory {
    facts: BTreeMap<(i64, Key), Arc<Fact>>,
    unwritten: Vec<Arc<Fact>>,
    /// Appending is not enough, since the file lacks older facts or holds erased ones.
    must_rewrite: bool,
    /// Facts have come from the file, and the session has not heard of them.
    has_news: bool,
    untold_faults: Vec<SetAsideFile>,
}

#[derive(Default)]
struct FileState {
    /// The file's date and length when it was last read or written here.
    stamp: Option<(SystemTime, u64)>,
    /// The checksum of the `progress.json` that has been read, and is to be removed.
    totals: Option<Key>,
    /// Unusable files, which must be copied to these paths before they are replaced.
    to_set_aside: Vec<(PathBuf, Vec<u8>)>,
}

/// A file of progress could not be read whole, and a copy of it is kept at `path`.
#[derive(Clone, Debug)]
pub struct SetAsideFile {
    pub fault: FileFault,
    pub path: PathBuf,
}

impl FactLog {
    pub(crate) fn new(home: Home, set_aside_folder: PathBuf) -> FactLog {
        FactLog { home, set_aside_folder, memory: Mutex::default(), disk: Mutex::default() }
    }

    /// Lists the facts in the order in which they take effect.
    pub(crate) fn facts(&self) -> Vec<Arc<Fact>> {
        self.memory.lock().facts.values().cloned().collect()
    }

    /// Returns whether any of them was new.
    pub(crate) fn add(&self, facts: Vec<Fact>) -> bool {
        let mut memory = self.memory.lock();
        let added = memory.insert(facts);
        memory.unwritten.extend(added.iter().cloned());
        !added.is_empty()
    }

    /// Gives those of the facts that [`add`](FactLog::add) would take.
    pub(crate) fn filter_new(&self, facts: Vec<Fact>) -> Vec<Fact> {
        let mut trial =
            FactsInMemory { facts: self.memory.lock().facts.clone(), ..FactsInMemory::default() };
        trial.insert(facts).iter().map(|fact| Fact::clone(fact)).collect()
    }

    pub(crate) fn remove(&self, ids: &HashSet<Key>) {
        let mut memory = self.memory.lock();
        memory.facts.retain(|(_, id), _| !ids.contains(id));
        memory.must_rewrite = true;
    }

    pub(crate) fn note_news(&self) {
        self.memory.lock().has_news = true;
    }

    pub(crate) fn has_news(&self) -> bool {
        self.memory.lock().has_news
    }

    pub(crate) fn take_changes_and_faults(&self) -> (bool, Vec<SetAsideFile>) {
        let mut memory = self.memory.lock();
        (std::mem::take(&mut memory.has_news), std::mem::take(&mut memory.untold_faults))
    }

    /// Takes in what the files hold. Returns whether they now need writing.
    pub(crate) fn read(&self) -> io::Result<bool> {
        let mut disk = self.disk.lock();
        self.read_changes(&mut disk)?;
        let memory = self.memory.lock();
        Ok(memory.must_rewrite || !memory.unwritten.is_empty() || disk.totals.is_some())
    }

    pub(crate) fn write(&self) -> io::Result<()> {
        let mut disk = self.disk.lock();
        self.read_changes(&mut disk)?;
        for (path, content) in &disk.to_set_aside {
            fs::create_dir_all(&self.set_aside_folder)?;
            replace_file(path, content)?;
        }
        disk.to_set_aside.clear();

        let mut memory = self.memory.lock();
        let must_rewrite = std::mem::take(&mut memory.must_rewrite) || disk.stamp.is_none();
        let unwritten = std::mem::take(&mut memory.unwritten);
        let facts = if must_rewrite { memory.facts.values().cloned().collect() } else { unwritten };
        drop(memory);
        let path = self.home.progress_path();
        let lines: String = facts.iter().map(|fact| fact.to_line()).collect();
        let written = match must_rewrite {
            true => replace_file(&path, file::heading() + &lines),
            false => append(&path, &lines),
        };
        if written.is_err() {
            self.memory.lock().must_rewrite = true;
            return written;
        }
        disk.stamp = modified_time_and_length(&path);
        if disk.totals.is_some() {
            fs::remove_file(self.home.format_1_progress_path())?;
            disk.totals = None;
        }
        Ok(())
    }

    fn read_changes(&self, disk: &mut FileState) -> io::Result<()> {
        let path = self.home.progress_path();
        let stamp = modified_time_and_length(&path);
        if stamp != disk.stamp {
            let bytes = read_if_there(&path)?;
            let parsed = bytes.as_deref().map(file::parse).unwrap_or_default();
            let in_file = parsed.facts.len();
            let mut memory = self.memory.lock();
            memory.has_news |= !memory.insert(parsed.facts).is_empty();
            let is_complete = memory.facts.len() == in_file && memory.unwritten.is_empty();
            memory.must_rewrite |= !is_complete || !parsed.ends_cleanly;
            drop(memory);
            if let Some((fault, bytes)) = parsed.fault.zip(bytes) {
                self.note_fault(disk, fault, &path, bytes);
            }
            disk.stamp = stamp;
        }

        let totals = read_if_there(&self.home.format_1_progress_path())?;
        let checksum = totals.as_ref().map(Key::of);
        if let Some(bytes) = totals.filter(|_| checksum != disk.totals) {
            match facts_from_format_1_progress(&bytes) {
                Ok(facts) => {
                    let is_new = self.add(facts);
                    self.memory.lock().has_news |= is_new;
                }
                Err(fault) => {
                    self.note_fault(disk, fault, &self.home.format_1_progress_path(), bytes)
                }
            }
        }
        disk.totals = checksum;
        Ok(())
    }

    fn note_fault(&self, disk: &mut FileState, fault: FileFault, file: &Path, bytes: Vec<u8>) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let path = self.set_aside_folder.join(format!("{}_{name}", Key::of(&bytes)));
        disk.to_set_aside.push((path.clone(), bytes));
        let mut memory = self.memory.lock();
        memory.untold_faults.push(SetAsideFile { fault, path });
        memory.must_rewrite = true;
        memory.has_news = true;
    }
}

impl FactsInMemory {
    /// Returns those of the facts that were new, and that no erasure has removed at once.
    fn insert(&mut self, facts: Vec<Fact>) -> Vec<Arc<Fact>> {
        let mut added: Vec<_> = facts.into_iter().map(Arc::new).collect();
        added.retain(|fact| self.facts.insert((fact.at, fact.id), Arc::clone(fact)).is_none());
        let concerns_mistakes = |fact: &Arc<Fact>| {
            matches!(fact.what, FactKind::MistakeKept(_) | FactKind::MistakeErased(_))
        };
        if added.iter().any(concerns_mistakes) && self.drop_erased_mistakes() {
            added.retain(|fact| self.facts.contains_key(&(fact.at, fact.id)));
        }
        added
    }

    /// An erased mistake's SGF leaves the file too. The erasure stays, so that no backup brings it
    /// back. Returns whether anything was dropped.
    fn drop_erased_mistakes(&mut self) -> bool {
        let erasure = |fact: &Arc<Fact>| match fact.what {
            FactKind::MistakeErased(mistake) => Some((mistake, fact.at)),
            _ => None,
        };
        let erased_at: HashMap<_, _> = self.facts.values().filter_map(erasure).collect();
        let before = self.facts.len();
        self.facts.retain(|_, fact| match &fact.what {
            FactKind::MistakeKept(sgf) if !erased_at.is_empty() => {
                erased_at.get(&Key::of(sgf)).is_none_or(|&at| at < fact.at)
            }
            _ => true,
        });
        self.must_rewrite |= self.facts.len() < before;
        self.facts.len() < before
    }
}

fn modified_time_and_length(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn append(path: &Path, lines: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all(lines.as_bytes())?;
    file.sync_data()
}
