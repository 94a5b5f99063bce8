//! Finds positions near a game's end in which one move closes off a large territory.

use dipan_learn::{AttemptOutcome, Exercise, MoveTask, Task};
use dipan_record::Record;
use dipan_rules::{Board, Color, PointSet, Position};

use crate::evaluation::{evaluate, position_after};
use crate::games::{Game, with_pupil_as_black, without_history};

const LAST_POSITIONS_SEARCHED: usize = 14;
const MIN_ENCLOSED_POINTS: usize = 8;
const MIN_LOSS_BY_PASSING: f32 = 3.0;
/// The network must give the right move at least this probability.
const MIN_PRIOR: f32 = 0.5;
const SURE_OWNERSHIP: f32 = 0.8;

/// The dead stones are left out.
pub(super) fn find(game: &Game) -> Option<Exercise> {
    let mut positions = game.positions.iter().rev().take(LAST_POSITIONS_SEARCHED);
    positions.find_map(|position| {
        let ownership = evaluate(position).black_ownership;
        let living = |at| {
            position
                .board()
                .stone(at)
                .filter(|color| color.sign() * ownership[at] > -SURE_OWNERSHIP)
        };
        let position =
            with_pupil_as_black(&Board::from_fn(position.size(), living), position.to_move());
        border_exercise(&position)
    })
}

/// Returns the exercise, if the network agrees that Black needs its one right move to
/// keep the territory.
fn border_exercise(position: &Position) -> Option<Exercise> {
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
    is_sound.then_some(exercise)
}
