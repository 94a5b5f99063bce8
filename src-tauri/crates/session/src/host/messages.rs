//! All that passes between a front end and the host. `ui/types/ipc.d.ts` is generated from it.

use dipan_lan::Found;
use dipan_learn::ExerciseSet;
use dipan_record::TextEncoding;
use dipan_rules::{Color, Point};
use dipan_scan::Corners;
use dipan_store::{Filter, Query, SaveFault, Settings};
use dipan_territory::MapShapes;
use dipan_words::Catalog;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::desk_messages::{DeskRequest, DeskResponse};
use crate::command::Command;
use crate::error::Notice;
use crate::game::real_board::RealBoardUse;
use crate::profile::{SetupHints, Syllabus};
use crate::services::collection::{Collection, ProblemGrid};
use crate::services::desk::sets::HomeworkCard;
use crate::services::drills::DrillRow;
use crate::services::export::Export;
use crate::services::library::{GameList, List};
use crate::services::pattern_search::{PatternQuery, PatternResults};
use crate::services::presentation::{PresentCommand, PresentationView};
use crate::services::real_board::RealBoardView;
use crate::services::restore::{Placement, RestorePlan};
use crate::services::roster::Roster;
use crate::services::task::{TaskKind, TaskReport};
use crate::setup::{LevelInfo, Setup};
use crate::table::tree::{TreeView, TreeWindow};
use crate::view::View;

/// A request with a `title` asks the user for a file, in a dialog with that title.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Launch,
    /// The window has drawn its first picture.
    Shown,
    /// Picks the language from the settings and the system's languages, and gives its messages.
    Words {
        system_tags: Vec<String>,
    },
    Command {
        command: Command,
    },
    FileCommand {
        command: FileCommand,
    },
    PlayerCommand {
        command: PlayerCommand,
    },
    RoomCommand {
        command: RoomCommand,
    },
    RealBoard {
        command: RealBoardCommand,
    },
    /// Begins a real board with the picture in a file.
    OpenPhoto {
        title: String,
    },
    /// Gives the real board's photo with the land painted on it, as JPEG in Base64.
    PhotoWithLand,
    /// Frees the real board and its photo.
    ForgetRealBoard,
    Desk {
        request: DeskRequest,
    },
    /// Begins a presentation, and has the window fill the screen.
    BeginPresentation {
        of: Presented,
    },
    Present {
        command: PresentCommand,
    },
    EndPresentation,
    KeepScreenOn {
        is_on: bool,
    },
    SetupHints {
        setup: Setup,
    },
    Tree {
        window: TreeWindow,
    },
    List {
        list: List,
        query: Query,
        #[ts(optional)]
        filter: Option<Filter>,
    },
    Thumbnail {
        list: List,
        id: String,
    },
    /// Searches the games as [`FileCommand::IndexGames`] last found them.
    SearchPattern {
        query: PatternQuery,
    },
    Roster,
    Syllabus,
    Drills,
    /// Lists the homework that the current player has to do.
    Homework,
    ProblemGrid {
        collection: Collection,
    },
    /// Gives the game on the board as SGF.
    GameText,
    /// Listens for rooms on the local network, which takes a second or two.
    FindRooms,
    /// Has the engine of the settings play a move, and gives its name and version.
    TestEngine,
    ChangeSettings {
        #[ts(type = "Partial<Settings>")]
        changes: Map<String, Value>,
    },
    ResetSettings,
    OpenRecord {
        title: String,
    },
    /// Keeps a file's problems as a book, and puts the first on the board.
    OpenProblems {
        title: String,
    },
    OpenProblemFolder {
        title: String,
    },
    ImportFiles {
        title: String,
    },
    ImportFolder {
        title: String,
    },
    /// Checks a backup, and tells what restoring it would do. It changes nothing.
    ChooseBackup {
        title: String,
    },
    /// Tells what restoring the chosen backup would do, given who its players are.
    PreviewRestore {
        answers: Vec<Placement>,
    },
    Export {
        export: Export,
        title: String,
    },
    /// Stops the export that is being made. It is no command, since a backup holds those up.
    CancelExport,
    /// Gives the path of a network, once it has proved to load.
    ChooseNetwork {
        title: String,
    },
    ChooseFile {
        title: String,
    },
}

