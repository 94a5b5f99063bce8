//! Reviews of games: what each move cost, and the few moves that each player can learn most from.
//!
//! A [`Reviewer`] searches the game's positions, has the worst moves explained, and ends with a
//! [`Review`].

mod annotation;
mod estimates;
mod hindsight;
mod player_ranks;
mod report;
mod reviewed_move;
mod reviewer;
mod selection;
mod stored;
mod story;

pub use self::report::{Review, position_before};
pub use self::reviewed_move::ReviewedMove;
pub use self::reviewer::Reviewer;
pub use self::story::StoryEvent;
