//! Plays out a proved fight, to give the lines that show the pupil what has been proved.

use dipan_fight::{Aim, Fate, Proofs, Situation};
use dipan_rules::{Color, Move, PointSet};

use crate::outcome::ProvedEnding;

/// A solution plays on to the capture of helpless stones if that takes at most this many moves.
pub(super) const MOST_MOVES_TO_CAPTURE_IN_SOLUTION: usize = 13;
/// A refutation plays on to the capture of helpless stones if that takes at most this many moves.
pub(super) const MOST_MOVES_TO_CAPTURE_IN_REFUTATION: usize = 3;
/// A line that proves a ko must put it on the board within this many moves.
const MOST_MOVES_TO_KO: usize = 7;
/// No pupil would follow a longer line.
const MOST_MOVES: usize = 45;
/// Stones that are proved to get away are shown running until they have this many liberties.
const LIBERTIES_OF_PLAIN_ESCAPE: usize = 4;

pub(super) struct ProvedLine {
    /// The moves of both sides, alternating.
    pub(super) moves: Vec<Move>,
    pub(super) end: Situation,
    /// The proved result, if the last board does not show it by itself.
    pub(super) ending: Option<ProvedEnding>,
}

pub(super) struct Lines {
    pub(super) proofs: Proofs,
    pub(super) aim: Aim,
}

/// What comes next in a line.
enum Step {
    Play(Move),
    End(ProvedEnding),
}

impl Lines {
    /// Stones that have no threat left are captured if that takes at most `most_to_capture` moves by
    /// both sides. Otherwise the line ends and calls them dead.
    pub(super) fn line(&mut self, start: &Situation, most_to_capture: usize) -> Option<ProvedLine> {
        let (fate, defender) = (self.proofs.fate(start)?, self.proofs.defender());
        let winner = if fate == Fate::Dies { !defender } else { defender };
        let mut line = ProvedLine { moves: Vec::new(), end: start.clone(), ending: None };
        while !self.shows_result(&line.end, fate) {
            let step = match fate {
                Fate::Ko if line.end.board.ko().is_some() => Step::End(ProvedEnding::Ko),
                Fate::Ko if line.moves.len() == MOST_MOVES_TO_KO => return None,
                Fate::Ko => Step::Play(self.move_toward_ko(&line.end)?),
                _ if line.moves.len() == MOST_MOVES => return None,
                _ if line.end.to_move == winner => match self.proofs.plainest_win(&line.end)? {
                    Move::Pass => Step::End(self.defenders_ending()),
                    played => Step::Play(played),
                },
                _ => match self.strongest_threat(&line.end) {
                    Some(threat) => Step::Play(threat),
                    None => self.pass_or_end(&line.end, most_to_capture)?,
                },
            };
            match step {
                Step::Play(played) => {
                    line.end = line.end.after(played)?;
                    line.moves.push(played);
                }
                Step::End(ending) => return Some(ProvedLine { ending: Some(ending), ..line }),
            }
        }
        Some(line)
    }

    /// Whether a pupil can see from the board that the stones have met that fate.
    pub(super) fn shows_result(&self, situation: &Situation, fate: Fate) -> bool {
        let is_free = |stone| situation.board.liberty_count(stone) >= LIBERTIES_OF_PLAIN_ESCAPE;
        self.proofs.ending(situation).is_some()
            || (self.aim == Aim::Escape
                && fate == Fate::Lives
                && situation.targets.iter().all(is_free))
    }

    fn defenders_ending(&self) -> ProvedEnding {
        if self.aim == Aim::Link { ProvedEnding::Linked } else { ProvedEnding::Safe }
    }

    /// Decides for a loser who has no threat left: it passes, or the line ends here because the rest
    /// is not worth showing.
    fn pass_or_end(&mut self, situation: &Situation, most_to_capture: usize) -> Option<Step> {
        let is_defender = situation.to_move == self.proofs.defender();
        Some(match (is_defender, self.aim == Aim::Link) {
            (true, true) => Step::End(ProvedEnding::Cut),
            (true, false) if self.is_captured_within(situation, most_to_capture)? => {
                Step::Play(Move::Pass)
            }
            (true, false) => Step::End(ProvedEnding::Dead),
            (false, false) if self.proofs.plainest_win(&situation.after_pass())? != Move::Pass => {
                Step::Play(Move::Pass)
            }
            (false, _) => Step::End(self.defenders_ending()),
        })
    }

    /// Whether the stones are captured in so many moves after a pass, if they make every threat.
    fn is_captured_within(&mut self, situation: &Situation, moves: usize) -> Option<bool> {
        let mut situation = situation.after_pass();
        for _ in 0..moves {
            let played = match situation.to_move == self.proofs.defender() {
                true => self.strongest_threat(&situation).unwrap_or(Move::Pass),
                false => self.proofs.plainest_win(&situation)?,
            };
            situation = situation.after(played)?;
            if self.proofs.ending(&situation).is_some() {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The loser's move that must be answered, and is hardest to refute. Only captures and moves on
    /// the stones' liberties count, since a throw-in only delays the end.
    fn strongest_threat(&mut self, situation: &Situation) -> Option<Move> {
        let (Situation { board, targets, .. }, loser) = (situation, situation.to_move);
        let liberties =
            targets.iter().fold(PointSet::new(), |all, stone| &all | &board.liberties(stone));
        let must_run = loser == self.proofs.defender()
            && self.aim != Aim::Link
            && targets.iter().any(|stone| board.liberty_count(stone) == 1);
        let stone_count = |situation: &Situation| situation.board.stones().count();
        let mut threats = Vec::new();
        for (played, next) in self.proofs.moves(situation) {
            let captures = stone_count(&next) <= stone_count(situation);
            if !captures && !played.point().is_some_and(|point| liberties.contains(point)) {
                continue;
            }
            let ignored = Situation { to_move: loser, ..next.clone() };
            if must_run
                || self.proofs.fate(&ignored).is_some_and(|fate| fate != self.worst_fate(loser))
            {
                threats.extend(self.proofs.size_of_win(&next, !loser).map(|size| (size, played)));
            }
        }
        threats.into_iter().rev().max_by_key(|&(size, _)| size).map(|(_, played)| played)
    }

    pub(super) fn worst_fate(&self, color: Color) -> Fate {
        if color == self.proofs.defender() { Fate::Dies } else { Fate::Lives }
    }

    /// The likeliest move that keeps the fight a ko. One that starts the ko comes first.
    fn move_toward_ko(&mut self, situation: &Situation) -> Option<Move> {
        let mut moves = self.proofs.moves(situation);
        moves.sort_by_key(|(_, next)| next.board.ko().is_none());
        let kept = moves.into_iter().find(|(_, next)| self.proofs.fate(next) == Some(Fate::Ko));
        kept.map(|(played, _)| played)
    }
}
