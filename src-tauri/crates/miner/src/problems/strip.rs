//! Removes the stones that do not matter to a chase or a race.

use std::cmp::Reverse;

use dipan_rules::Point;

use super::shape::{Kind, Shape};
use super::variation::Candidate;

/// Tries whole chains first and then single stones, the farthest first. A group's wall is left as
/// it is, since the solver assumes that it is safe.
pub(super) fn without_needless_stones(mut candidate: Candidate) -> Candidate {
    if candidate.shape.kind == Kind::Life {
        return candidate;
    }
    let board = candidate.shape.board.clone();
    let heart: Vec<_> = board.chain(candidate.shape.target).chain([candidate.key]).collect();
    let distance = |at: Point| heart.iter().map(|point| point.chebyshev_distance(at)).min();
    let chains = board.chains().map(|(head, _)| board.chain(head).collect::<Vec<_>>());
    let mut parts: Vec<_> = chains.chain(board.stones().map(|(at, _)| vec![at])).collect();
    parts.retain(|part| part.iter().all(|&at| distance(at) >= Some(2)));
    parts.sort_by_key(|part| Reverse(part.iter().copied().map(distance).min()));
    parts.dedup();
    for part in parts {
        let is_left = |&at: &Point| !candidate.shape.board.is_empty(at);
        let removed: Vec<_> = part.into_iter().filter(is_left).map(|at| (at, None)).collect();
        let smaller = (!removed.is_empty())
            .then(|| candidate.shape.with(&removed))
            .flatten()
            .and_then(Shape::tidied)
            .and_then(|shape| Candidate::of(&shape, candidate.pupil));
        if let Some(smaller) =
            smaller.filter(|smaller| smaller.key == candidate.key && smaller.fits_topic())
        {
            candidate = smaller;
        }
    }
    candidate
}
