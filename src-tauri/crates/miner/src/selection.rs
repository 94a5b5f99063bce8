//! Decides which of the problems that were found are kept, and in which order.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use dipan_engine::Rank;
use dipan_learn::{Exercise, Problem, Topic};
use dipan_record::Record;
use dipan_rules::{BoardTransform, Move, Point, Size};

#[derive(Clone)]
pub(crate) struct Found {
    pub(crate) id: String,
    pub(crate) topic: Topic,
    pub(crate) exercise: Exercise,
    pub(crate) rank: Rank,
}

pub(crate) struct Selection {
    quotas: BTreeMap<Topic, usize>,
    kept: Vec<Found>,
    /// The ids, the boards and the local shapes of the problems so far, to find duplicates.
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

    pub(crate) fn kept(&self) -> &[Found] {
        &self.kept
    }

    pub(crate) fn keep_if_wanted(&mut self, found: Found) {
        let answer = found.exercise.right_answer();
        // No answer of a quiz may be a safe guess.
        let alike =
            self.of_topic(found.topic).filter(|it| it.exercise.right_answer() == answer).count();
        let is_wanted = |&quota| self.wants(found.topic) && (answer.is_none() || 2 * alike < quota);
        if self.quotas.get(&found.topic).is_none_or(is_wanted) {
            self.keep_if_new(found);
        }
    }

    pub(crate) fn keep_if_new(&mut self, found: Found) {
        let position = found.exercise.position();
        let mut marks = vec![found.id.clone(), BoardTransform::canonical_form(position.board())];
        if !found.topic.is_quiz() && position.size() == Size::STANDARD {
            marks.push(shape_around_key(&found.exercise, found.topic));
        }
        if !marks.iter().any(|mark| self.seen.contains(mark)) {
            self.seen.extend(marks);
            self.kept.push(found);
        }
    }

    /// Writes the problems from easy to hard. Those of one rank are shuffled by their boards' hashes,
    /// and neighbours differ in topic where they can.
    pub(crate) fn to_sgf(&self) -> String {
        let mut problems: Vec<_> = self.kept.iter().collect();
        problems.sort_by_cached_key(|found| {
            (-(found.rank.kyu() as i32), found.exercise.position().board().hash())
        });
        let line =
            |found: &Found| Problem::to_sgf(&found.exercise, &found.id, found.topic, found.rank);
        let ranks = problems.chunk_by(|one, other| one.rank == other.rank);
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
fn with_topics_spread<'a>(problems: &[&'a Found]) -> Vec<&'a Found> {
    let mut left = problems.to_vec();
    let mut spread = Vec::<&Found>::new();
    while !left.is_empty() {
        let last = spread.last().map(|found| found.topic);
        let count = |topic| left.iter().filter(|found| found.topic == topic).count();
        let urgency = |&index: &usize| (Some(left[index].topic) != last, count(left[index].topic));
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
