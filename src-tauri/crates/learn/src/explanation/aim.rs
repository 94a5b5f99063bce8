//! Finds what a move was meant to do, and why that fails or is not worth a move.

use dipan_fight::{Certainty, EyeSpace};
use dipan_rules::{Board, Color, Point, PointSet};

use super::claim::{Claim, Statement};
use super::comparison::{Comparison, Issue};
use super::geometry::{
    FAR_STEPS, NEAR_STEPS, chain_at, chains_beside, height, squares_at, steps_to, stones_within,
    takes_ko,
};
use super::line::{Line, ladder_chase};
use super::theme::MistakeTheme;

/// Stones or land are a side's for good if it owns them this much, from −1 to 1.
const SURE_OWNERSHIP: f32 = 0.75;
/// With this much ownership they are probably its own.
const LIKELY_OWNERSHIP: f32 = 0.55;
/// Nobody would believe that a larger capture or rescue is small.
const MOST_STONES_IN_A_SMALL_CAPTURE: usize = 4;

/// What is wrong with a move, whatever the better move does.
pub(super) struct Fault {
    pub(super) theme: MistakeTheme,
    pub(super) statement: Statement,
}

/// A stone that has been played, in the worse line of a comparison.
struct Aim<'a> {
    comparison: &'a Comparison<'a>,
    mover: Color,
    point: Point,
    before: &'a Board,
    after: &'a Board,
}

impl Comparison<'_> {
    /// Finds a fault so plain that it names the mistake, whatever else is at stake.
    pub(super) fn blunder(&self) -> Option<Fault> {
        let Some(aim) = self.aim() else {
            let statement = Claim::PassesTooSoon.at(self.mover(), None);
            return Some(Fault { theme: MistakeTheme::PassTooSoon, statement });
        };
        aim.ladder().or_else(|| aim.self_atari()).or_else(|| aim.atari_from_wrong_side())
    }

    /// Finds any lesser fault. A move that takes part in the `issue` is judged as part of that.
    pub(super) fn fault(&self, issue: Option<&Issue>) -> Option<Fault> {
        let aim = self.aim()?;
        let is_in_fight =
            issue.is_some_and(|issue| steps_to(&issue.stones, aim.point) <= NEAR_STEPS);
        let in_fight = || aim.own_liberty(issue?);
        let elsewhere = || {
            (aim.dead_stones_fed())
                .or_else(|| aim.dead_stones_chased())
                .or_else(|| aim.small_capture_or_rescue())
                .or_else(|| aim.failed_attack())
                .or_else(|| aim.failed_kill())
                .or_else(|| aim.own_land())
                .or_else(|| aim.needless_defence())
                .or_else(|| aim.neutral_point())
                .or_else(|| aim.too_low())
                .or_else(|| aim.slow())
        };
        let plain = match is_in_fight {
            true => in_fight(),
            false if self.are_apart(FAR_STEPS) => elsewhere(),
            false => issue.and_then(|_| aim.small_capture_or_rescue()),
        };
        plain
            .or_else(|| aim.atari_answered())
            .or_else(|| issue.is_none().then(|| aim.cut_left())?)
            .or_else(|| (!is_in_fight).then(|| aim.lost_stone())?)
            .or_else(|| aim.empty_triangle())
    }

    fn aim(&self) -> Option<Aim<'_>> {
        let (before, after) = (self.board(), self.worse.positions[0].board());
        Some(Aim { comparison: self, mover: self.mover(), point: self.played()?, before, after })
    }
}

