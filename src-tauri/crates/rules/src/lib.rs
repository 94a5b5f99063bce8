//! The rules of Go.
//!
//! Start with [`Position`]: a [`Board`] with its history and its [`Rules`], which decide what is legal.
//! [`Count`] adds up a finished game, and [`Life`] finds the stones that can never be taken.

mod board;
mod clock;
mod color;
mod count;
mod diagram;
mod grid;
mod handicap;
mod history;
mod komi;
mod ladder;
mod life;
mod outcome;
mod point;
mod position;
mod rules;
mod size;
mod transform;
mod vertex;

pub use board::{Board, IllegalMove};
pub use clock::{Clock, TimeControl};
pub use color::{ByColor, Color};
pub use count::{Count, Tally, surrounded_owners, toggle_dead};
pub use diagram::BadDiagram;
pub use grid::{Grid, PointSet};
pub use komi::{BadKomi, Komi};
pub use ladder::LadderReader;
pub use life::Life;
pub use outcome::{Margin, Outcome};
pub use point::{BadVertex, Move, Point};
pub use position::Position;
pub use rules::{Compensation, KoRule, Rules, Scoring, UnknownRules};
pub use size::{BadSize, Size};
pub use transform::BoardTransform;
