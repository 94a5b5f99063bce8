//! Tells what threatens the stones of a contest.

use dipan_fight::{EyeKind, EyeSpace};
use dipan_rules::{Point, PointSet};

use super::claim::{Claim, Statement};
use super::contest::Contest;
use super::cut::Cut;
use super::geometry::middle;
use super::theme::MistakeTheme;

/// Stones are in no danger if they fare at least this well when attacked, from −1 to 1.
pub(super) const SAFE_SURVIVAL: f32 = 0.68;
/// Stones are called weak only if they fare worse than this.
const WEAK_SURVIVAL: f32 = 0.5;
/// Stones that fare worse than this are more likely lost than not.
pub(super) const LOST_SURVIVAL: f32 = -0.3;
/// A group that is shut in is fighting for its life if it fares worse than this.
pub(super) const ENDANGERED_SURVIVAL: f32 = 0.25;
/// A lone stone is weak only if an attack costs it this much. A larger group needs less.
const LEAST_SWING_OF_A_WEAK_STONE: f32 = 0.55;
/// A life is at stake only if the group fares this much better when it is defended.
const LEAST_SWING_OF_A_LIFE: f32 = 0.45;
/// A chain with more liberties than this is not short of them.
const MOST_LIBERTIES_IN_A_CHASE: usize = 3;
const MOST_LIBERTIES_IN_A_RACE: usize = 7;
/// Fewer stones than this are chased, and are no group that needs eyes.
pub(super) const FEWEST_STONES_IN_A_GROUP: usize = 3;

/// What threatens some stones.
pub(super) enum Peril {
    Atari,
    /// They can be captured before they have any thought of eyes.
    Chase,
    /// Either they or these stones of the opponent are captured.
    Race {
        rival: PointSet,
        rivals_main: Point,
    },
    Cut(Cut),
    Life,
    Weakness,
}

