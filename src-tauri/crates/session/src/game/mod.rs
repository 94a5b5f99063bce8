//! A record with a cursor and two seats. It does as it is told; the session says what is allowed.

mod edit;
mod file;
mod handicap;
mod journal;
mod shared;
mod state;
mod study;
mod undo;

use std::mem::discriminant;
use std::num::NonZeroU8;
use std::time::Duration;

use dipan_engine::Level;
use dipan_lan::Room;
use dipan_learn::Review;
use dipan_record::{Node, NodeId, Record};
use dipan_rules::{ByColor, Color, Margin, Move, Outcome, Point, PointSet, Position, TimeControl};
use serde::Serialize;
use ts_rs::TS;

pub use self::edit::Edit;
pub(crate) use self::file::LoadError;
use self::handicap::FreeHandicap;
use self::journal::Journal;
pub(crate) use self::state::{Event, Stage, State};
use self::study::Bookmark;
pub use self::study::Place;
use crate::{Problem, Seat, Setup};

const CAPTURE_GOAL: &str = "DPG";

/// Where a game of "Match my level" stands with the user's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rating {
    Pending,
    /// The user has taken a move back, or had other help.
    Void,
    Counted,
}

pub(crate) struct Game {
    record: Record,
    cursor: NodeId,
    /// The end of the line that redo follows.
    tip: NodeId,
    /// What the line up to the cursor adds up to.
    state: State,
    seats: ByColor<Seat>,
    pub(crate) paused: bool,
    /// The record came with a result: further play is a variation, and leaves the result alone.
    keeps_result: bool,
    free_handicap: Option<FreeHandicap>,
    pub(crate) rating: Option<Rating>,
    /// Set while the record is being studied.
    bookmark: Option<Bookmark>,
    journal: Journal,
    /// Counts the changes after which a node may stand for another position.
    edition: u64,
    review: Option<Review>,
    time_control: Option<TimeControl>,
    /// On the current turn.
    pub(crate) spent: Duration,
    /// The room that the save was made in, until the session takes it.
    pub(crate) saved_room: Option<Room>,
}

impl Game {
    pub(crate) fn new(setup: &Setup) -> Result<Game, Problem> {
        let (size, rules) = (setup.size()?, setup.rules()?);
        let mut record = Record::new(size);
        record.set_rules(rules);
        record[Record::ROOT].set_text("DT", &chrono::Local::now().format("%F").to_string());
        if let Some(goal) = setup.capture_goal {
            record[Record::ROOT].set_text(CAPTURE_GOAL, &goal.to_string());
        }
        setup.time_control()?.into_iter().for_each(|control| record.set_time_control(control));
        let mut game = Game::at_end_of(record);
        game.time_control = setup.clock;
        if rules.handicap > 0 {
            game.free_handicap = setup.free_placement.then(FreeHandicap::default);
            if !setup.free_placement {
                game.fill_star_points();
            }
        }
        game.set_seats(setup.seats)?;
        game.rating = setup.matches_level.then_some(Rating::Pending);
        Ok(game)
    }

    fn at_end_of(record: Record) -> Game {
        let end = record.main_line().last().unwrap_or(Record::ROOT);
        Game {
            state: State::at(&record, end),
            keeps_result: !record.details().result.is_empty(),
            record,
            cursor: end,
            tip: end,
            seats: Seat::TWO_PEOPLE,
            paused: false,
            free_handicap: None,
            rating: None,
            bookmark: None,
            journal: Journal::default(),
            edition: 0,
            review: None,
            time_control: None,
            spent: Duration::ZERO,
            saved_room: None,
        }
    }

    /// The choices that would start this game again.
    pub(crate) fn setup(&self) -> Setup {
        let (size, rules) = (self.record.size(), self.position().rules());
        let has_no_komi = rules.komi == rules.ruleset.default_komi(true);
        Setup {
            columns: size.columns(),
            rows: size.rows(),
            ruleset: rules.ruleset,
            komi: Some(rules.komi.points()),
            handicap: rules.handicap.min(size.max_handicap()).max(usize::from(has_no_komi)),
            free_placement: self.free_handicap.is_some(),
            seats: ByColor::from_fn(|color| match self.seats[color] {
                Seat::Remote => Seat::Person,
                seat => seat,
            }),
            matches_level: self.rating.is_some(),
            capture_goal: self.capture_goal(),
            clock: self.time_control,
        }
    }

    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    pub(crate) fn capture_goal(&self) -> Option<NonZeroU8> {
        self.record[Record::ROOT].text(CAPTURE_GOAL)?.parse().ok()
    }

    /// With the nodes of its moves. An edit of those moves outdates it.
    pub(crate) fn review(&self) -> Option<(&Review, Vec<NodeId>)> {
        let review = self.review.as_ref()?;
        Some((review, review.nodes_in(&self.record)?))
    }