impl Aim<'_> {
    fn ladder(&self) -> Option<Fault> {
        let chase = ladder_chase(self.comparison.before, self.point)?;
        let statement = self.says(Claim::RunsIntoLadder);
        (chase == self.comparison.worse.moves)
            .then_some(Fault { theme: MistakeTheme::LadderMisread, statement })
    }

    fn self_atari(&self) -> Option<Fault> {
        let chain = chain_at(self.after, self.point);
        let liberty = self.after.liberties(self.point).iter().next()?;
        let was_free = |stone| stone == self.point || self.before.liberty_count(stone) > 1;
        let holds = self.after.liberty_count(self.point) == 1
            && self.captured() == 0
            && chain.iter().all(was_free)
            && self.comparison.reply() == Some(liberty);
        let statement = self.says(Claim::SelfAtari).with_count(chain.len());
        holds.then_some(Fault { theme: MistakeTheme::SelfAtari, statement })
    }

    /// Holds if the better move is the atari on the same stones from their other liberty.
    fn atari_from_wrong_side(&self) -> Option<Fault> {
        let best = self.comparison.best()?;
        let better = self.comparison.better.positions[0].board();
        let chain =
            self.chains_put_in_atari().find(|&head| self.after.liberties(head).contains(best))?;
        let holds = self.comparison.reply() == Some(best)
            && better.stone(chain) == Some(!self.mover)
            && better.liberty_count(chain) == 1
            && self.captured() == 0;
        let statement = Claim::AtariFromWrongSide.at(self.mover, best);
        holds.then_some(Fault { theme: MistakeTheme::WrongAtari, statement })
    }

    fn atari_answered(&self) -> Option<Fault> {
        let (worse, reply) = (self.comparison.worse, self.comparison.reply()?);
        let answered = worse.positions[1].board();
        let gets_out = |&head: &Point| {
            answered.liberty_count(head) > 1
                && worse.ownership(!self.mover, head) > 0.0
                && worse.end().board().stone(head) == Some(!self.mover)
        };
        let liberties = answered.liberty_count(self.chains_put_in_atari().find(gets_out)?);
        let captures = self.after.chains_captured_by(!self.mover, reply).next().is_some();
        let claim = match (captures, liberties) {
            (true, _) => Claim::AtariAnsweredByCapture,
            (false, 3..) => Claim::AtariStrengthens,
            (false, _) => Claim::AtariAnswered,
        };
        let statement = claim.at(self.mover, reply).with_figure(liberties);
        (self.captured() == 0).then_some(Fault { theme: MistakeTheme::EmptyAtari, statement })
    }

    /// Holds if the move leaves the mover's stones at stake with fewer liberties than they had.
    fn own_liberty(&self, issue: &Issue) -> Option<Fault> {
        let mut joined = chains_beside(self.before, self.mover, self.point);
        let head =
            joined.find(|&head| issue.stones.contains(head) || issue.others.contains(head))?;
        let liberties = self.after.liberty_count(self.point);
        let holds = liberties < self.before.liberty_count(head) && liberties <= 4;
        holds.then(|| Fault { theme: issue.theme, statement: self.says(Claim::FillsOwnLiberty) })
    }

    fn dead_stones_fed(&self) -> Option<Fault> {
        let friends = self.touching(self.mover);
        let holds = !friends.is_empty()
            && self.owns_in_both_lines(!self.mover, &friends, LIKELY_OWNERSHIP)
            && self.comparison.worse.ownership(!self.mover, self.point) >= LIKELY_OWNERSHIP;
        let statement = self.guesses(Claim::FeedsDeadStones);
        holds.then_some(Fault { theme: MistakeTheme::DeadGroupFed, statement })
    }

    fn dead_stones_chased(&self) -> Option<Fault> {
        let enemies: PointSet = chains_beside(self.before, !self.mover, self.point).collect();
        let least = if self.captured() > MOST_STONES_IN_A_SMALL_CAPTURE {
            LIKELY_OWNERSHIP
        } else {
            SURE_OWNERSHIP
        };
        let holds = !enemies.is_empty()
            && self.owns_in_both_lines(self.mover, &enemies, least)
            && self.comparison.better.ownership(self.mover, self.point) >= LIKELY_OWNERSHIP;
        let statement = self.guesses(Claim::ChasesDeadStones);
        holds.then_some(Fault { theme: MistakeTheme::NeedlessCapture, statement })
    }

    fn small_capture_or_rescue(&self) -> Option<Fault> {
        let in_atari = chains_beside(self.before, self.mover, self.point).filter(|&head| {
            self.before.liberty_count(head) == 1 && self.after.liberty_count(head) > 1
        });
        let rescued: usize = in_atari.map(|head| self.before.chain_len(head)).sum();
        let statement = match (self.captured(), rescued) {
            _ if takes_ko(self.before, self.mover, self.point) => {
                self.says(Claim::SmallCapture).with_count(1)
            }
            (0, 0) => return None,
            (0, count @ ..=MOST_STONES_IN_A_SMALL_CAPTURE) => {
                self.says(Claim::SmallRescue).with_count(count)
            }
            (count @ 1..=MOST_STONES_IN_A_SMALL_CAPTURE, _) => {
                self.says(Claim::SmallCapture).with_count(count)
            }
            _ => return None,
        };
        Some(Fault { theme: MistakeTheme::SmallMove, statement })
    }

    /// Holds if the stone stands among the opponent's, and will be lost while they stay alive.
    fn failed_attack(&self) -> Option<Fault> {
        let worse = self.comparison.worse;
        let enemies = stones_within(self.before, !self.mover, self.point, NEAR_STEPS);
        let targets = enemies.filter(|stone| worse.ownership(!self.mover, stone) > 0.0);
        let holds = 2 * targets.len() > enemies.len()
            && worse.mean_ownership(!self.mover, &targets) >= LIKELY_OWNERSHIP
            && worse.ownership(!self.mover, self.point) >= LIKELY_OWNERSHIP;
        let statement = self.guesses(Claim::AttackFails);
        holds.then_some(Fault { theme: MistakeTheme::FailedAttack, statement })
    }

    /// Holds if the move presses on the eye space of a group that lives all the same.
    fn failed_kill(&self) -> Option<Fault> {
        let (worse, enemies) = (self.comparison.worse, self.touching(!self.mover));
        let space = EyeSpace::of(self.before, !self.mover, &enemies);
        let holds = !enemies.is_empty()
            && height(self.before.size(), self.point) <= 2
            && space.is_shut_in
            && space.whole_eyes() < 2
            && owns_all(
                self.comparison.better,
                self.mover,
                &self.touching(self.mover),
                LIKELY_OWNERSHIP,
            )
            && owns_all(worse, !self.mover, &enemies, LIKELY_OWNERSHIP);
        let statement = self.guesses(Claim::DoesNotKill);
        holds.then_some(Fault { theme: MistakeTheme::FailedAttack, statement })
    }

    fn own_land(&self) -> Option<Fault> {
        let around: PointSet = (self.before.size().points())
            .filter(|at| at.chebyshev_distance(self.point) <= 1)
            .collect();
        let holds = stones_within(self.before, !self.mover, self.point, NEAR_STEPS).is_empty()
            && owns_all(self.comparison.better, self.mover, &around, SURE_OWNERSHIP);
        let statement = self.guesses(Claim::InsideOwnLand);
        holds.then_some(Fault { theme: MistakeTheme::InsideOwnLand, statement })
    }

    /// Holds if nobody hurries to play here in the better line, and the stones here stay safe.
    fn needless_defence(&self) -> Option<Fault> {
        let Comparison { before, better, worse, .. } = *self.comparison;
        let friends = self.touching(self.mover);
        let last = before.last_move().and_then(|(_, played)| played.point());
        let is_answer = last.is_some_and(|last| last.manhattan_distance(self.point) <= NEAR_STEPS);
        let is_gote = !worse.comes_near(self.point, NEAR_STEPS);
        let least = if is_answer { LIKELY_OWNERSHIP } else { SURE_OWNERSHIP };
        let is_attack = stones_within(self.before, !self.mover, self.point, NEAR_STEPS)
            .iter()
            .any(|stone| Some(stone) != last && self.comparison.swing(stone) < -0.2);
        let holds = !friends.is_empty()
            && is_gote
            && !is_attack
            && !better.comes_near(self.point, NEAR_STEPS)
            && self.owns_in_both_lines(self.mover, &friends, least)
            && (is_answer || better.ownership(self.mover, self.point) >= LIKELY_OWNERSHIP);
        let statement =
            self.guesses(if is_answer { Claim::NeedlessAnswer } else { Claim::NeedlessDefence });
        holds.then_some(Fault { theme: MistakeTheme::NeedlessDefence, statement })
    }

    /// Holds if the move touches stones of its own side that are strong without it.
    fn slow(&self) -> Option<Fault> {
        let friends = self.touching(self.mover);
        let holds = friends.len() > 1
            && self.chains_put_in_atari().next().is_none()
            && self.owns_in_both_lines(self.mover, &friends, SURE_OWNERSHIP);
        holds
            .then(|| Fault { theme: MistakeTheme::SmallMove, statement: self.guesses(Claim::Slow) })
    }

    /// Holds if the stone has no empty neighbour of its own, between safe stones of both sides.
    fn neutral_point(&self) -> Option<Fault> {
        let better = self.comparison.better;
        let is_safe = |color| {
            let stones: PointSet = chains_beside(self.before, color, self.point).collect();
            !stones.is_empty() && owns_all(better, color, &stones, SURE_OWNERSHIP)
        };
        let is_neutral = |point: Point| {
            Color::BOTH
                .iter()
                .all(|&color| chains_beside(self.before, color, point).next().is_some())
        };
        let mut beside = self.point.neighbors().into_iter().filter(|&at| self.before.is_empty(at));
        let is_quiet = self.captured() == 0 && self.chains_put_in_atari().next().is_none();
        let holds = is_quiet && Color::BOTH.into_iter().all(is_safe) && beside.all(is_neutral);
        holds.then(|| Fault {
            theme: MistakeTheme::SmallMove,
            statement: self.says(Claim::NeutralPoint),
        })
    }

    /// Holds for a low stone in the opening that has nothing to do with any fight.
    fn too_low(&self) -> Option<Fault> {
        let size = self.before.size();
        let friends = stones_within(self.before, self.mover, self.point, NEAR_STEPS);
        let holds = size.is_edge(self.point)
            && self.comparison.is_opening()
            && height(size, self.comparison.best()?) > 1
            && stones_within(self.before, !self.mover, self.point, FAR_STEPS).is_empty()
            && (friends.is_empty() || !EyeSpace::of(self.before, self.mover, &friends).is_shut_in);
        holds.then(|| Fault {
            theme: MistakeTheme::FirstLineEarly,
            statement: self.says(Claim::TooLow),
        })
    }

    /// Holds if the reply cuts beside the new stone, and the cutting stone stands.
    fn cut_left(&self) -> Option<Fault> {
        let worse = self.comparison.worse;
        let cut = Statement::about_last_move(worse.positions.get(1)?)
            .filter(|reply| reply.claim == Claim::Cuts)?;
        let point = cut.point?;
        let holds =
            point.manhattan_distance(self.point) == 1 && worse.keeps_stone(!self.mover, point);
        let statement = Claim::LeavesCut.at(self.mover, point);
        holds.then_some(Fault { theme: MistakeTheme::CutOverlooked, statement })
    }

    fn lost_stone(&self) -> Option<Fault> {
        let worse = self.comparison.worse;
        let holds = worse.ownership(!self.mover, self.point) >= LIKELY_OWNERSHIP
            && self.comparison.reply()?.manhattan_distance(self.point) <= NEAR_STEPS;
        holds.then(|| Fault {
            theme: MistakeTheme::FailedAttack,
            statement: self
                .guesses(Claim::StoneIsLost)
                .with_count(self.after.chain_len(self.point)),
        })
    }

    /// Holds if the move makes an empty triangle, and a better move close by makes none.
    fn empty_triangle(&self) -> Option<Fault> {
        let best = self.comparison.best()?;
        let holds = !self.comparison.are_apart(FAR_STEPS)
            && self.captured() == 0
            && is_in_empty_triangle(self.after, self.mover, self.point)
            && !is_in_empty_triangle(self.comparison.better.positions[0].board(), self.mover, best);
        holds.then(|| Fault {
            theme: MistakeTheme::BadShape,
            statement: self.says(Claim::EmptyTriangle),
        })
    }

    fn says(&self, claim: Claim) -> Statement {
        claim.at(self.mover, self.point)
    }

    /// Makes a statement that rests on the search's judgement alone.
    fn guesses(&self, claim: Claim) -> Statement {
        self.says(claim).with_certainty(Certainty::Likely)
    }

    fn captured(&self) -> usize {
        let chains = self.before.chains_captured_by(self.mover, self.point);
        chains.map(|head| self.before.chain_len(head)).sum()
    }

    fn chains_put_in_atari(&self) -> impl Iterator<Item = Point> {
        chains_beside(self.after, !self.mover, self.point)
            .filter(|&head| self.after.liberty_count(head) == 1)
    }

    /// Gives a side's stones on the eight points around the move.
    fn touching(&self, color: Color) -> PointSet {
        let around = self.point.neighbors().into_iter().chain(self.point.diagonals());
        around.filter(|&at| self.before.stone(at) == Some(color)).collect()
    }

    fn owns_in_both_lines(&self, color: Color, points: &PointSet, least: f32) -> bool {
        [self.comparison.better, self.comparison.worse]
            .iter()
            .all(|line| owns_all(line, color, points, least))
    }
}

fn owns_all(line: &Line, color: Color, points: &PointSet, least: f32) -> bool {
    points.iter().all(|point| line.ownership(color, point) >= least)
}

/// Whether the stone is one of three in a square of four points, of which the fourth is empty.
fn is_in_empty_triangle(board: &Board, color: Color, stone: Point) -> bool {
    squares_at(board, stone).any(|([one, other], corner)| {
        let rest = [one, other, corner];
        rest.iter().filter(|&&at| board.stone(at) == Some(color)).count() == 2
            && rest.iter().any(|&at| board.is_empty(at))
    })
}
