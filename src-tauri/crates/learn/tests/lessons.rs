mod common;

use std::collections::HashSet;

use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_learn::{
    AttemptOutcome, Chapter, Exercise, ExerciseQueue, ExerciseSet, Guidance, Lesson, MistakeTheme,
    Pupil, QuestionTask, Task,
};
use dipan_record::{Mark, Record};
use dipan_rules::{Color, Komi, Life, Move, Position, Rules};
use strum::IntoEnumIterator;

fn lesson(id: &str) -> &'static Lesson {
    Lesson::all().iter().find(|lesson| lesson.id == id).unwrap()
}

fn guided_try(lesson: &Lesson) -> &Exercise {
    &lesson.steps().find(|step| step.guidance == Guidance::Guided).unwrap().exercise
}

/// Returns every exercise of the course, named by its lesson and its number there.
fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    Lesson::all().iter().flat_map(|lesson| {
        let asked =
            lesson.steps().zip(1..).filter(|(step, _)| step.guidance != Guidance::Demonstrated);
        asked.map(|(step, number)| (format!("{} {number}", lesson.id), &step.exercise))
    })
}

fn search(position: &Position) -> dipan_engine::PositionAnalysis {
    SearchAnalyst::new(dipan_testdata::FIXED_NETWORKS.main_network(), 1)
        .analyse(position, 32, &Cancel::default())
        .unwrap()
}

#[test]
fn a_lesson_shows_guides_and_then_has_four_different_exercises() {
    assert!(Lesson::all().len() >= 55 && Chapter::all().len() == 17);
    for lesson in Lesson::all() {
        let guidances: Vec<_> = lesson.steps().map(|step| step.guidance).collect();
        assert!(
            guidances.starts_with(&[Guidance::Demonstrated, Guidance::Guided])
                && guidances.len() >= 6,
            "{}",
            lesson.id
        );
        let boards: HashSet<_> =
            lesson.steps().skip(1).map(|step| step.exercise.identity()).collect();
        assert_eq!(boards.len(), guidances.len() - 1, "{}", lesson.id);
    }
}

#[test]
fn every_legal_move_gets_a_true_verdict_and_outcome() {
    let errors = |(name, exercise)| {
        common::errors(exercise).into_iter().map(move |error| format!("{name}: {error}"))
    };
    assert_eq!(exercises().flat_map(errors).collect::<Vec<String>>().join("\n"), "");
}

