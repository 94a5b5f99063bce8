//! What comes back on which day.

use std::collections::HashSet;

use dipan_learn::{
    DailyProblems, Day, ExerciseQueue, ExerciseSet, MistakeTheme, Origin, Problem, Pupil, Topic,
    apply_attempt,
};
use dipan_store::{FactKind, Progress, Repetition, ReviewedGame};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

fn pupil(progress: &Progress, today: Day) -> Pupil<'_> {
    Pupil::unranked(progress, today)
}

fn returning(progress: &Progress, today: Day) -> u64 {
    json!(DailyProblems::of(pupil(progress, today)).counts())["returning"].as_u64().unwrap()
}

fn answer_first_problem(is_right: bool, progress: &mut Progress, today: Day) {
    let first_grade = ExerciseSet::Grade { grade: 1 };
    let mut queue = ExerciseQueue::new(first_grade, pupil(&Progress::default(), today), 0);
    let end = queue.exercise(0, progress).unwrap().position();
    for fact in queue.record_attempt(is_right, None, &end, pupil(progress, today)) {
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

/// Answers one day's problems, and returns the rank of each new one with whether it was solved.
fn do_todays_problems(
    progress: &mut Progress,
    (declared, today): (Option<f32>, Day),
    mut solves: impl FnMut(&Problem) -> bool,
) -> Vec<(&'static Problem, bool)> {
    let pupil = |progress| Pupil { kyu: declared, ..Pupil::unranked(progress, today) };
    let before = progress.clone();
    let mut queue = ExerciseQueue::new(ExerciseSet::Today, pupil(&before), 0);
    let mut answers = Vec::new();
    for index in 0..queue.total() {
        queue.go_to(index);
        let Origin::BuiltIn(problem) = *queue.origin() else { panic!() };
        let is_right = solves(problem);
        let end = problem.exercise().position();
        for fact in queue.record_attempt(is_right, None, &end, Pupil { progress, ..pupil(&before) })
        {
            let FactKind::Attempt(attempt) = fact else { panic!("{fact:?}") };
            apply_attempt(&attempt, today, progress);
        }
        answers.push((problem, is_right));
    }
    answers
}

#[test]
fn a_pupil_of_fixed_strength_solves_about_three_in_four_after_twenty() {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    // The pupils' own curve is steeper or flatter than the one that the rating assumes.
    for (kyu, declared, ranks_per_fall) in [
        (22.0, None, 3.0),
        (14.0, None, 5.0),
        (8.0, Some(8.0), 3.0),
        (12.0, Some(3.0), 4.0),
        (2.0, Some(10.0), 3.0),
    ] {
        let mut later = Vec::new();
        for _ in 0..12 {
            let (mut progress, mut seen, mut first_answers) =
                (Progress::default(), HashSet::new(), Vec::new());
            for today in 0..12 {
                let solves = |problem: &Problem| {
                    let odds = 3.0 * f32::exp((problem.rank.kyu() - kyu) / ranks_per_fall);
                    random.random::<f32>() < odds / (1.0 + odds)
                };
                let answers = do_todays_problems(&mut progress, (declared, today), solves);
                let new = answers
                    .into_iter()
                    .filter(|(it, _)| !it.topic.is_quiz() && seen.insert(&it.id));
                first_answers.extend(new.map(|(_, is_right)| is_right));
            }
            later.extend(first_answers.split_off(20));
        }
        let share = later.iter().filter(|&&is_right| is_right).count() as f32 / later.len() as f32;
        println!("{kyu} kyu: {share:.2}");
        assert!((0.65..=0.85).contains(&share), "{kyu} kyu solves {share}");
    }
}

#[test]
fn todays_problems_start_at_the_players_rank_and_follow_their_costliest_theme() {
    let mut progress = Progress::default();
    let losses = [(MistakeTheme::RaceLost.name(), 20.0)].into();
    progress.reviewed.push(ReviewedGame { id: "game".into(), losses });
    let given = do_todays_problems(&mut progress, (Some(9.0), 0), |_| true);
    assert_eq!(given[0].0.topic, Topic::Race);
    assert!(given.iter().all(|(problem, _)| (problem.rank.kyu() - 9.0).abs() <= 3.0), "{given:?}");
    assert!(progress.solver.is_some_and(|rating| rating.answers == 4 && rating.kyu < 9.0));
}

#[test]
fn only_the_first_answer_to_a_problem_moves_the_rating() {
    let mut progress = Progress::default();
    answer_first_problem(false, &mut progress, 0);
    let rating = progress.solver;
    answer_first_problem(true, &mut progress, 1);
    assert!(rating.is_some() && progress.solver == rating);
}
