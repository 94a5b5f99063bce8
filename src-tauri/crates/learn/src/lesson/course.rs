//! The chapters and lessons of the course.

use std::sync::LazyLock;

use dipan_rules::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::LessonBoard;
use super::step::{Guidance, LessonStep};

macro_rules! chapters {
    ($($name:literal)*) => {
        [$(include_str!(concat!("../../data/course/", $name, ".toml"))),*]
    };
}

const CHAPTER_FILES: [&str; 17] = chapters!(
    "capturing" "territory" "connecting" "life" "techniques" "races" "shape" "opening" "invading"
    "endgame" "corner_shapes" "tesuji" "counting_races" "sente" "attack" "thickness" "judging"
);

struct Course {
    chapters: Vec<Chapter>,
    lessons: Vec<Lesson>,
}

static COURSE: LazyLock<Course> = LazyLock::new(|| {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct ChapterFile {
        id: String,
        kyu: f32,
        game: ChapterGame,
        lesson: Vec<Lesson>,
    }
    let (mut chapters, mut lessons) = (Vec::new(), Vec::new());
    for text in CHAPTER_FILES {
        let ChapterFile { id, kyu, game, lesson } =
            toml::from_str(text).expect("the chapter is valid");
        chapters.push(Chapter {
            id,
            kyu,
            game,
            lessons: lessons.len()..lessons.len() + lesson.len(),
        });
        lessons.extend(lesson);
    }
    Course { chapters, lessons }
});

/// A group of lessons, which ends in a test and a game.
#[derive(Debug)]
pub struct Chapter {
    pub id: String,
    /// A player of this rank in kyu, or a little stronger, starts the course here.
    pub kyu: f32,
    /// The indices of the chapter's lessons in [`Lesson::all`].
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

/// A demonstration, a guided try, and some exercises without help.
#[derive(Debug, Deserialize)]
pub struct Lesson {
    pub id: String,
    #[serde(rename = "shows")]
    pub aid: Option<Aid>,
    #[serde(rename = "show")]
    demonstration: Option<LessonBoard>,
    #[serde(flatten)]
    guided: LessonBoard,
    #[serde(default)]
    exercises: Vec<LessonBoard>,
}

/// What an exercise's board shows besides the stones, to help the pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Aid {
    Liberties,
    Eyes,
    Map,
    /// The territory map, and also the score once the exercise is solved.
    Count,
}

impl Chapter {
    pub fn all() -> &'static [Chapter] {
        &COURSE.chapters
    }
}

impl Lesson {
    /// Returns the lessons in the order in which they are taught.
    pub fn all() -> &'static [Lesson] {
        &COURSE.lessons
    }

    /// Finds a lesson's place in the whole course.
    pub fn index_of(id: &str) -> Option<usize> {
        Lesson::all().iter().position(|lesson| lesson.id == id)
    }

    /// Returns the lesson's first board, without proving anything.
    pub fn board(&self) -> Board {
        let board = self.demonstration.as_ref().unwrap_or(&self.guided).board();
        board.unwrap_or_else(|error| panic!("{}: {error}", self.id))
    }

    /// Returns the lesson's steps. Each is proved on first use, which may take a moment.
    pub fn steps(&self) -> impl Iterator<Item = &LessonStep> {
        self.boards().map(|(guidance, board)| self.proved_step(guidance, board))
    }

    pub fn step_from_end(&self, back: usize) -> Option<&LessonStep> {
        self.boards().nth_back(back).map(|(guidance, board)| self.proved_step(guidance, board))
    }

    /// Returns each step or what is wrong with it, for the author of a lesson.
    pub fn try_steps(&self) -> impl Iterator<Item = Result<&LessonStep, &str>> {
        self.boards().map(|(guidance, board)| board.step(guidance, self.guided.tasks()))
    }

    fn boards(&self) -> impl DoubleEndedIterator<Item = (Guidance, &LessonBoard)> {
        let demonstration = self.demonstration.iter().map(|board| (Guidance::Demonstrated, board));
        let alone = self.exercises.iter().map(|board| (Guidance::Unaided, board));
        demonstration.chain([(Guidance::Guided, &self.guided)]).chain(alone)
    }

    fn proved_step<'a>(&'a self, guidance: Guidance, board: &'a LessonBoard) -> &'a LessonStep {
        board
            .step(guidance, self.guided.tasks())
            .unwrap_or_else(|error| panic!("{}: {error}", self.id))
    }
}
