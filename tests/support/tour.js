/** Walks through every screen, and calls `look` with the name of each. */

import assert from "node:assert/strict";

const RECORD = `(;SZ[9]KM[6.5]PB[Honinbo Shusaku]BR[4d]PW[井上幻庵因碩]RE[B+2]DT[1846-09-11]RU[AGA]
  ;B[ee];W[cc];B[ai];W[gg]C[A quiet move, and a sure one.]TR[gg]LB[gc:A][cg:B](;B[gc](;W[cg])(;W[ia]))(;B[cg]))`;

export async function tour(phone, look) {
  const close = () =>
    phone.run(() => [...document.querySelectorAll("dialog[open]")].at(-1).close());
  const send = (command) => phone.send(command);
  const act = (action) => send({ type: "act", action });
  const dialog = async (name, selector) => {
    await phone.run((it) => document.querySelector(it).click(), selector);
    await phone.untilText("dialog[open]", /./);
    await look(name);
    await close();
  };

  await phone.run(
    () =>
      document.querySelector("dialog[open]") ??
      document.querySelector("[data-do=chooseGame]").click(),
  );
  await phone.untilText("#start", /./);
  await look("start");
  await send({ type: "open_demo" });
  await phone.settled();
  await look("game");
  await act("show_count");
  await phone.untilView((view) => view.count);
  await look("estimate");
  await act("hide_count");
  await act("pass");
  await act("pass");
  await phone.untilView((view) => view.count);
  await look("count");

  await phone.openText(RECORD);
  await phone.settled();
  await look("notice");
  await send({ type: "dismiss_notices" });
  await send({ type: "browse", to: { kind: "move", number: 4 } });
  await phone.settled();
  await look("study");
  const unfold = (open) =>
    phone.run(
      (open) =>
        document.querySelectorAll("#app details, #sheet details").forEach((it) => (it.open = open)),
      open,
    );
  const scrolled = () => phone.run(() => document.querySelector("#controls").scrollTop);
  await unfold(true);
  await phone.run(() => document.querySelector("#tools").scrollIntoView());
  await look("edit");
  await act("return_to_game");
  await phone.clickInSheet();
  await look("folds");
  await unfold(false);
  await phone.run(() => document.querySelector("#sheet").close());
  await act("review");
  // From the second tour on the review is a kept one, which opens at the last move.
  const { mistakes } = await phone.untilView((view) => view.mistakes?.length);
  await send({ type: "browse", to: { kind: "move", number: mistakes[0].number } });
  await phone.untilView((view) => view.swing);
  await look("review");
  assert.equal(await scrolled(), 0, "the review is in sight");
  await act("return_to_game");
  await act("show_hints");
  await phone.untilView((view) => view.hints.length);
  await look("hints");
  assert.equal(await scrolled(), 0, "the hints are in sight");
  await act("hide_hints");
  await dialog("learn", "#places [data-do=showLearn]");
  await send({ type: "practise", course: "lessons", index: 8 });
  await look("lesson");
  await act("return_to_game");
  await dialog("join", "[data-do=showJoin]");
  await dialog("games", "#places [data-do=showGames]");
  await dialog("details", "[data-do=showDetails]");
  await dialog("diagram", "[data-do=showDiagram]");
  await dialog("text", "[data-do=showText]");
  await dialog("keys", "[data-do=showKeys]");
  await dialog("confirm", "[data-do=resetSettings]");

  await phone.run(() => document.querySelector("[data-do=chooseGame]").click());
  for (const choice of ["[name=opponent][value=person]", "[name=place][value=room]"])
    await phone.click(choice);
  await phone.set("[name=clock]", "byo_yomi");
  await phone.run(() => (document.querySelector("#more-choices").open = true));
  await look("terms");
  await phone.click("#start");
  await phone.untilView((view) => view.room?.invitation);
  await look("room");
  await act("leave_room");
}
