//! Tells what a solved fight is about, from its solution and from what happens after a pass.

use dipan_learn::{FightResult, TaskSolution, Topic};
use dipan_rules::{Board, Color, Life, Move, Point, Position};

const PUPIL: Color = Color::Black;
const MIN_LADDER_STEPS: usize = 3;

/// The board before a line, and after each of its moves.
struct Replay<'a> {
    boards: Vec<Board>,
    moves: &'a [Move],
}

impl<'a> Replay<'a> {
    fn new(position: &Position, first: Color, moves: &'a [Move]) -> Option<Replay<'a>> {
        let (mut position, mut boards) = (position.clone(), vec![position.board().clone()]);
        position.set_to_move(first);
        for &played in moves {
            position.play(played).ok()?;
            boards.push(position.board().clone());
        }
        Some(Replay { boards, moves })
    }

    fn end(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }

    fn point(&self, index: usize) -> Option<Point> {
        self.moves.get(index)?.point()
    }

    /// Returns the stones that the move at `index` captures.
    fn captured_at(&self, index: usize) -> Vec<Point> {
        let Some([before, after]) = self.boards.get(index..index + 2) else { return Vec::new() };
        before.stones().map(|(at, _)| at).filter(|&at| after.is_empty(at)).collect()
    }

    /// Whether a lone stone is played at `index`, and captured at once.
    fn is_thrown_in(&self, index: usize) -> bool {
        self.point(index).is_some_and(|at| self.captured_at(index + 1) == [at])
            && self.captured_at(index).is_empty()
    }

    fn ends_unconditionally_alive(&self, target: Point) -> bool {
        let owner = self.boards[0].stone(target);
        self.end().stone(target) == owner && Life::of(self.end()).owner(target) == owner
    }

    /// Whether the target ends up joined to a chain that is no weaker, without a capture.
    fn connects_to_safe_chain(&self, target: Point) -> bool {
        let (start, end) = (&self.boards[0], self.end());
        let is_friend = |at: Point| {
            !start.is_empty(at)
                && start.head(at) != start.head(target)
                && start.liberty_count(at) >= 3
        };
        end.stone(target) == start.stone(target)
            && end.chain(target).any(is_friend)
            && (0..self.moves.len()).all(|index| self.captured_at(index).is_empty())
    }
}

/// Returns `None` if the fight is of no clear topic, or its last board does not show the result.
pub(crate) fn classify(
    position: &Position,
    marked: &[Point],
    is_life: bool,
    solution: &TaskSolution,
) -> Option<Topic> {
    let (board, target) = (position.board(), marked[0]);
    let right = Replay::new(position, PUPIL, &solution.line)?;
    let wrong = Replay::new(position, !PUPIL, &solution.refutation)?;
    let (first, liberties) = (right.point(0)?, board.liberty_count(target));
    let is_own = board.stone(target) == Some(PUPIL);
    match (is_life, solution.result == FightResult::Ko) {
        (true, true) => return Some(Topic::Ko),
        (true, false) if is_own => {
            return right.ends_unconditionally_alive(target).then_some(Topic::Live);
        }
        (true, false) if right.is_thrown_in(0) => {
            return wrong.ends_unconditionally_alive(target).then_some(Topic::ThrowIn);
        }
        (true, false) => return wrong.ends_unconditionally_alive(target).then_some(Topic::Kill),
        (false, true) => return None,
        (false, false) if is_own => {
            let is_out = liberties <= 2
                && !right.ends_unconditionally_alive(target)
                && solution.line.len() <= 7;
            let topic =
                if right.connects_to_safe_chain(target) { Topic::Connect } else { Topic::Escape };
            // If the attacker gives up with a pass, a beginner would not yet see why.
            return (is_out && !solution.line.contains(&Move::Pass)).then_some(topic);
        }
        (false, false) => {}
    }

    let last = solution.line.len() - 1;
    let is_in_atari = |board: &Board, at| !board.is_empty(at) && board.liberty_count(at) == 1;
    // A capture that can be taken back settles nothing.
    if marked.iter().all(|&at| !right.end().is_empty(at))
        || is_in_atari(right.end(), right.point(last)?)
    {
        return None;
    }
    if marked.len() > 1 {
        let is_double = marked.iter().all(|&at| is_in_atari(&right.boards[1], at));
        return (is_double && solution.right.len() == 1).then_some(Topic::DoubleAtari);
    }
    let is_quiet = (0..last).all(|index| right.captured_at(index).is_empty());
    let is_chase = (1..last).step_by(2).all(|index| is_in_atari(&right.boards[index], target));
    let runs = (1..last).step_by(2).filter_map(|index| right.point(index));
    let runs_off_edge = runs.filter(|&at| !board.size().is_edge(at)).count();
    let touches = |at: &Point| board.liberties(target).contains(*at);
    let is_inland =
        board.liberties(target).iter().chain([first]).all(|at| !board.size().is_edge(at));
    let is_rival = |at: Point| {
        board.stone(at) == Some(PUPIL)
            && wrong.end().stone(at) != Some(PUPIL)
            && board.chain_len(at) >= 2
            && board.liberty_count(at) >= 2
    };
    let has_rival = board.chain(target).flat_map(Point::neighbors).any(is_rival);
    let thrown_in = [0, 2].into_iter().find(|&index| right.is_thrown_in(index));
    Some(match thrown_in {
        Some(index) if last == index + 2 && right.point(last) == right.point(index) => {
            Topic::Snapback
        }
        Some(_) if last <= 10 => Topic::ThrowIn,
        _ if has_rival && liberties >= 2 && board.chain_len(target) >= 2 => Topic::Race,
        _ if is_quiet
            && is_chase
            && runs_off_edge >= MIN_LADDER_STEPS - 1
            && last >= 2 * MIN_LADDER_STEPS =>
        {
            Topic::Ladder
        }
        _ if wrong.connects_to_safe_chain(target)
            && liberties >= 2
            && wrong.point(0) == Some(first) =>
        {
            Topic::Cut
        }
        _ if is_quiet && is_inland && !solution.right.iter().any(touches) => Topic::Net,
        _ => (liberties <= 2 && last <= 6).then_some(Topic::Capture)?,
    })
}
