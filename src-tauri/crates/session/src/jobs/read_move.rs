//! The solver's verdict on a move that an exercise's tree does not have.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{MoveToRead, ReadMove};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;

pub(super) struct ReadExerciseMove(MoveToRead);

impl JobSpec for ReadExerciseMove {
    const NAME: &str = "solver";
    type Output = ReadMove;

    fn key(table: &Table) -> Option<impl Hash> {
        Some((table.game().cursor(), table.move_to_read.as_ref()?.played))
    }

    fn new(table: &Table) -> Option<ReadExerciseMove> {
        table.move_to_read.as_deref().cloned().map(ReadExerciseMove)
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<ReadMove, StopReason> {
        let read = self.0.read(&opponents.built_in_network(), cancel);
        Ok(cancel.check().map(|()| read)?)
    }

    fn receive(read: ReadMove, table: &mut Table, _: &mut Profile) {
        table.move_to_read = None;
        table.read_move = Some(Box::new(read));
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.move_to_read = None;
        table.read_move = Some(Box::default());
        Notice::Failed { problem }
    }
}
