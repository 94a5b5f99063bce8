//! Makes an exercise of a position and a task: the rules or the solver decide what is right.

use dipan_engine::is_eye;
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Board, Color, Ladders, Move, Point, Position};

use crate::exercise::Draft;
use crate::outcome::{corner, land, new_land, real_eyes};
use crate::{Exercise, Outcome, Tactics, Task};

const NODES: usize = 1_500_000;
/// How many numbers a counting question offers.
const NUMBERS: usize = 4;

impl Exercise {
    /// `None` if the task has no right move here, cannot be proved, or needs its answer given.
    pub fn posed(position: &Position, task: Task, marked: &[Point]) -> Option<Exercise> {
        let (board, pupil) = (position.board(), position.to_move());
        let stone = || marked.first().copied().filter(|&at| !board.is_empty(at));
        let ask = |right: &str| Some(Exercise::asking(position, task, marked, right));
        let ask_whether = |is_so| ask(if is_so { "yes" } else { "no" });
        match task {
            Task::Capture if board.stone(stone()?) == Some(pupil) => {
                Exercise::posed(position, Task::Save, marked)
            }
            _ if task.is_fight() => Tactics::of(position, task, marked, NODES)?.exercise(task),
            Task::CountLiberties => ask(&board.liberty_count(stone()?).to_string()),
            Task::CountLand => ask(&land(board, pupil).len().to_string()),
            Task::MayPlay => ask_whether(position.check(pupil, *marked.first()?).is_ok()),
            Task::IsRealEye => {
                let eye = *marked.first()?;
                ask_whether(Color::BOTH.into_iter().any(|color| is_eye(board, color, eye)))
            }
            Task::IsCaught => ask_whether(Ladders::default().is_caught(board, stone()?)),
            Task::Choose | Task::Whose | Task::IsAlive | Task::WhoLeads | Task::IsOver => None,
            _ => Exercise::in_steps(position, &[task], marked, None),
        }
    }

    /// A question that is answered in words.
    pub fn asking(position: &Position, task: Task, marked: &[Point], right: &str) -> Exercise {
        let words: &[&str] = match task {
            Task::Whose | Task::WhoLeads => &["black", "white"],
            Task::IsAlive => &["alive", "dead"],
            _ => &["yes", "no"],
        };
        let answers: Vec<_> = match right.parse::<usize>() {
            Ok(number) => {
                // So that the right one has no usual place.
                let least =
                    number.saturating_sub(position.board().hash() as usize % NUMBERS).max(1);
                (least.min(number)..).take(NUMBERS).map(|it| it.to_string()).collect()
            }
            Err(_) => words.iter().map(|&it| it.to_owned()).collect(),
        };
        let mut draft = draft(position, task, marked);
        draft.set_answers(&answers, right);
        draft.finish()
    }

    /// The first of the points is right. After another the opponent takes it, unless that has a
    /// reply of its own.
    pub fn choosing(
        position: &Position,
        marked: &[Point],
        points: &[(Point, Option<Point>)],
    ) -> Exercise {
        let (mut draft, pupil) = (draft(position, Task::Choose, marked), position.to_move());
        let mut lettered: Vec<_> = points.iter().map(|&(point, _)| point).collect();
        lettered.sort_by_key(|point| (point.x(), point.y()));
        for (point, letter) in lettered.into_iter().zip('A'..) {
            draft.mark(point, &Mark::Label(letter.into()));
        }
        for (place, &(point, reply)) in points.iter().enumerate() {
            let id = draft.add(Record::ROOT, pupil, Move::Place(point));
            match place {
                0 => draft.mark_solved(id),
                _ => _ = draft.add(id, !pupil, Move::Place(reply.unwrap_or(points[0].0))),
            }
        }
        draft.finish()
    }

    /// Tasks that the rules judge, one for each of the pupil's moves, with `reply` between them.
    pub(crate) fn in_steps(
        position: &Position,
        tasks: &[Task],
        marked: &[Point],
        reply: Option<Point>,
    ) -> Option<Exercise> {
        let mut draft = draft(position, *tasks.first()?, marked);
        grow(&mut draft, Record::ROOT, position, marked, tasks, reply)?;
        Some(draft.finish())
    }
}

/// A mark on a stone goes on its whole chain.
fn draft(position: &Position, task: Task, marked: &[Point]) -> Draft {
    let board = position.board();
    let stones = marked.iter().filter(|&&at| !board.is_empty(at)).flat_map(|&at| board.chain(at));
    let mut draft = Draft::new(position, stones.chain(marked.iter().copied()));
    draft.set_task(Record::ROOT, task);
    draft
}

