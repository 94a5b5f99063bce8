//! A slow and obvious solver for a chase of one chain, against which the real one is checked. It
//! uses the rules' own board, and shares no code with the real solver.
//!
//! Only wins are trusted, and the side to be proved has every doubt against it: its opponent may
//! retake any ko at once, and a repeated position counts as a loss. So a fight that depends on a
//! ko is proved for neither side.

use std::collections::{HashMap, HashSet};

use dipan_learn::{Exercise, FightTask, Task};
use dipan_record::Record;
use dipan_rules::{Board, ByColor, Color, Life, Move, Point, PointSet, Position};

const MAX_DEPTH: u8 = 25;
const MAX_NODES: usize = 15_000;
/// A chain has escaped once it has this many liberties. A liberty outside the fight's area counts
/// twice, unless it is on the edge.
const LIBERTIES_TO_ESCAPE: usize = 5;
/// A chain with this many liberties is a wall, and not part of the fight.
const LIBERTIES_OF_A_WALL: usize = 4;

struct Fight {
    target: Point,
    defender: Color,
    area: PointSet,
}

impl Fight {
    /// The fight's area is the empty points within `reach` steps of the chain at `target`. A step
    /// over a weak chain of either colour is free.
    fn around(board: &Board, target: Point, reach: usize) -> Option<Fight> {
        let defender = board.stone(target)?;
        let is_weak =
            |at| board.stone(at).is_some() && board.liberty_count(at) < LIBERTIES_OF_A_WALL;
        let mut area: PointSet = board.chain(target).collect();
        for _ in 0..reach {
            let seeds: Vec<_> = area.iter().collect();
            for at in seeds {
                area.extend(PointSet::flood(at, is_weak).iter());
            }
            let beside: Vec<_> = area.iter().flat_map(Point::neighbors).collect();
            area.extend(beside.into_iter().filter(|&at| board.is_empty(at)));
        }
        Some(Fight { target, defender, area })
    }

    /// Returns the winner if the board alone shows one.
    fn decided(&self, board: &Board, to_move: Color) -> Option<Color> {
        if board.stone(self.target) != Some(self.defender) {
            return Some(!self.defender);
        }
        let liberties = board.liberties(self.target);
        let is_safe = match liberties.iter().filter(|&at| !self.area.contains(at)).count() {
            0 => {
                to_move != self.defender
                    && liberties.len() >= 2
                    && Life::of(board).owner(self.target) == Some(self.defender)
            }
            _ => {
                let counts_twice =
                    |&at: &Point| !self.area.contains(at) && !board.size().is_edge(at);
                liberties.len() + liberties.iter().filter(counts_twice).count()
                    >= LIBERTIES_TO_ESCAPE
            }
        };
        is_safe.then_some(self.defender)
    }

    /// Returns the moves that take part in the fight, the most promising first. Some may be
    /// illegal.
    fn moves(&self, board: &Board, color: Color) -> Vec<Move> {
        let liberties = board.liberties(self.target);
        // Once the chain is running, the points that it has left behind no longer matter.
        let is_running = liberties.iter().any(|at| !self.area.contains(at));
        let matters =
            |at: Point| !is_running || at.neighbors().into_iter().any(|by| liberties.contains(by));
        let mut points = liberties.clone();
        points.extend(self.area.iter().filter(|&at| board.is_empty(at) && matters(at)));
        if liberties.len() == 2 {
            // Either side may jump ahead of the chain.
            points.extend(liberties.neighbors_where(|at| board.is_empty(at)).iter());
        }
        let around = board.chain(self.target).flat_map(Point::neighbors);
        let attackers: PointSet = around
            .filter(|&at| board.stone(at) == Some(!self.defender))
            .map(|at| board.head(at))
            .collect();
        for head in attackers.iter().filter(|&head| {
            board.liberty_count(head) <= liberties.len().clamp(2, LIBERTIES_OF_A_WALL)
        }) {
            points.extend(board.liberties(head).iter());
            // The attacker may have to rescue these stones by capturing.
            let is_victim = |&at: &Point| {
                board.stone(at) == Some(self.defender) && board.liberty_count(at) == 1
            };
            let victims = board.chain(head).flat_map(Point::neighbors).filter(is_victim);
            points.extend(victims.flat_map(|victim| board.liberties(victim).iter()));
        }
        let urgency = |at: Point| {
            let room = at.neighbors().into_iter().filter(|&by| board.is_empty(by)).count();
            room + 3 * usize::from(liberties.contains(at))
                + 4 * board.chains_captured_by(color, at).count()
        };
        let mut points: Vec<_> = points.iter().collect();
        points.sort_by_cached_key(|&at| std::cmp::Reverse(urgency(at)));
        points
            .into_iter()
            .map(Move::Place)
            .chain((color == self.defender).then_some(Move::Pass))
            .collect()
    }
}

/// Returns the board after the move, or `None` if the move is illegal.
fn after(board: &Board, color: Color, played: Move) -> Option<Board> {
    if let Move::Place(point) = played {
        board.check(color, point).ok()?;
    }
    let mut board = board.clone();
    match played {
        Move::Place(point) => _ = board.play(color, point),
        Move::Pass => board.pass(),
    }
    Some(board)
}

