/**
 * Shows modal dialogs and menus, which are bottom sheets on a phone. Each is built when it opens
 * and removed when it closes.
 * @import { Child } from "./dom.js"
 * @import { Icon } from "./icons.js"
 * @import { Watch } from "./state.js"
 */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { clearError, moveNoticeTray } from "./notices.js";
import { onChange } from "./state.js";
import { button, iconButton, textInput } from "./widgets.js";

/**
 * @typedef {object} Content
 * @property {Child[]} body
 * @property {Child[]} [buttons] The buttons stay visible while the body scrolls.
 * @property {() => unknown} [submit] Handles the form. The dialog then closes, unless this throws
 *   or returns false.
 *
 * @typedef {{ watch: Watch, close: () => void, closed: Promise<unknown> }} Handle
 */

export const topDialog = () =>
  [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open).at(-1);

/**
 * @param {string} id
 * @param {string} title
 * @param {(dialog: Handle) => Content} build
 * @returns {Promise<unknown>} A promise that resolves when the dialog has closed.
 */
export async function showDialog(id, title, build) {
  if (document.querySelector(`#${id}[open]`)) return;
  const dialog = el("dialog", { id, "aria-labelledby": `${id}-title` });
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  const close = () => dialog.close();
  /** @type {Watch} */
  const watch = (draw) => void closed.then(onChange(draw));
  const { body, buttons, submit } = build({ watch, close, closed });

  const heading = el("h1", { id: `${id}-title`, tabIndex: -1 }, title);
  const closeButton = iconButton("cross", t("dialog-close"), {
    "data-do": "close",
    onclick: close,
  });
  const form = el(
    "form",
    "",
    el("header", "", heading, id !== "confirm" && closeButton),
    body.length > 0 && el("div", { className: "body", tabIndex: 0 }, ...body),
    buttons && el("footer", "buttons", ...buttons),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if ((await submit?.()) !== false) close();
  });
  // The form covers the whole dialog, so an event on the dialog element itself is on the backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => {
    dialog.onclick = (event) =>
      target === dialog && event.target === dialog ? close() : undefined;
  });
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  // The heading takes the focus, because a focused first button would look selected.
  if (!dialog.querySelector("[autofocus]"))
    (id === "confirm" ? form.querySelector("button") : heading)?.focus();
  onTopDialogChange();
  await closed;
  onTopDialogChange();
  dialog.remove();
}

function onTopDialogChange() {
  clearError();
  moveNoticeTray(topDialog()?.querySelector("header"));
  document.dispatchEvent(new Event("screenchange"));
}

/** @type {(label: string, id?: string) => HTMLElement} */
export const submitButton = (label, id) => el("button", { className: "primary", id }, label);

/** @param {() => void} close */
export const cancelButton = (close) =>
  button({ "data-do": "cancel", onclick: close }, t("dialog-cancel"));

/**
 * Asks a yes-or-no question in a dialog, and resolves to true if the user agrees.
 * @param {string} question
 * @param {string} agreeLabel The label of the button that agrees.
 */
export async function confirm(question, agreeLabel) {
  let isAgreed = false;
  await showDialog("confirm", question, ({ close }) => ({
    body: [],
    buttons: [cancelButton(close), submitButton(agreeLabel, "confirm-yes")],
    submit: () => (isAgreed = true),
  }));
  return isAgreed;
}

/**
 * Like `confirm`, but the user has to type a name, which nobody does by accident.
 * @type {(question: string, agreeLabel: string, name: string) => Promise<boolean>}
 */
export async function confirmByTyping(question, agreeLabel, name) {
  const typed = textInput({ id: "confirm-name", autofocus: true });
  const agree = Object.assign(submitButton(agreeLabel, "confirm-yes"), { disabled: true });
  typed.oninput = () =>
    (agree.disabled =
      typed.value.trim().localeCompare(name, undefined, { sensitivity: "base" }) !== 0);
  let isAgreed = false;
  await showDialog("confirm", question, ({ close }) => ({
    body: [el("label", "stack", t("confirm-type_name", { name }), typed)],
    buttons: [cancelButton(close), agree],
    submit: () => (isAgreed = true),
  }));
  return isAgreed;
}

/** @typedef {{ icon: Icon, label: string, run: () => unknown } & Record<`data-${string}`, string>} MenuItem */

/**
 * Describes one row of a menu. Tests find the row by its name.
 * @type {(name: string, icon: Icon, label: string, run: () => unknown) => MenuItem}
 */
export const menuItem = (name, icon, label, run) => ({ icon, label, run, "data-do": name });

/**
 * Shows a menu of items in groups. Falsy items are left out.
 * @param {string} title
 * @param {(MenuItem | false | null | undefined)[][]} groups
 */
export function showMenu(title, ...groups) {
  return showDialog("menu", title, ({ close, closed }) => {
    /**
     * An item runs only after the menu has closed, because closing clears any error that is shown.
     * @param {MenuItem} item
     */
    const row = ({ icon: name, label, run, ...data }) =>
      button(
        {
          className: "item",
          ...data,
          onclick: () => {
            close();
            closed.then(run);
          },
        },
        icon(name),
        el("span", "lines", label),
      );
    const lists = groups.map((group) => group.flatMap((item) => (item ? row(item) : [])));
    return { body: lists.map((rows) => rows.length > 0 && el("div", "list", ...rows)) };
  });
}
