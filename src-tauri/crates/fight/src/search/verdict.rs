//! Tells from the board alone that a fight is over.

use dipan_rules::Color;

use super::arena::Arena;
use super::bits::Bits;
use super::ending::Ending;
use super::state::State;
use crate::stake::Aim;

/// A chain has escaped when it has this many liberties, two of them in the open.
const LIBERTIES_TO_ESCAPE: usize = 5;
/// The defender may give up a chain of up to this size, to make an eye where it stood.
const LARGEST_SACRIFICE: usize = 6;

/// What the defender can still hope for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prospects<const WORDS: usize> {
    /// The attacker's stones that cannot be captured.
    pub(crate) walls: Bits<WORDS>,
    /// The points that may yet become eyes.
    pub(crate) eye_space: Bits<WORDS>,
    pub(crate) may_escape: bool,
}

pub(crate) enum Verdict<const WORDS: usize> {
    /// The fight is over, whatever stands outside the given points.
    Over(Ending, Bits<WORDS>),
    Open(Prospects<WORDS>),
}

impl<const WORDS: usize> Arena<WORDS> {
    pub(crate) fn verdict(&self, state: &State<WORDS>) -> Verdict<WORDS> {
        if state.targets.is_empty() {
            return Verdict::Over(Ending::Captured, Bits::NONE);
        }
        if let Some((ending, zone)) =
            self.aim.is_set_task().then(|| self.ending_of_task(state)).flatten()
        {
            return Verdict::Over(ending, zone);
        }
        let (empty, chains) = (self.empty(state), self.target_chains(state));
        let (defenders, attackers) = (state.stones[self.defender], state.stones[!self.defender]);
        let open = (self.open & empty) - attackers.beside();
        let walls = self.walls(state);
        let reach = chains.flood(((self.area | chains.beside()) - walls) & self.points | defenders);
        if let Some(safe) = self.safety(state, chains, open) {
            return safe;
        }

        let has_way_out = (reach & defenders).beside().intersects(open)
            || reach.intersects(open | self.living_friends | self.rim)
            || reach.intersects(Bits::in_two_of(open.steps()))
            || (reach & self.runway).beside().intersects(open | (defenders - reach));
        let may_escape =
            has_way_out || (chains.beside() & empty).intersects(self.points - self.area);
        let diagonals = walls.diagonal_steps();
        let any_diagonal = diagonals.into_iter().fold(Bits::NONE, |all, step| all | step);
        let false_eyes = Bits::in_two_of(diagonals) | (any_diagonal & self.edge);
        let mut eye_space = reach - walls.beside() - false_eyes;
        for chain in chains.parts_at(chains) {
            if chain == chains || chain.len() > LARGEST_SACRIFICE {
                eye_space -= chain;
            }
        }
        let has_room = !self.is_one_eye_at_most(state, eye_space);
        // The area of a chase is too small to tell that there is no room for eyes outside it.
        let may_run = self.is_chase && (reach | reach.beside()).intersects(empty - self.area);
        let is_open = has_room || has_way_out || may_run || self.aim != Aim::SaveAny;
        if is_open || !self.liberties_in_race(state).is_empty() {
            return Verdict::Open(Prospects { walls, eye_space, may_escape });
        }
        let seen = reach | reach.beside() | walls | self.rivals.flood(attackers).beside();
        Verdict::Over(Ending::NoRoomForEyes, seen & self.points)
    }

