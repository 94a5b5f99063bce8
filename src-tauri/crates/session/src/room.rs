//! A game with someone on another device. The link's match is the truth: the user's commands go
//! out as acts, and the game on the board is rebuilt from what comes back.

use dipan_lan::{Act, Match, Objection, Request, Room, Stage, Status, Update};
use dipan_rules::{Color, Move, toggle_dead};
use serde::Serialize;
use ts_rs::TS;

use crate::game::Game;
use crate::{Action, Command, Problem, Session};

pub(crate) struct Visit {
    /// Tells one link from the next. It lasts through rematches.
    pub(crate) number: u64,
    pub(crate) room: Room,
    status: Status,
    pub(crate) addresses: Vec<String>,
    /// For the host to hand to the link.
    pub(crate) outbox: Vec<Act>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct RoomView {
    status: Status,
    /// The code and the addresses, while a host waits for its guest.
    invitation: Option<(String, Vec<String>)>,
    /// Whether a game is under way, during which nothing helps either side.
    is_live: bool,
    shows_map: bool,
    /// What is being asked for, and whether by this side.
    request: Option<(Request, bool)>,
    /// Whether this side, and the other, has accepted the marks.
    accepted: [bool; 2],
    /// Another dispute ends the game with all stones alive.
    is_disputed: bool,
}

impl Session {
    /// Leaves any other room. The game on the board stays until this one's has come.
    pub(crate) fn enter_room(&mut self, room: Room) {
        match Game::of_room(&room) {
            Some(game) => self.begin(game),
            None => self.leave_room(),
        }
        self.visit(room);
    }

    /// For a room whose game, if it has one, is on the board already.
    pub(crate) fn visit(&mut self, room: Room) {
        self.visits += 1;
        let status = if room.has_met() { Status::Lost } else { Status::Waiting };
        self.visit = Some(Visit {
            number: self.visits,
            room,
            status,
            addresses: Vec::new(),
            outbox: Vec::new(),
        });
    }

    pub(crate) fn leave_room(&mut self) {
        if self.visit.take().is_some_and(|it| it.room.game().is_some()) {
            self.edit(Game::leave_room);
        }
    }

    pub(crate) fn hear_room(&mut self, Update { room, status, .. }: Update) {
        let Some(mut visit) = self.visit.take() else { return };
        let (old, new, mut has_changed) = (visit.room.game(), room.game(), false);
        let shown = |game: &Match| (game.entries.clone(), game.stage.clone(), game.names.clone());
        match Game::of_room(&room) {
            Some(game) if old.map(|it| it.round) != new.map(|it| it.round) => self.begin(game),
            Some(game) if old.map(shown) != new.map(shown) => {
                let goes_on =
                    old.zip(new).is_some_and(|(old, new)| new.entries.starts_with(&old.entries));
                self.game.catch_up(game, goes_on);
                has_changed = true;
            }
            Some(game) => {
                self.game.spent = game.spent;
                self.beats += 1;
            }
            None => {}
        }
        (visit.room, visit.status) = (room, status);
        self.visit = Some(visit);
        if has_changed {
            self.note_change();
        }
    }

    /// The room that belongs in the save of the game on the board.
    pub(crate) fn saved_room(&self) -> Option<&Room> {
        self.visit.as_ref().map(|it| &it.room).filter(|room| room.game().is_some())
    }

    /// Whether a game in a room is under way.
    pub(crate) fn is_in_room(&self) -> bool {
        self.shared_game().is_some_and(|(game, _)| game.outcome().is_none())
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.visit.as_ref().is_some_and(|it| it.status == Status::Connected)
    }

    /// `None` if the room has no say in that.
    pub(crate) fn room_allows(&self, action: Action) -> Option<bool> {
        match action {
            Action::LeaveRoom => Some(self.visit.is_some()),
            Action::ShowCount | Action::HideCount => self
                .shared_game()
                .filter(|(game, _)| !game.terms.shows_map && self.is_in_room())
                .map(|_| false),
            _ => self.act_for(&Command::Act { action }).map(|act| act.is_ok()),
        }
    }

    /// `None` if the command is not the room's business.
    pub(crate) fn apply_to_room(&mut self, command: &Command) -> Option<Result<(), Problem>> {
        let act = self.act_for(command)?;
        Some(act.map(|act| self.visit.iter_mut().for_each(|it| it.outbox.push(act.clone()))))
    }

    fn act_for(&self, command: &Command) -> Option<Result<Act, Problem>> {
        let (game, color) = self.shared_game()?;
        let answer = |agrees| {
            game.request
                .filter(|&(by, _)| by != color)
                .map(|(_, request)| Act::Answer { request, agrees })
        };
        let dead = || game.dead().map(<[_]>::to_vec);
        let act = match *command {
            Command::Act { action: Action::Rematch } => {
                Ok(Some(Act::Ask { request: Request::Rematch }))
            }
            Command::Act { action: Action::Agree } => Ok(answer(true)),
            Command::Act { action: Action::Refuse } => Ok(answer(false)),
            _ if game.outcome().is_some() => return None,
            Command::Play { point } => game.move_act(Move::Place(point)).map(Some),
            Command::ToggleDead { point } => Ok(dead().map(|dead| {
                let mut dead = dead.into_iter().collect();
                toggle_dead(self.game.position().board(), &mut dead, point);
                Act::Mark { dead: dead.iter().collect() }
            })),
            Command::Act { action } => match action {
                Action::ShowCount | Action::HideCount | Action::LeaveRoom => return None,
                Action::Pass => game.move_act(Move::Pass).map(Some),
                Action::Undo => Ok(Some(Act::Ask { request: Request::Undo })),
                Action::Pause => Ok(Some(Act::Ask { request: Request::Pause })),
                Action::AskToCount => Ok(Some(Act::Ask { request: Request::Count })),
                Action::Continue => Ok(Some(Act::Continue)),
                Action::AcceptCount => Ok(dead().map(|dead| Act::Accept { dead })),
                Action::ResumePlay => Ok(Some(Act::Dispute)),
                Action::Resign => Ok(Some(Act::Resign)),
                _ => Ok(None),
            },
            Command::SetSeats { .. }
            | Command::Browse { .. }
            | Command::Edit { .. }
            | Command::Practise { .. } => Ok(None),
            _ => return None,
        };
        Some(match act {
            Ok(Some(act)) if self.is_connected() && game.after(color, &act, game.spent).is_ok() => {
                Ok(act)
            }
            Err(Objection::Illegal(reason)) => Err(reason.into()),
            _ => Err(Problem::NotAllowedNow),
        })
    }

    pub(crate) fn room_view(&self) -> Option<RoomView> {
        let Visit { room, status, addresses, .. } = self.visit.as_ref()?;
        let shared = self.shared_game();
        let is_inviting = room.bind().is_some() && *status == Status::Waiting;
        Some(RoomView {
            status: *status,
            invitation: is_inviting.then(|| (room.code().to_owned(), addresses.clone())),
            is_live: self.is_in_room(),
            shows_map: shared.is_none_or(|(game, _)| game.terms.shows_map),
            request: shared
                .and_then(|(game, color)| game.request.map(|(by, request)| (request, by == color))),
            accepted: match shared {
                Some((Match { stage: Stage::Counting { accepted, .. }, .. }, color)) => {
                    [accepted[color], accepted[!color]]
                }
                _ => [false; 2],
            },
            is_disputed: shared.is_some_and(|(game, _)| game.is_disputed()),
        })
    }

    fn shared_game(&self) -> Option<(&Match, Color)> {
        let room = &self.visit.as_ref()?.room;
        room.game().zip(room.color())
    }
}
