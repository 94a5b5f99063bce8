//! Takes in a network that the user has chosen.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use dipan_net::{LoadError, Network};
use dipan_store::{DataFolder, SaveFault};

use super::user_files::UserFile;
use crate::error::SessionError;
use crate::opponents::load_network;

/// Checks that the file is a network, and gives the path that the settings should name. A file that
/// is only lent cannot be opened again, so the data folder keeps a copy of it.
pub(crate) fn validate_and_keep(
    folder: &DataFolder,
    file: UserFile,
) -> Result<String, SessionError> {
    let path = match file {
        UserFile::Path(path) => load_network(&path).map(|_| path)?,
        UserFile::Lent { name, file } => validate_and_copy(folder, &name, file)?,
    };
    Ok(path.display().to_string())
}

fn validate_and_copy(
    folder: &DataFolder,
    name: &str,
    file: io::Result<impl Read>,
) -> Result<PathBuf, SessionError> {
    let refusal = |cause| SessionError::CannotLoadNetwork { file: name.to_owned(), cause };
    let source = file.map_err(|error| refusal(LoadError::from(error)))?;
    folder.store_network_copy(name, |copy| {
        // Loading while copying stops at the first bytes of a large file of another kind.
        let mut reader = TeeReader { source, copy, failure: None };
        let loaded =
            Network::read(&mut reader).and_then(|_| Ok(io::copy(&mut reader, &mut io::sink())?));
        match reader.failure {
            Some(cause) => Err(SaveFault::CannotWrite { path: name.to_owned(), cause }.into()),
            None => loaded.map(drop).map_err(refusal),
        }
    })
}

/// Writes all that is read through it.
struct TeeReader<'a, R> {
    source: R,
    copy: &'a mut dyn Write,
    /// Why the copy could not be written, which is no fault of the source.
    failure: Option<String>,
}

impl<R: Read> Read for TeeReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let written = self.copy.write_all(&buffer[..length]);
        written.inspect_err(|error| self.failure = Some(error.to_string()))?;
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const NETWORK: &[u8] = include_bytes!("../../../net/weights/dipan.bin.gz");

    #[test]
    fn a_name_chooses_no_path_and_only_a_whole_network_replaces_the_copy() {
        let root = tempfile::tempdir().unwrap();
        let folder = DataFolder::open(root.path().into(), || {});
        validate_and_copy(&folder, "first.bin.gz", Ok(NETWORK)).unwrap();
        validate_and_copy(&folder, "../../a\\b 棋.gz", Ok(NETWORK)).unwrap();

        let cause = |file: &mut dyn Read| match validate_and_copy(&folder, "ab.gz", Ok(file)) {
            Err(SessionError::CannotLoadNetwork { cause, .. }) => cause,
            other => panic!("{other:?}"),
        };
        assert_eq!(cause(&mut &NETWORK[..NETWORK.len() / 2]), LoadError::Truncated);
        assert_eq!(cause(&mut io::repeat(0xff)), LoadError::Foreign);
        let kept = root.path().join("networks");
        assert_eq!(fs::read_dir(&kept).unwrap().count(), 1);
        assert!(fs::read(kept.join("ab.gz")).unwrap() == NETWORK);
    }
}
