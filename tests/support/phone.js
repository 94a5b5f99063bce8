/** The front end in Chromium, which is Android's engine, with real touch events. */

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import puppeteer from "puppeteer-core";
import { startBridge } from "./bridge.js";
import { findLayoutFaults } from "./layout.js";
import { Page, scratchFolder, sleep, until } from "./page.js";

export * from "./page.js";

const pathOf = (program) =>
  spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout.trim();

export const isInstalled = (program) => Boolean(pathOf(program));

/** The headless shell is Chromium without the browser's own interface, and starts much sooner. */
const HEADLESS_SHELL = pathOf("chromium-headless-shell");
const CHROMIUM = HEADLESS_SHELL || pathOf("chromium");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** These options skip a test where Chromium is missing. */
export const NEEDS_CHROMIUM = { skip: !CHROMIUM && "needs chromium" };

export async function launchPhone(test, screen) {
  const phone = await new Phone().start(screen);
  test.after(() => phone.stop());
  return phone;
}

export class Phone extends Page {
  folder = scratchFolder();
  errors = [];

  /** `environment` holds more variables for the session's process. */
  async start(screen, environment = {}) {
    this.bridge = await startBridge(this.folder, environment);
    // The sandbox cannot start as root, and the browser can look up no host but the bridge.
    const args = ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    const headless = HEADLESS_SHELL ? "shell" : true;
    this.browser = await puppeteer.launch({ executablePath: CHROMIUM, headless, pipe: true, args });
    this.page = await this.browser.newPage();
    this.page.on("pageerror", (error) => this.errors.push(String(error?.stack ?? error)));
    this.devtools = await this.page.createCDPSession();
    await this.turn(screen);
    await this.page.goto(this.bridge.url);
    await this.awake();
    return this;
  }

  /** Starts the page again with a stand-in for `MainActivity.kt`, which notes calls in `asked`. */
  async beAndroid() {
    await this.page.evaluateOnNewDocument(() => {
      window.asked = [];
      const note = (name) => [name, (value) => void window.asked.push(`${name} ${value}`)];
      const services = ["useLocalNetwork", "keepScreenOn", "shareRecord"];
      window.DipanAndroid = Object.fromEntries(services.map(note));
    });
    await this.page.reload();
    await this.awake();
  }

  async pressBack() {
    await until(() => this.run(() => window.backListeners.size === 1));
    await this.run(() => window.backListeners.forEach((it) => void it.handler()));
  }

  async stop() {
    await this.browser.close();
    this.bridge.stop();
    if (this.errors.length) throw new Error(this.errors.join("\n"));
  }

  async turn({ width, height, ratio = 1 }) {
    await this.page.setViewport({
      width,
      height,
      deviceScaleFactor: ratio,
      isMobile: true,
      hasTouch: true,
    });
    if (await this.run(() => Boolean(document.querySelector("#app")))) await this.still();
  }

  run(action, ...args) {
    return this.page.evaluate(action, ...args);
  }

  touch(at) {
    return this.gesture([[at]]);
  }

  /** Clicks a visible element from a script, which is much quicker than waiting to tap it. */
  async press(selector) {
    const click = (selector) => {
      const matches = [...document.querySelectorAll(selector)];
      const element = matches.find((match) => match.checkVisibility());
      element?.click();
      return Boolean(element);
    };
    await until(() => this.run(click, selector), selector);
  }

  /** A tap that says when it was made, in milliseconds since 1970. */
  async touchAt({ x, y }, time) {
    for (const [type, touchPoints] of Object.entries({ touchStart: [{ x, y }], touchEnd: [] })) {
      await this.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: time / 1000,
      });
    }
  }

  /** Starts the front end again, on the same session. */
  async reload() {
    await this.page.reload();
    await this.awake();
  }

  /** Each frame lists where the fingers are. They lift after the last, and `holdMs` later. */
  async gesture(frames, holdMs = 0) {
    const send = (type, fingers) =>
      this.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })),
      });
    for (const [index, fingers] of frames.entries())
      await send(index ? "touchMove" : "touchStart", fingers);
    await sleep(holdMs);
    await send("touchEnd", []);
  }

  /** The path that the next call which opens one of the system's dialogs is answered with. */
  answerNextDialog(path) {
    return this.run((it) => (window.chosenPath = it), path);
  }

  async violations(options = {}) {
    if (!(await this.run(() => "axe" in window))) await this.page.evaluate(AXE);
    const { violations } = await this.run((it) => window.axe.run(it), options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`),
    );
  }

  layoutFaults() {
    return this.run(findLayoutFaults);
  }

  async screenshot(path) {
    await this.still();
    await this.page.screenshot({ path });
  }
}
