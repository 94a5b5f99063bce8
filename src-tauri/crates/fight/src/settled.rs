//! Settles the groups that a count or a map is in doubt about.

use dipan_net::Network;
use dipan_rules::{Board, Color, PointSet};

use crate::budget::Budget;
use crate::fate::{Certainty, Fate};
use crate::inquiry::Inquiry;
use crate::intuition::Intuition;
use crate::rooms::Rooms;
use crate::stake::Stake;

/// A suspicion is dropped when the estimator's value is this far against it.
const UNFOUNDED: f32 = -0.5;
/// Stones are in a pocket if the opponent encloses them in at most so many points.
const LARGEST_POCKET: usize = 10;

/// The stones that may have been misjudged.
#[derive(Clone, Debug, Default)]
pub struct Suspicions {
    pub may_be_dead: PointSet,
    pub may_be_alive: PointSet,
    /// The stones that are taken for dead so far.
    pub dead: PointSet,
}

/// Stones that live or die, whoever plays first.
#[derive(Clone, Debug, PartialEq)]
pub struct SettledGroup {
    pub color: Color,
    pub stones: PointSet,
    /// The stones, and the empty points that they have to themselves.
    pub room: PointSet,
    /// The opponent's stones that touch the group or its liberties.
    pub opponents: PointSet,
    /// A seki counts as alive.
    pub is_alive: bool,
    pub certainty: Certainty,
}

impl Suspicions {
    /// Reads the suspected stones that are shut in, and returns those for which the suspicion is
    /// true. The living come first.
    pub fn confirmed(
        &self,
        network: &Network,
        board: &Board,
        mut budget: Budget,
    ) -> Vec<SettledGroup> {
        if self.may_be_dead.is_empty() && self.may_be_alive.is_empty() {
            return Vec::new();
        }
        let rooms = Rooms::of(board, &Intuition::of(network, board));
        let mut questions = Vec::new();
        for (head, color) in
            board.chains().filter(|&(head, _)| rooms.is_shut_in(head) && !rooms.is_immortal(head))
        {
            // A suspicion is true if it holds even when the other side plays first.
            if self.may_be_alive.contains(head) {
                questions.push((Stake::of_chain(&rooms, head, color), !color));
            }
            let group = (Stake::of_group(&rooms, head, color), color);
            if group.0.targets.intersects(&self.may_be_dead) && !questions.contains(&group) {
                questions.push(group);
            }
        }
        let inquiry = |(stake, first): (Stake, Color)| {
            let mut inquiry = Inquiry::new(&rooms, stake, first)?;
            inquiry.readings[!first].weight = 0.0;
            Some(inquiry)
        };
        let mut inquiries: Vec<_> = questions.into_iter().filter_map(inquiry).collect();
        let urgency = |inquiry: &Inquiry| {
            (support(inquiry) - UNFOUNDED).powi(3) * (inquiry.stake.worth).sqrt()
        };
        Inquiry::pursue(&mut inquiries, &mut budget, 1.0, urgency);
        let mut groups: Vec<_> =
            inquiries.iter().filter_map(|inquiry| settled(&rooms, inquiry)).collect();
        groups.sort_by_key(|group| !group.is_alive);
        // The solver takes the stones around a group for alive, so they must not be dead themselves.
        let mut dead = self.dead.clone();
        groups.retain(|group| {
            if group.is_alive {
                dead = &dead - &group.stones;
            }
            group.is_alive || !group.opponents.intersects(&dead)
        });
        groups
    }
}

fn first_to_play(inquiry: &Inquiry) -> Color {
    if inquiry.readings.black.weight > 0.0 { Color::Black } else { Color::White }
}

/// How much speaks for the suspicion so far, from −1 to 1.
fn support(inquiry: &Inquiry) -> f32 {
    let first = first_to_play(inquiry);
    if first == inquiry.stake.defender { -inquiry.survival(first) } else { inquiry.survival(first) }
}

fn settled(rooms: &Rooms, inquiry: &Inquiry) -> Option<SettledGroup> {
    let (first, Stake { defender: color, targets, stones, .. }) =
        (first_to_play(inquiry), &inquiry.stake);
    let (fate, certainty) = inquiry.fate(first)?;
    let is_alive = first != *color;
    // Stones that have only run into the open or to a friend may still die there. From a pocket,
    // they can get out only by capturing.
    let is_inside = |at| rooms.board.contains(at) && rooms.board.stone(at) != Some(!*color);
    let is_in_pocket =
        PointSet::areas(targets.iter(), is_inside).iter().all(|area| area.len() <= LARGEST_POCKET);
    let is_safe = is_in_pocket || !inquiry.relies_on_escape(first);
    let is_confirmed = match is_alive {
        true => fate >= Fate::Seki && certainty == Certainty::Proved && is_safe,
        false => fate == Fate::Dies,
    };
    let mut room = rooms.room(targets.iter().next()?).filter(|point| rooms.board.is_empty(point));
    room |= stones;
    let around = stones | &rooms.empty_beside(stones);
    let opponents = rooms.chains(&rooms.heads_at(&around, !*color));
    is_confirmed.then(|| SettledGroup {
        color: *color,
        stones: stones.clone(),
        room,
        opponents,
        is_alive,
        certainty,
    })
}
