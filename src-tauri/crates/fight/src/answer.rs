//! Answers the question whether a group is alive.

use dipan_net::Network;
use dipan_rules::{ByColor, Color, Move, Point, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::budget::Budget;
use crate::eye::Eye;
use crate::fate::{Certainty, Fate};
use crate::group::Group;
use crate::inquiry::Inquiry;
use crate::intuition::Intuition;
use crate::reason::{Reason, reason_to_die, reason_to_hurry, reason_to_live, shared_liberties};
use crate::rooms::Rooms;
use crate::stake::Stake;

/// Where nothing can be read out, the network's word is taken if it is at least this sure.
const SURE_SURVIVAL: f32 = 0.8;
/// Reading that is not proved, or that takes an escape for life, needs this much support from the
/// network.
const SUPPORTING_SURVIVAL: f32 = 0.4;
/// A chain with more liberties than this is not chased in the open.
const MOST_LIBERTIES_IN_A_CHASE: usize = 4;
/// A proof of life is not sought for longer than this if the network and the estimator both expect
/// life.
const POSITIONS_FOR_A_PLAIN_CASE: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "GroupStatus")]
pub enum Status {
    Alive,
    Dead,
    /// Whoever plays first decides.
    Unsettled,
    Ko,
    Seki,
    Unknown,
}

/// What happens if one side plays first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FirstMove {
    pub fate: Fate,
    /// Where to play, if that gains anything.
    pub point: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub stake: Stake,
    pub status: Status,
    pub certainty: Certainty,
    pub reason: Option<Reason>,
    pub eyes: Vec<Eye>,
    /// For each side, what it gets by playing first, if that is known.
    pub first_moves: ByColor<Option<FirstMove>>,
    /// The fight is close enough for the solver to take one side of it.
    pub can_be_played_out: bool,
}

impl Answer {
    /// With this budget nine questions in ten take under a second.
    pub const USUAL_POSITIONS: u64 = 130_000;

    /// Returns `None` for an empty point.
    pub fn about(
        network: &Network,
        position: &Position,
        stone: Point,
        mut budget: Budget,
    ) -> Option<Answer> {
        let board = position.board();
        let color = board.stone(stone)?;
        let intuition = Intuition::of(network, board);
        let rooms = Rooms::of(board, &intuition);
        let stake = Stake::of_stone(&rooms, stone)?;
        let group = Group::of(&rooms, &stake, stone);
        let felt = ByColor::from_fn(|first| intuition.survival(board, stone, first));

        let mut inquiry = inquiry_if_readable(&rooms, &stake, stone, position.to_move());
        let is_plainly_alive = |inquiry: &Inquiry| {
            inquiry.spent >= POSITIONS_FOR_A_PLAIN_CASE
                && felt[!color] >= Some(SURE_SURVIVAL)
                && inquiry.survival(!color) >= SURE_SURVIVAL
        };
        let urgency = |inquiry: &Inquiry| f32::from(!is_plainly_alive(inquiry));
        Inquiry::pursue(inquiry.as_mut_slice(), &mut budget, 0.85, urgency);
        let has_eyes =
            inquiry.as_mut().is_some_and(|inquiry| inquiry.tell_seki(!color, &mut budget, 0.95));
        if let Some(inquiry) =
            inquiry.as_mut().filter(|inquiry| matches!(inquiry.fate(!color), Some((Fate::Seki, _))))
        {
            inquiry.tell_seki(color, &mut budget, 1.0);
        }

        let is_linked =
            group.secure_friend().is_some() && felt[!color] >= Some(SUPPORTING_SURVIVAL);
        let by_link = is_linked.then_some((Fate::Lives, Certainty::Likely));
        let fates =
            ByColor::from_fn(|first| judged_fate(inquiry.as_ref(), first, felt[first]).or(by_link));
        let (status, certainty) = status_of(fates[color], fates[!color]);
        let first_move = |first| {
            let (fate, _) =
                fates[first].filter(|_| matches!(status, Status::Unsettled | Status::Ko))?;
            let gains = fate != if first == color { Fate::Dies } else { Fate::Lives };
            let point = inquiry
                .as_ref()
                .filter(|_| gains)
                .and_then(|inquiry| key_point(inquiry, &intuition, first));
            Some(FirstMove { fate, point })
        };
        let first_moves = ByColor::from_fn(first_move);
        let escapes = inquiry.as_ref().is_none_or(|inquiry| inquiry.relies_on_escape(!color));
        let reason = match status {
            Status::Alive => {
                Some(reason_to_live(&rooms, &group, stone, certainty, has_eyes && !escapes))
            }
            Status::Dead => Some(reason_to_die(board, &group, certainty)),
            Status::Seki => {
                Some(Reason::SharedLiberties { points: shared_liberties(&rooms, &group) })
            }
            Status::Unsettled => {
                reason_to_hurry(board, &group, ByColor::from_fn(|first| first_moves[first]?.point))
            }
            Status::Ko | Status::Unknown => None,
        };
        let can_be_played_out = inquiry.is_some_and(|inquiry| inquiry.is_close());
        Some(Answer {
            stake,
            status,
            certainty,
            reason,
            eyes: group.eyes,
            first_moves,
            can_be_played_out,
        })
    }
}

