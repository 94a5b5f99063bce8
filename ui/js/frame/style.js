import { el } from "../dom.js";

/** @type {Record<string, Promise<unknown> | undefined>} */
const loads = {};

/**
 * Adds the style sheet `js/FOLDER/FOLDER.css` to the page, unless it has been added before.
 * @param {string} folder
 */
export function loadStyle(folder) {
  return (loads[folder] ??= new Promise((onload, onerror) => {
    const href = `js/${folder}/${folder}.css`;
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  }));
}
