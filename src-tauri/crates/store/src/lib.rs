//! The data folder: saved games and settings, written so that a crash loses nothing.
//!
//! Start with [`DataFolder`]. It knows files, not what is in them, except for [`Settings`].

mod folder;
mod json;
mod lock;
mod progress;
mod settings;
mod writer;

pub use folder::DataFolder;
pub use json::FileFault;
pub use lock::SaveFault;
pub use progress::{Progress, Standing};
pub use settings::{Settings, StoredSettings};
pub use writer::replace_file;
