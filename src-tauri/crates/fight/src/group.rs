//! A group's eyes, its rivals in a race and its links to friends.

use dipan_rules::{Board, Color, Point, PointSet};

use crate::eye::Eye;
use crate::intuition::Intuition;
use crate::link::Link;
use crate::rooms::Rooms;
use crate::stake::Stake;

/// A neighbour with more liberties than this is in no race.
const MOST_LIBERTIES_IN_A_RACE: usize = 7;
/// The links to at most so many friends are read.
const MOST_FRIENDS: usize = 4;

/// A chain, and the stones that are shut in with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub(crate) color: Color,
    pub(crate) stones: PointSet,
    /// The liberties of the chain that was asked about.
    pub(crate) liberties: PointSet,
    pub(crate) eyes: Vec<Eye>,
    /// The opponent's chains that touch it and are shut in too, the largest first.
    pub(crate) rivals: Vec<PointSet>,
    /// Its side's living chains within two points of it, the largest first.
    pub(crate) friends: Vec<Friend>,
    pub(crate) is_shut_in: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Friend {
    pub(crate) stones: PointSet,
    /// How the chain that was asked about is linked to it.
    pub(crate) link: Link,
}

impl Group {
    /// Returns `None` for an empty point.
    pub(crate) fn at(board: &Board, stone: Point) -> Option<Group> {
        let rooms = Rooms::of(board, &Intuition::NONE);
        Some(Group::of(&rooms, &Stake::of_stone(&rooms, stone)?, stone))
    }

    pub(crate) fn of(rooms: &Rooms, stake: &Stake, stone: Point) -> Group {
        let (board, color) = (rooms.board, stake.defender);
        let eyes = Eye::all_beside(board, &stake.stones, rooms.room(stone), color);
        let is_rival = |&head: &Point| {
            !rooms.is_secure(head)
                && board.liberty_count(head) <= MOST_LIBERTIES_IN_A_RACE
                && eyes.iter().all(|eye| !eye.points.contains(&head))
        };
        let rivals = rooms.heads_at(&stake.targets, !color).iter().filter(is_rival);
        let mut rivals: Vec<PointSet> = rivals.map(|head| board.chain(head).collect()).collect();
        rivals.sort_by_key(|chain| std::cmp::Reverse(chain.len()));
        let (stones, liberties) = (stake.stones.clone(), board.liberties(stone));
        let friends = living_friends(rooms, stake, stone);
        Group {
            color,
            stones,
            liberties,
            eyes,
            rivals,
            friends,
            is_shut_in: rooms.is_shut_in(stone),
        }
    }

    /// A living friend from which it cannot be cut off.
    pub(crate) fn secure_friend(&self) -> Option<&Friend> {
        self.friends.iter().find(|friend| friend.link == Link::Secure)
    }
}

/// A friend must be larger than the stone's chain or have two eyes, or it would explain nothing.
fn living_friends(rooms: &Rooms, stake: &Stake, stone: Point) -> Vec<Friend> {
    let (board, liberties) = (rooms.board, rooms.board.liberties(stone));
    let is_living = |head| {
        rooms.is_immortal(head)
            || (rooms.trusted.contains(head) && board.chain_len(head) > board.chain_len(stone))
    };
    let near = rooms.heads_at(&(&liberties | &rooms.empty_beside(&liberties)), stake.defender);
    let mut heads: Vec<_> =
        near.filter(|head| !stake.stones.contains(head) && is_living(head)).iter().collect();
    heads.sort_by_key(|&head| std::cmp::Reverse(board.chain_len(head)));
    let friend = |head| {
        Some(Friend {
            stones: board.chain(head).collect(),
            link: Link::between(board, stone, head)?,
        })
    };
    heads.into_iter().take(MOST_FRIENDS).filter_map(friend).collect()
}
