/** Reading the open file again in another text encoding. */

import { create, one } from "../dom.js";
import { t } from "../i18n.js";
import { onChange, sendFileCommand } from "../state.js";

/** By their names in the WHATWG's standard, with a word in the script that each is for. */
const ENCODINGS = {
  "UTF-8": "UTF-8",
  gb18030: "GB18030 · 简体",
  Big5: "Big5 · 繁體",
  Shift_JIS: "Shift_JIS · 日本語",
  "EUC-JP": "EUC-JP · 日本語",
  "EUC-KR": "EUC-KR · 한국어",
  "windows-1252": "Latin-1",
  "windows-1251": "Windows-1251 · Русский",
  "UTF-16LE": "UTF-16LE",
  "UTF-16BE": "UTF-16BE",
};

export function mountEncoding() {
  let shown = "";
  onChange(({ opened }) => {
    one("#other-games").hidden = !opened || opened.games < 2;
    const wanted = `${opened?.encoding} ${t("record.encoding")}`;
    if (wanted === shown) return;
    shown = wanted;
    one("#encoding-place").replaceChildren(...(opened ? [encodingChoice(opened.encoding)] : []));
  });
}

/** @param {string} current */
export function encodingChoice(current) {
  const names = Object.entries({ [current]: current, ...ENCODINGS });
  const select = create("select", {}, ...names.map(([name, label]) => new Option(label, name)));
  select.addEventListener("change", () =>
    sendFileCommand({ type: "reopen", game: null, encoding: select.value }),
  );
  return create("label", { className: "row" }, create("span", {}, t("record.encoding")), select);
}
