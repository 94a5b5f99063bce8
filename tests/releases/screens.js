/** Reads a data folder as its users see it: from the screens, and from the SGF that they export. */

import { cpSync, existsSync, readFileSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { Phone, scratchFolder, until } from "../support/phone.js";

/** A list draws only the rows in sight, so the window is tall enough for all of them. */
const TALL_WINDOW = { width: 900, height: 2000 };
const GAME_ROWS = "#game-list li:not(.waiting) .game";

/**
 * Starts the app with its clock set to `time`, so that the same problems are due on any day.
 * The app gets a copy of `dataFolder`, or an empty folder if there is none.
 */
export function startApp(time, dataFolder) {
  const phone = new Phone();
  if (dataFolder) {
    cpSync(dataFolder, phone.folder, { recursive: true });
    restoreFileTimes(phone.folder);
  }
  return phone.start(TALL_WINDOW, {
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME: `@${time}`,
    DONT_FAKE_MONOTONIC: "1",
    NO_FAKE_STAT: "1",
    TZ: "UTC",
  });
}

/** Git keeps no file times, but lists are sorted by them. A game's file name has its time too. */
function restoreFileTimes(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) restoreFileTimes(path);
    const match = /^([\d-]{10})_(\d\d)(\d\d)(\d\d)(\d{3})_/.exec(entry.name);
    if (!match) continue;
    const [, day, hours, minutes, seconds, milliseconds] = match;
    const time = new Date(`${day}T${hours}:${minutes}:${seconds}.${milliseconds}Z`);
    utimesSync(path, time, time);
  }
}

/**
 * Walks through the app's screens. For each fact it calls `note(name, read)`, which is to call
 * `read` until the screen is complete, and to return what it has read.
 */
export class ScreenReader {
  constructor(phone, note) {
    this.phone = phone;
    this.note = note;
  }

