//! A record with the one line that was played, and the place in it that is looked at.
//!
//! The played line is the record's main line up to its head. `play` moves that head, and `edit`
//! changes the line on request. Browsing and side lines only ever add variations. A game does as
//! it is told: the modes say what is allowed.

mod browsing;
mod clock;
mod edit;
mod file;
mod handicap;
mod information;
mod pairing;
pub(crate) mod patch;
mod play;
mod rating;
pub(crate) mod real_board;
mod recording;
mod review;
mod room;
mod saving;
pub(crate) mod state;
pub(crate) mod versions;

use std::num::NonZeroU8;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use dipan_lan::Room;
use dipan_learn::Review;
use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Color, Outcome, Point, Position, TimeControl};
use dipan_store::save_format::{self, Event, Pairing, Rating, RatingState};

use self::state::{NodeState, Stage};
use crate::error::SessionError;
use crate::setup::{Seat, Setup};

/// Cloning a game is quick however large its record is, since clones share their nodes.
#[derive(Clone)]
pub(crate) struct Game {
    record: Record,
    played: LineInPlay,
    /// A what-if that is being played instead of the game.
    side: Option<LineInPlay>,
    provenance: Provenance,
    /// The name of the file that the record came from.
    source_file: Option<String>,
    activity: Activity,
    /// The position and stage at the cursor.
    state: NodeState,
    is_paused: bool,
    free_handicap: Option<FreeHandicap>,
    rating: Rating,
    /// The number of edits so far, which decides conflicts when two versions are merged.
    edits: u32,
    review: Option<Arc<Review>>,
    time_control: Option<TimeControl>,
    /// The time that the side to move has used on this turn.
    spent: Duration,
    /// The room holds the user's seat until both sides have the result.
    room: Option<Room>,
    pairing: Option<Pairing>,
    touched: PendingChanges,
}

/// Where a game came from.
#[derive(Clone, Copy, PartialEq)]
enum Provenance {
    PlayedHere,
    /// The moves that came with the record were played elsewhere, so undo cannot take them back.
    Imported,
    /// The record came with a result too, so any further play is a side line.
    ImportedWithResult,
}

/// What the user is doing with a game.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
    Playing,
    /// The game waits while its record is browsed and edited.
    Studying(BrowsingCursor),
    /// The game is being taken down from a real board. The cursor stays on the played line.
    Recording(BrowsingCursor),
    /// The user has left a room in the middle of its game, and keeps the seat.
    AwayFromRoom,
}

#[derive(Clone, Copy)]
pub(crate) struct BrowsingCursor {
    cursor: NodeId,
    /// The last node of the line that the cursor is in.
    end: NodeId,
}

/// A line that is being played.
#[derive(Clone, Copy, PartialEq)]
struct LineInPlay {
    /// Play goes on from this node.
    head: NodeId,
    /// Redo leads to this node. Undone nodes are out of the tree, unless they hold the user's notes.
    tip: NodeId,
    /// The nodes up to here were in the record before this line, and undo leaves them there.
    floor: NodeId,
    seats: ByColor<Seat>,
}

/// Black chooses where the handicap stones go.
#[derive(Clone, Default)]
struct FreeHandicap {
    /// The stones that undo has taken off, for redo.
    lifted: Vec<Point>,
}

/// What has changed in a game. The table derives saves and stale caches from it.
#[derive(Clone, Copy, Default)]
pub(crate) struct PendingChanges {
    /// Something that a save holds has changed.
    pub(crate) save: bool,
    /// The shape of the tree has changed.
    pub(crate) tree: bool,
    /// A node may now stand for another position.
    pub(crate) positions: bool,
    /// Play has moved, or has other players.
    pub(crate) play: bool,
}

impl Provenance {
    fn of_import(record: &Record) -> Provenance {
        let has_result = !record.details().result.is_empty();
        if has_result { Provenance::ImportedWithResult } else { Provenance::Imported }
    }
}

impl Game {
    pub(crate) fn new(setup: &Setup, date: NaiveDate) -> Result<Game, SessionError> {
        let (size, rules) = (setup.size()?, setup.validated_rules()?);
        let mut record = Record::new(size);
        record.set_rules(rules);
        record[Record::ROOT].set_text("DT", &date.to_string());
        if let Some(goal) = setup.capture_goal {
            save_format::set_capture_goal(&mut record, goal);
        }
        if let Some(control) = setup.time_control()? {
            record.set_time_control(control);
        }
        let mut game = Game::with_played_line_to(record, Record::ROOT);
        game.provenance = Provenance::PlayedHere;
        game.time_control = setup.clock;
        if rules.handicap > 0 {
            game.free_handicap = setup.free_placement.then(Default::default);
            if !setup.free_placement {
                game.place_handicap_on_star_points();
            }
        }
        game.set_seats(setup.seats)?;
        game.rating.state = setup.matches_level.then_some(RatingState::Pending);
        Ok(game)
    }

