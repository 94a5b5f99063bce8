//! Tries every legal move of an exercise, and checks the reported outcome against the board.

use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_fight::Width;
use dipan_learn::{AttemptOutcome, Exercise, FightResult, FightTask, MarkedFight, MoveTask, Task};
use dipan_net::Symmetry;
use dipan_record::{NodeId, Record};
use dipan_rules::{Board, Color, Life, Move, Point, PointSet, Position, Size};

/// Lists every untrue verdict or outcome in the whole tree, each with the moves that lead to it.
pub(crate) fn errors(exercise: &Exercise) -> Vec<String> {
    let mut errors = Vec::new();
    // An endgame that is played out has no tree, and `quizzes.rs` tests its verdicts.
    if exercise.right_answer().is_none() && exercise.task(Record::ROOT) != Some(Task::PlayOut) {
        try_all(exercise, Record::ROOT, &exercise.position(), &mut errors);
    }
    errors
}

fn try_all(exercise: &Exercise, at: NodeId, position: &Position, errors: &mut Vec<String>) {
    let (size, pupil, task) = (position.size(), position.to_move(), exercise.task(at).unwrap());
    for played in size.points().map(Move::Place).chain([Move::Pass]) {
        let mut end = position.clone();
        if end.play(played).is_err()
            || (task == Task::Choose && !exercise.has_move(at, pupil, played))
            || is_one_of_many_far_moves(exercise, at, position, played)
        {
            continue;
        }
        let judgement = exercise.judge(at, pupil, played);
        let is_legal =
            judgement.line.iter().all(|&shown| end.passes() < 2 && end.play(shown).is_ok());
        let outcome = exercise.outcome(at, played, &judgement, &end);
        let attempt =
            Attempt { start: exercise.position(), end, marked: exercise.marked(), played };
        let error = match (judgement.next, outcome) {
            _ if !is_legal => "the line cannot be played".to_owned(),
            (Some(next), _) => {
                try_all(exercise, next, &attempt.end, errors);
                continue;
            }
            (_, None) => "nothing is told".to_owned(),
            (_, Some(outcome)) if !attempt.is_true(task, &outcome) => {
                format!("{outcome:?} is untrue")
            }
            (_, Some(outcome)) if attempt.succeeds(task, &outcome) != judgement.is_right => {
                format!("{outcome:?} does not fit the verdict")
            }
            _ => continue,
        };
        let moves: Vec<_> = attempt.end.moves().map(|(_, played)| size.move_name(played)).collect();
        errors.push(format!("{}: {error}", moves.join(" ")));
    }
}

/// On 19×19 some 300 moves are far from a problem and get the same answer. One in twenty stands for them.
fn is_one_of_many_far_moves(
    exercise: &Exercise,
    at: NodeId,
    position: &Position,
    played: Move,
) -> bool {
    let is_far = |point: Point| {
        position.board().stones().all(|(stone, _)| stone.chebyshev_distance(point) > 2)
    };
    position.size() == Size::STANDARD
        && matches!(exercise.task(at), Some(Task::Fight(_)))
        && !exercise.has_move(at, position.to_move(), played)
        && played
            .point()
            .is_some_and(|point| is_far(point) && (point.x() + 7 * point.y()) % 20 != 0)
}

struct Attempt {
    start: Position,
    end: Position,
    marked: Vec<Point>,
    played: Move,
}

