//! The data folder: saved games and settings, written so that a crash loses nothing.
//!
//! Start with [`DataFolder`]. It knows files, not what is in them, except for [`Settings`].

mod folder;
mod lock;
mod settings;
mod writer;

pub use folder::DataFolder;
pub use lock::SaveFault;
pub use settings::{Settings, SettingsFault, StoredSettings};
pub use writer::replace_file;
