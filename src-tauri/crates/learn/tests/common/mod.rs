//! Tries every legal move of an exercise, and holds what it is told against the board.

use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_learn::{Exercise, Outcome, Prospect, Tactics, Task};
use dipan_net::{Network, Symmetry};
use dipan_record::{NodeId, Record};
use dipan_rules::{Board, Color, Life, Move, Point, PointSet, Position};

/// What is untrue, each with the moves that lead to it. Later moves are tried too.
pub(crate) fn faults(exercise: &Exercise) -> Vec<String> {
    let mut faults = Vec::new();
    if exercise.right_answer().is_none() {
        try_all(exercise, Record::ROOT, &exercise.position(), &mut faults);
    }
    faults
}

fn try_all(exercise: &Exercise, at: NodeId, position: &Position, faults: &mut Vec<String>) {
    let (size, pupil, task) = (position.size(), position.to_move(), exercise.task(at).unwrap());
    for played in size.points().map(Move::Place).chain([Move::Pass]) {
        let mut end = position.clone();
        if end.play(played).is_err() || (task == Task::Choose && !exercise.knows(at, pupil, played))
        {
            continue;
        }
        let judgement = exercise.judge(at, pupil, played);
        let is_legal = judgement.line.iter().all(|&it| end.passes() < 2 && end.play(it).is_ok());
        let outcome = exercise.outcome(at, played, &judgement, &end);
        let attempt =
            Attempt { start: exercise.position(), end, marked: exercise.marked(), played };
        let fault = match (judgement.next, outcome) {
            _ if !is_legal => "the line cannot be played".to_owned(),
            (Some(next), _) => {
                try_all(exercise, next, &attempt.end, faults);
                continue;
            }
            (_, None) => "nothing is told".to_owned(),
            (_, Some(told)) if !attempt.bears_out(task, &told) => format!("{told:?} is untrue"),
            (_, Some(told)) if attempt.succeeds(task, &told) != judgement.is_right => {
                format!("{told:?} does not fit the verdict")
            }
            _ => continue,
        };
        let moves: Vec<_> = attempt.end.moves().map(|it| size.move_name(it.1)).collect();
        faults.push(format!("{}: {fault}", moves.join(" ")));
    }
}

struct Attempt {
    start: Position,
    end: Position,
    marked: Vec<Point>,
    played: Move,
}

