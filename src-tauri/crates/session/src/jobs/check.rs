//! What the person's last move has lost, for the teaching mode.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_rules::{Move, Position};
use dipan_store::save_format::VoidReason;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::slot::JobSlot;

pub(super) struct MeasureLastMoveLoss {
    before: Position,
    played: Move,
}

impl JobSpec for MeasureLastMoveLoss {
    const NAME: &str = "check";
    const IS_BACKGROUND: bool = true;
    type Output = f32;

    fn key(table: &Table) -> Option<impl Hash> {
        table.objection.is_wanted().then(|| table.game().cursor())
    }

    fn new(table: &Table) -> Option<MeasureLastMoveLoss> {
        let (before, played) = table.game().state().last_move_and_prior_position()?;
        Some(MeasureLastMoveLoss { before, played })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<f32, StopReason> {
        opponents
            .explain(cancel, |explainer| Ok(explainer.evaluate(&self.before, self.played)?.loss))
    }

    fn receive(loss: f32, table: &mut Table, profile: &mut Profile) {
        let objects = loss > f32::from(profile.preferences().teaching_threshold);
        if objects {
            table.change(|game| game.void_pending_rating(VoidReason::Advice));
        }
        table.objection = if objects { JobSlot::Ready(loss) } else { JobSlot::Idle };
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.objection = JobSlot::Idle;
        Notice::Failed { problem }
    }
}