    pub(crate) fn set_review(&mut self, review: Review) {
        self.review = Some(review);
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub(crate) fn edition(&self) -> u64 {
        self.edition
    }

    /// The positions at some nodes of the current line, which are given in its order.
    pub(crate) fn positions(&self, nodes: &[NodeId]) -> Vec<(NodeId, Position)> {
        let (mut position, mut found) = (self.record.start(), Vec::new());
        for id in nodes.last().map_or_else(Vec::new, |&last| self.record.path_to(last)) {
            self.record.apply(id, &mut position);
            if nodes.get(found.len()) == Some(&id) {
                found.push((id, position.clone()));
            }
        }
        found
    }

    pub(crate) fn rename(&mut self, name: String) {
        let mut details = self.record.details();
        details.name = name;
        self.set_details(details, self.record.rules());
    }

    /// A record of nothing but a copy of the root.
    fn head(&self) -> Record {
        let mut head = Record::new(self.record.size());
        head[Record::ROOT] = self.record[Record::ROOT].clone();
        head
    }

    /// The result that the record came with, while the cursor is at the end that it belongs to.
    pub(crate) fn recorded_outcome(&self) -> Option<Outcome> {
        let is_at_end = || self.record.main_line().last() == Some(self.cursor);
        self.record.outcome().filter(|_| self.keeps_result && is_at_end())
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn position(&self) -> &Position {
        &self.state.position
    }

    pub(crate) fn seats(&self) -> &ByColor<Seat> {
        &self.seats
    }

    pub(crate) fn set_seats(&mut self, seats: ByColor<Seat>) -> Result<(), Problem> {
        Seat::check(&seats)?;
        if std::mem::replace(&mut self.seats, seats) != seats {
            self.rating = None;
        }
        if self.stones_to_place() > 0 && self.seats.black != Seat::Person {
            self.fill_star_points();
        }
        Ok(())
    }

    pub(crate) fn void_rating(&mut self) {
        if self.rating == Some(Rating::Pending) {
            self.rating = Some(Rating::Void);
        }
    }

    /// Where the computer has just played on, although the person had passed.
    pub(crate) fn reply_to_pass(&self) -> Option<Point> {
        let (color, reply) = self.record[self.cursor].played().filter(|_| !self.is_studied())?;
        let before = self.record[self.record.parent(self.cursor)?].played()?;
        reply.point().filter(|_| {
            before == (!color, Move::Pass)
                && ![Seat::Person, Seat::Remote].contains(&self.seats[color])
        })
    }

    /// Gives the side to move to an opponent that cannot fail.
    pub(crate) fn seat_stand_in(&mut self) {
        let color = self.to_move();
        self.seats[color] = Seat::Computer { level: Level::ClassicHard };
    }

    pub(crate) fn to_move(&self) -> Color {
        if self.stones_to_place() > 0 { Color::Black } else { self.position().to_move() }
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        self.seats[self.to_move()] == Seat::Person
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<(), Problem> {
        let color = self.to_move();
        if let Move::Place(point) = played {
            self.position().check(color, point)?;
        }
        if self.position().move_number() >= Position::MAX_MOVES {
            return Err(Problem::MoveLimit { limit: Position::MAX_MOVES });
        }
        let child = self.record.child_with(self.cursor, (color, played));
        let node = Node::with_move(color, played);
        match (child, self.is_studied()) {
            (Some(child), true) => self.visit(child),
            (None, true) => self.add_variation(node),
            (_, false) => {
                let child = child.unwrap_or_else(|| self.record.add(self.cursor, node));
                self.punch_clock(color, child);
                self.enter(child);
                if self
                    .capture_goal()
                    .is_some_and(|it| self.position().prisoners()[color] >= it.get().into())
                {
                    self.add_event(
                        Event::End(Outcome::Win { winner: color, margin: Margin::Unknown }),
                        None,
                    );
                }
            }
        }
        Ok(())
    }

    fn punch_clock(&mut self, color: Color, id: NodeId) {
        let (spent, before) = (std::mem::take(&mut self.spent), self.state.clocks[color]);
        let left =
            self.time_control.and_then(|it| it.after_move(before.unwrap_or(it.start()), spent));
        left.into_iter().for_each(|clock| self.record[id].set_clock(color, clock));
    }

    /// An event of the same kind at the same place is replaced, so a count can be corrected.
    pub(crate) fn add_event(&mut self, event: Event, dead: Option<&PointSet>) {
        let is_same_kind = |other: Event| discriminant(&other) == discriminant(&event);
        let is_final = self.keeps_result && matches!(event, Event::End(_));
        let child = self.child(|node| {
            Event::of(node).is_some_and(|it| if is_final { it == event } else { is_same_kind(it) })
        });
        let child = child.unwrap_or_else(|| self.record.add(self.cursor, Node::default()));
        event.write(&mut self.record[child]);
        state::write_dead(&mut self.record[child], dead);
        self.enter(child);
    }

    pub(crate) fn mark_dead(&mut self, dead: PointSet) {
        state::write_dead(&mut self.record[self.cursor], Some(&dead));
        self.state.dead = Some(dead);
    }

    fn child(&self, is_wanted: impl Fn(&Node) -> bool) -> Option<NodeId> {
        self.record.children(self.cursor).iter().copied().find(|&id| is_wanted(&self.record[id]))
    }

    /// Steps into a node that has just been played.
    fn enter(&mut self, id: NodeId) {
        self.tip = self.record.line_from(id).last().unwrap_or(id);
        if !self.keeps_result {
            self.record.promote(id);
        }
        self.derive_result();
        self.go_to(id);
    }

    /// A record that came without a result has that of its main line.
    fn derive_result(&mut self) {
        if !self.keeps_result {
            let end = self.record.main_line().last().and_then(|id| Event::of(&self.record[id]));
            self.record.set_outcome(match end {
                Some(Event::End(outcome)) => Some(outcome),
                _ => None,
            });
        }
    }

    fn go_to(&mut self, id: NodeId) {
        self.cursor = id;
        self.state = State::at(&self.record, id);
    }
}
