/**
 * The actions that tests take in the front end, whether it runs in the app's window or in Chromium.
 */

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

/** Makes an empty folder, which is deleted when the process ends. */
export const scratchFolder = () => mkdtempSync(join(SCRATCH, "folder-"));

/**
 * Sums up the parts of a view that a command changes. It leaves out the map, which may come later.
 */
const gameState = ({ node, phase, stones, proposal, allowed, count }) =>
  JSON.stringify([node, phase, stones, proposal, allowed, count?.dead]);

/** The app ignores a second tap that is closer than this to the first, in time and in space. */
const DOUBLE_TAP_MS = 470;
const DOUBLE_TAP_PIXELS = 34;

/** These items of the More menu are one level down. */
const SUBMENUS = {
  showRecordMenu:
    /showDetails|resume_recording|present|exportRecord|shareGame|showDiagram|showPhoto|print|showText/,
  showGameMenu: /chooseGame|restart|showOpponent|showCollection/,
};

/** The front end in a browser. A subclass provides `run`, `touch` and the data `folder`. */
export class Page {
  /** Waits until the first screen is drawn and the app listens for keys. */
  untilReady() {
    return until(() => this.run(() => "awake" in document.body.dataset).catch(() => false));
  }

  /** Gives the name of the screen that is shown. */
  screen() {
    return this.run(() => document.body.dataset.screen);
  }

  untilScreen(name) {
    return until(async () => (await this.screen()) === name, `the screen ${name}`);
  }

  isVisible(selector) {
    return this.run(
      (selector) =>
        [...document.querySelectorAll(selector)].some((element) => element.checkVisibility()),
      selector,
    );
  }

  /** Goes to Play, Learn, Games, Me or Settings by tapping, as a user would. */
  async visit(place) {
    const button = `[data-place=${place}]`;
    while (!(await this.isVisible(button))) {
      const where = async () => `${await this.screen()} ${(await this.view()).phase}`;
      const before = await where();
      await this.click("[data-do=back]");
      await until(async () => (await where()) !== before, "a step back");
      await this.untilStill();
    }
    await this.click(button);
    await this.untilScreen(place);
  }

  /** Opens the More menu beside the board, and clicks an item in it. */
  async clickInMenu(selector) {
    await this.click("[data-do=showMore]");
    const [submenu] = Object.entries(SUBMENUS).find(([, items]) => items.test(selector)) ?? [];
    if (submenu) await this.click(`#menu [data-do=${submenu}]`);
    await this.click(`#menu ${selector}`);
  }

  /** Waits if the app would ignore a tap at that position as the second half of a double tap. */
  async avoidDoubleTap(at) {
    const { x, y, time } = this.lastClick ?? { time: 0 };
    if (Math.hypot(at.x - x, at.y - y) < DOUBLE_TAP_PIXELS)
      await sleep(Math.max(time + DOUBLE_TAP_MS - Date.now(), 0));
  }

  /** Waits for the map, its animation, the graph and the computer's move, and gives the view. */
  async untilSettled() {
    const view = await this.untilView(
      (view) =>
        view.map?.is_final !== false &&
        !view.map?.graph.includes(null) &&
        !view.playing?.is_thinking,
    );
    await until(() => this.run(() => !document.querySelector(".flowing")));
    return view;
  }

  /** Waits until every transition has ended, and the board has stopped changing its size. */
  untilStill() {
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
    return this.run(async (command) => (await import("/js/state.js")).send(command), command);
  }

  changeSettings(changes) {
    return this.run(
      async (changes) => (await import("/js/state.js")).changeSettings(changes),
      changes,
    );
  }

  sendPlayerCommand(command) {
    return this.run(
      async (command) => (await import("/js/state.js")).sendPlayerCommand(command),
      command,
    );
  }

  async openText(text) {
    const command = { type: "open_text", name: "game.sgf", text };
    await this.run(
      async (command) => (await import("/js/state.js")).sendFileCommand(command),
      command,
    );
    await until(async () => ["table", "collection"].includes(await this.screen()), "the record");
  }

  /** Gives the view: the state that the front end last received from the session. */
  view() {
    return this.run(async () => (await import("/js/state.js")).view);
  }

  /** Waits until a background task, `import` or `review`, has been through all its games. */
  untilTaskIsComplete(kind) {
    const isComplete = async (kind) => (await import("/js/state.js")).tasks[kind]?.is_complete;
    return until(() => this.run(isComplete, kind));
  }

  async untilView(isReached) {
    return until(async () => {
      const view = await this.view();
      return isReached(view) && view;
    }, String(isReached));
  }

  /** Gives the visible text of an element, or an empty string if the element is hidden. */
  text(selector) {
    return this.run((selector) => {
      const element = document.querySelector(selector);
      return element?.getClientRects().length ? element.innerText.trim() : "";
    }, selector);
  }

  async untilText(selector, pattern) {
    let text;
    try {
      return await until(async () => pattern.test((text = await this.text(selector))), pattern);
    } catch (cause) {
      throw new Error(`${selector} reads "${text}", not ${pattern}`, { cause });
    }
  }

