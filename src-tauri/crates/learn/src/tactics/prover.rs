//! Proves who wins a fight, by deepening a search until one side has a win against every reply.
//!
//! One side is *master* of the kos: it may take back at once, a few times, and the other may not. A
//! fight is won outright by a side that wins although its opponent is master, and is a ko if either
//! wins as master.

use dipan_rules::Color;
use rustc_hash::FxHashMap;

use super::bits::{Bits, PASS, Stones};
use super::contest::Contest;

const DEPTHS: [u8; 12] = [1, 2, 3, 5, 7, 9, 11, 13, 17, 21, 27, 35];
/// Kos are rare, so they are looked for less often.
const KO_DEPTHS: [u8; 4] = [7, 13, 21, 35];
pub(super) const DEEPEST: u8 = DEPTHS[DEPTHS.len() - 1];
/// Without a limit, a stone beside a false eye could be taken back for ever, and pass for a ko.
const KO_THREATS: u8 = 2;
/// No depth is enough.
const NEVER: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    WonBy(Color),
    Ko,
}

/// That `side` wins.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Claim {
    side: Color,
    is_master: bool,
    /// The master's, which is the opponent if `side` is not.
    threats: u8,
}

impl Claim {
    pub(super) fn outright(side: Color) -> Claim {
        Claim { side, is_master: false, threats: KO_THREATS }
    }

    pub(super) fn in_ko(side: Color) -> Claim {
        Claim { side, is_master: true, threats: KO_THREATS }
    }
}

#[derive(Clone, Copy, Default)]
struct Known {
    won_in: Option<u8>,
    not_within: u8,
    /// The place among the moves of the one that last settled it.
    first: u8,
}

pub(super) struct Prover {
    pub(super) contest: Contest,
    /// A stone that is neither on nor beside one of these points changes nothing that was proved.
    pub(super) watched: Bits,
    known: FxHashMap<(Bits, Bits, u8, Color, Claim), Known>,
    nodes_left: usize,
    has_met_ko: bool,
}

impl Prover {
    pub(super) fn new(contest: Contest, nodes: usize) -> Prover {
        let known = FxHashMap::default();
        Prover { contest, watched: 0, known, nodes_left: nodes, has_met_ko: false }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes_left == 0
    }

    /// `None` if it is too deep, or the nodes are used up.
    pub(super) fn verdict(&mut self, stones: &Stones, to_move: Color) -> Option<Verdict> {
        DEPTHS.into_iter().find_map(|depth| {
            let mut holds = |claim| self.search(claim, stones, to_move, depth).is_ok();
            if let Some(winner) = Color::BOTH.into_iter().find(|&it| holds(Claim::outright(it))) {
                return Some(Verdict::WonBy(winner));
            }
            let may_be_ko = self.has_met_ko && KO_DEPTHS.contains(&depth);
            let holds = |side| self.search(Claim::in_ko(side), stones, to_move, depth).is_ok();
            (may_be_ko && Color::BOTH.into_iter().all(holds)).then_some(Verdict::Ko)
        })
    }

    /// In how many moves of both sides the claim is made good, if that is within `depth`.
    pub(super) fn length(
        &mut self,
        claim: Claim,
        stones: &Stones,
        to_move: Color,
        depth: u8,
    ) -> Option<u8> {
        let depths = DEPTHS.into_iter().take_while(|&it| it < depth).chain([depth]);
        depths.into_iter().find_map(|depth| self.search(claim, stones, to_move, depth).ok())
    }

    /// The length of the win, or else a depth up to which there is none.
    pub(super) fn search(
        &mut self,
        claim: Claim,
        stones: &Stones,
        to_move: Color,
        depth: u8,
    ) -> Result<u8, u8> {
        let is_own_turn = to_move == claim.side;
        let mut stones = *stones;
        self.has_met_ko |= stones.ko != 0;
        let ko = stones.ko.trailing_zeros() as u8;
        let key = (stones.of.black, stones.of.white, ko, to_move, claim);
        let mut known = self.known.get(&key).copied().unwrap_or_default();
        match known.won_in {
            Some(length) if length <= depth => return Ok(length),
            _ if known.not_within >= depth.max(1) => return Err(known.not_within),
            _ => {}
        }
        if let Some(winner) = self.contest.decided(&stones) {
            self.watched |= self.contest.liberties(&stones);
            return if winner == claim.side { Ok(0) } else { Err(NEVER) };
        }
        let is_too_short = claim.side != self.contest.defender
            && u32::from(depth) + u32::from(is_own_turn) < 2 * self.contest.least_moves(&stones);
        if depth == 0 || is_too_short || self.is_spent() {
            return Err(depth);
        }
        self.nodes_left -= 1;

        let (ko, has_threat) = (stones.ko, is_own_turn == claim.is_master && claim.threats > 0);
        stones.ko = if has_threat { 0 } else { ko };
        let mut moves = self.contest.moves(&stones, to_move, &mut self.watched);
        // An attacker who may not take back yet can wait for a move.
        moves.extend((stones.ko != 0 && to_move != self.contest.defender).then_some(PASS));
        let first = usize::from(known.first);
        let order = std::iter::once(first).chain((0..moves.len()).filter(|&it| it != first));
        // With no move left, the attacker has lost.
        let mut result = if is_own_turn { Err(NEVER) } else { Ok(1) };
        for place in order.filter(|&it| it < moves.len()) {
            let Some(next) = stones.after(to_move, moves[place]) else { continue };
            let threats = claim.threats - u8::from(ko != 0 && moves[place] == ko);
            let found = self.search(Claim { threats, ..claim }, &next, !to_move, depth - 1);
            let found = found.map(|it| it + 1).map_err(|it| it.saturating_add(1));
            if found.is_ok() == is_own_turn {
                (result, known.first) = (found, place as u8);
                break;
            }
            // The longest defence, or the failure that a deeper search could first overturn.
            result = if is_own_turn { result.min(found) } else { result.max(found) };
        }
        match result {
            Ok(length) => known.won_in = Some(length),
            Err(within) => known.not_within = within,
        }
        self.known.insert(key, known);
        result
    }

    /// The fight's legal moves, with the board after each. A pass is last.
    pub(super) fn options(&mut self, stones: &Stones, color: Color) -> Vec<(Bits, Stones)> {
        let moves = self.contest.moves(stones, color, &mut self.watched);
        let moves = moves.into_iter().filter(|&it| it != PASS).chain([PASS]);
        moves.filter_map(|played| Some((played, stones.after(color, played)?))).collect()
    }
}
