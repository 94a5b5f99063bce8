//! A record with the one line that was played, and the place in it that is looked at.
//!
//! The played line is the record's main line up to its head. `play` moves that head and `edit`
//! changes the line on request; browsing and side lines have places of their own, and only ever add
//! variations. A game does as it is told: the modes say what is allowed.

mod bookmarks;
mod browsing;
mod clock;
mod edit;
mod file;
mod handicap;
mod information;
mod pairing;
mod patch;
mod play;
mod rating;
mod recording;
mod review;
mod room;
mod state;
mod versions;

use std::num::NonZeroU8;
use std::sync::Arc;
use std::time::Duration;

use dipan_lan::Room;
use dipan_learn::Review;
use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Color, Outcome, Position, TimeControl};
use dipan_store::Pairing;

pub(crate) use self::bookmarks::{LoadError, is_save, seats_of};
pub(crate) use self::patch::Change;
pub(crate) use self::rating::{Gain, Rating, VoidReason};
pub(crate) use self::state::{Event, Stage, State};
use crate::error::SessionError;
use crate::setup::{Seat, Setup};

const CAPTURE_GOAL: &str = "DPG";

/// Quick to clone, however large its record.
#[derive(Clone)]
pub(crate) struct Game {
    record: Record,
    played: Line,
    /// A what-if that is being played instead.
    side: Option<Line>,
    browsed: Option<browsing::Browsed>,
    /// What the nodes up to the cursor add up to.
    state: State,
    /// The played line up to its floor was played elsewhere, so undo cannot take it back.
    is_imported: bool,
    /// The record came with a result, so any further play is a side line.
    is_closed: bool,
    is_paused: bool,
    /// It is then always browsed, with the cursor on the played line.
    is_recording: bool,
    free_handicap: Option<handicap::FreeHandicap>,
    rated: rating::Rated,
    review: Option<Arc<Review>>,
    time_control: Option<TimeControl>,
    /// On the current turn.
    spent: Duration,
    /// It holds the user's seat, until both sides have the result.
    room: Option<Room>,
    /// The user has left that room, and keeps the seat.
    is_away: bool,
    pairing: Option<Pairing>,
    touched: Touched,
}

/// A line that is being played.
#[derive(Clone, Copy, PartialEq)]
struct Line {
    head: NodeId,
    /// Where redo leads. Undone nodes are out of the tree, unless they hold the user's notes.
    tip: NodeId,
    /// The nodes up to here were in the record before this line, and undo leaves them there.
    floor: NodeId,
    seats: ByColor<Seat>,
}

/// What changes have touched. Saves and caches follow from it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Touched {
    /// Anything that a save holds.
    pub(crate) save: bool,
    /// The shape of the tree.
    pub(crate) tree: bool,
    /// A node may now stand for another position.
    pub(crate) positions: bool,
    /// Play has moved, or has other players.
    pub(crate) play: bool,
}

impl Game {
    pub(crate) fn new(setup: &Setup) -> Result<Game, SessionError> {
        let (size, rules) = (setup.size()?, setup.agreed_rules()?);
        let mut record = Record::new(size);
        record.set_rules(rules);
        record[Record::ROOT].set_text("DT", &chrono::Local::now().format("%F").to_string());
        if let Some(goal) = setup.capture_goal {
            record[Record::ROOT].set_text(CAPTURE_GOAL, &goal.to_string());
        }
        if let Some(control) = setup.time_control()? {
            record.set_time_control(control);
        }
        let mut game = Game::ending_at(record, Record::ROOT);
        game.is_imported = false;
        game.time_control = setup.clock;
        if rules.handicap > 0 {
            game.free_handicap = setup.free_placement.then(Default::default);
            if !setup.free_placement {
                game.fill_star_points();
            }
        }
        game.set_seats(setup.seats)?;
        game.rated.rating = setup.matches_level.then_some(Rating::Pending);
        Ok(game)
    }