impl Attempt {
    /// Checks an outcome against the board. The network, which the solver never uses, judges life
    /// and death that the board does not show yet.
    fn is_true(&self, task: Task, outcome: &AttemptOutcome) -> bool {
        let (pupil, before, board) = (self.start.to_move(), self.start.board(), self.end.board());
        let owner = self.marked.first().and_then(|&at| before.stone(at));
        let are_on_board = self.marked.iter().all(|&at| board.stone(at) == before.stone(at));
        let taken = |color: Color| {
            let played = self
                .end
                .moves()
                .filter(|&(mover, played)| mover == color && played != Move::Pass)
                .count();
            let count = |board: &Board| board.stones().filter(|&(_, owner)| owner == color).count();
            count(before) + played - count(board)
        };
        let are_one_chain =
            || self.marked.iter().all(|&at| chain(board, self.marked[0]).contains(at));
        let liberties = || liberties(board, self.marked[0]);
        // A search runs only if the network's single evaluation disagrees.
        let is_held_by = |color: Color| {
            let evaluation = dipan_testdata::FIXED_NETWORKS
                .main_network()
                .evaluate(&self.end, Symmetry::default());
            let mut analyst = SearchAnalyst::new(dipan_testdata::FIXED_NETWORKS.main_network(), 1);
            let mut search = || analyst.analyse(&self.end, 400, &Cancel::default()).unwrap();
            color.sign() * evaluation.black_ownership[self.marked[0]] > 0.0
                || color.sign() * search().black_ownership[self.marked[0]] > 0.0
        };
        let gain = || {
            enclosed_points(board, pupil)
                .iter()
                .filter(|&at| !enclosed_points(before, pupil).contains(at))
                .count()
        };
        let lines = || self.played.point().map(|at| board.size().lines(at));
        let is_in = |color| {
            self.played.point().is_some_and(|at| enclosed_points(before, color).contains(at))
        };
        match *outcome {
            AttemptOutcome::Captured { count } => {
                count > 0 && count == taken(!pupil) && !are_on_board
            }
            AttemptOutcome::Lost { count } => count > 0 && count == taken(pupil),
            AttemptOutcome::Liberties { count } => are_on_board && count == liberties().len(),
            AttemptOutcome::Escaped { count } => {
                are_on_board && count >= 3 && count == liberties().len()
            }
            AttemptOutcome::TwoEyes => {
                are_on_board && Life::of(board).owner(self.marked[0]) == owner
            }
            AttemptOutcome::RealEyes { count } => {
                let is_held = |&eye: &Point| {
                    eye.neighbors().iter().all(|&at| {
                        board.stone(at).is_none_or(|_| chain(board, self.marked[0]).contains(at))
                    })
                };
                are_on_board && count == liberties().iter().filter(is_held).count()
            }
            AttemptOutcome::Dead => are_on_board && is_held_by(!owner.unwrap()),
            AttemptOutcome::Safe if task == Task::Move(MoveTask::KeepSeki) => {
                is_proved_safe(&self.end, &self.marked)
            }
            AttemptOutcome::Safe => are_on_board && is_held_by(owner.unwrap()),
            AttemptOutcome::Ko => board.ko().is_some(),
            AttemptOutcome::Joined => are_on_board && are_one_chain(),
            AttemptOutcome::Linked => are_on_board,
            AttemptOutcome::Cut => are_on_board && !are_one_chain(),
            AttemptOutcome::NoAtari => {
                board.stones().all(|(at, color)| color != pupil || board.liberty_count(at) > 1)
            }
            AttemptOutcome::Enclosed { count } => count > 1 && count == gain(),
            AttemptOutcome::Smaller { count, best } => count == gain() && count < best,
            AttemptOutcome::Entered => self
                .end
                .last_move()
                .is_some_and(|(color, played)| color != pupil && played != Move::Pass),
            AttemptOutcome::StillOpen => gain() < 2,
            AttemptOutcome::Passed => self.played == Move::Pass,
            AttemptOutcome::InOwnLand => is_in(pupil),
            AttemptOutcome::InOtherLand => is_in(!pupil),
            AttemptOutcome::TooLow => lines().is_some_and(|(x, y)| x.min(y) <= 2),
            AttemptOutcome::NoCorner => lines().is_none_or(|(x, y)| x.max(y) > 4),
            AttemptOutcome::Corner | AttemptOutcome::CornerTaken => {
                let point = self.played.point().unwrap();
                let is_near = |at: Point| at.chebyshev_distance(point) <= 2;
                let is_cornered =
                    |at: Point| board.size().lines(at).0.max(board.size().lines(at).1) <= 5;
                let is_taken = before.stones().any(|(at, _)| is_near(at) && is_cornered(at));
                is_cornered(point) && is_taken == (*outcome == AttemptOutcome::CornerTaken)
            }
            AttemptOutcome::Best => true,
            AttemptOutcome::Missed { .. } | AttemptOutcome::Worse { .. } => {
                self.end.move_number() == self.start.move_number() + 2
            }
        }
    }

    /// Whether that outcome is what the task asked for.
    fn succeeds(&self, task: Task, outcome: &AttemptOutcome) -> bool {
        use AttemptOutcome::*;
        match task {
            Task::Move(MoveTask::TakeLiberty) => {
                let before = liberties(self.start.board(), self.marked[0]).len();
                matches!(outcome, Liberties { count } if *count < before)
            }
            Task::Move(MoveTask::Atari) => *outcome == Liberties { count: 1 },
            Task::Move(MoveTask::EscapeAtari) => matches!(outcome, Liberties { count: 2.. }),
            Task::Move(MoveTask::SpoilEye) => *outcome == RealEyes { count: 1 },
            Task::Move(MoveTask::CaptureNow)
            | Task::Fight(FightTask::Capture)
            | Task::Fight(FightTask::Kill) => matches!(outcome, Captured { .. } | Dead),
            Task::Fight(FightTask::Save)
            | Task::Fight(FightTask::Live)
            | Task::Move(MoveTask::KeepSeki) => {
                matches!(outcome, Escaped { .. } | TwoEyes | Safe)
            }
            Task::Fight(FightTask::Connect) => matches!(outcome, Joined | Linked),
            Task::Fight(FightTask::Cut) => matches!(outcome, Cut | Captured { .. }),
            Task::Fight(FightTask::Ko) => *outcome == Ko,
            Task::Move(MoveTask::LeaveNoAtari) => *outcome == NoAtari,
            Task::Move(MoveTask::Enclose) => matches!(outcome, Enclosed { .. }),
            Task::Move(MoveTask::Pass) => *outcome == Passed,
            Task::Move(MoveTask::TakeCorner) => *outcome == Corner,
            Task::Choose => *outcome == Best,
            Task::Question(_) | Task::PlayOut => unreachable!("it has no tree of moves"),
            Task::Opening => unreachable!("only the book judges it"),
        }
    }
}

/// Asks the solver whether the stones live. This checks a seki, which the small network misreads.
pub(crate) fn is_proved_safe(position: &Position, marked: &[Point]) -> bool {
    let mut position = position.clone();
    position.set_to_move(!position.board().stone(marked[0]).unwrap());
    let mut attack =
        MarkedFight::new(&position, FightTask::Kill, marked, Width::Narrow, 1_000_000).unwrap();
    attack.result_after(&[]).unwrap() == FightResult::Lost
}

fn chain(board: &Board, stone: Point) -> PointSet {
    PointSet::flood(stone, |at| board.stone(at) == board.stone(stone))
}

fn liberties(board: &Board, stone: Point) -> PointSet {
    chain(board, stone).iter().flat_map(Point::neighbors).filter(|&at| board.is_empty(at)).collect()
}

fn enclosed_points(board: &Board, color: Color) -> PointSet {
    let is_land = |&point: &Point| {
        let region = PointSet::flood(point, |at| board.is_empty(at));
        region.iter().flat_map(Point::neighbors).all(|at| board.stone(at) != Some(!color))
    };
    board.size().points().filter(|&at| board.is_empty(at)).filter(is_land).collect()
}
