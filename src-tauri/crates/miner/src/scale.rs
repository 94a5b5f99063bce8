//! Ties the measure of difficulty to ranks, by Go Game Guru's graded problems in the test data.

use anyhow::Result;
use dipan_engine::Rank;
use dipan_fight::{Budget, Solution, Subject};
use dipan_learn::{Exercise, FightTask, Task, Topic};
use dipan_record::Record;
use dipan_rules::{Move, Position};
use dipan_testdata::FIXED_NETWORKS;
use serde::Deserialize;

use crate::problems::difficulty::{TRAIT_COUNT, Traits, positions_to_solve};

/// `mine scale` fits these weights, and prints the scores of the middle anchors.
const WEIGHTS: [f32; TRAIT_COUNT] = [0.21, 0.47, 1.15];
/// Each is a score and its rank in kyu, where 1 dan is 0. The first is the easiest problem, and the
/// next three are the median problems of the three grades.
const ANCHORS: [(f32, f32); 5] =
    [(2.8, 30.0), (7.57, 10.0), (8.36, 3.0), (9.23, -1.0), (9.5, -2.0)];
/// A pupil meets eyes, races and ko in the course's fourth chapter or later.
const KYU_OF_FIRST_EYES: f32 = 20.0;

const GRADES: [&str; 3] = ["ggg-easy", "ggg-intermediate", "ggg-hard"];
const POSITIONS_TO_FIND_STONES: u64 = 40_000;
const FITTING_STEPS: usize = 2000;
/// Small weights are preferred this much, since there are few problems to fit on.
const WEIGHT_DECAY: f32 = 0.01;

pub(crate) fn rank(exercise: &Exercise, topic: Topic) -> Rank {
    let (position, right): (_, Vec<_>) =
        (exercise.position(), exercise.right_moves(Record::ROOT).collect());
    let positions = match exercise.task(Record::ROOT) {
        Some(Task::Fight(task)) => {
            positions_to_solve(&position, task, &exercise.marked(), right[0])
        }
        _ => 0,
    };
    let traits = Traits::of(&position, &right, positions);
    let score = traits.score(&WEIGHTS).clamp(ANCHORS[0].0, ANCHORS[ANCHORS.len() - 1].0);
    let between = |pair: &[(f32, f32)]| {
        let ((low, low_kyu), (high, high_kyu)) = (pair[0], pair[1]);
        (score <= high).then(|| low_kyu + (high_kyu - low_kyu) * (score - low) / (high - low))
    };
    let kyu = ANCHORS.windows(2).find_map(between).expect("the score is clamped");
    let is_advanced = matches!(
        topic,
        Topic::Live | Topic::Kill | Topic::Ko | Topic::Race | Topic::ThrowIn | Topic::Tesuji
    );
    Rank::from_kyu(if is_advanced { kyu.min(KYU_OF_FIRST_EYES) } else { kyu })
}

/// A book marks no stones and names no task, so the solver finds the stones that the right move is
/// about, and reads them both as a group and as a chase.
fn positions_to_solve_unmarked(position: &Position, right: Move) -> u64 {
    let (subject, budget) =
        (Subject::SolvedBy(right), Budget::of_positions(POSITIONS_TO_FIND_STONES));
    let solution = Solution::of(&FIXED_NETWORKS.main_network(), position, subject, budget);
    let targets = solution.iter().flat_map(|solution| solution.stake.targets.iter());
    let marked = Vec::from_iter(targets.max_by_key(|&stone| position.board().chain_len(stone)));
    let positions = |task| positions_to_solve(position, task, &marked, right);
    positions(FightTask::Kill).min(positions(FightTask::Capture))
}

#[derive(Deserialize)]
struct GradedProblem {
    set: String,
    sgf: String,
    right: Vec<String>,
}

/// The grade of each problem, from 0, with its traits.
struct Graded(Vec<(usize, Traits)>);

