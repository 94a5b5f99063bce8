//! The built-in problems and land quizzes, which the miner found in real games.

use std::sync::LazyLock;

use dipan_record::Record;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Exercise;
use crate::exercise::built_in_identity;
use crate::task::{from_serde_name, serde_name_of};

/// The built-in problems come in this many grades of difficulty.
pub const GRADE_COUNT: usize = 5;

const TOPIC_PROPERTY: &str = "DPTOPIC";
const ID_PROPERTY: &str = "DPPROBLEM";
const GRADE_PROPERTY: &str = "DPGRADE";

/// What a problem or a quiz is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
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
    Race,
    Ko,
    Whose,
    Alive,
    Leader,
    Gap,
    Bigger,
    Over,
}

impl Topic {
    pub const OF_PROBLEMS: [Topic; 14] = {
        use Topic::*;
        [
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
            Race,
            Ko,
        ]
    };
    pub const OF_QUIZZES: [Topic; 6] =
        [Topic::Whose, Topic::Alive, Topic::Leader, Topic::Gap, Topic::Bigger, Topic::Over];

    pub fn is_quiz(self) -> bool {
        Topic::OF_QUIZZES.contains(&self)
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
    /// Lessons refer to a problem by this, such as `ladder-9208`. Mining again does not change it.
    pub id: String,
    pub topic: Topic,
    /// The grade runs from 1, the easiest, to [`GRADE_COUNT`].
    pub grade: usize,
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

    /// Returns the quizzes about territory, easiest first.
    pub fn quizzes() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
            include_str!("../data/quizzes.sgf").lines().map(Problem::from_root_node).collect()
        });
        &ALL
    }

    pub fn of_grade(grade: usize) -> impl Iterator<Item = &'static Problem> + Clone {
        Problem::all_without_quizzes().iter().filter(move |problem| problem.grade == grade)
    }

    pub fn all_with_quizzes() -> impl Iterator<Item = &'static Problem> + Clone {
        Problem::all_without_quizzes().iter().chain(Problem::quizzes())
    }

    /// Returns the identities of problems that earlier releases had. Those that a player solved
    /// still count among their solved problems.
    pub fn retired_identities() -> impl Iterator<Item = &'static str> + Clone {
        include_str!("../data/retired_problems.txt").lines()
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::new(read(self.sgf))
    }

    /// Writes one line of a built-in file. A game gives at most one problem of a topic, so the
    /// topic and the game's number make the id.
    pub fn to_sgf(exercise: &Exercise, topic: Topic, game_number: usize, grade: usize) -> String {
        let mut root = exercise.record()[Record::ROOT].clone();
        root.set_text(TOPIC_PROPERTY, &topic.name());
        root.set_text("SO", &format!("game {game_number}"));
        root.set_text(ID_PROPERTY, &format!("{}-{game_number}", topic.name()));
        root.set_text(GRADE_PROPERTY, &grade.to_string());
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
            grade: property(GRADE_PROPERTY).parse().expect("the grade is a number"),
            identity: built_in_identity(&record.position_at(Record::ROOT)),
            sgf,
        }
    }
}

fn read(sgf: &str) -> Record {
    dipan_record::read(sgf.as_bytes()).expect("the built-in problems are valid").first
}
