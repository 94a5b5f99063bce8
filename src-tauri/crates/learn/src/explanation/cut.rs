//! Finds whether a contest is about cutting stones off from their friends.

use dipan_fight::{Certainty, Link, linked_stones};
use dipan_rules::{Board, Point, PointSet};

use super::contest::Contest;
use super::geometry::{NEAR_STEPS, squares_at, stones_within};

/// The links of at most this many pairs of chains are read.
const MOST_PAIRS: usize = 6;

/// Two parts of one side's stones, which are joined in one line and apart in the other.
pub(super) struct Cut {
    pub(super) stones: PointSet,
    pub(super) friends: PointSet,
    /// How sure it is that the defender's move joins them, if it does.
    pub(super) joined: Option<Certainty>,
    /// How sure it is that the attacker's move parts them, if it does.
    pub(super) parted: Option<Certainty>,
}

impl Contest<'_> {
    /// Finds a cut that the better move makes or prevents.
    pub(super) fn cut(&self) -> Option<Cut> {
        let (board, key) = (self.board(), self.better().key?);
        let near = stones_within(board, self.owner, key, NEAR_STEPS);
        let mut heads: Vec<_> =
            near.iter().map(|stone| board.head(stone)).collect::<PointSet>().iter().collect();
        heads.sort_by_key(|&head| std::cmp::Reverse(board.chain_len(head)));
        let pairs = heads.iter().flat_map(|&one| heads.iter().map(move |&other| (one, other)));
        let may_be_cut_off = |&(stone, friend): &(Point, Point)| {
            let (own, friends) = (linked_stones(board, stone), linked_stones(board, friend));
            let survival = |stones| self.attack.line.mean_ownership(self.owner, stones);
            self.stones.contains(stone)
                && !own.contains(friend)
                && survival(&own) < survival(&friends)
                && survival(&friends) > 0.0
        };
        pairs
            .filter(may_be_cut_off)
            .take(MOST_PAIRS)
            .find_map(|(stone, friend)| self.cut_between(stone, friend))
    }

    fn cut_between(&self, stone: Point, friend: Point) -> Option<Cut> {
        let link = Link::between(self.board(), stone, friend);
        if matches!(link, Some(Link::Secure | Link::Cut)) {
            return None;
        }
        let are_linked = |board: &Board| linked_stones(board, stone).contains(friend);
        let (defended, attacked) = (self.defence.position.board(), self.attack.position.board());
        let joined = self.defence.key.and_then(|_| match Link::between(defended, stone, friend) {
            Some(Link::Secure) => Some(Certainty::Proved),
            Some(_) => None,
            None => are_linked(defended).then_some(Certainty::Likely),
        });
        let end = self.attack.line.end().board();
        let parted = self.attack.key.filter(|_| !are_linked(end)).and_then(|key| {
            let is_between = |head| attacked.chain(head).any(|at| at.chebyshev_distance(key) == 1);
            let stands = self.attack.line.keeps_stone(!self.owner, key);
            match Link::between(attacked, stone, friend) {
                Some(Link::Cut) => stands.then_some(Certainty::Proved),
                Some(_) => None,
                None => {
                    let is_there =
                        |head| attacked.stone(head) == Some(self.owner) && is_between(head);
                    (stands && is_there(stone) && is_there(friend)).then_some(Certainty::Likely)
                }
            }
        });
        let holds = match self.is_movers() {
            true => joined.is_some() && parted.is_some(),
            false => parted.is_some() && (link.is_some() || joined.is_some()),
        };
        let [stones, friends] = [stone, friend].map(|at| linked_stones(self.board(), at));
        holds.then_some(Cut { stones, friends, joined, parted })
    }

    /// Whether the stones stand in a cross-cut between two chains that have no other link.
    pub(super) fn are_cutting_stones(&self, stones: &PointSet) -> bool {
        let board = self.board();
        let cuts = |([one, other], corner): ([Point; 2], Point)| {
            let is_apart = |at| {
                board.stone(at) == Some(!self.owner)
                    && self.attack.line.ownership(!self.owner, at) > 0.0
            };
            board.stone(corner) == Some(self.owner)
                && is_apart(one)
                && is_apart(other)
                && !linked_stones(board, one).contains(other)
                && [one, other].iter().any(|&at| self.defence.line.ownership(!self.owner, at) < 0.4)
        };
        stones.iter().any(|stone| squares_at(board, stone).any(cuts))
    }
}
