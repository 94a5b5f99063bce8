//! The opponents that play like people. `human_like` samples the human model in the `style` of its
//! rank, and the `teacher` picks gentle moves. Both choose among the `rated_moves`, and neither
//! looks at the clock or resigns.

mod human_like;
mod rated_moves;
mod style;
mod teacher;

pub(crate) use self::human_like::HumanLikePlayer;
pub(crate) use self::style::{Style, trusts};
pub(crate) use self::teacher::TeachingPlayer;
