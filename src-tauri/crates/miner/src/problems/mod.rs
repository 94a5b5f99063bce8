//! Makes the built-in problems.
//!
//! A [`Shape`] is cut out of a game, or is a standard one. `variation` changes it stone by stone to
//! find the hardest problems near it, `proof` proves those, and `difficulty` gives each its rank.
//! `step_back` goes on from proved problems to those of dan level.

mod cut_out;
pub(crate) mod difficulty;
#[cfg(test)]
mod plain_solver;
mod proof;
mod shape;
mod step_back;
mod strip;
mod variation;
mod wall;

use dipan_learn::{Exercise, Idea, Problem, Task, Topic};
use dipan_record::Record;
use dipan_rules::{Color, Move};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use self::shape::{Kind, Shape, points_near};
use crate::games::Game;
use crate::scale;
use crate::selection::{Found, Selection};

/// One game in so many also varies a standard shape.
const GAMES_PER_STANDARD_SHAPE: usize = 3;
/// In one game in so many, groups are read so many times as deeply, which finds the hardest problems.
const GAMES_PER_DEEP_SEARCH: usize = 5;
const DEPTH_OF_A_DEEP_SEARCH: u64 = 4;
/// Proving a whole tree may take so many times the positions that a variation gets.
const BUDGETS_FOR_A_PROOF: u64 = 12;
const BUDGETS_FOR_A_HARD_PROOF: u64 = 3;
const MOST_LINES_FROM_THE_STONES: usize = 3;
const POSITIONS_FOR_THE_LONGEST_PROOF: u64 = 6_000_000;
const MOST_PROOFS_TRIED: usize = 3;

pub(crate) const QUOTAS: [(Topic, usize); 5] = [
    (Topic::Live, 675),
    (Topic::Kill, 675),
    (Topic::Ko, 100),
    (Topic::Race, 300),
    (Topic::Tesuji, 300),
];

/// The positions of the built-in problems are kept, so that players keep their progress.
pub(crate) fn built_in() -> Vec<&'static Problem> {
    let mut problems: Vec<_> = Problem::all_without_quizzes().iter().collect();
    problems.sort_by_key(|problem| &problem.id);
    problems
}

/// Proves a built-in problem afresh from its position alone.
pub(crate) fn prove_again(problem: &Problem) -> Option<Found> {
    let old = problem.exercise();
    let exercise = match old.task(Record::ROOT)? {
        Task::Fight(task) => {
            proof::prove(&old.position(), task, &old.marked(), POSITIONS_FOR_THE_LONGEST_PROOF)
                .filter(proof::is_confirmed)?
        }
        task => Exercise::for_task(&old.position(), task, &[])?,
    };
    exercise.right_moves(Record::ROOT).find_map(|right| exercise.idea(right))?;
    Some(ranked(problem.id.clone(), problem.topic, exercise))
}

fn ranked(id: String, topic: Topic, exercise: Exercise) -> Found {
    Found { id, topic, rank: scale::rank(&exercise, topic), exercise }
}

/// Steps back from a problem of life and death, and gives the hardest problem that can be proved.
pub(crate) fn harder_than(easier: &Found, seed: u64) -> Option<Found> {
    let (position, target) = (easier.exercise.position(), easier.exercise.marked()[0]);
    let random = &mut Pcg64Mcg::seed_from_u64(seed ^ position.board().hash());
    let start = Shape::of_group(position.board(), target)?;
    let (topic, exercise) = step_back::candidates(start, random)
        .take(MOST_PROOFS_TRIED)
        .filter_map(|candidate| finish(candidate, BUDGETS_FOR_A_HARD_PROOF))
        .find(|(_, exercise)| stays_near_stones(exercise))?;
    let (_, number) = easier.id.split_once('-')?;
    Some(ranked(format!("{}-{number}.{seed}", topic.name()), topic, exercise))
}

/// A crawl along the edge takes the solver long to read, but does not make a problem hard.
fn stays_near_stones(exercise: &Exercise) -> bool {
    let (position, record) = (exercise.position(), exercise.record());
    let stones = position.board().stones().map(|(at, _)| at).collect();
    let near = points_near(position.size(), &stones, MOST_LINES_FROM_THE_STONES);
    record.ids().filter_map(|id| record[id].played()?.1.point()).all(|at| near.contains(at))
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
        ranked(format!("{}-{}.{number}", topic.name(), game.number), topic, exercise)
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
        fit.take(MOST_PROOFS_TRIED)
            .cloned()
            .filter_map(|it| finish(it, BUDGETS_FOR_A_PROOF))
            .take(most)
    };
    Color::BOTH.into_iter().flat_map(for_side).collect()
}

fn finish(candidate: variation::Candidate, budgets: u64) -> Option<(Topic, Exercise)> {
    let candidate = strip::without_needless_stones(candidate);
    candidate.shape.is_printable().then_some(())?;
    let (position, marked) = (candidate.position(), [candidate.shape.target]);
    let prove = |budget| proof::prove(&position, candidate.task(), &marked, budget);
    // The small budget refuses most candidates quickly, but may give another tree than a later run does.
    prove(budgets * candidate.shape.most_positions)?;
    let exercise = prove(POSITIONS_FOR_THE_LONGEST_PROOF)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn slow_a_sample_of_the_built_in_problems_is_written_again_from_its_positions() {
        let shipped: Vec<_> = include_str!("../../../learn/data/problems.sgf").lines().collect();
        for (problem, line) in Problem::all_without_quizzes().iter().zip(shipped).step_by(149) {
            let Found { id, topic, exercise, rank } = prove_again(problem).expect(&problem.id);
            // A run reads each of its problems back from the journal.
            let record = dipan_record::read(exercise.record().to_sgf().as_bytes()).unwrap().first;
            let exercise = Exercise::all_in(&record).remove(0);
            assert_eq!(Problem::to_sgf(&exercise, &id, topic, rank).trim_end(), line);
        }
    }
}
