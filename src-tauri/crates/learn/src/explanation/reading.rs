//! Has the solver check what becomes of the stones of a contest in each line.

use dipan_fight::{Certainty, EyeSpace, Fate, Outlook};
use dipan_rules::{Color, PointSet};

use super::claim::{Claim, Statement};
use super::comparison::Issue;
use super::contest::{Branch, Contest};
use super::explainer::Explainer;
use super::geometry::chain_at;
use super::peril::{
    ENDANGERED_SURVIVAL, FEWEST_STONES_IN_A_GROUP, LOST_SURVIVAL, Peril, SAFE_SURVIVAL,
};

/// Without the solver's word, stones are in great danger only if they fare worse than this.
const DESPERATE_SURVIVAL: f32 = -0.5;

/// What the solver makes of a contest.
pub(super) enum Reading {
    Issue(Box<Issue>),
    /// This side's stones are proved lost even where the search saves them.
    Misread(Color),
    NothingAtStake,
}

impl Contest<'_> {
    /// `others` are all the contests of the position, among which a rival in a race may be.
    pub(super) fn read(&self, others: &[Contest], explainer: &Explainer) -> Reading {
        let outlook = |branch: &Branch| {
            branch
                .has_stone(self.owner, self.main)
                .then(|| explainer.outlook(branch.position, self.main, branch.survival))?
        };
        let may_die = self.attack.survival < SAFE_SURVIVAL;
        let attacked = may_die.then(|| outlook(&self.attack)).flatten();
        let dies = attacked.as_ref().is_some_and(|outlook| outlook.fate <= Fate::Ko);
        let is_decisive = dies || (attacked.is_none() && self.attack.survival < LOST_SURVIVAL);
        let is_shut_in = EyeSpace::of(self.board(), self.owner, &self.stones).is_shut_in;
        let is_safe =
            attacked.as_ref().is_some_and(|outlook| !dies && (is_shut_in || is_proved(outlook)));
        let Some(peril) = self.peril(others, is_decisive, is_safe) else {
            return Reading::NothingAtStake;
        };
        let is_read = is_decisive || matches!(peril, Peril::Life | Peril::Atari);
        let defended = is_read.then(|| outlook(&self.defence)).flatten();
        let doubt = match peril {
            Peril::Atari => None,
            // A race is won only if the winner's own stones survive.
            Peril::Race { rivals_main, .. } => doubt_of_rescue(defended.as_ref(), self.owner)
                .or_else(|| {
                    let Branch { position, survival, .. } = self.attack;
                    let rivals = explainer.outlook(position, rivals_main, -survival);
                    doubt_of_rescue(rivals.as_ref(), !self.owner)
                }),
            _ => doubt_of_rescue(defended.as_ref(), self.owner),
        };
        doubt.unwrap_or_else(|| Reading::Issue(Box::new(self.issue(&peril, defended, attacked))))
    }

    fn issue(&self, peril: &Peril, defended: Option<Outlook>, attacked: Option<Outlook>) -> Issue {
        let chain = chain_at(self.board(), self.main);
        let (stones, others) = match peril {
            Peril::Atari => (chain, PointSet::new()),
            Peril::Chase => (self.only_chain().unwrap_or(self.stones.clone()), PointSet::new()),
            Peril::Race { rival, .. } => (self.stones.clone(), rival.clone()),
            Peril::Cut(cut) => (cut.stones.clone(), cut.friends.clone()),
            Peril::Life | Peril::Weakness => (self.stones.clone(), PointSet::new()),
        };
        let [saving, losing] = self.outcomes(peril, &stones, defended, attacked);
        let mut attack = self.attacking_means(peril, &stones);
        let cut_off = if let Peril::Cut(cut) = peril { cut.parted } else { None };
        let cut_off =
            cut_off.filter(|_| self.attack.survival < ENDANGERED_SURVIVAL).map(|certainty| {
                Claim::CutOff
                    .at(self.owner, self.main)
                    .with_count(stones.len())
                    .with_certainty(certainty)
            });
        attack.extend(losing.or(cut_off));
        let mut defence = self.defending_means(peril, &stones);
        defence.extend(saving);
        let (remedy, punishment) =
            if self.is_movers() { (defence, attack) } else { (attack, defence) };
        let stake = self.stake(peril, &stones, &others);
        Issue { theme: self.theme(peril), stake, punishment, remedy, stones, others }
    }

    /// Tells what becomes of the stones when they are defended and when they are attacked, as far
    /// as that sets the two moves apart.
    fn outcomes(
        &self,
        peril: &Peril,
        stones: &PointSet,
        defended: Option<Outlook>,
        attacked: Option<Outlook>,
    ) -> [Option<Statement>; 2] {
        let outcome = |outlook: Option<Outlook>| self.outcome(peril, stones, &outlook?);
        let fate = |outlook: &Option<Outlook>| outlook.as_ref().map(|outlook| outlook.fate);
        let is_fight = !matches!(peril, Peril::Weakness | Peril::Cut(_));
        let (is_lost, is_saved) =
            (self.attack.survival < DESPERATE_SURVIVAL, self.defence.survival > -LOST_SURVIVAL);
        let losing = match fate(&attacked) {
            // A ko after either move tells nothing about the choice between them.
            Some(Fate::Ko) if fate(&defended) == Some(Fate::Ko) => None,
            Some(Fate::Dies | Fate::Ko) => outcome(attacked),
            None if is_lost
                && self.defence.survival > 0.0
                && self.attack.has_stone(self.owner, self.main) =>
            {
                self.expectation(peril, stones, false)
            }
            _ => None,
        };
        let is_left_in_atari = |stone| {
            self.defence.has_stone(self.owner, stone)
                && self.defence.position.board().liberty_count(stone) == 1
        };
        let saving = match fate(&defended) {
            _ if self.defence.key.is_none() || !is_saved || stones.iter().any(is_left_in_atari) => {
                None
            }
            Some(Fate::Ko) if losing.is_none_or(|losing| losing.claim == Claim::KoDecides) => None,
            Some(Fate::Ko | Fate::Seki | Fate::Lives) if is_fight || losing.is_some() => {
                outcome(defended)
            }
            None if losing.is_some() => self.expectation(peril, stones, true),
            _ => None,
        };
        [saving, losing]
    }

    /// Words a fate of the main chain as one of all the marked stones.
    fn outcome(&self, peril: &Peril, stones: &PointSet, outlook: &Outlook) -> Option<Statement> {
        stones.contains(self.main).then_some(())?;
        let is_about_all = (stones - &outlook.stones).is_empty();
        // A proof rests on its area, so it is called one only where the search sees the same.
        let is_expected = match outlook.fate {
            Fate::Dies => self.attack.survival < LOST_SURVIVAL,
            Fate::Ko | Fate::Seki | Fate::Lives => true,
        };
        let certainty =
            if is_about_all && is_expected { outlook.certainty } else { Certainty::Likely };
        let is_group = match peril {
            Peril::Life => true,
            Peril::Atari | Peril::Chase => false,
            _ => stones.len() > 2 * FEWEST_STONES_IN_A_GROUP,
        };
        let about = |claim: Claim| claim.at(self.owner, self.main);
        let statement = match (peril, outlook.fate) {
            (_, Fate::Ko) => about(Claim::KoDecides),
            (Peril::Race { .. }, Fate::Dies) => Claim::WinsRace.at(!self.owner, self.main),
            (_, Fate::Dies) => about(if is_group { Claim::Dies } else { Claim::Caught }),
            // That these stones survive does not prove that their rivals die.
            (&Peril::Race { rivals_main, .. }, _) => {
                return Some(
                    Claim::WinsRace.at(self.owner, rivals_main).with_certainty(Certainty::Likely),
                );
            }
            _ => about(if is_group { Claim::Lives } else { Claim::GetsAway }),
        };
        Some(statement.with_count(stones.len()).with_certainty(certainty))
    }

    /// Words what the search expects of the stones, where the solver cannot tell.
    fn expectation(&self, peril: &Peril, stones: &PointSet, survives: bool) -> Option<Statement> {
        let statement = match (peril, survives) {
            (&Peril::Race { rivals_main, .. }, true) => Claim::WinsRace.at(self.owner, rivals_main),
            (Peril::Race { .. }, false) => Claim::WinsRace.at(!self.owner, self.main),
            (_, true) => Claim::MuchSafer.at(self.owner, self.main),
            (_, false) => Claim::InGreatDanger.at(self.owner, self.main),
        };
        stones
            .contains(self.main)
            .then(|| statement.with_count(stones.len()).with_certainty(Certainty::Likely))
    }
}

/// Takes the outlook of `owner`'s stones in the line in which the search saves them.
fn doubt_of_rescue(outlook: Option<&Outlook>, owner: Color) -> Option<Reading> {
    let lost = outlook.filter(|outlook| outlook.fate == Fate::Dies)?;
    Some(if is_proved(lost) { Reading::Misread(owner) } else { Reading::NothingAtStake })
}

fn is_proved(outlook: &Outlook) -> bool {
    outlook.certainty == Certainty::Proved
}
