/** Tests the front end's use of a phone's services, against mocks of them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_CHROMIUM, launchPhone, until } from "../support/phone.js";

const SMALL = { width: 360, height: 640 };

async function share(phone) {
  await phone.newGame();
  await phone.send({ type: "play", point: { x: 4, y: 4 } });
  await phone.clickInMenu("[data-do=shareGame]");
}

test("Android is asked to share, to allow rooms and to stay lit", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, SMALL);
  await phone.imitateAndroid();
  const untilAsked = (pattern) =>
    until(async () => pattern.test(await phone.run(() => window.asked.at(-1))), String(pattern));
  await share(phone);
  await untilAsked(/^shareRecord \(;.*;B\[ee\]/s);

  await phone.visit("play");
  await phone.click("[data-do=friendNearby]");
  await phone.click("[data-do=showJoin]");
  await untilAsked(/^useLocalNetwork/);
  await phone.pressBack();

  await phone.click("[data-do=recordGame]");
  await phone.click("#record-game #start");
  await untilAsked(/^keepScreenOn true/);
  await phone.visit("games");
  await untilAsked(/^keepScreenOn false/);
});

test("an iPhone's share sheet gets the game as a file", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, SMALL);
  await phone.run(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = `${file.name} ${await file.text()}`;
      throw new DOMException("The user closed the sheet.", "AbortError");
    };
  });
  await share(phone);
  assert.match(await until(() => phone.run(() => window.shared)), /^game\.sgf \(;.*;B\[ee\]/s);
  assert.equal(await phone.text("#notices"), "");
});

test("no field is so small that an iPhone zooms in on it", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, SMALL);
  await phone.newGame();
  await phone.clickInMenu("[data-do=showDetails]");
  await phone.untilText("#details", /./);
  const sizes = await phone.run(() =>
    [...document.querySelectorAll("dialog :is(input[type=text], select, textarea)")].map((field) =>
      parseFloat(getComputedStyle(field).fontSize),
    ),
  );
  assert.ok(sizes.length > 3 && sizes.every((size) => size >= 16), String(sizes));
});

test("a web view that is too old says so, in the user's language", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, SMALL);
  assert.equal(await phone.text("#too-old"), "");
  // A web view that is too old cannot load the app's modules either.
  await phone.page.setRequestInterception(true);
  phone.page.on("request", (request) =>
    request.url().endsWith("main.js") ? request.abort() : request.continue(),
  );
  for (const [language, words] of [
    ["it-IT", /too old.*Android System WebView/],
    ["zh-TW", /太舊/],
    ["zh-CN", /太旧/],
  ]) {
    await phone.page.evaluateOnNewDocument((value) => {
      CSS.supports = () => false;
      Object.defineProperty(navigator, "languages", { value: [value], configurable: true });
    }, language);
    await phone.page.reload();
    await phone.untilText("#too-old", words);
    assert.match(await phone.run(() => document.body.innerText), words);
  }
  // If even the calls to Rust fail, the warning is still shown, in English.
  await phone.page.evaluateOnNewDocument(() => {
    Object.defineProperty(window, "__TAURI__", { value: undefined });
  });
  await phone.page.reload();
  assert.match(await phone.run(() => document.body.innerText), /too old/);
});
