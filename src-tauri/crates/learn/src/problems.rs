//! The built-in problems and land quizzes, which the `miner` crate found in real games.

use std::sync::{LazyLock, OnceLock};

use dipan_record::Record;
use dipan_rules::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::exercise::identity;
use crate::task::{from_name, name_of};
use crate::{Exercise, Turn};

pub const GRADES: usize = 5;

const TOPIC: &str = "DPTOPIC";
/// Each record of a built-in file begins so, at the start of a line.
const OPENING: &str = "(;GM[1]";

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
        name_of(self)
    }

    /// Easiest first.
    pub fn problems(self) -> impl Iterator<Item = &'static Problem> + Clone {
        let all = if self.is_quiz() { Problem::quizzes() } else { Problem::all() };
        all.iter().filter(move |it| it.topic == self)
    }
}

/// A built-in problem or quiz. Its tree is read only when it is wanted.
#[derive(Debug)]
pub struct Problem {
    pub topic: Topic,
    /// From 1 to [`GRADES`].
    pub grade: usize,
    pub identity: String,
    sgf: &'static str,
}

impl Problem {
    /// Easiest first, with equally many in each grade.
    pub fn all() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| index(include_str!("../data/problems.sgf")));
        &ALL
    }

    pub fn quizzes() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| index(include_str!("../data/quizzes.sgf")));
        &ALL
    }

    /// Problems on a whole 9×9 board, which are a book of their own.
    pub fn on_whole_boards() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| index(include_str!("../data/whole_boards.sgf")));
        &ALL
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::new(read(self.sgf))
    }

    /// As a record of a built-in file.
    pub fn to_sgf(exercise: &Exercise, topic: Topic, source: &str) -> String {
        let mut root = exercise.record()[Record::ROOT].clone();
        root.set_text(TOPIC, &topic.name());
        root.set_text("SO", source);
        exercise.record().to_sgf_with(&[(Record::ROOT, root)]).replace('\n', "") + "\n"
    }
}

fn index(file: &'static str) -> Vec<Problem> {
    let count = file.lines().count();
    let problem = |(place, sgf): (usize, &'static str)| {
        let end =
            sgf[OPENING.len()..].find(['(', ';', ')']).map_or(sgf.len(), |it| it + OPENING.len());
        let root = read(&format!("{})", &sgf[..end]));
        let topic = root[Record::ROOT].text(TOPIC).and_then(from_name).expect("it has a topic");
        Problem { topic, grade: 1 + place * GRADES / count, identity: identity(&root), sgf }
    };
    file.lines().enumerate().map(problem).collect()
}

fn read(sgf: &str) -> Record {
    dipan_record::read(sgf.as_bytes()).expect("the built-in problems are valid").first
}

/// The exercises of [`Problem::all`].
pub fn built_in_problems() -> &'static [Exercise] {
    static PROBLEMS: OnceLock<Vec<Exercise>> = OnceLock::new();
    PROBLEMS.get_or_init(|| Problem::all().iter().map(Problem::exercise).collect())
}

/// The same for a board that is turned or mirrored, or has its colours swapped.
pub fn canonical_form(board: &Board) -> String {
    let form = |number: u8| {
        let board = Turn::new(number.into()).board(board);
        format!(
            "{}:{}",
            board.size().columns(),
            board.rows().concat().replace('X', "B").replace('O', "W")
        )
    };
    (0..Turn::COUNT).map(form).min().unwrap_or_default()
}
