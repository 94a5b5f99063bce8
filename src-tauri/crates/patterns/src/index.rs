//! The traces of all the games in a folder. The files are the truth, and the index only spares
//! reading them again.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::timeline::Timeline;
use crate::{Findings, FoundGame, Search, Trace};

/// A stored index begins with this. Its number must be raised whenever the same file would give
/// another trace.
const HEADING: &[u8] = b"Dipan pattern index 1\n";
static CHECKSUM: crc::Crc<u64, crc::Table<16>> =
    crc::Crc::<u64, crc::Table<16>>::new(&crc::CRC_64_XZ);
/// Progress is reported each time that so many files have been read.
const FILES_PER_REPORT: usize = 500;

#[derive(Default, Serialize, Deserialize)]
pub struct GameIndex {
    /// Each file is known by its path from the folder.
    files: BTreeMap<OsString, IndexedFile>,
}

#[derive(Serialize, Deserialize)]
struct IndexedFile {
    /// The file's date and length just before it was read.
    stamp: Option<(SystemTime, u64)>,
    /// A game that could not be read keeps its place, and has no trace.
    games: Vec<Option<Trace>>,
}

impl GameIndex {
    /// Gives `None` if the bytes are damaged, or are not an index of this format.
    pub fn from_bytes(bytes: &[u8]) -> Option<GameIndex> {
        let (content, checksum) = bytes.strip_prefix(HEADING)?.split_last_chunk()?;
        let (is_whole, index) = rayon::join(
            || CHECKSUM.checksum(content) == u64::from_le_bytes(*checksum),
            || postcard::from_bytes(content).ok(),
        );
        index.filter(|_| is_whole)
    }

    /// Whether the bytes were written as an index, even if they have been damaged since.
    pub fn has_heading(bytes: &[u8]) -> bool {
        bytes.starts_with(&HEADING[..HEADING.len() - 2])
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, HEADING.to_vec()).unwrap_or_default();
        bytes.extend(
            CHECKSUM.checksum(bytes.get(HEADING.len()..).unwrap_or_default()).to_le_bytes(),
        );
        bytes
    }

    /// Makes this the index of exactly these files within the folder, and tells how many were new,
    /// changed or gone. `on_progress` gets the share of the reading that is done, and may stop it.
    pub fn update<Stop>(
        &mut self,
        folder: &Path,
        paths: Vec<PathBuf>,
        read: impl Fn(&Path) -> Vec<Option<Trace>> + Sync,
        mut on_progress: impl FnMut(f32) -> Result<(), Stop>,
    ) -> Result<usize, Stop> {
        let stamp =
            |path: &Path| path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
        let stamped: Vec<_> = paths.into_par_iter().map(|path| (stamp(&path), path)).collect();
        let (mut known, mut unread) = (std::mem::take(&mut self.files), Vec::new());
        for (stamp, path) in stamped {
            let name = path.strip_prefix(folder).unwrap_or(&path).as_os_str().to_owned();
            match known.remove(&name).filter(|file| stamp.is_some() && file.stamp == stamp) {
                Some(file) => _ = self.files.insert(name, file),
                None => unread.push((name, stamp, path)),
            }
        }
        for (round, some) in unread.chunks(FILES_PER_REPORT).enumerate() {
            on_progress((round * FILES_PER_REPORT) as f32 / unread.len() as f32)?;
            let files = some.par_iter().map(|(name, stamp, path)| {
                (name.clone(), IndexedFile { stamp: *stamp, games: read(path) })
            });
            self.files.par_extend(files);
        }
        Ok(known.len() + unread.len())
    }

    pub fn game_count(&self) -> usize {
        self.files.values().flat_map(|file| &file.games).flatten().count()
    }

    /// Lists the files of which some game could not be read.
    pub fn unreadable_files(&self) -> impl Iterator<Item = &Path> {
        let files = self.files.iter().filter(|(_, file)| file.games.iter().any(Option::is_none));
        files.map(|(name, _)| Path::new(name))
    }

    pub fn search(&self, search: &Search) -> Findings<'_> {
        let games = self.files.iter().flat_map(|(name, file)| {
            let traces = file.games.iter().enumerate();
            traces.filter_map(move |(index, trace)| Some((Path::new(name), index, trace.as_ref()?)))
        });
        let games: Vec<_> = games.filter(|(.., trace)| trace.is_on(search.size)).collect();
        let found =
            games.par_iter().map_init(Timeline::default, |timeline, &(file, index, trace)| {
                Some(FoundGame { file, index, hit: search.first_hit_with(trace, timeline)? })
            });
        Findings { searched: games.len(), games: found.flatten_iter().collect() }
    }
}
