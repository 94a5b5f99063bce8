//! A game with someone on another device. The link's match is the truth: the user's commands go
//! out as acts, and the game on the board is rebuilt from what comes back.
//!
//! Before the match has come and after it has ended, the table is the user's own.

use dipan_lan::{Act, ActError, Departure, Entry, Match, Request, Room, Stage, Status, Update};
use dipan_rules::{Color, Move, toggle_dead};

use super::at_table::LocalGameMode;
use super::common;
use super::mode::{Context, Mode};
use crate::command::{Action, Command, Edit};
use crate::effect::Effect;
use crate::error::{Notice, SessionError, allow_only_if};
use crate::game::Game;
use crate::profile::Profile;
use crate::table::Table;
use crate::view::{Invitation, ModeView, OpenRequest, RoomNews, RoomView};

pub(crate) struct RoomMode {
    /// Tells one link from the next. It lasts through rematches.
    number: u32,
    room: Room,
    status: Status,
    addresses: Vec<String>,
    departure: Option<Departure>,
    news: Option<RoomNews>,
    /// The last act that this side sent.
    sent: Option<Act>,
    has_left: bool,
}

impl RoomMode {
    /// For a room whose game, if it has one, is on the table already.
    pub(crate) fn new(room: Room, profile: &mut Profile) -> RoomMode {
        RoomMode {
            number: profile.next_table_or_link_number(),
            status: if room.has_connected_before() { Status::Lost } else { Status::Waiting },
            room,
            addresses: Vec::new(),
            departure: None,
            news: None,
            sent: None,
            has_left: false,
        }
    }

    fn shared(&self) -> Option<(&Match, Color)> {
        self.room.game().zip(self.room.color())
    }

    fn room_act_for(&self, action: Action) -> Result<Act, SessionError> {
        let (game, color) = self.shared().ok_or(SessionError::NotAllowedNow)?;
        let asked = game.request.filter(|&(by, _)| by != color).map(|(_, request)| request);
        let act = match action {
            Action::Rematch => Some(Act::Ask { request: Request::Rematch }),
            Action::Undo => Some(Act::Ask { request: Request::Undo }),
            Action::Pause => Some(Act::Ask { request: Request::Pause }),
            Action::AskToCount => Some(Act::Ask { request: Request::Count }),
            Action::Agree => asked.map(|request| Act::Answer { request, agrees: true }),
            Action::Refuse => asked.map(|request| Act::Answer { request, agrees: false }),
            Action::Pass => game.move_act(Move::Pass).ok(),
            Action::Continue => Some(Act::Continue),
            Action::AcceptCount => game.dead().map(|dead| Act::Accept { dead: dead.to_vec() }),
            Action::ResumePlay => Some(Act::Dispute),
            Action::Resign => Some(Act::Resign),
            _ => None,
        };
        self.require_allowed_act(act)
    }

    fn require_allowed_act(&self, act: Option<Act>) -> Result<Act, SessionError> {
        let is_possible = |act: &Act| {
            self.shared()
                .is_some_and(|(game, color)| game.after_act(color, act, game.spent).is_ok())
        };
        act.filter(|act| self.status == Status::Connected && is_possible(act))
            .ok_or(SessionError::NotAllowedNow)
    }

    /// `None` if the command is carried out here, and nothing goes to the other side.
    fn apply_during_room_game(
        &self,
        command: Command,
        context: &mut Context,
    ) -> Result<Option<Act>, SessionError> {
        let (shared, _) = self.shared().ok_or(SessionError::NotAllowedNow)?;
        let game = context.table.game();
        match command {
            Command::Play { point } => match shared.move_act(Move::Place(point)) {
                Err(ActError::Illegal(reason)) => Err(reason.into()),
                act => self.require_allowed_act(act.ok()).map(Some),
            },
            Command::ToggleDead { point } => {
                let dead = shared.dead().ok_or(SessionError::NotAllowedNow)?;
                let mut dead = dead.iter().copied().collect();
                toggle_dead(game.position().board(), &mut dead, point);
                self.require_allowed_act(Some(Act::Mark { dead: dead.iter().collect() })).map(Some)
            }
            Command::Act { action: action @ (Action::ShowCount | Action::HideCount) } => {
                common::act(action, context.table, context.profile).map(|()| None)
            }
            Command::Act { action } => self.room_act_for(action).map(Some),
            Command::Edit { edit: Edit::Details { ref details, rules, komi } } => {
                let agreed = shared.terms.rules;
                let has_same_terms = rules.is_none_or(|rules| rules == agreed.for_even_game())
                    && komi == agreed.komi.points();
                if !has_same_terms || !game.differ_only_in_local_details(details) {
                    return Err(SessionError::RoomIsLive);
                }
                common::apply(command, context).map(|()| None)
            }
            _ => Err(SessionError::NotAllowedNow),
        }
    }

    fn leave(&mut self, is_for_good: bool, context: &mut Context) {
        self.has_left = true;
        if self.room.game().is_some() {
            context.table.change(if is_for_good {
                Game::give_up_seat
            } else {
                Game::leave_room_keeping_seat
            });
        }
        if !context.table.game().is_away() {
            context.effects.push(Effect::GiveUpSeat);
        }
    }

