//! The settings, the players and the progress. They are read whenever the data folder becomes the
//! app's own, at the start or later, and what has changed in the meantime is laid over them.

use std::path::Path;

use dipan_store::{DataFolder, FileFault, Home, Players, Progress, Settings, StoredSettings};
use dipan_words::{Catalog, Language};
use serde_json::{Map, Value};

use super::Host;
use super::autosave::set_aside;
use crate::error::{Notice, SessionError};
use crate::opponents::ExternalEngines;
use crate::session::Input;

/// Which of the folder's tenures a file was read in, if it may be replaced.
#[derive(Clone, Copy, Default)]
pub(super) struct Permit(Option<u64>);

impl Permit {
    fn holds(self, folder: &DataFolder) -> bool {
        self.0.is_some() && self.0 == folder.tenure()
    }
}

#[derive(Default)]
pub(super) struct ProgressFile {
    /// As it was last read or written.
    base: Progress,
    permit: Permit,
}

impl ProgressFile {
    pub(super) fn new(base: Progress, permit: Permit) -> ProgressFile {
        ProgressFile { base, permit }
    }

    pub(super) fn save(&mut self, progress: Progress, folder: &DataFolder) {
        if self.permit.holds(folder) {
            self.base.clone_from(&progress);
            folder.save_with(folder.progress_path(), move || progress.to_json());
        }
    }
}

#[derive(Default)]
pub(super) struct SettingsFile {
    entries: Map<String, Value>,
    /// Those that could not be written.
    unsaved: Map<String, Value>,
    permit: Permit,
    /// `None` until the files have been read, and then the folder's tenure at that time.
    read_in: Option<Option<u64>>,
}

impl SettingsFile {
    fn change(&mut self, changes: Map<String, Value>, folder: &DataFolder) -> Settings {
        self.entries.extend(changes.clone());
        self.unsaved.extend(changes);
        if self.permit.holds(folder) && !std::mem::take(&mut self.unsaved).is_empty() {
            folder.save(folder.settings_path(), StoredSettings(self.entries.clone()).into_json());
        }
        StoredSettings(self.entries.clone()).settings()
    }
}

impl Host {
    pub fn settings(&self) -> Settings {
        StoredSettings(self.0.settings.lock().entries.clone()).settings()
    }

    /// Saves them, and takes them up.
    pub fn change_settings(&self, changes: Map<String, Value>) -> Result<Settings, SessionError> {
        if let Some((key, _)) = changes.iter().find(|(key, value)| !Settings::accepts(key, value)) {
            return Err(SessionError::BadSetting { key: key.clone() });
        }
        let mut file = self.0.settings.lock();
        let settings = file.change(changes, self.folder());
        self.configure(&settings);
        Ok(settings)
    }

    pub fn reset_settings(&self) -> Result<Settings, SessionError> {
        self.change_settings(Settings::default().entries())
    }

    /// Picks the language from the settings and the system's languages, and gives the window its
    /// messages. Reviews and exports are then worded in that language too.
    pub fn words(&self, system_tags: &[String]) -> Catalog {
        let language = Language::choose(self.settings().language.as_deref(), system_tags);
        if language != self.language() {
            self.announce(Input::Language(language));
        }
        Catalog::of(language)
    }

    pub(super) fn language(&self) -> Language {
        self.locked(|inner| inner.session.profile().language())
    }

    /// Takes up those settings that are not the front end's business alone, without saving them.
    pub fn configure(&self, settings: &Settings) {
        let mut external = ExternalEngines::from(settings);
        external.network = external.network.map(|named| self.folder().locate_network(named));
        if external.engine.is_some() {
            self.opponents().set_engine_folder(self.folder().prepare_engine_folder());
        }
        self.opponents().configure(external);
        let changed = self.locked(|inner| {
            let before = inner.session.revision();
            let view = self.feed(inner, Input::Preferences(settings.into()));
            view.ok().filter(|_| inner.session.revision() != before)
        });
        if let Some(view) = changed {
            (self.0.emit)(view);
        }
    }

