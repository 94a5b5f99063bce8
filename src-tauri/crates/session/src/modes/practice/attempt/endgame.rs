//! The part of an attempt in which an endgame is played out.

use dipan_learn::{EndgameMove, EndgameVerdict};
use dipan_rules::{Move, Position};

use super::play_out::PlayOut;
use super::{Answer, Attempt, ShownStep};
use crate::table::slot::JobSlot;
use crate::view::PlayOutView;

impl Attempt {
    pub(super) fn ask_about_endgame(&mut self, before: Position, played: Option<Move>) {
        let (start, open) = (self.exercise.position(), self.exercise.open_points());
        self.table.endgame_move = Some(Box::new(EndgameMove { start, open, before, played }));
    }

    pub(super) fn take_endgame_verdict(&mut self) {
        let last = match std::mem::take(&mut self.table.endgame_verdict) {
            JobSlot::Idle | JobSlot::Wanted => return,
            JobSlot::Failed => None,
            JobSlot::Ready(verdict) => Some(verdict),
        };
        if self.shows_solution {
            self.read_solution.solution = last.map(|verdict| verdict.best).unwrap_or_default();
            return;
        }
        let points_lost = self.play_out().map_or(0, |play_out| play_out.points_lost)
            + last.as_ref().map_or(0, |verdict| verdict.loss);
        self.steps_to_show.extend(last.as_ref().and_then(|it| it.reply).map(ShownStep::Move));
        self.last_answer = Some(Answer::PlayOut(PlayOut { last, points_lost }));
    }

    pub(in crate::modes::practice) fn play_out_view(&self) -> Option<PlayOutView> {
        let PlayOut { last, points_lost } = self.play_out()?;
        let EndgameVerdict { loss, best, .. } = last.as_ref()?;
        let better = best.first().and_then(|best| best.point()).filter(|_| *loss > 0);
        let size = self.exercise.record().size();
        Some(PlayOutView {
            loss: *loss,
            better: better.map(|at| size.vertex(at)),
            points_lost: *points_lost,
        })
    }

    fn play_out(&self) -> Option<&PlayOut> {
        if let Some(Answer::PlayOut(play_out)) = &self.last_answer { Some(play_out) } else { None }
    }
}
