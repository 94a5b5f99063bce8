/** Drives the real window through WebKitWebDriver. It needs a display: see `scripts/test`. */

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
const BINARY = process.env.DIPAN_BINARY ?? join(TARGET, "debug/dipan");
const KEYS = {
  Ctrl: "\uE009",
  Shift: "\uE008",
  Enter: "\uE007",
  Esc: "\uE00C",
  Tab: "\uE004",
  Left: "\uE012",
  Up: "\uE013",
};

export { sleep };

/** Polls until `probe` gives something truthy, and returns that. */
export async function until(probe, what = String(probe)) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(25)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`timed out waiting for ${what}`);
}

const SCRATCH = mkdtempSync(join(tmpdir(), "dipan-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(SCRATCH, "folder-"));

/** Starts the app for one test, which stops it again. */
export async function launch(test, options) {
  const app = new App(options);
  test.after(() => app.kill());
  return app.start();
}

export class App {
  constructor({ folder = scratchFolder(), args = [], env = {}, binary = BINARY } = {}) {
    Object.assign(this, { folder, args, env, binary });
  }

  async start() {
    const port = await freePort();
    const env = {
      ...process.env,
      LC_ALL: "C.UTF-8",
      GSETTINGS_BACKEND: "memory",
      TAURI_WEBVIEW_AUTOMATION: "true",
      XDG_DATA_HOME: scratchFolder(),
      DIPAN_DATA_DIR: this.folder,
      ...this.env,
    };
    const flags = ["--host=127.0.0.1", `--port=${port}`];
    this.driver = spawn("WebKitWebDriver", flags, {
      env,
      stdio: process.env.DIPAN_LOG ? "inherit" : "ignore",
      detached: true,
    });
    this.url = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${this.url}/status`).catch(() => false), "the driver");
    const options = { "webkitgtk:browserOptions": { binary: this.binary, args: this.args } };
    const { sessionId } = await this.call("/session", { capabilities: { alwaysMatch: options } });
    this.url += `/session/${sessionId}`;
    await until(() =>
      this.run(() => document.querySelector("#board")?.dataset.grid).catch(() => false),
    );
    return this;
  }

  /** The driver, the app and its web processes share one process group. */
  processIds() {
    return execFileSync("pgrep", ["-g", String(this.driver.pid)], { encoding: "utf8" })
      .trim()
      .split("\n");
  }

  /** SIGKILL: the app gets no chance to save. */
  async kill() {
    if (!this.driver) return;
    process.kill(-this.driver.pid, "SIGKILL");
    this.driver = null;
    await sleep(200);
  }

  async call(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(this.url + path, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /** Runs a function in the page. */
  run(action, ...args) {
    return this.call("/execute/sync", { script: `return (${action})(...arguments)`, args });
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

  async click(selector) {
    const at = await until(
      () =>
        this.run((it) => {
          const element = document.querySelector(it);
          element.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = element.getBoundingClientRect();
          return width > 0 && !element.disabled && { x: x + width / 2, y: y + height / 2 };
        }, selector),
      selector,
    );
    await this.mouse(at, "down", "up");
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

  /** Each step is a position to move to, "down" or "up". */
  mouse(...steps) {
    const actions = steps.map((step) =>
      typeof step === "string"
        ? { type: step === "down" ? "pointerDown" : "pointerUp", button: 0 }
        : { type: "pointerMove", x: Math.round(step.x), y: Math.round(step.y) },
    );
    return this.call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  wheel({ x, y }, deltaY) {
    const actions = [{ type: "scroll", x: Math.round(x), y: Math.round(y), deltaX: 0, deltaY }];
    return this.call("/actions", { actions: [{ type: "wheel", id: "wheel", actions }] });
  }

  /** A chord such as `Ctrl+Shift+z`. */
  press(chord) {
    const keys = chord.split("+").map((name) => KEYS[name] ?? name);
    const events = (type, values) => values.map((value) => ({ type, value }));
    const actions = [...events("keyDown", keys), ...events("keyUp", [...keys].reverse())];
    return this.call("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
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
    await this.mouse(await this.locate(vertex), "down", "up");
  }

  /** Clicks vertices and action buttons in turn, waiting for each to take effect. */
  async play(words) {
    for (const word of words.split(" ")) {
      const { revision } = await this.view();
      await (/^[A-Z]/.test(word) ? this.tap(word) : this.click(`[data-action=${word}]`));
      await this.untilView((view) => view.revision > revision);
    }
    return this.view();
  }

  /** Fills in the chooser, which must be open, and starts the game. */
  async newGame({ side = 9, opponent = "person" } = {}) {
    const { game_number } = await this.view();
    await this.click(`[name=side][value="${side}"]`);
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
        const canvas = document.querySelector(`canvas.${layer}`);
        if (canvas.hidden) return [0, 0, 0, 0];
        const { left, top } = canvas.getBoundingClientRect();
        const spot = [x - left, y - top].map((it) => it * devicePixelRatio);
        return [...canvas.getContext("2d").getImageData(...spot, 1, 1).data];
      },
      layer,
      at,
    );
  }

  async resize(width, height) {
    await this.call("/window/rect", { width, height });
    await until(() => this.run((width) => innerWidth === width, width));
    await sleep(200);
  }

  async screenshot(path) {
    await sleep(200);
    writeFileSync(path, Buffer.from(await this.call("/screenshot"), "base64"));
  }

  /** Types a path into the system's file dialog of that title. */
  async answerDialog(title, path) {
    const xdotool = (...args) => execFileSync("xdotool", args, { encoding: "utf8", stdio: "pipe" });
    const find = () => {
      try {
        return xdotool("search", "--onlyvisible", "--name", title).split("\n")[0];
      } catch {
        return null;
      }
    };
    const id = await until(find, title);
    await sleep(500);
    xdotool("windowfocus", "--sync", id, "key", "ctrl+l", "ctrl+a", "type", path);
    // GTK ignores Return until it has looked the path up.
    await until(async () => {
      await sleep(700);
      if (!find()) return true;
      xdotool("key", "Return");
    }, `${title} to close`);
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

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}
