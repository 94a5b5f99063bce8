//! Positions near a game's end in which one move closes a large land.

use dipan_learn::{Exercise, Outcome, Task, Topic};
use dipan_record::Record;
use dipan_rules::{Board, Color, Move, PointSet, Position};

use crate::difficulty;
use crate::games::{Game, as_black, fresh};
use crate::opinion::{after, evaluate};
use crate::selection::Found;
use crate::strip::strip;

const LAST_MOVES: usize = 14;
const LEAST_LAND: usize = 8;
/// A pass must lose so many points, and the network must give the move this chance.
const LEAST_LOSS: f32 = 3.0;
const LEAST_PRIOR: f32 = 0.5;
const SURE: f32 = 0.8;

/// A problem is stripped, and a quiz is as it was played but for its dead stones.
pub(crate) fn find(game: &Game, topic: Topic) -> Option<Found> {
    let positions = game.positions.iter().rev().take(LAST_MOVES);
    let exercise = positions.into_iter().find_map(|position| {
        let ownership = evaluate(position).black_ownership;
        let living = |at| position.board().stone(at).filter(|it| it.sign() * ownership[at] > -SURE);
        let position = as_black(&Board::from_fn(position.size(), living), position.to_move());
        let (exercise, right) = pose(&position)?;
        if topic.is_quiz() {
            return Some(exercise);
        }
        let holds = |board: &Board| {
            pose(&fresh(board.clone(), Color::Black)).is_some_and(|it| it.1 == right)
        };
        let board = strip(position.board(), &PointSet::new(), &[right.point()?], holds);
        Some(pose(&fresh(board, Color::Black))?.0)
    })?;
    let chance = difficulty::chance(&exercise, difficulty::USUAL_KYU);
    Some(Found { topic, exercise, chance, line: game.line })
}

/// With its one right move, if the network agrees that the land is Black's only with that.
fn pose(position: &Position) -> Option<(Exercise, Move)> {
    let (board, exercise) = (position.board(), Exercise::posed(position, Task::Enclose, &[])?);
    let &[right] = &exercise.right_moves(Record::ROOT).collect::<Vec<_>>()[..] else { return None };
    let (end, judgement) =
        (after(position, &[right])?, exercise.judge(Record::ROOT, Color::Black, right));
    let outcome = exercise.outcome(Record::ROOT, right, &judgement, &end);
    matches!(outcome, Some(Outcome::Enclosed { count }) if count >= LEAST_LAND).then_some(())?;

    let (now, closed, open) =
        (evaluate(position), evaluate(&end), evaluate(&fresh(board.clone(), Color::White)));
    let owners = dipan_rules::surrounded_owners(end.board(), &PointSet::new());
    let holds = now.prior(right) >= LEAST_PRIOR
        && closed.black_lead - open.black_lead >= LEAST_LOSS
        && board.captures(Color::Black, right.point()?).next().is_none()
        && board.chains().all(|(head, _)| board.liberty_count(head) > 1)
        && board.size().points().all(|at| {
            owners[at].is_none_or(|it| it.sign() * closed.black_ownership[at] > SURE / 2.0)
        });
    holds.then_some((exercise, right))
}
