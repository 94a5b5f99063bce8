//! Finds why a move was worse than another, from what becomes of the stones and the land after each.

mod comparison;
mod land;
mod stones;
#[cfg(test)]
mod tests;

use dipan_fight::{Budget, Fate, proved_fate};
use dipan_rules::Point;
use dipan_territory::Zone;

pub(super) use self::comparison::Comparison;
use self::comparison::ThemeLocation;
pub(super) use self::stones::ladder_chase;
use super::continuation::position_after;
use super::theme::{Diagnosis, MistakeTheme};

/// The solver reads at most so many positions to check a better move, in about a tenth of a second.
const READING_POSITIONS: u64 = 20_000;

/// Whether the solver proves that the better move does not save the stones that it is said to save.
/// The search has then misread the fight, and its whole comparison is worthless.
pub(super) fn is_refuted(comparison: &Comparison, diagnosis: &Diagnosis) -> bool {
    if !matches!(diagnosis.theme, MistakeTheme::AtariIgnored | MistakeTheme::GroupLeftToDie) {
        return false;
    }
    let after = position_after(comparison.before, &comparison.better.moves[..1]);
    let largest = diagnosis.stones.iter().max_by_key(|&&stone| after.board().chain_len(stone));
    let fate = largest
        .and_then(|&stone| proved_fate(&after, stone, Budget::of_positions(READING_POSITIONS)));
    fate == Some(Fate::Dies)
}

/// Gives the plainest theme that fits the mistake, if any does.
pub(super) fn diagnose(comparison: &Comparison) -> Option<Diagnosis> {
    MistakeTheme::ALL.into_iter().find_map(|theme| check_theme(comparison, theme))
}

/// Gives a diagnosis with that theme, if the theme fits the mistake.
pub(super) fn check_theme(comparison: &Comparison, theme: MistakeTheme) -> Option<Diagnosis> {
    let board = comparison.before.board();
    // A record may hold an illegal move, and no theme fits that.
    if comparison.played().is_some_and(|point| board.check(comparison.mover(), point).is_err()) {
        return None;
    }
    let ThemeLocation { stones, point } = match theme {
        MistakeTheme::PassTooSoon => comparison.pass_too_soon(),
        MistakeTheme::LadderMisread => comparison.ladder_misread(),
        MistakeTheme::SelfAtari => comparison.self_atari(),
        MistakeTheme::AtariIgnored => comparison.atari_ignored(),
        MistakeTheme::CaptureMissed => comparison.capture_missed(),
        MistakeTheme::CutOverlooked => comparison.cut_overlooked(),
        MistakeTheme::GroupLeftToDie => comparison.group_left_to_die(),
        MistakeTheme::KillMissed => comparison.kill_missed(),
        MistakeTheme::CutMissed => comparison.cut_missed(),
        MistakeTheme::DeadGroupFed => comparison.stone_added_to_dead_group(),
        MistakeTheme::NeedlessCapture => comparison.needless_capture(),
        MistakeTheme::InsideOwnLand => comparison.inside_own_land(),
        MistakeTheme::FirstLineEarly => comparison.first_line_early(),
        MistakeTheme::EmptyAtari => comparison.useless_atari(),
        MistakeTheme::WeakGroupLeft => comparison.weak_group_left(),
        MistakeTheme::AttackMissed => comparison.attack_missed(),
        MistakeTheme::BorderLeftOpen => comparison.border_left_open(),
        MistakeTheme::SmallMove => comparison.small_move(),
    }?;
    let distance_to_all =
        |&one: &Point| stones.iter().map(|&other| one.manhattan_distance(other)).sum::<usize>();
    let middle = stones.iter().copied().min_by_key(distance_to_all).unwrap_or(point);
    Some(Diagnosis { theme, zone: Zone::of(board.size(), middle), stones, point })
}
