//! The rules of Go.
//!
//! Start with [`Position`]: a [`Board`] with its history and its [`Rulebook`], which decide what is legal.
//! [`Count`] adds up a finished game, and [`Life`] finds the stones that can never be taken.

mod board;
mod clock;
mod color;
mod count;
mod diagram;
mod grid;
mod handicap;
mod history;
mod ladder;
mod life;
mod outcome;
mod point;
mod position;
mod rulebook;
mod ruleset;
mod size;

pub use board::{Board, IllegalMove};
pub use clock::{Clock, TimeControl};
pub use color::{ByColor, Color};
pub use count::{Count, Tally, surrounded_owners, toggle_dead};
pub use diagram::BadDiagram;
pub use grid::{Grid, PointSet};
pub use ladder::Ladders;
pub use life::Life;
pub use outcome::{Margin, Outcome};
pub use point::{BadVertex, Move, Point};
pub use position::Position;
pub use rulebook::{KoRule, Rulebook, UnknownRules};
pub use ruleset::{BadKomi, Komi, Rules, Ruleset};
pub use size::{BadSize, Size};
