//! The built-in problems, and the solver that proved them.

mod common;
mod sample;

use std::collections::{HashMap, HashSet};

use dipan_fight::Width;
use dipan_learn::{
    Exercise, FightResult, FightTask, GRADE_COUNT, MarkedFight, Problem, Task, Topic,
};
use dipan_record::Record;
use dipan_rules::{Board, BoardTransform, Move, Position};

use crate::sample::sample;

const MOST_POSITIONS: u64 = 1_500_000;

fn right_moves(exercise: &Exercise) -> HashSet<Move> {
    exercise.right_moves(Record::ROOT).collect()
}

/// Finds the right moves of an exercise afresh, without looking at its tree.
fn solve(exercise: &Exercise) -> Option<HashSet<Move>> {
    let (position, task) = (exercise.position(), exercise.task(Record::ROOT)?);
    let Task::Fight(fight) = task else {
        return Exercise::for_task(&position, task, &[]).as_ref().map(right_moves);
    };
    let solution =
        MarkedFight::new(&position, fight, &exercise.marked(), Width::Narrow, MOST_POSITIONS)?
            .right_moves(2)?;
    Some(solution.points.into_iter().map(Move::Place).collect())
}

#[test]
fn the_problems_are_many_and_small() {
    let median_stones = |last_grade: usize| {
        let problems =
            Problem::all_without_quizzes().iter().filter(|problem| problem.grade() <= last_grade);
        let mut stones: Vec<_> = problems
            .map(|problem| problem.exercise().position().board().stones().count())
            .collect();
        stones.sort();
        stones[stones.len() / 2]
    };
    assert!(median_stones(1) <= 12 && median_stones(GRADE_COUNT) <= 22);
    let count =
        |topics: &[Topic]| topics.iter().map(|topic| topic.problems().count()).sum::<usize>();
    assert!(
        Problem::all_without_quizzes().len() >= 3000 && count(&[Topic::Live, Topic::Kill]) >= 1200
    );
    assert!(count(&[Topic::Tesuji]) >= 300 && count(&[Topic::Race]) >= 300);
    for topic in Topic::all() {
        // Real games have few nets that differ from each other, and few orders of three plain moves.
        let fewest = if matches!(topic, Topic::Net | Topic::MoveOrder) { 25 } else { 40 };
        assert!(count(&[topic]) >= fewest, "{topic:?}");
    }
}

#[test]
fn every_problem_ends_with_its_idea() {
    for problem in Problem::all_without_quizzes() {
        let exercise = problem.exercise();
        let has_idea = |right| exercise.idea(right).is_some();
        assert!(exercise.right_moves(Record::ROOT).any(has_idea), "{}", problem.id);
    }
}

#[test]
fn ids_are_unique_and_grades_rise() {
    let ids: HashSet<_> = Problem::all_with_quizzes().map(|problem| &problem.id).collect();
    assert_eq!(ids.len(), Problem::all_with_quizzes().count());
    for problems in [Problem::all_without_quizzes(), Problem::quizzes()] {
        assert!(problems.is_sorted_by(|one, other| one.rank.kyu() >= other.rank.kyu()));
    }
    assert!((1..=GRADE_COUNT).all(|grade| Problem::of_grade(grade).count() >= 100));
}

#[test]
fn no_two_boards_are_alike_and_neighbours_differ_in_topic() {
    let form =
        |problem: &Problem| BoardTransform::canonical_form(problem.exercise().position().board());
    let forms: HashSet<_> = Problem::all_with_quizzes().map(form).collect();
    assert_eq!(forms.len(), Problem::all_with_quizzes().count());
    let alike =
        Problem::all_without_quizzes().windows(2).filter(|pair| pair[0].topic == pair[1].topic);
    assert!(alike.count() < Problem::all_without_quizzes().len() / 50);

    let [one, swapped, other] = ["XO.\n..X", "O.\n.X\n.O", "X.O\n..X"]
        .map(|diagram| BoardTransform::canonical_form(&diagram.parse().unwrap()));
    assert!(one == swapped && one != other);
}

#[test]
fn problems_are_proved_again_when_rotated_and_recoloured() {
    let differs = |&(problem, transform): &(&Problem, BoardTransform)| {
        let exercise = problem.exercise().transformed(transform);
        solve(&exercise) != Some(right_moves(&exercise))
    };
    let turned = sample(80).into_iter().zip(BoardTransform::all().cycle());
    assert_eq!(Vec::from_iter(turned.filter(differs).map(|(problem, _)| &problem.id)), [""; 0]);
}

/// Here Black crawls along the edge, with White's stones beside it. A search that saw only a part of
/// the board took whichever left it first for safe, and that depended on how the board was turned.
#[test]
fn a_crawl_along_the_edge_has_the_same_result_on_every_side_of_the_board() {
    let sgf = "(;SZ[19]AB[rf][sg][qh][sh][qi:si][rj][pk:sk][ql]AW[qe][re][qf][pg][qg][ph][pi][oj:qj][ok][pl][rl][pm:rm])";
    let position = dipan_record::read(sgf.as_bytes()).unwrap().first.final_position();
    let (size, marked) = (position.size(), position.size().parse_vertex("T13").unwrap());
    let result_of_pass = |transform: BoardTransform| {
        let stones: HashMap<_, _> = position
            .board()
            .stones()
            .map(|(at, color)| (transform.point(size, at), color))
            .collect();
        let board = Board::from_fn(size, |at| stones.get(&at).copied());
        let turned = Position::from_board(board, position.rules(), position.to_move());
        MarkedFight::new(
            &turned,
            FightTask::Live,
            &[transform.point(size, marked)],
            Width::Narrow,
            MOST_POSITIONS,
        )?
        .result_after(&[Move::Pass])
    };
    let results: Vec<_> = BoardTransform::keeping_colors().map(result_of_pass).collect();
    assert_eq!(results, [Some(FightResult::Ko); 8]);
}

#[test]
fn every_legal_move_gets_a_true_verdict_and_outcome() {
    let errors = |problem: &'static Problem| {
        common::errors(&problem.exercise())
            .into_iter()
            .map(|error| format!("{}: {error}", problem.id))
    };
    assert_eq!(Vec::from_iter(sample(95).into_iter().flat_map(errors)), [""; 0]);
}