    /// Whether the attacker can keep these points from ever holding two eyes.
    fn is_one_eye_at_most(&self, state: &State<WORDS>, space: Bits<WORDS>) -> bool {
        let count = space.len();
        if count <= 2 || count > 5 {
            return count < 2 || (count == 2 && space.beside().intersects(space));
        }
        let (empty, attackers) = (self.empty(state), state.stones[!self.defender]);
        let held = space & attackers;
        let [right, left, down, up] = space.steps();
        let [down_left, up_right, down_right, up_left] = space.diagonal_steps();
        let square = space
            & ((right & ((down & down_right) | (up & up_right)))
                | (left & ((down & down_left) | (up & up_left))));
        let is_plain = !space.intersects(state.stones[self.defender]);
        if square == space {
            return count == 4 && is_plain && (space & empty).len() >= 3;
        }
        held.indices().map(Bits::one).any(|vital| {
            let far = space - vital - vital.beside();
            // In a bulky five, a stone across from the vital point can leave a seki.
            far.is_empty()
                || (is_plain
                    && far.len() == 1
                    && (far | vital) & square == far | vital
                    && far.intersects(empty))
        })
    }

    /// The attacker's chains that have two liberties outside the area, and those that can join
    /// them at either of two points.
    fn walls(&self, state: &State<WORDS>) -> Bits<WORDS> {
        let (empty, attackers) = (self.empty(state), state.stones[!self.defender]);
        let outside = empty - self.area - self.backland - self.target_chains(state).beside();
        let mut walls =
            (attackers & (Bits::in_two_of(outside.steps()) | self.rim)).flood(attackers);
        let near = self.area | self.area.beside();
        for chain in (attackers - walls).parts_at(near & outside.beside()) {
            if (chain.beside() & outside).len() >= 2 {
                walls |= chain;
            }
        }
        let mut unused = empty;
        loop {
            let before = walls;
            let links = walls.beside() & unused;
            for chain in (attackers - walls).parts_at(near & links.beside()) {
                let shared = chain.beside() & links & unused;
                if shared.len() >= 2 {
                    walls |= chain;
                    unused -= shared;
                }
            }
            if walls == before {
                return walls;
            }
        }
    }

    fn safety(
        &self,
        state: &State<WORDS>,
        chains: Bits<WORDS>,
        open: Bits<WORDS>,
    ) -> Option<Verdict<WORDS>> {
        if self.aim.is_set_task() {
            return None;
        }
        let (mut escaped, mut zone) = (Bits::NONE, Bits::NONE);
        if chains.intersects(open.beside() | self.living_friends | self.rim) {
            for chain in chains.parts_at(chains) {
                let liberties = chain.beside() & self.empty(state);
                let ways_out = liberties & open;
                if chain.intersects(self.living_friends | self.rim) {
                    escaped |= chain;
                } else if ways_out.len() >= 2 && liberties.len() >= LIBERTIES_TO_ESCAPE {
                    escaped |= chain;
                    zone |= liberties | (ways_out.beside() & self.points);
                }
            }
        }
        let (alive, eyes) = self.unconditional_life(state, self.defender);
        match alive.intersects(chains) {
            true => Some(Verdict::Over(Ending::TwoEyes, alive | eyes)),
            false => {
                (!escaped.is_empty()).then_some(Verdict::Over(Ending::Escaped, escaped | zone))
            }
        }
    }

    /// The stones that can never be captured, by Benson's algorithm, and their eyes.
    pub(crate) fn unconditional_life(
        &self,
        state: &State<WORDS>,
        color: Color,
    ) -> (Bits<WORDS>, Bits<WORDS>) {
        let (own, empty) = (state.stones[color], self.empty(state));
        let rest = self.points - own;
        let leaks = (empty - own.beside()) | (rest & self.rim);
        let mut eyes = rest - leaks.flood(rest);
        while eyes.parts_at(eyes).nth(1).is_some() {
            let mut alive = Bits::NONE;
            for chain in own.parts_at(eyes.beside()) {
                let around = chain.beside();
                let too_wide = ((eyes & empty) - around).flood(eyes);
                if (eyes - too_wide).parts_at(around).nth(1).is_some() {
                    alive |= chain;
                }
            }
            let lost = ((own - alive).beside() & eyes).flood(eyes);
            if lost.is_empty() {
                return (alive, eyes);
            }
            eyes -= lost;
        }
        (Bits::NONE, Bits::NONE)
    }
}
