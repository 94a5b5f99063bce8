mod common;

use std::collections::HashSet;

use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_learn::{Chapter, Exercise, Lesson, MistakeTheme, Outcome, Role, Task};
use dipan_net::Network;
use dipan_record::{Mark, Record};
use dipan_rules::{Color, Komi, Move, Position, Rules};

fn lesson(id: &str) -> &'static Lesson {
    Lesson::all().iter().find(|it| it.id == id).unwrap()
}

/// Each with its lesson and its number there.
fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    Lesson::all().iter().flat_map(|lesson| {
        let asked = lesson.steps().zip(1..).filter(|it| it.0.role != Role::Show);
        asked.map(|(step, number)| (format!("{} {number}", lesson.id), &step.exercise))
    })
}

fn search(position: &Position) -> dipan_engine::Opinion {
    SearchAnalyst::new(Network::built_in(), 1).analyse(position, 32, &Cancel::default()).unwrap()
}

#[test]
fn a_lesson_shows_guides_and_then_has_four_different_exercises() {
    assert!(Lesson::all().len() >= 40 && Chapter::all().len() == 10);
    for lesson in Lesson::all() {
        let roles: Vec<_> = lesson.steps().map(|it| it.role).collect();
        assert!(
            roles.starts_with(&[Role::Show, Role::Guided]) && roles.len() >= 6,
            "{}",
            lesson.id
        );
        let boards: HashSet<_> = lesson.steps().skip(1).map(|it| it.exercise.identity()).collect();
        assert_eq!(boards.len(), roles.len() - 1, "{}", lesson.id);
    }
}

#[test]
fn every_legal_move_gets_a_verdict_and_a_sentence_that_hold() {
    let told = |(name, exercise)| {
        common::faults(exercise).into_iter().map(move |it| format!("{name}: {it}"))
    };
    assert_eq!(exercises().flat_map(told).collect::<Vec<String>>().join("\n"), "");
}

#[test]
fn a_search_prefers_the_right_letter() {
    let choices = exercises().filter(|it| it.1.task(Record::ROOT) == Some(Task::Choose));
    let is_doubtful = |(_, exercise): &(String, &Exercise)| {
        let (record, right) = (exercise.record(), exercise.solution().next().unwrap());
        let lead = |id| search(&record.position_at(id)).black_lead;
        let (best, others) =
            (lead(right), record.children(Record::ROOT).iter().filter(|&&id| id != right));
        others.copied().map(lead).any(|it| it >= best)
    };
    assert_eq!(choices.filter(is_doubtful).map(|it| it.0).collect::<Vec<_>>(), [""; 0]);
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
            Task::Whose => side(share()),
            Task::WhoLeads => side(search(&position).black_lead),
            Task::IsAlive if name.starts_with("seki") => {
                if common::is_proved_safe(&position, &exercise.marked()) { "alive" } else { "dead" }
            }
            Task::IsAlive => {
                let owner = position.board().stone(exercise.marked()[0]).unwrap();
                if owner.sign() * share() > 0.0 { "alive" } else { "dead" }
            }
            Task::IsOver => {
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
    let first = Lesson::all()[0].exercise();
    let marks = first.record()[Record::ROOT].marks(first.position().size());
    let circled: HashSet<_> =
        marks.into_iter().filter(|it| it.1 == Mark::Circle).map(|it| Move::Place(it.0)).collect();
    assert_eq!(circled, first.right_moves(Record::ROOT).collect());
    assert_eq!(Chapter::all()[1].id, "territory");
}

#[test]
fn a_wrong_move_is_blamed_for_what_is_wrong_with_it() {
    let told = |id: &str, vertex: &str| {
        let exercise = lesson(id).exercise();
        let mut end = exercise.position();
        let played = end.size().parse_move(vertex).unwrap();
        let judgement = exercise.judge(Record::ROOT, Color::Black, played);
        std::iter::once(&played).chain(&judgement.line).for_each(|&it| end.play(it).unwrap());
        exercise.outcome(Record::ROOT, played, &judgement, &end).unwrap()
    };
    assert_eq!(told("opening", "L11"), Outcome::CornerTaken);
    assert_eq!(told("opening", "B12"), Outcome::TooLow);
    assert_eq!(told("territory", "G1"), Outcome::Entered);
    assert_eq!(told("territory", "C5"), Outcome::Entered);
    assert_eq!(told("ladder", "E5"), Outcome::Escaped { count: 4 });
}

#[test]
fn every_theme_of_a_review_leads_to_a_lesson() {
    for theme in MistakeTheme::ALL {
        assert!(
            lesson(theme.course().0).steps().count() > 0 && theme.course().1.problems().count() > 0
        );
    }
}