    /// What the other side did between two states of one round.
    fn news_between(&self, old: &Match, new: &Match) -> Option<RoomNews> {
        let color = self.room.color()?;
        let is_own_move = matches!(self.sent, Some(Act::Move { .. }));
        if let Some((_, request)) = old.request.filter(|&(by, _)| by == color) {
            let was_granted = new.stage != old.stage || new.undos_used != old.undos_used;
            let is_refused = new.request != old.request && !was_granted && !is_own_move;
            return is_refused.then_some(RoomNews::Refused { request });
        }
        let is_resumed = new.entries != old.entries && new.entries.last() == Some(&Entry::Dispute);
        let are_all_alive = old.dead().is_some_and(|dead| !dead.is_empty())
            && new.outcome().is_some()
            && new.dead().is_some_and(<[_]>::is_empty);
        let was_counting = matches!(old.stage, Stage::Counting { .. });
        (was_counting && (is_resumed || are_all_alive) && self.sent != Some(Act::Dispute))
            .then_some(RoomNews::Disputed)
    }
}

impl Mode for RoomMode {
    fn check(&self, action: Action, table: &Table, profile: &Profile) -> Result<(), SessionError> {
        match action {
            Action::LeaveRoom => Ok(()),
            Action::ResumeRecording => Err(SessionError::NotAllowedNow),
            Action::Rematch | Action::Agree | Action::Refuse => self.room_act_for(action).map(drop),
            _ if !self.is_live() => LocalGameMode.check(action, table, profile),
            Action::GiveUpSeat => allow_only_if(self.room.has_connected_before()),
            Action::ShowCount | Action::HideCount => {
                allow_only_if(table.game().may_show_map()).and(common::check(action, table, false))
            }
            _ => self.room_act_for(action).map(drop),
        }
    }

    fn can_play(&self, table: &Table) -> bool {
        (self.status == Status::Connected || !self.is_live()) && LocalGameMode.can_play(table)
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError> {
        let act = match command {
            Command::Act { action: Action::LeaveRoom } => {
                self.leave(false, context);
                None
            }
            Command::Act { action: Action::GiveUpSeat } if self.is_live() => {
                self.leave(true, context);
                None
            }
            Command::Act {
                action: action @ (Action::Rematch | Action::Agree | Action::Refuse),
            } => Some(self.room_act_for(action)?),
            _ if self.is_live() => self.apply_during_room_game(command, context)?,
            _ => return LocalGameMode.apply(command, context),
        };
        if let Some((act, game)) = act.zip(self.room.game()) {
            context.effects.push(Effect::Send(Box::new(game.clone()), act.clone()));
            self.sent = Some(act);
        }
        Ok(())
    }

    /// While this room has no match yet, the user may go back to the seat in another.
    fn is_over(&self, table: &Table) -> bool {
        self.has_left || (self.room.game().is_none() && table.game().attended_room().is_some())
    }

    fn update(&mut self, context: &mut Context) {
        if !self.is_live() {
            LocalGameMode.update(context);
        }
    }

    fn view(&self, _: &Table, _: &Profile) -> ModeView {
        let shared = self.shared();
        let is_inviting = self.room.listening_address().is_some() && self.status == Status::Waiting;
        let invitation =
            || Invitation { code: self.room.code().to_owned(), addresses: self.addresses.clone() };
        let (has_accepted, has_other_accepted) = match shared {
            Some((Match { stage: Stage::Counting { accepted, .. }, .. }, color)) => {
                (accepted[color], accepted[!color])
            }
            _ => (false, false),
        };
        let room = RoomView {
            status: self.status,
            invitation: is_inviting.then(invitation),
            is_live: self.is_live(),
            request: shared.and_then(|(game, color)| {
                game.request.map(|(asker, kind)| OpenRequest { kind, is_own: asker == color })
            }),
            has_accepted,
            has_other_accepted,
            is_disputed: shared.is_some_and(|(game, _)| game.is_disputed()),
            is_away: false,
            departure: self.departure,
            news: self.news,
        };
        ModeView { room: Some(room), ..ModeView::default() }
    }

    /// The host's link keeps the time, and this count is only for show.
    fn runs_clock(&self, table: &Table, profile: &Profile) -> bool {
        if !self.is_live() {
            return LocalGameMode.runs_clock(table, profile);
        }
        self.status == Status::Connected && table.game().is_on_the_clock()
    }

    fn is_live(&self) -> bool {
        self.room.game().is_some_and(|game| game.outcome().is_none())
    }

    fn link(&self) -> Option<(u32, &Room)> {
        Some((self.number, &self.room))
    }

    fn on_link_update(&mut self, update: Update, addresses: Vec<String>, context: &mut Context) {
        context.profile.remove_notices(|notice| {
            matches!(notice, Notice::Failed { problem: SessionError::CannotListen { .. } })
        });
        let Update { room, status, departure, .. } = update;
        match self.room.game().zip(room.game()).filter(|(old, new)| old.round == new.round) {
            Some((old, new)) => {
                if old.serial != new.serial {
                    self.news = self.news_between(old, new);
                    self.sent = None;
                }
                context.table.change(|game| game.follow_room(old, &room));
            }
            None => {
                self.news = None;
                if let Some(game) = Game::of_room(&room) {
                    context.begin_game(game);
                }
            }
        }
        self.room = room;
        self.status = status;
        self.addresses = addresses;
        self.departure = departure;
    }
}
