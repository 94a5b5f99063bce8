/**
 * The chooser of board and opponent, which is the start screen too.
 * @import { Color, FairTerms, Ruleset, Setup } from "../../types/ipc"
 */

import { all, one, setText } from "../dom.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { choicesOf, seatsFor } from "../seats.js";
import { onChange, onSettings, receiveView, send, settings, view } from "../state.js";
import { describeProblem } from "../words.js";
import { fillClock, readClock, showClock } from "./clock-choice.js";
import { openDialog } from "./modal.js";
import {
  declareExperience,
  fillOpponent,
  mountOpponentChoice,
  readOpponent,
  showOpponent,
} from "./opponent-choice.js";

const dialog = one("#new-game", HTMLDialogElement);
const form = one("#new-game-form", HTMLFormElement);
const handicap = one("[name=handicap]", HTMLSelectElement);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** How often the form has asked for hints: only the answer to the latest is shown. */
let requests = 0;
/** Whether komi follows the rules and the handicap, as it does until the user types one. */
let hasUsualKomi = true;
/** @type {FairTerms | null} */
let fairerTerms = null;

export function mountNewGame() {
  mountOpponentChoice();
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "side") field("columns").value = field("rows").value = value;
    if (name === "komi") hasUsualKomi = value === "";
    refresh().catch(showError);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const setup = readSetup();
    declareExperience()
      .then(() => (opensRoom() ? openRoom(setup) : send({ type: "new_game", setup })))
      .then(() => dialog.close(), showError);
  });
  one("#use-fairer").addEventListener("click", () => {
    if (!fairerTerms) return;
    [handicap.value, field("color").value] = [String(fairerTerms.handicap), fairerTerms.color];
    hasUsualKomi = true;
    unfold();
    refresh().catch(showError);
  });
  // The browser cannot point at a faulty field that is folded away.
  form.addEventListener("invalid", unfold, true);
  onChange((view, previous) => {
    if (view.game_number !== previous.game_number) dialog.close();
    if (dialog.open) showWords();
    // Someone who has only practised so far has no game to go back to.
    if (view.game_number === 0 && previous.practice) return chooseGame();
  });
  onSettings(() => dialog.open && refresh().catch(showError));
}

export async function chooseGame() {
  const setup = view.next_setup;
  const { columns, rows, ruleset, komi } = setup;
  const values = { columns, rows, ruleset, komi: komi ?? "", color: choicesOf(setup.seats).mine };
  Object.entries(values).forEach(([name, value]) => (field(name).value = String(value)));
  fillOpponent(setup);
  fillClock(setup.clock);
  field("free_placement").checked = setup.free_placement;
  const hints = await ipc.setupHints(setup);
  hasUsualKomi = komi === null;
  offerHandicaps(hints.max_handicap, setup.handicap);
  await refresh();
  openDialog(dialog);
}

const opensRoom = () => field("opponent").value === "person" && field("place").value === "room";

/** @param {Setup} setup */
async function openRoom(setup) {
  const color = /** @type {Color} */ (field("color").value);
  const terms = { undos: field("undos").valueAsNumber, shows_map: field("shows_map").checked };
  receiveView(await ipc.roomCommand({ type: "open", setup, color, name: settings.name, ...terms }));
}

/** @returns {Setup} */
function readSetup() {
  const { opponent, matches_level } = readOpponent();
  /** @param {string} name */
  const lines = (name) => Math.min(Math.max(Math.trunc(field(name).valueAsNumber) || 0, 0), 99);
  return {
    columns: lines("columns"),
    rows: lines("rows"),
    ruleset: /** @type {Ruleset} */ (field("ruleset").value),
    komi: hasUsualKomi ? null : field("komi").valueAsNumber,
    handicap: Number(handicap.value),
    free_placement: field("free_placement").checked,
    seats: seatsFor(opponent, /** @type {Color} */ (field("color").value)),
    matches_level,
    capture_goal: null,
    clock: readClock(),
  };
}

/** Brings the fields that depend on others up to date. */
async function refresh() {
  const setup = readSetup();
  for (const radio of /** @type {HTMLInputElement[]} */ (all("[name=side]"))) {
    radio.checked = setup.columns === setup.rows && Number(radio.value) === setup.rows;
  }
  one("#color-choice", HTMLFieldSetElement).hidden =
    field("opponent").value === "person" && !opensRoom();
  one("#place").hidden = field("opponent").value !== "person";
  one("#room-terms").hidden = !opensRoom();
  showClock();
  const request = ++requests;
  form.setAttribute("aria-busy", "true");
  const hints = await ipc.setupHints(setup).finally(() => {
    if (request === requests) form.removeAttribute("aria-busy");
  });
  if (request !== requests) return;
  offerHandicaps(hints.max_handicap, Number(handicap.value));
  field("free_placement").disabled = Number(handicap.value) < 2 || opensRoom();
  if (hasUsualKomi) field("komi").value = String(hints.default_komi);
  fairerTerms = hints.fairer_terms;
  showOpponent(hints);
  setText("#new-game-error", "");
  showWords();
}

/**
 * @param {number} most
 * @param {number} wanted
 */
function offerHandicaps(most, wanted) {
  handicap.length = most + 1;
  [...handicap.options].forEach((option, stones) => (option.value = String(stones)));
  handicap.selectedIndex = Math.min(wanted, most);
}

function unfold() {
  one("#more-choices", HTMLDetailsElement).open = true;
}

function showWords() {
  const isFirst = view.game_number === 0;
  dialog.classList.toggle("first", isFirst);
  setText("#new-game-title", t(isFirst ? "app.name" : "action.new"));
  setText("#new-game-intro", t(isFirst ? "app.intro" : "setup.kept"));
  [...handicap.options].forEach((option, stones) => {
    option.text = [t("setup.even"), t("setup.no_komi")][stones] ?? t("setup.stones", { stones });
  });
}

/** @param {unknown} error */
function showError(error) {
  setText("#new-game-error", describeProblem(error));
}
