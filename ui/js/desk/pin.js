/** Shows the dialogs that ask for the desk's PIN, set it and remove it. */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { askDesk } from "../ipc.js";
import { showToast } from "../notices.js";
import { button, field, textInput } from "../widgets.js";

/** @param {string} id */
const digitsInput = (id) =>
  textInput({ id, inputMode: "numeric", required: true, autofocus: true });

/** Resolves to true once the desk is unlocked, and to false if the user gives up. */
export async function askForPin() {
  const pin = digitsInput("pin");
  // A class may be watching the screen.
  pin.style.setProperty("-webkit-text-security", "disc");
  let isUnlocked = false;
  await showDialog("unlock", t("pin-title"), ({ close }) => {
    async function forget() {
      isUnlocked = await removeForgottenPin();
      if (isUnlocked) close();
    }
    return {
      body: [
        field(t("pin-label"), pin),
        button({ className: "plain", "data-do": "forgotPin", onclick: forget }, t("pin-forgot")),
      ],
      buttons: [cancelButton(close), submitButton(t("action-continue"), "unlock-desk")],
      async submit() {
        pin.select();
        await askDesk({ type: "unlock", pin: pin.value.trim() });
        isUnlocked = true;
      },
    };
  });
  return isUnlocked;
}

/** Asks for a product that a small child cannot work out, and then removes the PIN. */
async function removeForgottenPin() {
  const [one, other] = [1, 2].map(() => 23 + Math.floor(Math.random() * 67));
  const product = digitsInput("product");
  product.pattern = String(one * other);
  let isRemoved = false;
  await showDialog("forgot-pin", t("pin-forgot"), ({ close }) => ({
    body: [el("p", "", t("pin-forgot_help")), field(`${one} × ${other} =`, product)],
    buttons: [cancelButton(close), submitButton(t("pin-remove"), "remove-pin")],
    async submit() {
      await askDesk({ type: "forget_pin" });
      isRemoved = true;
    },
  }));
  if (isRemoved) showToast(t("pin-removed"));
  return isRemoved;
}

/** @param {boolean} hasPin */
export function showSetPinDialog(hasPin) {
  const pin = digitsInput("new-pin");
  return showDialog("set-pin", t("pin-title"), ({ close }) => ({
    body: [el("p", "", t("pin-help")), field(t("pin-new"), pin)],
    buttons: [
      hasPin
        ? button(
            { "data-do": "removePin", onclick: () => askDesk({ type: "forget_pin" }).then(close) },
            t("pin-remove"),
          )
        : cancelButton(close),
      submitButton(t("dialog-save"), "save-pin"),
    ],
    submit: () => askDesk({ type: "set_pin", pin: pin.value.trim() }),
  }));
}
