//! The standing of an endgame that is being played out.

use dipan_learn::EndgameVerdict;

use crate::view::PracticeStage as Stage;

/// How the pupil has done so far.
#[derive(Default)]
pub(super) struct PlayOut {
    /// The verdict on their last move. There is none if the solver could not read it.
    pub(super) last: Option<EndgameVerdict>,
    pub(super) points_lost: i32,
}

impl PlayOut {
    pub(super) fn stage(&self) -> Stage {
        match &self.last {
            None => Stage::Unjudged,
            Some(verdict) if !verdict.is_over => Stage::GoingOn,
            Some(_) if self.points_lost == 0 => Stage::Solved,
            Some(_) => Stage::Failed,
        }
    }

    pub(super) fn is_right(&self) -> Option<bool> {
        (self.points_lost > 0 || self.stage() == Stage::Solved).then_some(self.points_lost == 0)
    }
}
