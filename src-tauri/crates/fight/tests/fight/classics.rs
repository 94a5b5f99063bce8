//! Problems from books, in which too small an area gives a wrong proof.

use dipan_fight::{Certainty, Fate, Solution, Subject};
use dipan_rules::Move;

use crate::common::solve;

#[derive(serde::Deserialize)]
struct Problem {
    id: String,
    sgf: String,
    right: Vec<String>,
}

/// Returns the solution, and the author's first moves.
fn solved(id: &str) -> (Solution, Vec<Move>) {
    let problems = dipan_testdata::json_lines::<Problem>("life/problems.jsonl");
    let problem = problems.into_iter().find(|problem| problem.id == id).unwrap();
    let position = dipan_record::read(problem.sgf.as_bytes()).unwrap().first.position_after(0);
    let place = |vertex: &String| Move::Place(position.size().parse_vertex(vertex).unwrap());
    (solve(&position, Subject::Unknown).unwrap(), problem.right.iter().map(place).collect())
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_neighbor_that_runs_is_still_raced_against() {
    assert_ne!(solved("ggg-intermediate-30").0.fate, Some((Fate::Dies, Certainty::Proved)));
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_move_that_wins_only_in_the_narrow_area_is_not_right() {
    let (solution, authors) = solved("ggg-easy-62");
    assert_eq!(solution.right, authors);
    // Here the other moves get only a ko, which takes longer to find than a test may read.
    let (solution, authors) = solved("ggg-intermediate-140");
    assert!(solution.fate.is_none() || solution.right == authors, "{solution:?}");
}
