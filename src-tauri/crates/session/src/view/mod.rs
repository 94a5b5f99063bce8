//! All that the screen shows, in one value. Grids are flat, row by row from the top.

mod change;
mod clocks;
mod coach;
mod count;
mod import;
mod map;
mod modes;
mod reading;
mod record;
mod review;
mod teaching;

use dipan_engine::Level;
use dipan_record::Mark;
use dipan_rules::{Board, ByColor, Color, Komi, Life, Outcome, Point, Rules, Scoring, Size};
use dipan_store::SaveFault;
use dipan_store::save_format::{RatingState, VoidReason};
use dipan_territory::Zone;
use serde::Serialize;
use ts_rs::TS;

use self::clocks::ClocksView;
use self::coach::CoachView;
use self::count::{CountView, Marks};
pub(crate) use self::import::ImportView;
use self::map::MapView;
pub(crate) use self::modes::{
    OpenedView, PracticeStage, PracticeView, RecordingView, RoomNews, RoomView,
};
use self::reading::ReadingView;
use self::record::RecordView;
pub(crate) use self::review::BatchView;
use self::review::ReviewView;
use self::teaching::Teaching;
use crate::command::Action;
use crate::error::Notice;
use crate::game::state::Stage;
use crate::profile::{Profile, RankChange};
use crate::setup::{Seat, Setup};
use crate::table::{CountRequest, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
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
    player: CurrentPlayer,
    size: Size,
    column_letters: String,
    star_points: Vec<Point>,
    rules: Rules,
    scoring: Scoring,
    komi: Komi,
    handicap: usize,
    setup: Setup,
    /// What a form for a new game starts from.
    next_setup: Setup,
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
    #[serde(flatten)]
    review: ReviewView,
    reading: ReadingView,
    recording: Option<RecordingView>,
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
    proposal: Option<CountRequest>,
    /// The stones whose marks the computer does not accept.
    disputed: Vec<Point>,
    /// A variation is being played, and the game itself waits.
    is_side_line: bool,
    outcome: Option<Outcome>,
    /// The result that an opened record came with.
    recorded_outcome: Option<Outcome>,
    /// Where the computer found something left to play when the user passed.
    still_open: Option<Zone>,
    /// Whether the user has told "Match my level" their experience.
    knows_experience: bool,
    rating: Option<RatingState>,
    /// Why the game has stopped counting.
    void_reason: Option<VoidReason>,
    /// Who the user would meet in the same game again, once this one has counted.
    next_level: Option<Level>,
    /// What the game did to the player's rank, once it has counted.
    rank_change: Option<RankChange>,
    allowed: Vec<Action>,
    notices: Vec<Notice>,
    opened: Option<OpenedView>,
    save_fault: Option<SaveFault>,
    batch: Option<BatchView>,
    import: Option<ImportView>,
}

