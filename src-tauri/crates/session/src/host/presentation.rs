//! Starts a presentation, and keeps it apart from the session.

use dipan_learn::{ExerciseQueue, Pupil};
use dipan_store::Progress;

use super::lock::Host;
use super::messages::Presented;
use crate::error::SessionError;
use crate::services::desk::sets::OpenSet;
use crate::services::presentation::{PresentCommand, Presentation, PresentationView};

impl Host {
    pub(super) fn begin_presentation(
        &self,
        presented: Presented,
    ) -> Result<PresentationView, SessionError> {
        let (is_live, game, queue) = self.with_state(|state| {
            let session = &state.session;
            (
                session.is_room_game_under_way(),
                session.shown_table().game().clone(),
                session.exercises().cloned(),
            )
        });
        let of_record = || Presentation::of_record(&game, self.settings().fair_game);
        let presentation = match (presented, queue) {
            _ if is_live => return Err(SessionError::RoomIsLive),
            (Presented::Homework { id }, _) => {
                self.require_open_desk()?;
                let (open, none) = (OpenSet::read(self.folder(), &id)?, Progress::default());
                let queue = ExerciseQueue::of_homework(
                    open.id,
                    open.stored.set.name,
                    open.assignments,
                    Pupil::unranked(&none, 0),
                );
                Presentation::of_problems(queue, none)
            }
            // Its answers could be read off the screen, unknown to the teacher or to the test.
            (_, Some(queue)) if queue.is_marked() => return Err(SessionError::NotAllowedNow),
            (_, Some(queue)) => Presentation::of_problems(queue, self.progress()),
            (Presented::Review, None) => Presentation::of_review(&game).unwrap_or_else(of_record),
            (Presented::Board, None) => of_record(),
        };
        *self.0.presentation.lock() = Some(presentation);
        self.present(None)
    }

    pub(super) fn present(
        &self,
        command: Option<PresentCommand>,
    ) -> Result<PresentationView, SessionError> {
        let (language, network) = (self.desk().language, self.map_network());
        let mut presentation = self.0.presentation.lock();
        let presentation = presentation.as_mut().ok_or(SessionError::NotAllowedNow)?;
        command.map(|command| presentation.apply(command, language)).transpose()?;
        presentation.view(language, network.as_deref())
    }
}
