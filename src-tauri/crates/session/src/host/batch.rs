//! Reviews the games of a list, one after another. Each review is saved as soon as it is made, so a
//! batch that is stopped loses only the game that it was at.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dipan_engine::Cancel;
use dipan_learn::Review;
use dipan_store::{Filter, Query, Shelf};

use super::step::caught;
use super::{Host, WeakHost, autosave};
use crate::error::{Notice, SessionError, only_if};
use crate::jobs::{Reviewed, review_round};
use crate::opponents::{Opponents, Stop};
use crate::session::Input;
use crate::view::{BatchView, View};

pub(super) struct Batch {
    cancel: Cancel,
    pub(super) view: BatchView,
}

/// What the batch's thread holds. It does not keep the host alive.
struct Worker {
    host: WeakHost,
    opponents: Arc<Opponents>,
    cancel: Cancel,
}

impl Batch {
    pub(super) fn stop(&mut self) {
        self.cancel.cancel();
        self.view.is_running = false;
    }
}

impl Host {
    pub(super) fn review_listed(
        &self,
        search: String,
        filter: Filter,
    ) -> Result<View, SessionError> {
        let (mut query, mut paths) = (Query { search, skip: 0 }, Vec::new());
        loop {
            let page =
                self.folder().list_filtered(Shelf::Games, &query, filter.clone(), None).games;
            if page.is_empty() {
                break;
            }
            query.skip += page.len();
            paths.extend(
                page.iter().filter_map(|it| self.folder().game_path(Shelf::Games, it.id())),
            );
        }
        let (cancel, total) = (Cancel::default(), paths.len());
        let view = self.locked(|inner| {
            only_if(inner.batch.as_ref().is_none_or(|batch| !batch.view.is_running))?;
            let view = BatchView { total, is_running: true, ..BatchView::default() };
            inner.batch = Some(Batch { cancel: cancel.clone(), view });
            self.feed(inner, Input::Notices(Vec::new()))
        })?;
        let opponents = Arc::clone(&self.0.opponents);
        let worker = Worker { host: self.downgrade(), opponents, cancel };
        std::thread::spawn(move || worker.run(&paths));
        Ok(view)
    }

    /// Stops the batch, or else puts away what it has told.
    pub(super) fn dismiss_batch(&self) -> Result<View, SessionError> {
        self.locked(|inner| {
            inner.batch.take_if(|batch| !batch.view.is_running);
            inner.batch.iter_mut().for_each(Batch::stop);
            self.feed(inner, Input::Notices(Vec::new()))
        })
    }

    /// The game may have been opened, changed or deleted meanwhile. Tells whether it took the review.
    fn keep_review(&self, path: &Path, review: Review) -> Result<bool, SessionError> {
        if self.current_path().as_deref() == Some(path) {
            let fits = review.nodes_in(self.game().record()).is_some();
            return self.step(Input::Reviewed(Box::new(review))).map(|_| fits);
        }
        self.folder().flush();
        let Some(game) = autosave::read_whole(path) else { return Ok(false) };
        let (mut game, file) = autosave::with_partner(game, path.to_owned(), self.folder());
        if review.nodes_in(game.record()).is_none() {
            return Ok(false);
        }
        game.set_review(review);
        let text = game.save();
        file.paths().try_for_each(|path| self.folder().amend_game(&path, &text))?;
        self.step(Input::ReviewedElsewhere(Box::new(game))).map(|_| true)
    }
}

impl Worker {
    fn run(&self, paths: &[PathBuf]) {
        let all = || match paths.iter().try_for_each(|path| self.take(path)) {
            Err(Stop::Failed(problem)) => Err(problem),
            Ok(()) | Err(Stop::Cancelled) => Ok(()),
        };
        let failure = caught(all).err().map(|problem| Notice::Failed { problem });
        _ = self.tell(failure, |view| view.is_running = false);
    }

    fn take(&self, path: &Path) -> Result<(), Stop> {
        let is_kept = match self.review(path)? {
            Some(review) => self.with_host(|host| {
                let keep = || Ok(self.cancel.check().is_ok() && host.keep_review(path, review)?);
                host.in_turn(keep)
            })??,
            None => false,
        };
        self.tell(None, |view| {
            *if is_kept { &mut view.reviewed } else { &mut view.skipped } += 1;
            view.progress = 0.0;
        })
    }

    fn review(&self, path: &Path) -> Result<Option<Review>, Stop> {
        let Some(game) = autosave::read_whole(path) else { return Ok(None) };
        let Some(end) = game.unreviewed_end() else { return Ok(None) };
        let mut reviewer = self
            .with_host(|host| host.locked(|inner| inner.session.profile().reviewer(&game, end)))?;
        loop {
            reviewer = match review_round(reviewer, &self.opponents, &self.cancel)? {
                Reviewed::Partly(reviewer) => *reviewer,
                Reviewed::Wholly(review) => return Ok(Some(review)),
            };
            self.tell(None, |view| view.progress = reviewer.progress())?;
        }
    }

    /// A batch that has been stopped says no more.
    fn tell(
        &self,
        notice: Option<Notice>,
        change: impl FnOnce(&mut BatchView),
    ) -> Result<(), Stop> {
        let replaced = self.opponents.take_analysts_failure();
        let notices = replaced.map(|problem| Notice::AnalystReplaced { problem }).into_iter();
        self.with_host(|host| {
            host.emit_after(|| {
                host.locked(|inner| {
                    if let (Some(batch), Ok(())) = (&mut inner.batch, self.cancel.check()) {
                        change(&mut batch.view);
                    }
                    host.feed(inner, Input::Notices(notices.chain(notice).collect()))
                })
            });
        })
    }

    fn with_host<T>(&self, work: impl FnOnce(&Host) -> T) -> Result<T, Stop> {
        self.cancel.check()?;
        self.host.with(work).ok_or(Stop::Cancelled)
    }
}
