/**
 * Shows a pupil their homework at the top of Learn, and lets them hand it in as a file.
 * @import { HomeworkCard } from "../../types/ipc"
 */

import { cancelButton, confirm, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { exportFile } from "../files.js";
import { titleOf } from "../games/game-row.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { sendFileCommand, sendPlayerCommand, view } from "../state.js";
import {
  button,
  field,
  iconButton,
  progressBar,
  section,
  textInput,
  titleBlock,
  toggleInput,
} from "../widgets.js";
import { describeDay } from "../words.js";

/** The pupil chooses among so many of their latest games. */
const GAMES_OFFERED = 10;

/**
 * @param {HomeworkCard[]} cards
 * @param {() => unknown} reload
 */
export function homeworkSection(cards, reload) {
  const next = cards.find(({ done, total }) => done < total);
  const elements = cards.map((card) => homeworkCard(card, card === next, reload));
  return (
    cards.length > 0 &&
    section(t("homework-title"), el("div", { id: "own-homework", className: "stack" }, ...elements))
  );
}

/** @type {(card: HomeworkCard, isNext: boolean, reload: () => unknown) => HTMLElement} */
function homeworkCard({ id, name, due, done, total, came_as_file }, isNext, reload) {
  const state = [
    t("learn-solved", { done, total }),
    due && t("homework-due_on", { day: describeDay(due) }),
  ];
  const words = titleBlock(name, state.filter(Boolean).join(" · "));
  words.append(progressBar(done / total));
  async function putAway() {
    if (!(await confirm(t("confirm-put_away_homework", { name }), t("homework-put_away")))) return;
    await sendFileCommand({ type: "put_away_homework", id });
    reload();
  }
  const start = button(
    {
      className: isNext ? "primary" : "",
      "data-do": "startHomework",
      onclick: () => sendFileCommand({ type: "start_homework", id }),
    },
    t(done ? "action-continue" : "homework-start"),
  );
  const handIn = button(
    { "data-do": "handIn", onclick: () => showHandInDialog(id) },
    icon("export"),
    t("homework-hand_in"),
  );
  const heading = el(
    "div",
    "book",
    words,
    done === total && el("span", "done", icon("check")),
    // On the teacher's device, it is the teacher who puts a set away.
    came_as_file &&
      iconButton("cross", `${t("homework-put_away")}: ${name}`, {
        "data-do": "putAway",
        onclick: putAway,
      }),
  );
  return el(
    "div",
    "card",
    heading,
    el("div", "buttons", done < total && start, came_as_file && handIn),
  );
}

/** @param {string} set */
async function showHandInDialog(set) {
  const page = await ask({ type: "list", list: "games", query: { search: "", skip: 0 } });
  const games = page.games.filter(({ summary }) => summary).slice(0, GAMES_OFFERED);
  const switches = games.map(({ id }) => toggleInput({ value: id }));
  const rows = games.map((game, index) =>
    field(
      [titleOf(game), game.day && describeDay(game.day)].filter(Boolean).join(" · "),
      switches[index],
    ),
  );
  const { id, name: known } = view.player;
  const name = textInput({ id: "own-name", required: true, autofocus: true });
  await showDialog("hand-in", t("homework-hand_in").replace("…", ""), ({ close }) => ({
    body: [
      el("p", "", t("homework-hand_in_help")),
      !known && field(t("room-name"), name),
      rows.length > 0 && section(t("homework-send_games"), el("div", "list fields", ...rows)),
    ],
    buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-answers")],
    async submit() {
      if (!known) await sendPlayerCommand({ type: "rename", id, name: name.value });
      close();
      await exportFile({
        kind: "answers",
        id: set,
        games: switches.flatMap((input) => (input.checked ? input.value : [])),
      });
    },
  }));
}
