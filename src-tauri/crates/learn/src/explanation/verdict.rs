//! Puts the explanation of a bad or a good move together.

use dipan_engine::EngineFailure;
use dipan_rules::{Move, Point, Position};

use super::aim::Fault;
use super::claim::{Claim, Statement};
use super::comparison::{Comparison, Issue};
use super::examination::Examination;
use super::explained_move::ExplainedMove;
use super::explainer::Explainer;
use super::findings::Findings;
use super::geometry::{FAR_STEPS, NEAR_STEPS, steps_to};
use super::line::Line;
use super::parts::Explanation;
use super::tempo::{MOST_POINTS_OF_A_QUIET_MOVE, gain_over};
use super::theme::MistakeTheme;

/// Each of the three searches that judge a move gets this many visits.
const EXAMINATION_VISITS: u32 = 400;

impl Explainer<'_> {
    /// Explains any move, good or bad.
    pub fn why(&mut self, before: &Position, played: Move) -> Result<ExplainedMove, EngineFailure> {
        let examination = self.examine_in_depth(before, played)?;
        Ok(self.explain(&examination)?.0)
    }

    pub(crate) fn examine_in_depth(
        &mut self,
        before: &Position,
        played: Move,
    ) -> Result<Examination, EngineFailure> {
        self.examine(before, played, EXAMINATION_VISITS)
    }

    /// Also tells whether the search has misread the fight, which makes its loss worthless.
    pub(crate) fn explain(
        &mut self,
        examination: &Examination,
    ) -> Result<(ExplainedMove, bool), EngineFailure> {
        if examination.is_good() {
            let passed = self.line(&examination.before, Move::Pass, examination.visits / 2)?;
            let explanation = self.explain_good_move(examination, &passed)?;
            return Ok((ExplainedMove::new(examination, explanation, Some(&passed)), false));
        }
        let Examination { before, best, played, loss, .. } = examination;
        let comparison = Comparison { before, better: best, worse: played, loss: *loss };
        // A record may hold an illegal move, and no reason fits that.
        let is_legal = |point| before.board().check(before.to_move(), point).is_ok();
        let (explanation, is_misread) = if comparison.played().is_none_or(is_legal) {
            let Findings { issue, is_misread } = self.findings(&comparison)?;
            (self.explain_mistake(&comparison, issue, examination.visits)?, is_misread)
        } else {
            let played = vec![Claim::NoReason.at(before.to_move(), None)];
            let alternative = vec![better_move(&comparison)];
            (Explanation { played, alternative, ..Explanation::default() }, false)
        };
        Ok((ExplainedMove::new(examination, explanation, None), is_misread))
    }

    fn explain_mistake(
        &mut self,
        comparison: &Comparison,
        issue: Option<Issue>,
        visits: u32,
    ) -> Result<Explanation, EngineFailure> {
        let fight = issue.as_ref().filter(|issue| issue.is_fight());
        let (is_fight, blunder) = (fight.is_some(), comparison.blunder());
        let fault = blunder.is_none().then(|| comparison.fault(fight)).flatten();
        let theme_of = |fault: &Option<Fault>| fault.as_ref().map(|fault| fault.theme);
        let theme = theme_of(&blunder)
            .or(fight.map(|fight| fight.theme))
            .or(theme_of(&fault))
            .or(issue.as_ref().map(|issue| issue.theme));

        let fault = blunder.or(fault).map(|fault| fault.statement);
        let mut explanation = match issue {
            Some(issue) => tell_issue(comparison, issue, fault),
            None => tell_moves(comparison, fault),
        };
        explanation.theme = theme;
        if !explanation.alternative.iter().any(|statement| statement.claim.is_outcome()) {
            explanation.alternative.extend(comparison.follow_up());
        }
        if !is_fight {
            self.add_tempo(comparison, &mut explanation, visits)?;
        }
        if explanation.theme.is_none() {
            explanation.played = vec![Claim::NoReason.at(comparison.mover(), None)];
        }
        let left = self.cost_of_leaving_book(comparison.before, comparison.played().into())?;
        if let Some((usual, _)) = left {
            explanation.played.insert(0, Claim::LeavesBook.at(comparison.mover(), usual));
        }
        Ok(explanation)
    }

    /// Adds that the better move is sente, or what it gains. That the move is gote may then be the
    /// reason, if there is no other.
    fn add_tempo(
        &mut self,
        comparison: &Comparison,
        explanation: &mut Explanation,
        visits: u32,
    ) -> Result<(), EngineFailure> {
        let sente = self.sente(comparison.before, comparison.better, visits)?;
        let theme =
            if sente.is_empty() { MistakeTheme::SmallMove } else { MistakeTheme::SenteMissed };
        if sente.is_empty() && comparison.are_apart(FAR_STEPS) {
            explanation.alternative.extend(self.sizes(comparison, visits)?);
        }
        explanation.alternative.extend(sente);
        let gote =
            comparison.played().filter(|&at| !comparison.worse.comes_near(at, FAR_STEPS + 1));
        let has_merit = explanation.alternative.len() > 1;
        if explanation.theme.is_none() && gote.is_some() && has_merit {
            explanation.played.push(Claim::Gote.at(comparison.mover(), gote));
            explanation.theme = Some(theme);
        }
        Ok(())
    }

    fn explain_good_move(
        &mut self,
        examination: &Examination,
        passed: &Line,
    ) -> Result<Explanation, EngineFailure> {
        let (before, line) = (&examination.before, &examination.played);
        let mover = before.to_move();
        let Some(point) = line.point(0) else {
            return Ok(Explanation::of_one(Claim::RightToPass.at(mover, None)));
        };
        let verdict = match examination.best_move().point() {
            None => return Ok(Explanation::of_one(Claim::BetterToPass.at(mover, None))),
            Some(best) if best == point => Claim::BestMove.at(mover, point),
            Some(best) => Claim::AsGoodAsBest.at(mover, best),
        };
        let mut explanation = self.purpose(before, line, passed, examination.visits)?;
        explanation
            .stake
            .retain(|said| said.claim != Claim::BiggestMove || verdict.claim == Claim::BestMove);
        explanation.played.insert(0, verdict);
        Ok(explanation)
    }

    /// Tells what the first move of a line is for, from what would happen after a pass instead.
    pub(super) fn purpose(
        &mut self,
        before: &Position,
        line: &Line,
        passed: &Line,
        visits: u32,
    ) -> Result<Explanation, EngineFailure> {
        let (mover, gain) = (before.to_move(), gain_over(before, line, passed));
        let comparison = Comparison { before, better: line, worse: passed, loss: gain };
        let mut explanation = Explanation::default();
        if let Some(issue) = self.findings(&comparison)?.issue {
            let without = (!issue.punishment.is_empty()).then(|| Claim::WithoutIt.at(mover, None));
            // That the opponent would get there first is what `without` has just said.
            let threat =
                issue.punishment.into_iter().filter(|said| said.claim != Claim::PlaysThereFirst);
            explanation = Explanation {
                theme: None,
                stake: issue.stake,
                played: issue.remedy,
                alternative: without.into_iter().chain(threat).collect(),
                stones: issue.stones.iter().collect(),
                others: issue.others.iter().collect(),
            };
        } else {
            explanation.played.extend(comparison.effect());
        }
        if explanation.stones.is_empty() {
            let is_sized = (1.0..=MOST_POINTS_OF_A_QUIET_MOVE).contains(&gain);
            let size = Claim::Gains.at(mover, line.point(0)).with_count(gain.round() as usize);
            let sente = self.sente(before, line, visits)?;
            explanation.played.extend((is_sized && sente.is_empty()).then_some(size));
            explanation.played.extend(sente);
        }
        Ok(explanation)
    }
}

