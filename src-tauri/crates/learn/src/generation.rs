//! Makes an exercise of a position and a task: the rules or the solver decide what is right.

use dipan_engine::is_eye;
use dipan_fight::Width;
use dipan_record::{NodeId, Record};
use dipan_rules::{Board, Color, LadderReader, Move, Point, Position};

use crate::exercise::ExerciseBuilder;
use crate::outcome::{corner_outcome, enclosed_points, newly_enclosed, real_eye_count};
use crate::{AttemptOutcome, Exercise, FightTask, MarkedFight, MoveTask, QuestionTask, Task};

const MOST_POSITIONS: u64 = 1_500_000;
/// A counting question offers this many numbers to choose from.
const CHOICES_PER_COUNTING_QUESTION: usize = 4;

impl Exercise {
    /// Returns `None` if the task has no right move here, cannot be proved, or is a question that
    /// only an author can answer.
    pub fn for_task(position: &Position, task: Task, marked: &[Point]) -> Option<Exercise> {
        let owner = marked.first().and_then(|&at| position.board().stone(at));
        match task {
            Task::Choose | Task::PlayOut | Task::Opening => None,
            Task::Move(task) => Exercise::judged_by_rules(position, &[task], marked, None),
            Task::Fight(FightTask::Capture) if owner == Some(position.to_move()) => {
                Exercise::for_task(position, Task::Fight(FightTask::Save), marked)
            }
            Task::Fight(task) => {
                MarkedFight::new(position, task, marked, Width::Narrow, MOST_POSITIONS)?
                    .exercise(task)
            }
            Task::Question(task) => {
                let answer = answer_by_rules(position, task, marked)?;
                Some(Exercise::question(position, task, marked, &answer))
            }
        }
    }

    /// Makes a question that is answered with a word or a number.
    pub fn question(
        position: &Position,
        task: QuestionTask,
        marked: &[Point],
        right: &str,
    ) -> Exercise {
        use QuestionTask::*;
        let words: &[&str] = match task {
            Whose | WhoLeads => &["black", "white"],
            IsAlive => &["alive", "dead"],
            MayPlay | IsRealEye | IsCaught | IsOver | IsSente => &["yes", "no"],
            OrderMoves => &["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"],
            CountLiberties | CountLand | MoveValue | CountRegion | CountSide | CountLead => &[],
        };
        let answers: Vec<_> = match right.parse::<usize>().ok().filter(|_| !task.is_count()) {
            Some(number) => {
                // The hash varies where the right number stands among those offered.
                let smallest = number
                    .saturating_sub(
                        position.board().hash() as usize % CHOICES_PER_COUNTING_QUESTION,
                    )
                    .max(1);
                (smallest.min(number)..)
                    .take(CHOICES_PER_COUNTING_QUESTION)
                    .map(|number| number.to_string())
                    .collect()
            }
            None => words.iter().map(|&word| word.to_owned()).collect(),
        };
        let mut builder = ExerciseBuilder::for_task(position, Task::Question(task), marked);
        builder.set_answers(&answers, right);
        builder.finish()
    }

    /// Makes an exercise with one task for each of the pupil's moves, and `reply` between them.
    pub(crate) fn judged_by_rules(
        position: &Position,
        tasks: &[MoveTask],
        marked: &[Point],
        reply: Option<Point>,
    ) -> Option<Exercise> {
        let mut builder = ExerciseBuilder::for_task(position, Task::Move(*tasks.first()?), marked);
        add_judged_moves(&mut builder, Record::ROOT, position, marked, tasks, reply)?;
        Some(builder.finish())
    }
}

/// Returns `None` for a question that takes judgement, which its author must answer.
fn answer_by_rules(position: &Position, task: QuestionTask, marked: &[Point]) -> Option<String> {
    use QuestionTask::*;
    let (board, pupil) = (position.board(), position.to_move());
    let point = marked.first().copied();
    let stone = point.filter(|&at| !board.is_empty(at));
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" }.to_owned();
    let is_real_eye = |at| Color::BOTH.into_iter().any(|color| is_eye(board, color, at));
    Some(match task {
        CountLiberties => board.liberty_count(stone?).to_string(),
        CountLand => enclosed_points(board, pupil).len().to_string(),
        MayPlay => yes_or_no(position.check(pupil, point?).is_ok()),
        IsRealEye => yes_or_no(is_real_eye(point?)),
        IsCaught => yes_or_no(LadderReader::default().is_caught(board, stone?)),
        Whose | IsAlive | WhoLeads | IsOver | MoveValue | IsSente | OrderMoves | CountRegion
        | CountSide | CountLead => return None,
    })
}