    /// With two people seated.
    fn ending_at(record: Record, head: NodeId) -> Game {
        Game {
            state: State::at(&record, head),
            is_imported: true,
            is_closed: !record.details().result.is_empty(),
            record,
            played: Line { head, tip: head, floor: head, seats: Seat::TWO_PEOPLE },
            side: None,
            browsed: None,
            is_paused: false,
            is_recording: false,
            free_handicap: None,
            rated: Default::default(),
            review: None,
            time_control: None,
            spent: Duration::ZERO,
            room: None,
            is_away: false,
            pairing: None,
            touched: Touched::default(),
        }
    }

    /// The choices that would start this game again.
    pub(crate) fn setup(&self) -> Setup {
        let (size, rules) = (self.record.size(), self.position().rules());
        let has_no_komi = rules.komi == rules.usual_komi(true);
        Setup {
            columns: size.columns(),
            rows: size.rows(),
            rules: rules.even(),
            komi: Some(rules.komi.points()),
            handicap: rules.handicap.min(size.max_handicap()).max(usize::from(has_no_komi)),
            free_placement: self.free_handicap.is_some(),
            seats: ByColor::from_fn(|color| match self.seats()[color] {
                Seat::Remote => Seat::Person,
                seat => seat,
            }),
            matches_level: self.rating().is_some(),
            capture_goal: self.capture_goal(),
            clock: self.time_control,
        }
    }

    /// Since the last call.
    pub(crate) fn take_touched(&mut self) -> Touched {
        std::mem::take(&mut self.touched)
    }

    pub(crate) fn capture_goal(&self) -> Option<NonZeroU8> {
        self.record[Record::ROOT].text(CAPTURE_GOAL)?.parse().ok()
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// The node on the board.
    pub(crate) fn cursor(&self) -> NodeId {
        self.browsed.map_or(self.line().head, |browsed| browsed.cursor)
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// At the end of the played line, wherever the cursor is.
    pub(crate) fn final_state(&self) -> State {
        State::at(&self.record, self.played.head)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.state.position
    }

    pub(crate) fn seats(&self) -> &ByColor<Seat> {
        &self.line().seats
    }

    pub(crate) fn to_move(&self) -> Color {
        if self.stones_to_place() > 0 { Color::Black } else { self.position().to_move() }
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        self.seats()[self.to_move()] == Seat::Person
    }

    /// The side to move, or the only person at the board.
    pub(crate) fn acting_person(&self) -> Color {
        if self.is_persons_turn() { self.to_move() } else { !self.to_move() }
    }

    /// The result that the record came with or was given, while the cursor is at the game's end.
    pub(crate) fn recorded_outcome(&self) -> Option<Outcome> {
        let is_own = !self.is_closed && self.ending().is_some();
        self.record.outcome().filter(|_| self.cursor() == self.played.head && !is_own)
    }

    /// How the played line ended, if it was ended here.
    pub(crate) fn ending(&self) -> Option<Outcome> {
        Event::ending(&self.record[self.played.head])
    }

    /// The user's colour and the last node, if they have finished a game of Go here against the
    /// computer or in a room.
    pub(crate) fn own_finished_side(&self) -> Option<(Color, NodeId)> {
        self.ending().filter(|_| self.capture_goal().is_none())?;
        let faces_computer = |&color: &Color| self.played.seats[!color].is_computer();
        let color = match self.pairing {
            Some(Pairing::Room(color)) => color,
            _ if self.is_imported => return None,
            _ => Color::BOTH.into_iter().find(faces_computer)?,
        };
        Some((color, self.played.head))
    }

    /// The one that moves go to.
    fn line(&self) -> &Line {
        self.side.as_ref().unwrap_or(&self.played)
    }

    fn line_mut(&mut self) -> &mut Line {
        self.side.as_mut().unwrap_or(&mut self.played)
    }

    /// To be called when the cursor has moved, or the nodes before it have changed.
    fn replay(&mut self) {
        self.state = State::at(&self.record, self.cursor());
    }
}
