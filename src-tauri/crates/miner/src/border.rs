//! Finds positions near a game's end in which one move closes off a large territory.

use dipan_learn::{AttemptOutcome, Exercise, MoveTask, Task, Topic};
use dipan_record::Record;
use dipan_rules::{Board, Color, Move, PointSet, Position};

use crate::difficulty;
use crate::evaluation::{evaluate, position_after};
use crate::games::{Game, with_pupil_as_black, without_history};
use crate::selection::MinedProblem;
use crate::strip::remove_needless_stones;

const LAST_POSITIONS_SEARCHED: usize = 14;
const MIN_ENCLOSED_POINTS: usize = 8;
const MIN_LOSS_BY_PASSING: f32 = 3.0;
/// The network must give the right move at least this probability.
const MIN_PRIOR: f32 = 0.5;
const SURE_OWNERSHIP: f32 = 0.8;

/// For a problem, the stones that do not matter are removed. A quiz keeps all but the dead ones.
pub(crate) fn find(game: &Game, topic: Topic) -> Option<MinedProblem> {
    let mut positions = game.positions.iter().rev().take(LAST_POSITIONS_SEARCHED);
    let exercise = positions.find_map(|position| {
        let ownership = evaluate(position).black_ownership;
        let living = |at| {
            position
                .board()
                .stone(at)
                .filter(|color| color.sign() * ownership[at] > -SURE_OWNERSHIP)
        };
        let position =
            with_pupil_as_black(&Board::from_fn(position.size(), living), position.to_move());
        let (exercise, right) = border_exercise(&position)?;
        if topic.is_quiz() {
            return Some(exercise);
        }
        let is_sound = |board: &Board| {
            border_exercise(&without_history(board.clone(), Color::Black))
                .is_some_and(|(_, played)| played == right)
        };
        let board =
            remove_needless_stones(position.board(), &PointSet::new(), &[right.point()?], is_sound);
        Some(border_exercise(&without_history(board, Color::Black))?.0)
    })?;
    let chance = difficulty::solve_chance(&exercise, difficulty::TYPICAL_PUPIL_KYU);
    Some(MinedProblem { topic, exercise, chance, game_number: game.number })
}

/// Returns the exercise and its one right move, if the network agrees that Black needs that move to
/// keep the territory.
fn border_exercise(position: &Position) -> Option<(Exercise, Move)> {
    let (board, exercise) =
        (position.board(), Exercise::for_task(position, Task::Move(MoveTask::Enclose), &[])?);
    let &[right] = &exercise.right_moves(Record::ROOT).collect::<Vec<_>>()[..] else { return None };
    let (end, judgement) =
        (position_after(position, &[right])?, exercise.judge(Record::ROOT, Color::Black, right));
    let outcome = exercise.outcome(Record::ROOT, right, &judgement, &end);
    matches!(outcome, Some(AttemptOutcome::Enclosed { count }) if count >= MIN_ENCLOSED_POINTS)
        .then_some(())?;

    let (now, closed, open) = (
        evaluate(position),
        evaluate(&end),
        evaluate(&without_history(board.clone(), Color::White)),
    );
    let owners = dipan_rules::surrounded_owners(end.board(), &PointSet::new());
    let is_sound = now.prior(right) >= MIN_PRIOR
        && closed.black_lead - open.black_lead >= MIN_LOSS_BY_PASSING
        && board.chains_captured_by(Color::Black, right.point()?).next().is_none()
        && board.chains().all(|(head, _)| board.liberty_count(head) > 1)
        && board.size().points().all(|at| {
            owners[at].is_none_or(|owner| {
                owner.sign() * closed.black_ownership[at] > SURE_OWNERSHIP / 2.0
            })
        });
    is_sound.then_some((exercise, right))
}
