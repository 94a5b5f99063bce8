//! A player's pass through one set of exercises: which comes next, and what the answers earn.

use std::sync::Arc;

use dipan_engine::Rank;
use dipan_fight::Stake;
use dipan_record::Record;
use dipan_rules::{BoardTransform, Color, Move, Position, Size};
use dipan_store::{Attempt, AttemptRanks, FactKind, HomeworkPart, Key, Progress};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::Serialize;
use ts_rs::TS;

use super::course_progress::PLACEMENT_EXERCISES_PER_CHAPTER;
use super::daily::DailyProblems;
use super::homework::{Assignment, HomeworkMark};
use super::origin::Origin;
use super::pupil::{Day, ProblemState, Pupil};
use super::repetition;
use super::set::ExerciseSet;
use crate::exercise::ExerciseBuilder;
use crate::{Chapter, ChapterGame, Drill, Exercise, FightTask, Guidance, Lesson, Problem, Task};

/// A chapter's test is passed with at most this many wrong answers.
const MAX_WRONG_IN_TEST: usize = 1;
/// A topic begins this far below the player's rating.
const RANKS_BELOW_RATING: f32 = 2.0;

/// The exercises of a set, and how far the player has come through them.
#[derive(Clone, Debug)]
pub struct ExerciseQueue {
    set: ExerciseSet,
    /// The name of the user's book or of the homework, if the set is one.
    book: Option<String>,
    entries: Vec<Entry>,
    /// The index of the exercise on the board.
    index: usize,
    result: Option<SetResult>,
    random: Pcg64Mcg,
}

#[derive(Clone, Debug)]
struct Entry {
    origin: Origin,
    transform: BoardTransform,
    /// Whether the first answer was right, once it has been given. Later tries earn nothing.
    is_right: Option<bool>,
    /// The answer did not count, so the exercise will be asked again.
    comes_back: bool,
    /// The id of the set of homework, and the place in it of the item that this is part of.
    homework: Option<(Key, usize)>,
}

/// How the pupil began an attempt.
#[derive(Clone, Debug)]
pub enum FirstAnswer {
    /// The pupil's first move, with the size of the exercise's board.
    Played(Size, Move),
    /// This word answered a question.
    Word(String),
}

/// How a lesson, a test or today's problems ended. The placement test counts chapters, and the
/// others count exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SetResult {
    pub right: usize,
    pub total: usize,
    pub is_passed: bool,
    /// The id of the chapter in which the placement test has put the player.
    pub chapter: Option<&'static str>,
}

/// What the main button under an exercise offers.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NextStep {
    /// The pupil has watched a demonstration, and tries it next.
    YourTurn,
    TryAgain,
    NextExercise,
    BackToReview,
    BackToGame,
    /// The course goes on with this lesson or test.
    Continue {
        set: ExerciseSet,
    },
    ChapterGame {
        game: ChapterGame,
    },
    Done,
}

impl ExerciseQueue {
    /// Chooses the exercises of a set. The queue is empty if the set names nothing that exists.
    pub fn new(set: ExerciseSet, pupil: Pupil, seed: u64) -> ExerciseQueue {
        let mut queue = ExerciseQueue::empty(set, seed);
        let lesson_step = |(lesson, step)| Origin::Lesson(lesson, step);
        match set {
            ExerciseSet::Lesson { index } => {
                if let Some(lesson) = Lesson::all().get(index) {
                    queue.add(lesson.steps().map(|step| Origin::Lesson(lesson, step)));
                    queue.index = lesson.step_to_resume_at(pupil.progress);
                }
            }
            ExerciseSet::Test { chapter } => {
                if let Some(chapter) = Chapter::all().get(chapter) {
                    queue.add_randomly_transformed(chapter.test_steps().map(lesson_step));
                }
            }
            ExerciseSet::Placement => {
                queue.add_randomly_transformed(
                    Chapter::all().iter().flat_map(Chapter::placement_steps).map(lesson_step),
                );
            }
            ExerciseSet::Today => {
                let DailyProblems { new, returning, own } = DailyProblems::of(pupil);
                queue.add(new.into_iter().map(Origin::BuiltIn));
                queue.add_for_either_side(returning, pupil);
                for key in own {
                    if pupil.progress.mistakes[&key].next.days == 0 {
                        queue.add([Origin::KeptMistake(key)]);
                    } else {
                        queue.add_randomly_transformed([Origin::KeptMistake(key)]);
                    }
                }
            }
            ExerciseSet::Topic { topic } => {
                queue.add(topic.problems().map(Origin::BuiltIn));
                queue.go_to_first_open(pupil);
            }
            ExerciseSet::Grade { grade } => {
                queue.add(Problem::of_grade(grade).map(Origin::BuiltIn));
                queue.go_to_first_open(pupil);
            }
            ExerciseSet::Mistakes => {
                let mistakes = pupil.progress.mistakes_in_order();
                queue.add(mistakes.iter().map(|&(key, _)| Origin::KeptMistake(key)));
                let first_due = mistakes.iter().position(|(_, kept)| kept.next.due <= pupil.today);
                queue.index = first_due.unwrap_or(0);
            }
            ExerciseSet::Openings => {
                queue.add_for_either_side(
                    Drill::all(pupil.progress).into_iter().map(Origin::Drill),
                    pupil,
                );
                queue.go_to_first_open(pupil);
            }
            ExerciseSet::Book | ExerciseSet::Homework | ExerciseSet::Retry | ExerciseSet::Trial => {
            }
        }
        queue
    }

