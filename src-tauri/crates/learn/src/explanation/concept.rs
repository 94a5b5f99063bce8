//! The ideas that explanations speak of, and the words that a newcomer may not know.

use serde::Serialize;
use strum::EnumIter;

use super::claim::Claim;
use crate::{Chapter, Lesson, Pupil};

/// Players of this rank know the words of the rules, whatever lessons they have taken.
const KYU_THAT_KNOWS_BASIC_TERMS: f32 = 20.0;
const KYU_THAT_KNOWS_ALL_TERMS: f32 = 12.0;

/// What an explanation is about, in the broad terms of a teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Concept {
    Life,
    Connection,
    Capture,
    Race,
    Ko,
    Sente,
    Size,
    Weakness,
    Shape,
    Opening,
}

/// A word of Go that is explained to those who have not met it. Its sentence is the message
/// `meaning-` and the term's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Liberty,
    Atari,
    Eye,
    Ko,
    Cut,
    VitalPoint,
    Ladder,
    Race,
    KoThreat,
    Base,
    EmptyTriangle,
    Sente,
}

impl Claim {
    pub(super) fn concept(self) -> Option<Concept> {
        use Claim::*;
        Some(match self {
            OneEye | NeedsEyes | VitalPoint | NarrowsEyeSpace | MakesEye | WidensEyeSpace
            | Dies | Lives | FeedsDeadStones | ChasesDeadStones => Concept::Life,
            Unconnected | Gap | CuttingPoint | CuttingStones | LeavesCut | Cuts | Connects
            | CutOff => Concept::Connection,
            InAtari
            | ShortOfLiberties
            | InDanger
            | RunsIntoLadder
            | SelfAtari
            | Ladder
            | AtariFromWrongSide
            | AtariAnswered
            | AtariAnsweredByCapture
            | AtariStrengthens
            | StoneIsLost
            | Captures
            | Caught => Concept::Capture,
            Race | RaceLiberties | WinsRace => Concept::Race,
            Ko | TakesKo | EndsKo | KoThreat | KoDecides => Concept::Ko,
            NeedlessAnswer | NeedlessDefence | Gote | Sente => Concept::Sente,
            BiggestMove | Slow | SmallCapture | SmallRescue | InsideOwnLand | NeutralPoint
            | OnlyNeutralPoints | GainsMore => Concept::Size,
            Weak | WeakGroup | RunsOut | AttackFails | DoesNotKill | TakesBase | MakesBase => {
                Concept::Weakness
            }
            EmptyTriangle | FillsOwnLiberty | Bends => Concept::Shape,
            EmptyCorner | OpenArea | TooLow | LeavesBook => Concept::Opening,
            _ => return None,
        })
    }

    /// Gives the terms that the claim's sentence uses.
    pub fn terms(self) -> &'static [Term] {
        use Claim::*;
        match self {
            InAtari
            | LeavesInAtari
            | SelfAtari
            | AtariFromWrongSide
            | AtariAnswered
            | AtariAnsweredByCapture
            | AtariStrengthens
            | SmallRescue
            | Atari
            | AlsoAtari
            | Escapes => &[Term::Atari],
            ShortOfLiberties | RaceLiberties | FillsOwnLiberty | TakesLiberty | Presses
            | GainsLiberties => &[Term::Liberty],
            OneEye | NeedsEyes | WeakGroup | NarrowsEyeSpace | MakesEye | WidensEyeSpace => {
                &[Term::Eye]
            }
            VitalPoint => &[Term::Eye, Term::VitalPoint],
            Ko | TakesKo | EndsKo | KoDecides => &[Term::Ko],
            KoThreat => &[Term::Ko, Term::KoThreat],
            CuttingStones | CuttingPoint | LeavesCut | Cuts | CutOff => &[Term::Cut],
            RunsIntoLadder | Ladder => &[Term::Ladder],
            Race | WinsRace => &[Term::Race],
            TakesBase | MakesBase => &[Term::Base],
            EmptyTriangle => &[Term::EmptyTriangle],
            Sente | Gote | NeedlessAnswer => &[Term::Sente],
            _ => &[],
        }
    }
}

impl Term {
    /// Whether the pupil has met the word in the course, or is strong enough to know it.
    pub fn is_known_to(self, pupil: Pupil) -> bool {
        let (lesson, kyu) = match self {
            Term::Liberty => (Some("liberties"), KYU_THAT_KNOWS_BASIC_TERMS),
            Term::Atari => (Some("atari"), KYU_THAT_KNOWS_BASIC_TERMS),
            Term::Eye => (Some("two_eyes"), KYU_THAT_KNOWS_BASIC_TERMS),
            Term::Ko => (Some("ko"), KYU_THAT_KNOWS_BASIC_TERMS),
            Term::Cut => (Some("cut"), KYU_THAT_KNOWS_BASIC_TERMS),
            Term::Ladder => (Some("ladder"), KYU_THAT_KNOWS_BASIC_TERMS),
            Term::VitalPoint => (Some("vital_point"), KYU_THAT_KNOWS_ALL_TERMS),
            Term::Race => (Some("race"), KYU_THAT_KNOWS_ALL_TERMS),
            Term::KoThreat => (Some("ko_fight"), KYU_THAT_KNOWS_ALL_TERMS),
            Term::Base => (Some("base"), KYU_THAT_KNOWS_ALL_TERMS),
            Term::EmptyTriangle => (Some("empty_triangle"), KYU_THAT_KNOWS_ALL_TERMS),
            Term::Sente => (None, KYU_THAT_KNOWS_ALL_TERMS),
        };
        let is_behind = |index: usize| {
            let is_beyond = |chapter: &Chapter| {
                chapter.lessons.contains(&index)
                    && (chapter.is_passed(pupil.progress) || chapter.is_skipped(pupil))
            };
            Lesson::all()[index].is_done(pupil.progress) || Chapter::all().iter().any(is_beyond)
        };
        pupil.kyu.is_some_and(|own| own <= kyu)
            || lesson.and_then(Lesson::index_of).is_some_and(is_behind)
    }
}
