/**
 * Builds the screen on which a set of homework is put together and given.
 * @import { HomeworkPick, PickedItem, PupilCard } from "../../types/ipc"
 */

import { el, replaceChildrenKeepingFocus } from "../dom.js";
import { subPage } from "../frame/page.js";
import { goBack, showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { askDesk } from "../ipc.js";
import { view } from "../state.js";
import { thumbnail } from "../thumbnail.js";
import { button, field, iconButton, section, textInput, titleBlock } from "../widgets.js";
import { showPickMenu } from "./picks.js";
import { createPupilChoice } from "./pupils.js";

/** @typedef {{ name: string, due: string, items: PickedItem[] }} Draft */

const DAYS_TO_DO_IT = 7;

/** @type {Map<string, Draft>} A player's draft outlives the screen, so that Back loses nothing. */
const drafts = new Map();

function currentDraft() {
  const today = new Date();
  const due = new Date(
    Date.UTC(today.getFullYear(), today.getMonth(), today.getDate() + DAYS_TO_DO_IT),
  );
  const draft = drafts.get(view.player.id) ?? {
    name: "",
    due: due.toISOString().slice(0, 10),
    items: [],
  };
  drafts.set(view.player.id, draft);
  return draft;
}

/** @param {HomeworkPick} pick */
async function addToDraft(pick) {
  const { items } = currentDraft();
  items.push(...(await askDesk({ type: "pick", pick, taken: items.map(({ item }) => item) })));
}

/** @param {PupilCard[]} pupils */
export async function startWithClassMistakes(pupils) {
  await addToDraft({ kind: "class_mistakes" });
  currentDraft().name ||= t("desk-class_mistakes");
  await showScreen("new-homework", pupils);
}

/** @type {import("../frame/screens.js").Build<PupilCard[]>} */
export function build(_, pupils) {
  const draft = currentDraft();
  const name = textInput({
    id: "homework-name",
    required: true,
    value: draft.name,
    oninput: () => (draft.name = name.value),
  });
  const due = el("input", {
    type: "date",
    id: "homework-due",
    value: draft.due,
    onchange: () => (draft.due = due.value),
  });
  const items = el("div", { id: "homework-items", className: "list" });
  const chosen = createPupilChoice(pupils);
  const give = el("button", { id: "give-homework", className: "primary" }, t("homework-give"));

  /** @type {(picked: PickedItem, index: number) => HTMLElement} */
  function row(picked, index) {
    function remove() {
      draft.items.splice(index, 1);
      showItems();
    }
    const title = `${index + 1}. ${picked.title}`;
    const cross = iconButton("cross", `${t("players-remove")}: ${title}`, { onclick: remove });
    return el("div", "item", thumbnail(picked), titleBlock(title), cross);
  }
  function showItems() {
    replaceChildrenKeepingFocus(items, ...draft.items.map(row));
    items.hidden = give.disabled = !draft.items.length;
  }
  showItems();
  const add = button(
    {
      "data-do": "addItems",
      onclick: () => showPickMenu(middleRank(pupils), (pick) => addToDraft(pick).then(showItems)),
    },
    icon("plus"),
    t("homework-add_items"),
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const homework = {
      name: draft.name,
      due: draft.due || null,
      items: draft.items.map(({ item }) => item),
      pupils: chosen.read(),
    };
    const id = await askDesk({ type: "set_homework", homework });
    drafts.delete(view.player.id);
    await goBack();
    await showScreen("homework", id);
  }
  const terms = el(
    "div",
    "list fields",
    field(t("homework-name"), name),
    field(t("homework-due"), due),
  );
  const form = el(
    "form",
    { className: "column", onsubmit },
    terms,
    el("div", "stack", items, add),
    pupils.length > 0 && section(t("desk-pupils"), chosen.element),
    el("div", "buttons pinned", give),
  );
  return subPage(t("desk-new_homework"), form);
}

/** @param {PupilCard[]} pupils */
function middleRank(pupils) {
  const ranks = pupils.flatMap(({ rank }) => rank ?? []);
  /** @param {(typeof ranks)[number]} rank */
  const kyu = ({ grade, number }) => (grade === "kyu" ? number : 1 - number);
  return ranks.sort((one, other) => kyu(one) - kyu(other))[Math.floor(ranks.length / 2)] ?? null;
}