    /// Starts a user's book at its first unsolved problem.
    pub fn of_book(name: String, exercises: Vec<Exercise>, pupil: Pupil) -> ExerciseQueue {
        let mut queue =
            ExerciseQueue { book: Some(name), ..ExerciseQueue::empty(ExerciseSet::Book, 0) };
        queue.add(exercises.into_iter().map(Arc::new).map(Origin::Book));
        queue.go_to_first_open(pupil);
        queue
    }

    /// Starts a set of homework at its first item that is open, or else at the first that was missed.
    pub fn of_homework(
        id: Key,
        name: String,
        assignments: Vec<Assignment>,
        pupil: Pupil,
    ) -> ExerciseQueue {
        let mut queue =
            ExerciseQueue { book: Some(name), ..ExerciseQueue::empty(ExerciseSet::Homework, 0) };
        let (work, mut starts) = (pupil.progress.homework.get(&id), Vec::new());
        for (item, assignment) in assignments.into_iter().enumerate() {
            starts.push((
                assignment.mark(work.map_or(&[], |work| work.answers_to(item))),
                queue.total(),
            ));
            let entry = |origin| Entry {
                homework: Some((id, item)),
                ..Entry::new(origin, BoardTransform::default())
            };
            queue.entries.extend(assignment.origins.into_iter().map(entry));
        }
        let first =
            |wanted| starts.iter().find(|&&(mark, _)| mark == wanted).map(|&(_, index)| index);
        queue.index =
            first(HomeworkMark::Open).or_else(|| first(HomeworkMark::Missed)).unwrap_or(0);
        queue
    }

    /// Whether somebody relies on the answers being the player's own: a teacher, or a test.
    pub fn is_marked(&self) -> bool {
        self.set.is_test() || self.set == ExerciseSet::Homework
    }

    /// Starts another try at a mistake of the game under review.
    pub fn of_retry(exercise: Exercise) -> ExerciseQueue {
        let mut queue = ExerciseQueue::empty(ExerciseSet::Retry, 0);
        queue.add([Origin::ReviewedMistake(Arc::new(exercise))]);
        queue
    }

    /// Starts a try at the stake, in which the pupil plays first with that colour.
    pub fn of_trial(position: &Position, stake: &Stake, pupil: Color) -> ExerciseQueue {
        let position = Position::from_board(position.board().clone(), position.rules(), pupil);
        let mut exercise = ExerciseBuilder::new(&position, stake.stones.iter());
        let task = if pupil == stake.defender { FightTask::Live } else { FightTask::Kill };
        exercise.set_task(Record::ROOT, Task::Fight(task));
        let mut queue = ExerciseQueue::empty(ExerciseSet::Trial, 0);
        queue.add([Origin::Trial(Arc::new(exercise.finish()), Box::new(stake.to_the_end()))]);
        queue
    }

