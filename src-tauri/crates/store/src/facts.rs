//! Reading and adding to the facts of each player.

use std::sync::Arc;

use crate::folder::SET_ASIDE_FOLDER;
use crate::progress::FactLog;
use crate::writer::Change;
use crate::{DataFolder, Fact, Home, SaveFault, SetAsideFile};

impl DataFolder {
    /// Reads whatever is new in a player's file, and has it migrated or mended if it needs that.
    pub fn load_and_mend_facts(&self, home: &Home) -> Result<(), SaveFault> {
        let needs_writing = self.fact_log(home).read();
        // If the file cannot be read, the writer tries again and shows the fault meanwhile.
        if !matches!(needs_writing, Ok(false)) {
            self.queue_facts_write(home);
        }
        needs_writing.map(drop).map_err(|error| SaveFault::at(&home.progress_path(), &error))
    }

    /// Lists the facts that have been read or added, in the order in which they take effect. It
    /// does not wait for the disk.
    pub fn facts(&self, home: &Home) -> Vec<Arc<Fact>> {
        self.fact_log(home).facts()
    }

    /// Hands the facts to the background writer.
    pub fn add_facts(&self, home: &Home, facts: Vec<Fact>) {
        if self.fact_log(home).add(facts) {
            self.queue_facts_write(home);
        }
    }

    /// Adds facts that the player's session does not know of. It hears of them as of those from the file.
    pub fn add_facts_from_outside(&self, home: &Home, facts: Vec<Fact>) {
        self.add_facts(home, facts);
        self.fact_log(home).note_news();
    }

    /// Tells whether facts have come from the file since the last call, and which files were unusable.
    pub fn take_fact_changes_and_faults(&self, home: &Home) -> (bool, Vec<SetAsideFile>) {
        self.fact_log(home).take_changes_and_faults()
    }

    pub(crate) fn queue_facts_write(&self, home: &Home) {
        self.queue(home.progress_path(), Change::WriteFacts(self.fact_log(home)));
    }

    pub(crate) fn fact_log(&self, home: &Home) -> Arc<FactLog> {
        let new_log = || Arc::new(FactLog::new(home.clone(), self.root.join(SET_ASIDE_FOLDER)));
        Arc::clone(self.fact_logs.lock().entry(home.clone()).or_insert_with(new_log))
    }
}
