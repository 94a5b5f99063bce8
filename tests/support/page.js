/** What tests do with the front end, in whichever browser a subclass puts it. */

import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");

export { sleep };

/** Polls until `probe` gives something truthy, and returns that. */
export async function until(probe, what = String(probe), timeoutMs = 30_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`timed out waiting for ${what}`);
}

const SCRATCH = mkdtempSync(join(tmpdir(), "dipan-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(SCRATCH, "folder-"));

/** What a command changes, and a late reading of the map does not. */
const state = ({ node, phase, stones, proposal, allowed, count }) =>
  JSON.stringify([node, phase, stones, proposal, allowed, count?.dead]);

/** A little more than the time and the distance within which the app takes two taps for one. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [470, 34];

/** A subclass gives `run`, `touch` and `folder`. */
export class Page {
  /** Until the first screen is drawn, and keys are heard. */
  awake() {
    return until(() => this.run(() => "awake" in document.body.dataset).catch(() => false));
  }

  /** The name of the screen that is shown. */
  screen() {
    return this.run(() => document.body.dataset.screen);
  }

  untilScreen(name) {
    return until(async () => (await this.screen()) === name, `the screen ${name}`);
  }

  /** Goes to one of the places, or to Settings, as a user would. */
  async visit(place) {
    const isInSight = (it) => [...document.querySelectorAll(it)].some((it) => it.checkVisibility());
    const button = `[data-place=${place}]`;
    while (!(await this.run(isInSight, button))) {
      const where = async () => `${await this.screen()} ${(await this.view()).phase}`;
      const before = await where();
      await this.click("[data-do=back]");
      await until(async () => (await where()) !== before, "a step back");
      await this.still();
    }
    await this.click(button);
    await this.untilScreen(place);
  }

  /** Clicks something behind the board's More. */
  async clickInMenu(selector) {
    await this.click("[data-do=showMore]");
    await this.click(`#menu ${selector}`);
  }

  /** Waits, if a tap there would be the second half of a double tap on the last button. */
  async pauseBefore(at) {
    const { x, y, time } = this.lastClick ?? { time: 0 };
    if (Math.hypot(at.x - x, at.y - y) < DOUBLE_TAP_PIXELS)
      await sleep(Math.max(time + DOUBLE_TAP_MS - Date.now(), 0));
  }

  /** The view once the map, the graph and the computer have caught up, and the land is still. */
  async settled() {
    const view = await this.untilView(
      (view) => view.is_map_current && !view.graph.includes(null) && !view.thinking,
    );
    await until(() => this.run(() => !document.querySelector(".flowing")));
    return view;
  }

  /** Until every transition has ended, and the board is drawn at its element's size. */
  still() {
    return until(() =>
      this.run(async () => {
        const layout = () => document.querySelector("#board")?.dataset.grid;
        const before = layout();
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const isMoving = (animation) =>
          animation.playState === "running" && animation.effect.getTiming().iterations < Infinity;
        return layout() === before && !document.getAnimations().some(isMoving);
      }),
    );
  }

  send(command) {
    return this.run(async (it) => (await import("/js/state.js")).send(it), command);
  }

  changeSettings(changes) {
    return this.run(async (it) => (await import("/js/state.js")).changeSettings(it), changes);
  }

  sendPlayerCommand(command) {
    return this.run(async (it) => (await import("/js/state.js")).sendPlayerCommand(it), command);
  }

  async openText(text) {
    const command = { type: "open_text", name: "game.sgf", text };
    await this.run(async (it) => (await import("/js/state.js")).sendFileCommand(it), command);
    await until(async () => ["table", "collection"].includes(await this.screen()), "the record");
  }

  /** The view that the screen shows. */
  view() {
    return this.run(async () => (await import("/js/state.js")).view);
  }

  async untilView(isReached) {
    return until(async () => {
      const view = await this.view();
      return isReached(view) && view;
    }, String(isReached));
  }

  /** The text that can be seen in an element. */
  text(selector) {
    return this.run((it) => {
      const element = document.querySelector(it);
      return element?.getClientRects().length ? element.innerText.trim() : "";
    }, selector);
  }

  untilText(selector, pattern) {
    return until(async () => pattern.test(await this.text(selector)), `${pattern} in ${selector}`);
  }

  /** Waits until the element is in sight and has stopped moving. */
  async find(selector) {
    const find = async (selector) => {
      const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
      const isUsable = (it) =>
        front.contains(it) &&
        it.checkVisibility() &&
        !it.closest(":disabled, [aria-disabled=true], [aria-busy]");
      const element = [...document.querySelectorAll(selector)].find(isUsable);
      if (!element) return false;
      element.scrollIntoView({ block: "nearest" });
      const middle = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      };
      const at = middle();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return middle().y === at.y && element.contains(document.elementFromPoint(at.x, at.y)) && at;
    };
    return until(() => this.run(find, selector), selector);
  }

  async click(selector) {
    await this.pauseBefore(await this.find(selector));
    const at = await this.find(selector);
    await this.touch(at);
    this.lastClick = { ...at, time: Date.now() };
  }

  /** Chooses in a select or types in a number field. */
  set(selector, value) {
    return this.run(
      (it, value) => {
        const element = Object.assign(document.querySelector(it), { value });
        for (const type of ["input", "change"])
          element.dispatchEvent(new Event(type, { bubbles: true }));
      },
      selector,
      value,
    );
  }

  /** Where a vertex such as `D4` is in the window, and the size of a cell. */
  async locate(vertex) {
    await until(() =>
      this.run(() => document.querySelector("#table:not([hidden]) #board[data-grid]") !== null),
    );
    return this.run(async (vertex) => {
      const { view } = await import("/js/state.js");
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const board = document.querySelector("#board");
      const [left, top, cell] = board.dataset.grid.split(" ").map(Number);
      const { x, y } = board.getBoundingClientRect();
      const [column, row] = [
        view.column_letters.indexOf(vertex[0]),
        view.size.rows - vertex.slice(1),
      ];
      return { x: x + left + column * cell, y: y + top + row * cell, cell };
    }, vertex);
  }

  async tap(vertex) {
    await this.pauseBefore(await this.locate(vertex));
    await this.touch(await this.locate(vertex));
  }

  /** Clicks an action's button, which may be behind More. */
  async act(action) {
    const selector = `[data-action=${action}]`;
    await this.untilView((view) => view.allowed.includes(action));
    await this.untilScreen("table");
    const isInSight = (it) => [...document.querySelectorAll(it)].some((it) => it.checkVisibility());
    await ((await this.run(isInSight, selector))
      ? this.click(selector)
      : this.clickInMenu(selector));
  }

  /** Clicks vertices and action buttons in turn, waiting for each to take effect. */
  async play(words) {
    for (const word of words.split(" ")) {
      const before = state(await this.view());
      await (/^[A-Z]/.test(word) ? this.tap(word) : this.act(word));
      await this.untilView((view) => state(view) !== before);
    }
    return this.view();
  }

  /** Opens the chooser of a new game, unless it is open. */
  async chooseGame() {
    if (await this.text("#start")) return;
    if ((await this.screen()) === "table") await this.clickInMenu("[data-do=chooseGame]");
    else {
      await this.visit("play");
      await this.click("[data-do=friendHere]");
    }
    await this.untilText("#start", /./);
  }

  /** Fills in the chooser and starts the game, for a player who needs no word on the map. */
  async newGame({ side = 9, opponent = "person" } = {}) {
    await this.sendPlayerCommand({ type: "see_map" });
    await this.chooseGame();
    await this.click(`[name=side][value="${side}"]`);
    const { game_number, knows_experience } = await this.view();
    const isLevel = !["person", "matched"].includes(opponent);
    await this.click(`[name=opponent][value=${isLevel ? "chosen" : opponent}]`);
    if (isLevel) await this.set("[name=level]", opponent);
    await this.click("#start");
    if (opponent === "matched" && !knows_experience)
      await this.click("#question [data-experience=new]");
    await this.untilView((view) => view.game_number > game_number);
    await this.untilScreen("table");
    await until(async () => !(await this.text("dialog[open]")), "the chooser to close");
    return this.view();
  }

  /** The RGBA that one layer has at a position in the window; zeros if the layer is not shown. */
  pixel(layer, at) {
    return this.run(
      (layer, { x, y }) => {
        const canvas = document.querySelector(`#board canvas.${layer}`);
        if (!canvas) return [0, 0, 0, 0];
        const { left, top, width } = canvas.getBoundingClientRect();
        const spot = [x - left, y - top].map((it) => (it * canvas.width) / width);
        return [...canvas.getContext("2d").getImageData(...spot, 1, 1).data];
      },
      layer,
      at,
    );
  }

  /** The texts of the saved games. */
  savedGames() {
    const folder = join(this.folder, "games");
    const names = readdirSync(this.folder).includes("games") ? readdirSync(folder) : [];
    return names
      .filter((it) => it.endsWith(".sgf"))
      .map((it) => readFileSync(join(folder, it), "utf8"));
  }
}

/** The stone on a vertex: `X`, `O` or `.`. */
export function stoneAt({ stones, size, column_letters }, vertex) {
  return stones[(size.rows - vertex.slice(1)) * size.columns + column_letters.indexOf(vertex[0])];
}
