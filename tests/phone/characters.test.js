/** Tests the opponents' faces, the teacher's remarks, and the rank that a review estimates. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_CHROMIUM, VIEWPORTS, launchPhone, until } from "../support/phone.js";
import { slowTest } from "../support/slow.js";
import { provokeTeacher, tourActions } from "../support/actions.js";

test(
  "every opponent of the ladder has a face, by which it is picked",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.small);
    await phone.chooseGame();
    await phone.click("[name=opponent][value=chosen]");
    const faceless = await phone.run(async () => {
      const [{ device }, { characterOf }] = await Promise.all([
        import("/js/state.js"),
        import("/js/characters.js"),
      ]);
      return device.ladder.filter(({ level }) => !characterOf(level));
    });
    assert.deepEqual(faceless, []);
    const drawn = () =>
      [...document.querySelectorAll("#characters img")].filter((image) => image.naturalWidth)
        .length;
    await until(async () => (await phone.run(drawn)) === 11, "eleven faces");

    await phone.click("[name=character][value=otter]");
    await phone.untilText("#character-line", /fun of a fight/);
    await phone.click("#start");
    const view = await phone.untilView((view) => view.game_number);
    assert.equal(view.players.white.seat.level, "14k");
    await phone.untilText("#player-white", /Otter\s*14k/);
  },
);

test(
  "the teacher says what its move does, until that is switched off",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.small);
    await phone.sendPlayerCommand({ type: "see_map" });
    const { last_move, rating } = await provokeTeacher(tourActions(phone));
    assert.equal(rating.state, null);
    const { x, y } = last_move.point;
    await phone.untilText("#remark", new RegExp(`^White at ${"ABCDEFGHJ"[x]}${9 - y} |safe\\?$`));
    await phone.clickInMenu("[data-do=showSettings]");
    await phone.click("[name=explain_moves]");
    await phone.click("#settings [data-do=back]");
    await phone.untilScreen("table");
    await phone.untilText("#remark", /^$/);
  },
);

slowTest(
  "a review names its judge, and tells only a rank that says something",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.desktop);
    await phone.click("[data-do=openDemo]");
    await phone.act("review");
    await until(async () => (await phone.view()).studying?.played_like, "the review", 400_000);
    await phone.untilText("#review-judge", /^Judged by Dipan’s own small network/);
    const ranges = Object.values((await phone.view()).studying.played_like).filter(Boolean);
    const lines = (await phone.text("#played-like")).match(/played like about/g) ?? [];
    assert.equal(lines.length, ranges.length);
    const kyu = ({ grade, number }) => (grade === "kyu" ? number : 1 - number);
    for (const { weakest, strongest } of ranges) assert.ok(kyu(weakest) - kyu(strongest) <= 11);
  },
);
