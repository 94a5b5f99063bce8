//! Decides which of the problems that were found are kept, and in which order.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use dipan_engine::Rank;
use dipan_learn::{BoardTransform, Exercise, Problem, Topic};
use dipan_record::Record;
use dipan_rules::{Move, Point, Size};

use crate::cores::on_every_core;
use crate::problems::plain_solver;
use crate::problems::proof::{depends_on_orientation, fails_after_right_move, overlooks_capture};
use crate::scale;

pub(crate) struct Found {
    pub(crate) id: String,
    pub(crate) topic: Topic,
    pub(crate) exercise: Exercise,
    /// A quiz has no reading to measure, so its finder guesses its rank.
    pub(crate) rank: Option<Rank>,
}

pub(crate) struct Selection {
    quotas: BTreeMap<Topic, usize>,
    kept: Vec<Found>,
    /// The boards and the local shapes of the problems so far, to find duplicates.
    seen: HashSet<String>,
}

impl Selection {
    /// Only the topics that have a quota are looked for.
    pub(crate) fn new(quotas: impl IntoIterator<Item = (Topic, usize)>) -> Selection {
        Selection { quotas: quotas.into_iter().collect(), kept: Vec::new(), seen: HashSet::new() }
    }

    pub(crate) fn wants(&self, topic: Topic) -> bool {
        self.quotas.get(&topic).is_some_and(|&quota| self.of_topic(topic).count() < quota)
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.quotas.keys().any(|&topic| self.wants(topic))
    }

    pub(crate) fn keep_if_suitable(&mut self, found: Found) {
        let Found { topic, ref exercise, .. } = found;
        let position = exercise.position();
        // No answer of a quiz may be a safe guess.
        let alike = self
            .of_topic(topic)
            .filter(|other| other.exercise.right_answer() == exercise.right_answer())
            .count();
        let is_fit = self.quotas.get(&topic).is_none_or(|&quota| {
            self.wants(topic) && (exercise.right_answer().is_none() || 2 * alike < quota)
        });
        let is_varied = !topic.is_quiz() && position.size() == Size::STANDARD;
        if is_fit
            && self.seen.insert(BoardTransform::canonical_form(position.board()))
            && (!is_varied || self.seen.insert(shape_around_key(exercise, topic)))
        {
            self.kept.push(found);
        }
    }

    /// Writes the problems that pass the last checks, from easy to hard. Those of one rank are
    /// shuffled by their boards' hashes, and neighbours differ in topic where they can.
    pub(crate) fn to_sgf<'a>(&'a self) -> String {
        let ranked = |found: &'a Found| {
            let rank = || found.rank.unwrap_or_else(|| scale::rank(&found.exercise, found.topic));
            let is_sound = !fails_after_right_move(&found.exercise)
                && !depends_on_orientation(&found.exercise)
                && !overlooks_capture(&found.exercise)
                && plain_solver::agrees(&found.exercise) != Some(false);
            Vec::from_iter(is_sound.then(|| (found, rank())))
        };
        let mut problems = on_every_core(&self.kept, ranked);
        problems.sort_by_cached_key(|(found, rank)| {
            (-(rank.kyu() as i32), found.exercise.position().board().hash())
        });
        let line = |(found, rank): (&Found, Rank)| {
            Problem::to_sgf(&found.exercise, &found.id, found.topic, rank)
        };
        let ranks = problems.chunk_by(|one, other| one.1 == other.1);
        ranks.flat_map(with_topics_spread).map(line).collect()
    }

    fn of_topic(&self, topic: Topic) -> impl Iterator<Item = &Found> {
        self.kept.iter().filter(move |found| found.topic == topic)
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.quotas.iter().try_for_each(|(&topic, quota)| {
            write!(f, "{} {}/{quota} ", topic.name(), self.of_topic(topic).count())
        })
    }
}

/// Takes next the topic with most problems left, unless the last problem had it.
fn with_topics_spread<'a>(problems: &[(&'a Found, Rank)]) -> Vec<(&'a Found, Rank)> {
    let mut left = problems.to_vec();
    let mut spread = Vec::<(&Found, Rank)>::new();
    while !left.is_empty() {
        let last = spread.last().map(|(found, _)| found.topic);
        let count = |topic| left.iter().filter(|(found, _)| found.topic == topic).count();
        let urgency =
            |&index: &usize| (Some(left[index].0.topic) != last, count(left[index].0.topic));
        let next = (0..left.len()).rev().max_by_key(urgency).unwrap_or(0);
        spread.push(left.remove(next));
    }
    spread
}

/// Describes the points around the first move, in a form that is the same anywhere on the board
/// and in any orientation. Variations of one shape that share it are the same problem to a pupil.
fn shape_around_key(exercise: &Exercise, topic: Topic) -> String {
    let board = exercise.position().board().clone();
    let (size, key) = (board.size(), exercise.right_moves(Record::ROOT).find_map(Move::point));
    let is_near = |&at: &Point| key.is_some_and(|key| key.manhattan_distance(at) <= 3);
    let form = |transform: BoardTransform| {
        let center = key.map(|key| transform.point(size, key));
        let sign = |at: Point| {
            let (to, center) = (transform.point(size, at), center.unwrap_or(at));
            let offset = [(to.x(), center.x()), (to.y(), center.y())];
            (
                offset.map(|(line, from)| line as i32 - from as i32),
                board.stone(at).map(|it| it.letter()),
            )
        };
        let mut signs: Vec<_> = size.points().filter(is_near).map(sign).collect();
        signs.sort();
        format!("{topic:?} {signs:?}")
    };
    BoardTransform::keeping_colors().map(form).min().unwrap_or_default()
}
