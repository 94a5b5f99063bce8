//! Compares the solver with a search that visits every position, and knows no shapes and no zones.

use std::collections::{BTreeMap, HashMap, VecDeque};

use dipan_fight::{Certainty, Fate, Subject};
use dipan_rules::{Board, Color, Life, Move, Point, PointSet, Position, Rules};
use rand::prelude::*;

use crate::common::solve;

/// White's wall has two eyes. A `#` is mostly a black stone, and a `?` is mostly empty.
const FRAMES: [&str; 3] = [
    "????#O.O.O ??###OOOOO ###OOOOOOO OOOOOOOOOO",
    "???#O.O.O ???#OOOOO ####OOOOO OOOOOOOOO",
    "O#?????#O.O O###?###OOO OOO###OOO.O OOOOOOOOOOO",
];
const MOST_POSITIONS: usize = 15_000;

#[derive(Clone)]
struct State {
    board: Board,
    to_move: Color,
    targets: PointSet,
    /// How often Black may retake a ko at once. If negative, White may.
    threats: i8,
    white_has_passed: bool,
}

impl State {
    fn key(&self) -> impl std::hash::Hash + Eq + use<> {
        (
            self.board.hash(),
            self.board.ko(),
            self.to_move,
            self.targets.clone(),
            self.threats,
            self.white_has_passed,
        )
    }

    fn after(&self, played: Move) -> Option<State> {
        let mut next = State { to_move: !self.to_move, white_has_passed: false, ..self.clone() };
        let has_threat = self.threats.signum() == self.to_move.sign() as i8;
        if has_threat && played.point().is_some() && played.point() == self.board.ko() {
            next.threats -= self.threats.signum();
            next.board.pass();
        }
        match played {
            Move::Place(point) => _ = next.board.play(self.to_move, point).ok()?,
            Move::Pass => {
                next.board.pass();
                next.white_has_passed = self.to_move == Color::White && self.threats > 0;
                next.threats = if self.white_has_passed { 0 } else { self.threats };
            }
        }
        next.targets = self.targets.filter(|stone| !next.board.is_empty(stone));
        Some(next)
    }
}

/// Whether White can force the capture of the targets. It works back from the captures, so a cycle
/// is no win. Returns `None` if there are too many positions.
fn is_killed(start: State, points: &[Point]) -> Option<bool> {
    let mut numbers = HashMap::from([(start.key(), 0)]);
    let (mut waiting, mut nodes, mut is_killed) = (VecDeque::from([start]), Vec::new(), Vec::new());
    while let Some(state) = waiting.pop_front() {
        let life = Life::of(&state.board);
        let is_over = state.targets.is_empty()
            || state.targets.iter().any(|at| life.owner(at) == Some(Color::Black));
        let moves =
            points.iter().copied().map(Move::Place).chain([Move::Pass]).filter(|_| !is_over);
        let mut children = Vec::new();
        for next in moves.filter_map(|played| state.after(played)) {
            let count = numbers.len();
            children.push(*numbers.entry(next.key()).or_insert(count));
            waiting.extend((numbers.len() > count).then_some(next));
        }
        nodes.push((state.to_move, children));
        is_killed.push(state.targets.is_empty());
        if numbers.len() > MOST_POSITIONS {
            return None;
        }
    }
    loop {
        let before = is_killed.clone();
        for (index, (to_move, children)) in nodes.iter().enumerate().rev() {
            let killed = children.iter().filter(|&&child| is_killed[child]).count();
            is_killed[index] |=
                killed > 0 && (*to_move == Color::White || killed == children.len());
        }
        if is_killed == before {
            return Some(is_killed[0]);
        }
    }
}

/// A seki counts as life.
fn plain_fate(position: &Position, targets: &PointSet, points: &[Point]) -> Option<Fate> {
    let (board, to_move) = (position.board(), position.to_move());
    let is_killed_with = |threats| {
        is_killed(
            State {
                board: board.clone(),
                to_move,
                targets: targets.clone(),
                threats,
                white_has_passed: false,
            },
            points,
        )
    };
    Some(match (is_killed_with(2)?, is_killed_with(-2)?) {
        (true, _) => Fate::Dies,
        (false, true) => Fate::Ko,
        (false, false) => Fate::Lives,
    })
}

fn compare(positions: usize) -> BTreeMap<Fate, usize> {
    let (mut random, mut counts) = (rand_pcg::Pcg64Mcg::seed_from_u64(1), BTreeMap::new());
    while counts.values().sum::<usize>() < positions {
        let frame = FRAMES.choose(&mut random).unwrap().replace(' ', "\n");
        let fill = |mark| match mark {
            '?' => char::from(*b"X.....OO".choose(&mut random).unwrap()),
            '#' => char::from(*b"XXXXXXXXXX.O".choose(&mut random).unwrap()),
            _ => mark,
        };
        let board: Board = frame.chars().map(fill).collect::<String>().parse().unwrap();
        let open: Board = frame.replace(['?', '#'], "X").parse().unwrap();
        let points: Vec<_> =
            open.stones().filter(|&(_, color)| color == Color::Black).map(|(at, _)| at).collect();
        let black =
            board.chains().filter(|&(_, color)| color == Color::Black).map(|(head, _)| head);
        let Some(stone) = black.max_by_key(|&head| board.chain_len(head)) else { continue };
        if board.chains().any(|(head, _)| board.liberty_count(head) == 0)
            || board.liberty_count(stone) < 2
        {
            continue;
        }
        let position =
            Position::from_board(board, Rules::JAPANESE, *Color::BOTH.choose(&mut random).unwrap());
        let targets = position.board().chain(stone).collect();
        let Some(expected) = plain_fate(&position, &targets, &points) else { continue };
        let solution = solve(&position, Subject::GroupAt(stone)).unwrap();
        let found = solution.fate.map(|(fate, certainty)| {
            (if fate == Fate::Seki { Fate::Lives } else { fate }, certainty)
        });
        assert_eq!(
            found,
            Some((expected, Certainty::Proved)),
            "{stone:?}, {:?} first {:?}",
            position.to_move(),
            position.board()
        );
        *counts.entry(expected).or_default() += 1;
    }
    counts
}

#[test]
fn the_solver_agrees_with_the_plain_search() {
    assert!(compare(25).len() >= 2);
}

#[test]
#[ignore = "slow"]
fn slow_the_solver_agrees_with_the_plain_search_on_kos_too() {
    let counts = compare(400);
    println!("{counts:?}");
    assert!(counts[&Fate::Ko] >= 5);
}