/// Commands about whole games and books. An `id` is one that a list or the syllabus gave.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FileCommand {
    /// Opens pasted text, which messages call by `name`.
    OpenText {
        name: String,
        text: String,
    },
    /// Opens the last file again. A choice that is not given stays as it was.
    Reopen {
        game: Option<usize>,
        encoding: Option<TextEncoding>,
    },
    Resume {
        id: String,
    },
    Rename {
        id: String,
        name: String,
    },
    Delete {
        id: String,
    },
    /// Brings a game back from the trash.
    Restore {
        id: String,
    },
    /// Begins to review all the saved games that this search and filter list.
    ReviewListed {
        search: String,
        filter: Filter,
    },
    /// Begins to bring the index for the search by pattern up to date.
    IndexGames,
    /// Begins to import all the games of the collection that was opened last.
    ImportOpened,
    /// Begins to import the files that the last import has left undecided. `encodings` are for the
    /// listed ones, and `others` is for the rest, which are otherwise listed next.
    ImportUndecided {
        encodings: Vec<TextEncoding>,
        others: Option<TextEncoding>,
    },
    /// Stops a task that is running, or puts away the report of one that has ended.
    DismissTask {
        kind: TaskKind,
    },
    /// Without an index, the book opens at its first unsolved problem.
    OpenBook {
        id: String,
        #[ts(optional)]
        index: Option<usize>,
    },
    /// Goes on with a set of homework that the current player has been given.
    StartHomework {
        id: String,
    },
    /// Takes it off their Learn screen. Their answers stay.
    PutAwayHomework {
        id: String,
    },
    /// Starts a game with the stones of the real board.
    UseRealBoard {
        usage: RealBoardUse,
    },
    /// Erases all deleted games for good.
    EraseTrash,
    RenameBook {
        id: String,
        name: String,
    },
    RemoveBook {
        id: String,
    },
    /// Adds the problem that is being studied to a book, or without an id to a new one of that name.
    AddToBook {
        id: Option<String>,
        name: String,
    },
    /// Adds some problems of a built-in set to a book, in the same way.
    PickIntoBook {
        set: ExerciseSet,
        indices: Vec<usize>,
        id: Option<String>,
        name: String,
    },
}

/// What is shown to a class.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Presented {
    /// The set of problems or the record that is on the board.
    Board,
    /// The mistakes of that record's review, if it has one.
    Review,
    Homework {
        id: String,
    },
}

/// Commands about a real board that is not a game yet.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RealBoardCommand {
    /// Begins with a picture in Base64, which messages call by `name`.
    ReadPhoto {
        name: String,
        data: String,
    },
    /// Begins with an empty board and no picture.
    Paint {
        side: usize,
    },
    /// Reads the photo again. Without a side, the usual size that fits best is taken.
    PlaceCorners {
        corners: Corners,
        side: Option<usize>,
    },
    Turn,
    SetStone {
        point: Point,
        color: Option<Color>,
    },
}

/// Commands about the device's players. An `id` is one that the roster gave.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PlayerCommand {
    /// Adds a player and switches to them.
    Add {
        name: String,
    },
    Switch {
        id: String,
    },
    Rename {
        id: String,
        name: String,
    },
    Remove {
        id: String,
    },
    /// Brings a removed player back.
    Restore {
        id: String,
    },
    /// Erases a removed player, with their games and progress, for good.
    Erase {
        id: String,
    },
    /// Restores the backup that has been chosen. `answers` place its players, in their order.
    RestoreBackup {
        answers: Vec<Placement>,
    },
    /// Frees the backup that has been chosen.
    CancelRestore,
    UndoRestore,
    /// Starts a game that is saved for both players. The current player takes `color`.
    PlayWith {
        id: String,
        setup: Setup,
        color: Color,
    },
    /// Starts a new game with the setup of the one on the board, and between the same players.
    PlayAgain,
    /// Notes that the map has been explained to the current player.
    SeeMap,
}

