//! Cheap guesses at where a game holds a problem of a topic that is still wanted.

use std::cell::LazyCell;
use std::collections::HashSet;

use dipan_fight::Width;
use dipan_learn::{FightResult, FightTask, MarkedFight, Topic};
use dipan_rules::{Board, Color, LadderReader, Move, Point, Position};

use crate::evaluation::evaluate;
use crate::games::{Game, with_pupil_as_black, without_history};
use crate::selection::Selection;

/// A chain is at stake if its ownership changes by this much with who moves first.
const MIN_OWNERSHIP_SWING: f32 = 0.7;
const BASIC_FIGHT_TOPICS: [Topic; 4] = [Topic::Capture, Topic::Escape, Topic::Connect, Topic::Cut];

pub(crate) struct Candidate {
    pub(crate) position: Position,
    pub(crate) marked: Vec<Point>,
    /// The stones are shut in and need eyes, as opposed to being chased.
    pub(crate) is_life: bool,
    /// A move that its shape suggests has been proved to win, so it is worth a longer search.
    is_promising: bool,
}

impl Candidate {
    /// Returns how many nodes the solver may search in a first try.
    pub(crate) fn node_budget(&self) -> u64 {
        match (self.is_promising, self.is_life) {
            (true, _) => 12_000,
            (false, true) => 4_000,
            (false, false) => 1_200,
        }
    }

    fn is_won_by(&self, key: Point) -> bool {
        MarkedFight::new(&self.position, FightTask::Capture, &self.marked, Width::Narrow, 400)
            .is_some_and(|mut solver| {
                solver.result_after(&[Move::Place(key)]) == Some(FightResult::Won)
                    && solver.result_after(&[Move::Pass]) == Some(FightResult::Lost)
            })
    }

    /// Returns `None` if the fight has too many empty points to search.
    pub(crate) fn solver(&self, position: &Position) -> Option<MarkedFight> {
        let (task, max_empty_points) = match (self.is_life, self.is_promising) {
            (true, _) => (FightTask::Live, 10),
            (false, true) => (FightTask::Save, 22),
            (false, false) => (FightTask::Save, 13 * self.marked.len()),
        };
        MarkedFight::new(position, task, &self.marked, Width::Narrow, self.node_budget())
            .filter(|solver| solver.empty_points() <= max_empty_points)
    }
}

pub(crate) fn in_game(game: &Game, wanted: &Selection) -> Vec<Candidate> {
    let (mut found, mut tried) = (Vec::new(), HashSet::new());
    let wants =
        Topic::OF_PROBLEMS.into_iter().filter(|&topic| wanted.wants(topic)).collect::<Vec<_>>();
    let wants_any = |topics: &[Topic]| topics.iter().any(|topic| wants.contains(topic));
    for board in game.positions.iter().map(Position::board) {
        let ownership = LazyCell::new(|| {
            Color::BOTH
                .map(|first| evaluate(&without_history(board.clone(), first)).black_ownership)
        });
        let is_at_stake = |at| {
            ownership[0][at] > -0.1
                && ownership[1][at] < 0.1
                && ownership[0][at] - ownership[1][at] >= MIN_OWNERSHIP_SWING
        };
        for (head, owner) in board.chains().filter(|&(head, _)| board.liberty_count(head) <= 8) {
            // A fight is not tried again until something has changed beside it.
            let near = board.stones().filter(|&(at, _)| {
                board.chain(head).any(|stone| stone.chebyshev_distance(at) <= 1)
            });
            if !tried.insert((head, near.collect::<Vec<_>>())) {
                continue;
            }
            let candidate = |pupil, marked: &[Point], is_life| Candidate {
                position: with_pupil_as_black(board, pupil),
                marked: marked.into(),
                is_life,
                is_promising: false,
            };
            let target = TargetChain { board, head, owner };
            let is_common = wants_any(&BASIC_FIGHT_TOPICS)
                && target.liberties().len() <= 2
                && is_at_stake(head);
            let attack = candidate(!owner, &[head], false);
            let is_promising = wants
                .iter()
                .flat_map(|&topic| target.key_moves(topic))
                .any(|key| attack.is_won_by(key));
            if is_common || is_promising || (wants.contains(&Topic::Race) && target.is_in_race()) {
                found.push(Candidate { is_promising, ..attack });
            }
            if is_common && wants_any(&[Topic::Escape, Topic::Connect]) {
                found.push(candidate(owner, &[head], false));
            }
            if let Some(other) =
                target.double_atari_partner().filter(|_| wants.contains(&Topic::DoubleAtari))
            {
                found.push(candidate(!owner, &[head, other], false));
            }
            if board.chain_len(head) >= 4
                && target.liberties().len() >= 2
                && wants_any(&[Topic::Live, Topic::Kill, Topic::Ko])
            {
                let own = candidate(owner, &[head], true);
                if own.solver(&own.position).is_some() && is_at_stake(head) {
                    found.extend(
                        wants_any(&[Topic::Kill, Topic::Ko])
                            .then(|| candidate(!owner, &[head], true)),
                    );
                    found.extend(wants_any(&[Topic::Live, Topic::Ko]).then_some(own));
                }
            }
        }
    }
    found
}

