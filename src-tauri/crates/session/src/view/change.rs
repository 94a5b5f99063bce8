//! What the last move did to the lead.

use dipan_rules::{Color, Position};
use dipan_territory::{ScoreBreakdown, Territory, Zone};
use serde::Serialize;
use ts_rs::TS;

use crate::drawn_map::{DrawnMap, has_land};

/// A smaller change than this is within the network's noise, and is not mentioned.
const LEAST_NOTABLE_LEAD_CHANGE: f32 = 3.0;
/// A change is placed in a zone only if at least this share of it happened there.
const LEAST_SHARE_OF_GAIN_IN_ZONE: f32 = 0.5;

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(super) struct LeadChange {
    gainer: Color,
    /// The change in the lead, exactly as the score on the screen shows it.
    points: f32,
    /// The part of the board where most of the gain lies.
    zone: Zone,
    /// This is false if the gain is spread over the board, as after a wasted move.
    is_local: bool,
}

impl LeadChange {
    pub(super) fn between(
        before: &Position,
        old: &Territory,
        new: &DrawnMap,
    ) -> Option<LeadChange> {
        let blacks_gain = new.breakdown.black_lead() - ScoreBreakdown::of(before, old).black_lead();
        let gainer = if blacks_gain > 0.0 { Color::Black } else { Color::White };
        let (size, points) = (before.size(), blacks_gain.abs());
        let gain_in = |zone: Zone| {
            let within = size.points().filter(|&at| Zone::of(size, at) == zone);
            gainer.sign() * within.map(|at| new.territory.weight(at) - old.weight(at)).sum::<f32>()
        };
        let gains = Zone::ALL.map(|zone| (zone, gain_in(zone)));
        let (zone, gain) = gains.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_local = gain >= LEAST_SHARE_OF_GAIN_IN_ZONE * points;
        // A board without land shows no lead, so there is nothing to compare with.
        let is_notable = points >= LEAST_NOTABLE_LEAD_CHANGE && has_land(before, old);
        is_notable.then_some(LeadChange { gainer, points, zone, is_local })
    }
}