/// `name` is the user's name as the other side will see it.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomCommand {
    /// The setup's seats do not matter, and its handicap goes on the star points.
    Open {
        setup: Setup,
        color: Color,
        undos: u8,
        shows_map: bool,
        name: String,
    },
    Join {
        address: String,
        code: String,
        name: String,
    },
}

/// A request is answered by the variant of its own name, or by a view if there is none.
#[derive(Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Response {
    View(Box<View>),
    /// The user has closed the dialog without choosing, or has stopped an export.
    Cancelled,
    Launch(Box<Launch>),
    Words(Catalog),
    RealBoard(Box<RealBoardView>),
    OpenPhoto(Box<RealBoardView>),
    PhotoWithLand(String),
    ForgetRealBoard(()),
    Desk(Box<DeskResponse>),
    BeginPresentation(Box<PresentationView>),
    Present(Box<PresentationView>),
    EndPresentation(()),
    KeepScreenOn(()),
    SetupHints(SetupHints),
    Tree(TreeView),
    List(GameList),
    Thumbnail(Option<MapShapes>),
    SearchPattern(PatternResults),
    Roster(Roster),
    Syllabus(Box<Syllabus>),
    Drills(Vec<DrillRow>),
    Homework(Vec<HomeworkCard>),
    ProblemGrid(ProblemGrid),
    GameText(String),
    FindRooms(Vec<Found>),
    TestEngine(String),
    ChangeSettings(Settings),
    ResetSettings(Settings),
    ChooseBackup(RestorePlan),
    PreviewRestore(RestorePlan),
    /// The name of the file that was written.
    Export(String),
    CancelExport(()),
    ChooseNetwork(String),
    ChooseFile(String),
}

/// What the host tells the front end without being asked.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Event {
    View(Box<View>),
    Notices(Notices),
    Tasks(Box<Tasks>),
    /// The current player has opened the set of homework with this name.
    Homework(String),
    RealBoard(Box<RealBoardView>),
}

/// All that a front end needs to begin.
#[derive(Serialize, TS)]
pub struct Launch {
    pub(super) view: View,
    pub(super) notices: Notices,
    pub(super) tasks: Tasks,
    pub(super) settings: Settings,
    pub(super) device: Device,
}

/// What stays the same for as long as the app runs.
#[derive(Serialize, TS)]
pub(super) struct Device {
    /// How to show the board this once, whatever the settings say.
    pub(super) look: Option<String>,
    pub(super) games_folder: String,
    pub(super) classic_levels: Vec<LevelInfo>,
    /// The levels that "Match my level" chooses from, weakest first.
    pub(super) ladder: Vec<LevelInfo>,
    /// This copy of Dipan came with KataGo's transformer.
    pub(super) has_transformer: bool,
    pub(super) is_phone: bool,
}

/// News that stays on the screen until it is dismissed or no longer holds.
#[derive(Clone, Default, Serialize, TS)]
pub struct Notices {
    /// It grows with every change, so that an event that arrives late can be dropped.
    pub(super) revision: u32,
    pub(super) list: Vec<Notice>,
    pub(super) save_fault: Option<SaveFault>,
}

/// The reports of the tasks that are running, or have ended and are not yet dismissed.
#[derive(Clone, Default, Serialize, TS)]
pub struct Tasks {
    /// It grows with every change, so that an event that arrives late can be dropped.
    pub(super) revision: u32,
    pub(super) import: Option<TaskReport>,
    pub(super) review: Option<TaskReport>,
    pub(super) index: Option<TaskReport>,
    pub(super) export: Option<TaskReport>,
}

impl From<View> for Response {
    fn from(view: View) -> Response {
        Response::View(Box::new(view))
    }
}