/// A chain that may be attacked.
struct TargetChain<'a> {
    board: &'a Board,
    head: Point,
    owner: Color,
}

impl TargetChain<'_> {
    fn liberties(&self) -> Vec<Point> {
        self.board.liberties(self.head).iter().collect()
    }

    /// Returns the moves that would make a problem of that topic, if they won.
    fn key_moves(&self, topic: Topic) -> Vec<Point> {
        let (board, liberties) = (self.board, self.liberties());
        let is_inland = liberties.iter().all(|&at| !board.size().is_edge(at));
        let ladders =
            || LadderReader::default().catching_moves(board, self.head).iter().collect::<Vec<_>>();
        let throw_ins = |left| {
            liberties
                .iter()
                .copied()
                .filter(|&at| self.liberties_after_throw_in(at) == Some(left))
                .collect()
        };
        match (topic, &liberties[..]) {
            (Topic::Ladder, [_, _]) if is_inland => {
                ladders().into_iter().filter(|&at| self.escapes_away_from_edge(at)).collect()
            }
            (Topic::Net, [_, _] | [_, _, _]) if is_inland && ladders().is_empty() => {
                let touches_two_liberties = |&at: &Point| {
                    board.is_empty(at)
                        && at.neighbors().iter().filter(|by| liberties.contains(by)).count() == 2
                };
                board.size().points().filter(touches_two_liberties).collect()
            }
            (Topic::Snapback, [_, _]) => throw_ins(1),
            (Topic::ThrowIn, [_, _]) => throw_ins(2),
            (Topic::ThrowIn, [_, _, _]) => throw_ins(3),
            _ => Vec::new(),
        }
    }

    /// Whether the chain has two liberties off the edge once it has run from that atari.
    fn escapes_away_from_edge(&self, atari: Point) -> bool {
        let (mut board, way_out) =
            (self.board.clone(), self.liberties().into_iter().find(|&liberty| liberty != atari));
        let runs = board.play(!self.owner, atari).is_ok()
            && way_out.is_some_and(|liberty| board.play(self.owner, liberty).is_ok());
        runs && board.liberties(self.head).iter().filter(|&at| !board.size().is_edge(at)).count()
            == 2
    }

    fn is_in_race(&self) -> bool {
        let (board, liberties) = (self.board, self.liberties());
        let is_rival = |at: Point| {
            board.stone(at) == Some(!self.owner)
                && board.chain_len(at) >= 2
                && board.liberty_count(at) == liberties.len()
        };
        let is_shut_in =
            |at: &Point| at.neighbors().iter().filter(|&&by| board.is_empty(by)).count() <= 2;
        (2..=4).contains(&liberties.len())
            && board.chain_len(self.head) >= 3
            && liberties.iter().all(is_shut_in)
            && board.chain(self.head).flat_map(Point::neighbors).any(is_rival)
    }

    /// Counts the chain's liberties after it has captured a lone stone thrown in at that point.
    fn liberties_after_throw_in(&self, point: Point) -> Option<usize> {
        let mut board = self.board.clone();
        board
            .play(!self.owner, point)
            .ok()
            .filter(|&taken| taken == 0 && board.chain_len(self.head) >= 2)?;
        (board.chain_len(point) == 1 && board.liberty_count(point) == 1).then_some(())?;
        let last = board.liberties(point).iter().next()?;
        board.play(self.owner, last).ok()?;
        Some(board.liberty_count(self.head))
    }

    /// Finds another chain that one move would put in atari together with this one.
    fn double_atari_partner(&self) -> Option<Point> {
        let (board, liberties) = (self.board, self.liberties());
        let is_twin = |&(other, color): &(Point, Color)| {
            let shared = liberties.iter().filter(|&&at| board.liberties(other).contains(at));
            color == self.owner && board.liberty_count(other) == 2 && shared.count() == 1
        };
        board.chains().filter(|_| liberties.len() == 2).find(is_twin).map(|(other, _)| other)
    }
}
