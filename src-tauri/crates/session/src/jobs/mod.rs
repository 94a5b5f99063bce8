//! Thinking, which a session asks for and never does itself. Each job is one [`JobSpec`] in one file,
//! and a mode lists those that it wants.

mod analysis;
mod attempt;
mod check;
mod dead_stones;
mod decision;
mod doubtful_groups;
mod endgame;
mod graph;
mod group;
mod hints;
mod map;
mod own_rank;
mod read_move;
mod replay;
mod reply;
mod review;
mod review_ranks;
mod spec;
mod warning;
mod why;

pub(crate) use self::graph::territory;
pub(crate) use self::review::{ReviewProgress, run_review_round};
pub use self::spec::{Answer, Job};
pub(crate) use self::spec::{JobKind, JobTicket};

// In each list the most urgent jobs come first.
pub(crate) const GAME_JOBS: &[JobKind] = &[
    JobKind::of::<map::EvaluateOwnership>(),
    JobKind::of::<group::AnswerAboutGroup>(),
    JobKind::of::<replay::PlayOutLines>(),
    JobKind::of::<own_rank::EstimateOwnRank>(),
    JobKind::of::<graph::FillLeadGraph>(),
    JobKind::of::<check::MeasureLastMoveLoss>(),
    JobKind::of::<hints::FindHints>(),
    JobKind::of::<why::ExplainMove>(),
    JobKind::of::<review::ReviewRound>(),
    JobKind::of::<review_ranks::EstimateReviewedRanks>(),
    JobKind::of::<dead_stones::FindDeadStones>(),
    JobKind::of::<decision::ChooseComputerMove>(),
    JobKind::of::<doubtful_groups::ReadDoubtfulGroups>(),
    JobKind::of::<warning::FindStoneInDanger>(),
    JobKind::of::<analysis::DeepenAnalysis>(),
];

pub(crate) const EXERCISE_JOBS: &[JobKind] = &[
    JobKind::of::<map::EvaluateOwnership>(),
    JobKind::of::<graph::FillLeadGraph>(),
    JobKind::of::<dead_stones::FindDeadStones>(),
    JobKind::of::<attempt::EvaluateExerciseAnswer>(),
    JobKind::of::<read_move::ReadExerciseMove>(),
    JobKind::of::<endgame::JudgeEndgameMove>(),
    JobKind::of::<reply::PlayExerciseReply>(),
];
