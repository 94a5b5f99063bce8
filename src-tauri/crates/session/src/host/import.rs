//! Copies many records into the player's games, on a thread of its own. Each game is there as soon
//! as it is read, and is known the next time, so an import that was cut short can be run again.

use std::fs::File;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use dipan_engine::Cancel;
use dipan_record::{Archive, EXTENSIONS, ReadError, Record};
use dipan_store::Intake;

use super::step::caught;
use super::{Host, WeakHost, folders};
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;
use crate::session::Input;
use crate::view::{ImportView, View};

const TELL_EVERY: Duration = Duration::from_millis(200);

/// Something to import.
pub struct Source(Kind);

enum Kind {
    Path(PathBuf),
    File(String, io::Result<File>),
    Games(Arc<[Record]>),
}

impl Source {
    /// A file, or a folder with all its folders.
    pub fn path(path: PathBuf) -> Source {
        Source(Kind::Path(path))
    }

    /// For systems that hand over an open file and not a path.
    pub fn file(name: String, file: io::Result<File>) -> Source {
        Source(Kind::File(name, file))
    }

    pub(super) fn games(games: Arc<[Record]>) -> Source {
        Source(Kind::Games(games))
    }
}

pub(super) struct Import {
    /// Tells it from one that was stopped and has not ended yet, such as another player's.
    began: Instant,
    pub(super) cancel: Cancel,
    pub(super) view: ImportView,
}

/// What the import's thread holds. It does not keep the host alive.
struct Worker {
    host: WeakHost,
    began: Instant,
    cancel: Cancel,
    intake: Intake,
    view: ImportView,
    told_at: Instant,
    failure: Option<SessionError>,
}

impl Host {
    /// Returns at once. The views tell how it goes.
    pub fn import(&self, sources: Vec<Source>) -> Result<View, SessionError> {
        self.in_turn(|| self.begin_import(sources))
    }

    pub(super) fn begin_import(&self, sources: Vec<Source>) -> Result<View, SessionError> {
        let (cancel, began) = (Cancel::default(), Instant::now());
        let view = self.locked(|inner| {
            let is_idle = inner.import.as_ref().is_none_or(|import| !import.view.is_running);
            is_idle.then_some(()).ok_or(SessionError::ImportIsRunning)?;
            inner.import =
                Some(Import { began, cancel: cancel.clone(), view: ImportView::running() });
            self.feed(inner, Input::Notices(Vec::new()))
        })?;
        let host = self.downgrade();
        std::thread::spawn(move || {
            let Some(intake) = host.with(|host| Intake::begin(host.folder())) else { return };
            let view = ImportView::running();
            Worker { host, began, cancel, intake, view, told_at: began, failure: None }
                .run(sources);
        });
        Ok(view)
    }

    /// Stops the import, or else puts away what it has told.
    pub(super) fn dismiss_import(&self) -> Result<View, SessionError> {
        self.locked(|inner| {
            inner.import.take_if(|import| !import.view.is_running);
            inner.import.iter().for_each(|import| import.cancel.cancel());
            self.feed(inner, Input::Notices(Vec::new()))
        })
    }
}

impl Worker {
    fn run(mut self, sources: Vec<Source>) {
        let flow = caught(|| Ok(self.take_all(sources)));
        self.view.is_complete = flow.as_ref().is_ok_and(ControlFlow::is_continue);
        self.view.is_running = false;
        let failure = flow.err().or(self.failure).map(|problem| Notice::Failed { problem });
        self.host.with(|host| {
            self.intake.finish(host.folder());
            tell(host, self.began, self.view, failure);
        });
    }

    fn take_all(&mut self, sources: Vec<Source>) -> ControlFlow<()> {
        let files: Vec<_> = sources.into_iter().flat_map(|it| self.files_in(it.0)).collect();
        let share = 1.0 / files.len() as f32;
        for (done, (name, kind)) in files.into_iter().enumerate() {
            let progress = |within: f32| (done as f32 + within) * share;
            match kind {
                Kind::Path(path) => self.take_file(&name, File::open(path), progress)?,
                Kind::File(_, file) => self.take_file(&name, file, progress)?,
                Kind::Games(games) => games.iter().enumerate().try_for_each(|(place, game)| {
                    self.take(game.clone())?;
                    self.go_on(progress(place as f32 / games.len() as f32))
                })?,
            }
        }
        ControlFlow::Continue(())
    }

    /// Each with what a message calls it.
    fn files_in(&mut self, source: Kind) -> Vec<(String, Kind)> {
        let folder = match source {
            Kind::Path(path) if path.is_dir() => path,
            Kind::Path(ref path) => return vec![(file_name(path), source)],
            Kind::File(ref name, _) => return vec![(name.clone(), source)],
            Kind::Games(_) => return vec![(String::new(), source)],
        };
        let inside = folder.parent().unwrap_or(&folder);
        let name = |path: &Path| path.strip_prefix(inside).unwrap_or(path).display().to_string();
        let walk = folders::files_in(&folder, usize::MAX, &EXTENSIONS);
        let wanted = walk.take_while(|_| self.cancel.check().is_ok());
        let files: Vec<_> = wanted.map(|path| (name(&path), Kind::Path(path))).collect();
        if files.is_empty() {
            self.view.note_failure(&name(&folder), None, ReadError::NotARecord);
        }
        files
    }

    fn take_file(
        &mut self,
        name: &str,
        file: io::Result<File>,
        progress: impl Fn(f32) -> f32,
    ) -> ControlFlow<()> {
        let archive = match Archive::read(file) {
            Ok(archive) => archive,
            Err(cause) => {
                self.view.note_failure(name, None, cause);
                return self.go_on(progress(1.0));
            }
        };
        let (mut flow, mut games, mut failures) = (ControlFlow::Continue(()), 0, Vec::new());
        let warnings = archive.for_each(|game, done| {
            games += 1;
            match game {
                Ok(record) => flow = self.take(record),
                Err(cause) => failures.push((games, cause)),
            }
            flow = if flow.is_continue() { self.go_on(progress(done)) } else { flow };
            flow
        });
        for (number, cause) in failures {
            self.view.note_failure(name, (games > 1).then_some(number), cause);
        }
        self.view.note_warnings(name, warnings);
        flow
    }

    fn take(&mut self, record: Record) -> ControlFlow<()> {
        let game = Game::import(record);
        let added = self.host.with(|host| match game.record().is_blank() {
            true => Ok(false),
            false => self.intake.add(host.folder(), &game.exported_record(), || game.save()),
        });
        match added {
            Some(Ok(true)) => self.view.added += 1,
            Some(Ok(false)) => self.view.skipped += 1,
            Some(Err(fault)) => {
                self.failure = Some(fault.into());
                return ControlFlow::Break(());
            }
            None => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn go_on(&mut self, progress: f32) -> ControlFlow<()> {
        self.view.progress = progress;
        if self.told_at.elapsed() >= TELL_EVERY {
            self.told_at = Instant::now();
            self.host.with(|host| tell(host, self.began, self.view.clone(), None));
        }
        self.cancel.check().map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}

fn tell(host: &Host, began: Instant, view: ImportView, notice: Option<Notice>) {
    host.emit_after(|| {
        host.locked(|inner| {
            if let Some(import) = inner.import.as_mut().filter(|it| it.began == began) {
                import.view = view;
            }
            host.feed(inner, Input::Notices(notice.into_iter().collect()))
        })
    });
}
