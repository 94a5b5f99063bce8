//! The one entrance for a front end, be it the window or the tests' bridge.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use dipan_record::EXTENSIONS;
use dipan_scan::PICTURE_EXTENSIONS;
use dipan_store::{HomeworkFile, Settings, Shelf};

use super::lock::{Host, catch_panic};
use super::messages::{Event, FileCommand, Request, Response};
use crate::command::Command;
use crate::error::SessionError;
use crate::profile::Syllabus;
use crate::services::books::{self, BookDraft};
use crate::services::collection;
use crate::services::opened_file::{self, OpenedFile};
use crate::services::task::TaskKind;
use crate::services::user_files::{Dialogs, UserFile};
use crate::services::{desk, drills, library, network_file, roster};
use crate::session::{Input, UncheckedCommand};
use crate::view::View;

impl Host {
    /// It waits for files and dialogs, so it must not run on the window's thread. If it panics, the
    /// request is refused and the app goes on.
    pub fn handle(
        &self,
        request: Request,
        dialogs: &mut dyn Dialogs,
    ) -> Result<Response, SessionError> {
        catch_panic(|| self.respond(request, dialogs))
    }

    /// Handles files that the system has handed over, such as dropped ones. No front end waits for
    /// the answer, so the view comes as an event and a refusal as a notice.
    pub fn handle_files(&self, request: Request, mut files: Vec<UserFile>) {
        match self.handle(request, &mut files) {
            Ok(Response::View(view)) => self.emit(Event::View(view)),
            Ok(Response::OpenPhoto(board)) => self.emit(Event::RealBoard(board)),
            Ok(_) => {}
            Err(error) => self.notify(vec![error.into()]),
        }
    }

