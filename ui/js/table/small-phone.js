/** On a small phone, the words get only the room that the board leaves. */

const SMALL_PHONE = matchMedia(
  "(max-height: 44rem) and (orientation: portrait), (max-height: 30rem)",
);

/**
 * Keeps an element where it is, but moves it elsewhere on a small phone while room is needed.
 * @param {HTMLElement} element
 * @param {(element: HTMLElement) => void} moveAside
 * @returns {(isRoomNeeded: boolean) => void}
 */
export function givingWay(element, moveAside) {
  const home = document.createComment("");
  element.before(home);
  let isNeeded = false;
  function place() {
    const isAside = isNeeded && SMALL_PHONE.matches;
    if (isAside === (element.previousSibling !== home)) return;
    if (isAside) moveAside(element);
    else home.after(element);
  }
  SMALL_PHONE.addEventListener("change", place);
  return (isRoomNeeded) => {
    isNeeded = isRoomNeeded;
    place();
  };
}
