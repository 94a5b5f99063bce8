//! What a fight is about: when it is decided, and which moves take part in it.

use dipan_rules::Color;
use smallvec::SmallVec;

use super::bits::{BitBoard, Bits, PASS, beside, flood, single_points};

/// A chain has escaped once it has this many liberties. A liberty outside the fight's area counts
/// twice, unless it is on the edge.
const LIBERTIES_TO_ESCAPE: u32 = 5;
/// A chain with this many liberties is a wall, and not part of the fight.
const LIBERTIES_OF_A_WALL: u32 = 4;

pub(super) type Moves = SmallVec<[Bits; 24]>;

#[derive(Clone, Copy)]
pub(super) struct Fight {
    /// The attacker wins by capturing any one of these stones.
    pub(super) targets: Bits,
    pub(super) defender: Color,
    pub(super) kind: FightKind,
    area: Bits,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FightKind {
    /// The targets have few liberties, and may run.
    Chase,
    /// The targets belong to a group that is shut in and needs eyes.
    Life,
    /// The defender must join all the targets into one chain.
    Link,
}

impl Fight {
    /// Makes a fight whose area is the empty points within `reach` steps of the targets, or of
    /// their whole group in a fight for life. A step over a weak chain of either colour is free.
    pub(super) fn around(
        stones: &BitBoard,
        targets: Bits,
        defender: Color,
        kind: FightKind,
        reach: usize,
    ) -> Fight {
        let chains = Color::BOTH.into_iter().flat_map(|color| stones.chains(color, Bits::MAX));
        let weak = chains
            .filter(|&chain| stones.liberties(chain).count_ones() < LIBERTIES_OF_A_WALL)
            .sum();
        let own = stones.of[defender];
        let mut area = flood(targets, own);
        if kind == FightKind::Life {
            area = flood(area, own | stones.liberties(own)) & own;
        }
        for step in 0..reach {
            // The outside of a surrounding wall is no eye space, however few liberties it has.
            area = if kind == FightKind::Life && step > 0 { area } else { flood(area, weak) };
            area |= stones.liberties(area);
        }
        Fight { targets, defender, kind, area }
    }

    /// Makes a fight to connect, whose area is the points within two steps of every target chain.
    pub(super) fn between(stones: &BitBoard, targets: Bits, defender: Color) -> Fight {
        let near = |chain| chain | beside(chain) | beside(beside(chain));
        let area =
            stones.chains(defender, targets).fold(Bits::MAX, |area, chain| area & near(chain));
        Fight { targets, defender, kind: FightKind::Link, area }
    }

    pub(super) fn is_connection_fight(&self) -> bool {
        self.kind == FightKind::Link
    }

    pub(super) fn empty_points(&self, stones: &BitBoard) -> usize {
        (self.area & stones.empty()).count_ones() as usize
    }

    pub(super) fn is_captured(&self, stones: &BitBoard) -> bool {
        self.targets & !stones.of[self.defender] != 0
    }

    pub(super) fn liberties(&self, stones: &BitBoard) -> Bits {
        stones.liberties(flood(self.targets, stones.of[self.defender]))
    }

    /// Returns the winner if the board alone shows one.
    pub(super) fn evident_winner(&self, stones: &BitBoard) -> Option<Color> {
        let mut chains = stones.chains(self.defender, self.targets);
        if self.is_captured(stones) {
            Some(!self.defender)
        } else if !self.is_connection_fight() {
            chains.all(|chain| self.is_safe(stones, chain)).then_some(self.defender)
        } else if let Some(chain) = chains.next().filter(|chain| self.targets & !chain == 0) {
            (stones.liberties(chain).count_ones() >= 2).then_some(self.defender)
        } else {
            self.is_cut_apart(stones).then_some(!self.defender)
        }
    }

    fn is_safe(&self, stones: &BitBoard, chain: Bits) -> bool {
        let (liberties, outside) = (stones.liberties(chain), stones.liberties(chain) & !self.area);
        let count = liberties.count_ones();
        let ways_out = if self.kind == FightKind::Life { 2 } else { 1 };
        (outside.count_ones() >= ways_out
            && count + (outside & stones.inner()).count_ones() >= LIBERTIES_TO_ESCAPE)
            || (count >= 2 && stones.alive(self.defender) & chain != 0)
    }

    /// Whether there is no way between the targets, even over stones that may be captured.
    fn is_cut_apart(&self, stones: &BitBoard) -> bool {
        let cutters = stones.chains(!self.defender, self.area);
        let weak: Bits = cutters.filter(|&chain| stones.liberties(chain).count_ones() <= 2).sum();
        let open = stones.of[self.defender] | self.area & stones.empty() | weak;
        single_points(self.targets).any(|target| self.targets & !flood(target, open) != 0)
    }

    /// Returns a lower bound on the moves that the attacker needs to win.
    pub(super) fn min_attacking_moves(&self, stones: &BitBoard) -> u32 {
        let counts =
            stones.chains(self.defender, self.targets).map(|chain| stones.liberties(chain));
        if self.is_connection_fight() { 1 } else { counts.map(Bits::count_ones).min().unwrap_or(0) }
    }

    /// Returns the moves that take part in the fight, the most promising first. Some may be
    /// illegal. The points on which this choice depends are added to `watched`.
    pub(super) fn moves(&self, stones: &BitBoard, color: Color, watched: &mut Bits) -> Moves {
        let (mut liberties, mut captures, mut points) = (0, 0, 0);
        for chain in stones.chains(self.defender, self.targets) {
            let own = stones.liberties(chain);
            let count = own.count_ones();
            let touched = beside(chain | own)
                & if self.is_connection_fight() { self.area } else { Bits::MAX };
            for other in stones.chains(!self.defender, touched) {
                let (theirs, is_neighbor) = (stones.liberties(other), beside(chain) & other != 0);
                let weak_up_to = match self.is_connection_fight() {
                    true => 2,
                    false if is_neighbor => count.clamp(2, LIBERTIES_OF_A_WALL),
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
                    let ataris = friends
                        .map(|friend| stones.liberties(friend))
                        .filter(|liberties| liberties.is_power_of_two());
                    captures |= ataris.fold(0, |all, liberty| all | liberty);
                }
            }
            if self.is_connection_fight() {
                points |= self.area | if count <= 2 { own } else { 0 };
                liberties |= own & self.area;
            } else if count == 1 {
                // A target is in atari, so only running or capturing is fast enough.
                let captures =
                    if color == self.defender || own == stones.ko { captures } else { 0 };
                *watched |= own | captures;
                let pass = (color == self.defender).then_some(PASS);
                return single_points(captures & !own).chain([own]).chain(pass).collect();
            } else if self.targets & !chain == 0 || !self.is_safe(stones, chain) {
                // Once the chain is running, the points that it has left behind no longer matter.
                let is_running = self.kind == FightKind::Chase && own & !self.area != 0;
                points |= if is_running { self.area & beside(own) } else { self.area };
                points |= if count == 2 { beside(own) } else { 0 };
                liberties |= own;
            }
        }
        let points = (points | liberties | captures) & stones.empty();
        *watched |= points;
        let mut by_urgency = [0; 12];
        for at in single_points(points) {
            let room = stones.liberties(at).count_ones() as usize;
            by_urgency[room
                + 3 * usize::from(at & liberties != 0)
                + 4 * usize::from(at & captures != 0)] |= at;
        }
        let mut moves = Moves::new();
        for points in by_urgency.into_iter().rev() {
            for at in single_points(points) {
                moves.push(at);
            }
        }
        moves.extend((color == self.defender).then_some(PASS));
        moves
    }
}
