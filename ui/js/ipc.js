/**
 * The calls into Rust. A refused one rejects with a `Problem`.
 * @import { Catalog, Command, Export, FileCommand, Found, LevelInfo, List, Listing, Query } from "../types/ipc"
 * @import { RoomCommand, Settings, Setup, SetupHints, Syllabus, TreeView, TreeWindow, View } from "../types/ipc"
 * @import { Filter, Land, PlayerCommand, Restored, Roster } from "../types/ipc"
 */

/**
 * @typedef {object} Launch
 * @property {View} view
 * @property {Settings} settings
 * @property {"beginner" | "dark" | "heat" | null} look What `--view` asked for.
 * @property {string} games_folder
 * @property {LevelInfo[]} levels The numbered ones, and Classic.
 * @property {LevelInfo[]} ladder Those that are matched to the user, weakest first.
 * @property {boolean} is_phone
 */

const { app, core, event } = window.__TAURI__;

/** @type {() => Promise<Launch>} */
export const launch = () => core.invoke("launch");

/**
 * Gives the messages of the language that the settings or the system ask for.
 * @type {() => Promise<Catalog>}
 */
export const words = () => core.invoke("words", { systemTags: navigator.languages });

/** @type {(command: Command) => Promise<View>} */
export const command = (command) => core.invoke("command", { command });

/** @type {(setup: Setup) => Promise<SetupHints>} */
export const setupHints = (setup) => core.invoke("setup_hints", { setup });

/** @type {(title: string, asProblems: boolean) => Promise<View | null>} */
export const openRecord = (title, asProblems) => core.invoke("open_record", { title, asProblems });

/** @type {(title: string) => Promise<View | null>} */
export const openProblemFolder = (title) => core.invoke("open_problem_folder", { title });

/** @type {(title: string, isFolder: boolean) => Promise<View | null>} */
export const importRecords = (title, isFolder) =>
  core.invoke("import_records", { title, isFolder });

/** @type {() => Promise<Syllabus>} */
export const syllabus = () => core.invoke("syllabus");

/** @type {(command: FileCommand) => Promise<View>} */
export const fileCommand = (command) => core.invoke("file_command", { command });

/** @type {(command: RoomCommand) => Promise<View>} */
export const roomCommand = (command) => core.invoke("room_command", { command });

/** @type {() => Promise<Found[]>} */
export const findRooms = () => core.invoke("find_rooms");

/** @type {(window: TreeWindow) => Promise<TreeView>} */
export const tree = (window) => core.invoke("tree", { window });

/** @type {(list: List, query: Query, filter?: Filter) => Promise<Listing>} */
export const list = (list, query, filter) => core.invoke("list", { list, query, filter });

/** @type {(list: List, id: string) => Promise<Land | null>} */
export const thumbnail = (list, id) => core.invoke("thumbnail", { list, id });

/** @type {(command: PlayerCommand) => Promise<View>} */
export const playerCommand = (command) => core.invoke("player_command", { command });

/** @type {() => Promise<Roster>} */
export const roster = () => core.invoke("roster");

/** @type {(title: string) => Promise<Restored | null>} */
export const restoreBackup = (title) => core.invoke("restore_backup", { title });

/** @type {() => Promise<string>} */
export const gameText = () => core.invoke("game_text");

/** @type {(what: Export, title: string) => Promise<string | null>} */
export const exportFile = (what, title) => core.invoke("export", { export: what, title });

/** @type {(title: string) => Promise<string | null>} */
export const chooseNetwork = (title) => core.invoke("choose_network", { title });

/** @type {(title: string) => Promise<string | null>} */
export const chooseFile = (title) => core.invoke("choose_file", { title });

/** @type {() => Promise<string>} */
export const testEngine = () => core.invoke("test_engine");

/** @type {(changes: Partial<Settings>) => Promise<Settings>} */
export const changeSettings = (changes) => core.invoke("change_settings", { changes });

/** @type {() => Promise<Settings>} */
export const resetSettings = () => core.invoke("reset_settings");

/** @type {(handler: (view: View) => void) => Promise<unknown>} */
export const onView = (handler) =>
  event.listen("view", (/** @type {{ payload: View }} */ { payload }) => handler(payload));

/** @param {() => unknown} handler */
export const onBackButton = (handler) => app.onBackButtonPress(handler);
