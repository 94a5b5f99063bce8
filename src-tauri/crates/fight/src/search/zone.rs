//! Relevance zones. A proof's zone is the points that it depends on: the winner still wins
//! whatever stands outside it. So one refuted move outside the zone refutes all the others.

use dipan_rules::Color;

use super::arena::Arena;
use super::bits::Bits;
use super::state::{Play, State};

impl<const WORDS: usize> Arena<WORDS> {
    /// The zone before the winner's move, given the zone after it.
    pub(crate) fn zone_before_win(
        &self,
        before: &State<WORDS>,
        play: Play,
        after: &State<WORDS>,
        mut zone: Bits<WORDS>,
    ) -> Bits<WORDS> {
        let winner = before.to_move;
        if let Some(index) = play {
            let captured = before.stones[!winner] - after.stones[!winner];
            zone |= Bits::one(index.into()) | captured | (captured.beside() & self.points);
            zone = self.with_liberties(after, winner, zone, 1);
        }
        self.with_liberties(before, winner, zone, 1)
    }

    /// Widens a zone so that each of the loser's moves in it does the same whatever is outside.
    /// `suicides` are the points of the zone at which the loser cannot play.
    pub(crate) fn zone_before_loss(
        &self,
        state: &State<WORDS>,
        zone: Bits<WORDS>,
        suicides: Bits<WORDS>,
    ) -> Bits<WORDS> {
        let smothered = suicides.flood(state.stones[state.to_move]);
        let zone = zone | smothered | (smothered.beside() & self.points);
        self.with_liberties(state, !state.to_move, zone, 2)
    }

    /// Adds the winner's chains that reach into the zone, each with up to `count` liberties.
    pub(crate) fn with_liberties(
        &self,
        state: &State<WORDS>,
        winner: Color,
        mut zone: Bits<WORDS>,
        count: usize,
    ) -> Bits<WORDS> {
        let empty = self.empty(state);
        for chain in state.stones[winner].parts_at(zone) {
            let liberties = chain.beside() & empty;
            let missing = count.saturating_sub((liberties & zone).len());
            zone |= chain;
            if missing > 0 && !chain.intersects(self.rim) {
                // A liberty outside the area is seldom a move that has to be read.
                let (spare, area) = (liberties - zone, self.area);
                zone |= (spare - area)
                    .indices()
                    .chain((spare & area).indices())
                    .take(missing)
                    .collect();
            }
        }
        zone
    }
}
