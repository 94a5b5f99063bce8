//! The teacher's desk. Every player of the device but the current one is a pupil.
//!
//! `picks` chooses the items of a set, and `sets` keeps the sets. `table` tells how one went, which
//! `report` exports. `travel` makes and reads the files. `games` gives games to pupils, and `club`
//! counts those between two of them.

pub(crate) mod club;
pub(crate) mod games;
pub(crate) mod picks;
pub(crate) mod pupils;
pub(crate) mod report;
pub(crate) mod sets;
pub(crate) mod table;
pub(crate) mod travel;

use std::sync::Arc;

use chrono::{DateTime, FixedOffset};
use dipan_store::{DataFolder, Fact, FactKind, Player, Progress, day_of};
use dipan_words::Language;

use crate::error::SessionError;
use crate::profile::progress_from;

/// The data folder, and what the desk needs to know of the session.
#[derive(Clone, Copy)]
pub(crate) struct Desk<'a> {
    pub(crate) folder: &'a DataFolder,
    pub(crate) now: DateTime<FixedOffset>,
    pub(crate) language: Language,
}

impl Desk<'_> {
    fn player(self, id: &str) -> Result<Player, SessionError> {
        Ok(self.folder.players().get(id)?.clone())
    }

    /// Derives a player's progress without the practice that was no homework, which is most of it.
    fn progress_of(self, player: &Player) -> Progress {
        let mut facts = self.facts_of(player);
        let last_active = facts.iter().rfind(|fact| fact.what.is_activity()).map(|fact| fact.day);
        facts.retain(
            |fact| !matches!(&fact.what, FactKind::Attempt(attempt) if attempt.homework.is_none()),
        );
        Progress { last_active, ..progress_from(&facts) }
    }

    fn facts_of(self, player: &Player) -> Vec<Arc<Fact>> {
        let home = self.folder.home_of(player);
        // A file that cannot be read shows as a fault of saving.
        _ = self.folder.load_and_mend_facts(&home);
        self.folder.facts(&home)
    }

    /// Adds a fact to a player's progress, after all that it holds.
    fn add_fact(self, player: &Player, what: FactKind) {
        let latest = self.facts_of(player).last().map_or(0, |fact| fact.at);
        let at = self.now.timestamp_millis().max(latest.saturating_add(1));
        let fact = Fact::new(at, day_of(self.now.date_naive()), what);
        self.folder.add_facts_from_outside(&self.folder.home_of(player), vec![fact]);
    }
}
