//! All that the screen shows, in one value. Grids are flat, row by row from the top.
//!
//! A view leaves out whatever the user may not see, such as the map in a fair game.

mod annotations;
mod change;
mod clocks;
mod count;
mod explanation;
mod group;
mod hints;
mod map;
mod modes;
mod openings;
mod playing;
mod record;
mod review;
mod studying;
mod teaching;
mod workings;

use dipan_engine::StoneStatus;
use dipan_learn::Aid;
use dipan_rules::{Board, ByColor, Color, Komi, Life, Outcome, Point, Rules, Size};
use serde::Serialize;
use ts_rs::TS;

use self::clocks::ClocksView;
use self::count::{CountView, DeadAndOpenPoints};
use self::group::GroupView;
use self::hints::HintsView;
use self::map::MapView;
use self::modes::RecordingView;
pub(crate) use self::modes::{
    Invitation, ModeView, OpenRequest, OpenedView, PracticeStage, PracticeView, ReadingView,
    Refutation, RoomNews, RoomView,
};
use self::openings::OpeningsView;
use self::playing::{PlayingView, RatingView};
use self::record::RecordView;
use self::studying::StudyView;
use self::teaching::Teaching;
pub(crate) use self::workings::{PlayOutView, WorkingsView};
use crate::command::Action;
use crate::game::Activity;
use crate::game::state::Stage;
use crate::profile::Profile;
use crate::setup::{Seat, Setup};
use crate::table::Table;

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

/// The front end gets this as JSON. Of `playing`, `studying`, `practice` and `recording`, exactly
/// one is set.
#[derive(Clone, Debug, Serialize, TS)]
pub struct View {
    /// This grows with every change, so that a view that arrives late can be dropped.
    revision: u32,
    /// This number tells one game from the next. It is 0 until there is a game.
    game_number: u32,
    player: CurrentPlayer,
    /// The choices that the form for a new game starts from.
    next_setup: Setup,
    #[serde(flatten)]
    board: BoardView,
    #[serde(flatten)]
    game: GameView,
    #[serde(flatten)]
    record: RecordView,
    allowed: Vec<Action>,
    can_play: bool,
    can_ask_about_groups: bool,

    map: Option<MapView>,
    count: Option<CountView>,
    teaching: Option<Teaching>,
    hints: Option<HintsView>,
    group: Option<GroupView>,
    clocks: Option<ClocksView>,
    rating: RatingView,
    room: Option<RoomView>,
    opened: Option<OpenedView>,
    openings: Option<OpeningsView>,
    /// What is being studied is a board for the opening book, and the game waits.
    is_exploring: bool,

    playing: Option<PlayingView>,
    studying: Option<StudyView>,
    practice: Option<PracticeView>,
    recording: Option<RecordingView>,
}

