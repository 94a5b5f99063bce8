//! Estimates how likely a person is to solve a problem, with the network that predicts human moves.

use dipan_learn::{Exercise, Topic};
use dipan_net::{Networks, Symmetry};
use dipan_record::Record;
use dipan_rules::{Move, Point};

pub(crate) const TYPICAL_PUPIL_KYU: f32 = 15.0;
/// These topics are about eyes or ko, or need counting, so a pupil meets them later.
pub(crate) const ADVANCED_TOPICS: [Topic; 5] =
    [Topic::Live, Topic::Kill, Topic::Ko, Topic::Race, Topic::ThrowIn];

/// Returns the score by which problems are sorted, higher for easier ones. The chance alone would
/// mislead: people in a game are not told the goal, so they leave a small capture for later, and
/// they play a vital point without reading to its end.
pub(crate) fn ease(exercise: &Exercise, topic: Topic, solve_chance: f32) -> f32 {
    let (moves, stones) =
        (exercise.solution().count(), exercise.position().board().stones().count());
    let is_later = ADVANCED_TOPICS.contains(&topic);
    let is_plain = moves == 1 && !is_later && topic != Topic::Border;
    let (found, moves) = match topic {
        // A ladder repeats one idea, so its length does not make it harder.
        Topic::Ladder => (solve_chance.sqrt(), 3),
        _ if is_plain => (solve_chance.max(0.5), moves),
        _ => (solve_chance, moves),
    };
    let read = 0.85_f32.powi(moves as i32) * 0.98_f32.powi(stones as i32);
    found.sqrt() * read * if is_later { 0.5 } else { 1.0 }
}

/// Returns the chance of finding every move that is asked for on the first line. A pupil knows what
/// the problem is about, so only the points near its marks and its answers compete.
pub(crate) fn solve_chance(exercise: &Exercise, kyu: f32) -> f32 {
    let (mut position, mut at, mut solve_chance) = (exercise.position(), Some(Record::ROOT), 1.0);
    let (pupil, marked) = (position.to_move(), exercise.marked());
    while let Some(id) = at {
        let right: Vec<_> = exercise.right_moves(id).filter_map(Move::point).collect();
        let policy = Networks::built_in().human.policy(&position, kyu, Symmetry::default());
        let is_near = |at: &Point| {
            marked.is_empty()
                || marked.iter().chain(&right).any(|&point| point.chebyshev_distance(*at) <= 2)
        };
        let near: f32 = position.size().points().filter(is_near).map(|at| policy[at]).sum();
        solve_chance *=
            right.iter().map(|&at| policy[at]).sum::<f32>() / near.max(f32::MIN_POSITIVE);
        let Some(played) = right.first().copied().map(Move::Place) else { break };
        let judgement = exercise.judge(id, pupil, played);
        for played in std::iter::once(played).chain(judgement.line.first().copied()) {
            position.play_as_recorded(position.to_move(), played);
        }
        at = judgement.next;
    }
    solve_chance
}
