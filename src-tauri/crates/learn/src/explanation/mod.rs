//! Explains a move as a teacher would: what was at stake, what the move did, and what is better.
//!
//! An [`Explainer`] searches the play after the move and after a better one, and compares the two
//! lines. Start at `verdict`, which puts an explanation together. `findings` looks first for a
//! `contest`, which is stones that fare differently in the two lines, and has the solver check it in
//! `reading`. If there is none, it looks at the `land`. The move's own `aim` is judged apart. All
//! that is found is told as [`Statement`]s, each of which is one sentence.

mod aim;
mod claim;
mod comparison;
mod concept;
mod contest;
mod cut;
mod drawing;
mod effect;
mod examination;
mod explained_move;
mod explainer;
mod findings;
mod geometry;
mod hint;
mod land;
mod line;
mod means;
mod parts;
mod peril;
mod reading;
mod replay;
mod tempo;
mod theme;
mod usual_move;
mod verdict;

pub use self::claim::{Claim, Statement};
pub use self::concept::{Concept, Term};
pub use self::drawing::Drawing;
pub use self::examination::MoveEvaluation;
pub(crate) use self::examination::{Examination, best_move, round_to_tenths};
pub use self::explained_move::ExplainedMove;
pub use self::explainer::Explainer;
pub use self::hint::Advice;
pub(crate) use self::line::position_after;
pub use self::parts::Explanation;
pub use self::replay::{Replay, ReplayStep};
pub use self::theme::MistakeTheme;
pub(crate) use self::usual_move::usual_move_in_place_of;
