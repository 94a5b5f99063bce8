//! Reads a stored review. Those of format 1 have a finding for each mistake, and no explanation.

use dipan_fight::Certainty;
use dipan_rules::{Color, Point};
use serde::Deserialize;
use serde_json::Value;

use super::report::Review;
use crate::explanation::{Claim, Explanation, MistakeTheme};

/// The parts of a mistake of format 1 from which its explanation is made.
#[derive(Deserialize)]
struct Format1Mistake {
    color: Color,
    point: Option<Point>,
    variation: Vec<Option<Point>>,
    finding: Option<Finding>,
}

#[derive(Deserialize)]
struct Finding {
    theme: MistakeTheme,
    stones: Vec<Point>,
    point: Point,
}

impl Review {
    pub fn from_json(json: &str) -> serde_json::Result<Review> {
        let mut review: Value = serde_json::from_str(json)?;
        let mistakes = review.get_mut("mistakes").and_then(Value::as_array_mut);
        for mistake in mistakes.into_iter().flatten().filter(|mistake| mistake.is_object()) {
            if mistake.get("explanation").is_none() {
                let explanation = Format1Mistake::deserialize(&*mistake)?.explanation();
                mistake["explanation"] = serde_json::to_value(explanation)?;
            }
        }
        serde_json::from_value(review)
    }
}

impl Format1Mistake {
    /// Says what the finding said. The solver has checked none of it, so no fate is called proved.
    fn explanation(self) -> Explanation {
        use MistakeTheme::*;
        let (own, other, best) =
            (self.color, !self.color, self.variation.first().copied().flatten());
        let better = if best.is_some() { Claim::Better } else { Claim::BetterToPass };
        let explanation = Explanation {
            played: vec![Claim::NoReason.at(own, None)],
            alternative: vec![better.at(own, best)],
            ..Explanation::default()
        };
        // Format 1 called any early move on the first line too low, even in a fight.
        let Some(Finding { theme, mut stones, point }) =
            self.finding.filter(|found| found.theme != FirstLineEarly)
        else {
            return explanation;
        };
        let count = stones.len();
        stones.retain(|&stone| Some(stone) != self.point);
        let about = |claim: Claim, owner| claim.at(owner, stones.first().copied());
        let (stake, played) = match theme {
            PassTooSoon => (None, Claim::PassesTooSoon.at(own, None)),
            LadderMisread => (None, Claim::RunsIntoLadder.at(own, self.point)),
            SelfAtari => (None, Claim::SelfAtari.at(own, self.point)),
            DeadGroupFed => (None, Claim::FeedsDeadStones.at(own, point)),
            NeedlessCapture => (None, Claim::ChasesDeadStones.at(own, point)),
            InsideOwnLand => (None, Claim::InsideOwnLand.at(own, point)),
            EmptyAtari => (None, Claim::AtariAnswered.at(own, point)),
            AtariIgnored => (Some(about(Claim::InAtari, own)), Claim::Captures.at(other, point)),
            CutOverlooked => (None, Claim::LeavesCut.at(own, point)),
            GroupLeftToDie => (Some(about(Claim::InDanger, own)), about(Claim::Dies, own)),
            WeakGroupLeft => (Some(about(Claim::Weak, own)), Claim::Attacks.at(other, point)),
            CaptureMissed | KillMissed => {
                (Some(about(Claim::InDanger, other)), about(Claim::GetsAway, other))
            }
            CutMissed | AttackMissed => {
                (Some(about(Claim::Weak, other)), Claim::AttackFallsShort.at(own, self.point))
            }
            BorderLeftOpen => {
                (Some(Claim::OpenBorder.at(own, point)), Claim::BreaksIn.at(other, point))
            }
            _ => (Some(Claim::BiggestMove.at(own, point)), Claim::PlaysThereFirst.at(other, point)),
        };
        let [stake, played] = [stake, Some(played)].map(|statement| {
            Vec::from_iter(
                statement.map(|said| said.with_count(count).with_certainty(Certainty::Likely)),
            )
        });
        Explanation { theme: Some(theme), stake, played, stones, ..explanation }
    }
}
