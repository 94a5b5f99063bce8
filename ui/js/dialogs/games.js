/**
 * A list of games: the user's own, the deleted ones, or those in a collection.
 * @import { FileCommand, List, Listed } from "../../types/ipc"
 */

import { create, icon, one, setText } from "../dom.js";
import { exportFile } from "../files.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { tell } from "../panel/notices.js";
import { onChange, sendFileCommand, view } from "../state.js";
import { describeGame } from "./game-row.js";
import { openDialog } from "./modal.js";

const dialog = one("#games", HTMLDialogElement);
const search = one("#games-search", HTMLInputElement);
const rows = one("#game-list");

/** @type {List} */
let list = "games";
/** Counts the requests, so that a slow answer does not replace a later one. */
let request = 0;

export function mountGames() {
  search.addEventListener("input", () => load(0));
  one("#more-games").addEventListener("click", () => load(rows.children.length));
  one("#show-trash").addEventListener("click", () =>
    showGames(list === "trash" ? "games" : "trash"),
  );
  one("#export-all").addEventListener("click", () => exportFile({ kind: "all_saved" }));
  onChange((view, previous) => {
    const isUnchosen = view.opened && view.opened.games > 1 && view.opened.chosen === null;
    const isNew = view === previous ? request === 0 : view.game_number !== previous.game_number;
    if (isUnchosen && isNew) return showGames("collection");
  });
}

/** @param {List} wanted */
export async function showGames(wanted) {
  list = wanted;
  Object.assign(search, { value: "", placeholder: t("games.search") });
  const titles = {
    games: t("games.title"),
    trash: t("games.trash"),
    collection: view.opened?.file,
  };
  setText("#games-title", titles[list] ?? "");
  one("#games-buttons").hidden = list === "collection";
  one("#export-all").hidden = list === "trash";
  one("#show-trash").setAttribute("aria-pressed", String(list === "trash"));
  rows.replaceChildren();
  one("#more-games").hidden = true;
  setText("#games-total", t("outside.loading"));
  openDialog(dialog);
  await load(0);
}

/** @param {number} skip The rows that stay. */
async function load(skip) {
  const mine = ++request;
  const { total, games } = await ipc.list(list, { search: search.value, skip });
  if (mine !== request) return;
  rows[skip ? "append" : "replaceChildren"](...games.map(createRow));
  one("#more-games").hidden = rows.children.length >= total;
  setText("#games-total", total ? t("games.total", { number: total }) : t("games.none"));
}

/** @param {FileCommand} command */
async function change(command) {
  await sendFileCommand(command);
  const [wanted, scroll] = [rows.children.length, one("#games-scroll").scrollTop];
  await load(0);
  while (rows.children.length < wanted - 1 && !one("#more-games").hidden)
    await load(rows.children.length);
  one("#games-scroll").scrollTop = scroll;
}

/** @param {Listed} game */
function createRow(game) {
  const { id } = game;
  const main = create(
    "button",
    { className: "game", onclick: () => choose(id) },
    ...describeGame(game),
  );
  if (game.is_current) main.setAttribute("aria-current", "true");
  const row = create("li", {}, main);
  /** @type {(name: "rename" | "export" | "delete", onclick: () => unknown) => HTMLElement} */
  const button = (name, onclick) => {
    const label = t(`games.${name}`);
    return create(
      "button",
      { className: `icon ${name}`, title: label, ariaLabel: label, onclick },
      icon(name),
    );
  };
  if (list === "games") {
    row.append(
      button("rename", () => rename(game, main)),
      button("export", () => exportFile({ kind: "saved", id })),
      button("delete", () => remove(id)),
    );
  } else if (list === "trash") {
    main.disabled = true;
    const onclick = () => change({ type: "restore", id });
    row.append(create("button", { className: "restore", onclick }, t("games.restore")));
  }
  return row;
}

/** @param {string} id */
async function choose(id) {
  await sendFileCommand(
    list === "games"
      ? { type: "resume", id }
      : { type: "reopen", game: Number(id), encoding: null },
  );
  dialog.close();
}

/** @param {string} id */
async function remove(id) {
  await change({ type: "delete", id });
  tell(t("games.deleted"), {
    label: t("games.restore"),
    run: () => change({ type: "restore", id }),
  });
}

/**
 * @param {Listed} game
 * @param {HTMLElement} shown
 */
function rename({ id, summary }, shown) {
  const label = t("details.name");
  const input = create("input", {
    type: "text",
    value: summary?.details.name ?? "",
    placeholder: label,
    ariaLabel: label,
  });
  const form = create(
    "form",
    { className: "row" },
    input,
    create("button", { className: "primary" }, t("dialog.save")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    return change({ type: "rename", id, name: input.value });
  });
  shown.parentElement?.replaceChildren(form);
  input.focus();
}
