//! Finds a pattern of stones in many games, under any symmetry and with the colours swapped.
//!
//! Start at [`GameIndex::search`]. The index keeps a [`Trace`] of each game. A search turns the
//! [`Pattern`] into its `variant`s, lays each where the game has ever had the stones for it, and
//! asks the game's `timeline` whether they all stood there at once.
//!
//! ```
//! use dipan_patterns::{Pattern, Reach, Search, Trace};
//!
//! let game = dipan_record::read(b"(;SZ[5];B[cc];W[bb];B[ab])")?.first;
//! let pattern: Pattern = "?????\n?????\n?????\n???X.\n???..".parse()?;
//! let hit = Search::new(&pattern, Reach::InPlace).first_hit(&Trace::of(&game));
//! assert_eq!(hit.map(|hit| hit.move_number), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod findings;
mod index;
mod pattern;
mod search;
mod timeline;
mod trace;
mod variant;

pub use findings::{Findings, FoundGame, NextMove};
pub use index::GameIndex;
pub use pattern::{BadPattern, Pattern, Reach};
pub use search::{Hit, Search};
pub use trace::Trace;