fn grow(
    draft: &mut Draft,
    at: NodeId,
    position: &Position,
    marked: &[Point],
    tasks: &[Task],
    reply: Option<Point>,
) -> Option<()> {
    let (task, pupil, before) = (tasks[0], position.to_move(), position.board());
    let try_out = |played| {
        let mut after = position.clone();
        after.play(played).ok()?;
        Some((merit(task, pupil, before, after.board(), played, marked), played, after))
    };
    let moves = position.size().points().map(Move::Place).chain([Move::Pass]);
    let mut tried: Vec<_> = moves.filter_map(try_out).collect();
    tried.sort_by_key(|&(merit, ..)| std::cmp::Reverse(merit));
    let (best, key) = tried.first().map(|it| (it.0, it.1.point())).filter(|it| it.0 > 0)?;
    let punish = |merit: usize, after: &Position| {
        let is_closed = 2 * merit > best;
        let point = match task {
            Task::TakeLiberty | Task::Pass | Task::TakeCorner => None,
            Task::Enclose => capture(after.board(), pupil).or(key.filter(|_| !is_closed)),
            Task::Atari | Task::CaptureNow => way_out(after.board(), marked[0]),
            Task::SpoilEye => key,
            _ => marked
                .iter()
                .find_map(|&at| last_liberty(after.board(), at, pupil))
                .or(capture(after.board(), pupil)),
        };
        point.filter(|&point| after.check(!pupil, point).is_ok()).map(Move::Place)
    };
    let passed = tried.iter().find(|it| it.1 == Move::Pass && it.0 < best);
    let after_a_pass = passed.map(|(merit, _, after)| punish(*merit, after));
    for (merit, played, mut after) in tried {
        let punishment = punish(merit, &after);
        // A move that the tree lacks is answered as a pass is.
        if merit < best && played != Move::Pass && Some(punishment) == after_a_pass {
            continue;
        }
        let id = draft.add(at, pupil, played);
        if merit < best {
            punishment.into_iter().for_each(|it| _ = draft.add(id, !pupil, it));
        } else if let Some(&next) = tasks.get(1) {
            after.play(reply.into()).ok()?;
            let id = draft.add(id, !pupil, reply.into());
            draft.set_task(id, next);
            grow(draft, id, &after, marked, &tasks[1..], reply)?;
        } else {
            draft.mark_solved(id);
        }
    }
    Some(())
}

/// The moves with the most are right, if that is any.
fn merit(
    task: Task,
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
        Task::TakeLiberty => liberties(after) < liberties(before),
        Task::Atari => liberties(after) == 1,
        Task::CaptureNow => liberties(before) > 0 && liberties(after) == 0,
        Task::Breathe | Task::KeepSeki => liberties(after) >= 2,
        Task::LeaveNoAtari => capture(after, pupil).is_none(),
        Task::SpoilEye => {
            // The opponent must not be able to mend it at once.
            let has_two = |board: &Board| stone(board).is_some_and(|at| real_eyes(board, at) >= 2);
            let mends = |point| {
                let mut board = after.clone();
                board.play(!pupil, point).is_ok() && has_two(&board)
            };
            played != Move::Pass
                && !has_two(after)
                && !after.size().points().filter(|&at| after.is_empty(at)).any(mends)
        }
        Task::Enclose if capture(after, pupil).is_none() => {
            return new_land(before, after, pupil).len();
        }
        Task::Pass => played == Move::Pass,
        Task::TakeCorner => corner(before, played) == Outcome::Corner,
        _ => false,
    })
}

/// The liberty that leaves the chain the most.
fn way_out(board: &Board, stone: Point) -> Option<Point> {
    let color = board.stone(stone)?;
    board.liberties(stone).iter().max_by_key(|&at| {
        let mut board = board.clone();
        board.play(color, at).map_or(0, |_| board.liberty_count(stone))
    })
}

fn last_liberty(board: &Board, stone: Point, color: Color) -> Option<Point> {
    board.stone(stone).filter(|&it| it == color && board.liberty_count(stone) == 1)?;
    board.liberties(stone).iter().next()
}

/// Where the most of that side's stones could be captured, a ko aside.
fn capture(board: &Board, color: Color) -> Option<Point> {
    let captures = board
        .chains()
        .filter_map(|(head, _)| Some((board.chain_len(head), last_liberty(board, head, color)?)));
    captures
        .filter(|&(_, at)| board.ko() != Some(at))
        .max_by_key(|&(count, _)| count)
        .map(|(_, at)| at)
}
