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

/** A subclass gives `run`, `touch` and `folder`. */
export class Page {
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
        const layout = () => document.querySelector("#board").dataset.grid;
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

  openText(text) {
    const command = { type: "open_text", name: "game.sgf", text };
    return this.run(async (it) => (await import("/js/state.js")).sendFileCommand(it), command);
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
      return element?.getClientRects().length ? element.innerText : "";
    }, selector);
  }

  untilText(selector, pattern) {
    return until(async () => pattern.test(await this.text(selector)), `${pattern} in ${selector}`);
  }

  /** Waits until the element is in sight and has stopped moving. */
  async click(selector) {
    const find = async (selector) => {
      const element = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility());
      if (!element || element.disabled || element.closest("[aria-busy]")) return false;
      element.scrollIntoView({ block: "nearest" });
      const middle = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      };
      const at = middle();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return middle().y === at.y && element.contains(document.elementFromPoint(at.x, at.y)) && at;
    };
    await this.touch(await until(() => this.run(find, selector), selector));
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
  locate(vertex) {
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
    await this.touch(await this.locate(vertex));
  }

  /** Clicks vertices and action buttons in turn, waiting for each to take effect. */
  async play(words) {
    for (const word of words.split(" ")) {
      const before = state(await this.view());
      await (/^[A-Z]/.test(word) ? this.tap(word) : this.click(`[data-action=${word}]`));
      await this.untilView((view) => state(view) !== before);
    }
    return this.view();
  }

  /** Fills in the chooser, which must be open, and starts the game. */
  async newGame({ side = 9, opponent = "person" } = {}) {
    await this.click(`[name=side][value="${side}"]`);
    const { game_number } = await this.view();
    const isLevel = !["person", "matched"].includes(opponent);
    await this.click(`[name=opponent][value=${isLevel ? "chosen" : opponent}]`);
    if (isLevel) await this.set("[name=level]", opponent);
    await this.click("#start");
    return this.untilView((view) => view.game_number > game_number);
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
