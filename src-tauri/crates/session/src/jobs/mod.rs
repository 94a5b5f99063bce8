//! Thinking, which a session asks for and never does itself. Each job is one [`Task`] in one file,
//! and a mode lists those that it wants.

mod analysis;
mod attempt;
mod check;
mod dead_stones;
mod decision;
mod graph;
mod hints;
mod map;
mod own_rank;
mod reply;
mod review;
mod review_ranks;
mod task;
mod why;

pub(crate) use self::graph::territory;
pub(crate) use self::review::{Reviewed, review_round};
pub use self::task::{Answer, Job};
pub(crate) use self::task::{Kind, Ticket};

// In each list the most pressing come first.
pub(crate) const FOR_A_GAME: &[Kind] = &[
    Kind::of::<map::Map>(),
    Kind::of::<why::ShowWhy>(),
    Kind::of::<own_rank::OwnRank>(),
    Kind::of::<graph::Graph>(),
    Kind::of::<check::CheckMove>(),
    Kind::of::<hints::Hints>(),
    Kind::of::<review::ReviewRound>(),
    Kind::of::<review_ranks::ReviewRanks>(),
    Kind::of::<dead_stones::FindDeadStones>(),
    Kind::of::<decision::Decide>(),
    Kind::of::<analysis::Deepen>(),
];

pub(crate) const FOR_AN_EXERCISE: &[Kind] = &[
    Kind::of::<map::Map>(),
    Kind::of::<graph::Graph>(),
    Kind::of::<dead_stones::FindDeadStones>(),
    Kind::of::<attempt::JudgeAttempt>(),
    Kind::of::<reply::Reply>(),
];
