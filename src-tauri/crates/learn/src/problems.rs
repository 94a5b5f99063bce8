//! The built-in problems and quizzes, which the miner found in real games.

use std::sync::LazyLock;

use dipan_engine::Rank;
use dipan_record::Record;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};
use ts_rs::TS;

use crate::Exercise;
use crate::exercise::built_in_identity;
use crate::task::{from_serde_name, serde_name_of};

/// The built-in problems come in this many grades, each of which is a band of ranks.
pub const GRADE_COUNT: usize = 5;
/// Each grade's weakest and strongest rank.
pub const RANKS_OF_GRADES: [[Rank; 2]; GRADE_COUNT] = [
    [Rank::Kyu(30), Rank::Kyu(24)],
    [Rank::Kyu(23), Rank::Kyu(19)],
    [Rank::Kyu(18), Rank::Kyu(14)],
    [Rank::Kyu(13), Rank::Kyu(9)],
    [Rank::Kyu(8), Rank::Dan(3)],
];

const TOPIC_PROPERTY: &str = "DPTOPIC";
const ID_PROPERTY: &str = "DPPROBLEM";
const RANK_PROPERTY: &str = "DPRANK";

/// What a problem or a quiz is about.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, EnumIter,
)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Capture,
    Escape,
    DoubleAtari,
    Border,
    Connect,
    Cut,
    Ladder,
    Net,
    Live,
    Kill,
    Snapback,
    ThrowIn,
    Tesuji,
    Race,
    Ko,
    Whose,
    Alive,
    Leader,
    Gap,
    Bigger,
    Over,
    CountRegion,
    CountSide,
    CountLead,
    MoveValue,
    Sente,
    MoveOrder,
    PlayOut,
}

/// The topics are listed in these groups. All but the first are quizzes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TopicKind {
    Problem,
    Land,
    Counting,
    Endgame,
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Topic> + Clone {
        Topic::iter()
    }

    pub fn kind(self) -> TopicKind {
        use Topic::*;
        match self {
            Capture | Escape | DoubleAtari | Border | Connect | Cut | Ladder | Net | Live
            | Kill | Snapback | ThrowIn | Tesuji | Race | Ko => TopicKind::Problem,
            Whose | Alive | Leader | Gap | Bigger | Over => TopicKind::Land,
            CountRegion | CountSide | CountLead => TopicKind::Counting,
            MoveValue | Sente | MoveOrder | PlayOut => TopicKind::Endgame,
        }
    }

    pub fn is_quiz(self) -> bool {
        self.kind() != TopicKind::Problem
    }

    /// Whether only the part of the board that is in play is shown.
    pub(crate) fn is_framed(self) -> bool {
        !self.is_quiz() || matches!(self, Topic::MoveValue | Topic::Sente)
    }

    pub fn name(self) -> String {
        serde_name_of(self)
    }

    /// Returns the built-in problems or quizzes of this topic, easiest first.
    pub fn problems(self) -> impl Iterator<Item = &'static Problem> + Clone {
        let all = if self.is_quiz() { Problem::quizzes() } else { Problem::all_without_quizzes() };
        all.iter().filter(move |problem| problem.topic == self)
    }
}

/// A built-in problem or quiz. Its tree of answers is parsed only when it is needed.
#[derive(Debug)]
pub struct Problem {
    /// Lessons refer to a problem by this, such as `ladder-1577`. Mining again does not change it.
    pub id: String,
    pub topic: Topic,
    /// A player of this rank is expected to solve it three times in four.
    pub rank: Rank,
    /// A player's progress stores the problem under this key.
    pub identity: String,
    sgf: &'static str,
}

impl Problem {
    /// Returns the problems without the quizzes, easiest first.
    pub fn all_without_quizzes() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
            include_str!("../data/problems.sgf").lines().map(Problem::from_root_node).collect()
        });
        &ALL
    }

    /// Returns the quizzes on land, counting and the endgame, easiest first.
    pub fn quizzes() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
            let files = [
                include_str!("../data/quizzes.sgf"),
                include_str!("../data/counting.sgf"),
                include_str!("../data/endgames.sgf"),
            ];
            let lines = files.into_iter().flat_map(str::lines);
            let mut quizzes: Vec<_> = lines.map(Problem::from_root_node).collect();
            quizzes.sort_by_cached_key(|quiz| (-quiz.rank.kyu() as i32, quiz.identity.clone()));
            quizzes
        });
        &ALL
    }

    pub fn of_grade(grade: usize) -> impl Iterator<Item = &'static Problem> + Clone {
        Problem::all_without_quizzes().iter().filter(move |problem| problem.grade() == grade)
    }

    pub fn all_with_quizzes() -> impl Iterator<Item = &'static Problem> + Clone {
        Problem::all_without_quizzes().iter().chain(Problem::quizzes())
    }

    /// Returns the identities of problems that earlier releases had. Those that a player solved
    /// still count among their solved problems.
    pub fn retired_identities() -> impl Iterator<Item = &'static str> + Clone {
        include_str!("../data/retired_problems.txt").lines()
    }

    /// The grade runs from 1, the easiest, to [`GRADE_COUNT`].
    pub fn grade(&self) -> usize {
        RANKS_OF_GRADES.iter().filter(|[weakest, _]| weakest.kyu() >= self.rank.kyu()).count()
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::new(read(self.sgf))
    }

    /// Writes one line of a built-in file.
    pub fn to_sgf(exercise: &Exercise, id: &str, topic: Topic, rank: Rank) -> String {
        let mut root = exercise.record()[Record::ROOT].clone();
        root.set_text(TOPIC_PROPERTY, &topic.name());
        root.set_text(ID_PROPERTY, id);
        root.set_text(RANK_PROPERTY, &rank.to_string());
        exercise.record().to_sgf_with(&[(Record::ROOT, root)]).replace('\n', "") + "\n"
    }

    /// Parses only the root node of a line of a built-in file.
    fn from_root_node(sgf: &'static str) -> Problem {
        let root = sgf.trim_start_matches("(;").split(['(', ';', ')']).next().unwrap_or_default();
        let record = read(&format!("(;{root})"));
        let property = |name| record[Record::ROOT].text(name).expect("the miner writes it");
        Problem {
            id: property(ID_PROPERTY),
            topic: from_serde_name(property(TOPIC_PROPERTY)).expect("the topic is known"),
            rank: property(RANK_PROPERTY).parse().expect("the rank is valid"),
            identity: built_in_identity(&record.position_at(Record::ROOT)),
            sgf,
        }
    }
}

fn read(sgf: &str) -> Record {
    dipan_record::read(sgf.as_bytes()).expect("the built-in problems are valid").first
}
