//! What there is to practise, and how far the player has come.

use dipan_learn::{Chapter, ChapterGame, GRADES, Lesson, MistakeTheme, Problem, Topic};
use dipan_store::{Book, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::repetition::{skipped, tested, today};
use super::themes::ThemeCourse;
use super::today::{Today, TodayTally};

/// An index is one for [`Command::Practise`](crate::Command::Practise) or a [`Series`](crate::Series).
#[derive(Clone, Debug, Serialize, TS)]
pub struct Syllabus {
    /// Each one's id, and whether it is done.
    lessons: Vec<(String, bool)>,
    /// How each lesson begins.
    lesson_boards: Vec<LessonBoard>,
    chapters: Vec<ChapterTally>,
    /// Whether each problem is solved, grade by grade, and last for those on whole boards. The index
    /// runs on through the grades.
    grades: Vec<Vec<bool>>,
    topics: Vec<TopicTally>,
    today: TodayTally,
    books: Vec<BookTally>,
    mistakes: usize,
    due_mistakes: Vec<usize>,
    themes: Vec<ThemeCourse>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct LessonBoard {
    /// Columns and rows.
    size: [usize; 2],
    /// `X`, `O` or `.` for each point.
    stones: String,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ChapterTally {
    id: String,
    lessons: Vec<usize>,
    is_tested: bool,
    /// By the placement test.
    is_skipped: bool,
    game: ChapterGame,
}

#[derive(Clone, Debug, Serialize, TS)]
struct TopicTally {
    topic: Topic,
    is_quiz: bool,
    done: usize,
    total: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct BookTally {
    id: String,
    name: String,
    done: usize,
    total: usize,
}

/// How far a player has come with the built-in lessons and problems.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct CourseTally {
    lessons_done: usize,
    lessons: usize,
    problems_solved: usize,
    problems: usize,
}

impl Syllabus {
    pub(crate) fn new(progress: &Progress, books: Vec<Book>) -> Syllabus {
        let Progress { solved, mistakes, .. } = progress;
        let is_solved = |problem: &Problem| solved.contains(&problem.identity);
        let grade =
            |grade| Problem::all().iter().filter(|it| it.grade == grade).map(is_solved).collect();
        let whole_boards = Problem::on_whole_boards().iter().map(is_solved).collect();
        let chapter = |chapter: &Chapter| ChapterTally {
            id: chapter.id.clone(),
            lessons: chapter.lessons.clone().collect(),
            is_tested: solved.contains(&tested(chapter)),
            is_skipped: solved.contains(&skipped(chapter)),
            game: chapter.game,
        };
        let topic = |topic: Topic| TopicTally {
            topic,
            is_quiz: topic.is_quiz(),
            done: topic.problems().filter(|it| is_solved(it)).count(),
            total: topic.problems().count(),
        };
        let book = |Book { id, name, problems, .. }| {
            let done = problems.iter().filter(|it| solved.contains(*it)).count();
            BookTally { id, name, done, total: problems.len() }
        };
        Syllabus {
            lessons: Lesson::all()
                .iter()
                .map(|it| (it.id.clone(), solved.contains(&it.id)))
                .collect(),
            lesson_boards: Lesson::all().iter().map(LessonBoard::of).collect(),
            chapters: Chapter::all().iter().map(chapter).collect(),
            grades: (1..=GRADES).map(grade).chain([whole_boards]).collect(),
            topics: Topic::OF_PROBLEMS.into_iter().chain(Topic::OF_QUIZZES).map(topic).collect(),
            today: Today::of(progress).tally(),
            books: books.into_iter().map(book).collect(),
            mistakes: mistakes.len(),
            due_mistakes: (0..mistakes.len()).filter(|&it| mistakes[it].due <= today()).collect(),
            themes: MistakeTheme::ALL.map(ThemeCourse::of).into(),
        }
    }
}

impl LessonBoard {
    fn of(lesson: &Lesson) -> LessonBoard {
        let board = lesson.board();
        LessonBoard {
            size: [board.size().columns(), board.size().rows()],
            stones: board.rows().concat(),
        }
    }
}

impl CourseTally {
    pub(crate) fn of(Progress { solved, .. }: &Progress) -> CourseTally {
        let problems = Problem::all().iter().chain(Problem::on_whole_boards());
        CourseTally {
            lessons_done: Lesson::all().iter().filter(|it| solved.contains(&it.id)).count(),
            lessons: Lesson::all().len(),
            problems_solved: problems.clone().filter(|it| solved.contains(&it.identity)).count(),
            problems: problems.count(),
        }
    }
}
