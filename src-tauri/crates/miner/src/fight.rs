//! Finds problems about stones. The network suggests each, the solver proves it, needless stones
//! are removed, and the solver proves it again.

use dipan_fight::Width;
use dipan_learn::{AttemptOutcome, Exercise, FightTask, MarkedFight, TaskSolution, Topic};
use dipan_record::Record;
use dipan_rules::{Board, Color, Move, Point, PointSet, Position};

use crate::candidates::{self, Candidate};
use crate::evaluation::{evaluate, max_black_ownership, position_after};
use crate::games::{Game, without_history};
use crate::selection::{MinedProblem, Selection};
use crate::strip::remove_needless_stones;
use crate::{difficulty, topic};

/// The network must be this sure of the winner at the end of a line.
const SURE_OWNERSHIP: f32 = 0.3;
const MAX_RIGHT_MOVES: usize = 2;
const MAX_STONES: usize = 28;
const MAX_LINE_LENGTH: usize = 19;
/// A solution in which the opponent mostly passes teaches nothing.
const MAX_PASSES_IN_SOLUTION: usize = 3;
/// Proving the whole tree may take this many times the nodes of the first try.
const TREE_BUDGET_FACTOR: u64 = 60;

/// Finds at most one problem of each wanted topic in a game.
pub(crate) fn find_all(game: &Game, wanted: &Selection) -> Vec<MinedProblem> {
    let mut found = Vec::<MinedProblem>::new();
    for candidate in candidates::in_game(game, wanted) {
        let is_wanted =
            |topic| wanted.wants(topic) && found.iter().all(|problem| problem.topic != topic);
        let solved = solve(&candidate.position, &candidate).filter(|&(topic, _)| is_wanted(topic));
        found.extend(solved.and_then(|(topic, solution)| {
            let exercise = simplify_and_verify(&candidate, topic, &solution)?;
            let chance = difficulty::solve_chance(&exercise, difficulty::TYPICAL_PUPIL_KYU);
            Some(MinedProblem { topic, exercise, chance, game_number: game.number })
        }));
    }
    found
}

fn solve(position: &Position, candidate: &Candidate) -> Option<(Topic, TaskSolution)> {
    let solution = candidate.solver(position)?.solution(MAX_RIGHT_MOVES)?;
    let is_short = solution.line.len().max(solution.refutation.len()) <= MAX_LINE_LENGTH
        && solution.line.iter().filter(|&&played| played == Move::Pass).count()
            <= MAX_PASSES_IN_SOLUTION;
    let topic = topic::classify(position, &candidate.marked, candidate.is_life, &solution);
    Some((topic.filter(|_| is_short)?, solution))
}

fn simplify_and_verify(
    candidate: &Candidate,
    topic: Topic,
    solution: &TaskSolution,
) -> Option<Exercise> {
    let (board, marked) = (candidate.position.board(), &candidate.marked[..]);
    network_confirms(&candidate.position, marked, topic, solution).then_some(())?;
    let kept: PointSet = marked.iter().flat_map(|&stone| board.chain(stone)).collect();
    let key_points: Vec<_> = kept.iter().chain(solution.right.iter().copied()).collect();
    let is_sound = |board: &Board| {
        let position = without_history(board.clone(), Color::Black);
        solve(&position, candidate).is_some_and(|(new_topic, new)| {
            new_topic == topic
                && new.right.iter().all(|point| solution.right.contains(point))
                && network_confirms(&position, marked, topic, &new)
        })
    };
    let position =
        without_history(remove_needless_stones(board, &kept, &key_points, is_sound), Color::Black);
    (position.board().stones().count() <= MAX_STONES).then_some(())?;

    let is_own = board.stone(marked[0]) == Some(Color::Black);
    let task = match topic {
        Topic::Ko => FightTask::Ko,
        Topic::Live => FightTask::Live,
        _ if candidate.is_life => FightTask::Kill,
        _ if is_own => FightTask::Save,
        _ => FightTask::Capture,
    };
    let nodes = TREE_BUDGET_FACTOR * candidate.node_budget();
    let exercise =
        MarkedFight::new(&position, task, marked, Width::Narrow, nodes)?.exercise(task)?;
    let right: Vec<_> = exercise.right_moves(Record::ROOT).filter_map(Move::point).collect();
    // The answer to a chase must not be an artefact of where the area ends.
    let holds_in_wider_area = || {
        let wider = MarkedFight::new(&position, task, marked, Width::Wide, nodes)?
            .solution(MAX_RIGHT_MOVES)?;
        Some(
            wider.right.len() == right.len()
                && wider.right.iter().all(|point| right.contains(point)),
        )
    };
    let is_sound = right.len() <= MAX_RIGHT_MOVES
        && do_refutations_hold(&exercise, marked)
        && (candidate.is_life || holds_in_wider_area()?);
    is_sound.then_some(exercise)
}

/// Asks the network about the ends of both lines. Stones that escape may only have joined a group
/// that dies, which the solver does not see.
fn network_confirms(
    position: &Position,
    marked: &[Point],
    topic: Topic,
    solution: &TaskSolution,
) -> bool {
    let passed = [&[Move::Pass], &solution.refutation[..]].concat();
    let is_won =
        |end: Position| topic == Topic::Ko || max_black_ownership(&end, marked) >= SURE_OWNERSHIP;
    let is_lost = |end: Position| max_black_ownership(&end, marked) <= -SURE_OWNERSHIP;
    position_after(position, &solution.line).is_some_and(is_won)
        && position_after(position, &passed).is_some_and(is_lost)
}

/// Whether the network agrees wherever a wrong first move is said to let the stones get away.
fn do_refutations_hold(exercise: &Exercise, marked: &[Point]) -> bool {
    let (position, record) = (exercise.position(), exercise.record());
    let mut moves = record.children(Record::ROOT).iter().filter_map(|&id| record[id].played());
    moves.all(|(color, played)| {
        let judgement = exercise.judge(Record::ROOT, color, played);
        let Some(end) = position_after(&position, &[&[played], &judgement.line[..]].concat())
        else {
            return false;
        };
        judgement.is_right
            || match exercise.outcome(Record::ROOT, played, &judgement, &end) {
                Some(AttemptOutcome::Escaped { .. } | AttemptOutcome::Safe) => {
                    max_black_ownership(&end, marked) < 0.0
                }
                Some(AttemptOutcome::Dead) => {
                    let ownership = evaluate(&end).black_ownership;
                    marked.iter().any(|&at| ownership[at] < 0.0)
                }
                outcome => outcome.is_some(),
            }
    })
}
