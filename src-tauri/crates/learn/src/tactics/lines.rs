//! The moves that show what has been proved.

use dipan_rules::Color;

use super::bits::{Bits, PASS, Stones};
use super::prover::{Claim, DEEPEST, Prover, Verdict};
use crate::outcome::Ending;

/// A ko must be on the board within so many moves.
const LONGEST_WAY_TO_KO: usize = 7;

#[derive(Clone, PartialEq)]
pub(super) struct Line {
    /// By turns.
    pub(super) moves: Vec<Bits>,
    pub(super) end: Stones,
    /// What the last board does not show by itself.
    pub(super) ending: Option<Ending>,
}

impl Prover {
    /// Plays a decided fight out. Stones that have no threat left are captured if that takes at most
    /// `patience` moves of both sides, and are else called dead.
    pub(super) fn line(
        &mut self,
        stones: &Stones,
        mut to_move: Color,
        patience: u8,
    ) -> Option<Line> {
        let verdict = self.verdict(stones, to_move)?;
        let mut line = Line { moves: Vec::new(), end: *stones, ending: None };
        while self.contest.decided(&line.end).is_none() {
            let played = match verdict {
                Verdict::Ko if line.end.ko != 0 => Err(Ending::Ko),
                Verdict::Ko if line.moves.len() == LONGEST_WAY_TO_KO => return None,
                Verdict::Ko => Ok(self.way_to_ko(&line.end, to_move)?),
                Verdict::WonBy(winner) if winner == to_move => {
                    Some(self.quickest(&line.end, winner)?)
                        .filter(|&it| it != PASS)
                        .ok_or(Ending::Safe)
                }
                Verdict::WonBy(winner) => match self.threats(&line.end, to_move).first() {
                    Some(&(threat, _)) => Ok(threat),
                    None => self.wait(&line.end, winner, patience)?,
                },
            };
            match played {
                Ok(played) => {
                    line.end = line.end.after(to_move, played)?;
                    line.moves.push(played);
                    to_move = !to_move;
                }
                Err(ending) => return Some(Line { ending: Some(ending), ..line }),
            }
        }
        Some(line)
    }

    /// For a loser who has no threat: a pass, unless the end is too far off to be worth showing.
    fn wait(
        &mut self,
        stones: &Stones,
        winner: Color,
        patience: u8,
    ) -> Option<Result<Bits, Ending>> {
        let after = stones.after(!winner, PASS)?;
        let is_attacker = winner != self.contest.defender;
        let is_near = self.length(Claim::outright(winner), &after, winner, patience).is_some();
        Some(match (is_attacker, self.contest.is_link()) {
            (true, true) => Err(Ending::Cut),
            (true, false) if !is_near => Err(Ending::Dead),
            (false, true) => Err(Ending::Linked),
            (false, false) if self.quickest(&after, winner)? == PASS => Err(Ending::Safe),
            _ => Ok(PASS),
        })
    }

    /// A pass only if nothing else wins as fast.
    fn quickest(&mut self, stones: &Stones, winner: Color) -> Option<Bits> {
        let mut options = self.options(stones, winner);
        options.retain(|&(played, _)| played != PASS || winner == self.contest.defender);
        let claim = Claim::outright(winner);
        (0..DEEPEST).find_map(|depth| {
            let wins = |(_, it): &&(Bits, Stones)| self.search(claim, it, !winner, depth).is_ok();
            options.iter().find(wins).map(|&(played, _)| played)
        })
    }

    /// The loser's moves at the targets that must be answered, with the boards after them. Those
    /// that hold out longest come first. A throw-in that only delays the end is left out.
    pub(super) fn threats(&mut self, stones: &Stones, loser: Color) -> Vec<(Bits, Stones)> {
        let (liberties, mut found) = (self.contest.liberties(stones), Vec::new());
        let is_forced = loser == self.contest.defender && self.contest.least_moves(stones) == 1;
        for (played, after) in self.options(stones, loser) {
            let captures = after.of[!loser] != stones.of[!loser];
            if played & liberties == 0 && !captures {
                continue;
            }
            let is_threat =
                self.verdict(&after, loser).is_some_and(|it| it != Verdict::WonBy(!loser));
            let is_last_run = is_forced && !self.contest.is_link() && after.liberties(played) != 0;
            if is_threat || is_last_run {
                let length = self.length(Claim::outright(!loser), &after, !loser, DEEPEST);
                found.extend(length.map(|length| (length, played, after)));
            }
        }
        found.sort_by_key(|&(length, ..)| std::cmp::Reverse(length));
        found.into_iter().map(|(_, played, after)| (played, after)).collect()
    }

    /// The move that keeps the fight a ko, and would win it soonest.
    pub(super) fn way_to_ko(&mut self, stones: &Stones, color: Color) -> Option<Bits> {
        let options = self.options(stones, color).into_iter().filter(|&(it, _)| it != PASS);
        let kept = options.filter_map(|(played, after)| {
            self.verdict(&after, !color).filter(|&it| it == Verdict::Ko)?;
            Some((
                after.ko == 0,
                self.length(Claim::in_ko(color), &after, !color, DEEPEST)?,
                played,
            ))
        });
        kept.min().map(|(.., played)| played)
    }
}
