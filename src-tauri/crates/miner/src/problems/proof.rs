//! Proves a problem, and checks what a proof within an area cannot see.

use dipan_fight::{Budget, Certainty, Fate, Solution, Subject, Width};
use dipan_learn::{AttemptOutcome, Exercise, FightTask, MarkedFight, Task};
use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Move, Point, PointSet, Position, Size};
use dipan_testdata::FIXED_NETWORKS;

use super::shape::points_near;
use crate::evaluation::{evaluate, position_after, searched_ownership};

const POSITIONS_TO_REFUTE: u64 = 30_000;
const POSITIONS_AFTER_RIGHT_MOVE: u64 = 150_000;

const LINES_OF_NEAR_MOVES: usize = 2;
const MOST_RIGHT_MOVES: usize = 2;
const MOST_MOVES_IN_A_SOLUTION: usize = 19;
/// A solution in which the opponent mostly passes teaches nothing.
const MOST_PASSES_IN_A_SOLUTION: usize = 3;

/// Builds the tree of answers, if a wider area gives the same right moves.
pub(super) fn prove(
    position: &Position,
    task: FightTask,
    marked: &[Point],
    most_positions: u64,
) -> Option<Exercise> {
    let fight = |width| MarkedFight::new(position, task, marked, width, most_positions);
    let wider = PointSet::from_iter(fight(Width::Wide)?.right_moves(MOST_RIGHT_MOVES)?.points);
    let exercise = fight(Width::Narrow)?.exercise(task)?;
    let is_pass = |&id: &NodeId| matches!(exercise.record()[id].played(), Some((_, Move::Pass)));
    let is_sound = wider == exercise.right_moves(Record::ROOT).filter_map(Move::point).collect()
        && exercise.solution().count() <= MOST_MOVES_IN_A_SOLUTION
        && exercise.solution().filter(is_pass).count() <= MOST_PASSES_IN_A_SOLUTION;
    is_sound.then_some(exercise)
}

/// Whether neither the network nor the solver for whole groups contradicts the problem.
pub(super) fn is_confirmed(exercise: &Exercise) -> bool {
    network_agrees_from(exercise, Record::ROOT, &exercise.position())
        && !is_refuted(exercise)
        && !fails_after_right_move(exercise)
}

/// Whether the solver for whole groups, which sees further than a task's area, proves that the
/// stones' fate does not hang on the right moves alone. It reads one chain at a time.
fn is_refuted(exercise: &Exercise) -> bool {
    let (position, marked) = (exercise.position(), exercise.marked());
    let right: Vec<_> = exercise.right_moves(Record::ROOT).collect();
    let is_one_chain = position.board().chain_len(marked[0]) == marked.len();
    let read = || solve_group(&position, marked[0], POSITIONS_TO_REFUTE);
    is_one_chain.then(read).flatten().is_some_and(|solution| {
        let fate = proved(solution.fate);
        fate.is_some()
            && (fate == proved(solution.fate_after_pass)
                || solution.right.iter().any(|played| !right.contains(played)))
    })
}

/// Whether the solver for whole groups proves that a problem of life and death ends otherwise after
/// a right move.
fn fails_after_right_move(exercise: &Exercise) -> bool {
    let expected = match exercise.task(Record::ROOT) {
        Some(Task::Fight(FightTask::Live)) => Fate::Seki,
        Some(Task::Fight(FightTask::Kill)) => Fate::Dies,
        Some(Task::Fight(FightTask::Ko)) => Fate::Ko,
        _ => return false,
    };
    let fate_after = |right| {
        let after = position_after(&exercise.position(), &[right])?;
        proved(solve_group(&after, exercise.marked()[0], POSITIONS_AFTER_RIGHT_MOVE)?.fate)
    };
    exercise.right_moves(Record::ROOT).filter_map(fate_after).any(|fate| fate != expected)
}

fn solve_group(position: &Position, stone: Point, positions: u64) -> Option<Solution> {
    Solution::of(
        &FIXED_NETWORKS.main_network(),
        position,
        Subject::GroupAt(stone),
        Budget::of_positions(positions),
    )
}

/// A task counts a seki as life, so the two are not told apart.
fn proved(fate: Option<(Fate, Certainty)>) -> Option<Fate> {
    fate.filter(|&(_, certainty)| certainty == Certainty::Proved)
        .map(|(fate, _)| fate.min(Fate::Seki))
}

/// Asks the network at the end of every line. Stones that get away may only have joined a group that
/// dies, and a capture may be taken back, neither of which the solver sees.
fn network_agrees_from(exercise: &Exercise, at: NodeId, position: &Position) -> bool {
    let (record, stone) = (exercise.record(), exercise.marked()[0]);
    let sign = position.board().stone(stone).map_or(0.0, Color::sign);
    let (board, pupil) = (position.board(), position.to_move());
    let stones = board.stones().map(|(at, _)| at).collect();
    // A move that the tree lacks is answered as a pass would be, but leaves another board.
    let near = points_near(board.size(), &stones, LINES_OF_NEAR_MOVES)
        .filter(|at| board.check(pupil, at).is_ok());
    let lacking =
        near.iter().map(Move::Place).filter(|&played| !exercise.has_move(at, pupil, played));
    let in_tree = record.children(at).iter().filter_map(|&id| Some(record[id].played()?.1));
    in_tree.chain(lacking).all(|played| {
        let judgement = exercise.judge(at, pupil, played);
        // The solver does not know superko, so its line may be illegal.
        let Some(end) = position_after(position, &[&[played], &judgement.line[..]].concat()) else {
            return false;
        };
        // One evaluation often misjudges the board after a move that the tree lacks, so a search may overrule it.
        let holds = |sign: f32| {
            sign * evaluate(&end).black_ownership[stone] > 0.0
                || (!exercise.has_move(at, pupil, played)
                    && sign * searched_ownership(&end, stone) > 0.0)
        };
        match (judgement.next, exercise.outcome(at, played, &judgement, &end)) {
            (Some(next), _) => network_agrees_from(exercise, next, &end),
            (None, Some(AttemptOutcome::Dead)) => holds(-sign),
            (None, Some(AttemptOutcome::Captured { .. })) => end.board().ko().is_none(),
            // A small board has no room to live in for stones that have got away from a chase.
            (None, Some(AttemptOutcome::Escaped { .. })) if end.size() == Size::NINE_BY_NINE => {
                true
            }
            (None, Some(AttemptOutcome::Safe | AttemptOutcome::Escaped { .. })) => holds(sign),
            (None, outcome) => outcome.is_some(),
        }
    })
}
