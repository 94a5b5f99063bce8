/** Lists every screen of the app. A screen's files are loaded when it is first needed. */

/** @satisfies {Record<string, import("../frame/screens.js").ScreenEntry>} */
export const SCREENS = {
  table: { load: () => import("../table/table.js"), style: "table" },
  play: {
    load: () => import("../play/home.js"),
    style: "play",
    navbar: { icon: "play", label: "place-play" },
  },
  "real-board": { load: () => import("../real-board/real-board.js"), style: "real-board" },
  learn: {
    load: () => import("../learn/learn.js"),
    style: "learn",
    navbar: { icon: "learn", label: "place-learn" },
  },
  chapter: { load: () => import("../learn/chapter.js"), style: "learn" },
  problems: { load: () => import("../learn/problems.js"), style: "learn" },
  grid: { load: () => import("../learn/grid.js"), style: "learn" },
  openings: { load: () => import("../learn/openings.js"), style: "learn" },
  books: { load: () => import("../learn/books.js"), style: "learn" },
  games: {
    load: () => import("../games/library.js"),
    style: "games",
    navbar: { icon: "games", label: "place-games" },
  },
  pattern: { load: () => import("../pattern/pattern.js"), style: "pattern" },
  trash: { load: () => import("../games/trash.js"), style: "games" },
  collection: { load: () => import("../games/collection.js"), style: "games" },
  me: {
    load: () => import("../me/me.js"),
    style: "me",
    navbar: { icon: "me", label: "place-me" },
  },
  players: { load: () => import("../me/players.js"), style: "me" },
  desk: { load: () => import("../desk/desk.js"), style: "desk" },
  "new-homework": { load: () => import("../desk/new-homework.js"), style: "desk" },
  homework: { load: () => import("../desk/homework.js"), style: "desk" },
  present: { load: () => import("../present/present.js"), style: "present" },
  settings: { load: () => import("../settings/settings.js"), style: "settings" },
};
