//! Proves who wins a fight, by deepening a search until one side has a win against every reply.
//!
//! One side is given a few ko threats, which let it retake a ko at once. A side wins a fight
//! outright if it wins although its opponent has the threats. The fight is a ko if whichever side
//! has the threats wins.

use dipan_rules::Color;
use rustc_hash::FxHashMap;

use super::bits::{BitBoard, Bits, PASS};
use super::fight::Fight;

const DEEPENING_STEPS: [u8; 12] = [1, 2, 3, 5, 7, 9, 11, 13, 17, 21, 27, 35];
/// Kos are rare, so they are looked for less often.
const KO_DEPTHS: [u8; 4] = [7, 13, 21, 35];
pub(super) const MAX_DEPTH: u8 = DEEPENING_STEPS[DEEPENING_STEPS.len() - 1];
/// Without a limit, a stone beside a false eye could be taken back for ever, and pass for a ko.
const KO_THREATS: u8 = 2;
/// This depth stands for "there is no win at any depth".
const NO_WIN_AT_ANY_DEPTH: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    WonBy(Color),
    Ko,
}

/// The claim, to be proved or refuted, that `side` wins the fight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Claim {
    side: Color,
    has_ko_threats: bool,
    /// The threats left belong to `side` if it `has_ko_threats`, and otherwise to its opponent.
    threats_left: u8,
}

impl Claim {
    pub(super) fn outright(side: Color) -> Claim {
        Claim { side, has_ko_threats: false, threats_left: KO_THREATS }
    }

    pub(super) fn with_ko_threats(side: Color) -> Claim {
        Claim { side, has_ko_threats: true, threats_left: KO_THREATS }
    }
}

#[derive(Clone, Copy, Default)]
struct CachedResult {
    won_in: Option<u8>,
    not_within: u8,
    /// The index of the move that last decided this position, which is tried first.
    best_move_index: u8,
}

pub(super) struct Prover {
    pub(super) fight: Fight,
    /// A stone that is neither on nor beside one of these points changes nothing that was proved.
    pub(super) watched: Bits,
    cached: FxHashMap<(Bits, Bits, u8, Color, Claim), CachedResult>,
    nodes_left: usize,
    has_met_ko: bool,
}

impl Prover {
    pub(super) fn new(fight: Fight, nodes: usize) -> Prover {
        let cached = FxHashMap::default();
        Prover { fight, watched: 0, cached, nodes_left: nodes, has_met_ko: false }
    }

    pub(super) fn is_out_of_nodes(&self) -> bool {
        self.nodes_left == 0
    }

    /// Returns `None` if the fight is too deep to prove, or the budget of nodes is used up.
    pub(super) fn verdict(&mut self, stones: &BitBoard, to_move: Color) -> Option<Verdict> {
        DEEPENING_STEPS.into_iter().find_map(|depth| {
            let mut holds = |claim| self.search(claim, stones, to_move, depth).is_ok();
            if let Some(winner) = Color::BOTH.into_iter().find(|&side| holds(Claim::outright(side)))
            {
                return Some(Verdict::WonBy(winner));
            }
            let may_be_ko = self.has_met_ko && KO_DEPTHS.contains(&depth);
            let holds =
                |side| self.search(Claim::with_ko_threats(side), stones, to_move, depth).is_ok();
            (may_be_ko && Color::BOTH.into_iter().all(holds)).then_some(Verdict::Ko)
        })
    }

    /// Returns the number of moves by both sides in which the claim is proved, if that is within
    /// `depth`.
    pub(super) fn win_length(
        &mut self,
        claim: Claim,
        stones: &BitBoard,
        to_move: Color,
        depth: u8,
    ) -> Option<u8> {
        let depths = DEEPENING_STEPS.into_iter().take_while(|&step| step < depth).chain([depth]);
        depths.into_iter().find_map(|depth| self.search(claim, stones, to_move, depth).ok())
    }

    /// Returns the length of the claimed win, or as an error a depth up to which there is none.
    pub(super) fn search(
        &mut self,
        claim: Claim,
        stones: &BitBoard,
        to_move: Color,
        depth: u8,
    ) -> Result<u8, u8> {
        let is_own_turn = to_move == claim.side;
        let mut stones = *stones;
        self.has_met_ko |= stones.ko != 0;
        let ko = stones.ko.trailing_zeros() as u8;
        let key = (stones.of.black, stones.of.white, ko, to_move, claim);
        let mut cached = self.cached.get(&key).copied().unwrap_or_default();
        match cached.won_in {
            Some(win_length) if win_length <= depth => return Ok(win_length),
            _ if cached.not_within >= depth.max(1) => return Err(cached.not_within),
            _ => {}
        }
        if let Some(winner) = self.fight.evident_winner(&stones) {
            self.watched |= self.fight.liberties(&stones);
            return if winner == claim.side { Ok(0) } else { Err(NO_WIN_AT_ANY_DEPTH) };
        }
        let is_too_short = claim.side != self.fight.defender
            && u32::from(depth) + u32::from(is_own_turn)
                < 2 * self.fight.min_attacking_moves(&stones);
        if depth == 0 || is_too_short || self.is_out_of_nodes() {
            return Err(depth);
        }
        self.nodes_left -= 1;

        let (ko, has_threat) =
            (stones.ko, is_own_turn == claim.has_ko_threats && claim.threats_left > 0);
        stones.ko = if has_threat { 0 } else { ko };
        let mut moves = self.fight.moves(&stones, to_move, &mut self.watched);
        // An attacker who may not take back yet can wait for a move.
        moves.extend((stones.ko != 0 && to_move != self.fight.defender).then_some(PASS));
        let best_move_index = usize::from(cached.best_move_index);
        let order = std::iter::once(best_move_index)
            .chain((0..moves.len()).filter(|&index| index != best_move_index));
        // With no move left, the attacker has lost.
        let mut result = if is_own_turn { Err(NO_WIN_AT_ANY_DEPTH) } else { Ok(1) };
        for index in order.filter(|&index| index < moves.len()) {
            let Some(next) = stones.after(to_move, moves[index]) else { continue };
            let threats_left = claim.threats_left - u8::from(ko != 0 && moves[index] == ko);
            let found = self.search(Claim { threats_left, ..claim }, &next, !to_move, depth - 1);
            let found =
                found.map(|win_length| win_length + 1).map_err(|depth| depth.saturating_add(1));
            if found.is_ok() == is_own_turn {
                result = found;
                cached.best_move_index = index as u8;
                break;
            }
            // Keep the longest defence, or the failure that a deeper search could overturn first.
            result = if is_own_turn { result.min(found) } else { result.max(found) };
        }
        match result {
            Ok(win_length) => cached.won_in = Some(win_length),
            Err(within) => cached.not_within = within,
        }
        self.cached.insert(key, cached);
        result
    }

    /// Returns the fight's legal moves, each with the board after it. A pass comes last.
    pub(super) fn legal_moves(&mut self, stones: &BitBoard, color: Color) -> Vec<(Bits, BitBoard)> {
        let moves = self.fight.moves(stones, color, &mut self.watched);
        let moves = moves.into_iter().filter(|&played| played != PASS).chain([PASS]);
        moves.filter_map(|played| Some((played, stones.after(color, played)?))).collect()
    }
}
