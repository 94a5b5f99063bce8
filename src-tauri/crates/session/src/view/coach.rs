//! The hints, the analysis, the teacher's remark and the teaching marks.

use dipan_engine::{Level, MoveRemark, StoneStatus};
use dipan_learn::Diagnosis;
use dipan_territory::Zone;
use serde::Serialize;
use ts_rs::TS;

use super::teaching::Teaching;
use crate::profile::Profile;
use crate::setup::Seat;
use crate::table::Table;
use crate::table::analysis::Analysis;
use crate::table::preview::Hint;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct CoachView {
    /// What the teacher's last move does.
    move_remark: Option<MoveRemark>,
    hints: Vec<Hint>,
    /// Where the first hint lies, unless it is a pass.
    hint_zone: Option<Zone>,
    /// What would go wrong without the first hint.
    hint_purpose: Option<Diagnosis>,
    is_finding_hints: bool,
    analysis: Option<Analysis>,
    /// What the last move lost, while the teaching mode offers it back.
    objection: Option<f32>,
    pub(super) teaching: Option<Teaching>,
}

impl CoachView {
    pub(super) fn of(table: &Table, profile: &Profile) -> CoachView {
        let (advice, position) = (table.hints.ready(), table.game().position());
        let best = advice.and_then(|it| it.hints.first()?.point());
        let teaching = || {
            let reading = table.maps.reading(position);
            let fate = |at| reading.and_then(|reading| reading.stone_status(position.board(), at));
            Teaching::of(position.board(), |at| fate(at) == Some(StoneStatus::Dead))
        };
        CoachView {
            move_remark: move_remark(table).filter(|_| !profile.preferences().hides_remarks),
            hints: advice.map(|it| it.hints.clone()).unwrap_or_default(),
            hint_zone: best.map(|at| Zone::of(position.size(), at)),
            hint_purpose: advice.and_then(|it| it.purpose.clone()),
            is_finding_hints: table.hints.is_wanted(),
            analysis: table.analysis.clone(),
            objection: table.objection.ready().copied(),
            teaching: profile.preferences().shows_teaching_marks.then(teaching),
        }
    }
}

fn move_remark(table: &Table) -> Option<MoveRemark> {
    let game = table.game();
    let (mover, _) = game.record()[game.cursor()].played().filter(|_| !game.is_studied())?;
    let is_teachers = game.seats()[mover] == Seat::Computer { level: Level::Teacher };
    is_teachers.then(|| MoveRemark::of(game.position()))?
}
