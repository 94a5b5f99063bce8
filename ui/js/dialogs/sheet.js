/** On an upright phone, all but the everyday actions wait in a sheet. */

import { one } from "../dom.js";
import { openDialog } from "./modal.js";

const sheet = one("#sheet", HTMLDialogElement);
const rest = one("#rest");

export function mountSheet() {
  sheet.addEventListener("close", () => one("#controls").append(rest));
  sheet.addEventListener(
    "click",
    ({ target, clientY }) => {
      const isOutside = target === sheet && clientY < sheet.getBoundingClientRect().top;
      const leadsElsewhere =
        target instanceof Element && target.closest("[data-do], [data-action]");
      if (isOutside || leadsElsewhere) sheet.close();
    },
    true,
  );
  matchMedia("(max-aspect-ratio: 4/5)").addEventListener("change", () => sheet.close());
}

export function showSheet() {
  sheet.append(rest);
  openDialog(sheet);
}
