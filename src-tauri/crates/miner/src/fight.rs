//! Problems about stones: found by the network, proved, stripped, and proved again.

use dipan_learn::{Exercise, Outcome, Solution, Tactics, Task, Topic};
use dipan_record::Record;
use dipan_rules::{Board, Color, Move, Point, PointSet, Position};

use crate::candidates::{self, Candidate};
use crate::games::{Game, fresh};
use crate::opinion::{after, black_share};
use crate::selection::{Found, Selection};
use crate::strip::strip;
use crate::{difficulty, topic};

/// The network must be this sure of the winner at the end of a line.
const SURE: f32 = 0.3;
const MOST_RIGHT: usize = 2;
const MOST_STONES: usize = 28;
const LONGEST_LINE: usize = 19;
/// A solution in which the opponent only watches shows nothing.
const MOST_PASSES: usize = 3;
/// A whole tree may take so many times the nodes of a first look.
const TREE_EFFORT: usize = 30;

/// At most one of each topic.
pub(crate) fn find_all(game: &Game, wanted: &Selection) -> Vec<Found> {
    let mut found = Vec::<Found>::new();
    for candidate in candidates::in_game(game, wanted) {
        let is_wanted = |topic| wanted.wants(topic) && found.iter().all(|it| it.topic != topic);
        let solved = solve(&candidate.position, &candidate).filter(|it| is_wanted(it.0));
        found.extend(solved.and_then(|(topic, solution)| {
            let exercise = refine(&candidate, topic, &solution)?;
            let chance = difficulty::chance(&exercise, difficulty::USUAL_KYU);
            Some(Found { topic, exercise, chance, line: game.line })
        }));
    }
    found
}

fn solve(position: &Position, candidate: &Candidate) -> Option<(Topic, Solution)> {
    let solution = candidate.tactics(position)?.solution(MOST_RIGHT)?;
    let is_short = solution.line.len().max(solution.refutation.len()) <= LONGEST_LINE
        && solution.line.iter().filter(|&&it| it == Move::Pass).count() <= MOST_PASSES;
    let topic = topic::of(position, &candidate.marked, candidate.is_life, &solution);
    Some((topic.filter(|_| is_short)?, solution))
}

fn refine(candidate: &Candidate, topic: Topic, solution: &Solution) -> Option<Exercise> {
    let (board, marked) = (candidate.position.board(), &candidate.marked[..]);
    is_borne_out(&candidate.position, marked, topic, solution).then_some(())?;
    let kept: PointSet = marked.iter().flat_map(|&it| board.chain(it)).collect();
    let heart: Vec<_> = kept.iter().chain(solution.right.iter().copied()).collect();
    let holds = |board: &Board| {
        let position = fresh(board.clone(), Color::Black);
        solve(&position, candidate).is_some_and(|(new_topic, new)| {
            new_topic == topic
                && new.right.iter().all(|it| solution.right.contains(it))
                && is_borne_out(&position, marked, topic, &new)
        })
    };
    let position = fresh(strip(board, &kept, &heart, holds), Color::Black);
    (position.board().stones().count() <= MOST_STONES).then_some(())?;

    let is_own = board.stone(marked[0]) == Some(Color::Black);
    let task = match topic {
        Topic::Ko => Task::Ko,
        Topic::Live => Task::Live,
        _ if candidate.is_life => Task::Kill,
        _ if is_own => Task::Save,
        _ => Task::Capture,
    };
    let nodes = TREE_EFFORT * candidate.nodes();
    let exercise = Tactics::of(&position, task, marked, nodes)?.exercise(task)?;
    let right: Vec<_> = exercise.right_moves(Record::ROOT).filter_map(Move::point).collect();
    // The answer to a chase must not be an artefact of where the area ends.
    let holds_wider = || {
        let wider =
            Tactics::chase(&position, marked, Tactics::REACH + 1, nodes)?.solution(MOST_RIGHT)?;
        Some(wider.right.len() == right.len() && wider.right.iter().all(|it| right.contains(it)))
    };
    let holds = right.len() <= MOST_RIGHT
        && do_refutations_hold(&exercise, marked)
        && (candidate.is_life || holds_wider()?);
    holds.then_some(exercise)
}

/// Stones that break out may only have joined a group that dies, and the solver does not see that.
fn is_borne_out(position: &Position, marked: &[Point], topic: Topic, solution: &Solution) -> bool {
    let passed = [&[Move::Pass], &solution.refutation[..]].concat();
    let is_won = |end: Position| topic == Topic::Ko || black_share(&end, marked, true) >= SURE;
    let is_lost = |end: Position| black_share(&end, marked, true) <= -SURE;
    after(position, &solution.line).is_some_and(is_won)
        && after(position, &passed).is_some_and(is_lost)
}

/// Whether the network agrees wherever a wrong first move is said to let the stones get away.
fn do_refutations_hold(exercise: &Exercise, marked: &[Point]) -> bool {
    let (position, record) = (exercise.position(), exercise.record());
    let moves = record.children(Record::ROOT).iter().filter_map(|&id| record[id].played());
    moves.into_iter().all(|(color, played)| {
        let judgement = exercise.judge(Record::ROOT, color, played);
        let Some(end) = after(&position, &[&[played], &judgement.line[..]].concat()) else {
            return false;
        };
        judgement.is_right
            || match exercise.outcome(Record::ROOT, played, &judgement, &end) {
                Some(Outcome::Escaped { .. } | Outcome::Safe) => {
                    black_share(&end, marked, true) < 0.0
                }
                Some(Outcome::Dead) => black_share(&end, marked, false) < 0.0,
                outcome => outcome.is_some(),
            }
    })
}