  /** The text of each visible element that matches, on one line each. */
  texts(selector) {
    return this.phone.run(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => element.checkVisibility())
          .map((element) => element.innerText.trim().replace(/\s*[\n\t]\s*/g, " | "))
          .filter(Boolean),
      selector,
    );
  }

  noteTexts(name, selector) {
    return this.note(name, () => this.texts(selector));
  }

  /** A review is shown for one side at a time, so both sides' lessons are put together. */
  async noteReview(name) {
    const { phone } = this;
    const { pupil, mistakes } = (await phone.view()).studying;
    if (!pupil || !mistakes) return this.noteTexts(name, "#review-text, #mistakes .item");
    return this.note(name, async () => {
      const [status, ...rows] = await this.texts("#review-text, #mistakes .item");
      await phone.send({ type: "choose_pupil", color: pupil === "black" ? "white" : "black" });
      rows.push(...(await this.texts("#mistakes .item")));
      await phone.send({ type: "choose_pupil", color: pupil });
      return [status, ...rows.sort((one, other) => parseInt(one) - parseInt(other))];
    });
  }

  async visit(place) {
    // The board hides the buttons of the places, but they still work.
    const button = `#places [data-place=${place}]`;
    await this.phone.run((button) => document.querySelector(button).click(), button);
    await this.phone.untilScreen(place);
  }

  /** Also switches to English, in which all else is read. */
  async readSettings() {
    const { phone } = this;
    await this.noteTexts("notices at the start", "#notices .notice");
    await this.visit("settings");
    await this.note("settings", () =>
      phone.run(() =>
        [...document.querySelectorAll("#settings :is(input, select, textarea)")].map((input) => {
          const name = input.dataset.setting || input.name || input.id;
          return `${name}: ${input.type === "checkbox" ? input.checked : input.value}`;
        }),
      ),
    );
    await phone.set("#setting-language", "en");
    await phone.untilText("#settings h1", /^Settings/);
  }

  /** Chooses an item of the backup menu, and answers the file dialog with `path`. */
  async useBackupMenu(item, path) {
    await this.visit("me");
    await this.phone.answerNextDialog(path);
    await this.phone.press("[data-do=showBackup]");
    await this.phone.press(`[data-do=${item}]`);
    if (item === "restoreBackup") await this.phone.press("#restore-yes");
    await this.phone.untilText("#notices", /Exported|is restored/);
  }

  /** Brings the removed players back, and reads everything of every player. */
  async readPlayers() {
    const { phone } = this;
    await this.visit("me");
    await phone.untilText("#course", /./);
    const [link] = await this.noteTexts("link to the players", "[data-do=showPlayers] b");
    if (!link) return this.readPlayer("the only player");
    await phone.press("[data-do=showPlayers]");
    await phone.untilScreen("players");
    const present = await this.noteTexts("players", "#roster tbody tr");
    const removed = await this.noteTexts("removed players", "#removed .lines");
    for (const name of removed) {
      await phone.press("#removed .restore");
      await until(async () => (await this.texts("#roster b")).includes(name));
    }
    for (let row = 1; row <= present.length + removed.length; row++) {
      await this.visit("me");
      await phone.press(".who");
      const item = `#switcher .item:nth-child(${row})`;
      const name = await until(() => phone.text(`${item} .lines`));
      await phone.press(item);
      await until(async () => !(await phone.text("#switcher")));
      await until(async () => (await phone.text("#me .who .name")) === name);
      await this.readPlayer(name);
    }
  }

  async readPlayer(player) {
    const { phone } = this;
    await this.noteTexts(`${player}: ranks`, "#ranks .card, #moves-rank");
    await this.noteTexts(`${player}: costliest mistakes`, "#themes > *");
    await this.noteTexts(`${player}: course`, "#course > *");

    await this.visit("learn");
    await this.noteTexts(`${player}: due`, "#today, #own-mistakes");
    await this.noteTexts(`${player}: chapters`, "#chapters > *");
    await phone.press("[data-do=showProblems]");
    await phone.untilScreen("problems");
    await this.note(`${player}: solved problems`, async () =>
      (await this.texts("[data-set]")).filter((set) => !/\| 0 of/.test(set)),
    );
    await this.visit("learn");
    await phone.press("[data-do=showBooks]");
    await phone.untilScreen("books");
    await this.noteTexts(`${player}: books`, "#shelf .book");

    await this.visit("games");
    await this.chooseInGamesMenu("showTrash");
    await phone.untilScreen("trash");
    await this.noteTexts(`${player}: trash`, `#trash ${GAME_ROWS}`);
    await this.visit("games");
    const games = await this.noteTexts(`${player}: games`, `#games ${GAME_ROWS}`);
    const exported = join(scratchFolder(), "all.sgf");
    await phone.answerNextDialog(exported);
    await this.chooseInGamesMenu("exportAll");
    await this.note(`${player}: exported SGF`, () =>
      existsSync(exported) ? readFileSync(exported, "utf8").split("\n") : [],
    );
    // An opened game may move to the top of the list, which leaves the rows below it in place.
    for (let row = 1; row <= games.length; row++) await this.readGame(player, row);
  }

  async chooseInGamesMenu(item) {
    await this.phone.press("[data-do=gamesMenu]");
    await this.phone.press(`[data-do=${item}]`);
  }

  async readGame(player, row) {
    const { phone } = this;
    await phone.press(`#games li[aria-posinset="${row}"]:not(.waiting) .game`);
    await phone.untilScreen("table");
    await this.noteTexts(`${player}: game ${row}`, "#table :is(.player, #prompt, #recording)");
    if (await phone.text("#prompt [data-action=review]")) {
      await phone.press("[data-do=showMore]");
      await phone.press("#menu [data-action=study]");
      await phone.press("[name=tab][value=review]");
      await this.noteReview(`${player}: review of game ${row}`);
    }
    await this.visit("games");
  }
}
