/**
 * Runs the front end in Chromium, the browser engine of Android, and sends it real touch events.
 */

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

export const VIEWPORTS = {
  small: { width: 360, height: 640 },
  sideways: { width: 740, height: 360 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1200, height: 780 },
};

/** Starts Chromium and a session, and stops both when the test ends. */
export async function launchPhone(test, viewport) {
  const phone = await new Phone().start(viewport);
  test.after(() => phone.stop());
  return phone;
}

export class Phone extends Page {
  folder = scratchFolder();
  errors = [];

  /** `environment` holds more variables for the session's process. */
  async start(viewport, environment = {}) {
    this.bridge = await startBridge(this.folder, environment);
    // Chromium's sandbox cannot start as root. The rule keeps the browser off every host
    // but the bridge.
    const args = ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    const headless = HEADLESS_SHELL ? "shell" : true;
    this.browser = await puppeteer.launch({ executablePath: CHROMIUM, headless, pipe: true, args });
    this.page = await this.browser.newPage();
    this.page.on("pageerror", (error) => this.errors.push(String(error?.stack ?? error)));
    this.devtools = await this.page.createCDPSession();
    await this.setViewport(viewport);
    await this.page.goto(this.bridge.url);
    await this.untilReady();
    return this;
  }

  /**
   * Reloads the page with a mock of Android's services, which records its calls in `window.asked`.
   */
  async imitateAndroid() {
    await this.page.evaluateOnNewDocument(() => {
      window.asked = [];
      const note = (name) => [name, (value) => void window.asked.push(`${name} ${value}`)];
      const services = [
        "useLocalNetwork",
        "keepScreenOn",
        "shareRecord",
        "sharePicture",
        "deleteCameraFiles",
      ];
      const catchBack = (isOn) => (window.catchesBack = isOn);
      window.DipanAndroid = { ...Object.fromEntries(services.map(note)), catchBack };
    });
    await this.reload();
  }

  /** Presses Android's Back button. */
  async pressBack() {
    await until(() => this.run(() => window.catchesBack));
    await this.run(() => document.dispatchEvent(new Event("backbutton")));
  }

  async stop() {
    await this.browser.close();
    this.bridge.stop();
    if (this.errors.length) throw new Error(this.errors.join("\n"));
  }

  async setViewport({ width, height, ratio = 1 }) {
    await this.page.setViewport({
      width,
      height,
      deviceScaleFactor: ratio,
      isMobile: true,
      hasTouch: true,
    });
    if (await this.run(() => Boolean(document.querySelector("#app")))) await this.untilStill();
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

  /** Taps with a given timestamp, in milliseconds since 1970. */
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
    await this.untilReady();
  }

  /** Moves fingers through `frames`, each a list of positions, and lifts them `holdMs` later. */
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

  /** Sets the path that the user is taken to choose in the next file dialog. */
  answerNextDialog(path) {
    return this.run((path) => (window.chosenPath = path), path);
  }

  /** Taps a button that opens the system's chooser, and picks that file there. */
  async chooseFile(selector, path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.click(selector)]);
    await chooser.accept([path]);
  }

  /** Runs axe-core on the page, and lists the violations that it finds. */
  async accessibilityFaults(options = {}) {
    if (!(await this.run(() => "axe" in window))) await this.page.evaluate(AXE);
    const { violations } = await this.run((options) => window.axe.run(options), options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`),
    );
  }

  layoutFaults() {
    return this.run(findLayoutFaults);
  }

  async screenshot(path) {
    await this.untilStill();
    await this.page.screenshot({ path });
  }
}
