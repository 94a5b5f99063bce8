/**
 * Shows what restoring a backup would do, and asks who its unknown players are.
 * @import { Placement, PlayerPlan, RestorePlan, Roster } from "../../types/ipc"
 */

import { cancelButton, confirm, showDialog, submitButton } from "../dialog.js";
import { el, latestOnly, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { showToast, withProgressToast } from "../notices.js";
import { sendPlayerCommand } from "../state.js";
import { avatar, select, titleBlock } from "../widgets.js";
import { nameOf } from "../words.js";

const PLAN_COUNT_FIELDS = /** @type {const} */ ([
  "new_games",
  "updated_games",
  "known_games",
  "new_results",
  "new_practice",
]);

export async function restoreBackup() {
  const plan = await withProgressToast(ask({ type: "choose_backup", title: t("backup-choose") }));
  if (!plan) return;
  const answers = await askPlayerPlacements(plan, await ask({ type: "roster" }));
  if (!answers) return sendPlayerCommand({ type: "cancel_restore" });
  await withProgressToast(sendPlayerCommand({ type: "restore_backup", answers }));
  showToast(t("restore-done"));
}

export async function undoRestore() {
  if (!(await confirm(t("confirm-undo_restore"), t("restore-undo")))) return;
  await withProgressToast(sendPlayerCommand({ type: "undo_restore" }));
  showToast(t("restore-undone"));
}

/**
 * Resolves to the place of each of the backup's players, or to null if the user cancels.
 * @param {RestorePlan} plan
 * @param {Roster} roster
 * @returns {Promise<Placement[] | null>}
 */
async function askPlayerPlacements(plan, roster) {
  const answers = plan.players.map(({ placement }) => placement);
  const books = el("p", { id: "restore-books" });
  const rows = plan.players.map((player, index) =>
    playerRow(player, roster, (answer) => {
      answers[index] = answer;
      return preview();
    }),
  );
  /** @param {RestorePlan} shown */
  function show(shown) {
    shown.players.forEach((player, index) =>
      setText(rows[index].summary, describeRestoreCounts(player)),
    );
    setText(books, shown.books ? t("restore-books", { count: shown.books }) : "");
  }
  const preview = latestOnly(() => ask({ type: "preview_restore", answers }), show);
  show(plan);
  let isAgreed = false;
  await showDialog("restore", t("restore-title"), ({ close }) => ({
    body: [...rows.map((row) => row.element), books, el("small", "", t("restore-help"))],
    buttons: [cancelButton(close), submitButton(t("restore-start"), "restore-yes")],
    submit: () => (isAgreed = true),
  }));
  return isAgreed ? answers : null;
}

/**
 * @param {PlayerPlan} player
 * @param {Roster} roster
 * @param {(answer: Placement) => unknown} onAnswer
 */
function playerRow(player, roster, onAnswer) {
  const placements = placementOptions(player, roster);
  const choice = select(
    {
      "aria-label": t("restore-who", { name: nameOf(player) }),
      onchange: () => onAnswer(placements[choice.selectedIndex].placement),
    },
    placements.map(({ placement, label }) => [
      "id" in placement ? placement.id : placement.kind,
      label,
    ]),
  );
  const summary = el("span", { role: "status" });
  const heading = el("div", "", avatar(player), titleBlock(nameOf(player), summary));
  return { element: el("div", "restored-player stack", heading, choice), summary };
}

/**
 * Lists the answers that the user can give about a player. The first is the default.
 * @param {PlayerPlan} player
 * @param {Roster} roster
 * @returns {{ placement: Placement, label: string }[]}
 */
function placementOptions({ placement, is_recognised }, { players, removed }) {
  /** @param {{ id: string, name: string }} own */
  const sameAs = (own) => ({
    placement: /** @type {Placement} */ ({ kind: "same_as", id: own.id }),
    label: t("restore-same_as", { name: nameOf(own) }),
  });
  const known = [...players, ...removed].filter(
    ({ id }) => "id" in placement && id === placement.id,
  );
  return [
    ...(is_recognised
      ? known.map(sameAs)
      : [{ placement, label: t("restore-new_player") }, ...players.map(sameAs)]),
    { placement: { kind: "leave_out" }, label: t("restore-leave_out") },
  ];
}

/** @param {PlayerPlan} player */
function describeRestoreCounts(player) {
  const counts = PLAN_COUNT_FIELDS.filter((name) => player[name] > 0);
  const parts = counts.map((name) => t(`restore-${name}`, { count: player[name] }));
  return parts.join(" · ") || t("restore-nothing");
}