fn tell_issue(comparison: &Comparison, issue: Issue, fault: Option<Statement>) -> Explanation {
    let opening = fault.or_else(|| part_in(comparison, &issue));
    // Some faults name the reply themselves.
    let is_new =
        |statement: &Statement| opening.is_none_or(|opening| opening.point != statement.point);
    Explanation {
        theme: None,
        stake: issue.stake,
        played: opening.into_iter().chain(issue.punishment.into_iter().filter(is_new)).collect(),
        alternative: std::iter::once(better_move(comparison)).chain(issue.remedy).collect(),
        stones: issue.stones.iter().collect(),
        others: issue.others.iter().collect(),
    }
}

/// Tells what the moves do, where nothing was found to hang on them.
fn tell_moves(comparison: &Comparison, fault: Option<Statement>) -> Explanation {
    let is_new_answer = |reply: &Statement| {
        let is_near =
            |(reply, point): (Point, Point)| reply.manhattan_distance(point) <= NEAR_STEPS;
        reply.claim != Claim::Cuts
            && reply.point.zip(comparison.played()).is_some_and(is_near)
            && fault.is_some_and(|fault| fault.point != reply.point)
    };
    let reply = comparison.worse.positions.get(1).and_then(Statement::about_last_move);
    Explanation {
        played: fault.into_iter().chain(reply.filter(is_new_answer)).collect(),
        alternative: std::iter::once(better_move(comparison)).chain(comparison.effect()).collect(),
        ..Explanation::default()
    }
}

fn better_move(comparison: &Comparison) -> Statement {
    let claim = if comparison.best().is_some() { Claim::Better } else { Claim::BetterToPass };
    claim.at(comparison.mover(), comparison.best())
}

/// Tells what part a move without a fault of its own takes in the issue.
fn part_in(comparison: &Comparison, issue: &Issue) -> Option<Statement> {
    let (mover, played) = (comparison.mover(), comparison.played()?);
    let is_own = issue.stones.iter().any(|stone| comparison.board().stone(stone) == Some(mover));
    let is_beside = steps_to(&(&issue.stones | &issue.others), played) <= NEAR_STEPS;
    let is_race = issue.theme == MistakeTheme::RaceLost;
    let is_in_atari = issue.stake.iter().any(|stake| stake.claim == Claim::InAtari);
    let after = comparison.worse.positions[0].board();
    let is_left = |stone| after.stone(stone).is_some() && after.liberty_count(stone) == 1;
    let claim = if is_in_atari && issue.stones.iter().all(is_left) {
        if is_own { Claim::LeavesInAtari } else { Claim::MissesCapture }
    } else if comparison.reply() == comparison.best() && !comparison.are_apart(FAR_STEPS) {
        Claim::LeavesKeyPoint
    } else if steps_to(&issue.stones, played) <= NEAR_STEPS && !is_race {
        if is_own { Claim::DefenceFallsShort } else { Claim::AttackFallsShort }
    } else if !comparison.are_apart(NEAR_STEPS + usize::from(issue.stones.is_empty()))
        || (is_beside && is_race)
    {
        Claim::WrongPoint
    } else if issue.stones.is_empty() || is_race {
        comparison.are_in_different_parts().then_some(Claim::Elsewhere)?
    } else if is_own {
        Claim::LeavesAlone
    } else {
        Claim::LetsOff
    };
    Some(claim.at(mover, played).with_count(issue.stones.len()))
}
