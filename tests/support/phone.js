/** The front end in Chromium, which is Android's engine, with real touch events. */

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import puppeteer from "puppeteer-core";
import { startBridge } from "./bridge.js";
import { Page, scratchFolder, sleep, until } from "./page.js";

export * from "./page.js";

const CHROMIUM = spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** Options for a test. */
export const NEEDS_CHROMIUM = { skip: !CHROMIUM && "needs chromium" };

export async function launchPhone(test, screen) {
  const phone = await new Phone().start(screen);
  test.after(() => phone.stop());
  return phone;
}

export class Phone extends Page {
  folder = scratchFolder();
  errors = [];

  async start(screen) {
    this.bridge = await startBridge(this.folder);
    // The sandbox cannot start as root, and the browser can look up no host but the bridge.
    const args = ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    this.browser = await puppeteer.launch({ executablePath: CHROMIUM, pipe: true, args });
    this.page = await this.browser.newPage();
    this.page.on("pageerror", (error) => this.errors.push(String(error?.stack ?? error)));
    this.devtools = await this.page.createCDPSession();
    await this.turn(screen);
    await this.page.goto(this.bridge.url);
    await until(() => this.run(() => document.querySelector("#board").dataset.grid));
    return this;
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
    if (await this.run(() => Boolean(document.querySelector("#board")))) await this.still();
  }

  run(action, ...args) {
    return this.page.evaluate(action, ...args);
  }

  touch(at) {
    return this.gesture([[at]]);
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

  /** Clicks something that an upright phone keeps in the sheet. */
  async clickInSheet(...selectors) {
    const isHidden = await this.run(() => !document.querySelector("#rest").checkVisibility());
    if (isHidden) await this.click("[data-do=showSheet]");
    for (const selector of selectors) await this.click(selector);
  }

  async violations() {
    if (!(await this.run(() => "axe" in window))) await this.page.evaluate(AXE);
    const { violations } = await this.run(() => window.axe.run());
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`),
    );
  }

  /** Controls too small for a thumb, and text that is cut off or sticks out of the screen. */
  layoutFaults() {
    return this.run(() => {
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
      const shown = (selector) =>
        [...top.querySelectorAll(selector)].filter(
          (it) => it.checkVisibility() && !it.closest("#entry, .unseen"),
        );
      const name = (it) => it.id || it.name || it.textContent.trim().slice(0, 30) || it.ariaLabel;
      const isSmall = (it) => {
        const { width, height } = (it.closest("label") ?? it).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      };
      const isCut = (it) =>
        it.getBoundingClientRect().right > innerWidth + 1 ||
        (it.clientWidth && it.scrollWidth > it.clientWidth + 1);
      return [
        ...shown("button, select, input, summary")
          .filter(isSmall)
          .map((it) => `small: ${name(it)}`),
        ...shown("button, label, p, summary, h1, table, .prisoners, #controls")
          .filter(isCut)
          .map((it) => `cut: ${name(it)}`),
      ];
    });
  }

  async screenshot(path) {
    await this.still();
    await this.page.screenshot({ path });
  }
}
