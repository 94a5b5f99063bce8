//! What a fight is about: when it is decided, and which moves take part in it.

use dipan_rules::Color;
use smallvec::SmallVec;

use super::bits::{Bits, PASS, Stones, beside, each, flood};

/// A chain has broken out when its liberties come to this. Those outside the area count twice,
/// except on the edge.
const FREE_FROM: u32 = 5;
/// A chain with this many liberties is a wall, and not part of the fight.
const WALL_FROM: u32 = 4;

pub(super) type Moves = SmallVec<[Bits; 24]>;

#[derive(Clone, Copy)]
pub(super) struct Contest {
    /// The attacker wins by capturing any one of these stones.
    pub(super) targets: Bits,
    pub(super) defender: Color,
    pub(super) kind: Kind,
    area: Bits,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The targets have few liberties, and may run.
    Chase,
    /// They belong to a group that is shut in, and needs eyes.
    Life,
    /// The defender must join them all, and not only keep them.
    Link,
}

impl Contest {
    /// The area takes in the empty points within `reach` steps of the targets, or for life of their
    /// whole group. A step over a weak chain of either colour is free.
    pub(super) fn over(
        stones: &Stones,
        targets: Bits,
        defender: Color,
        kind: Kind,
        reach: usize,
    ) -> Contest {
        let chains = Color::BOTH.into_iter().flat_map(|color| stones.chains(color, Bits::MAX));
        let weak = chains.filter(|&it| stones.liberties(it).count_ones() < WALL_FROM).sum();
        let own = stones.of[defender];
        let mut area = flood(targets, own);
        if kind == Kind::Life {
            area = flood(area, own | stones.liberties(own)) & own;
        }
        for step in 0..reach {
            // A wall's outside is no part of the eye space, however few its liberties.
            area = if kind == Kind::Life && step > 0 { area } else { flood(area, weak) };
            area |= stones.liberties(area);
        }
        Contest { targets, defender, kind, area }
    }

    /// The area is the points within two steps of all the chains.
    pub(super) fn between(stones: &Stones, targets: Bits, defender: Color) -> Contest {
        let near = |chain| chain | beside(chain) | beside(beside(chain));
        let area = stones.chains(defender, targets).fold(Bits::MAX, |area, it| area & near(it));
        Contest { targets, defender, kind: Kind::Link, area }
    }

    pub(super) fn is_link(&self) -> bool {
        self.kind == Kind::Link
    }

    pub(super) fn room(&self, stones: &Stones) -> usize {
        (self.area & stones.empty()).count_ones() as usize
    }

    pub(super) fn is_captured(&self, stones: &Stones) -> bool {
        self.targets & !stones.of[self.defender] != 0
    }

    pub(super) fn liberties(&self, stones: &Stones) -> Bits {
        stones.liberties(flood(self.targets, stones.of[self.defender]))
    }

    /// The winner, if the board alone shows one.
    pub(super) fn decided(&self, stones: &Stones) -> Option<Color> {
        let mut chains = stones.chains(self.defender, self.targets);
        if self.is_captured(stones) {
            Some(!self.defender)
        } else if !self.is_link() {
            chains.all(|chain| self.is_safe(stones, chain)).then_some(self.defender)
        } else if let Some(chain) = chains.next().filter(|it| self.targets & !it == 0) {
            (stones.liberties(chain).count_ones() >= 2).then_some(self.defender)
        } else {
            self.is_parted(stones).then_some(!self.defender)
        }
    }

    fn is_safe(&self, stones: &Stones, chain: Bits) -> bool {
        let (liberties, outside) = (stones.liberties(chain), stones.liberties(chain) & !self.area);
        let count = liberties.count_ones();
        let ways_out = if self.kind == Kind::Life { 2 } else { 1 };
        (outside.count_ones() >= ways_out
            && count + (outside & stones.inner()).count_ones() >= FREE_FROM)
            || (count >= 2 && stones.alive(self.defender) & chain != 0)
    }

    /// Whether there is no way between the targets, even over stones that may be captured.
    fn is_parted(&self, stones: &Stones) -> bool {
        let cutters = stones.chains(!self.defender, self.area);
        let weak: Bits = cutters.filter(|&it| stones.liberties(it).count_ones() <= 2).sum();
        let open = stones.of[self.defender] | self.area & stones.empty() | weak;
        each(self.targets).any(|target| self.targets & !flood(target, open) != 0)
    }

    /// The attacker cannot win in fewer moves of its own.
    pub(super) fn least_moves(&self, stones: &Stones) -> u32 {
        let counts = stones.chains(self.defender, self.targets).map(|it| stones.liberties(it));
        if self.is_link() { 1 } else { counts.map(Bits::count_ones).min().unwrap_or(0) }
    }

    /// The likeliest first. Some may be illegal. `watched` gains the points on which they depend.
    pub(super) fn moves(&self, stones: &Stones, color: Color, watched: &mut Bits) -> Moves {
        let (mut liberties, mut captures, mut points) = (0, 0, 0);
        for chain in stones.chains(self.defender, self.targets) {
            let own = stones.liberties(chain);
            let count = own.count_ones();
            let touched = beside(chain | own) & if self.is_link() { self.area } else { Bits::MAX };
            for other in stones.chains(!self.defender, touched) {
                let (theirs, is_neighbor) = (stones.liberties(other), beside(chain) & other != 0);
                let weak_up_to = match self.is_link() {
                    true => 2,
                    false if is_neighbor => count.clamp(2, WALL_FROM),
                    false => 1,
                };
                match theirs.count_ones() {
                    1 => captures |= theirs,
                    few if few <= weak_up_to => points |= theirs,
                    few if few == weak_up_to + 1 => *watched |= theirs,
                    _ => {}
                }
                // The attacker may have to rescue its stones by capturing.
                if theirs.count_ones() <= 2 {
                    let friends = stones.chains(self.defender, beside(other));
                    let ataris =
                        friends.map(|it| stones.liberties(it)).filter(|it| it.is_power_of_two());
                    captures |= ataris.fold(0, |all, it| all | it);
                }
            }
            if self.is_link() {
                points |= self.area | if count <= 2 { own } else { 0 };
                liberties |= own & self.area;
            } else if count == 1 {
                // Nothing but running or capturing is in time.
                let captures =
                    if color == self.defender || own == stones.ko { captures } else { 0 };
                *watched |= own | captures;
                let pass = (color == self.defender).then_some(PASS);
                return each(captures & !own).chain([own]).chain(pass).collect();
            } else if self.targets & !chain == 0 || !self.is_safe(stones, chain) {
                // Once the chain is running, the points that it has left behind no longer matter.
                let is_running = self.kind == Kind::Chase && own & !self.area != 0;
                points |= if is_running { self.area & beside(own) } else { self.area };
                points |= if count == 2 { beside(own) } else { 0 };
                liberties |= own;
            }
        }
        let points = (points | liberties | captures) & stones.empty();
        *watched |= points;
        let mut by_urgency = [0; 12];
        for at in each(points) {
            let room = stones.liberties(at).count_ones() as usize;
            by_urgency[room
                + 3 * usize::from(at & liberties != 0)
                + 4 * usize::from(at & captures != 0)] |= at;
        }
        let mut moves = Moves::new();
        by_urgency.into_iter().rev().for_each(|points| each(points).for_each(|at| moves.push(at)));
        moves.extend((color == self.defender).then_some(PASS));
        moves
    }
}
