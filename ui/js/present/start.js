import { showScreen } from "../frame/screens.js";

/** Presents what is on the board. While the Review tab is open, that is the review's mistakes. */
export function present() {
  const isAtReview = document.querySelector("#table [name=tab][value=review]:checked");
  return showScreen("present", { kind: isAtReview ? "review" : "board" });
}