    /// Makes a game of two people whose played line ends at `head`.
    fn with_played_line_to(record: Record, head: NodeId) -> Game {
        Game {
            state: NodeState::at(&record, head),
            provenance: Provenance::of_import(&record),
            source_file: None,
            record,
            played: LineInPlay { head, tip: head, floor: head, seats: Seat::TWO_PEOPLE },
            side: None,
            activity: Activity::Playing,
            is_paused: false,
            free_handicap: None,
            rating: Rating::default(),
            edits: 0,
            review: None,
            time_control: None,
            spent: Duration::ZERO,
            room: None,
            pairing: None,
            touched: PendingChanges::default(),
        }
    }

    /// Gives the choices that would start this game again.
    pub(crate) fn setup(&self) -> Setup {
        let (size, rules) = (self.record.size(), self.position().rules());
        let has_no_komi = rules.komi == rules.usual_komi(true);
        Setup {
            columns: size.columns(),
            rows: size.rows(),
            rules: rules.for_even_game(),
            komi: Some(rules.komi.points()),
            handicap: rules.handicap.min(size.max_handicap()).max(usize::from(has_no_komi)),
            free_placement: self.free_handicap.is_some(),
            seats: ByColor::from_fn(|color| match self.seats()[color] {
                Seat::Remote => Seat::Person,
                seat => seat,
            }),
            matches_level: self.rating_state().is_some(),
            capture_goal: self.capture_goal(),
            clock: self.time_control,
        }
    }

    /// Tells what has changed since the last call.
    pub(crate) fn take_pending_changes(&mut self) -> PendingChanges {
        std::mem::take(&mut self.touched)
    }

    pub(crate) fn capture_goal(&self) -> Option<NonZeroU8> {
        save_format::capture_goal(&self.record)
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// Gives the node whose position is on the board.
    pub(crate) fn cursor(&self) -> NodeId {
        self.browsed().map_or(self.line().head, |browsed| browsed.cursor)
    }

    pub(crate) fn state(&self) -> &NodeState {
        &self.state
    }

    /// Gives the state at the end of the played line, wherever the cursor is.
    pub(crate) fn final_state(&self) -> NodeState {
        NodeState::at(&self.record, self.played.head)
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

    /// Gives the side to move or, on the computer's turn, the person's side.
    pub(crate) fn acting_person(&self) -> Color {
        if self.is_persons_turn() { self.to_move() } else { !self.to_move() }
    }

    /// The result that the record came with or was given, while the cursor is at the game's end.
    pub(crate) fn recorded_outcome(&self) -> Option<Outcome> {
        let is_own = !self.has_imported_result() && self.ending().is_some();
        self.record.outcome().filter(|_| self.cursor() == self.played.head && !is_own)
    }

    /// How the played line ended, if it was ended here.
    pub(crate) fn ending(&self) -> Option<Outcome> {
        Event::ending(&self.record[self.played.head])
    }

    /// The user's colour and the last node, if they have finished a game of Go here against the
    /// computer or in a room.
    pub(crate) fn users_color_and_end_node(&self) -> Option<(Color, NodeId)> {
        self.ending().filter(|_| self.capture_goal().is_none())?;
        let faces_computer = |&color: &Color| self.played.seats[!color].is_computer();
        let color = match self.pairing {
            Some(Pairing::Room(color)) => color,
            _ if self.is_imported() => return None,
            _ => Color::BOTH.into_iter().find(faces_computer)?,
        };
        Some((color, self.played.head))
    }

    pub(crate) fn activity(&self) -> Activity {
        self.activity
    }

    fn browsed(&self) -> Option<BrowsingCursor> {
        match self.activity {
            Activity::Studying(browsed) | Activity::Recording(browsed) => Some(browsed),
            Activity::Playing | Activity::AwayFromRoom => None,
        }
    }

    fn is_imported(&self) -> bool {
        self.provenance != Provenance::PlayedHere
    }

    fn has_imported_result(&self) -> bool {
        self.provenance == Provenance::ImportedWithResult
    }

    /// Gives the line that new moves are added to.
    fn line(&self) -> &LineInPlay {
        self.side.as_ref().unwrap_or(&self.played)
    }

    fn line_mut(&mut self) -> &mut LineInPlay {
        self.side.as_mut().unwrap_or(&mut self.played)
    }

    /// Works out the state again. This is needed when the cursor has moved, or the nodes before it
    /// have changed.
    fn recompute_state(&mut self) {
        self.state = NodeState::at(&self.record, self.cursor());
        // A record that came with its result has been counted already, even if it ends in passes.
        let has_marks = self.state.dead.is_some() || self.side.is_some();
        if self.has_imported_result() && self.state.stage == Stage::Counting && !has_marks {
            self.state.stage = Stage::Playing;
            self.state.position.reset_passes();
        }
    }
}