    /// Sets an unusable settings file aside and tells the user. Returns whether the file's place
    /// is now safe to load from and write to.
    pub fn vet_settings(&self) -> bool {
        let file = self.folder().settings_path();
        let Err(fault) = StoredSettings::check(&file) else { return true };
        self.give_up_on(&file, |path| match fault {
            FileFault::Damaged => Notice::SettingsDamaged { path },
            FileFault::NewerFormat => Notice::SettingsTooNew { path },
        })
    }

    /// To be called when the folder's fault or tenure has changed.
    pub(super) fn follow_folder(&self) {
        match self.folder().fault() {
            Some(fault) => self.log("fault", &fault),
            None => self.folder().log("saving works"),
        }
        self.load_stored();
        self.announce(Input::Notices(Vec::new()));
    }

    /// Does nothing if they have been read since the folder was last regained.
    pub(super) fn load_stored(&self) {
        let (mut file, tenure) = (self.0.settings.lock(), self.folder().tenure());
        if file.read_in.is_some_and(|read_in| tenure.is_none() || read_in == tenure) {
            return;
        }
        let last_read_in = file.read_in.replace(tenure);
        let was_lost = last_read_in.flatten().is_some();
        self.load_settings(&mut file, tenure);
        self.load_players(tenure, last_read_in.is_some());
        self.load_progress(tenure);
        if was_lost {
            _ = self.step(Input::SaveAgain);
            _ = self.step(Input::Notices(vec![Notice::FolderWasDeleted]));
        }
    }

    fn load_settings(&self, file: &mut SettingsFile, tenure: Option<u64>) {
        let path = self.folder().settings_path();
        let is_usable = self.vet_settings();
        file.permit = Permit(tenure.filter(|_| is_usable));
        match StoredSettings::read(&path) {
            Ok(stored) if path.exists() => file.entries = stored.0,
            _ => file.unsaved.clone_from(&file.entries),
        }
        let unsaved = std::mem::take(&mut file.unsaved);
        self.configure(&file.change(unsaved, self.folder()));
    }

    /// Without a file, all that lies in the folder itself becomes the first player's where it is.
    fn load_players(&self, tenure: Option<u64>, is_running: bool) {
        let (folder, path) = (self.folder(), self.folder().players_path());
        let read = Players::read(&path);
        let is_usable = read.as_ref().err().is_none_or(|fault| {
            self.give_up_on(&path, |path| match fault {
                FileFault::Damaged => Notice::PlayersDamaged { path },
                FileFault::NewerFormat => Notice::PlayersTooNew { path },
            })
        });
        let (stored, known) = (read.ok().flatten(), folder.players());
        let mut players = stored.clone().unwrap_or_else(|| known.clone());
        if is_running {
            players.stay_with(known.current());
        }
        folder.adopt_homes(&mut players);
        if tenure.is_some() && is_usable && stored.as_ref() != Some(&players) {
            folder.save_players(&players);
        }
        _ = self.take_players(players);
    }

    fn load_progress(&self, tenure: Option<u64>) {
        let (stored, permit) = self.read_progress(&self.folder().home(), tenure);
        self.locked(|inner| {
            // Without a file, all that the session knows is news.
            let base = stored.as_ref().map(|_| inner.progress.base.clone()).unwrap_or_default();
            let stored = stored.unwrap_or_default();
            inner.progress = ProgressFile::new(stored.clone(), permit);
            _ = self.feed(inner, Input::Progress { stored: stored.into(), base: base.into() });
        });
    }

    /// An unusable file is set aside, and the user is told.
    pub(super) fn read_progress(
        &self,
        home: &Home,
        tenure: Option<u64>,
    ) -> (Option<Progress>, Permit) {
        let path = home.progress_path();
        let read = Progress::read(&path);
        let is_usable = read.as_ref().err().is_none_or(|fault| {
            self.give_up_on(&path, |path| match fault {
                FileFault::Damaged => Notice::ProgressDamaged { path },
                FileFault::NewerFormat => Notice::ProgressTooNew { path },
            })
        });
        (read.ok().filter(|_| path.exists()), Permit(tenure.filter(|_| is_usable)))
    }

    /// Returns whether the file is out of the way.
    fn give_up_on(&self, file: &Path, notice: impl FnOnce(String) -> Notice) -> bool {
        _ = self.step(Input::Notices(vec![notice(set_aside(self.folder(), file))]));
        !file.exists()
    }
}
