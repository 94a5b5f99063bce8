//! Learning: lessons, problems, explanations of moves, and reviews of games.
//!
//! Everything that is practised is an [`Exercise`]: a position, a [`Task`], and a tree of answers.
//! A [`Lesson`] gets its trees from the rules or from a [`MarkedFight`], a built-in [`Problem`] was
//! proved as one too, a user's file brings its own, a [`Drill`] gets one from the opening book,
//! and a [`Review`] makes one from a mistake.
//! An [`ExerciseQueue`] takes a player through an [`ExerciseSet`], and records what the answers earn.
//! An [`Explainer`] tells why a move is good or bad, and a [`RankRange`] what rank someone played like.

mod choice;
mod counting;
mod drill;
mod endgame;
mod exercise;
mod explanation;
mod fight_task;
mod generation;
mod idea;
mod lesson;
mod outcome;
mod played_like;
mod problems;
mod read_move;
mod review;
mod schedule;
mod task;

pub use choice::{Choice, ChoiceReason, ChoiceRemark};
pub use counting::Regions;
pub use drill::{Drill, DrillFeedback};
pub use endgame::{EndgameMove, EndgameResult, EndgameVerdict, LocalEndgame};
pub use exercise::{Exercise, Judgement, MOST_PROBLEMS, Workings, is_solved, read_problem_file};
pub use explanation::{
    Advice, Claim, Concept, Drawing, ExplainedMove, Explainer, Explanation, MistakeTheme,
    MoveEvaluation, Replay, ReplayStep, Statement, Term,
};
pub use fight_task::{FightResult, MarkedFight, RightMoves};
pub use idea::Idea;
pub use lesson::{Aid, Chapter, ChapterGame, Guidance, Lesson, LessonStep};
pub use outcome::AttemptOutcome;
pub use played_like::{MoveTraits, RankEvidence, RankRange};
pub use problems::{GRADE_COUNT, Problem, RANKS_OF_GRADES, Topic, TopicKind};
pub use read_move::{MoveToRead, ReadMove};
pub use review::{Review, ReviewedMove, Reviewer, StoryEvent, position_before};
pub use schedule::{
    Assignment, DailyCounts, DailyProblems, Day, ExerciseQueue, ExerciseSet, FirstAnswer,
    HomeworkMark, NextStep, Origin, ProblemState, Pupil, SetResult, ThemeCost, apply_attempt,
};
pub use task::{FightTask, MoveTask, QuestionTask, Task};
