/**
 * Takes in the files of answers that pupils have handed in.
 * @import { Placement, Receipt, UnknownSender } from "../../types/ipc"
 */

import { showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { ask, askDesk } from "../ipc.js";
import { withProgressToast } from "../notices.js";
import { select, titleBlock } from "../widgets.js";
import { describeError, nameOf } from "../words.js";

export async function openAnswers() {
  const title = t("desk-open_answers").replace("…", "");
  const inboxes = [await withProgressToast(askDesk({ type: "open_answers", title }))];
  for (let { unknown } = inboxes[0]; unknown; unknown = inboxes[inboxes.length - 1].unknown)
    inboxes.push(await askDesk({ type: "place_answers", placement: await askWhoItIs(unknown) }));
  const rows = [
    ...inboxes
      .flatMap(({ refusals }) => refusals)
      .map((error) => el("p", "item refused", describeError(error))),
    ...inboxes.flatMap(({ receipts }) => receipts).map(receiptRow),
  ];
  if (!rows.length) return;
  await showDialog("receipts", t("inbox-title"), () => ({
    body: [el("div", "list", ...rows)],
    buttons: [submitButton(t("dialog-close"), "close-receipts")],
  }));
}

/** @param {Receipt} receipt */
function receiptRow({ pupil, is_removed, set, new_answers, new_games }) {
  const news = [
    new_answers > 0 && t("inbox-new_answers", { count: new_answers }),
    new_games > 0 && t("restore-new_games", { count: new_games }),
  ];
  const words = titleBlock(
    `${nameOf({ name: pupil })} · ${set}`,
    news.filter(Boolean).join(" · ") || t("inbox-nothing"),
    is_removed && t("inbox-removed"),
  );
  return el("p", "item", words);
}

/**
 * Closing the dialog leaves the sender's files out.
 * @param {UnknownSender} sender
 */
async function askWhoItIs({ file, name, suggested }) {
  const { players, current } = await ask({ type: "roster" });
  /** @type {[string, string][]} */
  const known = players
    .filter(({ id }) => id !== current)
    .map((player) => [player.id, t("restore-same_as", { name: nameOf(player) })]);
  const question = t("restore-who", { name });
  const choice = select({ id: "sender", "aria-label": question, value: suggested ?? "" }, [
    ["", t("restore-new_player")],
    ...known,
  ]);
  /** @type {Placement} */
  let placement = { kind: "leave_out" };
  await showDialog("who-is-it", question, () => ({
    body: [el("p", "", t("inbox-unknown", { file })), choice],
    buttons: [submitButton(t("action-continue"), "place-sender")],
    submit: () =>
      (placement = choice.value ? { kind: "same_as", id: choice.value } : { kind: "new_player" }),
  }));
  return placement;
}
