//! What there is to practise, and how far the player has come.

use dipan_engine::Rank;
use dipan_learn::{
    Chapter, ChapterGame, DailyCounts, DailyProblems, ExerciseSet, Lesson, MistakeTheme, Problem,
    Pupil, RANKS_OF_GRADES, Topic, TopicKind,
};
use dipan_store::{Book, Progress};
use serde::Serialize;
use strum::IntoEnumIterator;
use ts_rs::TS;

use super::themes::ThemeCourse;

const COUNTS_IN_A_MEAN: usize = 5;

/// Everything that the Learn screens list, with the player's progress in it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Syllabus {
    lessons: Vec<LessonEntry>,
    chapters: Vec<ChapterEntry>,
    /// The lesson or test to take next, unless the course is finished.
    next: Option<ExerciseSet>,
    problems: SolvedCount,
    /// The rank of the problems that the player is given.
    rank: Rank,
    grades: Vec<GradeEntry>,
    topics: Vec<TopicEntry>,
    today: DailyCounts,
    books: Vec<BookEntry>,
    /// How many of the player's own mistakes are due for practice.
    due_mistakes: usize,
    themes: Vec<ThemeCourse>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct LessonEntry {
    id: String,
    is_done: bool,
    /// The lesson's first board, for its thumbnail.
    board: LessonThumbnail,
}

#[derive(Clone, Debug, Serialize, TS)]
struct LessonThumbnail {
    /// The number of columns, and of rows.
    size: [usize; 2],
    /// One character for each point, row by row: `X` for black, `O` for white, `.` for empty.
    stones: String,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ChapterEntry {
    id: String,
    /// The indices of the chapter's lessons in the whole course.
    lessons: Vec<usize>,
    /// The player has passed the chapter's test.
    is_passed: bool,
    /// The placement test, or the rank that they gave, puts the player beyond this chapter.
    is_skipped: bool,
    game: ChapterGame,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
struct SolvedCount {
    done: usize,
    total: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct GradeEntry {
    /// The weakest and the strongest rank of its problems.
    ranks: [Rank; 2],
    #[serde(flatten)]
    solved: SolvedCount,
}

#[derive(Clone, Debug, Serialize, TS)]
struct TopicEntry {
    topic: Topic,
    kind: TopicKind,
    #[serde(flatten)]
    solved: SolvedCount,
}

#[derive(Clone, Debug, Serialize, TS)]
struct BookEntry {
    id: String,
    name: String,
    #[serde(flatten)]
    solved: SolvedCount,
}

/// How far a player has come with the built-in lessons and problems.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct CourseTally {
    lessons_done: usize,
    lessons: usize,
    problems_solved: usize,
    problems: usize,
    /// The rank of the problems that the player solves, once they have answered some.
    solver_rank: Option<Rank>,
    /// By what share of the land the player's counts have missed, as a running mean from the oldest.
    counting_errors: Vec<f32>,
}

impl Syllabus {
    pub(crate) fn new(pupil: Pupil, books: Vec<Book>) -> Syllabus {
        let progress = pupil.progress;
        let lesson = |lesson: &Lesson| {
            let board = lesson.board();
            let size = [board.size().columns(), board.size().rows()];
            let board = LessonThumbnail { size, stones: board.diagram_rows().concat() };
            LessonEntry { id: lesson.id.clone(), is_done: lesson.is_done(progress), board }
        };
        let chapter = |chapter: &Chapter| ChapterEntry {
            id: chapter.id.clone(),
            lessons: chapter.lessons.clone().collect(),
            is_passed: chapter.is_passed(progress),
            is_skipped: chapter.is_skipped(pupil),
            game: chapter.game,
        };
        let grade = |(ranks, grade)| GradeEntry {
            ranks,
            solved: SolvedCount::of(Problem::of_grade(grade).map(identity), progress),
        };
        let topic = |topic: Topic| TopicEntry {
            topic,
            kind: topic.kind(),
            solved: SolvedCount::of(topic.problems().map(identity), progress),
        };
        let book = |Book { id, name, problems, .. }| BookEntry {
            id,
            name,
            solved: SolvedCount::of(problems.iter().map(String::as_str), progress),
        };
        Syllabus {
            lessons: Lesson::all().iter().map(lesson).collect(),
            chapters: Chapter::all().iter().map(chapter).collect(),
            next: ExerciseSet::next_in_course(pupil),
            problems: SolvedCount::of_all_problems(progress),
            rank: pupil.solver_rank(),
            grades: RANKS_OF_GRADES.into_iter().zip(1..).map(grade).collect(),
            topics: Topic::all().map(topic).collect(),
            today: DailyProblems::of(pupil).counts(),
            books: books.into_iter().map(book).collect(),
            due_mistakes: pupil.due_mistakes().count(),
            themes: MistakeTheme::iter().map(ThemeCourse::of).collect(),
        }
    }
}

impl SolvedCount {
    fn of<'a>(
        identities: impl Iterator<Item = &'a str> + Clone,
        progress: &Progress,
    ) -> SolvedCount {
        let solved = identities
            .clone()
            .filter(|identity| dipan_learn::is_solved(identity, &progress.solved));
        SolvedCount { done: solved.count(), total: identities.count() }
    }

    /// A retired problem that the player solved adds to both numbers, so that their count stays as
    /// it was and never exceeds the total.
    fn of_all_problems(progress: &Progress) -> SolvedCount {
        let current =
            SolvedCount::of(Problem::all_without_quizzes().iter().map(identity), progress);
        let retired = SolvedCount::of(Problem::retired_identities(), progress).done;
        SolvedCount { done: current.done + retired, total: current.total + retired }
    }
}

impl CourseTally {
    pub(crate) fn of(pupil: Pupil) -> CourseTally {
        let (progress, errors) = (pupil.progress, &pupil.progress.counting_errors);
        // One wild guess should not hide the trend.
        let mean = |counts: &[f32]| {
            counts.iter().map(|error| error.min(1.0)).sum::<f32>() / counts.len() as f32
        };
        let means =
            (1..=errors.len()).map(|end| mean(&errors[end.saturating_sub(COUNTS_IN_A_MEAN)..end]));
        let problems = SolvedCount::of_all_problems(progress);
        CourseTally {
            lessons_done: Lesson::all().iter().filter(|lesson| lesson.is_done(progress)).count(),
            lessons: Lesson::all().len(),
            problems_solved: problems.done,
            problems: problems.total,
            solver_rank: progress.solver.map(|_| pupil.solver_rank()),
            counting_errors: means.collect(),
        }
    }
}

fn identity(problem: &Problem) -> &str {
    &problem.identity
}
