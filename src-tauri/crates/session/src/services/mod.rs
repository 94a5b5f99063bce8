//! Work on files. Nothing here knows the session or its lock: each function gets the data folder
//! and copies of what it needs, and adds what the user must be told to a list of notices.

pub(crate) mod autosave;
pub(crate) mod backup;
pub(crate) mod batch_review;
mod book_merge;
pub(crate) mod books;
pub(crate) mod collection;
pub(crate) mod desk;
pub(crate) mod document;
pub(crate) mod drills;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod library;
pub(crate) mod log;
pub(crate) mod network_file;
pub(crate) mod opened_file;
pub(crate) mod pattern_search;
pub(crate) mod presentation;
pub(crate) mod real_board;
pub(crate) mod restore;
pub(crate) mod roster;
pub(crate) mod saves;
pub(crate) mod sheet;
pub(crate) mod stored_files;
pub(crate) mod task;
mod undecided_files;
pub(crate) mod user_files;
