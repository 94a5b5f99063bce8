//! The game on the board as a mirror of a room's match, and the user's seat in it.

use std::time::Duration;

use dipan_lan::{Entry, Match, Room, Stage};
use dipan_record::Details;
use dipan_rules::ByColor;
use dipan_store::save_format::{self, Event, Pairing};

use super::{Activity, Game, PendingChanges};
use crate::setup::Seat;

impl Game {
    /// Builds the game from a room's match. It gives `None` until the room has one.
    pub(crate) fn of_room(room: &Room) -> Option<Game> {
        let (shared, color) = room.game().zip(room.color())?;
        let event = |entry| if entry == Entry::Count { Event::Count } else { Event::Resume };
        let mut record = shared.record(|entry| Some(event(entry).node()))?;
        let mut end = record.main_line().last()?;
        if let Some(outcome) = shared.outcome() {
            end = record.add(end, Event::End(outcome).node());
        }
        let dead = shared.dead().map(|stones| stones.iter().copied().collect());
        save_format::set_dead_marks(&mut record[end], dead.as_ref());

        let mut game = Game::with_played_line_to(record, end);
        if shared.outcome().is_none() {
            game.played.seats[!color] = Seat::Remote;
        }
        game.is_paused = shared.stage == Stage::Paused;
        game.time_control = shared.terms.clock;
        game.pairing = Some(Pairing::Room(color));
        game.store_room_state(room);
        Some(game)
    }

    /// Brings the game up to date with the room's current round. `old` is the match before this
    /// update.
    pub(crate) fn follow_room(&mut self, old: &Match, room: &Room) {
        let Some(new) = room.game() else { return };
        if (&old.entries, &old.stage, &old.names) == (&new.entries, &new.stage, &new.names) {
            return self.store_room_state(room);
        }
        let Some(mut game) = Game::of_room(room) else { return };
        game.copy_local_details(self.record.details());
        let positions = !new.entries.starts_with(&old.entries);
        game.touched = PendingChanges { save: true, tree: true, positions, play: true };
        *self = game;
    }

    /// Copies the details that each side of a room may choose for itself, such as the event.
    pub(super) fn copy_local_details(&mut self, own: Details) {
        self.record.set_details(with_local_details(self.record.details(), own));
    }

    /// Whether they differ from the record's only in what each side may choose for itself.
    pub(crate) fn differ_only_in_local_details(&self, details: &Details) -> bool {
        with_local_details(self.record.details(), details.clone()) == *details
    }

    /// Gives the seats to show. Once a room's game is over both sides can be played here, but its
    /// result is still one side's.
    pub(crate) fn shown_seats(&self) -> ByColor<Seat> {
        let is_at_result = self.ending().is_some() && self.side.is_none();
        Seat::with_pairing(*self.seats(), self.pairing.filter(|_| is_at_result))
    }

    /// Gives the game's room, even if the user is away from it.
    pub(crate) fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub(crate) fn attended_room(&self) -> Option<&Room> {
        self.room().filter(|_| !self.is_away())
    }

    /// The map is forbidden during a game whose room was opened without it.
    pub(crate) fn may_show_map(&self) -> bool {
        let shared = self.room().and_then(Room::game);
        shared.is_none_or(|game| game.terms.shows_map || game.outcome().is_some())
    }

    /// Whether a thumbnail or a diagram may show the map, which the board would show too.
    pub(crate) fn may_show_map_in_picture(&self, is_fair_game: bool) -> bool {
        let is_withheld = is_fair_game && self.record.details().result.is_empty();
        !is_withheld && self.may_show_map() && self.capture_goal().is_none()
    }

    pub(crate) fn is_away(&self) -> bool {
        matches!(self.activity, Activity::AwayFromRoom)
    }

    /// Leaves the room. The seat is kept if the game has begun and has no result.
    pub(crate) fn leave_room_keeping_seat(&mut self) {
        let Some(room) = &self.room else { return };
        if room.has_connected_before() && room.game().is_some_and(|game| game.outcome().is_none()) {
            self.activity = Activity::AwayFromRoom;
            self.touched.save = true;
        } else {
            self.give_up_seat();
        }
    }

    pub(crate) fn return_to_room(&mut self) {
        if self.is_away() {
            self.activity = Activity::Playing;
            self.touched.save = true;
        }
    }

    /// Leaves the room for good. An unfinished game becomes one for two people on this device,
    /// without clocks.
    pub(crate) fn give_up_seat(&mut self) {
        if [self.played.seats.black, self.played.seats.white].contains(&Seat::Remote) {
            self.played.seats = Seat::TWO_PEOPLE;
            self.time_control = None;
            self.pairing = None;
        }
        self.room = None;
        self.return_to_room();
        self.touched.save = true;
    }

    pub(crate) fn store_room_state(&mut self, room: &Room) {
        self.spent = Duration::from_millis(room.game().map_or(0, |game| game.spent).into());
        self.room = Some(room.clone()).filter(|room| !room.peer_has_stored_end());
        self.touched.save = true;
    }
}

fn with_local_details(mut shared: Details, own: Details) -> Details {
    shared.name = own.name;
    shared.event = own.event;
    shared.place = own.place;
    shared.black_rank = own.black_rank;
    shared.white_rank = own.white_rank;
    shared
}
