//! All that the screen shows, in one value. Grids are flat, row by row from the top.

mod change;
mod coach;
mod count;
mod map;
mod record;

use dipan_engine::Level;
use dipan_record::Mark;
use dipan_rules::{Board, ByColor, Color, Life, Outcome, Point, Rules, Size};
use dipan_store::SaveFault;
use dipan_territory::Zone;
use serde::Serialize;
use ts_rs::TS;

use self::coach::{CoachView, Teaching};
use self::count::CountView;
use self::map::MapView;
use self::record::RecordView;
use crate::clocks::ClocksView;
use crate::coach::Check;
use crate::ending::Proposal;
use crate::game::{Rating, Stage};
use crate::host::OpenedView;
use crate::job::Ticket;
use crate::practice::PracticeView;
use crate::room::RoomView;
use crate::{Action, Notice, Seat, Session, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    Playing,
    Paused,
    Counting,
    Finished,
    /// The game waits while its record is browsed and edited.
    Studying,
    /// The game waits while a lesson or a problem is on the board.
    Practising,
}

/// Its JSON form is the interface; `ui/types/ipc.d.ts` is generated from it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct View {
    /// Grows with every change, so that a view that arrives late can be dropped.
    revision: u32,
    /// Tells one game from the next. It is 0 until there is a game.
    game_number: u32,
    size: Size,
    column_letters: String,
    star_points: Vec<Point>,
    rules: Rules,
    setup: Setup,
    players: ByColor<PlayerView>,

    /// `X`, `O` or `.` for each point.
    stones: String,
    /// 0 where there is no stone, or one that no move put there.
    move_numbers: Vec<u16>,
    last_move: Option<LastMove>,
    short_of_liberties: Vec<ShortChain>,
    #[serde(flatten)]
    map: MapView,
    #[serde(flatten)]
    record: RecordView,
    #[serde(flatten)]
    coach: CoachView,
    count: Option<CountView>,
    practice: Option<PracticeView>,
    clocks: Option<ClocksView>,
    room: Option<RoomView>,

    phase: Phase,
    move_number: usize,
    to_move: Color,
    /// Who would be resigning or asking to count.
    acting_person: Color,
    stones_to_place: usize,
    can_play: bool,
    thinking: bool,
    proposal: Option<Proposal>,
    outcome: Option<Outcome>,
    /// The result that an opened record came with.
    recorded_outcome: Option<Outcome>,
    /// Where the computer found something left to play when the user passed.
    still_open: Option<Zone>,
    /// Whether the user has told "Match my level" their experience.
    knows_experience: bool,
    rating: Option<Rating>,
    /// Who the user would meet in the same game again, once this one has counted.
    next_level: Option<Level>,
    allowed: Vec<Action>,
    notices: Vec<Notice>,
    pub(crate) opened: Option<OpenedView>,
    pub(crate) save_fault: Option<SaveFault>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PlayerView {
    name: Option<String>,
    seat: Seat,
    prisoners: usize,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
struct LastMove {
    color: Color,
    /// None is a pass.
    point: Option<Point>,
}

/// A chain with one or two liberties that could be captured.
#[derive(Clone, Debug, Serialize, TS)]
struct ShortChain {
    stones: Vec<Point>,
    liberties: Vec<Point>,
}

impl View {
    /// Turns the view of an exercise's own board into that of the session which it is part of.
    pub(crate) fn of_practice(
        mut self,
        session: &Session,
        practice: PracticeView,
        allowed: Vec<Action>,
        marks: Vec<(Point, Mark)>,
    ) -> View {
        self.coach.teaching =
            session.practice.as_ref().map(|it| Teaching::of(it.board.game.position().board()));
        self.record.set_marks(marks);
        View {
            revision: session.revision,
            setup: session.game.setup(),
            phase: Phase::Practising,
            practice: Some(practice),
            can_play: allowed.contains(&Action::Pass),
            allowed,
            knows_experience: session.progress.first_guess.is_some(),
            notices: session.notices.clone(),
            ..self
        }
    }
}

impl Session {
    pub fn view(&self) -> View {
        if let Some(practice) = &self.practice {
            return self.practice_view(practice);
        }
        let (game, state) = (&self.game, self.game.state());
        let (position, board) = (&state.position, state.position.board());
        let size = board.size();
        let outcome = match state.stage {
            Stage::Finished(outcome) => Some(outcome),
            Stage::Playing | Stage::Counting => None,
        };
        let marks = self.count_marks();
        let (mut map, chart) = self.map_view(marks.as_ref().and_then(|it| it.count.as_ref()));
        if let Some(outcome) = outcome.or(game.recorded_outcome()) {
            map.end_with(outcome);
        }
        let number = |point| board.stone(point).map_or(0, |_| state.move_numbers[point]);
        let in_play = state.stage == Stage::Playing;
        View {
            revision: self.revision,
            game_number: self.game_number as u32,
            size,
            column_letters: size.column_letters().collect(),
            star_points: size.star_points(),
            rules: position.rules(),
            setup: game.setup(),
            players: ByColor::from_fn(|color| PlayerView {
                name: game.record().player(color),
                seat: game.seats()[color],
                prisoners: position.prisoners()[color],
            }),
            stones: board.rows().concat(),
            move_numbers: size.points().map(number).collect(),
            last_move: position
                .last_move()
                .map(|(color, at)| LastMove { color, point: at.point() }),
            short_of_liberties: if in_play { short_of_liberties(board) } else { Vec::new() },
            map,
            record: RecordView::of(game),
            coach: self.coach_view(),
            count: marks.map(|marks| CountView::new(position, marks, &chart.territory)),
            practice: None,
            clocks: self.clocks_view(),
            room: self.room_view(),
            phase: self.phase(),
            move_number: position.move_number(),
            to_move: game.to_move(),
            acting_person: self.acting_person(),
            stones_to_place: game.stones_to_place(),
            can_play: self.can_play(),
            thinking: matches!(self.thinking_ticket(), Some(Ticket::Move { .. }))
                || self.coach.check == Some(Check::Pending),
            proposal: self.proposal,
            outcome,
            recorded_outcome: game.recorded_outcome(),
            still_open: game.reply_to_pass().map(|point| Zone::of(size, point)),
            knows_experience: self.progress.first_guess.is_some(),
            rating: game.rating,
            next_level: game
                .rating
                .filter(|&rating| rating == Rating::Counted)
                .and_then(|_| self.setup_hints(&game.setup()).ok()?.level),
            allowed: Action::ALL.into_iter().filter(|&action| self.allows(action)).collect(),
            notices: self.notices.clone(),
            opened: None,
            save_fault: None,
        }
    }
}

fn short_of_liberties(board: &Board) -> Vec<ShortChain> {
    let life = Life::of(board);
    board
        .chains()
        .filter(|&(head, color)| board.liberty_count(head) <= 2 && life.owner(head) != Some(color))
        .map(|(head, _)| ShortChain {
            stones: board.chain(head).collect(),
            liberties: board.liberties(head).iter().collect(),
        })
        .collect()
}
