//! Decides which of the mined problems are kept, and grades them.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use dipan_learn::{BoardTransform, Exercise, GRADE_COUNT, Problem, Topic};
use dipan_record::Record;
use dipan_rules::{Move, Point};

use crate::difficulty::ADVANCED_TOPICS;
use crate::disputed::is_disputed;
use crate::{difficulty, final_check};

const QUIZZES_PER_TOPIC: usize = 40;
/// The first grade is for beginners, so it has only small problems, and none about eyes or ko.
const MAX_STONES_IN_FIRST_GRADE: usize = 15;
/// Below this chance, not even a player ten ranks stronger is likely to solve a problem.
const MIN_SOLVE_CHANCE: f32 = 0.001;

pub(crate) struct MinedProblem {
    pub(crate) topic: Topic,
    pub(crate) exercise: Exercise,
    /// The chance, from 0 to 1, that a pupil solves it.
    pub(crate) chance: f32,
    /// The line number of its game in the file of games.
    pub(crate) game_number: usize,
}

pub(crate) struct Selection {
    quotas: BTreeMap<Topic, usize>,
    kept: Vec<MinedProblem>,
    /// These failed the last check. They still count toward their topic's quota, which allows for a
    /// few.
    doubted: Vec<MinedProblem>,
    /// The boards and the local shapes of the problems so far, to find duplicates.
    seen: HashSet<String>,
}

impl Selection {
    pub(crate) fn of_problems() -> Selection {
        let quota = |topic| match topic {
            Topic::Capture => 200,
            Topic::Escape | Topic::Cut => 160,
            Topic::Connect => 140,
            Topic::DoubleAtari | Topic::Live | Topic::Kill | Topic::Ladder => 80,
            Topic::Border | Topic::Race => 70,
            _ => 44,
        };
        Selection::new(Topic::OF_PROBLEMS.map(|topic| (topic, quota(topic))).into())
    }

    pub(crate) fn of_quizzes() -> Selection {
        Selection::new(Topic::OF_QUIZZES.map(|topic| (topic, QUIZZES_PER_TOPIC)).into())
    }

    pub(crate) fn new(quotas: BTreeMap<Topic, usize>) -> Selection {
        Selection { quotas, kept: Vec::new(), doubted: Vec::new(), seen: HashSet::new() }
    }

    pub(crate) fn wants(&self, topic: Topic) -> bool {
        let tried =
            self.kept.iter().chain(&self.doubted).filter(|problem| problem.topic == topic).count();
        self.quotas.get(&topic).is_some_and(|&quota| tried < quota)
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.quotas.keys().any(|&topic| self.wants(topic))
    }

    pub(crate) fn keep_if_suitable(&mut self, found: MinedProblem) {
        let (MinedProblem { topic, exercise, chance, .. }, position) =
            (&found, found.exercise.position());
        let is_fight = !topic.is_quiz() && *topic != Topic::Border;
        // Neither answer of a quiz may be a safe guess.
        let answer = exercise.right_answer();
        let alike = self
            .of_topic(*topic)
            .filter(|problem| answer.is_some() && problem.exercise.right_answer() == answer)
            .count();
        let is_fit =
            if is_fight { *chance >= MIN_SOLVE_CHANCE } else { 2 * alike < QUIZZES_PER_TOPIC };
        if is_fit
            && self.wants(*topic)
            && self.seen.insert(BoardTransform::canonical_form(position.board()))
            && (!is_fight || self.seen.insert(canonical_local_shape(exercise, *topic)))
        {
            let is_confirmed = !is_disputed(*topic, found.game_number)
                && (!is_fight || final_check::network_agrees(exercise));
            if is_confirmed { &mut self.kept } else { &mut self.doubted }.push(found);
        }
    }

