//! The course in `data/course`, whose format `docs/lessons.md` describes. The words are in the
//! Fluent files of `dipan-words`, under each lesson's id.

mod drill;

use std::sync::LazyLock;

use dipan_rules::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::drill::Drill;
use crate::Exercise;

macro_rules! chapters {
    ($($name:literal)*) => {
        [$(include_str!(concat!("../../data/course/", $name, ".toml"))),*]
    };
}

const FILES: [&str; 10] = chapters!(
    "capturing" "territory" "connecting" "life" "techniques" "races" "shape" "opening" "invading"
    "endgame"
);

static COURSE: LazyLock<(Vec<Chapter>, Vec<Lesson>)> = LazyLock::new(|| {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        id: String,
        game: ChapterGame,
        lesson: Vec<Lesson>,
    }
    let (mut chapters, mut lessons) = (Vec::new(), Vec::new());
    for text in FILES {
        let File { id, game, lesson } = toml::from_str(text).expect("the chapter is valid");
        chapters.push(Chapter { id, game, lessons: lessons.len()..lessons.len() + lesson.len() });
        lessons.extend(lesson);
    }
    (chapters, lessons)
});

#[derive(Debug)]
pub struct Chapter {
    pub id: String,
    /// Their places in [`Lesson::all`].
    pub lessons: std::ops::Range<usize>,
    pub game: ChapterGame,
}

/// The game that ends a chapter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ChapterGame {
    size: usize,
    /// The first to capture so many stones wins.
    captures: Option<usize>,
}

#[derive(Debug, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub shows: Option<Aid>,
    show: Option<Drill>,
    #[serde(flatten)]
    guided: Drill,
    #[serde(default)]
    exercises: Vec<Drill>,
}

/// What the board shows beside the stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Aid {
    Liberties,
    Eyes,
    Map,
    /// The map, and the sum once the lesson is solved.
    Count,
}

/// One board of a lesson.
#[derive(Clone, Debug)]
pub struct Step {
    pub role: Role,
    pub exercise: Exercise,
    /// Only [part](Exercise::frame) of the board is shown.
    pub is_framed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Its line is played for the pupil, who only watches.
    Show,
    /// The lesson says what to look for.
    Guided,
    Alone,
}

impl Chapter {
    pub fn all() -> &'static [Chapter] {
        &COURSE.0
    }
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> &'static [Lesson] {
        &COURSE.1
    }

    /// The stones that it starts with.
    pub fn board(&self) -> Board {
        let board = self.show.as_ref().unwrap_or(&self.guided).board();
        board.unwrap_or_else(|fault| panic!("{}: {fault}", self.id))
    }

    /// The guided try.
    pub fn exercise(&self) -> Exercise {
        self.proved(Role::Guided, &self.guided).exercise.clone()
    }

    /// Each is proved when it is first wanted, which may take a moment.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.drills().map(|(role, drill)| self.proved(role, drill))
    }

    pub fn step_from_end(&self, back: usize) -> Option<&Step> {
        self.drills().nth_back(back).map(|(role, drill)| self.proved(role, drill))
    }

    /// Each step, or what is wrong with it, for whoever writes a lesson.
    pub fn try_steps(&self) -> impl Iterator<Item = Result<&Step, &str>> {
        self.drills().map(|(role, drill)| drill.step(role, self.guided.tasks()))
    }

    fn drills(&self) -> impl DoubleEndedIterator<Item = (Role, &Drill)> {
        let show = self.show.iter().map(|it| (Role::Show, it));
        let alone = self.exercises.iter().map(|it| (Role::Alone, it));
        show.chain([(Role::Guided, &self.guided)]).chain(alone)
    }

    fn proved<'a>(&'a self, role: Role, drill: &'a Drill) -> &'a Step {
        drill.step(role, self.guided.tasks()).unwrap_or_else(|fault| panic!("{}: {fault}", self.id))
    }
}
