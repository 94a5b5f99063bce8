/** Holds the app's icons, which are SVG strokes on a 24 by 24 grid. */

import { svg } from "./dom.js";

const PATHS = {
  play: "M9 4a5.5 5.5 0 1 0 .01 0M15.6 9a5.5 5.5 0 1 1-6.1 6",
  learn: "M12 7c-2-2-5-2.3-8-2v13c3-.3 6 0 8 2 2-2 5-2.3 8-2V5c-3-.3-6 0-8 2v13",
  games: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  me: "M12 4a4 4 0 1 0 .01 0M4.5 20c.8-3.4 3.6-5 7.5-5s6.7 1.6 7.5 5",
  people:
    "M9 5a3.3 3.3 0 1 0 .01 0M3 19c.6-3 2.8-4.4 6-4.4s5.4 1.4 6 4.4M15.5 5.2a3.3 3.3 0 0 1 0 6.3M18 15c1.6.7 2.6 2 3 4",
  nearby:
    "M12 18h.01M8.5 14.5a5 5 0 0 1 7 0M5.5 11.3a9.3 9.3 0 0 1 13 0M2.5 8.2a13.6 13.6 0 0 1 19 0",
  settings: "M4 8h4m4 0h8M4 16h8m4 0h4M10 6a2 2 0 1 0 .01 0M14 14a2 2 0 1 0 .01 0",
  pass: "M6 6l8 6-8 6zM18 6v12",
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "m15 5 4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  again: "M5 4v5h5M5.3 9A7.5 7.5 0 1 1 4.8 14",
  hint: "M9.5 17c0-3-3.5-3.7-3.5-8a6 6 0 0 1 12 0c0 4.3-3.5 5-3.5 8zM10 20.5h4",
  map: "m12 4 9 4.5-9 4.5-9-4.5zM3 12.5 12 17l9-4.5M3 16.5 12 21l9-4.5",
  pause: "M9 6v12M15 6v12",
  count: "M17 8V5H7l6 7-6 7h10v-3",
  flag: "M6 20V5h12l-3 4 3 4H6",
  review: "M4 4v16h16M7.5 14l3.5-5 3 4 5-7",
  plus: "M12 5v14M5 12h14",
  more: "M5 11.2a.8.8 0 1 0 .01 0M12 11.2a.8.8 0 1 0 .01 0M19 11.2a.8.8 0 1 0 .01 0",
  start: "M18 6l-7 6 7 6M6 6v12",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  end: "M6 6l7 6-7 6M18 6v12",
  run: "M8 5l11 7-11 7z",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  export: "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
  import: "M12 4v11M8 11l4 4 4-4M5 13v6h14v-6",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  camera: "M4 8h3.5L9 5.5h6L16.5 8H20v11H4zM15 13.2a3 3 0 1 1-6 0a3 3 0 0 1 6 0",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 8.5h.01",
  share:
    "M9 11l6-3.5M9 13l6 3.5M4 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M15 6.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M15 17.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v5M12 8h.01",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  filter: "M4 6h16M7 12h10M10 18h4",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  keys: "M3 7h18v11H3zM7 11h.01M12 11h.01M17 11h.01M8 14.5h8",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  panel: "M4 5h16v14H4zM15 5v14",
  leave: "M13 4H5v16h8M10 12h10M17 8.5l3.5 3.5-3.5 3.5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6 6 18",
  cup: "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1.3 4.5 3.7 4.8M16.5 6H20c0 3-1.3 4.5-3.7 4.8M12 14v5M8.5 19.5h7",
  erase: "M9 19l-5-5L14 4l6 6-9 9zM8 10l6 6M9 19h11",
  correct: "M7 13a4 4 0 1 0 .01 0M12 12l8-8M14 4h6v6",
  circle: "M12 5a7 7 0 1 0 .01 0",
  square: "M6 6h12v12H6z",
  triangle: "M12 5l8 13H4z",
  label: "M6 19l6-14 6 14M8 14h8",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