    fn respond(
        &self,
        request: Request,
        dialogs: &mut dyn Dialogs,
    ) -> Result<Response, SessionError> {
        let folder = self.folder();
        let opened = [&EXTENSIONS[..], &[HomeworkFile::SET_EXTENSION]].concat();
        Ok(match request {
            Request::Launch => Response::Launch(Box::new(self.launch_data())),
            Request::Shown => self.start_waiting_jobs()?.into(),
            Request::Words { system_tags } => {
                Response::Words(self.apply_language_and_get_catalog(&system_tags))
            }
            Request::Command { command } => self.command(command)?.into(),
            Request::FileCommand { command } => {
                self.with_command_lock(|| self.run_file_command(command))?.into()
            }
            Request::PlayerCommand { command } => {
                self.with_command_lock(|| self.run_player_command(command))?.into()
            }
            Request::RoomCommand { command } => {
                self.with_command_lock(|| self.run_room_command(command))?.into()
            }
            Request::RealBoard { command } => {
                Response::RealBoard(Box::new(self.change_real_board(command)?))
            }
            Request::OpenPhoto { title } => match dialogs.pick_file(&title, &PICTURE_EXTENSIONS) {
                Some(file) => Response::OpenPhoto(Box::new(self.open_photo(file)?)),
                None => Response::Cancelled,
            },
            Request::PhotoWithLand => {
                Response::PhotoWithLand(BASE64_STANDARD.encode(self.photo_with_land()?))
            }
            Request::ForgetRealBoard => {
                *self.0.real_board.lock() = None;
                Response::ForgetRealBoard(())
            }
            Request::Desk { request } => {
                Response::Desk(Box::new(self.respond_at_desk(request, dialogs)?))
            }
            Request::BeginPresentation { of } => {
                let view = self.begin_presentation(of)?;
                dialogs.set_fullscreen(true);
                Response::BeginPresentation(Box::new(view))
            }
            Request::Present { command } => {
                Response::Present(Box::new(self.present(Some(command))?))
            }
            Request::EndPresentation => {
                *self.0.presentation.lock() = None;
                dialogs.set_fullscreen(false);
                Response::EndPresentation(())
            }
            Request::KeepScreenOn { is_on } => {
                dialogs.keep_screen_on(is_on);
                Response::KeepScreenOn(())
            }
            Request::Homework => {
                Response::Homework(self.with_pupil(|pupil| desk::sets::cards(folder, pupil)))
            }
            Request::SetupHints { setup } => {
                Response::SetupHints(self.with_state(|state| state.session.setup_hints(&setup))?)
            }
            Request::Tree { window } => {
                Response::Tree(self.with_state(|state| state.session.table().tree()).view(window))
            }
            Request::List { list, query, filter } => {
                Response::List(self.list(list, &query, filter.unwrap_or_default())?)
            }
            Request::Thumbnail { list, id } => Response::Thumbnail(self.thumbnail(list, &id)),
            Request::SearchPattern { query } => {
                let (current, index) = (self.current_game_path(), self.0.pattern_index.lock());
                let index = index.as_ref().ok_or(SessionError::NotAllowedNow)?;
                Response::SearchPattern(index.search(folder, &query, current.as_deref())?)
            }
            Request::Drills => Response::Drills(self.with_pupil(drills::list)),
            Request::Roster => Response::Roster(roster::of(
                folder,
                &folder.players(),
                self.current_game_path(),
                self.now(),
            )),
            Request::Syllabus => {
                let syllabus = self.with_pupil(|pupil| Syllabus::new(pupil, books::list(folder)));
                Response::Syllabus(Box::new(syllabus))
            }
            Request::ProblemGrid { collection: chosen } => Response::ProblemGrid(
                self.with_pupil(|pupil| collection::grid(folder, chosen, pupil))?,
            ),
            Request::GameText => Response::GameText(self.game().export()),
            Request::FindRooms => Response::FindRooms(super::link::find_rooms()),
            Request::TestEngine => Response::TestEngine(self.opponents().test_engine()?),
            Request::ChangeSettings { changes } => {
                Response::ChangeSettings(self.change_settings(changes)?)
            }
            Request::ResetSettings => {
                Response::ResetSettings(self.change_settings(Settings::default().entries())?)
            }
            Request::OpenRecord { title } => self
                .run_unless_cancelled(dialogs.pick_file(&title, &opened), |file| {
                    self.open_users_file(file)
                })?,
            Request::OpenProblems { title } => {
                self.run_unless_cancelled(dialogs.pick_file(&title, &opened), |file| {
                    match file.is_homework() {
                        true => self.receive_homework(file),
                        false => self.open_new_book(|notices| BookDraft::from_file(file, notices)),
                    }
                })?
            }
            Request::OpenProblemFolder { title } => self
                .run_unless_cancelled(dialogs.pick_folder(&title), |path| {
                    self.open_new_book(|notices| BookDraft::from_folder(&path, notices))
                })?,
            Request::ImportFiles { title } => self
                .run_unless_cancelled(dialogs.pick_files(&title, &EXTENSIONS), |files| {
                    self.start_import(|import| import.add_files(files))
                })?,
            Request::ImportFolder { title } => self
                .run_unless_cancelled(dialogs.pick_folder(&title), |path| {
                    self.start_import(|import| import.add_files(vec![UserFile::Path(path)]))
                })?,
            Request::ChooseBackup { title } => self
                .run_unless_cancelled(dialogs.pick_file(&title, &["dipan"]), |file| {
                    self.choose_backup(file).map(Response::ChooseBackup)
                })?,
            Request::PreviewRestore { answers } => Response::PreviewRestore(
                self.with_command_lock(|| self.merge_backup(&answers, true))?,
            ),
            Request::Export { export, title } => {
                let Some(document) = self.export(export)? else { return Ok(Response::Cancelled) };
                dialogs.save(&title, document)?.map_or(Response::Cancelled, Response::Export)
            }
            Request::CancelExport => {
                self.cancel_task(TaskKind::Export);
                Response::CancelExport(())
            }
            Request::ChooseNetwork { title } => match dialogs.pick_file(&title, &[]) {
                Some(file) => {
                    Response::ChooseNetwork(network_file::validate_and_keep(folder, file)?)
                }
                None => Response::Cancelled,
            },
            Request::ChooseFile { title } => {
                match dialogs.pick_file(&title, &[]).and_then(UserFile::into_path) {
                    Some(path) => Response::ChooseFile(path.display().to_string()),
                    None => Response::Cancelled,
                }
            }
        })
    }

