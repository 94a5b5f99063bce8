//! The game on the board as a mirror of a room's match.

use std::time::Duration;

use dipan_lan::{Entry, Room, Stage};
use dipan_record::Node;

use super::{Event, Game, state};
use crate::Seat;

impl Game {
    /// `None` until the room has a match.
    pub(crate) fn of_room(room: &Room) -> Option<Game> {
        let (shared, color) = room.game().zip(room.color())?;
        let event_node = |event: Event| {
            let mut node = Node::default();
            event.write(&mut node);
            node
        };
        let mut record = shared.record(|entry| {
            Some(event_node(if entry == Entry::Count { Event::Count } else { Event::Resume }))
        })?;
        let mut end = record.main_line().last()?;
        if let Some(outcome) = shared.outcome() {
            end = record.add(end, event_node(Event::End(outcome)));
        }
        state::write_dead(
            &mut record[end],
            shared.dead().map(|it| it.iter().copied().collect()).as_ref(),
        );

        let mut game = Game::at_end_of(record);
        if shared.outcome().is_none() {
            game.seats[!color] = Seat::Remote;
        }
        game.paused = shared.stage == Stage::Paused;
        (game.time_control, game.spent) =
            (shared.terms.clock, Duration::from_millis(shared.spent.into()));
        Some(game)
    }

    /// `goes_on` if the newer game only adds to this one, so that its nodes stand for the same positions.
    pub(crate) fn catch_up(&mut self, newer: Game, goes_on: bool) {
        *self = Game { edition: self.edition + u64::from(!goes_on), ..newer };
    }

    /// What is left is a game for two people here, with its clocks stopped.
    pub(crate) fn leave_room(&mut self) {
        if [self.seats.black, self.seats.white].contains(&Seat::Remote) {
            (self.seats, self.time_control) = (Seat::TWO_PEOPLE, None);
        }
    }
}
