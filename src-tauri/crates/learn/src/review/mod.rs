//! Reviews of games: what each move cost, and why the worst ones lost points.
//!
//! A [`Reviewer`] asks an analyst about the game's positions, and ends with a [`Review`]. It judges
//! single moves in `examination`, and `diagnosis` names the kind of each mistake.

mod annotation;
mod continuation;
mod diagnosis;
mod estimates;
mod examination;
mod hindsight;
mod mistake;
mod move_evaluation;
mod player_ranks;
mod report;
mod reviewed_move;
mod reviewer;
mod selection;
mod story;
mod theme;

pub use self::examination::AnalysisRequest;
pub use self::mistake::Mistake;
pub use self::move_evaluation::{MoveEvaluation, purpose_of_best_move};
pub use self::report::{Review, position_before};
pub use self::reviewed_move::ReviewedMove;
pub use self::reviewer::Reviewer;
pub use self::story::StoryEvent;
pub use self::theme::{Diagnosis, MistakeTheme};
