//! The rules of a set task, which is about some marked stones and not about a group. They allow fewer
//! moves and end sooner, so that every wrong move of a pupil can be refuted too.

use super::arena::Arena;
use super::bits::Bits;
use super::ending::Ending;
use super::state::{Liberties, State};
use crate::stake::Aim;

/// A chain has escaped once it has this many liberties. One in the open counts twice.
const LIBERTIES_TO_ESCAPE: usize = 5;
/// A neighbour with more liberties than this is a wall.
const MOST_LIBERTIES_OF_A_RIVAL: usize = 4;

impl<const WORDS: usize> Arena<WORDS> {
    /// How the task has ended, with the points that this depends on.
    pub(super) fn ending_of_task(&self, state: &State<WORDS>) -> Option<(Ending, Bits<WORDS>)> {
        if state.targets != self.targets {
            return Some((Ending::Captured, Bits::NONE));
        }
        if self.aim == Aim::Link {
            return self.ending_of_link(state);
        }
        let (chains, empty) = (self.target_chains(state), self.empty(state));
        let (mut caught, mut zone) = (chains, Bits::NONE);
        for chain in chains.parts_at(chains).filter(|&chain| self.has_escaped(chain, empty)) {
            caught -= chain;
            zone |= chain | (chain.beside() & empty);
        }
        if caught.is_empty() {
            return Some((Ending::Escaped, zone));
        }
        let (alive, eyes) = self.unconditional_life(state, self.defender);
        let ending = if caught == chains { Ending::TwoEyes } else { Ending::Escaped };
        (caught - alive).is_empty().then_some((ending, zone | alive | eyes))
    }

    fn has_escaped(&self, chain: Bits<WORDS>, empty: Bits<WORDS>) -> bool {
        let liberties = chain.beside() & empty;
        let ways_out = if self.aim == Aim::Escape { 1 } else { 2 };
        chain.intersects(self.rim)
            || ((liberties - self.area).len() >= ways_out
                && liberties.len() + (liberties & self.open).len() >= LIBERTIES_TO_ESCAPE)
    }

    fn ending_of_link(&self, state: &State<WORDS>) -> Option<(Ending, Bits<WORDS>)> {
        let (empty, defenders) = (self.empty(state), state.stones[self.defender]);
        let first = Bits::one(state.targets.first()?);
        let chain = first.flood(defenders);
        if (state.targets - chain).is_empty() {
            return ((chain.beside() & empty).len() >= 2).then_some((Ending::Joined, chain));
        }
        // A way may also lead over cutting stones that can still be captured.
        let Liberties { one, two, .. } = self.liberties(state, self.area);
        let reach = first.flood(defenders | (self.area & empty) | one | two);
        (!(state.targets - reach).is_empty()).then_some((Ending::CutApart, self.points))
    }

    pub(super) fn candidates_for_task(&self, state: &State<WORDS>) -> Bits<WORDS> {
        let (chains, empty) = (self.target_chains(state), self.empty(state));
        let mut points = Bits::NONE;
        for chain in chains.parts_at(chains) {
            let liberties = chain.beside() & empty;
            let (captures, threats) = self.moves_against_neighbors(state, chain);
            points |= captures | threats;
            if self.aim == Aim::Link {
                points |= self.area | if liberties.len() <= 2 { liberties } else { Bits::NONE };
            } else if liberties.len() == 1 {
                // In atari, only running or capturing is fast enough.
                let is_ko = state.ko.is_some_and(|ko| liberties.contains(ko.into()));
                return if state.to_move == self.defender || is_ko {
                    liberties | captures
                } else {
                    liberties
                };
            } else if !self.has_escaped(chain, empty) {
                // Once the chain is running, the points that it has left behind no longer matter.
                let is_running = self.aim == Aim::Escape && !(liberties - self.area).is_empty();
                points |=
                    liberties | if is_running { self.area & liberties.beside() } else { self.area };
                points |= if liberties.len() == 2 { liberties.beside() } else { Bits::NONE };
            }
        }
        points & empty
    }

    /// The points that capture or save the attacker's stones around a chain, and those that threaten to.
    fn moves_against_neighbors(
        &self,
        state: &State<WORDS>,
        chain: Bits<WORDS>,
    ) -> (Bits<WORDS>, Bits<WORDS>) {
        let empty = self.empty(state);
        let liberties = chain.beside() & empty;
        let around = (chain | liberties).beside()
            & if self.aim == Aim::Link { self.area } else { self.points };
        let (mut captures, mut threats) = (Bits::NONE, Bits::NONE);
        for neighbor in state.stones[!self.defender].parts_at(around) {
            let theirs = neighbor.beside() & empty;
            let most_if_weak = match self.aim {
                Aim::Link => 2,
                _ if neighbor.intersects(chain.beside()) => {
                    liberties.len().clamp(2, MOST_LIBERTIES_OF_A_RIVAL)
                }
                _ => 1,
            };
            match theirs.len() {
                1 => captures |= theirs,
                count if count <= most_if_weak => threats |= theirs,
                _ => {}
            }
            // The attacker may have to rescue its stones by capturing.
            if theirs.len() <= 2 {
                let victims = state.stones[self.defender] & self.liberties(state, neighbor).one;
                captures |= victims.beside() & empty;
            }
        }
        (captures, threats)
    }
}
