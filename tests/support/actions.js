/** Takes the app to the states that the tour and several tests look at. */

import { AGAINST_COMPUTER } from "./games.js";
import { until } from "./page.js";

/**
 * Gives the tour's actions. They click from a script, and leave checking the layout to `inspect`.
 */
export function tourActions(phone, inspect) {
  const press = (selector) => phone.press(selector);
  const close = async () => {
    await phone.run(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
    await until(() => phone.run(() => !document.querySelector("dialog")));
  };
  const see = async (name, selector) => {
    await until(() => phone.text(selector), `${selector} for ${name}`);
    await inspect(name);
  };
  const act = (action) => phone.send({ type: "act", action });
  return {
    phone,
    press,
    close,
    see,
    act,
    async dialog(name, id, ...buttons) {
      for (const button of buttons) await press(button);
      await see(name, `#${id}[open]`);
      await close();
    },
    async visit(place) {
      await phone.run(
        async (place) => (await import("/js/frame/screens.js")).showMainScreen(place),
        place,
      );
    },
    async newGame(changes) {
      const person = { kind: "person" };
      const plain = {
        columns: 9,
        rows: 9,
        rules: "chinese",
        komi: null,
        handicap: 0,
        free_placement: false,
      };
      const terms = {
        seats: { black: person, white: person },
        matches_level: false,
        capture_goal: null,
        clock: null,
      };
      await phone.send({ type: "new_game", setup: { ...plain, ...terms, ...changes } });
      await phone.untilScreen("table");
    },
    async play(vertices) {
      for (const vertex of vertices.split(" ")) {
        const { size, column_letters } = await phone.untilView((view) => view.can_play);
        const point = { x: column_letters.indexOf(vertex[0]), y: size.rows - vertex.slice(1) };
        await phone.send({ type: "play", point });
      }
      await phone.untilSettled();
    },
  };
}

/** Plays a rated game in which Black only passes, so that the komi decides who wins. */
export async function finishMatchedGame({ phone, newGame, act }, komi) {
  await newGame({ seats: AGAINST_COMPUTER, matches_level: true, komi });
  for (;;) {
    const { phase, allowed } = await phone.untilView(
      ({ phase, allowed }) =>
        phase === "finished" || allowed.includes("pass") || allowed.includes("accept_count"),
    );
    if (phase === "finished") return phone.untilSettled();
    await act(allowed.includes("pass") ? "pass" : "accept_count");
  }
}

/** Plays next to the teaching opponent's stones, game after game, until it explains a move. */
export async function provokeTeacher({ phone, newGame }) {
  const seats = { black: { kind: "person" }, white: { kind: "computer", level: "teacher" } };
  for (let games = 0; games < 5; games++) {
    await newGame({ seats });
    for (let moves = 0; moves < 20; moves++) {
      const view = await phone.untilView((view) => view.can_play || view.phase !== "playing");
      if (view.playing?.remark) return view;
      const from = view.last_move?.point ?? { x: 4, y: 4 };
      const free = [...view.stones].flatMap((stone, at) =>
        stone === "." ? { x: at % 9, y: Math.floor(at / 9) } : [],
      );
      const distance = ({ x, y }) => Math.hypot(x - from.x, y - from.y);
      const [point] = free.sort((one, other) => distance(one) - distance(other));
      if (
        !(await phone.send({ type: "play", point }).then(
          () => true,
          () => false,
        ))
      )
        break;
    }
  }
  throw new Error("the teacher never told what a move does");
}