impl Attempt {
    /// Fates that the board does not show yet are left to the network, which the solver never asks.
    fn bears_out(&self, task: Task, told: &Outcome) -> bool {
        let (pupil, before, board) = (self.start.to_move(), self.start.board(), self.end.board());
        let owner = self.marked.first().and_then(|&at| before.stone(at));
        let stand = self.marked.iter().all(|&at| board.stone(at) == before.stone(at));
        let taken = |color: Color| {
            let played = self.end.moves().filter(|it| it.0 == color && it.1 != Move::Pass).count();
            let count = |board: &Board| board.stones().filter(|it| it.1 == color).count();
            count(before) + played - count(board)
        };
        let is_one = || self.marked.iter().all(|&at| chain(board, self.marked[0]).contains(at));
        let liberties = || liberties(board, self.marked[0]);
        // A search is asked only where the first look disagrees.
        let is_held_by = |color: Color| {
            let glance = Network::built_in().evaluate(&self.end, Symmetry::default());
            let mut analyst = SearchAnalyst::new(Network::built_in(), 1);
            let mut search = || analyst.analyse(&self.end, 400, &Cancel::default()).unwrap();
            color.sign() * glance.black_ownership[self.marked[0]] > 0.0
                || color.sign() * search().black_ownership[self.marked[0]] > 0.0
        };
        let gain =
            || land(board, pupil).iter().filter(|&at| !land(before, pupil).contains(at)).count();
        let lines = || self.played.point().map(|at| board.size().lines(at));
        let is_in = |color| self.played.point().is_some_and(|at| land(before, color).contains(at));
        match *told {
            Outcome::Captured { count } => count > 0 && count == taken(!pupil) && !stand,
            Outcome::Lost { count } => count > 0 && count == taken(pupil),
            Outcome::Liberties { count } => stand && count == liberties().len(),
            Outcome::Escaped { count } => stand && count >= 3 && count == liberties().len(),
            Outcome::TwoEyes => stand && Life::of(board).owner(self.marked[0]) == owner,
            Outcome::RealEyes { count } => {
                let is_held = |&eye: &Point| {
                    eye.neighbors().iter().all(|&at| {
                        board.stone(at).is_none_or(|_| chain(board, self.marked[0]).contains(at))
                    })
                };
                stand && count == liberties().iter().filter(is_held).count()
            }
            Outcome::Dead => stand && is_held_by(!owner.unwrap()),
            Outcome::Safe if task == Task::KeepSeki => is_proved_safe(&self.end, &self.marked),
            Outcome::Safe => stand && is_held_by(owner.unwrap()),
            Outcome::Ko => board.ko().is_some(),
            Outcome::Joined => stand && is_one(),
            Outcome::Linked => stand,
            Outcome::Cut => stand && !is_one(),
            Outcome::NoAtari => {
                board.stones().all(|(at, color)| color != pupil || board.liberty_count(at) > 1)
            }
            Outcome::Enclosed { count } => count > 1 && count == gain(),
            Outcome::Smaller { count, best } => count == gain() && count < best,
            Outcome::Entered => {
                self.end.last_move().is_some_and(|(color, it)| color != pupil && it != Move::Pass)
            }
            Outcome::StillOpen => gain() < 2,
            Outcome::Passed => self.played == Move::Pass,
            Outcome::InOwnLand => is_in(pupil),
            Outcome::InOtherLand => is_in(!pupil),
            Outcome::TooLow => lines().is_some_and(|(x, y)| x.min(y) <= 2),
            Outcome::NoCorner => lines().is_none_or(|(x, y)| x.max(y) > 4),
            Outcome::Corner | Outcome::CornerTaken => {
                let point = self.played.point().unwrap();
                let is_near =
                    |at: Point| at.x().abs_diff(point.x()).max(at.y().abs_diff(point.y())) <= 2;
                let is_cornered =
                    |at: Point| board.size().lines(at).0.max(board.size().lines(at).1) <= 5;
                let is_taken = before.stones().any(|(at, _)| is_near(at) && is_cornered(at));
                is_cornered(point) && is_taken == (*told == Outcome::CornerTaken)
            }
            Outcome::Best => true,
            Outcome::Missed { .. } | Outcome::Worse { .. } => {
                self.end.move_number() == self.start.move_number() + 2
            }
        }
    }

    /// Whether that is what was asked for.
    fn succeeds(&self, task: Task, told: &Outcome) -> bool {
        use Outcome::*;
        match task {
            Task::TakeLiberty => {
                let before = liberties(self.start.board(), self.marked[0]).len();
                matches!(told, Liberties { count } if *count < before)
            }
            Task::Atari => *told == Liberties { count: 1 },
            Task::Breathe => matches!(told, Liberties { count: 2.. }),
            Task::SpoilEye => *told == RealEyes { count: 1 },
            Task::CaptureNow | Task::Capture | Task::Kill => matches!(told, Captured { .. } | Dead),
            Task::Save | Task::Live | Task::KeepSeki => {
                matches!(told, Escaped { .. } | TwoEyes | Safe)
            }
            Task::Connect => matches!(told, Joined | Linked),
            Task::Cut => matches!(told, Cut | Captured { .. }),
            Task::Ko => *told == Ko,
            _ => matches!(told, NoAtari | Enclosed { .. } | Passed | Corner | Best),
        }
    }
}

/// For a seki, which the small network misreads, and which a lesson judges without the solver.
pub(crate) fn is_proved_safe(position: &Position, marked: &[Point]) -> bool {
    let mut position = position.clone();
    position.set_to_move(!position.board().stone(marked[0]).unwrap());
    let mut attack = Tactics::of(&position, Task::Kill, marked, 1_000_000).unwrap();
    attack.prospect_after(&[]).unwrap() == Prospect::Lost
}

fn chain(board: &Board, stone: Point) -> PointSet {
    PointSet::flood(stone, |at| board.stone(at) == board.stone(stone))
}

fn liberties(board: &Board, stone: Point) -> PointSet {
    chain(board, stone).iter().flat_map(Point::neighbors).filter(|&at| board.is_empty(at)).collect()
}

fn land(board: &Board, color: Color) -> PointSet {
    let is_land = |&point: &Point| {
        let region = PointSet::flood(point, |at| board.is_empty(at));
        region.iter().flat_map(Point::neighbors).all(|at| board.stone(at) != Some(!color))
    };
    board.size().points().filter(|&at| board.is_empty(at)).filter(is_land).collect()
}