/// Says whether the exercise calls just the winning moves right. Returns `None` unless it is a chase
/// of a single chain in which every move is proved.
fn agrees(exercise: &Exercise) -> Option<bool> {
    let (position, marked) = (exercise.position(), exercise.marked());
    let task = exercise.task(Record::ROOT)?;
    let is_chase = matches!(task, Task::Fight(FightTask::Capture | FightTask::Save));
    (is_chase && position.board().chain(*marked.first()?).count() == marked.len()).then_some(())?;
    let right: HashSet<_> = exercise.right_moves(Record::ROOT).collect();
    let judged = judge_moves(&position, marked[0], &right)?.into_iter();
    let winning: HashSet<_> = judged.filter(|&(_, wins)| wins).map(|(played, _)| played).collect();
    Some(winning == right)
}

/// Returns each move of the fight and each of the `others`, and whether it wins for the side to move.
/// Returns `None` unless all of them are proved.
fn judge_moves(
    position: &Position,
    target: Point,
    others: &HashSet<Move>,
) -> Option<Vec<(Move, bool)>> {
    let (board, mover) = (position.board(), position.to_move());
    let fight = Fight::around(board, target, 2)?;
    let mut prover = Prover {
        fight: &fight,
        known: ByColor::default(),
        path: Vec::new(),
        nodes_left: MAX_NODES,
    };
    let mut judged = Vec::new();
    for played in fight.moves(board, mover).into_iter().chain(others.iter().copied()) {
        if let Some(after) = after(board, mover, played) {
            judged.push((played, prover.winner(&after, !mover)? == mover));
        }
    }
    Some(judged)
}

struct Prover<'a> {
    fight: &'a Fight,
    /// The results so far for each side that is to be proved, by position and side to move.
    known: ByColor<HashMap<(u64, Color), Known>>,
    path: Vec<(u64, Color)>,
    nodes_left: usize,
}

#[derive(Clone, Copy)]
enum Known {
    Won,
    NotWithin(u8),
}

impl Prover<'_> {
    /// Returns `None` for a ko, or once the nodes are used up.
    fn winner(&mut self, board: &Board, to_move: Color) -> Option<Color> {
        let mut depths = (1..=MAX_DEPTH).step_by(2);
        depths.find_map(|depth| {
            Color::BOTH.into_iter().find(|&side| self.wins(side, board, to_move, depth))
        })
    }

    fn wins(&mut self, side: Color, board: &Board, to_move: Color, depth: u8) -> bool {
        let key = (board.hash(), to_move);
        // The stored results ignore the ko, which hinders only `side`.
        let is_hindered = to_move == side && board.ko().is_some();
        match self.known[side].get(&key) {
            Some(Known::Won) if !is_hindered => return true,
            Some(&Known::NotWithin(tried)) if tried >= depth => return false,
            _ => {}
        }
        if let Some(winner) = self.fight.decided(board, to_move) {
            self.known[side]
                .insert(key, if winner == side { Known::Won } else { Known::NotWithin(MAX_DEPTH) });
            return winner == side;
        }
        if depth == 0 || self.nodes_left == 0 || self.path.contains(&key) {
            return false;
        }

        self.nodes_left -= 1;
        self.path.push(key);
        let mut board = board.clone();
        if to_move != side {
            board.pass();
        }
        let moves = self.fight.moves(&board, to_move).into_iter();
        let mut results = moves
            .filter_map(|played| after(&board, to_move, played))
            .map(|next| self.wins(side, &next, !to_move, depth - 1));
        let wins =
            if to_move == side { results.any(|wins| wins) } else { results.all(|wins| wins) };
        self.path.pop();
        if wins || !is_hindered {
            self.known[side].insert(key, if wins { Known::Won } else { Known::NotWithin(depth) });
        }
        wins
    }
}

#[cfg(test)]
mod tests {
    use dipan_learn::Problem;
    use dipan_rules::Rules;

    use super::*;

    #[test]
    fn the_built_in_chases_have_just_the_winning_moves() {
        let mut compared = 0;
        let step = if std::env::var_os("DIPAN_ALL_PROBLEMS").is_some() { 1 } else { 19 };
        let mut disputed = Vec::new();
        for problem in Problem::all_without_quizzes().iter().step_by(step) {
            let verdict = agrees(&problem.exercise());
            disputed.extend((verdict == Some(false)).then_some(&problem.id));
            compared += usize::from(verdict.is_some());
        }
        println!("{compared} problems were compared");
        assert!(compared >= 45 && disputed.is_empty(), "{disputed:?}");
    }

    #[test]
    fn a_ko_is_proved_for_nobody() {
        let board = "
        O O . . . . .
        . O O X X . .
        . X X O X . .
        . O O . O . .
        O O . O O . .";
        let position = Position::from_board(board.parse().unwrap(), Rules::CHINESE, Color::Black);
        let target = position.size().parse_vertex("B3").unwrap();
        assert_eq!(judge_moves(&position, target, &HashSet::new()), None);
    }
}
