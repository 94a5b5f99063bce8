//! A player's way through the course: what its tests ask, and what comes next.

use dipan_store::Progress;

use super::pupil::Pupil;
use super::set::ExerciseSet;
use crate::{Chapter, Guidance, Lesson, LessonStep};

const EXERCISES_PER_TEST: usize = 6;
/// The placement test asks this many exercises of each chapter.
pub(super) const PLACEMENT_EXERCISES_PER_CHAPTER: usize = 2;

type StepOfLesson = (&'static Lesson, &'static LessonStep);

impl Chapter {
    pub fn is_passed(&self, progress: &Progress) -> bool {
        progress.solved.contains(&self.passed_key())
    }

    /// Whether the placement test, or the rank that the player gave, puts them beyond this chapter.
    pub fn is_skipped(&self, pupil: Pupil) -> bool {
        let start =
            pupil.declared_kyu.and_then(|kyu| Chapter::all().iter().rfind(|it| it.kyu >= kyu));
        let earlier = &Lesson::all()[..start.map_or(0, |chapter| chapter.lessons.start)];
        // Someone who has gone back to an earlier lesson wants to go on from there.
        let is_known = self.lessons.end <= earlier.len()
            && !earlier.iter().any(|it| it.is_done(pupil.progress));
        is_known || pupil.progress.solved.contains(&self.skipped_key())
    }

    pub(super) fn passed_key(&self) -> String {
        format!("test:{}", self.id)
    }

    pub(super) fn skipped_key(&self) -> String {
        format!("skip:{}", self.id)
    }

    pub(super) fn test_steps(&self) -> impl Iterator<Item = StepOfLesson> {
        self.unaided_steps_last_first().take(EXERCISES_PER_TEST)
    }

    /// The placement test leaves out questions with two answers, since those could be guessed.
    pub(super) fn placement_steps(&self) -> impl Iterator<Item = StepOfLesson> {
        let steps = self
            .unaided_steps_last_first()
            .filter(|(_, step)| step.exercise.answer_choices().len() != 2);
        steps.take(PLACEMENT_EXERCISES_PER_CHAPTER)
    }

    /// Returns the last exercise of each lesson, then the one before it, and so on.
    fn unaided_steps_last_first(&self) -> impl Iterator<Item = StepOfLesson> {
        let lessons = &Lesson::all()[self.lessons.clone()];
        let round = move |back| {
            lessons
                .iter()
                .rev()
                .filter_map(move |lesson| Some((lesson, lesson.step_from_end(back)?)))
        };
        (0..EXERCISES_PER_TEST)
            .flat_map(round)
            .filter(|(_, step)| step.guidance == Guidance::Unaided)
    }
}

impl Lesson {
    pub fn is_done(&self, progress: &Progress) -> bool {
        progress.solved.contains(&self.id)
    }

    /// An unfinished lesson goes on after the exercises that the player has solved in a row.
    pub(super) fn step_to_resume_at(&self, progress: &Progress) -> usize {
        let is_solved =
            |step: &&LessonStep| progress.solved_steps.contains(&step.exercise.identity());
        let solved = self.steps().skip(1).take_while(is_solved).count();
        let is_under_way = solved > 0 && !self.is_done(progress);
        if is_under_way { (solved + 1).min(self.steps().count() - 1) } else { 0 }
    }
}

impl ExerciseSet {
    /// Returns the first lesson or test still to take, in the first chapter that is neither passed
    /// nor skipped.
    pub fn next_in_course(pupil: Pupil) -> Option<ExerciseSet> {
        let progress = pupil.progress;
        let is_open =
            |chapter: &Chapter| !chapter.is_passed(progress) && !chapter.is_skipped(pupil);
        let chapter = Chapter::all().iter().position(is_open)?;
        let mut lessons = Chapter::all()[chapter].lessons.clone();
        Some(match lessons.find(|&index| !Lesson::all()[index].is_done(progress)) {
            Some(index) => ExerciseSet::Lesson { index },
            None => ExerciseSet::Test { chapter },
        })
    }

    /// Returns the lesson after the one with that index, or the test if that one ends a chapter.
    pub(super) fn after_lesson(index: usize) -> ExerciseSet {
        match Chapter::all().iter().position(|chapter| chapter.lessons.end == index + 1) {
            Some(chapter) => ExerciseSet::Test { chapter },
            None => ExerciseSet::Lesson { index: index + 1 },
        }
    }
}
