//! The other side's move in an exercise.

use std::hash::Hash;
use std::time::Duration;

use dipan_engine::Cancel;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;

pub(super) struct PlayExerciseReply;

impl JobSpec for PlayExerciseReply {
    const NAME: &str = "reply";
    type Output = ();

    fn key(table: &Table) -> Option<impl Hash> {
        table.reply.map(|_| table.game().cursor())
    }

    fn new(_: &Table) -> Option<PlayExerciseReply> {
        Some(PlayExerciseReply)
    }

    fn longest_answer_delay(&self) -> Duration {
        Duration::MAX
    }

    fn run(self, _: &Opponents, _: &Cancel) -> Result<(), StopReason> {
        Ok(())
    }

    fn receive((): (), table: &mut Table, profile: &mut Profile) {
        let played = table.reply.map(|reply| table.change(|game| game.play(reply)));
        table.reply = None;
        if let Some(Err(problem)) = played {
            profile.notify(Notice::Failed { problem });
        }
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.reply = None;
        Notice::Failed { problem }
    }
}