    /// Proves and parses what a set needs, which is slow only the first time. Call it before taking
    /// a lock that [`new`](Self::new) will run under.
    pub fn warm_up_caches(set: ExerciseSet) {
        drop(ExerciseQueue::for_printing(set, 0));
    }

    /// Returns the exercises that a set has for a new player, without the demonstrations.
    pub fn for_printing(set: ExerciseSet, seed: u64) -> impl Iterator<Item = Exercise> {
        let progress = Progress::default();
        let queue = ExerciseQueue::new(set, Pupil::unranked(&progress, 0), seed);
        let asked = queue
            .entries
            .into_iter()
            .filter(|entry| entry.origin.guidance() != Guidance::Demonstrated);
        asked.filter_map(move |entry| entry.exercise(&progress))
    }

    pub fn set(&self) -> ExerciseSet {
        self.set
    }

    pub fn book(&self) -> Option<&str> {
        self.book.as_deref()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn total(&self) -> usize {
        self.entries.len()
    }

    /// Returns the exercise at that index, or `None` if there is none or it cannot be read.
    pub fn exercise(&self, index: usize, progress: &Progress) -> Option<Exercise> {
        self.entries.get(index)?.exercise(progress)
    }

    /// Returns where the current exercise comes from. It panics if the queue is empty.
    pub fn origin(&self) -> &Origin {
        self.origin_at(self.index)
    }

    /// It panics unless there is an exercise at that index.
    pub fn origin_at(&self, index: usize) -> &Origin {
        &self.entries[index].origin
    }

    /// Whether the answer to the current exercise did not count, so that it will be asked again.
    pub fn comes_back(&self) -> bool {
        self.entries[self.index].comes_back
    }

    /// Returns the result, once the last answer of a set that has one is given.
    pub fn result(&self) -> Option<SetResult> {
        self.result
    }

    /// Returns the index of the next exercise. The player's own mistakes come only when they are due.
    pub fn next_index(&self, progress: &Progress, today: Day) -> Option<usize> {
        (self.index + 1..self.entries.len()).find(|&next| {
            let Origin::KeptMistake(mistake) = self.entries[next].origin else { return true };
            progress.mistakes.get(&mistake).is_some_and(|kept| kept.next.due <= today)
        })
    }

    /// Tells how the player has fared with each exercise, and its rank if it has one.
    pub fn states(&self, pupil: Pupil) -> impl Iterator<Item = (ProblemState, Option<Rank>)> {
        self.entries.iter().map(move |Entry { origin, .. }| {
            (origin.identity().map_or(ProblemState::New, |key| pupil.state_of(&key)), origin.rank())
        })
    }

    /// Starts at that exercise, if the set lets the player choose and has so many. Any set may
    /// be started from its beginning.
    pub fn starting_at(mut self, index: Option<usize>) -> ExerciseQueue {
        let is_allowed =
            |&index: &usize| index == 0 || (self.set.is_collection() && index < self.total());
        self.index = index.filter(is_allowed).unwrap_or(self.index);
        self
    }

    /// It must be the index of an exercise.
    pub fn go_to(&mut self, index: usize) {
        self.index = index;
    }

    /// Takes in an attempt at the current exercise, and returns the facts for the player's progress.
    /// A look at the solution is a wrong answer. Only the first attempt earns anything. `end` is the
    /// board on which the attempt ended.
    pub fn record_attempt(
        &mut self,
        is_right: bool,
        first_move: Option<FirstAnswer>,
        end: &Position,
        pupil: Pupil,
    ) -> Vec<FactKind> {
        let entry = &mut self.entries[self.index];
        let Some((kind, key)) = entry.origin.attempt_kind_and_key() else { return Vec::new() };
        let is_daily = self.set == ExerciseSet::Today
            && matches!(entry.origin, Origin::BuiltIn(_) | Origin::Drill(_));
        let is_rated = matches!(entry.origin, Origin::BuiltIn(problem) if !problem.topic.is_quiz())
            && entry.is_right.is_none()
            && pupil.is_new(&key);
        let ranks =
            |rank: Rank| AttemptRanks { player_kyu: pupil.solver_kyu(), problem_kyu: rank.kyu() };
        let counting_error = match &first_move {
            Some(FirstAnswer::Word(word)) => {
                entry.exercise(pupil.progress).and_then(|it| it.counting_error(word))
            }
            Some(FirstAnswer::Played(..)) | None => None,
        };
        let attempt = Attempt {
            kind,
            key,
            is_right,
            first_move: first_move.map(|first| match first {
                FirstAnswer::Played(size, played) => entry.untransformed_move_name(size, played),
                FirstAnswer::Word(word) => word,
            }),
            is_repeat: entry.is_right.is_some(),
            is_daily,
            ranks: entry.origin.rank().filter(|_| is_rated).map(ranks),
            counting_error,
            homework: entry.homework.map(|(set, item)| {
                let moves = if is_right { Vec::new() } else { moves_up_to_pupils_last(end) };
                Box::new(HomeworkPart { set, item, moves })
            }),
        };
        if attempt.is_repeat {
            return vec![FactKind::Attempt(attempt)];
        }
        let is_repeated_in_lesson = !is_right
            && matches!(self.set, ExerciseSet::Lesson { .. })
            && entry.origin.guidance() == Guidance::Unaided;
        entry.is_right = Some(is_right);
        entry.comes_back =
            repetition::comes_back(&attempt, pupil.progress, pupil.today) || is_repeated_in_lesson;
        if is_repeated_in_lesson {
            self.add_randomly_transformed([self.origin().clone()]);
        }
        let mut done = Vec::new();
        self.result = self.collect_done_keys_and_result(
            self.next_index(pupil.progress, pupil.today).is_none(),
            &mut done,
        );
        done.retain(|key| !pupil.progress.solved.contains(key));
        std::iter::once(FactKind::Attempt(attempt))
            .chain(done.into_iter().map(FactKind::Done))
            .collect()
    }

    /// Returns what follows the set, once it has a result.
    pub fn step_after_result(&self, pupil: Pupil) -> Option<NextStep> {
        use ExerciseSet::*;
        let is_passed = self.result?.is_passed;
        Some(match self.set {
            Lesson { index } => NextStep::Continue { set: ExerciseSet::after_lesson(index) },
            Test { chapter } if is_passed => {
                NextStep::ChapterGame { game: Chapter::all()[chapter].game }
            }
            // The test knows better than the rank that the player gave.
            Placement => ExerciseSet::next_in_course(Pupil { declared_kyu: None, ..pupil })
                .map_or(NextStep::Done, |set| NextStep::Continue { set }),
            Test { .. }
            | Today
            | Topic { .. }
            | Grade { .. }
            | Mistakes
            | Openings
            | Book
            | Homework
            | Retry
            | Trial => NextStep::Done,
        })
    }

    /// Adds to `done` the keys of what the answers so far have earned, and returns the result if the
    /// set has ended with one.
    fn collect_done_keys_and_result(
        &self,
        is_last: bool,
        done: &mut Vec<String>,
    ) -> Option<SetResult> {
        let answers = self.entries.iter().filter_map(|entry| entry.is_right);
        let (total, right) =
            (answers.clone().count(), answers.filter(|&is_right| is_right).count());
        match self.set {
            ExerciseSet::Homework => {
                let current = &self.entries[self.index];
                let mut own =
                    self.entries.iter().filter(|entry| entry.homework == current.homework);
                let is_answered = own.all(|entry| {
                    entry.is_right.is_some() || entry.origin.guidance() == Guidance::Demonstrated
                });
                done.extend(
                    current.origin.lesson().filter(|_| is_answered).map(|lesson| lesson.id.clone()),
                );
                None
            }
            ExerciseSet::Placement => {
                let chapters = right / PLACEMENT_EXERCISES_PER_CHAPTER;
                done.extend(Chapter::all().iter().take(chapters).map(Chapter::skipped_key));
                let result = SetResult {
                    right: chapters,
                    total: Chapter::all().len(),
                    is_passed: chapters > 0,
                    chapter: Chapter::all().get(chapters).map(|chapter| chapter.id.as_str()),
                };
                (is_last || right < total).then_some(result)
            }
            _ if !is_last => None,
            ExerciseSet::Lesson { index } => {
                done.push(Lesson::all()[index].id.clone());
                Some(SetResult { right, total, is_passed: true, chapter: None })
            }
            ExerciseSet::Test { chapter } => {
                let is_passed = total - right <= MAX_WRONG_IN_TEST;
                if is_passed {
                    done.push(Chapter::all()[chapter].passed_key());
                }
                Some(SetResult { right, total, is_passed, chapter: None })
            }
            ExerciseSet::Today => Some(SetResult { right, total, is_passed: true, chapter: None }),
            ExerciseSet::Topic { .. }
            | ExerciseSet::Grade { .. }
            | ExerciseSet::Mistakes
            | ExerciseSet::Openings
            | ExerciseSet::Book
            | ExerciseSet::Retry
            | ExerciseSet::Trial => None,
        }
    }

    fn empty(set: ExerciseSet, seed: u64) -> ExerciseQueue {
        let random = Pcg64Mcg::seed_from_u64(seed);
        ExerciseQueue { set, book: None, entries: Vec::new(), index: 0, result: None, random }
    }

    fn add(&mut self, origins: impl IntoIterator<Item = Origin>) {
        self.entries.extend(
            origins.into_iter().map(|origin| Entry::new(origin, BoardTransform::default())),
        );
    }

    /// Adds exercises that the player has seen, rotated or recoloured so that they must be solved
    /// and cannot be remembered. A lesson's words are for Black, so its boards keep their colours.
    fn add_randomly_transformed(&mut self, origins: impl IntoIterator<Item = Origin>) {
        for origin in origins {
            let transform = match origin.lesson() {
                Some(_) => BoardTransform::keeping_colors().skip(1).choose(&mut self.random),
                None => BoardTransform::all().skip(1).choose(&mut self.random),
            };
            self.entries.push(Entry::new(origin, transform.unwrap_or_default()));
        }
    }

    /// Adds the exercises transformed. A drill that the player has solved may be for its other side.
    fn add_for_either_side(&mut self, origins: impl IntoIterator<Item = Origin>, pupil: Pupil) {
        for origin in origins {
            let origin = match origin {
                Origin::Drill(drill)
                    if pupil.state_of(&drill.identity()) == ProblemState::Solved
                        && self.random.random() =>
                {
                    Origin::Drill(drill.for_other_side())
                }
                origin => origin,
            };
            self.add_randomly_transformed([origin]);
        }
    }

    /// Starts at the first problem that could count as solved today. A topic has problems of every
    /// rank, so there those far below the player are passed over.
    fn go_to_first_open(&mut self, pupil: Pupil) {
        let is_open = |entry: &Entry| {
            entry.origin.identity().is_none_or(|key| {
                pupil.state_of(&key) != ProblemState::Solved
                    && !repetition::was_missed_today(&key, pupil.progress, pupil.today)
            })
        };
        let is_worthy = |entry: &Entry| {
            let is_easy = |rank: Rank| rank.kyu() > pupil.solver_kyu() + RANKS_BELOW_RATING;
            !matches!(self.set, ExerciseSet::Topic { .. })
                || !entry.origin.rank().is_some_and(is_easy)
        };
        let worthy = self.entries.iter().position(|entry| is_open(entry) && is_worthy(entry));
        self.index = worthy.or_else(|| self.entries.iter().position(is_open)).unwrap_or(0);
    }
}

/// Names the moves of an attempt. The pupil moved first, so a reply to their last is left out.
fn moves_up_to_pupils_last(end: &Position) -> Vec<String> {
    let count = end.moves().len();
    let own = end.moves().take(count.saturating_sub(1 - count % 2));
    own.map(|(_, played)| end.size().move_name(played)).collect()
}

impl Entry {
    fn new(origin: Origin, transform: BoardTransform) -> Entry {
        Entry { origin, transform, is_right: None, comes_back: false, homework: None }
    }

    /// Names the move as it would be on the board before the entry's transform.
    fn untransformed_move_name(&self, size: Size, played: Move) -> String {
        let original_size = self.transform.size(size);
        let is_original =
            |&point: &_| Some(self.transform.point(original_size, point)) == played.point();
        original_size.move_name(original_size.points().find(is_original).into())
    }

    fn exercise(&self, progress: &Progress) -> Option<Exercise> {
        let exercise = self.origin.exercise(progress)?;
        let is_unchanged = self.transform == BoardTransform::default();
        Some(if is_unchanged { exercise } else { exercise.transformed(self.transform) })
    }
}
