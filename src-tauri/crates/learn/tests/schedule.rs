//! What comes back on which day.

use dipan_learn::{DailyProblems, Day, ExerciseQueue, ExerciseSet, Problem, Pupil, apply_attempt};
use dipan_store::{FactKind, Progress, Repetition};
use serde_json::json;

fn pupil(progress: &Progress, today: Day) -> Pupil<'_> {
    Pupil { progress, kyu: None, today }
}

fn returning(progress: &Progress, today: Day) -> u64 {
    json!(DailyProblems::of(pupil(progress, today)).counts())["returning"].as_u64().unwrap()
}

fn answer_first_problem(is_right: bool, progress: &mut Progress, today: Day) {
    let first_grade = ExerciseSet::Grade { grade: 1 };
    let mut queue = ExerciseQueue::new(first_grade, pupil(&Progress::default(), today), 0);
    for fact in queue.record_attempt(is_right, None, pupil(progress, today)) {
        let FactKind::Attempt(attempt) = fact else { panic!("{fact:?}") };
        apply_attempt(&attempt, today, progress);
    }
}

#[test]
fn a_missed_problem_returns_after_ever_longer_waits_until_it_is_learnt() {
    let mut progress = Progress::default();
    answer_first_problem(false, &mut progress, 0);
    let mut days_due = Vec::new();
    for today in 0..200 {
        if returning(&progress, today) > 0 {
            days_due.push(today);
            answer_first_problem(true, &mut progress, today);
        }
    }
    assert_eq!(days_due, [1, 4, 11, 26, 57]);
}

#[test]
fn a_missed_problem_that_has_been_retired_never_returns() {
    let mut progress = Progress::default();
    let identity = Problem::retired_identities().next().unwrap();
    progress.missed.insert(identity.to_owned(), Repetition { due: 0, days: 1 });
    assert_eq!(returning(&progress, 1), 0);
    assert_eq!(ExerciseQueue::new(ExerciseSet::Today, pupil(&progress, 1), 0).total(), 5);
}

#[test]
fn a_set_that_names_nothing_is_empty() {
    let progress = Progress::default();
    for set in [
        ExerciseSet::Lesson { index: usize::MAX },
        ExerciseSet::Test { chapter: usize::MAX },
        ExerciseSet::Grade { grade: 6 },
        ExerciseSet::Mistakes,
    ] {
        assert_eq!(ExerciseQueue::new(set, pupil(&progress, 0), 0).total(), 0, "{set:?}");
    }
}
