//! What an unfinished review knows of each move so far.

use dipan_rules::{Color, Move};

/// A loss of up to this many points may be only the search's noise.
pub(super) const NOISE_POINTS: f32 = 2.0;
/// Of a loss beyond the noise that a quick search sees, this share holds up in a deep search.
const QUICK_LOSS_CONFIRMED_SHARE: f32 = 0.25;
/// Of a loss beyond the noise that a second search sees, this share holds up in a deep search.
const SECOND_LOSS_CONFIRMED_SHARE: f32 = 0.5;

/// The best estimate so far of what one move lost.
#[derive(Clone, Copy)]
pub(super) struct MoveEstimate {
    pub(super) color: Color,
    pub(super) best: Move,
    pub(super) loss: f32,
    /// An upper limit on `loss`, from how the game went on.
    pub(super) loss_limit: f32,
    pub(super) stage: SearchStage,
    /// How much the player can learn from each point of the loss.
    pub(super) weight: f32,
    /// The game was still open when the move was played.
    pub(super) is_open: bool,
    /// How much the move would deserve praise, if a deep search finds it good.
    pub(super) merit: f32,
}

/// How thoroughly a move has been searched.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SearchStage {
    QuickSearch,
    SecondSearch,
    Examined,
    /// The move seemed the best, and has been examined to see if it earns praise.
    CheckedForPraise,
}

impl MoveEstimate {
    /// Ranks the moves by how much their player can learn from them.
    pub(super) fn teaching_value(&self) -> f32 {
        self.loss * self.weight
    }

    /// Shrinks the loss to what a deep search would be expected to confirm.
    pub(super) fn expected_confirmed_loss(&self) -> f32 {
        let trust = match self.stage {
            SearchStage::QuickSearch | SearchStage::CheckedForPraise => QUICK_LOSS_CONFIRMED_SHARE,
            SearchStage::SecondSearch => SECOND_LOSS_CONFIRMED_SHARE,
            SearchStage::Examined => 1.0,
        };
        self.loss.clamp(0.0, NOISE_POINTS) + trust * (self.loss - NOISE_POINTS).max(0.0)
    }

    pub(super) fn is_at(&self, color: Color, stage: SearchStage) -> bool {
        self.color == color && self.stage == stage
    }
}

/// Finds the index of the most instructive move among those that seem to lose points and that
/// `is_wanted` accepts.
pub(super) fn most_instructive_suspect(
    estimates: &[MoveEstimate],
    is_wanted: impl Fn(usize, &MoveEstimate) -> bool,
) -> Option<usize> {
    let suspects = (estimates.iter().enumerate())
        .filter(|&(index, estimate)| estimate.loss > NOISE_POINTS && is_wanted(index, estimate));
    let best = suspects.max_by(|(_, a), (_, b)| a.teaching_value().total_cmp(&b.teaching_value()));
    best.map(|(index, _)| index)
}
