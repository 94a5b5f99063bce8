//! Finds the stones that a position's fights may be about.

use dipan_rules::{Board, Color, Point, PointSet};

use crate::rooms::Rooms;

/// A chain with at most this many liberties may be caught even if its group lives.
const MOST_LIBERTIES_IN_A_CHASE: usize = 4;

/// What the defender must do with the stones at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Keep at least one of them on the board. A group may give up a part to live.
    SaveAny,
    /// The same, but stones without room for eyes are played on until they are captured.
    SaveToTheEnd,
    /// Keep them all on the board, to the end.
    SaveAll,
    /// Keep them all on the board until they have run free, in however small a space.
    Escape,
    /// Join them all into one chain.
    Link,
}

impl Aim {
    /// Whether the stones were marked for a task. The capture of any one of them then decides it.
    pub(crate) fn is_set_task(self) -> bool {
        !matches!(self, Aim::SaveAny | Aim::SaveToTheEnd)
    }
}

/// Some stones whose fate is a question.
#[derive(Clone, Debug, PartialEq)]
pub struct Stake {
    pub defender: Color,
    /// The chains that decide the fight.
    pub targets: PointSet,
    /// The targets, and the stones that share their fate.
    pub stones: PointSet,
    pub(crate) aim: Aim,
    /// About how many points hang on the fight.
    pub(crate) worth: f32,
}

impl Stake {
    /// The stone's chain. If that is a main part of a group that is shut in, the group shares its
    /// fate.
    pub(crate) fn of_stone(rooms: &Rooms, stone: Point) -> Option<Stake> {
        let defender = rooms.board.stone(stone)?;
        let (chain, group) =
            (Stake::of_chain(rooms, stone, defender), Stake::of_group(rooms, stone, defender));
        Some(if group.targets.contains(stone) {
            Stake { targets: chain.targets, ..group }
        } else {
            chain
        })
    }

    /// The chains of the given stones. Returns `None` unless they are all of one colour.
    pub fn of_chains(board: &Board, stones: &[Point], aim: Aim) -> Option<Stake> {
        let defender = board.stone(*stones.first()?)?;
        stones.iter().all(|&stone| board.stone(stone) == Some(defender)).then_some(())?;
        let stones: PointSet = stones.iter().flat_map(|&stone| board.chain(stone)).collect();
        let worth = 2.0 * stones.len() as f32;
        Some(Stake { defender, targets: stones.clone(), stones, aim, worth })
    }

    /// The same stake, for a fight that goes on until the stones are taken off the board.
    pub fn to_the_end(&self) -> Stake {
        Stake { aim: Aim::SaveToTheEnd, ..self.clone() }
    }

    /// The same stake some moves later, or `None` if its targets have been captured.
    pub fn left_on(&self, board: &Board) -> Option<Stake> {
        let is_left = |stone| board.stone(stone) == Some(self.defender);
        let targets: PointSet =
            self.targets.filter(is_left).iter().flat_map(|stone| board.chain(stone)).collect();
        let stones = &self.stones.filter(is_left) | &targets;
        (!targets.is_empty()).then_some(Stake { targets, stones, ..*self })
    }

    /// The stone's group if that is shut in, and otherwise its chain.
    pub(crate) fn of_group(rooms: &Rooms, stone: Point, defender: Color) -> Stake {
        let board = rooms.board;
        if !rooms.is_shut_in(stone) {
            return Stake::of_chain(rooms, stone, defender);
        }
        let room = rooms.room(stone);
        let stones = room.filter(|point| !board.is_empty(point));
        let largest = stones.iter().map(|stone| board.chain_len(stone)).max().unwrap_or(0);
        let targets = stones.filter(|stone| 2 * board.chain_len(stone) > largest);
        let worth = (stones.len() + room.len()) as f32;
        Stake { defender, targets, stones, aim: Aim::SaveAny, worth }
    }

    pub(crate) fn of_chain(rooms: &Rooms, stone: Point, defender: Color) -> Stake {
        let stones: PointSet = rooms.board.chain(stone).collect();
        let worth = 2.0 * stones.len() as f32;
        Stake { defender, targets: stones.clone(), stones, aim: Aim::SaveAny, worth }
    }

    /// Every group that is shut in and every chain that is short of liberties, the largest first.
    pub(crate) fn all(rooms: &Rooms) -> Vec<Stake> {
        let board = rooms.board;
        let mut stakes = Vec::<Stake>::new();
        let mut add = |stake: Stake| {
            if stakes.iter().all(|known| known.targets != stake.targets) {
                stakes.push(stake);
            }
        };
        let mortal = || board.chains().filter(|&(head, _)| !rooms.is_immortal(head));
        for (head, color) in mortal().filter(|&(head, _)| rooms.is_shut_in(head)) {
            let stake = Stake::of_group(rooms, head, color);
            // Weak groups that are one move apart may be killed together.
            let inside = rooms.home(&stake.targets, color);
            let stones = inside.filter(|point| !board.is_empty(point));
            let largest = stones.iter().map(|stone| board.chain_len(stone)).max().unwrap_or(0);
            let targets = stones.filter(|stone| 2 * board.chain_len(stone) > largest);
            let worth = (stones.len() + inside.len()) as f32;
            add(Stake { defender: color, targets, stones, aim: Aim::SaveAny, worth });
            add(stake);
        }
        for (head, color) in mortal() {
            if board.liberty_count(head) <= MOST_LIBERTIES_IN_A_CHASE.min(board.chain_len(head) + 1)
            {
                add(Stake::of_chain(rooms, head, color));
            }
        }
        stakes.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        stakes
    }
}