    /// Cuts the problems into equal grades, easiest first. Within a grade, neighbours differ in
    /// topic wherever possible.
    fn grades(&self) -> Vec<Vec<&MinedProblem>> {
        let (mut left, mut last) = (self.kept.iter().collect::<Vec<_>>(), None);
        left.sort_by_cached_key(|problem| std::cmp::Reverse(problem.ease().to_bits()));
        let up_to = |grade: usize| (grade * self.kept.len()).div_ceil(GRADE_COUNT);
        let grade = |grade| {
            let is_fit = |problem: &mut &MinedProblem| {
                grade > 1 || problem.topic.is_quiz() || problem.suits_first_grade()
            };
            let mut waiting: Vec<_> =
                left.extract_if(.., is_fit).take(up_to(grade) - up_to(grade - 1)).collect();
            let count = waiting.len();
            let next = |_| {
                let found = waiting.remove(
                    waiting.iter().position(|problem| Some(problem.topic) != last).unwrap_or(0),
                );
                last = Some(found.topic);
                found
            };
            (0..count).map(next).collect()
        };
        (1..=GRADE_COUNT).map(grade).collect()
    }

    pub(crate) fn to_sgf(&self) -> String {
        let mut sgf = String::new();
        for (problems, grade) in self.grades().into_iter().zip(1..) {
            for MinedProblem { exercise, topic, game_number, .. } in problems {
                sgf += &Problem::to_sgf(exercise, *topic, *game_number, grade);
            }
        }
        sgf
    }

    pub(crate) fn print_grade_statistics(&self) {
        for (problems, grade) in self.grades().iter().zip(1..) {
            print_one_grade(grade, problems);
        }
    }

    fn of_topic(&self, topic: Topic) -> impl Iterator<Item = &MinedProblem> {
        self.kept.iter().filter(move |problem| problem.topic == topic)
    }
}

impl MinedProblem {
    /// The result is never negative, so its bits sort in the same order as its value.
    fn ease(&self) -> f32 {
        if self.topic.is_quiz() {
            self.chance.max(0.0)
        } else {
            difficulty::ease(&self.exercise, self.topic, self.chance)
        }
    }

    fn suits_first_grade(&self) -> bool {
        let stones = self.exercise.position().board().stones().count();
        stones <= MAX_STONES_IN_FIRST_GRADE && !ADVANCED_TOPICS.contains(&self.topic)
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.quotas.keys().try_for_each(|&topic| {
            let full = if self.wants(topic) { "" } else { " (full)" };
            write!(f, "{} {}{full}, ", topic.name(), self.of_topic(topic).count())
        })
    }
}

fn print_one_grade(grade: usize, found: &[&MinedProblem]) {
    let median = |of: &dyn Fn(&Exercise) -> f32| {
        let mut values: Vec<_> = found
            .iter()
            .filter(|problem| !problem.topic.is_quiz())
            .map(|problem| of(&problem.exercise))
            .collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied()
    };
    let chances =
        [25.0, 15.0, 5.0].map(|kyu| median(&|problem| difficulty::solve_chance(problem, kyu)));
    if let Some(stones) = median(&|problem| problem.position().board().stones().count() as f32) {
        eprintln!("Grade {grade}: {stones} stones; chances at 25, 15 and 5 kyu {chances:.2?}");
    }
}

/// Describes the marked stones, the answer and the stones near them, in a form that is the same
/// anywhere on the board and in any orientation.
fn canonical_local_shape(exercise: &Exercise, topic: Topic) -> String {
    // Problems of these topics all look alike right beside their stones, so more is compared.
    let is_technique =
        matches!(topic, Topic::Net | Topic::Ladder | Topic::ThrowIn | Topic::Snapback);
    let reach = if is_technique { 2 } else { 1 };
    let board = exercise.position().board().clone();
    let (size, marked) = (board.size(), exercise.marked());
    let right: Vec<_> = exercise.right_moves(Record::ROOT).filter_map(Move::point).collect();
    let is_near = |at: &Point| {
        marked.iter().any(|&stone| stone.chebyshev_distance(*at) <= reach) || right.contains(at)
    };
    let form = |transform: BoardTransform| {
        let points: Vec<_> =
            size.points().filter(is_near).map(|at| (transform.point(size, at), at)).collect();
        let least = |coordinate: fn(Point) -> usize| {
            points.iter().map(|&(to, _)| coordinate(to)).min().unwrap_or(0)
        };
        let (left, top) = (least(Point::x), least(Point::y));
        let sign = |at| (board.stone(at).map(|color| color.letter()), right.contains(&at));
        let mut signs: Vec<_> =
            points.iter().map(|&(to, at)| (to.x() - left, to.y() - top, sign(at))).collect();
        signs.sort();
        format!("{signs:?}")
    };
    BoardTransform::keeping_colors().map(form).min().unwrap_or_default()
}
