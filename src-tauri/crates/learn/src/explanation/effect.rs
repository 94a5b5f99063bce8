//! Tells what the moves do where no contest explains them. It goes by the board and the line.

use dipan_fight::Link;
use dipan_rules::{Color, Point, PointSet};

use super::claim::{Claim, Statement};
use super::comparison::{Comparison, Issue};
use super::geometry::{NEAR_STEPS, chain_at, chains_beside, middle, pairs_across, steps_to};
use super::line::Line;
use super::means::{ends_linked, technique};
use super::theme::MistakeTheme;

/// Stones that a side owns this much, from −1 to 1, gain or lose nothing by a link.
const OWNERSHIP_OF_SETTLED_STONES: f32 = 0.8;
/// A chain with more liberties than this does not fight for each one.
const MOST_LIBERTIES_WORTH_A_FIGHT: usize = 3;

impl Comparison<'_> {
    pub(super) fn effect(&self) -> Option<Statement> {
        let (board, mover, best) = (self.board(), self.mover(), self.best()?);
        let after = &self.better.positions[0];
        let is_in_gap = |color: Color| {
            let line = if color == mover { self.worse } else { self.better };
            let is_unsettled =
                |stone| line.ownership(color, stone).abs() < OWNERSHIP_OF_SETTLED_STONES;
            pairs_across(board, color, best).into_iter().flatten().any(is_unsettled)
        };
        let links_up = || {
            pairs_across(board, mover, best).into_iter().any(|pair| ends_linked(self.better, pair))
        };
        let stands = self.better.keeps_stone(mover, best);
        let remark = Statement::about_last_move(after)
            .filter(|remark| stands || remark.claim != Claim::Cuts);
        let claim = match remark {
            Some(remark) => return Some(remark),
            None if !stands => return technique(after),

            None if is_in_gap(!mover) => Claim::Separates,
            None if is_in_gap(mover) && links_up() => Claim::HelpsToLink,
            None => return technique(after),
        };
        Some(claim.at(mover, best))
    }

    /// Finds a cut or a capture among the mover's next moves that only the better line has.
    pub(super) fn follow_up(&self) -> Option<Statement> {
        let best = self.best()?;
        let own_later_moves = self.better.positions.iter().step_by(2).skip(1);
        own_later_moves.take(2).enumerate().find_map(|(place, position)| {
            let later = Statement::about_last_move(position)?;
            let claim = match later.claim {
                Claim::Cuts if place == 0 && self.better.keeps_stone(later.color, later.point?) => {
                    Claim::LeadsToCut
                }
                Claim::Captures if later.count > 1 => Claim::LeadsToCapture,
                _ => return None,
            };
            let is_local = |point: Point| point.manhattan_distance(best) <= 2 * NEAR_STEPS;
            let is_new = later
                .point
                .is_some_and(|point| is_local(point) && !self.worse.comes_near(point, 0));
            is_new.then_some(Statement { claim, ..later })
        })
    }

    /// Finds a cut or a shortage of liberties at the better move, whatever then becomes of the stones.
    pub(super) fn skirmish(&self) -> Option<Issue> {
        self.cutting_point(self.best()?)
            .or_else(|| self.fight_for_liberties())
            .or_else(|| self.gap())
    }

    /// Holds if the worse move alone allows an atari on stones near the better move.
    pub(super) fn strong_reply(&self) -> Option<Issue> {
        let (board, mover, position) = (self.board(), self.mover(), self.worse.positions.get(1)?);
        let atari =
            Statement::about_last_move(position).filter(|reply| reply.claim == Claim::Atari)?;
        let reply = atari.point.filter(|&reply| !self.better.comes_near(reply, 0))?;
        let head = chains_beside(board, mover, reply)
            .find(|&head| position.board().liberty_count(head) == 1)?;
        let (stones, liberties) = (chain_at(board, head), board.liberty_count(head));
        let is_local = steps_to(&stones, self.best()?) <= NEAR_STEPS;
        let stake = Claim::ShortOfLiberties
            .at(mover, middle(&stones))
            .with_count(stones.len())
            .with_figure(liberties);
        (is_local && (atari.count > 1 || self.best() == Some(reply)) && liberties > 1).then(|| {
            Issue {
                stones,
                ..Issue::unmarked(
                    MistakeTheme::CaptureOverlooked,
                    stake,
                    Some(atari),
                    self.effect(),
                )
            }
        })
    }

    /// Holds if the better move cuts, or connects where the opponent would otherwise cut.
    fn cutting_point(&self, best: Point) -> Option<Issue> {
        let (mover, remedy) =
            (self.mover(), Statement::about_last_move(&self.better.positions[0])?);
        let reply = self.worse.positions.get(1).and_then(Statement::about_last_move);
        let reply =
            reply.filter(|reply| reply.point == Some(best) && self.worse.keeps_stone(!mover, best));
        let (theme, owner) = match remedy.claim {
            Claim::Cuts if self.better.keeps_stone(mover, best) => {
                (MistakeTheme::CutMissed, !mover)
            }
            Claim::Connects if self.worse.keeps_stone(!mover, best) => {
                (MistakeTheme::CutOverlooked, mover)
            }
            _ => return None,
        };
        Some(Issue::unmarked(theme, Claim::CuttingPoint.at(owner, best), reply, Some(remedy)))
    }

    /// Holds if both sides would play in the same gap between unsettled stones.
    fn gap(&self) -> Option<Issue> {
        let (board, mover, best) = (self.board(), self.mover(), self.best()?);
        let reply = self.reply().filter(|reply| reply.chebyshev_distance(best) <= 1)?;
        let is_in_gap = |owner: Color, point: Point, [line, other_line]: [&Line; 2]| {
            let is_open = |pair @ [one, other]: [Point; 2]| {
                line.ownership(owner, one).abs() < OWNERSHIP_OF_SETTLED_STONES
                    && Link::between(board, one, other) != Some(Link::Secure)
                    && ends_linked(other_line, pair)
                    && !ends_linked(line, pair)
            };
            line.keeps_stone(!owner, point)
                && pairs_across(board, owner, point).into_iter().any(is_open)
        };
        let (theme, owner, own, opponents) = if is_in_gap(mover, reply, [self.worse, self.better]) {
            (MistakeTheme::CutOverlooked, mover, Claim::HelpsToLink, Claim::Separates)
        } else if is_in_gap(!mover, best, [self.better, self.worse]) {
            (MistakeTheme::CutMissed, !mover, Claim::Separates, Claim::HelpsToLink)
        } else {
            return None;
        };
        let (punishment, remedy) = (opponents.at(!mover, reply), own.at(mover, best));
        Some(Issue::unmarked(theme, Claim::Gap.at(owner, best), Some(punishment), Some(remedy)))
    }

    /// Holds if both sides want the same point, which is a liberty of stones that are short of them.
    fn fight_for_liberties(&self) -> Option<Issue> {
        let (board, mover) = (self.board(), self.mover());
        let key = self.best().filter(|&best| self.reply() == Some(best))?;
        let is_short = |&head: &Point| {
            board.chain_len(head) > 1
                && (2..=MOST_LIBERTIES_WORTH_A_FIGHT).contains(&board.liberty_count(head))
        };
        let chains = [mover, !mover].into_iter().flat_map(|color| chains_beside(board, color, key));
        let head = chains.filter(is_short).max_by_key(|&head| board.chain_len(head))?;
        let (owner, stones) = (board.stone(head)?, chain_at(board, head));
        let (ours, theirs) = (&self.better.positions[0], self.worse.positions.get(1)?);
        let (extended, pressed) = if owner == mover { (ours, theirs) } else { (theirs, ours) };
        let (liberties, more) = (board.liberty_count(head), extended.board().liberty_count(key));
        if more <= liberties || pressed.board().stone(head) != Some(owner) {
            return None;
        }
        let extension =
            Claim::GainsLiberties.at(owner, key).with_count(stones.len()).with_figure(more);
        let pressure = Statement::about_last_move(pressed)
            .filter(|remark| remark.claim == Claim::Atari)
            .or_else(|| technique(pressed))
            .unwrap_or(Claim::TakesLiberty.at(!owner, key));
        let (theme, remedy, punishment) = match owner == mover {
            true => (MistakeTheme::WeakGroupLeft, extension, pressure),
            false => (MistakeTheme::AttackMissed, pressure, extension),
        };
        let stake = Claim::ShortOfLiberties.at(owner, middle(&stones)).with_count(stones.len());
        Some(Issue {
            theme,
            stake: vec![stake.with_figure(liberties)],
            punishment: vec![punishment],
            remedy: vec![remedy],
            stones,
            others: PointSet::new(),
        })
    }
}
