//! The built-in opening book: what strong players do next in a corner, and on the whole board.
//!
//! Start at [`Book::page`]. It reduces the stones of an [`Area`] to a [`Shape`], which is the same
//! for every symmetry, colour and order of moves, and turns that shape's [`stored`] entry into a
//! [`Page`] for the board at hand. A [`Sequence`] is a run of moves in one corner, as a drill has it.
//!
//! ```
//! use dipan_openings::{Area, Book, MoveName};
//! use dipan_rules::{Position, Rules, Size};
//!
//! let mut position = Position::new(Size::STANDARD, Rules::JAPANESE);
//! position.play(Size::STANDARD.parse_move("Q16")?)?;
//! let page = Book::built_in().page(&position, Area::UpperRight).unwrap();
//! assert!(page.moves.iter().any(|usual| usual.name == Some(MoveName::ThreeThreeInvasion)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod book;
mod names;
mod page;
mod sequence;
mod shape;
pub mod stored;

pub use area::Area;
pub use book::Book;
pub use names::MoveName;
pub use page::{BookMove, CommonMistake, Page};
pub use sequence::Sequence;
pub use shape::Shape;
