//! The settings, the players and the progress. They are read whenever the app gains the data
//! folder's lock, and what has changed here in the meantime is laid over them.

use dipan_store::{FileFault, SetAsideFile, Settings};
use dipan_words::{Catalog, Language};
use serde_json::{Map, Value};

use super::lock::Host;
use super::messages::Event;
use super::settings::LastRead;
use crate::error::{Notice, SessionError};
use crate::opponents::ExternalEngines;
use crate::profile::progress_from;
use crate::services::log;
use crate::services::stored_files::read_or_set_aside_players;
use crate::session::Input;

impl Host {
    pub(super) fn settings(&self) -> Settings {
        self.0.settings.lock().settings()
    }

    pub(super) fn change_settings(
        &self,
        changes: Map<String, Value>,
    ) -> Result<Settings, SessionError> {
        if let Some((key, _)) = changes.iter().find(|(key, value)| !Settings::accepts(key, value)) {
            return Err(SessionError::BadSetting { key: key.clone() });
        }
        let mut file = self.0.settings.lock();
        if !self.folder().has_pending_write(&self.folder().settings_path()) {
            // Another program may have changed other settings in the file.
            let mut notices = Vec::new();
            file.load(self.folder(), self.folder().lock_epoch(), &mut notices);
            self.notify(notices);
        }
        file.change(changes, self.folder());
        let settings = file.settings();
        self.apply_settings(&settings);
        Ok(settings)
    }

    /// Reviews and exports are worded in the language that this picks.
    pub(super) fn apply_language_and_get_catalog(&self, system_tags: &[String]) -> Catalog {
        let language = Language::choose(self.settings().language.as_deref(), system_tags);
        if language != self.with_state(|state| state.session.profile().language()) {
            self.apply_input_and_emit(Input::Language(language));
        }
        Catalog::of(language)
    }

    /// Waits until all that has been saved is on disk, or has failed once more.
    pub(super) fn flush(&self) {
        self.folder().flush();
        // That write may have been the first chance to take a lock that another copy has freed.
        self.load_stored_files_once_per_lock();
        self.folder().flush();
    }

    /// The folder calls this when saving starts or stops failing, when its lock changes hands,
    /// and when another program has changed a file.
    pub(super) fn on_folder_change(&self) {
        match self.folder().fault() {
            Some(fault) => log::event(self.folder(), "fault", &fault),
            None => self.folder().log("saving works"),
        }
        self.load_stored_files_once_per_lock();
        self.handle_external_file_changes();
        self.apply_input_and_emit(Input::Refresh);
    }

    /// Does nothing if the files have been read since the app last gained the lock.
    pub(super) fn load_stored_files_once_per_lock(&self) {
        let mut file = self.0.settings.lock();
        let epoch = self.folder().lock_epoch();
        let last_read = file.last_read;
        let this_read = epoch.map_or(LastRead::WithoutLock, LastRead::InEpoch);
        if last_read != LastRead::Never && (epoch.is_none() || last_read == this_read) {
            return;
        }
        file.last_read = this_read;
        let mut notices = Vec::new();
        file.load(self.folder(), epoch, &mut notices);
        self.apply_settings(&file.settings());
        self.load_players(epoch, last_read != LastRead::Never, &mut notices);
        _ = self.folder().load_and_mend_facts(&self.folder().home());
        self.reload_progress_if_changed();
        if let LastRead::InEpoch(_) = last_read {
            _ = self.apply_input(Input::SaveAgain);
            notices.push(Notice::FolderWasDeleted);
        }
        self.notify(notices);
    }

    fn apply_settings(&self, settings: &Settings) {
        let mut external = ExternalEngines::from(settings);
        external.network = external.network.map(|named| self.folder().locate_network(named));
        if external.engine.is_some() {
            self.opponents().set_engine_folder(self.folder().prepare_engine_folder());
        }
        self.opponents().set_external_engines(external);
        let changed_view = self.with_state(|state| {
            let before = state.session.revision();
            self.dispatch(state, Input::Preferences(settings.into())).ok()?;
            (state.session.revision() != before).then(|| state.view())
        });
        if let Some(view) = changed_view {
            self.emit(Event::View(Box::new(view)));
        }
    }

    /// Without a file of players, all that lies in the folder itself is the first player's.
    pub(super) fn load_players(
        &self,
        epoch: Option<u64>,
        is_running: bool,
        notices: &mut Vec<Notice>,
    ) {
        let folder = self.folder();
        let file = read_or_set_aside_players(folder, notices);
        let stored = file.content.flatten();
        let known = folder.players();
        let mut players = stored.clone().unwrap_or_else(|| known.clone());
        if is_running {
            players.add_missing_from(&known);
            players.keep_as_current(known.current());
        }
        folder.add_players_for_orphan_homes(&mut players);
        if epoch.is_some() && file.may_be_replaced && stored.as_ref() != Some(&players) {
            folder.save_players(&players);
        }
        _ = self.set_players_and_identity(players);
    }

    /// Derives the progress anew, if facts have come from the current player's file.
    pub(super) fn reload_progress_if_changed(&self) {
        let folder = self.folder();
        self.with_state(|state| {
            let (has_news, faults) = folder.take_fact_changes_and_faults(&folder.home());
            if has_news {
                let progress = progress_from(&folder.facts(&folder.home()));
                _ = self.dispatch(state, Input::Progress(Box::new(progress)));
            }
            let notice = |SetAsideFile { fault, path }| match (fault, path.display().to_string()) {
                (FileFault::Damaged, path) => Notice::ProgressDamaged { path },
                (FileFault::NewerFormat, path) => Notice::ProgressTooNew { path },
            };
            _ = self.dispatch(state, Input::Notify(faults.into_iter().map(notice).collect()));
        });
    }

    fn handle_external_file_changes(&self) {
        self.reload_progress_if_changed();
        self.with_state(|state| {
            for (old, new) in self.folder().take_forks() {
                state.autosave.follow_fork(&old, new, self.folder());
                _ = self.dispatch(state, Input::Notify(vec![Notice::GameChangedElsewhere]));
            }
        });
    }
}