  /** Waits until the element can be clicked and has stopped moving, and gives its centre. */
  async find(selector) {
    const find = async (selector) => {
      const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
      const isUsable = (element) =>
        front.contains(element) &&
        element.checkVisibility() &&
        !element.closest(":disabled, [aria-disabled=true], [aria-busy]");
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
    await this.avoidDoubleTap(await this.find(selector));
    const at = await this.find(selector);
    await this.touch(at);
    this.lastClick = { ...at, time: Date.now() };
  }

  /** Sets the value of a select or a field, and fires the events that a user's input would. */
  set(selector, value) {
    return this.run(
      (selector, value) => {
        const element = Object.assign(document.querySelector(selector), { value });
        for (const type of ["input", "change"])
          element.dispatchEvent(new Event(type, { bubbles: true }));
      },
      selector,
      value,
    );
  }

  /** Gives the position in the window of a vertex such as `D4`, and the size of a cell. */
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
      const column = view.column_letters.indexOf(vertex[0]);
      const row = view.size.rows - vertex.slice(1);
      return { x: x + left + column * cell, y: y + top + row * cell, cell };
    }, vertex);
  }

  /** Gives the position in the window of a point of the real board that is being checked. */
  async locateOnRealBoard(column, row) {
    await this.find("#checked-board[data-grid]");
    return this.run(
      (column, row) => {
        const board = document.querySelector("#checked-board");
        const [left, top, cell] = board.dataset.grid.split(" ").map(Number);
        const { x, y } = board.getBoundingClientRect();
        return { x: x + left + column * cell, y: y + top + row * cell };
      },
      column,
      row,
    );
  }

  async tap(vertex) {
    await this.avoidDoubleTap(await this.locate(vertex));
    await this.touch(await this.locate(vertex));
  }

  /** Clicks an action's button, which may be in the More menu. */
  async act(action) {
    const selector = `[data-action=${action}]`;
    await this.untilView((view) => view.allowed.includes(action));
    await this.untilScreen("table");
    if (action === "ask_to_count" && (await this.view()).allowed.includes("show_count")) {
      await this.act("show_count");
      await this.find(selector);
    }
    await ((await this.isVisible(selector)) ? this.click(selector) : this.clickInMenu(selector));
  }

  /** Clicks vertices and action buttons in turn, waiting for each to take effect. */
  async play(words) {
    for (const word of words.split(" ")) {
      const before = gameState(await this.view());
      await (/^[A-Z]/.test(word) ? this.tap(word) : this.act(word));
      await this.untilView((view) => gameState(view) !== before);
    }
    return this.view();
  }

  /** Opens the New game dialog, unless it is open already. */
  async chooseGame() {
    if (await this.text("#start")) return;
    if ((await this.screen()) === "table") await this.clickInMenu("[data-do=chooseGame]");
    else {
      await this.visit("play");
      await this.click("[data-do=friendHere]");
    }
    await this.untilText("#start", /./);
  }

  /** Starts a game through the New game dialog. The map's first explanation is skipped. */
  async newGame({ side = 9, opponent = "person" } = {}) {
    await this.sendPlayerCommand({ type: "see_map" });
    await this.chooseGame();
    await this.click(`[name=side][value="${side}"]`);
    const { game_number, player } = await this.view();
    const isLevel = !["person", "matched"].includes(opponent);
    await this.click(`[name=opponent][value=${isLevel ? "chosen" : opponent}]`);
    if (isLevel) await this.set("[name=level]", opponent);
    await this.click("#start");
    if (opponent === "matched" && !player.has_declared_experience)
      await this.click("#question [data-experience=new]");
    await this.untilView((view) => view.game_number > game_number);
    await this.untilScreen("table");
    await until(async () => !(await this.text("dialog[open]")), "the dialog to close");
    return this.view();
  }

  /** Gives the RGBA of one of the board's canvases at a position, or zeros if it is not shown. */
  pixel(layer, at) {
    return this.run(
      (layer, { x, y }) => {
        const canvas = document.querySelector(`#board canvas.${layer}`);
        if (!canvas) return [0, 0, 0, 0];
        const { left, top, width } = canvas.getBoundingClientRect();
        const spot = [x - left, y - top].map((offset) => (offset * canvas.width) / width);
        return [...canvas.getContext("2d").getImageData(...spot, 1, 1).data];
      },
      layer,
      at,
    );
  }

  /** Reads the SGF of each saved game. */
  savedGames() {
    const folder = join(this.folder, "games");
    const names = readdirSync(this.folder).includes("games") ? readdirSync(folder) : [];
    return names
      .filter((name) => name.endsWith(".sgf"))
      .map((name) => readFileSync(join(folder, name), "utf8"));
  }
}

/** Tells what stands on a vertex: `X` for Black, `O` for White, or `.` for nothing. */
export function stoneAt({ stones, size, column_letters }, vertex) {
  return stones[(size.rows - vertex.slice(1)) * size.columns + column_letters.indexOf(vertex[0])];
}
