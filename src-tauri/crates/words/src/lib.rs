//! Every text that Dipan shows or prints, in each of its languages.
//!
//! The texts are [Fluent](https://projectfluent.org) files in `locales/`, built into the program.
//! Rust formats them through a [`Language`], and the window from a [`Catalog`].
//!
//! ```
//! use dipan_words::Language;
//!
//! let english = Language::choose(None, &["it-IT", "en-GB"]);
//! assert_eq!(english.format("games-total", &[("count", 1.into())]), "1 game");
//! ```

mod catalog;
mod language;

pub use catalog::Catalog;
pub use language::{Language, Variable};
