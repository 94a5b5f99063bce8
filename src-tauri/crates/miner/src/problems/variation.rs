//! Changes a shape stone by stone, and keeps the hardest problems that turn up on the way.
//!
//! Stones that are safe lose a stone or gain an attacker, and stones that are lost the reverse. So
//! the walk steps back from a settled position to the moment at which one move decides.

use dipan_fight::Width;
use dipan_learn::{FightResult, FightTask, MarkedFight, Topic};
use dipan_rules::{Board, Color, Move, Point, Position};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::difficulty;
use super::shape::{ATTACKER, DEFENDER, Kind, Shape, height, points_near};
use crate::games::with_pupil_as_black;
use crate::selection::Selection;

const STEPS: usize = 24;
/// A step tries so many changes to find one that leaves the shape tidy.
const TRIES_PER_STEP: usize = 20;
/// The walk ends once it has met so many shapes that are too hard to read.
const MOST_UNREAD_SHAPES: usize = 4;
/// Hardness is the logarithm of the positions read. A first move that the solver's guide does not
/// expect adds this much for each doubling of its place in the guide's order.
const HARDNESS_OF_SURPRISE: f32 = 0.8;
/// A move is a tesuji if it is a sacrifice, or the model of people gives it less than this chance.
const MOST_CHANCE_OF_A_TESUJI: f32 = 0.15;

/// A shape in which one side has just one right move, or in a race at most two.
#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) shape: Shape,
    pub(super) pupil: Color,
    pub(super) key: Point,
    result: FightResult,
    hardness: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Safe,
    Unsettled,
    Lost,
}

impl Candidate {
    pub(super) fn of(shape: &Shape, pupil: Color) -> Option<Candidate> {
        Candidate::read(shape, pupil, &mut fight(shape, pupil)?)
    }

    fn read(shape: &Shape, pupil: Color, fight: &mut MarkedFight) -> Option<Candidate> {
        let right = fight.right_moves(if shape.kind == Kind::Race { 2 } else { 1 })?;
        let surprise = HARDNESS_OF_SURPRISE * (1.0 + right.place_among_guesses as f32).log2();
        let hardness = (fight.positions_read() as f32).ln() + surprise;
        let key = *right.points.first()?;
        (right.result == FightResult::Won || shape.kind == Kind::Life).then(|| Candidate {
            shape: shape.clone(),
            pupil,
            key,
            result: right.result,
            hardness,
        })
    }

    /// Whether a race is a true one, and a chase has a move that is hard to see.
    pub(super) fn fits_topic(&self) -> bool {
        let mut after = self.shape.board.clone();
        let is_sacrifice =
            after.play(self.pupil, self.key) == Ok(0) && after.liberty_count(self.key) == 1;
        let chance = || difficulty::chance(&self.position(), &[Move::Place(self.key)]);
        match self.shape.kind {
            Kind::Life => true,
            Kind::Race => loses_rival_after_pass(&self.shape),
            Kind::Chase => is_sacrifice || chance() < MOST_CHANCE_OF_A_TESUJI,
        }
    }

    pub(super) fn position(&self) -> Position {
        with_pupil_as_black(&self.shape.board, self.pupil)
    }

    pub(super) fn task(&self) -> FightTask {
        match self.result {
            FightResult::Ko => FightTask::Ko,
            _ => task(self.shape.kind, self.pupil),
        }
    }

    pub(super) fn topic(&self) -> Topic {
        match self.result {
            FightResult::Ko => Topic::Ko,
            _ => topic(self.shape.kind, self.pupil),
        }
    }
}

/// Lists the candidates that the walk meets, the hardest first.
pub(super) fn candidates_near(
    start: &Shape,
    wanted: &Selection,
    random: &mut impl Rng,
) -> Vec<Candidate> {
    let (mut found, mut unread) = (Vec::<Candidate>::new(), 0);
    let (mut last_read, mut next) = (None, Some(start.clone()));
    for _ in 0..STEPS {
        let Some(shape) = next.filter(|_| unread < MOST_UNREAD_SHAPES) else { break };
        match read(&shape, wanted, &mut found) {
            // A race that has come apart seldom comes together again.
            Some(Status::Safe | Status::Lost) if shape.kind == Kind::Race => {}
            Some(status) => last_read = Some((shape, status)),
            None => unread += 1,
        }
        let Some((shape, status)) = &last_read else { break };
        next = changed(shape, *status, random);
    }
    found.retain(|candidate| wanted.wants(candidate.topic()));
    found.sort_by(|one, other| other.hardness.total_cmp(&one.hardness));
    found.dedup_by_key(|candidate| (candidate.pupil, candidate.shape.board.hash()));
    found
}

/// Returns `None` if the shape is too hard to read. Its problems are added to `found`.
fn read(shape: &Shape, wanted: &Selection, found: &mut Vec<Candidate>) -> Option<Status> {
    let mut attack = fight(shape, ATTACKER)?;
    let status = status(shape, &mut attack)?;
    if status != Status::Unsettled {
        return Some(status);
    }
    let first = attack.result_after(&[])?;
    let wants = |pupil| wanted.wants(topic(shape.kind, pupil));
    if wants(ATTACKER) {
        found.extend(Candidate::read(shape, ATTACKER, &mut attack));
    }
    if wants(DEFENDER) && shape.kind != Kind::Race && first == FightResult::Won {
        found.extend(Candidate::of(shape, DEFENDER));
    }
    Some(Status::Unsettled)
}