fn add_judged_moves(
    builder: &mut ExerciseBuilder,
    at: NodeId,
    position: &Position,
    marked: &[Point],
    tasks: &[MoveTask],
    reply: Option<Point>,
) -> Option<()> {
    let (task, pupil, before) = (tasks[0], position.to_move(), position.board());
    let try_move = |played| {
        let mut after = position.clone();
        after.play(played).ok()?;
        Some((task_score(task, pupil, before, after.board(), played, marked), played, after))
    };
    let moves = position.size().points().map(Move::Place).chain([Move::Pass]);
    let mut tried: Vec<_> = moves.filter_map(try_move).collect();
    tried.sort_by_key(|&(score, ..)| std::cmp::Reverse(score));
    let (best, best_point) = tried.first().map(|(score, played, _)| (*score, played.point()))?;
    if best == 0 {
        return None;
    }
    let punish = |score: usize, after: &Position| {
        let is_closed = 2 * score > best;
        let point = match task {
            MoveTask::TakeLiberty | MoveTask::Pass | MoveTask::TakeCorner => None,
            MoveTask::Enclose => point_capturing_most_stones_of(after.board(), pupil)
                .or(best_point.filter(|_| !is_closed)),
            MoveTask::Atari | MoveTask::CaptureNow => best_escape(after.board(), marked[0]),
            MoveTask::SpoilEye => best_point,
            MoveTask::EscapeAtari | MoveTask::LeaveNoAtari | MoveTask::KeepSeki => marked
                .iter()
                .find_map(|&at| last_liberty(after.board(), at, pupil))
                .or(point_capturing_most_stones_of(after.board(), pupil)),
        };
        point.filter(|&point| after.check(!pupil, point).is_ok()).map(Move::Place)
    };
    let passed = tried.iter().find(|&&(score, played, _)| played == Move::Pass && score < best);
    let after_a_pass = passed.map(|(score, _, after)| punish(*score, after));
    for (score, played, mut after) in tried {
        let punishment = punish(score, &after);
        // A move that the tree lacks is answered as a pass is.
        if score < best && played != Move::Pass && Some(punishment) == after_a_pass {
            continue;
        }
        let id = builder.add(at, pupil, played);
        if score < best {
            if let Some(punishment) = punishment {
                builder.add(id, !pupil, punishment);
            }
        } else if let Some(&next) = tasks.get(1) {
            after.play(reply.into()).ok()?;
            let id = builder.add(id, !pupil, reply.into());
            builder.set_task(id, Task::Move(next));
            add_judged_moves(builder, id, &after, marked, &tasks[1..], reply)?;
        } else {
            builder.mark_solved(id);
        }
    }
    Some(())
}

/// Scores a move for a task. The moves with the highest score are right, if that is above 0.
fn task_score(
    task: MoveTask,
    pupil: Color,
    before: &Board,
    after: &Board,
    played: Move,
    marked: &[Point],
) -> usize {
    let stone = |board: &Board| {
        marked
            .first()
            .copied()
            .filter(|&at| board.stone(at) == before.stone(at) && !board.is_empty(at))
    };
    let liberties = |board: &Board| stone(board).map_or(0, |at| board.liberty_count(at));
    usize::from(match task {
        MoveTask::TakeLiberty => liberties(after) < liberties(before),
        MoveTask::Atari => liberties(after) == 1,
        MoveTask::CaptureNow => liberties(before) > 0 && liberties(after) == 0,
        MoveTask::EscapeAtari | MoveTask::KeepSeki => liberties(after) >= 2,
        MoveTask::LeaveNoAtari => point_capturing_most_stones_of(after, pupil).is_none(),
        MoveTask::SpoilEye => {
            // The opponent must not be able to mend it at once.
            let has_two =
                |board: &Board| stone(board).is_some_and(|at| real_eye_count(board, at) >= 2);
            let mends = |point| {
                let mut board = after.clone();
                board.play(!pupil, point).is_ok() && has_two(&board)
            };
            played != Move::Pass
                && !has_two(after)
                && !after.size().points().filter(|&at| after.is_empty(at)).any(mends)
        }
        MoveTask::Enclose if point_capturing_most_stones_of(after, pupil).is_none() => {
            return newly_enclosed(before, after, pupil).len();
        }
        MoveTask::Pass => played == Move::Pass,
        MoveTask::TakeCorner => corner_outcome(before, played) == AttemptOutcome::Corner,
        MoveTask::Enclose => false,
    })
}

/// Returns the liberty on which playing leaves the chain with the most liberties.
fn best_escape(board: &Board, stone: Point) -> Option<Point> {
    let color = board.stone(stone)?;
    board.liberties(stone).iter().max_by_key(|&at| {
        let mut board = board.clone();
        board.play(color, at).map_or(0, |_| board.liberty_count(stone))
    })
}

fn last_liberty(board: &Board, stone: Point, color: Color) -> Option<Point> {
    board.stone(stone).filter(|&owner| owner == color && board.liberty_count(stone) == 1)?;
    board.liberties(stone).iter().next()
}

/// Returns the point where the most stones of that colour could be captured, other than by retaking
/// a ko.
fn point_capturing_most_stones_of(board: &Board, color: Color) -> Option<Point> {
    let captures = board
        .chains()
        .filter_map(|(head, _)| Some((board.chain_len(head), last_liberty(board, head, color)?)));
    captures
        .filter(|&(_, at)| board.ko() != Some(at))
        .max_by_key(|&(count, _)| count)
        .map(|(_, at)| at)
}