#[test]
fn a_search_prefers_the_right_letter() {
    let choices =
        exercises().filter(|(_, exercise)| exercise.task(Record::ROOT) == Some(Task::Choose));
    let is_doubtful = |(_, exercise): &(String, &Exercise)| {
        let (record, right) = (exercise.record(), exercise.solution().next().unwrap());
        let lead = |id| search(&record.position_at(id)).black_lead;
        let (best, others) =
            (lead(right), record.children(Record::ROOT).iter().filter(|&&id| id != right));
        others.copied().map(lead).any(|other| other >= best)
    };
    assert_eq!(choices.filter(is_doubtful).map(|(name, _)| name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_letter_has_its_reason_or_its_size() {
    for (name, exercise) in
        exercises().filter(|(_, it)| it.task(Record::ROOT) == Some(Task::Choose))
    {
        let record = exercise.record();
        let remarks = |&id: &_| exercise.choice_remarks(record[id].played().unwrap().1).len();
        let remarks: Vec<_> = record.children(Record::ROOT).iter().map(remarks).collect();
        let has_reasons = remarks[0] == 1 && remarks[1..].iter().all(|&count| count == 2);
        assert!(has_reasons || !exercise.workings().figures.is_empty(), "{name}");
    }
}

#[test]
fn a_demonstration_of_a_ladder_goes_on_to_the_capture() {
    let exercise = &lesson("ladder").steps().next().unwrap().exercise;
    let end = exercise.record().position_at(exercise.solution().last().unwrap());
    assert!(end.board().is_empty(exercise.marked()[0]));
}

#[test]
fn no_solution_in_the_lesson_on_seki_ends_in_two_eyes() {
    for step in lesson("seki").steps() {
        let exercise = &step.exercise;
        let end = exercise.record().position_at(exercise.solution().last().unwrap_or(Record::ROOT));
        let (board, life) = (end.board(), Life::of(end.board()));
        let has_two_eyes = |&at: &_| board.stone(at).is_some_and(|it| life.owner(at) == Some(it));
        assert!(!exercise.marked().iter().any(has_two_eyes), "{}", exercise.identity());
    }
}

#[test]
fn the_placement_test_has_two_exercises_of_every_chapter() {
    let progress = dipan_store::Progress::default();
    let queue = ExerciseQueue::new(ExerciseSet::Placement, Pupil::unranked(&progress, 0), 0);
    assert_eq!(queue.total(), 2 * Chapter::all().len());
}

#[test]
fn a_search_agrees_with_the_answers_that_an_author_gave() {
    let mut count = 0;
    for (name, exercise) in exercises() {
        let (mut position, Some(answer)) = (exercise.position(), exercise.right_answer()) else {
            continue;
        };
        position.set_rules(Rules { komi: Komi::default(), ..position.rules() });
        let share = || search(&position).black_ownership[exercise.marked()[0]];
        let side = |lead: f32| if lead > 0.0 { "black" } else { "white" };
        let found = match exercise.task(Record::ROOT).unwrap() {
            Task::Question(QuestionTask::Whose) => side(share()),
            Task::Question(QuestionTask::WhoLeads) => side(search(&position).black_lead),
            Task::Question(QuestionTask::IsAlive) if name.starts_with("seki") => {
                if common::is_proved_safe(&position, &exercise.marked()) {
                    "alive"
                } else {
                    "dead"
                }
            }
            Task::Question(QuestionTask::IsAlive) => {
                let owner = position.board().stone(exercise.marked()[0]).unwrap();
                if owner.sign() * share() > 0.0 { "alive" } else { "dead" }
            }
            Task::Question(QuestionTask::IsOver) => {
                let first = search(&position).black_lead;
                position.set_to_move(Color::White);
                if first - search(&position).black_lead < 1.5 { "yes" } else { "no" }
            }
            _ => continue,
        };
        assert_eq!(found, answer, "{name}");
        count += 1;
    }
    assert!(count > 10);
}

#[test]
fn the_first_lesson_marks_its_liberties_and_territory_comes_second() {
    let first = guided_try(&Lesson::all()[0]);
    let marks = first.record()[Record::ROOT].marks(first.position().size());
    let circled: HashSet<_> = marks
        .into_iter()
        .filter(|(_, mark)| *mark == Mark::Circle)
        .map(|(at, _)| Move::Place(at))
        .collect();
    assert_eq!(circled, first.right_moves(Record::ROOT).collect());
    assert_eq!(Chapter::all()[1].id, "territory");
}

#[test]
fn the_chapter_on_territory_shows_walls_and_no_crowded_fights() {
    for lesson in &Lesson::all()[Chapter::all()[1].lessons.clone()] {
        for step in lesson.steps() {
            let board = step.exercise.position().board().clone();
            let is_calm = board.chains().all(|(head, _)| board.liberty_count(head) >= 2);
            assert!(is_calm && board.chains().count() <= 8, "{}: {board:?}", lesson.id);
        }
    }
}

#[test]
fn a_wrong_move_is_blamed_for_what_is_wrong_with_it() {
    let outcome_of = |id: &str, vertex: &str| {
        let exercise = guided_try(lesson(id));
        let mut end = exercise.position();
        let played = end.size().parse_move(vertex).unwrap();
        let judgement = exercise.judge(Record::ROOT, Color::Black, played);
        for &played in std::iter::once(&played).chain(&judgement.line) {
            end.play(played).unwrap();
        }
        exercise.outcome(Record::ROOT, played, &judgement, &end).unwrap()
    };
    assert_eq!(outcome_of("opening", "L11"), AttemptOutcome::CornerTaken);
    assert_eq!(outcome_of("opening", "B12"), AttemptOutcome::TooLow);
    assert_eq!(outcome_of("territory", "G1"), AttemptOutcome::Entered);
    assert_eq!(outcome_of("territory", "C5"), AttemptOutcome::Entered);
    assert_eq!(outcome_of("ladder", "E5"), AttemptOutcome::Escaped { count: 3 });
}

#[test]
fn every_theme_of_a_review_leads_to_a_lesson() {
    for theme in MistakeTheme::iter() {
        assert!(
            lesson(theme.lesson_and_topic().0).steps().count() > 0
                && theme.lesson_and_topic().1.problems().count() > 0
        );
    }
}