    /// Does the same as a [`Request::Command`].
    pub fn command(&self, command: Command) -> Result<View, SessionError> {
        self.with_command_lock(|| self.apply(command))
    }

    /// The caller must hold the command lock.
    pub(super) fn apply(&self, command: Command) -> Result<View, SessionError> {
        match command {
            Command::OpenDemo => self.open_copy(opened_file::demo(self.folder()), None, Vec::new()),
            _ => self.apply_input(Input::Command(
                UncheckedCommand::new(command, || self.game()).check()?,
            )),
        }
    }

    /// Runs a command on what the user chose in a dialog, unless they cancelled it.
    fn run_unless_cancelled<Choice, Answer: Into<Response>>(
        &self,
        choice: Option<Choice>,
        command: impl FnOnce(Choice) -> Result<Answer, SessionError>,
    ) -> Result<Response, SessionError> {
        let Some(choice) = choice else { return Ok(Response::Cancelled) };
        self.with_command_lock(|| command(choice)).map(Answer::into)
    }

    fn run_file_command(&self, command: FileCommand) -> Result<View, SessionError> {
        let folder = self.folder();
        let path_of = |id: String| library::path_of(folder, Shelf::Games, &id);
        if matches!(command, FileCommand::RemoveBook { .. } | FileCommand::RenameBook { .. }) {
            self.require_open_desk()?;
        }
        match command {
            FileCommand::StartHomework { id } => return self.start_homework(&id),
            FileCommand::PutAwayHomework { id } => self.put_away_own_homework(&id)?,
            FileCommand::OpenText { name, text } => {
                return self.open_file(OpenedFile::pasted(name, &text));
            }
            FileCommand::Reopen { game, encoding } => return self.reopen_file(game, encoding),
            FileCommand::UseRealBoard { usage } => return self.use_real_board(usage),
            FileCommand::Resume { id } => return self.resume(path_of(id)?),
            FileCommand::Rename { id, name } => return self.rename(path_of(id)?, name),
            FileCommand::Delete { id } => return self.delete(path_of(id)?),
            FileCommand::OpenBook { id, index } => {
                return self.open_book(books::read(folder, &id)?.1, index, Vec::new());
            }
            FileCommand::ImportOpened => {
                let opened = self.opened_file_contents()?;
                return self.start_import(move |import| {
                    import.add_games(&opened.view.file, &opened.collection)
                });
            }
            FileCommand::ImportUndecided { encodings, others } => {
                let earlier = self.import_report()?;
                return self.start_import(move |import| {
                    import.add_files_with_chosen_encodings(earlier, &encodings, others)
                });
            }
            FileCommand::Restore { id } => {
                folder.move_game(&library::path_of(folder, Shelf::Trash, &id)?, Shelf::Games)?;
            }
            FileCommand::ReviewListed { search, filter } => {
                self.start_batch_review(library::matching_paths(folder, search, &filter))?;
            }
            FileCommand::IndexGames => self.start_indexing()?,
            FileCommand::DismissTask { kind } => self.dismiss_task(kind),
            FileCommand::EraseTrash => folder.erase_trash()?,
            FileCommand::RenameBook { id, name } => books::rename(folder, &id, &name)?,
            FileCommand::RemoveBook { id } => books::remove(folder, &id)?,
            FileCommand::PickIntoBook { set, indices, id, name } => {
                books::add_built_in(folder, set, &indices, id.as_deref(), &name)?;
            }
            FileCommand::AddToBook { id, name } => {
                books::add_problem(folder, &self.game(), id.as_deref(), &name)?;
            }
        }
        self.apply_input(Input::Refresh)
    }
}
