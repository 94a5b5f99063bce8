//! The data folder: saved games, their list, progress and settings, written so that a crash loses
//! nothing. Start with [`DataFolder`].

mod folder;
mod json;
mod library;
mod lock;
mod log;
mod networks;
mod progress;
mod settings;
mod writer;

pub use folder::{DataFolder, Origin};
pub use json::FileFault;
pub use library::{Listing, Query, Shelf, Summary};
pub use lock::SaveFault;
pub use progress::{Card, Progress, Standing};
pub use settings::{Settings, StoredSettings};
pub use writer::{Batch, replace_file};
