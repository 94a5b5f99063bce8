//! Answers the teacher's desk, and keeps it behind its PIN.

use std::collections::VecDeque;
use std::path::Path;

use chrono::TimeDelta;
use dipan_learn::ExerciseQueue;
use dipan_rules::ByColor;
use dipan_store::{HomeworkFile, Key, Player};

use super::desk_messages::{DeskRequest, DeskResponse, Inbox};
use super::lock::Host;
use super::messages::Event;
use crate::error::SessionError;
use crate::game::Game;
use crate::services::desk::Desk;
use crate::services::desk::games::GameOwners;
use crate::services::desk::sets::OpenSet;
use crate::services::desk::travel::CheckedAnswers;
use crate::services::restore::Placement;
use crate::services::user_files::{Dialogs, UserFile};
use crate::session::Input;
use crate::view::View;

/// An unlocked desk locks itself when it has not been used for so long.
const LOCK_AFTER: TimeDelta = TimeDelta::minutes(10);
const PIN_DIGITS: std::ops::RangeInclusive<usize> = 4..=8;

impl Host {
    pub(super) fn desk(&self) -> Desk<'_> {
        Desk {
            folder: self.folder(),
            now: self.now(),
            language: self.with_state(|state| state.session.profile().language()),
        }
    }

    /// Refuses if there is a PIN, and the current player has not given it lately.
    pub(super) fn require_open_desk(&self) -> Result<(), SessionError> {
        let (player, now, mut state) =
            (self.folder().players().current().id, self.now(), self.0.desk.lock());
        state.unlocked = state
            .unlocked
            .filter(|&(own, since)| own == player && now - since < LOCK_AFTER)
            .map(|_| (player, now));
        (state.unlocked.is_some() || self.folder().pin().is_none())
            .then_some(())
            .ok_or(SessionError::PinNeeded)
    }

    pub(super) fn respond_at_desk(
        &self,
        request: DeskRequest,
        dialogs: &mut dyn Dialogs,
    ) -> Result<DeskResponse, SessionError> {
        if !matches!(
            request,
            DeskRequest::Unlock { .. } | DeskRequest::Lock | DeskRequest::ForgetPin
        ) {
            self.require_open_desk()?;
        }
        // The dialog may stay open for long, so it must not hold up other commands.
        let files = match &request {
            DeskRequest::OpenAnswers { title } => {
                dialogs.pick_files(title, &[HomeworkFile::ANSWERS_EXTENSION])
            }
            _ => None,
        };
        let response =
            self.with_command_lock(|| self.run_desk_request(request, files.unwrap_or_default()));
        self.reload_progress_if_changed();
        response
    }

    /// Gives the set in the file to the current player.
    pub(super) fn receive_homework(&self, file: UserFile) -> Result<View, SessionError> {
        let name = self.desk().receive_set(file)?;
        self.reload_progress_if_changed();
        self.emit(Event::Homework(name));
        self.apply_input(Input::Refresh)
    }

    pub(super) fn start_homework(&self, id: &str) -> Result<View, SessionError> {
        let OpenSet { id, stored, assignments } = OpenSet::read(self.folder(), id)?;
        let queue = self.with_pupil(|pupil| {
            ExerciseQueue::of_homework(id, stored.set.name, assignments, pupil)
        });
        self.apply_input(Input::Problems(queue, Vec::new()))
    }

    pub(super) fn put_away_own_homework(&self, id: &str) -> Result<(), SessionError> {
        let id = Key::parse(id).ok_or(SessionError::HomeworkNotFound)?;
        self.desk().show_homework(self.folder().players().current(), id, false);
        self.reload_progress_if_changed();
        Ok(())
    }

    /// Tells the players of a game that has just been saved of its result and its review.
    pub(super) fn note_shared_game(&self, game: &Game, path: &Path) {
        self.desk().note_shared_game(game, path);
        self.reload_progress_if_changed();
    }

    fn run_desk_request(
        &self,
        request: DeskRequest,
        files: Vec<UserFile>,
    ) -> Result<DeskResponse, SessionError> {
        use DeskResponse as Response;
        let desk = self.desk();
        let done = |result: Result<(), SessionError>| result.map(Response::Done);
        match request {
            DeskRequest::Unlock { pin } => done(self.unlock_desk(&pin)),
            DeskRequest::Lock => {
                self.0.desk.lock().unlocked = None;
                done(Ok(()))
            }
            DeskRequest::SetPin { pin } => done(self.set_pin(&pin)),
            DeskRequest::ForgetPin => done(self.folder().set_pin(None).map_err(Into::into)),
            DeskRequest::Overview => Ok(Response::Overview(desk.overview())),
            DeskRequest::AddPupils { names } => {
                let names = names.iter().filter(|name| !name.trim().is_empty());
                done(self.change_players_and_emit(|players| {
                    names.into_iter().try_for_each(|name| players.add_pupil(name).map(drop))
                }))
            }
            DeskRequest::SetRank { pupil, rank } => done(desk.set_rank(&pupil, rank)),
            DeskRequest::Pick { pick, taken } => desk.pick(pick, &taken).map(Response::Pick),
            DeskRequest::SetHomework { homework } => {
                desk.set_homework(homework).map(Response::SetHomework)
            }
            DeskRequest::GiveHomework { set, pupils } => done(desk.give_homework(&set, &pupils)),
            DeskRequest::PutAway { set, is_put_away } => done(desk.put_away(&set, is_put_away)),
            DeskRequest::Table { set } => desk.table(&set).map(Response::Table),
            DeskRequest::Answer { set, pupil, item } => {
                desk.answer(&set, pupil.as_deref(), item).map(Response::Answer)
            }
            DeskRequest::OpenAnswers { .. } => Ok(Response::OpenAnswers(self.open_answers(files))),
            DeskRequest::PlaceAnswers { placement } => {
                self.place_answers(placement).map(Response::PlaceAnswers)
            }
            DeskRequest::SuggestOwners { id } => {
                desk.suggest_owners(id.as_deref()).map(Response::SuggestOwners)
            }
            DeskRequest::GiveGames { games } => {
                done(games.iter().try_for_each(|owners| self.give_game(owners)))
            }
            DeskRequest::FairTerms { pupils, side } => {
                desk.fair_terms(pupils, side).map(Response::FairTerms)
            }
            DeskRequest::StartGame { game } => {
                let players = desk.players_of(&game)?;
                let view = self
                    .start_game_between(ByColor::from_fn(|color| &players[color]), &game.setup)?;
                self.emit(Event::View(Box::new(view)));
                done(Ok(()))
            }
            DeskRequest::TypeResult { game, winner } => {
                desk.type_result(&game, winner).map(Response::TypeResult)
            }
            DeskRequest::WithdrawResult { id } => done(desk.withdraw_typed_result(&id)),
        }
    }

    fn unlock_desk(&self, pin: &str) -> Result<(), SessionError> {
        if self.folder().pin().is_some_and(|checksum| checksum != Key::of(pin)) {
            return Err(SessionError::WrongPin);
        }
        self.0.desk.lock().unlocked = Some((self.folder().players().current().id, self.now()));
        Ok(())
    }

    fn set_pin(&self, pin: &str) -> Result<(), SessionError> {
        if !PIN_DIGITS.contains(&pin.len()) || !pin.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(SessionError::BadPin);
        }
        self.folder().set_pin(Some(Key::of(pin)))?;
        self.unlock_desk(pin)
    }

    fn give_game(&self, owners: &GameOwners) -> Result<(), SessionError> {
        let path = self.desk().give_game(owners)?;
        if self.current_game_path().as_ref() == Some(&path) {
            self.load(path)?;
            self.apply_input_and_emit(Input::Refresh);
        }
        Ok(())
    }

    fn open_answers(&self, files: Vec<UserFile>) -> Inbox {
        let (mut waiting, mut inbox) = (VecDeque::new(), Inbox::default());
        for file in files {
            match self.desk().check_answers(file) {
                Ok(checked) => waiting.push_back(checked),
                Err(refusal) => inbox.refusals.push(refusal),
            }
        }
        self.take_answers_of_known_pupils(waiting, inbox)
    }

    fn place_answers(&self, placement: Placement) -> Result<Inbox, SessionError> {
        let sender = self
            .0
            .desk
            .lock()
            .waiting
            .front()
            .map(|checked| (checked.sender().0, checked.sender().1.to_owned()));
        let (sender, name) = sender.ok_or(SessionError::NotAllowedNow)?;
        match &placement {
            Placement::LeaveOut => {
                self.0.desk.lock().waiting.retain(|checked| checked.sender().0 != sender)
            }
            Placement::SameAs { id } => {
                self.change_players_and_emit(|players| players.add_alias(id, sender))?
            }
            Placement::NewPlayer => self.change_players_and_emit(|players| {
                let id = players.add_pupil(&name)?;
                players.add_alias(&id.to_string(), sender)
            })?,
        }
        let waiting = std::mem::take(&mut self.0.desk.lock().waiting);
        Ok(self.take_answers_of_known_pupils(waiting, Inbox::default()))
    }

    fn take_answers_of_known_pupils(
        &self,
        mut waiting: VecDeque<CheckedAnswers>,
        mut inbox: Inbox,
    ) -> Inbox {
        let players = self.folder().players();
        waiting.retain(|checked| {
            let is_sender = |player: &&Player| player.has_id(checked.sender().0);
            let Some(player) = players.all().iter().find(is_sender) else { return true };
            match self.desk().take_answers(checked, player) {
                Ok(receipt) => inbox.receipts.push(receipt),
                Err(refusal) => inbox.refusals.push(refusal),
            }
            false
        });
        inbox.unknown = waiting.front().map(|checked| checked.unknown_sender(&players));
        self.0.desk.lock().waiting = waiting;
        inbox
    }
}