/// The player whose games and progress are shown.
#[derive(Clone, Debug, Serialize, TS)]
struct CurrentPlayer {
    id: String,
    /// The name is empty until the player gives one.
    name: String,
    /// The device has no other player.
    is_alone: bool,
    needs_map_explained: bool,
    /// The player has said how much Go they have played.
    has_declared_experience: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
struct BoardView {
    size: Size,
    column_letters: String,
    star_points: Vec<Point>,
    /// One character for each point: `X` for black, `O` for white and `.` for empty.
    stones: String,
    /// The number of the move that placed each point's stone, or 0 if no move did.
    move_numbers: Vec<u16>,
    last_move: Option<LastMove>,
    short_of_liberties: Vec<ShortChain>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct GameView {
    rules: Rules,
    komi: Komi,
    handicap: usize,
    setup: Setup,
    players: ByColor<PlayerView>,
    phase: Phase,
    move_number: usize,
    to_move: Color,
    /// The colour of the person who would be resigning or asking to count.
    acting_person: Color,
    /// The free handicap stones that Black has yet to place.
    stones_to_place: usize,
    /// A variation is being played, and the game itself waits.
    is_side_line: bool,
    outcome: Option<Outcome>,
    /// The result that an opened record came with.
    recorded_outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PlayerView {
    name: Option<String>,
    seat: Seat,
    prisoners: usize,
    /// The stones that the opponent has handed over for passing, as AGA rules demand.
    pass_stones: usize,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
struct LastMove {
    color: Color,
    /// A pass has no point.
    point: Option<Point>,
}

/// A chain with one or two liberties that could be captured.
#[derive(Clone, Debug, Serialize, TS)]
struct ShortChain {
    stones: Vec<Point>,
    liberties: Vec<Point>,
}

/// What the current mode lets the user and the clock do.
pub(crate) struct Permissions {
    pub(crate) allowed: Vec<Action>,
    pub(crate) can_play: bool,
    pub(crate) can_ask_about_groups: bool,
    pub(crate) is_clock_running: bool,
}

impl View {
    pub(crate) fn new(
        revision: u32,
        table: &Table,
        profile: &Profile,
        permissions: Permissions,
        mode: ModeView,
    ) -> View {
        let game = table.game();
        let activity = mode.practice.is_none().then(|| game.activity());
        let marks = DeadAndOpenPoints::of(table);
        let game_view = GameView::of(table, &mode);
        let outcome = game_view.outcome.or(game_view.recorded_outcome);
        let (map, drawn) = shows_map(table, profile, &mode, marks.as_ref())
            .then(|| MapView::of(table, marks.as_ref().and_then(DeadAndOpenPoints::count), outcome))
            .unzip();
        let current_map =
            drawn.as_deref().filter(|_| map.as_ref().is_some_and(|map| map.is_current));
        let openings = table.shows_openings.then(|| OpeningsView::of(table, profile, current_map));
        let count = marks.map(|marks| match &drawn {
            Some(drawn) => CountView::new(game.position(), marks, drawn),
            None => CountView::without_score(table, &marks),
        });
        View {
            revision,
            game_number: table.number(),
            player: CurrentPlayer::of(profile),
            next_setup: profile.next_setup(),
            board: BoardView::of(table),
            game: game_view,
            allowed: permissions.allowed,
            can_play: permissions.can_play,
            can_ask_about_groups: permissions.can_ask_about_groups,
            map,
            count,
            teaching: teaching_marks(table, profile, &mode),
            hints: HintsView::of(table, profile),
            group: GroupView::of(table),
            clocks: ClocksView::of(game, permissions.is_clock_running),
            rating: RatingView::of(game, profile),
            opened: None,
            openings,
            is_exploring: mode.is_exploring,
            playing: matches!(activity, Some(Activity::Playing | Activity::AwayFromRoom))
                .then(|| PlayingView::of(table, profile)),
            studying: matches!(activity, Some(Activity::Studying(_)))
                .then(|| StudyView::of(table, profile)),
            recording: matches!(activity, Some(Activity::Recording(_)))
                .then(|| RecordingView::of(game)),
            record: RecordView::of(game, mode.marks),
            practice: mode.practice,
            room: mode.room,
        }
    }

    pub(crate) fn set_opened(&mut self, opened: Option<OpenedView>) {
        self.opened = opened.filter(|_| self.practice.is_none() && !self.is_exploring);
    }
}

impl CurrentPlayer {
    fn of(profile: &Profile) -> CurrentPlayer {
        CurrentPlayer {
            id: profile.identity().player.id.to_string(),
            name: profile.identity().player.name.clone(),
            is_alone: profile.identity().is_alone,
            needs_map_explained: profile.needs_map_explained(),
            has_declared_experience: profile.progress().first_guess.is_some(),
        }
    }
}

impl BoardView {
    fn of(table: &Table) -> BoardView {
        let state = table.game().state();
        let board = state.position.board();
        let size = board.size();
        let number = |point| board.stone(point).map_or(0, |_| state.move_numbers[point]);
        let last_move = state.position.last_move();
        BoardView {
            size,
            column_letters: size.column_letters().collect(),
            star_points: size.star_points(),
            stones: board.diagram_rows().concat(),
            move_numbers: size.points().map(number).collect(),
            last_move: last_move.map(|(color, played)| LastMove { color, point: played.point() }),
            short_of_liberties: match state.stage {
                Stage::Playing => short_of_liberties(board),
                Stage::Counting | Stage::Finished(_) => Vec::new(),
            },
        }
    }
}

impl GameView {
    fn of(table: &Table, mode: &ModeView) -> GameView {
        let game = table.game();
        let (position, stage) = (game.position(), game.state().stage);
        GameView {
            rules: position.rules(),
            komi: position.rules().komi,
            handicap: position.rules().handicap,
            setup: game.setup(),
            players: ByColor::from_fn(|color| PlayerView {
                name: game.record().player(color),
                seat: game.shown_seats()[color],
                prisoners: position.prisoners()[color],
                pass_stones: position.pass_stones()[color],
            }),
            phase: match (game.activity(), stage) {
                _ if mode.practice.is_some() => Phase::Practising,
                (Activity::Studying(_), _) => Phase::Studying,
                (Activity::Recording(_), _) => Phase::Playing,
                (Activity::AwayFromRoom, _) => Phase::Paused,
                (Activity::Playing, Stage::Playing) if game.is_paused() => Phase::Paused,
                (Activity::Playing, Stage::Playing) => Phase::Playing,
                (Activity::Playing, Stage::Counting) => Phase::Counting,
                (Activity::Playing, Stage::Finished(_)) => Phase::Finished,
            },
            move_number: position.move_number(),
            to_move: game.to_move(),
            acting_person: game.acting_person(),
            stones_to_place: game.stones_to_place(),
            is_side_line: game.is_in_side_line(),
            outcome: match stage {
                Stage::Finished(outcome) => Some(outcome),
                Stage::Playing | Stage::Counting => None,
            },
            recorded_outcome: game.recorded_outcome(),
        }
    }
}

/// The map is hidden where it would give away an answer or break the game's terms. The final count
/// always shows it.
fn shows_map(
    table: &Table,
    profile: &Profile,
    mode: &ModeView,
    marks: Option<&DeadAndOpenPoints>,
) -> bool {
    let game = table.game();
    let is_fair_game = profile.preferences().is_fair_game;
    if game.is_recording() {
        return false;
    }
    if marks.is_some_and(|marks| marks.is_final() || !is_fair_game) {
        return true;
    }
    match &mode.practice {
        Some(practice) => matches!(practice.aid, Some(Aid::Map | Aid::Count)),
        None => game.may_show_map() && !is_fair_game && game.capture_goal().is_none(),
    }
}

/// An exercise always gets the marks, since its lesson decides which of them to draw.
fn teaching_marks(table: &Table, profile: &Profile, mode: &ModeView) -> Option<Teaching> {
    let position = table.game().position();
    if mode.practice.is_some() {
        return Some(Teaching::of(position.board(), |_| false));
    }
    let is_in_live_room = mode.room.as_ref().is_some_and(|room| room.is_live);
    let ownership = table.maps.ownership(position);
    let status = |stone| ownership?.stone_status(position.board(), stone);
    (profile.preferences().shows_teaching_marks && !is_in_live_room && !table.game().is_recording())
        .then(|| Teaching::of(position.board(), |stone| status(stone) == Some(StoneStatus::Dead)))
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
