/**
 * Drives the app's real window through WebKitWebDriver. It needs a display, such as `xvfb-run`
 * gives.
 */

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Page, TARGET, scratchFolder, until } from "./page.js";

export * from "./page.js";

const BINARY = process.env.DIPAN_BINARY ?? join(TARGET, "debug/dipan");
const KEYS = {
  Ctrl: "\uE009",
  Shift: "\uE008",
  Enter: "\uE007",
  Esc: "\uE00C",
  Tab: "\uE004",
  Left: "\uE012",
  Up: "\uE013",
  Right: "\uE014",
  Down: "\uE015",
  Home: "\uE011",
  End: "\uE010",
};

/** Starts the app, and kills it when the test ends. */
export async function launch(test, options) {
  const app = new App(options);
  test.after(() => app.kill());
  return app.start();
}

export class App extends Page {
  constructor({ folder = scratchFolder(), args = [], env = {}, binary = BINARY } = {}) {
    super();
    Object.assign(this, { folder, args, env, binary });
  }

  async start() {
    await this.startDriver();
    await this.startProgram();
    await this.untilReady();
    return this;
  }

  async startDriver() {
    const port = await freePort();
    const env = {
      ...process.env,
      LC_ALL: "C.UTF-8",
      GSETTINGS_BACKEND: "memory",
      TAURI_WEBVIEW_AUTOMATION: "true",
      XDG_DATA_HOME: scratchFolder(),
      DIPAN_DATA_DIR: this.folder,
      DIPAN_LAN_BIND: "127.0.0.1",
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
  }

  async startProgram() {
    const options = { "webkitgtk:browserOptions": { binary: this.binary, args: this.args } };
    const { sessionId } = await this.call("/session", { capabilities: { alwaysMatch: options } });
    this.url += `/session/${sessionId}`;
  }

  /** The driver, the app and its web processes share one process group. */
  processIds() {
    return execFileSync("pgrep", ["-g", String(this.driver.pid)], { encoding: "utf8" })
      .trim()
      .split("\n");
  }

  /** Kills the app with SIGKILL, so that it gets no chance to save. */
  async kill() {
    if (!this.driver) return;
    const group = this.driver.pid;
    process.kill(-group, "SIGKILL");
    this.driver = null;
    const living = ["--pgroup", String(group), "--runstates", "R,S,D"];
    await until(() => spawnSync("pgrep", living).status === 1, "the app to end");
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

  touch(at) {
    return this.mouse(at, "down", "up");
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

  async type(text) {
    for (const letter of text) await this.press(letter);
  }

  /** Presses a key, or a combination such as `Ctrl+Shift+z`. */
  press(chord) {
    const keys = chord.split("+").map((name) => KEYS[name] ?? name);
    const events = (type, values) => values.map((value) => ({ type, value }));
    const actions = [...events("keyDown", keys), ...events("keyUp", [...keys].reverse())];
    return this.call("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Presses Tab until a matching element has the focus, and checks that it shows an outline. */
  async tabTo(selector) {
    await until(async () => {
      await this.press("Tab");
      return this.run((selector) => document.activeElement.matches(selector), selector);
    }, `the focus on ${selector}`);
    const hasOutline = () => getComputedStyle(document.activeElement).outlineStyle !== "none";
    assert.ok(await this.run(hasOutline), `${selector} shows the focus`);
  }

  /** Opens Settings, calls `work`, and returns to the previous screen. */
  async inSettings(work) {
    const from = await this.screen();
    await this.visit("settings");
    await work();
    await this.click("#settings [data-do=back]");
    await this.untilScreen(from);
    await this.untilStill();
  }

  async resize(width, height) {
    await this.call("/window/rect", { width, height });
    await until(() => this.run((width) => innerWidth === width, width));
    await this.untilStill();
  }

  async screenshot(path) {
    await this.untilStill();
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
    const press = (...keys) => spawnSync("xdotool", ["windowfocus", "--sync", id, ...keys]);
    // GTK drops keys until the dialog is ready, and Return until it has looked the path up.
    for (let tries = 0; find(); tries++) {
      if (tries === 20) throw new Error(`${title} does not close`);
      press("key", "ctrl+l", "ctrl+a", "type", path);
      const isClosed = () => !find() || (press("key", "Return"), false);
      await until(isClosed, title, 3000).catch(() => {});
    }
  }
}

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}
