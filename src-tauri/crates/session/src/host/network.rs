//! Taking in a network from a file that cannot be opened again.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use dipan_net::{LoadError, Network};
use dipan_store::SaveFault;

use super::Host;
use crate::error::SessionError;

impl Host {
    /// Keeps a copy in the data folder if the file is a network that can be played against, and
    /// gives what the settings should name. `name` is what the user knows the file as.
    pub fn keep_network(
        &self,
        name: String,
        file: io::Result<impl Read>,
    ) -> Result<PathBuf, SessionError> {
        let refusal = |cause| SessionError::CannotLoadNetwork { file: name.clone(), cause };
        let source = file.map_err(|error| refusal(LoadError::from(error)))?;
        self.folder().keep_network(&name, |copy| {
            // Loading while copying stops at the first bytes of a large file of another kind.
            let mut reader = Copying { source, copy, failure: None };
            let loaded = Network::read(&mut reader)
                .and_then(|_| Ok(io::copy(&mut reader, &mut io::sink())?));
            match reader.failure {
                Some(cause) => Err(SaveFault::CannotWrite { path: name.clone(), cause }.into()),
                None => loaded.map(drop).map_err(refusal),
            }
        })
    }
}

/// Writes all that is read through it.
struct Copying<'a, R> {
    source: R,
    copy: &'a mut dyn Write,
    /// Why the copy could not be written, which is no fault of the source.
    failure: Option<String>,
}

impl<R: Read> Read for Copying<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let written = self.copy.write_all(&buffer[..length]);
        written.inspect_err(|error| self.failure = Some(error.to_string()))?;
        Ok(length)
    }
}