/// Returns `None` for stones that are out in the open with many liberties.
pub(crate) fn inquiry_if_readable(
    rooms: &Rooms,
    stake: &Stake,
    stone: Point,
    to_move: Color,
) -> Option<Inquiry> {
    let is_readable = rooms.is_shut_in(stone)
        || rooms.board.liberty_count(stone) <= MOST_LIBERTIES_IN_A_CHASE
        || rooms.is_immortal(stone);
    is_readable.then(|| Inquiry::new(rooms, stake.clone(), to_move))?
}

/// Weighs the reading against what the network has `felt`. Only a proof that stands on its own
/// outranks the network.
pub(crate) fn judged_fate(
    inquiry: Option<&Inquiry>,
    first: Color,
    felt: Option<f32>,
) -> Option<(Fate, Certainty)> {
    if let Some((inquiry, (fate, certainty))) =
        inquiry.and_then(|inquiry| Some((inquiry, inquiry.fate(first)?)))
    {
        if certainty == Certainty::Proved && !inquiry.relies_on_escape(first) {
            return Some((fate, certainty));
        }
        let is_supported = felt.is_none_or(|felt| match fate {
            Fate::Ko => felt.abs() < SURE_SURVIVAL,
            // The network is slow to believe that a group with some eye space is dead.
            Fate::Dies if !inquiry.is_chase() => felt < 0.0,
            _ => felt * fate.survival() >= SUPPORTING_SURVIVAL,
        });
        // Stones that have run free may still be deep in the opponent's land.
        let has_only_escaped = fate > Fate::Ko && inquiry.is_chase();
        let is_lost = has_only_escaped && felt.is_some_and(|felt| felt <= -SURE_SURVIVAL);
        let fate = is_supported.then_some(fate).or(is_lost.then_some(Fate::Dies))?;
        return Some((fate, Certainty::Likely));
    }
    let felt = felt.filter(|felt| felt.abs() >= SURE_SURVIVAL)?;
    let is_supported = inquiry.is_none_or(|inquiry| {
        (inquiry.is_chase() && felt < 0.0)
            || inquiry.survival(first) * felt.signum() >= -SUPPORTING_SURVIVAL
    });
    is_supported.then_some((Fate::nearest_to(felt), Certainty::Likely))
}

/// Takes the fates when the stones' own side plays first, and when the opponent does.
fn status_of(
    own: Option<(Fate, Certainty)>,
    opponents: Option<(Fate, Certainty)>,
) -> (Status, Certainty) {
    use Fate::{Dies, Ko, Lives, Seki};
    match (own, opponents) {
        (Some((Dies, _)), Some((Ko | Seki | Lives, _)))
        | (Some((Ko, _)), Some((Seki | Lives, _))) => (Status::Unknown, Certainty::Likely),
        (Some((Seki, one)), Some((Seki, other))) => (Status::Seki, one.min(other)),
        (_, Some((Seki | Lives, certainty))) => (Status::Alive, certainty),
        (Some((Dies, certainty)), _) => (Status::Dead, certainty),
        (Some((Seki | Lives, one)), Some((Dies, other))) => (Status::Unsettled, one.min(other)),
        (Some((_, one)), Some((_, other))) => (Status::Ko, one.min(other)),
        _ => (Status::Unknown, Certainty::Likely),
    }
}

/// The best point for a side that plays first. The network chooses among those that are as good.
fn key_point(inquiry: &Inquiry, intuition: &Intuition, first: Color) -> Option<Point> {
    let situation = &inquiry.readings[first].situation;
    let merit = |&(played, value): &(Move, f32)| value + 0.01 * intuition.prior(first, played);
    let legal =
        inquiry.values(first).into_iter().filter(|&(played, _)| situation.after(played).is_some());
    legal.max_by(|one, other| merit(one).total_cmp(&merit(other)))?.0.point()
}