impl Graded {
    /// The odd lines of the file are for fitting, and the even ones for the report.
    fn load(is_for_fitting: bool) -> Result<Graded> {
        let problems = dipan_testdata::json_lines::<GradedProblem>("life/problems.jsonl");
        let mut graded = Vec::new();
        for problem in problems.into_iter().skip(usize::from(!is_for_fitting)).step_by(2) {
            let Some(grade) = GRADES.iter().position(|&set| set == problem.set) else { continue };
            let position =
                dipan_record::read(problem.sgf.as_bytes())?.first.position_at(Record::ROOT);
            let right = problem.right.iter().map(|name| position.size().parse_move(name));
            let right = right.collect::<Result<Vec<_>, _>>()?;
            graded.push((
                grade,
                Traits::of(&position, &right, positions_to_solve_unmarked(&position, right[0])),
            ));
        }
        Ok(Graded(graded))
    }

    /// For each pair of different grades, gives the harder one's traits less the easier one's.
    fn differences(&self) -> Vec<Traits> {
        let pairs = self.0.iter().flat_map(|one| self.0.iter().map(move |other| (one, other)));
        let difference = |((_, harder), (_, easier)): (&(usize, Traits), &(usize, Traits))| {
            Traits(std::array::from_fn(|index| harder.0[index] - easier.0[index]))
        };
        pairs.filter(|(one, other)| one.0 > other.0).map(difference).collect()
    }

    fn share_in_order(&self, weights: &[f32; TRAIT_COUNT]) -> f32 {
        let pairs = self.differences();
        pairs.iter().filter(|pair| pair.score(weights) > 0.0).count() as f32 / pairs.len() as f32
    }

    /// Fits a logistic model of which problem of a pair is harder. No weight may be negative.
    fn fitted_weights(&self) -> [f32; TRAIT_COUNT] {
        let (pairs, mut weights) = (self.differences(), [0.0; TRAIT_COUNT]);
        for _ in 0..FITTING_STEPS {
            let mut slope = weights.map(|weight| -WEIGHT_DECAY * weight);
            for pair in &pairs {
                let miss = 1.0 / (1.0 + pair.score(&weights).exp()) / pairs.len() as f32;
                slope.iter_mut().zip(pair.0).for_each(|(slope, figure)| *slope += miss * figure);
            }
            weights = std::array::from_fn(|index| (weights[index] + 0.3 * slope[index]).max(0.0));
        }
        weights
    }

    /// Lists a grade's scores in order. Only problems that the solver proves are like Dipan's own.
    fn scores_of_proved(&self, grade: usize, weights: &[f32; TRAIT_COUNT]) -> Vec<f32> {
        let proved = self.0.iter().filter(|(own, traits)| *own == grade && traits.is_proved());
        let mut scores: Vec<_> = proved.map(|(_, traits)| traits.score(weights)).collect();
        scores.sort_by(f32::total_cmp);
        scores
    }
}

pub(crate) fn fit_and_print() -> Result<()> {
    let (fitting, unseen) = (Graded::load(true)?, Graded::load(false)?);
    let weights = fitting.fitted_weights();
    println!("weights {weights:.2?}");
    println!("{:.3} of the unseen pairs are in order", unseen.share_in_order(&weights));
    let all = Graded([fitting.0, unseen.0].concat());
    for (grade, name) in GRADES.iter().enumerate() {
        let scores = all.scores_of_proved(grade, &weights);
        println!(
            "{name}: {} proved, with a median of {:.2?}",
            scores.len(),
            scores.get(scores.len() / 2)
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs DIPAN_TEST_DATA"]
    fn the_harder_of_two_unseen_graded_problems_is_picked_three_times_in_four() {
        let share = Graded::load(false).unwrap().share_in_order(&WEIGHTS);
        println!("{share:.3} of the pairs are in order");
        assert!(share >= 0.75, "{share}");
    }
}
