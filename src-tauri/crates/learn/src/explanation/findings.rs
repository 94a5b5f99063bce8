//! Finds the largest thing that hangs on the choice between two moves.

use dipan_engine::EngineFailure;

use super::comparison::{Comparison, Issue};
use super::contest::Contest;
use super::explainer::Explainer;
use super::geometry::steps_to;
use super::reading::Reading;

/// At most this many contests are read, until one explains the loss.
const MOST_CONTESTS_READ: usize = 3;
/// A contest explains a loss only if it is worth this share of it.
const LEAST_SHARE_OF_LOSS: f32 = 0.3;
/// A contest that is worth fewer points than this explains nothing.
const LEAST_WORTH_POINTS: f32 = 1.5;

/// What the contests of a comparison come to.
pub(super) struct Findings {
    pub(super) issue: Option<Issue>,
    /// The solver has proved the better move not to save what the search thinks it saves.
    pub(super) is_misread: bool,
}

impl Explainer<'_> {
    pub(super) fn findings(&self, comparison: &Comparison) -> Result<Findings, EngineFailure> {
        let contests = Contest::all(comparison);
        let least_worth = (LEAST_SHARE_OF_LOSS * comparison.loss).max(LEAST_WORTH_POINTS);
        let is_harmed = |contest: &Contest| {
            contest.is_movers()
                && contest.attack.key.is_some()
                && comparison.played().is_some_and(|played| steps_to(&contest.stones, played) == 1)
        };
        let is_at_issue = |contest: &&Contest| {
            let is_in_atari = comparison.board().liberty_count(contest.main) == 1
                && contest.attack.key == contest.defence.key;
            let is_captured_anyway = comparison.worse.positions[0].board().is_empty(contest.main);
            !is_captured_anyway
                && (contest.worth >= least_worth || is_in_atari)
                && (contest.better().key.is_some() || is_harmed(contest))
        };
        let (mut issue, mut is_misread) = (None, false);
        for contest in contests.iter().filter(is_at_issue).take(MOST_CONTESTS_READ) {
            match contest.read(&contests, self) {
                // That stones are weak says less than a capture or a cut that the same move decides.
                Reading::Issue(found) if found.is_about_weakness() => {
                    issue = issue.or(Some(*found))
                }
                Reading::Issue(found) => {
                    issue = Some(*found);
                    break;
                }
                Reading::Misread(owner) if issue.is_none() => {
                    is_misread = owner == comparison.mover();
                    break;
                }
                Reading::Misread(_) | Reading::NothingAtStake => {}
            }
        }
        self.cancel.check()?;
        Ok(Findings { issue: plainest_issue(comparison, issue), is_misread })
    }
}

/// Chooses between the issue of a contest, if there is one, and those that the board alone shows.
fn plainest_issue(comparison: &Comparison, fight: Option<Issue>) -> Option<Issue> {
    // A ko that the opponent would not hurry to play is only a forcing move.
    let is_contested = |ko: &Issue| !ko.punishment.is_empty();
    match (comparison.ko(), fight) {
        // The stones say what the ko is worth, but only a threat elsewhere can win it.
        (Some(ko), Some(fight)) if fight.stones.len() > 1 => {
            let stake = [ko.stake, fight.stake].concat();
            Some(Issue { stake, stones: fight.stones, others: fight.others, ..ko })
        }
        (Some(ko), _) if is_contested(&ko) => Some(ko),
        (_, Some(fight)) if !fight.is_about_weakness() => Some(fight),
        (_, weakness) => comparison.skirmish().or(weakness).or_else(|| comparison.land()),
    }
}