/// Whose games and progress are shown.
#[derive(Clone, Debug, Serialize, TS)]
struct CurrentPlayer {
    id: String,
    /// Empty until one is given.
    name: String,
    /// The device has no other player.
    is_alone: bool,
    has_seen_map: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PlayerView {
    name: Option<String>,
    seat: Seat,
    prisoners: usize,
    /// Prisoners too, which the other side has handed over for its passes.
    pass_stones: usize,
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

/// What the mode makes of a table.
pub(crate) struct Offer {
    pub(crate) allowed: Vec<Action>,
    pub(crate) can_play: bool,
    pub(crate) is_clock_running: bool,
}

impl View {
    pub(crate) fn set_practice(&mut self, practice: PracticeView, board: &Board, setup: Setup) {
        self.coach.teaching = Some(Teaching::of(board, |_| false));
        self.phase = Phase::Practising;
        self.practice = Some(practice);
        self.setup = setup;
    }

    pub(crate) fn set_marks(&mut self, marks: Vec<(Point, Mark)>) {
        self.record.set_marks(marks);
    }

    pub(crate) fn set_room(&mut self, room: RoomView) {
        self.coach.teaching.take_if(|_| room.is_live);
        if room.is_away {
            self.phase = Phase::Paused;
        }
        self.room = Some(room);
    }

    pub(crate) fn set_files(&mut self, opened: Option<OpenedView>, save_fault: Option<SaveFault>) {
        self.opened = opened.filter(|_| self.practice.is_none());
        self.save_fault = save_fault;
    }

    pub(crate) fn set_batch(&mut self, batch: Option<BatchView>) {
        self.batch = batch;
    }

    pub(crate) fn set_import(&mut self, import: Option<ImportView>) {
        self.import = import;
    }

    pub(crate) fn set_recording(&mut self, recording: RecordingView) {
        self.coach.teaching = None;
        self.phase = Phase::Playing;
        self.recording = Some(recording);
    }

    pub(crate) fn new(revision: u32, table: &Table, profile: &Profile, offer: Offer) -> View {
        let (game, state) = (table.game(), table.game().state());
        let (position, board) = (&state.position, state.position.board());
        let size = board.size();
        let outcome = match state.stage {
            Stage::Finished(outcome) => Some(outcome),
            Stage::Playing | Stage::Counting => None,
        };
        let marks = Marks::of(table);
        let (mut map, chart) = MapView::of(table, marks.as_ref().and_then(|it| it.count.as_ref()));
        if let Some(outcome) = outcome.or(game.recorded_outcome()) {
            map.end_with(outcome);
        }
        let number = |point| board.stone(point).map_or(0, |_| state.move_numbers[point]);
        let in_play = state.stage == Stage::Playing;
        View {
            revision,
            game_number: table.number(),
            player: CurrentPlayer {
                id: profile.identity().id.clone(),
                name: profile.identity().name.clone(),
                is_alone: !profile.identity().has_company,
                has_seen_map: profile.progress().has_seen_map,
            },
            size,
            column_letters: size.column_letters().collect(),
            star_points: size.star_points(),
            rules: position.rules(),
            scoring: position.rules().scoring,
            komi: position.rules().komi,
            handicap: position.rules().handicap,
            setup: game.setup(),
            next_setup: profile.next_setup(),
            players: ByColor::from_fn(|color| PlayerView {
                name: game.record().player(color),
                seat: game.seats()[color],
                prisoners: position.prisoners()[color],
                pass_stones: position.pass_stones()[color],
            }),
            stones: board.rows().concat(),
            move_numbers: size.points().map(number).collect(),
            last_move: position
                .last_move()
                .map(|(color, at)| LastMove { color, point: at.point() }),
            short_of_liberties: if in_play { short_of_liberties(board) } else { Vec::new() },
            map,
            record: RecordView::of(game),
            coach: CoachView::of(table, profile),
            review: ReviewView::of(table, profile),
            reading: ReadingView::of(game),
            recording: None,
            count: marks.map(|marks| CountView::new(position, marks, &chart.territory)),
            practice: None,
            clocks: ClocksView::of(game, offer.is_clock_running),
            room: None,
            phase: match state.stage {
                _ if game.is_studied() => Phase::Studying,
                Stage::Playing if game.is_paused() => Phase::Paused,
                Stage::Playing => Phase::Playing,
                Stage::Counting => Phase::Counting,
                Stage::Finished(_) => Phase::Finished,
            },
            move_number: position.move_number(),
            to_move: game.to_move(),
            acting_person: game.acting_person(),
            stones_to_place: game.stones_to_place(),
            can_play: offer.can_play,
            thinking: table.awaits_computer() || table.objection.is_wanted(),
            proposal: table.count_request(),
            disputed: table.disputed_stones(),
            is_side_line: game.is_in_side_line(),
            outcome,
            recorded_outcome: game.recorded_outcome(),
            still_open: game.reply_to_pass().map(|point| Zone::of(size, point)),
            knows_experience: profile.progress().first_guess.is_some(),
            rating: game.rating(),
            void_reason: game.void_reason(),
            next_level: game
                .rating()
                .filter(|&rating| rating == RatingState::Counted && !game.is_in_side_line())
                .and_then(|_| profile.setup_hints(&game.setup()).ok()?.level),
            rank_change: RankChange::of(game),
            allowed: offer.allowed,
            notices: profile.notices().to_vec(),
            opened: None,
            save_fault: None,
            batch: None,
            import: None,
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