impl Contest<'_> {
    pub(super) fn peril(
        &self,
        others: &[Contest],
        is_decisive: bool,
        is_safe: bool,
    ) -> Option<Peril> {
        let (board, liberties) = (self.board(), self.board().liberty_count(self.main));
        let is_taken = !self.attack.has_stone(self.owner, self.main);
        if liberties == 1 && (is_taken || (is_decisive && self.only_chain().is_some())) {
            let defended = self.defence.position.board();
            let gets_out = self.defence.has_stone(self.owner, self.main)
                && defended.liberty_count(self.main) > 1;
            return (gets_out || self.defence.key.is_none()).then_some(Peril::Atari);
        }
        let space = EyeSpace::of(board, self.owner, &self.stones);
        if is_decisive && let Some(rival) = others.iter().find(|other| self.is_racing(other)) {
            return Some(Peril::Race { rival: rival.stones.clone(), rivals_main: rival.main });
        }
        let least_swing = LEAST_SWING_OF_A_WEAK_STONE / (self.stones.len() as f32).sqrt();
        let is_weak = self.attack.survival < SAFE_SURVIVAL.min(self.defence.survival - least_swing);
        if (is_weak || is_decisive)
            && let Some(cut) = self.cut()
        {
            return Some(Peril::Cut(cut));
        }
        let is_trifle = self.stones.len() == 1 && !self.are_cutting_stones(&self.stones);
        if is_safe || is_trifle || space.whole_eyes() >= 2 {
            return None;
        }
        let has_eye_space = space.free_points.len() >= 2 || !space.eyes.is_empty();
        let needs_eyes = self.stones.len() >= FEWEST_STONES_IN_A_GROUP && has_eye_space;
        // Stones whose few liberties are a big eye are killed from inside, and not chased.
        let is_short = liberties <= MOST_LIBERTIES_IN_A_CHASE && space.count(EyeKind::Big) == 0;
        if (is_decisive || is_taken) && is_short && (self.only_chain().is_some() || !needs_eyes) {
            Some(Peril::Chase)
        } else if needs_eyes
            && self.defence.survival - self.attack.survival >= LEAST_SWING_OF_A_LIFE
            && self.defence.survival > LOST_SURVIVAL
            && (is_decisive || (space.is_shut_in && self.attack.survival < ENDANGERED_SURVIVAL))
        {
            Some(Peril::Life)
        } else {
            (is_weak
                && self.attack.survival < WEAK_SURVIVAL
                && self.defence.survival > LOST_SURVIVAL)
                .then_some(Peril::Weakness)
        }
    }

    /// Whether these stones live just where the other side's die, and both can only count liberties.
    fn is_racing(&self, other: &Contest) -> bool {
        let board = self.board();
        let is_in_race = |contest: &Contest| {
            let space = EyeSpace::of(board, contest.owner, &contest.stones);
            board.chain_len(contest.main) >= 2
                && (2..=MOST_LIBERTIES_IN_A_RACE).contains(&board.liberty_count(contest.main))
                && contest.attack.survival < 0.0
                && contest.defence.survival > 0.0
                && space.is_shut_in
                && space.whole_eyes() < 2
        };
        let around = self.stones.neighbors_where(|point| board.contains(point));
        other.owner != self.owner
            && (around.intersects(&other.stones) || around.intersects(&board.liberties(other.main)))
            && is_in_race(self)
            && is_in_race(other)
    }

    pub(super) fn stake(
        &self,
        peril: &Peril,
        stones: &PointSet,
        others: &PointSet,
    ) -> Vec<Statement> {
        let board = self.board();
        let about = |claim: Claim| claim.at(self.owner, middle(stones)).with_count(stones.len());
        let liberties = board.liberty_count(self.main);
        let is_one_chain = |stones: &PointSet, main| stones.len() == board.chain_len(main);
        let space = EyeSpace::of(board, self.owner, stones);
        let mut stake = vec![match peril {
            Peril::Atari => about(Claim::InAtari),
            Peril::Chase if is_one_chain(stones, self.main) && liberties > 1 => {
                about(Claim::ShortOfLiberties).with_figure(liberties)
            }
            Peril::Chase => about(Claim::InDanger),
            Peril::Race { .. } => about(Claim::Race),
            Peril::Cut(_) => about(Claim::Unconnected),
            Peril::Life if space.count(EyeKind::Real) == 1 && space.whole_eyes() == 1 => {
                about(Claim::OneEye)
            }
            Peril::Life => about(Claim::NeedsEyes),
            Peril::Weakness if is_one_chain(stones, self.main) && liberties == 2 => {
                about(Claim::ShortOfLiberties).with_figure(liberties)
            }
            Peril::Weakness if stones.len() > FEWEST_STONES_IN_A_GROUP => about(Claim::WeakGroup),
            Peril::Weakness => about(Claim::Weak),
        }];
        match *peril {
            Peril::Race { rivals_main, .. } => {
                let counts = about(Claim::RaceLiberties).with_count(liberties);
                // With unequal counts, something else decides the race, and the numbers would mislead.
                let is_plain = is_one_chain(stones, self.main)
                    && is_one_chain(others, rivals_main)
                    && liberties == board.liberty_count(rivals_main);
                stake
                    .extend(is_plain.then(|| counts.with_figure(board.liberty_count(rivals_main))));
            }
            Peril::Atari | Peril::Chase | Peril::Weakness if self.are_cutting_stones(stones) => {
                stake.push(about(Claim::CuttingStones));
            }
            _ => {}
        }
        stake
    }

    pub(super) fn theme(&self, peril: &Peril) -> MistakeTheme {
        use MistakeTheme::*;
        let (if_own, if_opponents) = match peril {
            Peril::Atari => (AtariIgnored, CaptureMissed),
            Peril::Chase => (CaptureOverlooked, CaptureMissed),
            Peril::Race { .. } => (RaceLost, RaceLost),
            Peril::Cut(_) => (CutOverlooked, CutMissed),
            Peril::Life => (GroupLeftToDie, KillMissed),
            Peril::Weakness => (WeakGroupLeft, AttackMissed),
        };
        if self.is_movers() { if_own } else { if_opponents }
    }
}
