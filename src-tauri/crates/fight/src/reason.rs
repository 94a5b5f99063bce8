//! Finds what on the board explains a group's status.

use dipan_rules::{Board, ByColor, Point, PointSet};
use serde::Serialize;
use ts_rs::TS;

use crate::eye::EyeKind;
use crate::fate::Certainty;
use crate::group::{Friend, Group};
use crate::link::Link;
use crate::rooms::Rooms;

/// What on the board explains a status.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    TwoEyes,
    /// It gets two eyes, however it is attacked.
    RoomForEyes,
    /// It has open space, or friends within reach.
    NotShutIn,
    /// It cannot be cut off from that living chain.
    Linked {
        friend: Vec<Point>,
    },
    /// It can be linked to that living chain, or cut off from it.
    CuttingPoint {
        friend: Vec<Point>,
    },
    /// It survives every attack, and no simpler reason is known.
    CannotBeCaptured,
    /// No attack that was read works, but not all were read.
    NoKillFound,
    /// Neither side can fill the shared liberties.
    SharedLiberties {
        points: Vec<Point>,
    },
    /// It is in a capturing race with that chain.
    Race {
        liberties: Vec<Point>,
        rival: Vec<Point>,
        rivals_liberties: Vec<Point>,
    },
    /// It has these liberties, and cannot get away.
    Caught {
        liberties: Vec<Point>,
    },
    /// It has one liberty, at which the opponent would capture it.
    InAtari,
    FalseEye,
    OneEye,
    /// Its second eye is real or false by who plays first.
    HalfEye,
    /// Its one big eye becomes two if it plays the vital point first.
    BigEye,
    NoRoomForEyes,
    /// It stands where the opponent is too strong.
    Outnumbered,
}

pub(crate) fn reason_to_live(
    rooms: &Rooms,
    group: &Group,
    stone: Point,
    certainty: Certainty,
    gets_eyes: bool,
) -> Reason {
    let whole_eyes =
        group.eyes.iter().filter(|eye| matches!(eye.kind, EyeKind::Real | EyeKind::Big)).count();
    let is_ahead = |race: &Reason| matches!(race, Reason::Race { liberties, rivals_liberties, .. } if liberties.len() > rivals_liberties.len());
    if whole_eyes >= 2 {
        Reason::TwoEyes
    } else if let Some(friend) = group.secure_friend() {
        Reason::Linked { friend: friend.stones.iter().collect() }
    } else if let Some(race) =
        race(rooms.board, group).filter(|race| is_ahead(race) && !rooms.is_secure(stone))
    {
        race
    } else if gets_eyes {
        Reason::RoomForEyes
    } else if certainty == Certainty::Proved {
        Reason::CannotBeCaptured
    } else if group.is_shut_in {
        Reason::NoKillFound
    } else {
        Reason::NotShutIn
    }
}

pub(crate) fn reason_to_die(board: &Board, group: &Group, certainty: Certainty) -> Reason {
    let count = |kind| group.eyes.iter().filter(|eye| eye.kind == kind).count();
    let is_behind = |race: &Reason| matches!(race, Reason::Race { liberties, rivals_liberties, .. } if (2..rivals_liberties.len()).contains(&liberties.len()));
    if count(EyeKind::False) > 0 {
        Reason::FalseEye
    } else if let Some(race) = race(board, group).filter(is_behind) {
        race
    } else if count(EyeKind::Real) + count(EyeKind::Big) == 1 {
        Reason::OneEye
    } else if group.liberties.len() <= 2 && certainty == Certainty::Proved {
        Reason::Caught { liberties: group.liberties.iter().collect() }
    } else if group.is_shut_in {
        Reason::NoRoomForEyes
    } else {
        Reason::Outnumbered
    }
}

/// Explains why the first move decides. `key_points` are where each side should play.
pub(crate) fn reason_to_hurry(
    board: &Board,
    group: &Group,
    key_points: ByColor<Option<Point>>,
) -> Option<Reason> {
    let (own, opponents) = (key_points[group.color]?, key_points[!group.color]?);
    let is_fought_over = |friend: &&Friend| matches!(&friend.link, Link::Cuttable { linking_points, cutting_points } if linking_points.contains(own) && cutting_points.contains(opponents));
    if let Some(friend) = group.friends.iter().find(is_fought_over) {
        return Some(Reason::CuttingPoint { friend: friend.stones.iter().collect() });
    }
    let eyes: Vec<_> = group.eyes.iter().filter(|eye| eye.kind != EyeKind::False).collect();
    let at_stake = eyes.iter().find(|eye| own == opponents && eye.vital_point == Some(own));
    let halves = eyes.iter().filter(|eye| eye.kind == EyeKind::Half).count();
    match (at_stake.map(|eye| eye.kind), eyes.len()) {
        (Some(EyeKind::Half), 2) if halves == 1 => Some(Reason::HalfEye),
        (Some(EyeKind::Big), 1) => Some(Reason::BigEye),
        _ if group.liberties.len() == 1 && group.liberties.contains(opponents) => {
            Some(Reason::InAtari)
        }
        _ => race(board, group),
    }
}

/// A race is named only if counting the liberties tells it: each side is one chain without an eye,
/// and more than a stone or two is at stake.
fn race(board: &Board, group: &Group) -> Option<Reason> {
    let rival = group.rivals.first().filter(|rival| rival.len() >= 3 && group.is_shut_in)?;
    let (stone, rivals_stone) = (group.stones.iter().next()?, rival.iter().next()?);
    let rivals_group = Group::at(board, rivals_stone)?;
    let is_plain = |group: &Group, stone| {
        group.eyes.is_empty() && group.stones.len() == board.chain_len(stone)
    };
    (group.stones.len() >= 2 && is_plain(group, stone) && is_plain(&rivals_group, rivals_stone))
        .then(|| Reason::Race {
            liberties: group.liberties.iter().collect(),
            rival: rival.iter().collect(),
            rivals_liberties: rivals_group.liberties.iter().collect(),
        })
}

pub(crate) fn shared_liberties(rooms: &Rooms, group: &Group) -> Vec<Point> {
    let liberties = rooms.empty_beside(&group.stones);
    let opponents = rooms.heads_at(&liberties, !group.color).filter(|head| !rooms.is_secure(head));
    let shared: PointSet = &liberties & &rooms.empty_beside(&rooms.chains(&opponents));
    shared.iter().collect()
}
