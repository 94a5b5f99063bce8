mod common;
mod sample;

use std::collections::HashSet;

use dipan_learn::{Exercise, Fight, GRADES, Problem, Tactics, Topic, Turn, canonical_form};
use dipan_record::Record;
use dipan_rules::Move;

use crate::sample::sample;

fn right_moves(exercise: &Exercise) -> HashSet<Move> {
    exercise.right_moves(Record::ROOT).collect()
}

#[test]
fn the_problems_are_many_and_small() {
    let median = |grades: usize| {
        let problems = Problem::all().iter().filter(|it| it.grade <= grades);
        let mut stones: Vec<_> =
            problems.map(|it| it.exercise().position().board().stones().count()).collect();
        stones.sort();
        stones[stones.len() / 2]
    };
    assert!(Problem::all().len() >= 1200 && median(1) <= 12 && median(GRADES) <= 22);
    for topic in Topic::OF_PROBLEMS.into_iter().chain(Topic::OF_QUIZZES) {
        // Nets that differ are rare in real games.
        assert!(topic.problems().count() >= if topic == Topic::Net { 25 } else { 40 }, "{topic:?}");
    }
}

#[test]
fn no_two_are_alike_and_neighbours_differ() {
    let all =
        [Problem::all(), Problem::quizzes(), Problem::on_whole_boards()].into_iter().flatten();
    let forms: HashSet<_> =
        all.clone().map(|it| canonical_form(it.exercise().position().board())).collect();
    assert_eq!(forms.len(), all.count());
    let alike = Problem::all().windows(2).filter(|it| it[0].topic == it[1].topic);
    assert!(alike.count() < Problem::all().len() / 50);

    let [one, swapped, other] =
        ["XO.\n..X", "O.\n.X\n.O", "X.O\n..X"].map(|it| canonical_form(&it.parse().unwrap()));
    assert!(one == swapped && one != other);
}

#[test]
fn they_are_proved_again_from_another_side() {
    for (line, problem) in sample(Problem::all(), 80) {
        let turned = problem.exercise().turned(Turn::new(line as u64));
        let (position, task) = (turned.position(), turned.task(Record::ROOT).unwrap());
        let proved = match Tactics::of(&position, task, &turned.marked(), 1_500_000) {
            Some(mut fight) => {
                fight.solution(2).map(|it| it.right.into_iter().map(Move::Place).collect())
            }
            None => Exercise::posed(&position, task, &[]).as_ref().map(right_moves),
        };
        assert_eq!(proved, Some(right_moves(&turned)), "line {line}");
    }
}

#[test]
fn every_legal_move_gets_a_verdict_and_a_sentence_that_hold() {
    let told = |(line, problem): (usize, &Problem)| {
        common::faults(&problem.exercise()).into_iter().map(move |it| format!("line {line}: {it}"))
    };
    for (problems, count) in [(Problem::all(), 80), (Problem::on_whole_boards(), 15)] {
        assert_eq!(
            sample(problems, count).into_iter().flat_map(told).collect::<Vec<_>>().join("\n"),
            ""
        );
    }
}

#[test]
fn the_plain_solver_finds_the_same_moves() {
    let mut compared = 0;
    for (line, problem) in sample(Problem::on_whole_boards(), 15) {
        let exercise = problem.exercise();
        let position = exercise.position();
        let fight = Fight::around(position.board(), exercise.marked()[0], 2).unwrap();
        let Some(plain) = fight.winning_moves(&position) else { continue };
        assert!(plain.into_iter().all(|it| right_moves(&exercise).contains(&it)), "line {line}");
        compared += 1;
    }
    assert!(compared >= 10);
}