/// Also gives the positions that it took to find the status. A ko takes two proofs without being any
/// harder, so it gives `None`.
pub(super) fn status_and_effort(shape: &Shape) -> Option<(Status, u64)> {
    let mut attack = fight(shape, ATTACKER)?;
    let status = status(shape, &mut attack)?;
    let is_ko = |moves: &[Move]| attack.result_after(moves) == Some(FightResult::Ko);
    (status != Status::Unsettled || ![&[][..], &[Move::Pass]].into_iter().any(is_ko))
        .then_some(())?;
    Some((status, attack.positions_read()))
}

fn status(shape: &Shape, attack: &mut MarkedFight) -> Option<Status> {
    if attack.result_after(&[])? == FightResult::Lost {
        return Some(Status::Safe);
    }
    let is_lost = attack.result_after(&[Move::Pass])? == FightResult::Won
        || (shape.kind == Kind::Race && !loses_rival_after_pass(shape));
    Some(if is_lost { Status::Lost } else { Status::Unsettled })
}

/// Whether whoever plays first wins the race.
pub(super) fn is_close_race(race: &Shape) -> bool {
    let wins = |mut attack: MarkedFight| attack.result_after(&[]) == Some(FightResult::Won);
    fight(race, ATTACKER).is_some_and(wins) && loses_rival_after_pass(race)
}

fn loses_rival_after_pass(race: &Shape) -> bool {
    let position = with_pupil_as_black(&race.board, DEFENDER);
    let counter = |rival| {
        MarkedFight::new(
            &position,
            FightTask::Capture,
            &[rival],
            Width::Narrow,
            race.most_positions,
        )
    };
    race.rival().and_then(|rival| counter(rival)?.result_after(&[])) == Some(FightResult::Won)
}

fn fight(shape: &Shape, pupil: Color) -> Option<MarkedFight> {
    let most_empty_points = if shape.kind == Kind::Life { 23 } else { 30 };
    let (position, task) = (with_pupil_as_black(&shape.board, pupil), task(shape.kind, pupil));
    MarkedFight::new(&position, task, &[shape.target], Width::Narrow, shape.most_positions)
        .filter(|fight| fight.empty_points() <= most_empty_points)
}

fn task(kind: Kind, pupil: Color) -> FightTask {
    match (kind, pupil == ATTACKER) {
        (Kind::Life, true) => FightTask::Kill,
        (Kind::Life, false) => FightTask::Live,
        (Kind::Race | Kind::Chase, true) => FightTask::Capture,
        (Kind::Race | Kind::Chase, false) => FightTask::Save,
    }
}

fn topic(kind: Kind, pupil: Color) -> Topic {
    match (kind, pupil == ATTACKER) {
        (Kind::Life, true) => Topic::Kill,
        (Kind::Life, false) => Topic::Live,
        (Kind::Race, _) => Topic::Race,
        (Kind::Chase, _) => Topic::Tesuji,
    }
}

/// Removes or adds one stone, to the gain of the side that is behind.
pub(super) fn changed(shape: &Shape, status: Status, random: &mut impl Rng) -> Option<Shape> {
    (0..TRIES_PER_STEP).find_map(|_| try_change(shape, status, random))
}

fn try_change(shape: &Shape, status: Status, random: &mut impl Rng) -> Option<Shape> {
    let favored = match status {
        Status::Safe => ATTACKER,
        Status::Lost => DEFENDER,
        Status::Unsettled => Color::BOTH[random.random_range(0..2)],
    };
    let board = &shape.board;
    let heart = shape.heart()?;
    let near = points_near(board.size(), &heart, if shape.kind == Kind::Life { 1 } else { 2 });
    let change = if random.random_bool(if status == Status::Unsettled { 0.7 } else { 0.5 }) {
        let is_loose = |&at: &Point| board.stone(at) == Some(!favored) && is_loose(shape, at);
        (near.iter().filter(is_loose).choose(random)?, None)
    } else {
        let is_fit = |&at: &Point| board.is_empty(at) && is_natural(board, at, favored);
        (near.iter().filter(is_fit).choose(random)?, Some(favored))
    };
    shape.with(&[change])?.tidied().filter(|changed| changed.board.hash() != board.hash())
}

/// Whether a stone can go without opening the wall around a group.
fn is_loose(shape: &Shape, stone: Point) -> bool {
    let board = &shape.board;

    let friends = stone.neighbors().into_iter().filter(|&at| board.stone(at) == board.stone(stone));
    shape.kind != Kind::Life
        || board.stone(stone) == Some(DEFENDER)
        || (height(board.size(), stone) <= 2 && friends.count() <= 1)
}

/// Whether a stone there would look played: it is beside another, and makes no clump.
fn is_natural(board: &Board, point: Point, color: Color) -> bool {
    let around = || point.neighbors().into_iter().chain(point.diagonals());
    around().filter(|&at| board.stone(at) == Some(color)).count() <= 3
        && around().any(|at| board.stone(at).is_some())
}
