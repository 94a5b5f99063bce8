//! Makes the document of an export, as a task that the user can follow and stop.

use super::lock::{Host, catch_panic};
use crate::error::SessionError;
use crate::services::document::Document;
use crate::services::export::{Export, Exporter};
use crate::services::sheet::Printed;
use crate::services::task::{Task, TaskKind};

impl Host {
    /// Gives `None` if the user has stopped it.
    pub(super) fn export(&self, export: Export) -> Result<Option<Document>, SessionError> {
        if matches!(
            export,
            Export::HomeworkTable { .. } | Export::Sheet { of: Printed::Homework { .. }, .. }
        ) {
            self.require_open_desk()?;
        }
        let is_backup = matches!(export, Export::Backup { .. });
        let mut task = self.register_task(TaskKind::Export, 0)?;
        let make = || {
            let made = self.make_document(export, &mut task);
            task.cancel.check().is_ok().then_some(made).transpose()
        };
        // No command may move files while a backup reads them. Other exports hold nothing up.
        let made = if is_backup { self.with_command_lock(make) } else { catch_panic(make) };
        task.finish(matches!(made, Ok(Some(_))));
        made
    }

    fn make_document(&self, export: Export, task: &mut Task) -> Result<Document, SessionError> {
        let map_network = self.map_network();
        let photo_with_land = &|| self.photo_with_land();
        let exporter = self.with_state(|state| Exporter {
            folder: self.folder(),
            game: state.session.table().game().clone(),
            is_fair_game: state.session.profile().preferences().is_fair_game,
            language: state.session.profile().language(),
            now: state.session.profile().now(),
            map_network: map_network.as_deref(),
            photo_with_land,
        });
        let mut notices = Vec::new();
        let document = exporter.export(export, task, &mut notices);
        self.notify(notices);
        document
    }
}
