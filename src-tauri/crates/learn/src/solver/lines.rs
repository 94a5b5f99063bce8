//! Plays out a solved fight, to give the lines that show the pupil what has been proved.

use dipan_rules::Color;

use super::bits::{BitBoard, Bits, PASS};
use super::prover::{Claim, MAX_DEPTH, Prover, Verdict};
use crate::outcome::ProvedEnding;

/// A solution plays on to the capture of helpless stones if that takes at most this many moves.
pub(super) const MAX_CAPTURE_MOVES_IN_SOLUTION: u8 = 13;
/// A refutation plays on to the capture of helpless stones if that takes at most this many moves.
pub(super) const MAX_CAPTURE_MOVES_IN_REFUTATION: u8 = 3;
/// A line that proves a ko must put it on the board within this many moves.
const MAX_MOVES_TO_KO: usize = 7;

#[derive(Clone, PartialEq)]
pub(super) struct ProvedLine {
    /// The moves of both sides, alternating.
    pub(super) moves: Vec<Bits>,
    pub(super) end: BitBoard,
    /// The proved result, if the last board does not show it by itself.
    pub(super) ending: Option<ProvedEnding>,
}

impl Prover {
    /// Plays a decided fight out. Stones that have no threat left are captured if that takes at
    /// most `max_capture_moves` by both sides. Otherwise the line ends and calls them dead.
    pub(super) fn line(
        &mut self,
        stones: &BitBoard,
        mut to_move: Color,
        max_capture_moves: u8,
    ) -> Option<ProvedLine> {
        let verdict = self.verdict(stones, to_move)?;
        let mut line = ProvedLine { moves: Vec::new(), end: *stones, ending: None };
        while self.fight.evident_winner(&line.end).is_none() {
            let played = match verdict {
                Verdict::Ko if line.end.ko != 0 => Err(ProvedEnding::Ko),
                Verdict::Ko if line.moves.len() == MAX_MOVES_TO_KO => return None,
                Verdict::Ko => Ok(self.move_toward_ko(&line.end, to_move)?),
                Verdict::WonBy(winner) if winner == to_move => {
                    match self.quickest_win(&line.end, winner)? {
                        PASS => Err(ProvedEnding::Safe),
                        played => Ok(played),
                    }
                }
                Verdict::WonBy(winner) => match self.threats(&line.end, to_move).first() {
                    Some(&(threat, _)) => Ok(threat),
                    None => self.pass_or_end(&line.end, winner, max_capture_moves)?,
                },
            };
            match played {
                Ok(played) => {
                    line.end = line.end.after(to_move, played)?;
                    line.moves.push(played);
                    to_move = !to_move;
                }
                Err(ending) => return Some(ProvedLine { ending: Some(ending), ..line }),
            }
        }
        Some(line)
    }

    /// Decides for a loser who has no threat left: it passes, or the line ends here because the
    /// rest is too long to be worth showing.
    fn pass_or_end(
        &mut self,
        stones: &BitBoard,
        winner: Color,
        max_capture_moves: u8,
    ) -> Option<Result<Bits, ProvedEnding>> {
        let after = stones.after(!winner, PASS)?;
        let is_attacker = winner != self.fight.defender;
        let is_near =
            self.win_length(Claim::outright(winner), &after, winner, max_capture_moves).is_some();
        Some(match (is_attacker, self.fight.is_connection_fight()) {
            (true, true) => Err(ProvedEnding::Cut),
            (true, false) if !is_near => Err(ProvedEnding::Dead),
            (false, true) => Err(ProvedEnding::Linked),
            (false, false) if self.quickest_win(&after, winner)? == PASS => Err(ProvedEnding::Safe),
            _ => Ok(PASS),
        })
    }

    /// Returns the move that wins soonest. It is a pass only if nothing else wins as fast.
    fn quickest_win(&mut self, stones: &BitBoard, winner: Color) -> Option<Bits> {
        let mut options = self.legal_moves(stones, winner);
        options.retain(|&(played, _)| played != PASS || winner == self.fight.defender);
        let claim = Claim::outright(winner);
        (0..MAX_DEPTH).find_map(|depth| {
            let wins =
                |(_, after): &&(Bits, BitBoard)| self.search(claim, after, !winner, depth).is_ok();
            options.iter().find(wins).map(|&(played, _)| played)
        })
    }

    /// Returns the loser's moves that must be answered, with the boards after them. Those that hold
    /// out longest come first. A throw-in that only delays the end is left out.
    pub(super) fn threats(&mut self, stones: &BitBoard, loser: Color) -> Vec<(Bits, BitBoard)> {
        let (liberties, mut found) = (self.fight.liberties(stones), Vec::new());
        let is_forced = loser == self.fight.defender && self.fight.min_attacking_moves(stones) == 1;
        for (played, after) in self.legal_moves(stones, loser) {
            let captures = after.of[!loser] != stones.of[!loser];
            if played & liberties == 0 && !captures {
                continue;
            }
            let is_threat = self
                .verdict(&after, loser)
                .is_some_and(|verdict| verdict != Verdict::WonBy(!loser));
            let is_last_run =
                is_forced && !self.fight.is_connection_fight() && after.liberties(played) != 0;
            if is_threat || is_last_run {
                let length = self.win_length(Claim::outright(!loser), &after, !loser, MAX_DEPTH);
                found.extend(length.map(|length| (length, played, after)));
            }
        }
        found.sort_by_key(|&(length, ..)| std::cmp::Reverse(length));
        found.into_iter().map(|(_, played, after)| (played, after)).collect()
    }

    /// Returns the move that keeps the fight a ko, and would win that ko soonest.
    pub(super) fn move_toward_ko(&mut self, stones: &BitBoard, color: Color) -> Option<Bits> {
        let options =
            self.legal_moves(stones, color).into_iter().filter(|&(played, _)| played != PASS);
        let kept = options.filter_map(|(played, after)| {
            self.verdict(&after, !color).filter(|&verdict| verdict == Verdict::Ko)?;
            Some((
                after.ko == 0,
                self.win_length(Claim::with_ko_threats(color), &after, !color, MAX_DEPTH)?,
                played,
            ))
        });
        kept.min().map(|(.., played)| played)
    }
}
