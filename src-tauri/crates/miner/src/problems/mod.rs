//! Makes the built-in problems.
//!
//! A [`Shape`] is cut out of a game, or is a standard one. `variation` changes it stone by stone to
//! find the hardest problems near it, `proof` proves those, and `difficulty` gives each its rank.

mod cut_out;
pub(crate) mod difficulty;
pub(crate) mod plain_solver;
pub(crate) mod proof;
mod shape;
mod strip;
mod variation;
mod wall;

use dipan_learn::{Exercise, Idea, Problem, Task, Topic};
use dipan_record::Record;
use dipan_rules::{Color, Move, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use self::shape::{Kind, Shape};
use crate::games::Game;
use crate::selection::{Found, Selection};

/// One game in so many also varies a standard shape.
const GAMES_PER_STANDARD_SHAPE: usize = 3;
/// In one game in so many, groups are read so many times as deeply, which finds the hardest problems.
const GAMES_PER_DEEP_SEARCH: usize = 5;
const DEPTH_OF_A_DEEP_SEARCH: u64 = 4;
/// Proving a whole tree may take so many times the positions that a variation gets.
const BUDGETS_FOR_A_PROOF: u64 = 12;
const POSITIONS_ON_A_SMALL_BOARD: u64 = 1_000_000;
const MOST_PROOFS_TRIED: usize = 3;

pub(crate) const QUOTAS: [(Topic, usize); 5] = [
    (Topic::Live, 680),
    (Topic::Kill, 680),
    (Topic::Ko, 110),
    (Topic::Race, 310),
    (Topic::Tesuji, 310),
];

/// Lists the built-in problems that come from 9×9 games. Their positions are kept, so that players
/// keep their progress.
pub(crate) fn of_small_board() -> Vec<&'static Problem> {
    let is_small = |problem: &&Problem| problem.exercise().position().size() == Size::NINE_BY_NINE;
    let mut problems: Vec<_> = Problem::all_without_quizzes().iter().filter(is_small).collect();
    problems.sort_by_key(|problem| &problem.id);
    problems
}

/// Proves a built-in problem afresh from its position alone.
pub(crate) fn prove_again(problem: &Problem) -> Option<Found> {
    let old = problem.exercise();
    let exercise = match old.task(Record::ROOT)? {
        Task::Fight(task) => {
            proof::prove(&old.position(), task, &old.marked(), POSITIONS_ON_A_SMALL_BOARD)
                .filter(proof::is_confirmed)?
        }
        task => Exercise::for_task(&old.position(), task, &[])?,
    };
    exercise.right_moves(Record::ROOT).find_map(|right| exercise.idea(right))?;
    Some(Found { id: problem.id.clone(), topic: problem.topic, exercise, rank: None })
}

pub(crate) fn find_in(game: &Game, seed: u64, wanted: &Selection) -> Vec<Found> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed << 32 | game.number as u64);
    let wants = |kind: Kind| kind.topics().iter().any(|&topic| wanted.wants(topic));
    let kinds = [Kind::Life, Kind::Race, Kind::Chase].into_iter().filter(|&kind| wants(kind));
    let mut shapes: Vec<_> = kinds.flat_map(|kind| cut_out::shapes(game, kind, random)).collect();
    if wants(Kind::Life) && game.number.is_multiple_of(GAMES_PER_STANDARD_SHAPE) {
        shapes.push(Shape::standard(random));
    }
    if game.number % GAMES_PER_DEEP_SEARCH == 1 {
        let groups = shapes.iter_mut().filter(|shape| shape.kind == Kind::Life);
        groups.for_each(|shape| shape.most_positions *= DEPTH_OF_A_DEEP_SEARCH);
    }
    let problems = shapes.iter().flat_map(|shape| hardest_near(shape, wanted, random));
    let found = |((topic, exercise), number): ((Topic, _), usize)| {
        let id = format!("{}-{}.{number}", topic.name(), game.number);
        Found { id, topic, exercise, rank: None }
    };
    problems.zip(1..).map(found).collect()
}

/// Gives at most one problem for each side. Races are rare, so one of them may give a few.
fn hardest_near(
    shape: &Shape,
    wanted: &Selection,
    random: &mut impl Rng,
) -> Vec<(Topic, Exercise)> {
    let candidates = variation::candidates_near(shape, wanted, random);
    let most = if shape.kind == Kind::Race { MOST_PROOFS_TRIED } else { 1 };
    let for_side = |pupil| {
        let fit = candidates.iter().filter(move |it| it.pupil == pupil && it.fits_topic());
        fit.take(MOST_PROOFS_TRIED).cloned().filter_map(finish).take(most)
    };
    Color::BOTH.into_iter().flat_map(for_side).collect()
}

fn finish(candidate: variation::Candidate) -> Option<(Topic, Exercise)> {
    let candidate = strip::without_needless_stones(candidate);
    candidate.shape.is_printable().then_some(())?;
    let (position, marked) = (candidate.position(), [candidate.shape.target]);
    let exercise = proof::prove(
        &position,
        candidate.task(),
        &marked,
        BUDGETS_FOR_A_PROOF * candidate.shape.most_positions,
    )?;
    let key = Move::Place(candidate.key);
    let topic = match (exercise.idea(key)?, candidate.topic()) {
        (Idea::LastLiberty, _) => return None,
        (Idea::Snapback, Topic::Tesuji) => Topic::Snapback,
        (Idea::SacrificeToCapture, Topic::Tesuji) | (Idea::SacrificeToKill, _) => Topic::ThrowIn,
        (_, topic) => topic,
    };
    (candidate.shape.kind != Kind::Race || exercise.is_race()).then_some(())?;
    proof::is_confirmed(&exercise).then_some((topic, exercise))
}
