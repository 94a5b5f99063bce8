//! Reads fights: which stones live, which die, and why.
//!
//! Start with [`Solution::of`], which finds the best move in a fight, and [`Answer::about`], which
//! tells a group's status and the reason for it. `docs/internals/reading.md` says what is proved.

mod answer;
mod budget;
mod endgame;
mod eye;
mod eye_space;
mod fate;
mod fight;
mod group;
mod guide;
mod inquiry;
mod intuition;
mod line;
mod link;
mod outlook;
mod proofs;
mod reader;
mod reason;
mod rooms;
mod search;
mod self_play;
mod settled;
mod situation;
mod solution;
mod stake;

pub use answer::{Answer, FirstMove, Status};
pub use budget::Budget;
pub use endgame::Endgame;
pub use eye::{Eye, EyeKind};
pub use eye_space::EyeSpace;
pub use fate::{Certainty, Fate};
pub use fight::Width;
pub use guide::{Guide, Loss, Sample};
pub use link::{Link, linked_stones};
pub use outlook::Outlook;
pub use proofs::Proofs;
pub use reason::Reason;
pub use search::Ending;
pub use self_play::play_out_a_fight;
pub use settled::{SettledGroup, Suspicions};
pub use situation::Situation;
pub use solution::{Solution, Subject};
pub use stake::{Aim, Stake};
