//! Which of the finds are kept, and in what order.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use dipan_learn::{Exercise, GRADES, Problem, Topic, Turn, canonical_form};
use dipan_record::Record;
use dipan_rules::{Move, Point};

use crate::difficulty::LATER_TOPICS;
use crate::disputed::is_disputed;
use crate::opinion::distance;
use crate::{difficulty, fates};

const QUIZZES_OF_A_TOPIC: usize = 40;
/// The first grade is for the first days, so it has only small problems, and none about eyes or ko.
const MOST_STONES_AT_FIRST: usize = 15;
/// Below this, not even a player ten ranks stronger is likely to solve it.
const LEAST_CHANCE: f32 = 0.001;

pub(crate) struct Found {
    pub(crate) topic: Topic,
    pub(crate) exercise: Exercise,
    /// Of being solved.
    pub(crate) chance: f32,
    /// Of its game, in the file of games.
    pub(crate) line: usize,
}

pub(crate) struct Selection {
    quotas: BTreeMap<Topic, usize>,
    kept: Vec<Found>,
    /// Those that failed the last check. They count toward a quota, which leaves room for a few.
    doubted: Vec<Found>,
    /// Whole boards, and the shapes at the heart of each topic's problems.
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
        Selection::new(Topic::OF_PROBLEMS.map(|it| (it, quota(it))).into())
    }

    pub(crate) fn of_quizzes() -> Selection {
        Selection::new(Topic::OF_QUIZZES.map(|it| (it, QUIZZES_OF_A_TOPIC)).into())
    }

    pub(crate) fn new(quotas: BTreeMap<Topic, usize>) -> Selection {
        Selection { quotas, kept: Vec::new(), doubted: Vec::new(), seen: HashSet::new() }
    }

    pub(crate) fn wants(&self, topic: Topic) -> bool {
        let tried = self.kept.iter().chain(&self.doubted).filter(|it| it.topic == topic).count();
        self.quotas.get(&topic).is_some_and(|&quota| tried < quota)
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.quotas.keys().any(|&topic| self.wants(topic))
    }

    pub(crate) fn offer(&mut self, found: Found) {
        let (Found { topic, exercise, chance, .. }, position) = (&found, found.exercise.position());
        let is_fight = !topic.is_quiz() && *topic != Topic::Border;
        // Neither answer of a quiz may be a safe guess.
        let answer = exercise.right_answer();
        let alike = self
            .of(*topic)
            .filter(|it| answer.is_some() && it.exercise.right_answer() == answer)
            .count();
        let is_fit =
            if is_fight { *chance >= LEAST_CHANCE } else { 2 * alike < QUIZZES_OF_A_TOPIC };
        if is_fit
            && self.wants(*topic)
            && self.seen.insert(canonical_form(position.board()))
            && (!is_fight || self.seen.insert(shape(exercise, *topic)))
        {
            let is_believed =
                !is_disputed(*topic, found.line) && (!is_fight || fates::are_believed(exercise));
            if is_believed { &mut self.kept } else { &mut self.doubted }.push(found);
        }
    }

    /// Easiest first, but with no two of a topic side by side in a grade while others are left.
    fn grades(&self) -> Vec<Vec<&Found>> {
        let (mut left, mut last) = (self.kept.iter().collect::<Vec<_>>(), None);
        left.sort_by_cached_key(|it| std::cmp::Reverse(it.ease().to_bits()));
        let up_to = |grade: usize| (grade * self.kept.len()).div_ceil(GRADES);
        let grade = |grade| {
            let is_fit = |it: &mut &Found| grade > 1 || it.topic.is_quiz() || it.suits_first_days();
            let mut waiting: Vec<_> =
                left.extract_if(.., is_fit).take(up_to(grade) - up_to(grade - 1)).collect();
            let count = waiting.len();
            let next = |_| {
                let found = waiting
                    .remove(waiting.iter().position(|it| Some(it.topic) != last).unwrap_or(0));
                last = Some(found.topic);
                found
            };
            (0..count).map(next).collect()
        };
        (1..=GRADES).map(grade).collect()
    }

    pub(crate) fn to_sgf(&self) -> String {
        self.grades().into_iter().flatten().map(Found::to_sgf).collect()
    }

    pub(crate) fn report(&self) {
        self.grades().iter().zip(1..).for_each(|(found, grade)| report(grade, found));
    }

    fn of(&self, topic: Topic) -> impl Iterator<Item = &Found> {
        self.kept.iter().filter(move |it| it.topic == topic)
    }
}

impl Found {
    /// It is not negative, so its bits are in its order.
    fn ease(&self) -> f32 {
        if self.topic.is_quiz() {
            self.chance.max(0.0)
        } else {
            difficulty::ease(&self.exercise, self.topic, self.chance)
        }
    }

    fn suits_first_days(&self) -> bool {
        let stones = self.exercise.position().board().stones().count();
        stones <= MOST_STONES_AT_FIRST && !LATER_TOPICS.contains(&self.topic)
    }

    pub(crate) fn to_sgf(&self) -> String {
        Problem::to_sgf(&self.exercise, self.topic, &format!("game {}", self.line))
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.quotas.keys().try_for_each(|&it| {
            let full = if self.wants(it) { "" } else { " (full)" };
            write!(f, "{} {}{full}, ", it.name(), self.of(it).count())
        })
    }
}

fn report(grade: usize, found: &[&Found]) {
    let median = |of: &dyn Fn(&Exercise) -> f32| {
        let mut values: Vec<_> =
            found.iter().filter(|it| !it.topic.is_quiz()).map(|it| of(&it.exercise)).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied()
    };
    let chances = [25.0, 15.0, 5.0].map(|kyu| median(&|it| difficulty::chance(it, kyu)));
    if let Some(stones) = median(&|it| it.position().board().stones().count() as f32) {
        eprintln!("Grade {grade}: {stones} stones; chances at 25, 15 and 5 kyu {chances:.2?}");
    }
}

/// The marked stones, the answer and the stones that touch them, wherever on the board they are.
fn shape(exercise: &Exercise, topic: Topic) -> String {
    // Right beside their stones these all look alike.
    let is_technique =
        matches!(topic, Topic::Net | Topic::Ladder | Topic::ThrowIn | Topic::Snapback);
    let reach = if is_technique { 2 } else { 1 };
    let board = exercise.position().board().clone();
    let (size, marked) = (board.size(), exercise.marked());
    let right: Vec<_> = exercise.right_moves(Record::ROOT).filter_map(Move::point).collect();
    let is_near =
        |at: &Point| marked.iter().any(|&it| distance(it, *at) <= reach) || right.contains(at);
    let form = |turn: Turn| {
        let points: Vec<_> =
            size.points().filter(is_near).map(|at| (turn.point(size, at), at)).collect();
        let least =
            |line: fn(Point) -> usize| points.iter().map(|it| line(it.0)).min().unwrap_or(0);
        let (left, top) = (least(Point::x), least(Point::y));
        let sign = |at| (board.stone(at).map(|it| it.letter()), right.contains(&at));
        let mut signs: Vec<_> =
            points.iter().map(|&(to, at)| (to.x() - left, to.y() - top, sign(at))).collect();
        signs.sort();
        format!("{signs:?}")
    };
    (0..8).map(Turn::new).map(form).min().unwrap_or_default()
}
