//! Why a move was worse than another, from what becomes of the stones and the land after each.

mod land;
mod stones;
#[cfg(test)]
mod tests;

use dipan_rules::{Board, Color, Point, Position};
use dipan_territory::Zone;

pub(super) use self::stones::ladder;
use super::line::{Line, distance};
use super::{Finding, Theme};

/// Two moves this close are about the same thing.
const NEAR: usize = 2;
/// Stones explain a loss only if there is one for so many of its points.
const POINTS_PER_STONE: f32 = 6.0;

pub(super) struct Comparison<'a> {
    pub(super) before: &'a Position,
    pub(super) better: &'a Line,
    /// The move that was played, and its punishment.
    pub(super) worse: &'a Line,
    pub(super) loss: f32,
}

impl Comparison<'_> {
    /// Of several themes that hold, the plainest.
    pub(super) fn finding(&self) -> Option<Finding> {
        Theme::ALL.into_iter().find_map(|theme| self.check(theme))
    }

    pub(super) fn check(&self, theme: Theme) -> Option<Finding> {
        // A record may hold an illegal move, of which nothing can be said.
        if self.played().is_some_and(|at| self.before.board().check(self.mover(), at).is_err()) {
            return None;
        }
        let (stones, point) = match theme {
            Theme::PassTooSoon => self.pass_too_soon(),
            Theme::LadderMisread => self.ladder_misread(),
            Theme::SelfAtari => self.self_atari(),
            Theme::AtariIgnored => self.atari_ignored(),
            Theme::CaptureMissed => self.capture_missed(),
            Theme::CutOverlooked => self.cut_overlooked(),
            Theme::GroupLeftToDie => self.group_left_to_die(),
            Theme::KillMissed => self.kill_missed(),
            Theme::CutMissed => self.cut_missed(),
            Theme::DeadGroupFed => self.dead_group_fed(),
            Theme::NeedlessCapture => self.needless_capture(),
            Theme::InsideOwnLand => self.inside_own_land(),
            Theme::FirstLineEarly => self.first_line_early(),
            Theme::EmptyAtari => self.empty_atari(),
            Theme::WeakGroupLeft => self.weak_group_left(),
            Theme::AttackMissed => self.attack_missed(),
            Theme::BorderLeftOpen => self.border_left_open(),
            Theme::SmallMove => self.small_move(),
        }?;
        let spread = |one: &&Point| stones.iter().map(|&at| distance(**one, at)).sum::<usize>();
        let middle = stones.iter().min_by_key(spread).copied().unwrap_or(point);
        Some(Finding { theme, zone: Zone::of(self.before.size(), middle), stones, point })
    }

    fn mover(&self) -> Color {
        self.before.to_move()
    }

    /// The board after the move.
    fn after(&self) -> &Board {
        &self.worse.boards[0]
    }

    fn played(&self) -> Option<Point> {
        self.worse.point(0)
    }

    fn reply(&self) -> Option<Point> {
        self.worse.point(1)
    }

    fn best(&self) -> Option<Point> {
        self.better.point(0)
    }

    /// Whether the move was a pass, or more than so many steps from the better one.
    fn is_elsewhere(&self, steps: usize) -> bool {
        self.played().zip(self.best()).is_none_or(|(played, best)| distance(played, best) > steps)
    }

    /// How much less the point is the mover's for the move, from −2 to 2, at the very least.
    fn swing(&self, point: Point) -> f32 {
        self.better.least_share(self.mover(), point) + self.worse.least_share(!self.mover(), point)
    }
}

/// A theme's stones, and its point.
type Subject = Option<(Vec<Point>, Point)>;

fn is_beside(stones: &[Point], point: Point) -> bool {
    stones.iter().any(|&stone| distance(stone, point) <= NEAR)
}
