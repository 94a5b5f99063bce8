//! KataGo's small transformer, which the installers bring along as a file. `scripts/transformer`
//! gets it, and `docs/internals/transformer.md` says what it is used for.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::Network;

const SHA_256: &str = include_str!("../transformer.sha256").trim_ascii();
const BYTES: usize = 3_033_068;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum TransformerFault {
    #[error("KataGo's network is missing or cannot be read")]
    Missing,
    #[error("KataGo's network is cut short")]
    Cut,
    #[error("KataGo's network has been altered")]
    Altered,
}

type Reader = Box<dyn Fn() -> io::Result<Vec<u8>> + Send + Sync>;

/// The place where the transformer should be. It is loaded at its first use, once for all users.
/// The default is for a program that came without it.
#[derive(Default)]
pub struct Transformer {
    read: Option<Reader>,
    loaded: OnceLock<Result<Arc<Network>, TransformerFault>>,
}

impl Transformer {
    /// Its path among a program's files. Android would unpack a file whose name ended in `.gz`.
    pub const PATH: &str = "transformer/network.bin";

    /// Takes the file that `DIPAN_TRANSFORMER` names, or else the one beside this program.
    pub fn find() -> Transformer {
        let beside = || Some(env::current_exe().ok()?.parent()?.join(Transformer::PATH));
        let is_installed = |path: &PathBuf| path.parent().is_some_and(|folder| folder.is_dir());
        let named = env::var_os("DIPAN_TRANSFORMER").filter(|path| !path.is_empty());
        let path = named.map(PathBuf::from).or_else(|| beside().filter(is_installed));
        path.map(Transformer::at).unwrap_or_default()
    }

    pub fn at(path: PathBuf) -> Transformer {
        Transformer::read_by(move || {
            // One byte too many is enough to tell that it is another file, however large.
            let mut bytes = Vec::new();
            File::open(&path)?.take(BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Ok(bytes)
        })
    }

    pub fn read_by(read: impl Fn() -> io::Result<Vec<u8>> + Send + Sync + 'static) -> Transformer {
        Transformer { read: Some(Box::new(read)), loaded: OnceLock::new() }
    }

    /// Whether the program came with it. The file may still turn out to be damaged.
    pub fn is_expected(&self) -> bool {
        self.read.is_some()
    }

    pub fn network(&self) -> Result<Option<Arc<Network>>, TransformerFault> {
        self.read.as_ref().map(|read| self.loaded.get_or_init(|| load(read)).clone()).transpose()
    }
}

fn load(read: &Reader) -> Result<Arc<Network>, TransformerFault> {
    let bytes = read().map_err(|_| TransformerFault::Missing)?;
    if bytes.len() < BYTES {
        return Err(TransformerFault::Cut);
    } else if format!("{:x}", Sha256::digest(&bytes)) != SHA_256 {
        return Err(TransformerFault::Altered);
    }
    Network::read(bytes.as_slice()).map(Arc::new).map_err(|_| TransformerFault::Altered)
}
